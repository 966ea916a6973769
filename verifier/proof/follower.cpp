#include "verifier/proof/follower.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <utility>
#include <variant>
#include <vector>

#include "base/utf.h"
#include "interpreter/executors/robot/robot.h"
#include "verifier/proof/loop.h"
#include "verifier/verdict/printout.h"

namespace kletka::proof {
namespace {

constexpr Integer kLeastInt = std::numeric_limits<std::int32_t>::min();
constexpr Integer kGreatestInt = std::numeric_limits<std::int32_t>::max();

/// Gives nothing where the operation fails at run time, or is too rare in answers to be worth following.
std::optional<Affine> smallPower(std::optional<Integer> base, std::optional<Integer> exponent) {
  if (!base || !exponent || *exponent < 0 || *exponent > 31) return std::nullopt;
  Affine power(1);
  for (Integer done = 0; done < *exponent; ++done) power *= *base;
  return power;
}

/// Two different fractions with such denominators are far enough apart to stay different, and in order, as вещ.
constexpr Integer kMaxDenominator = 1000;

const checked::Expression& beforeConversion(const checked::Expression& expression) {
  const auto* convert = std::get_if<checked::Convert>(&expression.node);
  return convert ? *convert->operand : expression;
}

std::optional<Integer> denominatorOf(const checked::Expression& expression) {
  const auto* literal = std::get_if<checked::Constant>(&beforeConversion(expression).node);
  if (!literal) return std::nullopt;
  double number = 0;
  if (const auto* whole = std::get_if<std::int32_t>(&literal->value)) number = *whole;
  if (const auto* real = std::get_if<double>(&literal->value)) number = *real;
  if (number < 1 || number > kMaxDenominator || number != std::floor(number)) return std::nullopt;
  return static_cast<Integer>(number);
}

bool comparesTextsForEquality(const checked::Comparison& comparison) {
  const Type type = comparison.operands.front().type;
  const auto isEquality = [](Operator op) { return op == Operator::Equal || op == Operator::NotEqual; };
  return (type == Type::Char || type == Type::String) &&
         std::all_of(comparison.operators.begin(), comparison.operators.end(), isEquality);
}

}  // namespace

void branchOnSign(Solver& solver, Path path, Operator op, const Affine& difference, Branches& branches) {
  const bool isEquation = op == Operator::Equal || op == Operator::NotEqual;
  std::vector<Affine> constraints;
  if (isEquation || op == Operator::GreaterOrEqual || op == Operator::Less)
    constraints.push_back(atLeast(difference, 0));
  if (isEquation || op == Operator::LessOrEqual || op == Operator::Greater)
    constraints.push_back(atMost(difference, 0));

  Branches parts;
  branch(solver, std::move(path), constraints, parts);
  if (op == Operator::NotEqual || op == Operator::Less || op == Operator::Greater) parts.yes.swap(parts.no);
  append(branches.yes, std::move(parts.yes));
  append(branches.no, std::move(parts.no));
}

Paths Calculator::apply(Operator op, Paths paths) {
  for (Path& path : std::exchange(paths, {})) {
    const Affine right = path.pop();
    if (std::optional<Affine> result = combine(op, path.where, path.operand(), right)) {
      path.operand() = std::move(*result);
      paths.push_back(std::move(path));
    } else {
      exploration_.giveUp(path, nonLinear_);
    }
  }
  return watchOverflow(std::move(paths));
}

std::optional<Affine> Calculator::combine(Operator op, const Piece& where, const Affine& left, const Affine& right) {
  if (op == Operator::Add) return left + right;
  if (op == Operator::Subtract) return left - right;
  if (op == Operator::Power) return smallPower(solver_.valueOf(where, left), solver_.valueOf(where, right));
  if (left.isConstant()) return right * left.constant();
  if (const std::optional<Integer> scale = solver_.valueOf(where, right)) return left * *scale;
  if (const std::optional<Integer> scale = solver_.valueOf(where, left)) return right * *scale;
  return std::nullopt;
}

Paths Calculator::negate(Paths paths) {
  for (Path& path : paths) path.operand() *= -1;
  return watchOverflow(std::move(paths));
}

Paths Calculator::magnitude(Paths paths) {
  for (Path& path : paths) path.values.emplace_back(path.operand() * -1);
  return watchOverflow(maximum(std::move(paths)));
}

Paths Calculator::choose(Operator prefersFirst, Paths paths) {
  Branches first;
  for (Path& path : paths) {
    const Affine difference = path.operand(1) - path.operand();
    branchOnSign(solver_, std::move(path), prefersFirst, difference, first);
  }
  for (Path& path : first.no) path.operand(1) = path.operand();
  append(first.yes, std::move(first.no));
  for (Path& path : first.yes) path.pop();
  merge(solver_, first.yes);
  return std::move(first.yes);
}

Paths Calculator::divide(Paths paths, bool wantsRemainder) {
  Branches positive;
  for (Path& path : std::exchange(paths, {})) {
    const Affine divisor = path.operand();
    branchOnSign(solver_, std::move(path), Operator::Greater, divisor, positive);
  }
  exploration_.fail(std::move(positive.no));
  for (Path& path : positive.yes) {
    const std::optional<Integer> divisor = solver_.valueOf(path.where, path.pop());
    if (!divisor || *divisor < 1) {
      exploration_.giveUp(path, nonLinear_);
      continue;
    }
    const Affine quotient = solver_.symbols().divide(path.operand(), *divisor);
    path.operand() = wantsRemainder ? path.operand().plus(quotient, -*divisor) : quotient;
    paths.push_back(std::move(path));
  }
  return paths;
}

/// A constant result that does not fit a цел is a fault. For any other, the journal gets the fields where it does not.
Paths Calculator::watchOverflow(Paths paths) {
  Paths overflowed;
  for (Path& path : std::exchange(paths, {})) {
    const Affine& value = path.operand();
    const bool isOutOfRange = value.isConstant() && (value.constant() < kLeastInt || value.constant() > kGreatestInt);
    if (!value.isConstant()) {
      for (const Affine& excess : {below(value, kLeastInt), above(value, kGreatestInt)}) {
        std::optional<Piece> where = solver_.intersect(path.where, {&excess, 1});
        if (where) exploration_.record(&Journal::overflows, std::move(*where));
      }
    }
    (isOutOfRange ? overflowed : paths).push_back(std::move(path));
  }
  exploration_.fail(std::move(overflowed));
  return paths;
}

PathFollower::PathFollower(const checked::Program& program, Exploration& exploration)
    : program_(program),
      exploration_(exploration),
      solver_(exploration.solver),
      robot_(exploration),
      slots_(program.variables.size()),
      active_(program.algorithms.size()) {}

Paths PathFollower::run() {
  Paths paths{robot_.start()};
  for (std::size_t id = 0; id < program_.variables.size(); ++id) {
    if (program_.variables[id].kind == checked::Variable::Kind::Global) addVariable(static_cast<int>(id), paths);
  }
  paths = execute(program_.introduction, std::move(paths));
  if (program_.main) {
    const checked::Algorithm& main = program_.algorithms[*program_.main];
    site_ = {main.span, main.file};
    const bool talksToUser = !main.parameters.empty() || main.result;
    paths = talksToUser ? refuse(paths, msg::kProofInput) : callAlgorithm(*program_.main, {}, std::move(paths));
  }
  append(paths, std::move(exploration_.journal().stopped));
  if (numberedLabel_) {
    site_ = *numberedLabel_;
    for (Path& path : paths) {
      if (!SymbolicRobot::printedOn(path)) exploration_.giveUp(path, here(msg::kProofOutput));
    }
  }
  return paths;
}

Diagnostic PathFollower::here(Message message) const {
  return {std::move(message), site_.span, program_.files[site_.file]};
}

Paths PathFollower::refuse(const Paths& paths, const Message& reason) {
  for (const Path& path : paths) exploration_.giveUp(path, here(reason));
  return {};
}

Paths PathFollower::refuseType(const Paths& paths, Type type) {
  return refuse(paths, {msg::kProofType, {{"type", keywordOf(type)}}});
}

void PathFollower::addVariable(checked::VariableId variable, Paths& paths) {
  solver_.budget().spend(8 * paths.size());
  for (Path& path : paths) {
    slots_[variable] = path.values.size();
    path.values.emplace_back();
  }
}

Paths PathFollower::execute(const checked::Block& block, Paths paths) {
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

Paths PathFollower::execute(const checked::Declare& declare, Paths paths) {
  const checked::Variable& variable = program_.variables[declare.variable];
  if (variable.dimensions > 0) return refuse(paths, {msg::kProofTable, {{"name", variable.name}}});
  Value value;
  if (declare.initializer && declare.initializer->value) value = valueOf(*declare.initializer->value);
  for (Path& path : paths) path.values[slots_[declare.variable]] = value;
  return paths;
}

Paths PathFollower::execute(const checked::Assign& assign, Paths paths) {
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

Paths PathFollower::execute(const checked::CallStatement& statement, Paths paths) {
  return call(statement.call, std::move(paths));
}

Paths PathFollower::execute(const checked::Assert& assertion, Paths paths) {
  for (const checked::Expression& condition : assertion.conditions) {
    Branches holds = test(condition, std::move(paths));
    exploration_.fail(std::move(holds.no));
    paths = std::move(holds.yes);
  }
  return paths;
}

Paths PathFollower::execute(const checked::Input& /*input*/, const Paths& paths) {
  return refuse(paths, msg::kProofInput);
}

/// Even where the text does not matter, computing it may fail or move the Robot.
Paths PathFollower::execute(const checked::Output& output, Paths paths) {
  if (output.file) return refuse(paths, msg::kProofInput);
  const std::size_t height = paths.front().values.size();
  for (const checked::OutputItem& item : output.items) {
    paths = evaluate(item.value, std::move(paths));
    if (exploration_.sets.output) paths = print(item.value, std::move(paths));
    if (item.width) paths = evaluate(*item.width, std::move(paths));
    if (item.digits) paths = evaluate(*item.digits, std::move(paths));
    resizeStacks(paths, height);
    merge(solver_, paths);
  }
  return paths;
}

/// Two numbers may run into one, so a second is not followed.
Paths PathFollower::print(const checked::Expression& item, Paths paths) {
  if (item.type == Type::Bool) return paths;
  if (item.type == Type::Int) {
    for (Path& path : std::exchange(paths, {})) {
      if (std::exchange(SymbolicRobot::printedOn(path), path.operand())) {
        exploration_.giveUp(path, here(msg::kProofOutput));
      } else {
        paths.push_back(std::move(path));
      }
    }
    return paths;
  }
  const auto* constant = std::get_if<checked::Constant>(&item.node);
  if (!constant || item.type == Type::Real) return refuse(paths, msg::kProofOutput);
  const auto* letter = std::get_if<char32_t>(&constant->value);
  const std::u32string text = letter ? std::u32string(1, *letter) : std::get<std::u32string>(constant->value);
  if (!verify::isMereLabel(text)) return refuse(paths, msg::kProofOutput);
  if (std::any_of(text.begin(), text.end(), isDigit)) numberedLabel_ = site_;
  return paths;
}

Paths PathFollower::execute(const checked::Choice& choice, Paths paths) {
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

Paths PathFollower::execute(const checked::Loop& loop, Paths paths) {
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
Paths PathFollower::enterLoop(const checked::Loop& loop, Paths paths) {
  if (const auto* times = std::get_if<checked::Times>(&loop.head)) return evaluate(times->count, std::move(paths));
  const auto* range = std::get_if<checked::For>(&loop.head);
  if (!range) return paths;
  paths = evaluate(range->to, evaluate(range->from, std::move(paths)));
  if (range->step) return evaluate(*range->step, std::move(paths));
  for (Path& path : paths) path.values.emplace_back(1);
  return paths;
}

Branches PathFollower::beginPass(const checked::Loop& loop, Paths paths) {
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

Branches PathFollower::beginPass(const checked::For& head, Paths paths) {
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

Passed PathFollower::pass(const checked::Loop& loop, Site site, Paths paths) {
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

Paths PathFollower::execute(checked::Exit /*exit*/, Paths paths) {
  append(*exited_, std::move(paths));
  return {};
}

Paths PathFollower::execute(checked::Pause /*pause*/, Paths paths) { return paths; }

Paths PathFollower::execute(checked::Stop /*stop*/, Paths paths) {
  append(exploration_.journal().stopped, std::move(paths));
  return {};
}

/// A text can only be a literal that was stored or passed on, so a number for each tells equal ones from the others.
/// The prover never computes with a stored вещ, so its number does not matter.
Affine PathFollower::valueOf(const checked::Constant& constant) {
  if (const auto* whole = std::get_if<std::int32_t>(&constant.value)) return *whole;
  if (const auto* truth = std::get_if<bool>(&constant.value)) return *truth ? 1 : 0;
  if (std::holds_alternative<double>(constant.value)) return 0;
  const auto* letter = std::get_if<char32_t>(&constant.value);
  const std::u32string text = letter ? std::u32string(1, *letter) : std::get<std::u32string>(constant.value);
  solver_.budget().spend(text.size() / 16);
  return textNumbers_.try_emplace(text, static_cast<Integer>(textNumbers_.size())).first->second;
}

std::optional<PathFollower::Fraction> PathFollower::fractionOf(const checked::Expression& expression) {
  const checked::Expression& plain = beforeConversion(expression);
  if (plain.type == Type::Int || plain.type == Type::Bool) return Fraction{&plain};
  const auto* division = std::get_if<checked::Arithmetic>(&plain.node);
  if (division == nullptr || division->operators != std::vector{Operator::Divide}) return std::nullopt;
  const checked::Expression& numerator = beforeConversion(division->operands.front());
  const std::optional<Integer> denominator = denominatorOf(division->operands.back());
  if (numerator.type != Type::Int || !denominator) return std::nullopt;
  return Fraction{&numerator, *denominator};
}

Paths PathFollower::evaluate(const checked::Expression& expression, Paths paths) {
  return descend(std::move(paths), [&](Paths going) { return evaluateNode(expression, std::move(going)); });
}

Paths PathFollower::evaluateNode(const checked::Expression& expression, Paths paths) {
  const auto& node = expression.node;
  if (const auto* constant = std::get_if<checked::Constant>(&node)) {
    for (Path& path : paths) path.values.emplace_back(valueOf(*constant));
    return paths;
  }
  if (const auto* access = std::get_if<checked::Access>(&node)) return read(access->variable, std::move(paths));
  if (const auto* convert = std::get_if<checked::Convert>(&node)) return evaluate(*convert->operand, std::move(paths));
  if (expression.type == Type::Bool) {
    Branches truth = testNode(expression, std::move(paths));
    for (Path& path : truth.yes) path.values.emplace_back(1);
    for (Path& path : truth.no) path.values.emplace_back(0);
    append(truth.yes, std::move(truth.no));
    return std::move(truth.yes);
  }
  if (const auto* called = std::get_if<checked::Call>(&node)) return call(*called, std::move(paths));
  if (expression.type != Type::Int) return refuseType(paths, expression.type);
  if (const auto* sum = std::get_if<checked::Arithmetic>(&node)) return compute(*sum, std::move(paths));
  if (const auto* minus = std::get_if<checked::Negate>(&node)) {
    return calculator().negate(evaluate(*minus->operand, std::move(paths)));
  }
  return refuseType(paths, Type::String);
}

Paths PathFollower::read(checked::VariableId variable, Paths paths) {
  const checked::Variable& declared = program_.variables[variable];
  if (declared.dimensions > 0) return refuse(paths, {msg::kProofTable, {{"name", declared.name}}});
  Paths unset;
  for (Path& path : std::exchange(paths, {})) {
    Value value = path.values[slots_[variable]];
    path.values.push_back(std::move(value));
    (path.values.back() ? paths : unset).push_back(std::move(path));
  }
  exploration_.fail(std::move(unset));
  return paths;
}

Paths PathFollower::compute(const checked::Arithmetic& arithmetic, Paths paths) {
  paths = evaluate(arithmetic.operands.front(), std::move(paths));
  for (std::size_t link = 0; link < arithmetic.operators.size(); ++link) {
    paths = calculator().apply(arithmetic.operators[link], evaluate(arithmetic.operands[link + 1], std::move(paths)));
  }
  return paths;
}

Branches PathFollower::test(const checked::Expression& condition, Paths paths) {
  return descend(std::move(paths), [&](Paths going) { return testNode(condition, std::move(going)); });
}

Branches PathFollower::testNode(const checked::Expression& condition, Paths paths) {
  const auto& node = condition.node;
  if (const auto* denial = std::get_if<checked::Not>(&node)) return test(*denial->operand, std::move(paths)).swapped();
  if (const auto* logical = std::get_if<checked::Logical>(&node)) return test(*logical, std::move(paths));
  if (const auto* comparison = std::get_if<checked::Comparison>(&node)) return test(*comparison, std::move(paths));
  const auto* called = std::get_if<checked::Call>(&node);
  if (!called) return popTruth(evaluate(condition, std::move(paths)));
  if (std::optional<Branches> sensed = sense(*called, paths)) return std::move(*sensed);
  return popTruth(call(*called, std::move(paths)));
}

Branches PathFollower::test(const checked::Logical& logical, Paths paths) {
  const bool isAnd = logical.op == Operator::And;
  Paths settled;
  for (const checked::Expression& operand : logical.operands) {
    Branches truth = test(operand, std::move(paths));
    append(settled, std::move(isAnd ? truth.no : truth.yes));
    paths = std::move(isAnd ? truth.yes : truth.no);
  }
  merge(solver_, settled);
  return isAnd ? Branches{std::move(paths), std::move(settled)} : Branches{std::move(settled), std::move(paths)};
}

Branches PathFollower::test(const checked::Comparison& comparison, Paths paths) {
  const bool byNumber = comparesTextsForEquality(comparison);
  std::vector<Fraction> sides;
  for (const checked::Expression& operand : comparison.operands) {
    const std::optional<Fraction> side = byNumber ? Fraction{&operand} : fractionOf(operand);
    if (!side) return {refuseType(paths, operand.type), {}};
    sides.push_back(*side);
  }
  const std::size_t height = paths.front().values.size();
  Branches holds{evaluate(*sides.front().numerator, std::move(paths)), {}};
  for (std::size_t link = 0; link < comparison.operators.size(); ++link) {
    for (Path& path : evaluate(*sides[link + 1].numerator, std::exchange(holds.yes, {}))) {
      const Affine difference =
          path.operand(1) * sides[link + 1].denominator - path.operand() * sides[link].denominator;
      branchOnSign(solver_, std::move(path), comparison.operators[link], difference, holds);
    }
  }
  resizeStacks(holds.yes, height);
  resizeStacks(holds.no, height);
  return holds;
}

Branches PathFollower::popTruth(Paths paths) {
  Branches truth;
  for (Path& path : paths) {
    const Affine value = path.pop();
    branchOnSign(solver_, std::move(path), Operator::Greater, value, truth);
  }
  return truth;
}

Paths PathFollower::call(const checked::Call& call, Paths paths) {
  if (const auto* id = std::get_if<BuiltinId>(&call.callee)) return callBuiltin(*id, call.arguments, std::move(paths));
  return callAlgorithm(std::get<checked::AlgorithmId>(call.callee), call.arguments, std::move(paths));
}

Paths PathFollower::callAlgorithm(checked::AlgorithmId id, const std::vector<checked::Expression>& arguments,
                                  Paths paths) {
  const checked::Algorithm& algorithm = program_.algorithms[id];
  if (active_[id]) return refuse(paths, {msg::kProofRecursion, {{"name", algorithm.name}}});
  if (paths.empty()) return paths;
  const std::size_t height = paths.front().values.size();
  paths = bindParameters(algorithm, arguments, std::move(paths));
  if (algorithm.result) addVariable(*algorithm.result, paths);
  for (const checked::VariableId local : algorithm.locals) addVariable(local, paths);

  active_[id] = true;
  paths = runBody(algorithm, std::move(paths));
  active_[id] = false;

  if (algorithm.result) {
    paths = read(*algorithm.result, std::move(paths));
    for (Path& path : paths) path.values[height].swap(path.values.back());
  }
  resizeStacks(paths, algorithm.result ? height + 1 : height);
  merge(solver_, paths);
  return paths;
}

/// An `арг` lives where its argument was pushed; the other parameters share the place of the caller's variable.
Paths PathFollower::bindParameters(const checked::Algorithm& algorithm,
                                   const std::vector<checked::Expression>& arguments, Paths paths) {
  std::vector<std::size_t> places;
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    const checked::Variable& parameter = program_.variables[algorithm.parameters[index].variable];
    if (parameter.dimensions > 0) return refuse(paths, {msg::kProofTable, {{"name", parameter.name}}});
    if (parameter.mode == Mode::In) {
      paths = evaluate(arguments[index], std::move(paths));
      if (paths.empty()) return paths;
      places.push_back(paths.front().values.size() - 1);
    } else {
      places.push_back(slots_[std::get<checked::Access>(arguments[index].node).variable]);
    }
  }
  // The slots are set after all arguments are evaluated, since an argument may call this same algorithm.
  for (std::size_t index = 0; index < places.size(); ++index) {
    const checked::VariableId parameter = algorithm.parameters[index].variable;
    slots_[parameter] = places[index];
    if (program_.variables[parameter].mode != Mode::Out) continue;
    for (Path& path : paths) path.values[places[index]].reset();
  }
  return paths;
}

Paths PathFollower::runBody(const checked::Algorithm& algorithm, Paths paths) {
  Paths returned;
  Paths* const outerExited = std::exchange(exited_, &returned);
  for (const checked::Block* block : {&algorithm.preconditions, &algorithm.body, &algorithm.postconditions}) {
    paths = execute(*block, std::move(paths));
  }
  exited_ = outerExited;
  append(paths, std::move(returned));
  return paths;
}

Paths PathFollower::callBuiltin(BuiltinId id, const std::vector<checked::Expression>& arguments, Paths paths) {
  for (const robot::SideCommands& commands : robot::kSideCommands) {
    if (id == commands.move) return robot_.move(std::move(paths), commands.side);
  }
  if (id != BuiltinId::Paint) return callNumeric(id, arguments, std::move(paths));
  robot_.paint(paths);
  return paths;
}

Paths PathFollower::callNumeric(BuiltinId id, const std::vector<checked::Expression>& arguments, Paths paths) {
  const auto withOperands = [&] {
    for (const checked::Expression& argument : arguments) paths = evaluate(argument, std::move(paths));
    return std::move(paths);
  };
  switch (id) {
    case BuiltinId::Div:
      return calculator().quotient(withOperands());
    case BuiltinId::Mod:
      return calculator().remainder(withOperands());
    case BuiltinId::IntAbs:
      return calculator().magnitude(withOperands());
    case BuiltinId::IntMin:
      return calculator().minimum(withOperands());
    case BuiltinId::IntMax:
      return calculator().maximum(withOperands());
    case BuiltinId::Floor:
      return roundDown(arguments.front(), std::move(paths));
    case BuiltinId::MaxInt:
      for (Path& path : paths) path.values.emplace_back(std::numeric_limits<std::int32_t>::max());
      return paths;
    case BuiltinId::Wait: {
      paths = withOperands();
      for (Path& path : paths) path.operand() += 1;
      Branches isDuration = popTruth(std::move(paths));
      exploration_.fail(std::move(isDuration.no));
      return std::move(isDuration.yes);
    }
    default:
      return refuse(paths, {msg::kProofBuiltin, {{"name", builtin(id).name}}});
  }
}

Paths PathFollower::roundDown(const checked::Expression& argument, Paths paths) {
  const std::optional<Fraction> fraction = fractionOf(argument);
  if (!fraction) return refuseType(paths, Type::Real);
  paths = evaluate(*fraction->numerator, std::move(paths));
  for (Path& path : paths) path.operand() = solver_.symbols().divide(path.operand(), fraction->denominator);
  return paths;
}

std::optional<Branches> PathFollower::sense(const checked::Call& call, Paths& paths) {
  const auto* id = std::get_if<BuiltinId>(&call.callee);
  if (!id) return std::nullopt;
  for (const robot::SideCommands& commands : robot::kSideCommands) {
    if (*id == commands.wall) return robot_.seesWall(std::move(paths), commands.side);
    if (*id == commands.free) return robot_.seesWall(std::move(paths), commands.side).swapped();
  }
  if (*id == BuiltinId::CellPainted) return robot_.seesPaint(std::move(paths));
  if (*id == BuiltinId::CellClean) return robot_.seesPaint(std::move(paths)).swapped();
  return std::nullopt;
}

}  // namespace kletka::proof
