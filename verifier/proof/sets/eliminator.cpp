#include "verifier/proof/sets/eliminator.h"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <numeric>
#include <utility>

namespace kletka::proof {
namespace {

/// Further rows are dropped, which can only hide a contradiction.
constexpr std::size_t kMaxRows = 160;

/// The column of the expression that `valueOf` measures.
constexpr std::size_t kMeasured = 1;

bool scaledSum(Integer left, Integer leftScale, Integer right, Integer rightScale, Integer& sum) {
  return !__builtin_mul_overflow(left, leftScale, &left) && !__builtin_mul_overflow(right, rightScale, &right) &&
         !__builtin_add_overflow(left, right, &sum) && sum <= task::kLargestInteger && sum >= -task::kLargestInteger;
}

}  // namespace

void Eliminator::Table::clear() {
  cells.clear();
  hashes.clear();
  opposites.clear();
}

bool Eliminator::rulesOut(const Piece& piece, std::span<const Affine> more) {
  load(piece, more, nullptr);
  eliminateFrom(1);
  return contradiction_;
}

std::optional<Integer> Eliminator::valueOf(const Piece& piece, const Affine& expression) {
  load(piece, {}, &expression);
  eliminateFrom(kMeasured + 1);
  if (contradiction_ || rows_.size() != 2 || rows_.opposites[0] < 0) return std::nullopt;
  return -rowAt(0)[0] * rowAt(0)[kMeasured];
}

void Eliminator::load(const Piece& piece, std::span<const Affine> more, const Affine* measured) {
  for (const Symbol symbol : loaded_) columnOf_[symbol] = 0;
  loaded_.clear();
  columnOf_.resize(symbols_.size());
  width_ = measured ? kMeasured + 1 : 1;
  if (measured) giveColumns(*measured);
  const std::span<const Affine> given[] = {more, piece.constraints()};
  for (const auto& constraints : given) {
    for (const Affine& constraint : constraints) giveColumns(constraint);
  }

  contradiction_ = false;
  next_.clear();
  for (const auto& constraints : given) {
    for (const Affine& constraint : constraints) {
      spell(constraint, 1);
      addScratchRow();
    }
  }
  for (const Integer sign : {1, -1}) {
    for (const Symbol symbol : loaded_) {
      // The remainder is at least 0, and at most the divisor less 1.
      const Quotient* meaning = symbols_.quotientOf(symbol);
      if (!meaning) continue;
      spell(meaning->dividend, sign);
      scratch_[columnOf_[symbol]] = -sign * meaning->divisor;
      if (sign < 0) scratch_[0] += meaning->divisor - 1;
      addScratchRow();
    }
    if (!measured) continue;
    spell(*measured, sign);
    scratch_[kMeasured] = -sign;
    addScratchRow();
  }
  advance();
}

void Eliminator::giveColumns(const Affine& expression) {
  for (const Term& term : expression.terms()) {
    if (columnOf_[term.symbol] != 0) continue;
    columnOf_[term.symbol] = width_++;
    loaded_.push_back(term.symbol);
    if (const Quotient* meaning = symbols_.quotientOf(term.symbol)) giveColumns(meaning->dividend);
  }
}

void Eliminator::spell(const Affine& expression, Integer sign) {
  scratch_.assign(width_, 0);
  scratch_[0] = sign * expression.constant();
  for (const Term& term : expression.terms()) scratch_[columnOf_[term.symbol]] = sign * term.factor;
}

void Eliminator::eliminateFrom(std::size_t firstColumn) {
  while (!contradiction_) {
    countBounds();
    if (!dropOneSided(firstColumn)) {
      const std::optional<std::size_t> column = cheapestColumn(firstColumn);
      if (!column) return;
      eliminate(*column);
    }
    advance();
  }
}

void Eliminator::countBounds() {
  columns_.assign(width_, {});
  for (std::size_t row = 0; row < rows_.size(); ++row) {
    const Integer* factors = rowAt(row);
    for (std::size_t index = 1; index < width_; ++index) {
      const Integer factor = factors[index];
      if (factor == 0) continue;
      Column& column = columns_[index];
      ++(factor > 0 ? column.lower : column.upper);
      if (factor > 1) column.unitLower = false;
      if (factor < -1) column.unitUpper = false;
      if (factor == 1 && rows_.opposites[row] >= 0) column.equation = static_cast<int>(row);
    }
  }
}

/// A symbol that is bounded on one side only can satisfy all its rows, whatever the others are.
bool Eliminator::dropOneSided(std::size_t firstColumn) {
  const auto isOneSided = [](const Column& column) { return (column.lower == 0) != (column.upper == 0); };
  if (std::none_of(columns_.begin() + static_cast<std::ptrdiff_t>(firstColumn), columns_.end(), isOneSided))
    return false;
  for (std::size_t row = 0; row < rows_.size(); ++row) {
    std::size_t index = firstColumn;
    while (index < width_ && (rowAt(row)[index] == 0 || !isOneSided(columns_[index]))) ++index;
    if (index == width_) keep(row);
  }
  return true;
}

/// Steps that lose nothing over the integers come first, and of those the one that makes the fewest rows.
std::optional<std::size_t> Eliminator::cheapestColumn(std::size_t firstColumn) const {
  constexpr int kInexactPenalty = 1 << 20;
  std::optional<std::size_t> cheapest;
  int least = std::numeric_limits<int>::max();
  for (std::size_t index = firstColumn; index < width_; ++index) {
    const Column& column = columns_[index];
    if (column.lower == 0) continue;
    if (column.equation >= 0) return index;
    const int cost = column.lower * column.upper - column.lower - column.upper +
                     (column.unitLower || column.unitUpper ? 0 : kInexactPenalty);
    if (cost >= least) continue;
    least = cost;
    cheapest = index;
  }
  return cheapest;
}

void Eliminator::eliminate(std::size_t column) {
  for (std::size_t row = 0; row < rows_.size(); ++row) {
    if (rowAt(row)[column] == 0) keep(row);
  }
  // With an equation, the pairs that hold neither half of it follow from those that do.
  const int equation = columns_[column].equation;
  for (std::size_t lower = 0; lower < rows_.size(); ++lower) {
    if (rowAt(lower)[column] <= 0) continue;
    for (std::size_t upper = 0; upper < rows_.size() && !contradiction_; ++upper) {
      const bool needed = equation < 0 || static_cast<int>(lower) == equation || rows_.opposites[upper] == equation;
      if (needed && rowAt(upper)[column] < 0) combine(rowAt(lower), rowAt(upper), column);
    }
  }
}

void Eliminator::combine(const Integer* lower, const Integer* upper, std::size_t column) {
  budget_.spend(1);
  for (std::size_t index = 0; index < width_; ++index) {
    if (!scaledSum(lower[index], -upper[column], upper[index], lower[column], scratch_[index])) return;
  }
  addScratchRow();
}

void Eliminator::keep(std::size_t row) {
  std::copy_n(rowAt(row), width_, scratch_.begin());
  addScratchRow();
}

void Eliminator::addScratchRow() {
  budget_.spend(1 + (width_ + next_.size() / 2) / 16);
  Integer common = 0;
  for (std::size_t index = 1; index < width_ && common != 1; ++index) {
    if (scratch_[index] != 0) common = std::abs(scratch_[index]) == 1 ? 1 : std::gcd(common, scratch_[index]);
  }
  if (common == 0) {
    contradiction_ = contradiction_ || scratch_[0] < 0;
    return;
  }
  if (common > 1) {
    for (Integer& number : scratch_) number = task::floorDivide(number, common);
  }

  std::uint64_t hash = 0;
  for (std::size_t index = 1; index < width_; ++index)
    hash = hash * 0x9E3779B1 + static_cast<std::uint64_t>(scratch_[index]);
  std::size_t same = next_.size();
  std::optional<std::size_t> opposite;
  for (std::size_t row = 0; row < next_.size(); ++row) {
    if (next_.hashes[row] == hash && scratchEquals(row, 1)) same = row;
    if (next_.hashes[row] == 0 - hash && scratchEquals(row, -1)) opposite = row;
  }
  if (same == next_.size()) {
    if (same == kMaxRows) return;
    next_.cells.insert(next_.cells.end(), scratch_.begin(), scratch_.end());
    next_.hashes.push_back(hash);
    next_.opposites.push_back(-1);
  }
  Integer& constant = next_.cells[same * width_];
  constant = std::min(constant, scratch_[0]);
  if (!opposite) return;
  const Integer slack = constant + next_.cells[*opposite * width_];
  if (slack < 0) contradiction_ = true;
  if (slack != 0) return;
  next_.opposites[same] = static_cast<int>(*opposite);
  next_.opposites[*opposite] = static_cast<int>(same);
}

bool Eliminator::scratchEquals(std::size_t row, Integer sign) const {
  for (std::size_t index = 1; index < width_; ++index) {
    if (next_.cells[row * width_ + index] != sign * scratch_[index]) return false;
  }
  return true;
}

void Eliminator::advance() {
  std::swap(rows_, next_);
  next_.clear();
}

}  // namespace kletka::proof
