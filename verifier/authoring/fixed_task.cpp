#include "verifier/authoring/fixed_task.h"

#include <algorithm>
#include <memory>
#include <utility>

#include "base/diagnostic.h"
#include "verifier/authoring/audit.h"
#include "verifier/authoring/messages.h"
#include "verifier/authoring/task_writer.h"
#include "verifier/task/listed_family.h"
#include "verifier/task/messages.h"
#include "verifier/task/reader.h"
#include "verifier/task/solved_family.h"
#include "verifier/verdict/verify.h"

namespace kletka::authoring {
namespace {

using task::ListedFamily;
using task::ListedField;

bool hasDrawnGoal(const ListedField& field) {
  const task::Instance& instance = field.instance;
  return !instance.goal.empty() || instance.finish || !instance.finishArea.empty();
}

/// What the solution visibly does.
Match guessMatch(const Task& task, const std::vector<ListedField>& fields) {
  const task::Solution painter(task, {.paint = true});
  const task::Solution printer(task, {.output = true});
  Match match{.output = true};
  std::int64_t steps = 2 * task::kSolutionSteps;
  for (const ListedField& field : fields) {
    task::Instance instance = posed(field);
    painter.requireGoal(instance, steps, Message(msg::kTaskFieldWith, {{"values", "«" + field.name + "»"}}));
    match.paint = match.paint || !instance.goal.empty();
    match.output = match.output && !printer.setGoal(instance, steps);
  }
  match.robot = !match.any();
  return match;
}

std::string statementOf(const task::Overview& overview, Language language) {
  std::vector<Message> sentences;
  if (overview.asksForPaint) sentences.emplace_back(msg::kStatementPaint);
  if (overview.asksForFinish) sentences.emplace_back(msg::kStatementFinish);
  if (overview.asksForOutput) sentences.emplace_back(msg::kStatementOutput);
  if (overview.varies) sentences.push_back({msg::kStatementListed, {{"count", overview.listed}}});
  std::string text;
  for (const Message& sentence : sentences) text += (text.empty() ? "" : " ") + sentence.text(language);
  return text;
}

/// The file is ours, so its lines would tell the teacher nothing.
Task readBack(const std::string& file, std::string name) {
  try {
    return task::readTask(file, std::move(name), Encoding::Utf8);
  } catch (const InputError& error) {
    throw InputError(error.diagnostic().message);
  }
}

std::vector<ListedField> listedFieldsOf(const std::vector<NamedDrawing>& drawings, bool endless) {
  if (drawings.empty() || drawings.size() > task::kMaxListed)
    throw InputError(Message(msg::kFixedCount, {{"limit", task::kMaxListed}}));
  std::vector<ListedField> fields;
  for (const NamedDrawing& drawing : drawings) {
    const Field& given = drawing.field;
    const Rect frame = given.isEndless() ? given.extent().grown(1) : given.bounds();
    if (given.grid() != Grid::Square || frame.width() > task::kMaxListedSide || frame.height() > task::kMaxListedSide) {
      throw InputError(
          Diagnostic{Message(msg::kTaskUnfitDrawing, {{"limit", task::kMaxListedSide}}), {}, drawing.name});
    }
    const auto isNamesake = [&](const NamedDrawing& other) { return other.name == drawing.name; };
    const bool isUnique = std::count_if(drawings.begin(), drawings.end(), isNamesake) == 1;
    const std::string name = isUnique ? drawing.name : std::to_string(fields.size() + 1) + ": " + drawing.name;
    fields.push_back(task::listedFieldOf(reframed(given, frame), name, endless || given.isEndless()));
  }
  return fields;
}

/// Nothing if it is too large for a file.
std::optional<ListedField> asListed(task::Instance instance, std::string name) {
  const bool endless = instance.field.isEndless();
  const Rect frame = endless ? task::extentOf(instance).grown(1) : instance.field.bounds();
  if (frame.width() > task::kMaxListedSide || frame.height() > task::kMaxListedSide) return std::nullopt;
  const Cell shift = Cell{} - frame.topLeft();
  instance.field = reframed(instance.field, frame);
  for (Rect& cells : instance.goal) cells = cells.shifted(shift);
  if (instance.finish) instance.finish = *instance.finish + shift;
  return ListedField{std::move(name), std::move(instance), endless};
}

}  // namespace

CheckedTask fixedTask(const std::vector<NamedDrawing>& drawings, const DrawingOptions& options,
                      std::optional<Match> match) {
  std::vector<ListedField> fields = listedFieldsOf(drawings, options.endless);
  Task task;
  task.title = options.title.empty() ? Message(msg::kStatementTitle).text(options.language) : options.title;
  task.solution = options.solution;
  const bool hasMarks = std::any_of(fields.begin(), fields.end(), hasDrawnGoal);
  if (!match && !hasMarks && task.solution.empty())
    throw InputError(Message(msg::kDrawingNoGoal).withHint(msg::kFixedAdviceGoal));
  if (match || !hasMarks) task.match = match ? *match : guessMatch(task, fields);

  CheckedTask checked;
  DrawnTask& drawn = checked.drawn;
  for (const ListedField& field : fields) {
    if (hasMarks && !match && !hasDrawnGoal(field))
      drawn.warnings.push_back({msg::kFixedFieldWithoutGoal, {{"name", field.name}}});
  }
  if (hasMarks && match) drawn.warnings.emplace_back(msg::kFixedMarksIgnored);
  task.family = std::make_shared<ListedFamily>(ListedFamily::Kind::Drawings, std::move(fields));
  task = readBack(writeTask(task, options.language), "");

  const task::Overview overview = task.family->overview();
  task.text = statementOf(overview, options.language);
  task.partial = Verifier(task).verify(compile("", answerOptions(task))).points == 0;
  drawn.file = writeTask(task, options.language);
  drawn.task = readBack(drawn.file, "");
  drawn.fixed.push_back({msg::kFixedFieldsOnly, {{"count", overview.listed}}});
  if (task.match.any() && overview.asksForOutput) drawn.warnings.emplace_back(msg::kFixedSayWhatToPrint);
  if (overview.paintIsFree) drawn.fixed.emplace_back(msg::kFixedPaintIsFree);
  if (!overview.asksForFinish) drawn.fixed.emplace_back(msg::kFixedFinishIsFree);
  checked.findings = auditTask(drawn.task);
  return checked;
}

Task withoutSolution(Task task) {
  if (const auto* solved = dynamic_cast<const task::SolvedFamily*>(task.family.get())) {
    const Message refusal(msg::kSolutionSetsGoals, {{"limit", task::kMaxListed}, {"side", task::kMaxListedSide}});
    const std::optional<std::vector<FieldId>> ids = solved->all(task::kMaxListed + 1);
    if (!ids) throw InputError(refusal);
    std::vector<ListedField> fields;
    for (const FieldId& id : *ids) {
      solved->requireSolved(id);
      std::optional<ListedField> field = asListed(solved->instantiate(id), solved->describe(id));
      if (!field) throw InputError(refusal);
      fields.push_back(std::move(*field));
    }
    task.family = std::make_shared<ListedFamily>(ListedFamily::Kind::Drawings, std::move(fields));
  }
  task.solution.clear();
  task.match = {};
  return task;
}

}  // namespace kletka::authoring
