#include "app/web/core/stops.h"

#include <algorithm>
#include <utility>
#include <variant>

#include "interpreter/semantics/checked_program.h"
#include "interpreter/semantics/tree_walk.h"
#include "interpreter/vm/bytecode.h"

namespace kletka::web {
namespace {

bool comesBefore(Span first, Span second) {
  return std::pair(first.line, first.column) < std::pair(second.line, second.column);
}

}  // namespace

Stops::Stops(const Executable& program) {
  const vm::Bytecode& bytecode = *program.bytecode;
  const auto isOwnStatement = [&](std::size_t at) {
    return bytecode.code[at].startsStatement && bytecode.origins[at].place.file == 0;
  };
  for (std::size_t at = 0; at < bytecode.code.size(); ++at) {
    if (isOwnStatement(at)) statementLines_.push_back(bytecode.origins[at].place.span.line);
  }
  // The `кц` of a loop without a head, or with a condition of its own, is a statement.
  const auto addLoop = [this](const checked::Statement& statement) {
    const auto* loop = std::get_if<checked::Loop>(&statement.node);
    if (loop == nullptr || statement.file != 0 || loop->endFile != 0) return;
    if (!loop->until && !std::holds_alternative<checked::Forever>(loop->head))
      loops_.push_back({loop->end.line, statement.span, loop->end});
  };
  for (std::size_t id = 0; id < program.program->algorithms.size(); ++id) {
    const checked::Algorithm& algorithm = program.program->algorithms[id];
    if (algorithm.file != 0) continue;
    checked::walk(algorithm, addLoop);
    auto first = static_cast<std::size_t>(bytecode.algorithms[id].begin);
    const auto end = static_cast<std::size_t>(bytecode.algorithms[id].end);
    while (first < end && !isOwnStatement(first)) ++first;
    if (first < end) algorithms_.push_back({algorithm.span.line, bytecode.origins[first].place.span, algorithm.end});
  }
  const auto byFirst = [](const Stretch& left, const Stretch& right) { return comesBefore(left.first, right.first); };
  std::sort(algorithms_.begin(), algorithms_.end(), byFirst);
  std::sort(loops_.begin(), loops_.end(), byFirst);
}

std::vector<int> Stops::byLine() const {
  std::vector<int> stops;
  const auto set = [&](int line, int stop) {
    const auto at = static_cast<std::size_t>(std::max(line, 0));
    stops.resize(std::max(stops.size(), at + 1));
    stops[at] = stop;
  };
  for (const Stretch& algorithm : algorithms_) {
    for (int line = algorithm.passedLine; line < algorithm.first.line; ++line) set(line, algorithm.passedLine);
  }
  for (const Stretch& loop : loops_) set(loop.passedLine, loop.passedLine);
  for (const int line : statementLines_) set(line, line);
  for (std::size_t line = stops.size(); line-- > 1;) {
    if (stops[line - 1] == 0) stops[line - 1] = stops[line];
  }
  return stops;
}

int Stops::arriveAt(Span statement, std::size_t depth) {
  latest_.resize(depth + 1);
  const Span before = std::exchange(latest_[depth], statement);
  const auto startingHere = [&](const std::vector<Stretch>& all) -> const Stretch* {
    const auto found = std::partition_point(all.begin(), all.end(),
                                            [&](const Stretch& one) { return comesBefore(one.first, statement); });
    return found != all.end() && found->first == statement ? &*found : nullptr;
  };
  const auto wasWithin = [&](const Stretch& one) {
    return !comesBefore(before, one.first) && comesBefore(before, one.end);
  };
  if (const Stretch* loop = startingHere(loops_); loop != nullptr && wasWithin(*loop)) return loop->passedLine;
  const Stretch* algorithm = startingHere(algorithms_);
  return algorithm != nullptr && !wasWithin(*algorithm) ? algorithm->passedLine : 0;
}

bool Stops::isEndOfAlgorithm(Span statement) const {
  const auto found = std::partition_point(algorithms_.begin(), algorithms_.end(),
                                          [&](const Stretch& one) { return comesBefore(one.end, statement); });
  return found != algorithms_.end() && found->end == statement;
}

int Stops::lineLeadingBeyond(int lastLine) const {
  const auto isWithin = [&](std::size_t depth) { return latest_[depth].line > 0 && latest_[depth].line <= lastLine; };
  // Depth 0 is left out: the main algorithm follows the introduction's last statement, and is not called by it.
  for (std::size_t depth = latest_.size(); depth-- > 2;) {
    if (!isWithin(depth) && isWithin(depth - 1)) return latest_[depth - 1].line;
  }
  return 0;
}

}  // namespace kletka::web
