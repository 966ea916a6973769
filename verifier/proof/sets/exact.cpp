#include "verifier/proof/sets/exact.h"

#include <isl/ctx.h>
#include <isl/map.h>
#include <isl/mat.h>
#include <isl/options.h>
#include <isl/point.h>
#include <isl/set.h>
#include <isl/space.h>
#include <isl/val.h>

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <utility>

// isl hands a failure on as a null pointer, through every later call, so only the ends of a chain are checked.
namespace kletka::proof {
namespace {

/// One operation of isl costs about as much time as this many of ours.
constexpr std::int64_t kIslOperationCost = 10;

// isl counts a pivot as one operation however large the tableau, so these bound what it is given.
constexpr std::size_t kMaxIslSymbols = 48;
constexpr std::size_t kMaxIslConstraints = 200;
constexpr int kMaxIslDisjuncts = 200;
constexpr Integer kMaxIslFactor = Integer{1} << 32;

template <typename Object, auto Release>
struct IslRelease {
  void operator()(Object* object) const { Release(object); }
};
using IslSet = std::unique_ptr<isl_set, IslRelease<isl_set, isl_set_free>>;
using IslMap = std::unique_ptr<isl_map, IslRelease<isl_map, isl_map_free>>;
using IslPoint = std::unique_ptr<isl_point, IslRelease<isl_point, isl_point_free>>;
using IslValue = std::unique_ptr<isl_val, IslRelease<isl_val, isl_val_free>>;

void requireOfIsl(bool success) {
  if (!success) throw Abandoned{{msg::kProofBudget}};
}

bool answerOf(isl_bool answer) {
  requireOfIsl(answer != isl_bool_error);
  return answer == isl_bool_true;
}

// Numbers pass in chunks because isl's plain conversions take a `long`, which may have 32 bits.
isl_val* toIsl(isl_ctx* context, Integer number) {
  const auto magnitude = static_cast<std::uint64_t>(std::abs(number));
  isl_val* value = isl_val_int_from_chunks(context, 1, sizeof magnitude, &magnitude);
  return number < 0 ? isl_val_neg(value) : value;
}

Integer fromIsl(const IslValue& value) {
  std::uint64_t magnitude = 0;
  requireOfIsl(answerOf(isl_val_is_int(value.get())));
  if (answerOf(isl_val_is_zero(value.get()))) return 0;
  if (isl_val_n_abs_num_chunks(value.get(), sizeof magnitude) != 1 ||
      isl_val_get_abs_num_chunks(value.get(), sizeof magnitude, &magnitude) != isl_stat_ok ||
      magnitude > static_cast<std::uint64_t>(task::kLargestInteger)) {
    throw Abandoned{{msg::kProofArithmetic}};
  }
  return static_cast<Integer>(magnitude) * isl_val_sgn(value.get());
}

/// Spells out a piece for isl. Its first dimensions are the values of `shown`; every symbol follows.
class IslWriter {
 public:
  IslWriter(const Symbols& symbols, const Piece& piece, const std::vector<Affine>& shown)
      : symbols_(symbols), shown_(shown), inequalities_(piece.constraints()) {
    for (const Affine& expression : shown) collect(expression);
    for (const Affine& constraint : piece.constraints()) collect(constraint);
    requireOfIsl(dimensions_.size() <= kMaxIslSymbols && inequalities_.size() <= kMaxIslConstraints);
  }

  /// The values that `shown` takes on the piece.
  isl_set* image(isl_ctx* context) const {
    return isl_set_project_out(whole(context), isl_dim_set, shown_.size(), dimensions_.size());
  }

  isl_set* whole(isl_ctx* context) const {
    isl_mat* equations = matrixOf(context, shown_);
    for (int row = 0; row < static_cast<int>(shown_.size()); ++row) {
      equations = isl_mat_set_element_si(equations, row, 1 + row, -1);
    }
    return isl_set_from_basic_set(isl_basic_set_from_constraint_matrices(
        isl_space_set_alloc(context, 0, shown_.size() + dimensions_.size()), equations,
        matrixOf(context, inequalities_), isl_dim_cst, isl_dim_set, isl_dim_div, isl_dim_param));
  }

 private:
  void collect(const Affine& expression) {
    for (const Term& term : expression.terms()) {
      if (std::abs(term.factor) > kMaxIslFactor) throw Abandoned{{msg::kProofArithmetic}};
      if (std::find(dimensions_.begin(), dimensions_.end(), term.symbol) != dimensions_.end()) continue;
      dimensions_.push_back(term.symbol);
      if (!symbols_.quotientOf(term.symbol)) continue;
      for (const Affine& constraint : symbols_.definitionOf(term.symbol)) {
        inequalities_.push_back(constraint);
        collect(constraint);
      }
    }
  }

