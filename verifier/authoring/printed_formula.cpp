#include "verifier/authoring/printed_formula.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstddef>
#include <numeric>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "verifier/chain/chain_family.h"
#include "verifier/task/linear_family.h"
#include "verifier/task/solved_family.h"

namespace kletka::authoring {
namespace {

/// The quantities of one field, and last the number that is printed on it.
using Observation = std::vector<double>;

constexpr double kNegligible = 1e-7;

/// Whole factors that turn the quantities into the printed number, by Gauss-Jordan elimination. A quantity that
/// depends on earlier ones gets 0.
std::optional<task::Values> factorsFitting(const std::vector<Observation>& observations) {
  std::vector<Observation> rows = observations;
  const std::size_t count = rows.front().size() - 1;
  std::vector<std::size_t> pivots;
  for (std::size_t column = 0; column < count && pivots.size() < rows.size(); ++column) {
    const auto top = rows.begin() + std::ssize(pivots);
    std::iter_swap(top, std::max_element(top, rows.end(), [column](const Observation& left, const Observation& right) {
                     return std::abs(left[column]) < std::abs(right[column]);
                   }));
    if (std::abs((*top)[column]) < kNegligible) continue;
    for (auto row = rows.begin(); row != rows.end(); ++row) {
      const double scale = row == top ? 0 : (*row)[column] / (*top)[column];
      for (std::size_t at = column; at <= count; ++at) (*row)[at] -= scale * (*top)[at];
    }
    pivots.push_back(column);
  }
  task::Values factors(count);
  for (std::size_t row = 0; row < pivots.size(); ++row) {
    const double factor = rows[row].back() / rows[row][pivots[row]];
    if (std::abs(factor) > task::kMaxFactor) return std::nullopt;
    factors[pivots[row]] = std::llround(factor);
  }
  for (const Observation& seen : observations) {
    if (std::inner_product(factors.begin(), factors.end(), seen.begin(), 0.0) != seen.back()) return std::nullopt;
  }
  return factors;
}

template <typename Quantities>
std::optional<task::Values> factorsFor(const Task& task, const Quantities& quantitiesOf) {
  const task::Family& family = *task.family;
  const task::Solution solution(task, {.output = true});
  std::int64_t steps = task::kSolutionSteps;
  std::vector<Observation> observations;
  for (const auto& fields :
       {family.firstSample(), family.spread(task::kSpreadSize), family.smallest(task::kAllSmallFields)}) {
    for (const FieldId& id : fields) {
      std::optional<task::Instance> instance = family.build(id);
      if (!instance) continue;
      solution.requireGoal(*instance, steps, family.onField(id));
      const std::string printed = instance->output.value_or("");
      int number = 0;
      const auto [end, error] = std::from_chars(printed.data(), printed.data() + printed.size(), number);
      if (error != std::errc() || end != printed.data() + printed.size()) return std::nullopt;
      observations.emplace_back(quantitiesOf(id)).push_back(number);
    }
  }
  return observations.empty() ? std::nullopt : factorsFitting(observations);
}

/// Of the factors from `first` on: the constant, then one for each unknown.
task::Affine formulaOf(const task::Values& factors, std::size_t first, std::size_t unknowns) {
  task::Affine formula = factors[first];
  for (std::size_t index = 0; index < unknowns; ++index) {
    formula = formula.plus(task::unknownNumber(index), factors[first + 1 + index]);
  }
  return formula;
}

std::shared_ptr<const task::Family> chainWithFormula(const Task& task, const chain::ChainFamily& family) {
  chain::Chain chain = family.chain();
  std::vector<std::size_t> firstOf{0};
  for (const chain::Piece& piece : chain.pieces) firstOf.push_back(firstOf.back() + 1 + piece.layout.unknowns.size());
  const std::optional<task::Values> factors = factorsFor(task, [&](const FieldId& id) {
    Observation sums(firstOf.back());
    for (const auto& [piece, values] : family.wordOf(id)) {
      std::size_t at = firstOf[piece];
      ++sums[at];
      for (const task::Integer value : values) sums[++at] += static_cast<double>(value);
    }
    return sums;
  });
  if (!factors) return nullptr;
  for (std::size_t piece = 0; piece < chain.pieces.size(); ++piece) {
    task::Layout& layout = chain.pieces[piece].layout;
    const task::Affine share = formulaOf(*factors, firstOf[piece], layout.unknowns.size());
    if (piece == 0 || share != 0) layout.output = share;
  }
  return std::make_shared<chain::ChainFamily>(std::move(chain));
}

}  // namespace

std::shared_ptr<const task::Family> withPrintedFormula(const Task& task) {
  if (const auto* chain = dynamic_cast<const chain::ChainFamily*>(task.family.get()))
    return chainWithFormula(task, *chain);
  task::Layout layout = task::layoutOf(task);
  const std::size_t lengths = layout.unknowns.size() - (layout.hasDraws ? 1 : 0);
  const std::optional<task::Values> factors = factorsFor(task, [lengths](const FieldId& id) {
    Observation values{1};
    for (std::size_t index = 0; index < lengths; ++index) values.push_back(static_cast<double>(id.code()[index]));
    return values;
  });
  if (!factors) return nullptr;
  layout.output = formulaOf(*factors, 0, lengths);
  return std::make_shared<task::LinearFamily>(std::move(layout));
}

}  // namespace kletka::authoring
