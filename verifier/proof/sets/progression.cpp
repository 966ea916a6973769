#include "verifier/proof/sets/progression.h"

#include <cstddef>
#include <map>
#include <optional>
#include <utility>

namespace kletka::proof {

Pieces progressionsIn(Solver& solver, const Piece& piece, const std::vector<Symbol>& moving, int length) {
  Symbols& symbols = solver.symbols();
  std::map<Symbol, Symbol> steps;
  for (const Symbol symbol : moving) steps[symbol] = symbols.fresh();

  // With a step for each quotient too, all constraints are linear: holding at both ends, they hold in between.
  Piece both = piece;
  std::vector<Affine> constraints = piece.constraints();
  for (std::size_t index = 0; index < constraints.size(); ++index) {
    const Affine atFirst = constraints[index];
    Affine atLast = atFirst;
    for (const Term& term : atFirst.terms()) {
      if (symbols.quotientOf(term.symbol) && !steps.contains(term.symbol)) {
        steps[term.symbol] = symbols.fresh();
        for (const Affine& defining : symbols.definitionOf(term.symbol)) constraints.push_back(defining);
      }
      const auto step = steps.find(term.symbol);
      if (step != steps.end()) atLast = atLast.plus(Affine::of(step->second, term.factor), length - 1);
    }
    solver.assume(both, std::move(atLast));
  }

  // A progression read backwards is one too, so some step may be taken as positive.
  Pieces starts;
  for (const Symbol symbol : moving) {
    const Affine advances = above(Affine::of(steps[symbol]), 0);
    if (std::optional<Piece> start = solver.intersect(both, {&advances, 1})) starts.push_back(std::move(*start));
  }
  return starts;
}

}  // namespace kletka::proof
