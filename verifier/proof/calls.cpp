#include <cstdint>
#include <limits>
#include <utility>
#include <variant>

#include "verifier/proof/executor.h"

namespace kletka::proof {
namespace {

struct SideCommands {
  Side side;
  BuiltinId move;
  BuiltinId wall;
  BuiltinId free;
};

constexpr SideCommands kSideCommands[] = {
    {Side::Up, BuiltinId::MoveUp, BuiltinId::WallUp, BuiltinId::FreeUp},
    {Side::Down, BuiltinId::MoveDown, BuiltinId::WallDown, BuiltinId::FreeDown},
    {Side::Left, BuiltinId::MoveLeft, BuiltinId::WallLeft, BuiltinId::FreeLeft},
    {Side::Right, BuiltinId::MoveRight, BuiltinId::WallRight, BuiltinId::FreeRight},
};

}  // namespace

Paths SymbolicExecutor::call(const checked::Call& call, Paths paths) {
  if (const auto* id = std::get_if<BuiltinId>(&call.callee)) return callBuiltin(*id, call.arguments, std::move(paths));
  return callAlgorithm(std::get<checked::AlgorithmId>(call.callee), call.arguments, std::move(paths));
}

Paths SymbolicExecutor::callAlgorithm(checked::AlgorithmId id, const std::vector<checked::Expression>& arguments,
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
Paths SymbolicExecutor::bindParameters(const checked::Algorithm& algorithm,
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
  // Only now, since an argument may have called this same algorithm.
  for (std::size_t index = 0; index < places.size(); ++index) {
    const checked::VariableId parameter = algorithm.parameters[index].variable;
    slots_[parameter] = places[index];
    if (program_.variables[parameter].mode != Mode::Out) continue;
    for (Path& path : paths) path.values[places[index]].reset();
  }
  return paths;
}

Paths SymbolicExecutor::runBody(const checked::Algorithm& algorithm, Paths paths) {
  Paths returned;
  Paths* const outerExited = std::exchange(exited_, &returned);
  for (const checked::Block* block : {&algorithm.preconditions, &algorithm.body, &algorithm.postconditions}) {
    paths = execute(*block, std::move(paths));
  }
  exited_ = outerExited;
  append(paths, std::move(returned));
  return paths;
}

Paths SymbolicExecutor::callBuiltin(BuiltinId id, const std::vector<checked::Expression>& arguments, Paths paths) {
  for (const SideCommands& commands : kSideCommands) {
    if (id == commands.move) return robot_.move(std::move(paths), commands.side);
  }
  if (id != BuiltinId::Paint) return callNumeric(id, arguments, std::move(paths));
  robot_.paint(paths);
  return paths;
}

Paths SymbolicExecutor::callNumeric(BuiltinId id, const std::vector<checked::Expression>& arguments, Paths paths) {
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

Paths SymbolicExecutor::roundDown(const checked::Expression& argument, Paths paths) {
  const std::optional<Fraction> fraction = fractionOf(argument);
  if (!fraction) return refuseType(paths, Type::Real);
  paths = evaluate(*fraction->numerator, std::move(paths));
  for (Path& path : paths) path.operand() = solver_.symbols().divide(path.operand(), fraction->denominator);
  return paths;
}

std::optional<Branches> SymbolicExecutor::sense(const checked::Call& call, Paths& paths) {
  const auto* id = std::get_if<BuiltinId>(&call.callee);
  if (!id) return std::nullopt;
  for (const SideCommands& commands : kSideCommands) {
    if (*id == commands.wall) return robot_.seesWall(std::move(paths), commands.side);
    if (*id == commands.free) return robot_.seesWall(std::move(paths), commands.side).swapped();
  }
  if (*id == BuiltinId::CellPainted) return robot_.seesPaint(std::move(paths));
  if (*id == BuiltinId::CellClean) return robot_.seesPaint(std::move(paths)).swapped();
  return std::nullopt;
}

}  // namespace kletka::proof
