#include "checker/authoring/from_drawing.h"

#include <utility>

#include "checker/authoring/messages.h"
#include "checker/authoring/stretch.h"
#include "checker/authoring/task_writer.h"
#include "checker/task/reader.h"
#include "checker/verify/verify.h"
#include "world/reframe.h"
#include "world/text/diagnostic.h"

namespace kletka::authoring {
namespace {

Sketch checkedSketch(const Field& drawing, bool endless) {
  if (drawing.grid() != Grid::Square) throw InputError(msg::kDrawingTriangular);
  const Rect frame = drawing.isEndless() ? drawing.extent().grown(1) : drawing.bounds();
  if (frame.width() > kMaxDrawingSide || frame.height() > kMaxDrawingSide) {
    throw InputError(Message(msg::kDrawingTooLarge, {{"limit", kMaxDrawingSide}}));
  }
  Sketch sketch = Sketch::of(reframed(drawing, frame), endless || drawing.isEndless());
  if (sketch.marks.empty() && !sketch.finish) {
    throw InputError(drawing.painted().empty() ? Message(msg::kDrawingNoGoal)
                                               : Message(msg::kDrawingNoGoal).withHint(msg::kDrawingPaintedNotMarked));
  }
  return sketch;
}

std::string statementOf(const Stretched& stretched, Language language) {
  const Task& task = stretched.task;
  std::string text(task.room ? msg::kStatementRoom.text.in(language) : msg::kStatementEndless.text.in(language));
  const auto addIf = [&](bool wanted, const Wording& sentence) {
    if (wanted) text.append("\n").append(sentence.text.in(language));
  };
  addIf(stretched.hasRuns, msg::kStatementRuns);
  addIf(stretched.hasStairs, msg::kStatementStairs);
  addIf(stretched.robotRoams, msg::kStatementRobotRoams);
  addIf(!task.paint.empty(), msg::kStatementPaint);
  addIf(task.finish.has_value(), msg::kStatementFinish);
  return text + '\n';
}

/// Reading the file back applies every check that a task file must pass.
DrawnTask writeOut(const Sketch& sketch, const DrawingOptions& options, LeastSteps leastSteps) {
  Stretched stretched = stretch(sketch, leastSteps);
  Task& draft = stretched.task;
  draft.title = options.title.empty() ? msg::kStatementTitle.text.in(options.language) : options.title;
  draft.text = statementOf(stretched, options.language);
  draft.solution = options.solution;
  const auto readBack = [&] {
    std::string file = writeTask(draft, options.language, stretched.notes);
    return DrawnTask{task::readTask(file, draft.title, Encoding::Utf8), std::move(file)};
  };
  DrawnTask drawn = readBack();
  if (Verifier(drawn.task).verify(compile("", answerOptions(drawn.task))).points != 1) return drawn;
  draft.partial = false;
  return readBack();
}

}  // namespace

DrawnTask taskFromDrawing(const Field& drawing, const DrawingOptions& options) {
  const Sketch sketch = checkedSketch(drawing, options.endless);
  try {
    return writeOut(sketch, options, LeastSteps::One);
  } catch (const InputError&) {
    // With fewer steps, a room may be too low for what stands beside the stair.
    try {
      return writeOut(sketch, options, LeastSteps::AsDrawn);
    } catch (const InputError& error) {
      throw InputError(Message(msg::kDrawingTooIrregular, {{"cause", error.diagnostic().message}}));
    }
  }
}

}  // namespace kletka::authoring
