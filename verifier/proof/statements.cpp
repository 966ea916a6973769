#include <utility>
#include <variant>

#include "verifier/proof/executor.h"
#include "verifier/proof/loop.h"

namespace kletka::proof {

Paths SymbolicExecutor::execute(const checked::Block& block, Paths paths) {
  return descend(std::move(paths), [&](Paths going) {
    const Site outer = site_;
    for (const checked::Statement& statement : block) {
      if (going.empty()) break;
      site_ = {statement.span, statement.file};
      solver_.budget().spend(4 * going.size());
      going = std::visit([&](const auto& node) { return this->execute(node, std::move(going)); }, statement.node);
    }
    site_ = outer;
    return going;
  });
}

Paths SymbolicExecutor::execute(const checked::Declare& declare, Paths paths) {
  const checked::Variable& variable = program_.variables[declare.variable];
  if (variable.dimensions > 0) return refuse(paths, {msg::kProofTable, {{"name", variable.name}}});
  Value value;
  if (declare.initializer && declare.initializer->value) value = valueOf(*declare.initializer->value);
  for (Path& path : paths) path.values[slots_[declare.variable]] = value;
  return paths;
}

Paths SymbolicExecutor::execute(const checked::Assign& assign, Paths paths) {
  const auto* target = std::get_if<checked::Access>(&assign.target.node);
  if (!target) return refuseType(paths, Type::String);
  const checked::Variable& variable = program_.variables[target->variable];
  if (variable.dimensions > 0) return refuse(paths, {msg::kProofTable, {{"name", variable.name}}});
  paths = evaluate(assign.value, std::move(paths));
  for (Path& path : paths) {
    Affine value = path.pop();
    path.values[slots_[target->variable]] = std::move(value);
  }
  return paths;
}

Paths SymbolicExecutor::execute(const checked::CallStatement& statement, Paths paths) {
  return call(statement.call, std::move(paths));
}

Paths SymbolicExecutor::execute(const checked::Assert& assertion, Paths paths) {
  for (const checked::Expression& condition : assertion.conditions) {
    Branches holds = test(condition, std::move(paths));
    exploration_.fail(std::move(holds.no));
    paths = std::move(holds.yes);
  }
  return paths;
}

Paths SymbolicExecutor::execute(const checked::Input& /*input*/, const Paths& paths) {
  return refuse(paths, msg::kProofInput);
}

/// The text does not matter, but computing it may fail or move the Robot.
Paths SymbolicExecutor::execute(const checked::Output& output, Paths paths) {
  if (output.file) return refuse(paths, msg::kProofInput);
  const std::size_t height = paths.front().values.size();
  for (const checked::OutputItem& item : output.items) {
    paths = evaluate(item.value, std::move(paths));
    if (item.width) paths = evaluate(*item.width, std::move(paths));
    if (item.digits) paths = evaluate(*item.digits, std::move(paths));
    resizeStacks(paths, height);
    merge(solver_, paths);
  }
  return paths;
}

Paths SymbolicExecutor::execute(const checked::Choice& choice, Paths paths) {
  Paths after;
  for (const checked::Branch& option : choice.branches) {
    site_ = {option.span, option.file};
    Branches chosen = test(option.condition, std::move(paths));
    append(after, execute(option.body, std::move(chosen.yes)));
    paths = std::move(chosen.no);
  }
  append(after, execute(choice.otherwise, std::move(paths)));
  merge(solver_, after);
  return after;
}

Paths SymbolicExecutor::execute(const checked::Loop& loop, Paths paths) {
  const Site site = site_;
  const std::size_t height = paths.front().values.size();
  const Pass onePass = [&](Paths going) { return pass(loop, site, std::move(going)); };
  paths = enterLoop(loop, std::move(paths));
  paths = runLoop(exploration_, onePass, std::move(paths), here(msg::kProofIrregularLoop));
  resizeStacks(paths, height);
  merge(solver_, paths);
  return paths;
}

/// Pushes the loop's hidden values: the passes left, or the counter, the limit and the step.
Paths SymbolicExecutor::enterLoop(const checked::Loop& loop, Paths paths) {
  if (const auto* times = std::get_if<checked::Times>(&loop.head)) return evaluate(times->count, std::move(paths));
  const auto* range = std::get_if<checked::For>(&loop.head);
  if (!range) return paths;
  paths = evaluate(range->to, evaluate(range->from, std::move(paths)));
  if (range->step) return evaluate(*range->step, std::move(paths));
  for (Path& path : paths) path.values.emplace_back(1);
  return paths;
}

Branches SymbolicExecutor::beginPass(const checked::Loop& loop, Paths paths) {
  if (const auto* head = std::get_if<checked::While>(&loop.head)) return test(head->condition, std::move(paths));
  if (const auto* head = std::get_if<checked::For>(&loop.head)) return beginPass(*head, std::move(paths));
  if (std::holds_alternative<checked::Forever>(loop.head)) return {std::move(paths), {}};
  Branches goesOn;
  for (Path& path : paths) {
    const Affine passesLeft = path.operand();
    branchOnSign(solver_, std::move(path), Operator::Greater, passesLeft, goesOn);
  }
  for (Path& path : goesOn.yes) path.operand() += -1;
  return goesOn;
}

Branches SymbolicExecutor::beginPass(const checked::For& head, Paths paths) {
  Branches goesOn;
  for (Path& path : paths) {
    const Affine step = path.operand();
    const Affine ahead = path.operand(1) - path.operand(2);
    Branches upwards = branch(solver_, std::move(path), step);
    for (Path& up : upwards.yes) branchOnSign(solver_, std::move(up), Operator::GreaterOrEqual, ahead, goesOn);
    for (Path& down : upwards.no) branchOnSign(solver_, std::move(down), Operator::LessOrEqual, ahead, goesOn);
  }
  for (Path& path : goesOn.yes) {
    path.values[slots_[head.counter]] = path.operand(2);
    path.operand(2) = path.operand(2) + path.operand();
  }
  return goesOn;
}

Passed SymbolicExecutor::pass(const checked::Loop& loop, Site site, Paths paths) {
  solver_.budget().spend(16);
  Branches goesOn = beginPass(loop, std::move(paths));
  Passed passed{{}, std::move(goesOn.no)};
  Paths* const outerExited = std::exchange(exited_, &passed.left);
  passed.again = execute(loop.body, std::move(goesOn.yes));
  exited_ = outerExited;
  if (loop.until) {
    site_ = {loop.end, loop.endFile};
    Branches ends = test(*loop.until, std::move(passed.again));
    append(passed.left, std::move(ends.yes));
    passed.again = std::move(ends.no);
    site_ = site;
  }
  return passed;
}

Paths SymbolicExecutor::execute(checked::Exit /*exit*/, Paths paths) {
  append(*exited_, std::move(paths));
  return {};
}

Paths SymbolicExecutor::execute(checked::Pause /*pause*/, Paths paths) { return paths; }

Paths SymbolicExecutor::execute(checked::Stop /*stop*/, Paths paths) {
  append(exploration_.journal().stopped, std::move(paths));
  return {};
}

}  // namespace kletka::proof
