#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "verifier/hint/workbench.h"

namespace kletka::hint {

/// A wrong variant whose own edits may be tried.
struct Lead {
  Route route;
  Score score;
  EditSet next = EditSet::Light;  ///< The edits not yet tried: the light ones go first, then the heavy.
};

/// The leads of a search. Which of them is nearest to right is only a guess, so several guesses take turns.
class Frontier {
 public:
  /// Keeps the most promising of the variants that one lead gave.
  void add(std::vector<Lead> leads);
  /// The next lead to follow, among those that one more edit would leave cheaper than `costLimit`.
  std::optional<Lead> take(int costLimit);
  std::size_t size() const { return leads_.size(); }

 private:
  std::vector<Lead> leads_;
  /// How many leads of each behaviour were followed: another like them is less likely to bring news.
  std::map<std::uint64_t, int> followed_;
  std::size_t turn_ = 0;
};

}  // namespace kletka::hint
