#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "verifier/proof/leap.h"

namespace kletka::proof {

/// The histories of the paths in one loop, kept to guess cycles from. Only speed and reach depend on the guesses.
class Trails {
 public:
  explicit Trails(Solver& solver) : solver_(solver) {}

  /// Begins the history of a path that enters the loop.
  void begin(Path& path);
  /// Notes that `path` has taken `step` since the point `path.trail`.
  void extend(Path& path, const Step& step);

  /// A cycle that `path`, which has just made a pass, may be in; or null.
  Step guess(const Path& path);

 private:
  struct Point {
    std::vector<Value> values;
    std::optional<std::size_t> previous{};
    Step step{};   ///< From the previous point.
    Step guess{};  ///< Made here.
  };
  /// Newest first.
  using History = std::vector<const Point*>;

  Step seenOnce(const Piece& where, const History& history);
  Step seenTwice(const Piece& where, const History& history);
  std::optional<Shift> shiftBetween(const Piece& where, const Point& from, const Point& to);
  static Step cycleOf(const History& history, std::size_t length, Shift shift);

  Solver& solver_;
  std::vector<Point> points_;
};

}  // namespace kletka::proof
