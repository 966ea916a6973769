#include "verifier/task/solved_family.h"

#include <algorithm>

#include "base/lines.h"
#include "verifier/proof/messages.h"
#include "verifier/task/messages.h"
#include "verifier/verdict/printout.h"
#include "verifier/verdict/rect_sets.h"
#include "verifier/verdict/traits.h"
#include "verifier/verdict/trial.h"
#include "verifier/verdict/verify.h"

namespace kletka::task {

Solution::Solution(const Task& task, Match match) : match_(match) {
  if (trimmed(task.solution).empty()) throw InputError(msg::kTaskNeedsSolution);
  const Compilation compilation = compile(task.solution, answerOptions(task));
  if (!compilation.ok()) {
    const Diagnostic& first = compilation.errors.front();
    throw InputError(Message(msg::kTaskSolutionHasError, {{"line", first.span.line}, {"error", first.message}}));
  }
  if (verify::traitsOf(*compilation.program).looksOutside) throw InputError(msg::kTaskSolutionVaries);
  executable_ = verify::withLabelsMarked(compilation);
}

std::optional<Message> Solution::setGoal(Instance& instance, std::int64_t& steps) const {
  Field end = instance.field;
  const verify::Trial trial = verify::runTrial(*executable_.bytecode, end,
                                               {.steps = std::max<std::int64_t>(steps, 1), .input = instance.input});
  steps -= trial.outcome.steps;
  if (const std::optional<Diagnostic>& error = trial.outcome.error) {
    return Message(msg::kTaskSolutionStops, {{"line", error->span.line}, {"error", error->message}});
  }
  instance.paintIsFree = !match_.paint;
  instance.goal =
      match_.paint ? verify::difference(end.painted().rects(), instance.field.painted().rects()) : std::vector<Rect>{};
  instance.finish = match_.robot ? std::optional(end.robot()) : std::nullopt;
  instance.finishArea.clear();
  instance.output = match_.output ? std::optional(verify::answerIn(trial.printed)) : std::nullopt;
  if (instance.output == "") return msg::kTaskSolutionSilent;
  if (trial.printed.text.size() > verify::kMaxPrintoutBytes && match_.output) return msg::kTaskSolutionFloods;
  return std::nullopt;
}

void Solution::requireGoal(Instance& instance, std::int64_t& steps, const Message& where) const {
  if (const std::optional<Message> fault = setGoal(instance, steps)) {
    throw InputError(Message(msg::kTaskSolutionFails, {{"field", where}, {"fault", *fault}}));
  }
}

SolvedFamily::SolvedFamily(std::shared_ptr<const Family> fields, Solution solution)
    : fields_(std::move(fields)), solution_(std::move(solution)) {
  std::int64_t steps = kSolutionSteps;
  for (const FieldId& id : fields_->firstSample()) {
    std::optional<Instance> instance = fields_->build(id);
    if (!instance) continue;
    solution_.requireGoal(*instance, steps, fields_->onField(id));
    verify::addAnswerWords(instance->output.value_or(""), answerWords_);
  }
}

void SolvedFamily::requireSolved(const FieldId& field) const {
  std::int64_t steps = kSolutionSteps;
  if (std::optional<Instance> instance = fields_->build(field)) solution_.requireGoal(*instance, steps, onField(field));
}

std::optional<Instance> SolvedFamily::build(const FieldId& field) const {
  std::optional<Instance> instance = fields_->build(field);
  std::int64_t steps = kSolutionSteps;
  if (!instance || solution_.setGoal(*instance, steps)) return std::nullopt;
  instance->answerWords = answerWords_;
  verify::addAnswerWords(instance->output.value_or(""), instance->answerWords);
  return instance;
}

Overview SolvedFamily::overview() const {
  Overview overview = fields_->overview();
  const Match match = solution_.match();
  overview.asksForPaint = match.paint;
  overview.asksForFinish = match.robot;
  overview.asksForOutput = match.output;
  overview.paintIsFree = !match.paint;
  return overview;
}

proof::Result SolvedFamily::prove(const Executable& /*executable*/, bool /*partialCredit*/) const {
  return proof::NoProof{{msg::kProofGoalFromSolution}};
}

const Family& describedFamilyOf(const Task& task) {
  const auto* solved = dynamic_cast<const SolvedFamily*>(task.family.get());
  return solved ? solved->fields() : *task.family;
}

}  // namespace kletka::task
