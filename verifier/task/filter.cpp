#include "verifier/task/filter.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>

#include "base/diagnostic.h"
#include "base/lines.h"
#include "base/utf.h"
#include "verifier/task/messages.h"

namespace kletka::task {
namespace {

constexpr std::string_view kGaugeNames[] = {"radiation", "temperature"};
constexpr std::string_view kStatisticNames[] = {"max", "min", "sum", "average", "count"};

struct Relation {
  std::string_view sign;
  bool below, equal, above;
};

/// The longer signs come first.
constexpr Relation kRelations[] = {{"<=", true, true, false}, {">=", false, true, true}, {"<>", true, false, true},
                                   {"<", true, false, false}, {">", false, false, true}, {"=", false, true, false}};

template <typename Enum>
std::optional<Enum> enumNamed(std::span<const std::string_view> names, std::string_view name) {
  const auto found = std::find(names.begin(), names.end(), name);
  return found == names.end() ? std::nullopt : std::optional(static_cast<Enum>(found - names.begin()));
}

[[noreturn]] void refuseCondition(const Wording& cause, std::string_view text) {
  throw InputError(Message(cause, {{"formula", shortened(text)}, {"limit", kMaxModulus}}));
}

/// In the text of a pattern, the cell's coordinates are two more unknowns.
std::vector<std::string> namesWithCell(Scope scope) {
  std::vector<std::string> names(scope.unknowns.begin(), scope.unknowns.end());
  names.insert(names.end(), {"x", "y"});
  return names;
}

Congruence parseCongruence(std::string_view text, Scope scope) {
  for (const std::string_view name : {"x", "y"}) {
    if (scope.counter == name ||
        std::find(scope.unknowns.begin(), scope.unknowns.end(), name) != scope.unknowns.end()) {
      throw InputError(Message(msg::kTaskCellNameTaken, {{"name", name}}));
    }
  }
  const std::size_t equals = text.find('=');
  std::string_view call = trimmed(text.substr(0, equals).substr(std::string_view("mod").size()));
  const std::size_t comma = call.find(',');
  if (equals == std::string_view::npos || comma == std::string_view::npos || !call.starts_with('(') ||
      !call.ends_with(')')) {
    refuseCondition(msg::kTaskBadCondition, text);
  }
  call.remove_suffix(1);
  const std::vector<std::string> names = namesWithCell(scope);
  const Scope withCell{names, scope.counter};
  const Affine modulus = parseExpression(call.substr(comma + 1), withCell);
  if (!modulus.isConstant() || modulus.constant() < 2 || modulus.constant() > kMaxModulus)
    refuseCondition(msg::kTaskBadModulus, text);
  const Affine dividend = parseExpression(call.substr(1, comma - 1), withCell);
  const Affine written = dividend - parseExpression(text.substr(equals + 1), withCell);

  const Affine x = unknownNumber(names.size() - 2);
  const Affine y = unknownNumber(names.size() - 1);
  return reduced({written.plus(Affine::of(kCellX) - x, written.factorOf(x.terms().front().symbol))
                      .plus(Affine::of(kCellY) - y, written.factorOf(y.terms().front().symbol)),
                  modulus.constant()});
}

}  // namespace

std::string_view gaugeName(Gauge gauge) { return kGaugeNames[static_cast<std::size_t>(gauge)]; }
std::string_view statisticName(Statistic statistic) { return kStatisticNames[static_cast<std::size_t>(statistic)]; }
std::optional<Gauge> gaugeNamed(std::string_view name) { return enumNamed<Gauge>(kGaugeNames, name); }
std::optional<Statistic> statisticNamed(std::string_view name) { return enumNamed<Statistic>(kStatisticNames, name); }

void parseCondition(std::string_view text, Scope scope, Filter& filter) {
  text = trimmed(text);
  if (text.starts_with("mod")) return filter.pattern.push_back(parseCongruence(text, scope));
  const std::size_t sign = text.find_first_of("<=>");
  const std::optional<Gauge> gauge = gaugeNamed(trimmed(text.substr(0, sign)));
  if (!gauge || sign == std::string_view::npos) refuseCondition(msg::kTaskBadCondition, text);
  const Relation& relation = *std::find_if(std::begin(kRelations), std::end(kRelations), [&](const Relation& each) {
    return text.substr(sign).starts_with(each.sign);
  });
  const std::string_view bound = trimmed(text.substr(sign + relation.sign.size()));
  ReadingCondition condition{*gauge, relation.below, relation.equal, relation.above, {}, statisticNamed(bound)};
  if (condition.statistic == Statistic::Sum || condition.statistic == Statistic::Count)
    refuseCondition(msg::kTaskBadCondition, text);
  if (!condition.statistic) condition.bound = parseExpression(bound, {scope.unknowns});
  filter.readings.push_back(condition);
}

std::vector<std::string> conditionTexts(const Filter& filter, Scope scope) {
  std::vector<std::string> texts;
  const std::vector<std::string> names = namesWithCell(scope);
  for (const auto& [value, modulus] : filter.pattern) {
    const Affine written = atCell(value, unknownNumber(names.size() - 2), unknownNumber(names.size() - 1));
    const Integer remainder = (modulus - written.constant() % modulus) % modulus;
    texts.push_back(fmt::format("mod({}, {}) = {}", toText(written - written.constant(), names, scope.counter), modulus,
                                remainder));
  }
  for (const ReadingCondition& condition : filter.readings) {
    const Relation& relation = *std::find_if(std::begin(kRelations), std::end(kRelations), [&](const Relation& each) {
      return each.below == condition.below && each.equal == condition.equal && each.above == condition.above;
    });
    const std::string bound = condition.statistic ? std::string(statisticName(*condition.statistic))
                                                  : toText(condition.bound, scope.unknowns, "");
    texts.push_back(fmt::format("{} {} {}", gaugeName(condition.gauge), relation.sign, bound));
  }
  return texts;
}

Congruence reduced(const Congruence& pattern) {
  Affine value = pattern.value.constant() % pattern.modulus;
  for (const Term& term : pattern.value.terms())
    value = value + Affine::of(term.symbol) * (term.factor % pattern.modulus);
  return {value, pattern.modulus};
}

Affine atCell(const Affine& expression, const Affine& x, const Affine& y) {
  return expression.plus(x - Affine::of(kCellX), expression.factorOf(kCellX))
      .plus(y - Affine::of(kCellY), expression.factorOf(kCellY));
}

}  // namespace kletka::task
