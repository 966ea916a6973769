#include <algorithm>
#include <cmath>
#include <cstdint>
#include <utility>
#include <variant>

#include "verifier/proof/executor.h"

namespace kletka::proof {
namespace {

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

/// A text can only be a literal that was stored or passed on, so a number for each tells equal ones from the others.
/// Nothing looks into a stored вещ at all.
Affine SymbolicExecutor::valueOf(const checked::Constant& constant) {
  if (const auto* whole = std::get_if<std::int32_t>(&constant.value)) return *whole;
  if (const auto* truth = std::get_if<bool>(&constant.value)) return *truth ? 1 : 0;
  if (std::holds_alternative<double>(constant.value)) return 0;
  const auto* letter = std::get_if<char32_t>(&constant.value);
  const std::u32string text = letter ? std::u32string(1, *letter) : std::get<std::u32string>(constant.value);
  solver_.budget().spend(text.size() / 16);
  return textNumbers_.try_emplace(text, static_cast<Integer>(textNumbers_.size())).first->second;
}

std::optional<SymbolicExecutor::Fraction> SymbolicExecutor::fractionOf(const checked::Expression& expression) {
  const checked::Expression& plain = beforeConversion(expression);
  if (plain.type == Type::Int || plain.type == Type::Bool) return Fraction{&plain};
  const auto* division = std::get_if<checked::Arithmetic>(&plain.node);
  if (division == nullptr || division->operators != std::vector{Operator::Divide}) return std::nullopt;
  const checked::Expression& numerator = beforeConversion(division->operands.front());
  const std::optional<Integer> denominator = denominatorOf(division->operands.back());
  if (numerator.type != Type::Int || !denominator) return std::nullopt;
  return Fraction{&numerator, *denominator};
}

Paths SymbolicExecutor::evaluate(const checked::Expression& expression, Paths paths) {
  return descend(std::move(paths), [&](Paths going) { return evaluateNode(expression, std::move(going)); });
}

Paths SymbolicExecutor::evaluateNode(const checked::Expression& expression, Paths paths) {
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

Paths SymbolicExecutor::read(checked::VariableId variable, Paths paths) {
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

Paths SymbolicExecutor::compute(const checked::Arithmetic& arithmetic, Paths paths) {
  paths = evaluate(arithmetic.operands.front(), std::move(paths));
  for (std::size_t link = 0; link < arithmetic.operators.size(); ++link) {
    paths = calculator().apply(arithmetic.operators[link], evaluate(arithmetic.operands[link + 1], std::move(paths)));
  }
  return paths;
}

Branches SymbolicExecutor::test(const checked::Expression& condition, Paths paths) {
  return descend(std::move(paths), [&](Paths going) { return testNode(condition, std::move(going)); });
}

Branches SymbolicExecutor::testNode(const checked::Expression& condition, Paths paths) {
  const auto& node = condition.node;
  if (const auto* denial = std::get_if<checked::Not>(&node)) return test(*denial->operand, std::move(paths)).swapped();
  if (const auto* logical = std::get_if<checked::Logical>(&node)) return test(*logical, std::move(paths));
  if (const auto* comparison = std::get_if<checked::Comparison>(&node)) return test(*comparison, std::move(paths));
  const auto* called = std::get_if<checked::Call>(&node);
  if (!called) return popTruth(evaluate(condition, std::move(paths)));
  if (std::optional<Branches> sensed = sense(*called, paths)) return std::move(*sensed);
  return popTruth(call(*called, std::move(paths)));
}

Branches SymbolicExecutor::test(const checked::Logical& logical, Paths paths) {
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

Branches SymbolicExecutor::test(const checked::Comparison& comparison, Paths paths) {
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

Branches SymbolicExecutor::popTruth(Paths paths) {
  Branches truth;
  for (Path& path : paths) {
    const Affine value = path.pop();
    branchOnSign(solver_, std::move(path), Operator::Greater, value, truth);
  }
  return truth;
}

}  // namespace kletka::proof