  isl_mat* matrixOf(isl_ctx* context, const std::vector<Affine>& rows) const {
    const std::size_t firstSymbol = 1 + shown_.size();
    isl_mat* matrix = isl_mat_add_zero_rows(isl_mat_alloc(context, 0, firstSymbol + dimensions_.size()), rows.size());
    const auto set = [&](std::size_t row, std::size_t column, Integer number) {
      if (number == 0) return;
      matrix = isl_mat_set_element_val(matrix, static_cast<int>(row), static_cast<int>(column), toIsl(context, number));
    };
    for (std::size_t row = 0; row < rows.size(); ++row) {
      set(row, 0, rows[row].constant());
      for (std::size_t index = 0; index < dimensions_.size(); ++index) {
        set(row, firstSymbol + index, rows[row].factorOf(dimensions_[index]));
      }
    }
    return matrix;
  }

  const Symbols& symbols_;
  const std::vector<Affine>& shown_;
  std::vector<Affine> inequalities_;
  std::vector<Symbol> dimensions_;
};

/// The first `count` coordinates of the least point.
std::optional<std::vector<Integer>> leastPointOf(IslSet set, std::size_t count) {
  if (answerOf(isl_set_is_empty(set.get()))) return std::nullopt;
  const IslPoint point(isl_set_sample_point(isl_set_lexmin(set.release())));
  requireOfIsl(!answerOf(isl_point_is_void(point.get())));
  std::vector<Integer> coordinates;
  for (std::size_t index = 0; index < count; ++index) {
    const IslValue value(isl_point_get_coordinate_val(point.get(), isl_dim_set, static_cast<int>(index)));
    coordinates.push_back(fromIsl(value));
  }
  return coordinates;
}

}  // namespace

Exact::Exact(Solver& solver)
    : solver_(solver), allowance_(1 + solver.budget().left() / kIslOperationCost), context_(nullptr, isl_ctx_free) {}

/// Made on first use: most right programs are proved without it.
isl_ctx* Exact::context() {
  if (!context_) {
    context_.reset(isl_ctx_alloc());
    requireOfIsl(context_ != nullptr);
    isl_options_set_on_error(context_.get(), ISL_ON_ERROR_CONTINUE);
    isl_ctx_set_max_operations(context_.get(),
                               static_cast<unsigned long>(std::min<std::int64_t>(allowance_, INT32_MAX)));
  }
  return context_.get();
}

/// Some of isl's routines carry on after a failure inside them, so no answer counts once there has been one.
template <typename Answer>
Answer Exact::trusted(Answer answer) {
  requireOfIsl(isl_ctx_last_error(context()) == isl_error_none);
  return answer;
}

bool Exact::isEmpty(const Piece& piece) {
  const IslSet set(IslWriter(solver_.symbols(), piece, {}).whole(context()));
  return trusted(answerOf(isl_set_is_empty(set.get())));
}

std::optional<std::vector<Integer>> Exact::least(const Piece& piece, const std::vector<Affine>& order) {
  return trusted(leastPointOf(IslSet(IslWriter(solver_.symbols(), piece, order).whole(context())), order.size()));
}

std::optional<std::vector<Integer>> Exact::leastWithMoreThan(const Pieces& pieces, const std::vector<Affine>& order,
                                                             const std::vector<Affine>& counted, int count) {
  std::vector<Affine> shown = order;
  append(shown, counted);
  IslSet all(isl_set_empty(isl_space_set_alloc(context(), 0, shown.size())));
  for (const Piece& piece : pieces) {
    const IslWriter writer(solver_.symbols(), piece, shown);
    all.reset(isl_set_union(all.release(), writer.image(context())));
  }
  IslMap rest(isl_map_move_dims(isl_map_from_range(all.release()), isl_dim_in, 0, isl_dim_out, 0, order.size()));
  for (int removed = 0; removed < count && !answerOf(isl_map_is_empty(rest.get())); ++removed) {
    rest.reset(isl_map_coalesce(rest.release()));
    requireOfIsl(isl_map_n_basic_map(rest.get()) <= kMaxIslDisjuncts);
    isl_map* first = isl_map_lexmin(isl_map_copy(rest.get()));
    rest.reset(isl_map_subtract(rest.release(), first));
  }
  return trusted(leastPointOf(IslSet(isl_map_domain(rest.release())), order.size()));
}

}  // namespace kletka::proof
