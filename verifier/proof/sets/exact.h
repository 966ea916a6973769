#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "verifier/proof/sets/solver.h"

struct isl_ctx;

namespace kletka::proof {

/// The questions about integer points that only a complete procedure can answer. isl answers them. Any failure of
/// isl, running out of operations included, throws `Abandoned`.
class Exact {
 public:
  /// isl gets an allowance of its own, in proportion to what is left of the solver's budget.
  explicit Exact(Solver& solver);

  bool isEmpty(const Piece& piece);

  /// The values of `order` at the point of `piece` where they are least, compared one by one. They must be bounded
  /// from below. Nothing if the piece is empty.
  std::optional<std::vector<Integer>> least(const Piece& piece, const std::vector<Affine>& order);

  /// The least values of `order` that `pieces` hold together with more than `count` different values of `counted`.
  std::optional<std::vector<Integer>> leastWithMoreThan(const Pieces& pieces, const std::vector<Affine>& order,
                                                        const std::vector<Affine>& counted, int count);

 private:
  isl_ctx* context();
  template <typename Answer>
  Answer trusted(Answer answer);

  Solver& solver_;
  std::int64_t allowance_;
  std::unique_ptr<isl_ctx, void (*)(isl_ctx*)> context_;
};

}  // namespace kletka::proof
