#include "verifier/verdict/ceilings.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <optional>
#include <utility>
#include <variant>

#include "interpreter/phases.h"
#include "interpreter/semantics/tree_walk.h"
#include "verifier/task/affine.h"

namespace kletka::verify {
namespace {

/// The search tries fields of this length whatever the program.
constexpr std::int64_t kLengthAlwaysSearched = 100;
/// Above the longest field that is tried for `kLoweredCeiling`, and still quick to count to.
constexpr double kOtherCeilings = 15'000;
constexpr std::size_t kMostCountedLoops = 16;
/// No цел counts past this, so it is no ceiling of the program's own.
constexpr std::int64_t kLargestWhole = std::numeric_limits<std::int32_t>::max();

template <typename Listener>
void walkProgram(checked::Program& program, Listener&& listener) {
  checked::walkToChange(program.introduction, listener);
  checked::walkToChange(program.algorithms, listener);
}

std::optional<double> numberIn(const checked::Constant& constant) {
  if (const auto* whole = std::get_if<std::int32_t>(&constant.value)) return *whole;
  const auto* real = std::get_if<double>(&constant.value);
  return real != nullptr ? std::optional(*real) : std::nullopt;
}

checked::Constant constantOf(double number, bool isWhole) {
  if (isWhole) return {static_cast<std::int32_t>(number)};
  return {number};
}

double combined(double left, Operator how, double right) {
  switch (how) {
    case Operator::Add:
      return left + right;
    case Operator::Subtract:
      return left - right;
    case Operator::Multiply:
      return left * right;
    case Operator::Divide:
      return left / right;
    default:
      return std::pow(left, right);
  }
}

/// Nothing unless it is made of numbers alone.
std::optional<double> workedOut(const checked::Expression& expression) {
  if (const auto* constant = std::get_if<checked::Constant>(&expression.node)) return numberIn(*constant);
  if (const auto* convert = std::get_if<checked::Convert>(&expression.node)) return workedOut(*convert->operand);
  const auto* chain = std::get_if<checked::Arithmetic>(&expression.node);
  std::optional<double> result = chain != nullptr ? workedOut(chain->operands.front()) : std::nullopt;
  for (std::size_t index = 0; result && index < chain->operators.size(); ++index) {
    const std::optional<double> operand = workedOut(chain->operands[index + 1]);
    result = operand ? std::optional(combined(*result, chain->operators[index], *operand)) : std::nullopt;
  }
  return result;
}

void foldNumbers(checked::Program& program) {
  walkProgram(program, [](checked::Expression& expression) {
    const std::optional<double> number = workedOut(expression);
    const bool isWhole = expression.type == Type::Int;
    if (!number || !std::isfinite(*number) || (isWhole && std::abs(*number) > kLargestWhole)) return;
    expression.node = constantOf(*number, isWhole);
  });
}

struct NumberSite {
  std::int64_t size = 0;  ///< 0 for a constant that is no number.
  Span span{};
};

/// Its constants are those from `first` up to `end`, and the largest in its head is taken for its count.
struct CountedLoop {
  std::size_t first = 0;
  std::size_t headEnd = 0;
  std::size_t end = 0;
  std::size_t count = 0;
};

template <typename Node>
std::size_t constantsIn(const Node& node) {
  std::size_t count = 0;
  auto counter = [&count](const checked::Constant& /*constant*/) { ++count; };
  checked::walk(node, counter);
  return count;
}

struct NumberCollector {
  std::vector<NumberSite> sites;
  std::vector<CountedLoop> loops;
  Span place{};

  void operator()(const checked::Statement& statement) { place = statement.file == 0 ? statement.span : Span{}; }
  void operator()(const checked::Branch& branch) { place = branch.file == 0 ? branch.span : Span{}; }

