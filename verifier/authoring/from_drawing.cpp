#include "verifier/authoring/from_drawing.h"

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>

#include "base/diagnostic.h"
#include "verifier/authoring/messages.h"
#include "verifier/authoring/stretch.h"
#include "verifier/authoring/task_writer.h"
#include "verifier/task/linear_family.h"
#include "verifier/task/reader.h"
#include "verifier/verdict/verify.h"
#include "world/field.h"

namespace kletka::authoring {
namespace {

Plan checkedPlan(const Field& drawing, bool endless) {
  if (drawing.grid() != Grid::Square) throw InputError(msg::kDrawingTriangular);
  const Rect frame = drawing.isEndless() ? drawing.extent().grown(1) : drawing.bounds();
  if (frame.width() > kMaxDrawingSide || frame.height() > kMaxDrawingSide) {
    throw InputError(Message(msg::kDrawingTooLarge, {{"limit", kMaxDrawingSide}}));
  }
  Plan plan = Plan::of(reframed(drawing, frame), endless || drawing.isEndless());
  if (plan.marks.empty() && !plan.finish) {
    throw InputError(drawing.painted().empty() ? Message(msg::kDrawingNoGoal)
                                               : Message(msg::kDrawingNoGoal).withHint(msg::kDrawingPaintedNotMarked));
  }
  return plan;
}

std::string statementOf(const Stretched& stretched, Language language) {
  const task::Layout& layout = stretched.layout;
  std::string text(layout.room ? msg::kStatementRoom.text.in(language) : msg::kStatementEndless.text.in(language));
  const auto addIf = [&](bool wanted, const Wording& sentence) {
    if (wanted) text.append("\n").append(sentence.text.in(language));
  };
  addIf(stretched.hasRuns, msg::kStatementRuns);
  addIf(stretched.hasCorners, msg::kStatementCorners);
  addIf(stretched.hasStairs, msg::kStatementStairs);
  addIf(stretched.robotRoams, msg::kStatementRobotRoams);
  addIf(!layout.paint.empty(), msg::kStatementPaint);
  addIf(layout.finish.has_value(), msg::kStatementFinish);
  return text + '\n';
}

/// A task's fields have only walls.
std::vector<Message> describeDropped(const Field& drawing) {
  std::vector<Message> warnings;
  const auto warn = [&warnings](const Wording& wording, std::int64_t count) {
    if (count > 0) warnings.push_back(Message(wording, {{"count", count}}));
  };
  const auto countCells = [&drawing](const auto& has) {
    return std::count_if(drawing.labels().begin(), drawing.labels().end(),
                         [&](const auto& entry) { return has(entry.first, entry.second); });
  };
  warn(msg::kDrawingPaintDropped, static_cast<std::int64_t>(drawing.painted().size()));
  warn(msg::kDrawingRadiationDropped, countCells([](Cell, const CellLabels& labels) { return labels.radiation != 0; }));
  warn(msg::kDrawingTemperatureDropped,
       countCells([](Cell, const CellLabels& labels) { return labels.temperature != 0; }));
  warn(msg::kDrawingLettersDropped, countCells([&drawing](Cell cell, const CellLabels& labels) {
         const char32_t kept = drawing.finish() == cell ? kFinishLetter : 0;
         const auto isDropped = [kept](char32_t letter) { return letter != 0 && letter != kept; };
         return isDropped(labels.upperLetter) || isDropped(labels.lowerLetter);
       }));
  return warnings;
}

/// The same lines as the teacher is told, for whoever opens the file later.
std::string commentOn(const DrawnTask& drawn, Language language) {
  std::string comment = "\n";
  for (const Message& warning : drawn.warnings) comment += "# " + warning.text(language) + '\n';
  comment += "# " + Message(msg::kDrawingFixedHeading).text(language) + '\n';
  for (const Message& remark : drawn.fixed) comment += "# - " + remark.text(language) + '\n';
  return comment;
}

/// Reading the file back applies every check that a task file must pass.
DrawnTask writeOut(const Plan& plan, const DrawingOptions& options, LeastSteps leastSteps) {
  const Stretched stretched = stretch(plan, leastSteps);
  Task draft;
  draft.family = std::make_shared<task::LinearFamily>(stretched.layout);
  draft.title = options.title.empty() ? msg::kStatementTitle.text.in(options.language) : options.title;
  draft.text = statementOf(stretched, options.language);
  draft.solution = options.solution;
  const auto readBack = [&] {
    std::string file = writeTask(draft, options.language, stretched.notes);
    return DrawnTask{task::readTask(file, draft.title, Encoding::Utf8), std::move(file), stretched.hidden,
                     stretched.fixed};
  };
  DrawnTask drawn = readBack();
  if (Verifier(drawn.task).verify(compile("", answerOptions(drawn.task))).points != 1) return drawn;
  draft.partial = false;
  return readBack();
}

DrawnTask writeOutWithFewestSteps(const Plan& plan, const DrawingOptions& options) {
  try {
    return writeOut(plan, options, LeastSteps::One);
  } catch (const InputError&) {
    // With fewer steps, a room may be too low for what stands beside the stair.
    try {
      return writeOut(plan, options, LeastSteps::AsDrawn);
    } catch (const InputError& error) {
      throw InputError(Message(msg::kDrawingTooIrregular, {{"cause", error.diagnostic().message}}));
    }
  }
}

DrawnTask drawnTask(const Field& drawing, const Plan& plan, const DrawingOptions& options) {
  DrawnTask drawn = writeOutWithFewestSteps(plan, options);
  const std::vector<Message> dropped = describeDropped(drawing);
  drawn.warnings.insert(drawn.warnings.begin(), dropped.begin(), dropped.end());
  drawn.file += commentOn(drawn, options.language);
  return drawn;
}

}  // namespace

DrawnTask taskFromDrawing(const Field& drawing, const DrawingOptions& options) {
  return drawnTask(drawing, checkedPlan(drawing, options.endless), options);
}

CheckedTask checkedTaskFromDrawing(const Field& drawing, const DrawingOptions& options) {
  const Plan plan = checkedPlan(drawing, options.endless);
  DrawnTask drawn = drawnTask(drawing, plan, options);
  if (const std::optional<Cell> cell = walledOffCell(drawn.task.family->instantiate(drawn.task.family->example()))) {
    const Cell place = *cell + plan.frame.topLeft();
    throw InputError(Message(msg::kDrawingWalledOff, {{"column", place.x + 1}, {"row", place.y + 1}}));
  }
  std::vector<Finding> findings = auditTask(drawn.task);
  return {std::move(drawn), std::move(findings)};
}

}  // namespace kletka::authoring
