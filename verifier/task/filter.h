#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "verifier/task/formula.h"
#include "verifier/task/layout.h"

// The conditions of the key `where`, and the words for readings.
namespace kletka::task {

inline constexpr Integer kMaxModulus = 100;
inline constexpr std::size_t kMaxConditions = 8;

/// As a task file spells them.
std::string_view gaugeName(Gauge gauge);
std::string_view statisticName(Statistic statistic);
std::optional<Gauge> gaugeNamed(std::string_view name);
std::optional<Statistic> statisticNamed(std::string_view name);

/// Adds `mod(x + y, 2) = 0` or `radiation > 50` to `filter`. Throws InputError without a place.
void parseCondition(std::string_view text, Scope scope, Filter& filter);

/// The texts that `parseCondition` takes back.
std::vector<std::string> conditionTexts(const Filter& filter, Scope scope);

/// The same pattern with numbers below its modulus, so that sums of them stay exact.
Congruence reduced(const Congruence& pattern);

/// A pattern's expression with `x` and `y` in place of the cell's coordinates.
Affine atCell(const Affine& expression, const Affine& x, const Affine& y);

}  // namespace kletka::task