  void operator()(const checked::Loop& loop) {
    if (std::holds_alternative<checked::While>(loop.head) || loops.size() == kMostCountedLoops) return;
    const std::size_t first = sites.size();
    const std::size_t inHead = constantsIn(loop.head);
    if (inHead > 0) loops.push_back({first, first + inHead, first + constantsIn(loop)});
  }

  void operator()(const checked::Constant& constant) {
    const double size = std::min(std::abs(numberIn(constant).value_or(0)), static_cast<double>(task::kHuge));
    const bool isLargestWhole = size == static_cast<double>(kLargestWhole);
    sites.push_back({isLargestWhole ? 0 : static_cast<std::int64_t>(size), place});
  }
};

/// A loop's count times those of the loops round it; then, since a loop may reach it through a helper, times those of
/// all other loops.
void addProducts(NumberCollector found, std::vector<Ceiling>& ceilings) {
  const std::vector<NumberSite>& sites = found.sites;
  for (CountedLoop& loop : found.loops) {
    loop.count = loop.first;
    for (std::size_t at = loop.first; at < loop.headEnd; ++at) {
      if (sites[at].size > sites[loop.count].size) loop.count = at;
    }
  }
  std::erase_if(found.loops, [&](const CountedLoop& loop) { return sites[loop.count].size < 2; });
  for (const CountedLoop& loop : found.loops) {
    Ceiling nested{sites[loop.count].size, sites[loop.count].span, {loop.count}};
    Ceiling withAll = nested;
    for (const CountedLoop& other : found.loops) {
      const auto multiply = [&](Ceiling& ceiling) {
        ceiling.value = task::cappedProduct(ceiling.value, sites[other.count].size);
        ceiling.factors.push_back(other.count);
      };
      if (other.first != loop.first) multiply(withAll);
      if (other.first < loop.first && loop.first < other.end) multiply(nested);
    }
    if (!nested.factors.empty()) ceilings.push_back(nested);
    const bool isInnermost = std::none_of(found.loops.begin(), found.loops.end(), [&](const CountedLoop& other) {
      return loop.first < other.first && other.first < loop.end;
    });
    if (isInnermost && withAll.factors != nested.factors) ceilings.push_back(withAll);
  }
}

}  // namespace

Ceilings::Ceilings(checked::Program program) : program_(std::move(program)) {
  foldNumbers(program_);
  NumberCollector found;
  walkProgram(program_, found);
  // A table and the loop that fills it must shrink together, so equal numbers are one ceiling.
  std::map<std::int64_t, Ceiling> byValue;
  for (std::size_t at = 0; at < found.sites.size(); ++at) {
    const auto& [size, span] = found.sites[at];
    byValue.try_emplace(size, Ceiling{size, span}).first->second.own.push_back(at);
  }
  for (auto& [size, ceiling] : byValue) ceilings_.push_back(std::move(ceiling));
  addProducts(std::move(found), ceilings_);
  std::erase_if(ceilings_, [](const Ceiling& each) { return each.value <= kLengthAlwaysSearched; });
  std::stable_sort(ceilings_.begin(), ceilings_.end(), [](const Ceiling& left, const Ceiling& right) {
    return left.factors.empty() != right.factors.empty() ? left.factors.empty() : left.value > right.value;
  });
}

Executable Ceilings::lowered(const Ceiling& ceiling) const {
  checked::Program program = program_;
  std::size_t next = 0;
  walkProgram(program, [&](checked::Constant& constant) {
    const std::size_t at = next++;
    const auto isIn = [at](const auto& places) { return std::find(places.begin(), places.end(), at) != places.end(); };
    const std::optional<double> number = numberIn(constant);
    if (!number) return;
    double size = std::min(std::abs(*number), kOtherCeilings);
    if (isIn(ceiling.own)) size = kLoweredCeiling;
    if (isIn(ceiling.factors)) size = 1;
    const bool isWhole = std::holds_alternative<std::int32_t>(constant.value);
    constant = constantOf(std::copysign(size, *number), isWhole);
  });
  return phases::generate(std::move(program));
}

}  // namespace kletka::verify
