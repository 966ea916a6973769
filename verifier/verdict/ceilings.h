#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "base/diagnostic.h"
#include "interpreter/compile.h"
#include "interpreter/semantics/checked_program.h"

// `нц 100000 раз` in place of `нц пока` is wrong only on fields that are too long to run. With a smaller number in its
// place, the same fault shows on a field that is not.
namespace kletka::verify {

/// What a ceiling is lowered to. It is above any radiation or temperature, so `мин := 100000` still does its job.
inline constexpr std::int64_t kLoweredCeiling = 1024;

/// A number that may bound how far a program gets: a constant, or the passes of some counted loops multiplied.
struct Ceiling {
  std::int64_t value = 0;
  Span span{};
  /// Constants, by their order in the text: those that stand for the ceiling, and the counts that multiply it.
  std::vector<std::size_t> own{};
  std::vector<std::size_t> factors{};
};

class Ceilings {
 public:
  explicit Ceilings(checked::Program program);

  /// Constants before products, and the largest first.
  const std::vector<Ceiling>& all() const { return ceilings_; }
  /// The program with `kLoweredCeiling` for that ceiling. Other vast numbers are cut too, but stay well above it.
  Executable lowered(const Ceiling& ceiling) const;

 private:
  checked::Program program_;  ///< With arithmetic on constants worked out.
  std::vector<Ceiling> ceilings_;
};

}  // namespace kletka::verify
