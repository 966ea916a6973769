#include "verifier/authoring/task_draft.h"

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "base/diagnostic.h"
#include "base/lines.h"
#include "verifier/authoring/draft_messages.h"
#include "verifier/authoring/messages.h"
#include "verifier/authoring/task_writer.h"
#include "verifier/task/document.h"
#include "verifier/task/listed_family.h"
#include "verifier/task/messages.h"
#include "verifier/task/reader.h"
#include "verifier/task/rules.h"
#include "verifier/task/solved_family.h"
#include "verifier/verdict/printout.h"

namespace kletka::authoring {
namespace {

/// The teacher never sees the file, so an error has no line.
Task readUnseenFile(const std::string& file) {
  try {
    return task::readTask(file, "", Encoding::Utf8);
  } catch (const InputError& error) {
    throw InputError(error.diagnostic().message);
  }
}

/// The reader would name the constructs as a file spells them.
void requireNoClash(const Rules& rules) {
  for (const Construct used : rules.use) {
    for (const Construct avoided : rules.avoid) {
      if (!task::constructsClash(used, avoided)) continue;
      throw InputError(Message(msg::kDraftRulesClash,
                               {{"used", task::constructWords(used)}, {"avoided", task::constructWords(avoided)}}));
    }
  }
}

CheckedTask taskOfDrawings(const TaskDraft& draft, Language language) {
  DrawingOptions options{
      .endless = draft.endless, .title = draft.title, .solution = draft.solution, .language = language};
  std::vector<NamedDrawing> named = draft.drawings;
  std::vector<Field> fields;
  for (NamedDrawing& drawing : named) {
    if (drawing.name.empty()) drawing.name = std::to_string(fields.size() + 1);
    options.names.push_back(drawing.name);
    fields.push_back(drawing.field);
  }
  if (draft.kind == TaskDraft::Kind::Family) {
    options.goal = draft.goal;
    return checkedTaskFromDrawings(fields, options);
  }
  if (draft.kind == TaskDraft::Kind::Fixed) return fixedTask(named, options);
  if (draft.solution.empty()) throw InputError(msg::kDraftNeedsSolution);
  if (!draft.match.any()) throw InputError(msg::kDraftNothingToMatch);
  return fixedTask(named, options, draft.match);
}

CheckedTask taskOfTests(const TaskDraft& draft, Language language) {
  if (draft.tests.empty() || draft.tests.size() > task::kMaxListed)
    throw InputError(Message(msg::kDraftTestCount, {{"limit", task::kMaxListed}}));
  CheckedTask checked;
  Task& task = checked.drawn.task;
  task.text = Message(msg::kStatementTests).text(language);
  task.solution = draft.solution;
  std::optional<task::Solution> solution;
  std::int64_t steps = task::kSolutionSteps;
  std::vector<task::ListedField> fields;
  for (const auto& [input, output] : draft.tests) {
    const Fact number{"number", fields.size() + 1};
    task::Instance instance{.id = {}, .field = Field::endless(), .goal = {}, .finish = {}, .output = output};
    instance.input = input.empty() || input.ends_with('\n') ? input : input + '\n';
    if (trimmed(output).empty() && !task.solution.empty()) {
      if (!solution) solution.emplace(task, Match{.output = true});
      solution->requireGoal(instance, steps, Message(msg::kTaskOnTest, {number}));
    }
    task.tests.push_back({instance.input, instance.output.value_or("")});
    if (!verify::hasAnswer(task.tests.back().output)) throw InputError(Message(msg::kDraftTestWithoutAnswer, {number}));
    fields.push_back({"", std::move(instance)});
  }
  task.family = std::make_shared<task::ListedFamily>(task::ListedFamily::Kind::Tests, std::move(fields));
  if (trimmed(draft.text).empty()) checked.drawn.warnings.emplace_back(msg::kDraftSayWhatIsRead);
  return checked;
}

/// With the draft's fields and goals. It has findings only if it was audited on the way.
CheckedTask bareTaskOf(const TaskDraft& draft, Language language) {
  if (draft.kind == TaskDraft::Kind::Tests) return taskOfTests(draft, language);
  if (draft.kind != TaskDraft::Kind::Same) return taskOfDrawings(draft, language);
  if (!draft.original) throw InputError(Message(msg::kDrawingsTooMany, {{"limit", kMaxDrawings}}));
  if (draft.original->match.any() && draft.solution.empty()) throw InputError(msg::kDraftNeedsSolution);
  CheckedTask checked;
  checked.drawn.task = *draft.original;
  checked.drawn.task.solution = draft.solution;
  return checked;
}

/// Marks and Б cannot say what to print, or that any paint will do.
bool isGoalDrawable(const task::ListedField& field) { return !field.instance.output && !field.instance.paintIsFree; }

/// `source` with the key `example` set on one line. The result may be no valid file.
std::string withExampleLine(const std::string& source, const std::string& line) {
  const task::Entry root = task::parseDocument(source);
  const task::Entry* old = root.find("example");
  const int place = (old ? *old : root.require(root.find("chain") ? "chain" : "unknown")).line;
  std::string text;
  int number = 0;
  for (const std::string_view written : splitLines(source)) {
    if (++number == place) text += line + '\n';
    if (number != place || !old) text.append(written) += '\n';
  }
  return text;
}

std::string exampleLineOf(const task::Family& family, const FieldId& field) {
  if (family.overview().isChain) return fmt::format("example = \"{}\"", task::escapeToml(family.wordFor(field), false));
  std::vector<std::string> settings;
  for (const task::Length& length : family.lengthsOf(field))
    settings.push_back(fmt::format("\"{}\" = {}", length.name, length.value));
  return fmt::format("example = {{ {} }}", fmt::join(settings, ", "));
}

}  // namespace

CheckedTask taskFromDraft(const TaskDraft& draft, Language language) {
  requireNoClash(draft.rules);
  CheckedTask checked = bareTaskOf(draft, language);
  DrawnTask& drawn = checked.drawn;
  drawn.task.title = trimmed(draft.title).empty() ? Message(msg::kStatementTitle).text(language) : draft.title;
  if (!trimmed(draft.text).empty()) drawn.task.text = draft.text;
  if (!draft.topic.empty()) drawn.task.topic = draft.topic;
  drawn.task.rules = draft.rules;
  drawn.file = writeTask(drawn.task, language);
  drawn.task = readUnseenFile(drawn.file);
  if (checked.findings.empty() || !draft.rules.empty()) checked.findings = auditTask(drawn.task);
  return checked;
}

TaskDraft draftOfTask(const Task& task) {
  TaskDraft draft{.kind = TaskDraft::Kind::Same,
                  .title = task.title,
                  .text = task.text,
                  .solution = task.solution,
                  .match = task.match,
                  .tests = task.tests,
                  .rules = task.rules,
                  .original = task,
                  .topic = task.topic};
  const auto* listed = dynamic_cast<const task::ListedFamily*>(task.family.get());
  const bool isPlain = task.allow.empty() && !task.exercise;
  if (!listed || !task.tests.empty() || task.exercise) {
    if (isPlain && task.partial && !task.tests.empty()) draft.kind = TaskDraft::Kind::Tests;
    draft.drawings.push_back({"", task::labelledField(task.family->instantiate(task.family->example()))});
    return draft;
  }
  const std::vector<task::ListedField>& fields = listed->fields();
  for (const task::ListedField& field : fields) {
    const task::Instance instance = posed(field);
    draft.drawings.push_back({field.name, task.match.any() ? instance.field : task::labelledField(instance)});
  }
  if (isPlain && task.match.any())
    draft.kind = TaskDraft::Kind::Solved;
  else if (isPlain && std::all_of(fields.begin(), fields.end(), isGoalDrawable))
    draft.kind = TaskDraft::Kind::Fixed;
  return draft;
}

std::string withExample(const std::string& source, const FieldId& field, Language language) {
  const Task task = readUnseenFile(source);
  const task::Overview overview = task.family->overview();
  if (overview.listed > 0 || !overview.varies || field == task.family->example()) return source;
  const std::string line = exampleLineOf(*task.family, field);
  try {
    std::string edited = withExampleLine(source, line);
    if (readUnseenFile(edited).family->example() == field) return edited;
  } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): the file is laid out in a way of its own.
  }
  return withExampleLine(writeTask(task, language), line);
}

}  // namespace kletka::authoring
