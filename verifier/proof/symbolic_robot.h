#pragma once

#include "verifier/proof/exploration.h"

namespace kletka::proof {

/// The Robot's commands and sensors, on many fields at once. It owns the bottom of every path's stack.
class SymbolicRobot {
 public:
  explicit SymbolicRobot(Exploration& exploration) : exploration_(exploration) {}

  /// All fields of the family, before the first statement.
  Path start() const;
  static Position positionOn(const Path& path);
  /// The one number that the run has printed, if any. Only for a task that asks for one.
  static Value& printedOn(Path& path);

  /// The runs that hit a wall go to the journal.
  Paths move(Paths paths, Side side);
  void paint(Paths& paths);
  Branches seesWall(Paths paths, Side side);
  Branches seesPaint(Paths paths);
  Branches standsIn(Path path, const Pieces& cells);

 private:
  Piece cellUnder(const Path& path);

  Exploration& exploration_;
  bool looksAtPaint_ = false;  ///< Until the program does, paths need not differ by what they have just painted.
};

}  // namespace kletka::proof
