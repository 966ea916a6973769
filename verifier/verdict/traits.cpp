#include "verifier/verdict/traits.h"

#include <cmath>
#include <cstdlib>
#include <limits>
#include <string>
#include <variant>

#include "interpreter/semantics/tree_walk.h"

namespace kletka::verify {
namespace {

struct TraitCollector {
  Traits traits;

  void operator()(const checked::Constant& constant) {
    if (const auto* whole = std::get_if<std::int32_t>(&constant.value)) {
      traits.constants.insert(std::abs(std::int64_t{*whole}));
    } else if (const auto* real = std::get_if<double>(&constant.value)) {
      if (std::abs(*real) < std::numeric_limits<std::int32_t>::max()) {
        traits.constants.insert(static_cast<std::int64_t>(std::abs(*real)));
      }
    } else if (const auto* text = std::get_if<std::u32string>(&constant.value)) {
      traits.constants.insert(static_cast<std::int64_t>(text->size()));
    }
  }

  void operator()(const checked::Call& call) {
    const auto* id = std::get_if<BuiltinId>(&call.callee);
    if (!id) return;
    if (*id == BuiltinId::Paint) traits.paints = true;
    if (builtin(*id).effect == Effect::Outside) traits.looksOutside = true;
    for (const BuiltinId random : {BuiltinId::IntRand, BuiltinId::IntRnd, BuiltinId::Rand, BuiltinId::Rnd}) {
      if (*id == random) traits.drawsRandomNumbers = true;
    }
  }

  void operator()(const checked::Statement& statement) {
    if (statement.file != 0) return;
    const auto* loop = std::get_if<checked::Loop>(&statement.node);
    if (loop) traits.loops.emplace(statement.span.line, LoopPlace{statement.span, loop->end});
    const auto* input = std::get_if<checked::Input>(&statement.node);
    if (input && !input->file) traits.inputLines.insert(statement.span.line);
  }
};

}  // namespace

Traits traitsOf(const checked::Program& program) {
  TraitCollector collector;
  checked::walk(program.introduction, collector);
  checked::walk(program.algorithms, collector);
  if (program.main) {
    // The main algorithm's arguments come from the input.
    const checked::Algorithm& main = program.algorithms[*program.main];
    if (!main.parameters.empty()) collector.traits.inputLines.insert(main.span.line);
  }
  return collector.traits;
}

}  // namespace kletka::verify
