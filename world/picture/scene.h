#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/terminal_style.h"
#include "base/wording.h"
#include "world/field.h"
#include "world/picture/display_list.h"

namespace kletka {

/// Where the Robot went, kept as its turning points: a straight line of any length costs one.
class Trail {
 public:
  /// Later turns are dropped, so an endless run cannot fill the memory.
  static constexpr std::size_t kMaxPoints = 20'000;

  /// Call with the starting cell, and then with the Robot's cell after each move.
  void add(Cell cell);

  /// Each is in the same row or column as the one before.
  const std::vector<Cell>& points() const { return points_; }
  bool isCutShort() const { return cutShort_; }

 private:
  std::vector<Cell> points_;
  bool cutShort_ = false;
};

/// Everything that one picture shows. `Scene{field}` is the field alone, with its Robot, paint and labels.
/// Rectangles may overlap and be of any size: the cost of a picture follows their number.
struct Scene {
  Field field;
  Trail trail{};
  std::vector<Rect> goal{};      ///< To be painted.
  std::vector<Rect> extra{};     ///< Painted, and should not be.
  std::vector<Rect> missed{};    ///< Not painted, and should be.
  std::optional<Cell> finish{};  ///< Where the Robot must end.
  std::optional<Side> crash{};   ///< The wall that the Robot hit.
  bool heatMap = false;          ///< Shades each cell by Field::visits().
  bool showRobot = true;
  std::vector<Rect> finishArea{};  ///< In place of `finish`: any of these cells will do.
  /// Another executor's picture. If there is one, it is drawn in place of all the above.
  std::shared_ptr<const picture::DisplayList> picture{};
};

/// If visits were counted and the Robot has gone over its cells again and again, as the bug does, shows a heat map
/// instead of the trail.
void replaceTangledTrail(Scene& scene);

namespace picture {
/// The field with its Robot, goal and finish, unabridged, in units of a square cell. The number of shapes follows the
/// number of rectangles, not of cells. The layers "trail" and "robot" tell where an animation draws those two.
DisplayList displayListOf(const Scene& scene);
}  // namespace picture

struct TextPictureOptions {
  Language language = Language::Russian;
  TerminalStyle style{};
  bool legend = true;
  int columns = 100;  ///< The room for the picture, legend apart. A larger field is abridged to fit.
  int rows = 60;
  /// Draws this cell's surroundings, as much as fits, and abridges nothing: for animation.
  std::optional<Cell> follow{};
};

/// Lines for a terminal, each ending in LF.
std::string drawText(const Scene& scene, const TextPictureOptions& options = {});

struct SvgPictureOptions {
  Language language = Language::Russian;
  bool legend = true;
  std::string title{};  ///< Plain text, written above the field.
};

/// One <svg> element, which is also a whole file. It has no ids, classes or styles, so a page may hold many.
std::string drawSvg(const Scene& scene, const SvgPictureOptions& options = {});

/// The same with the pictures of other executors to the right of the field.
std::string drawSvg(const Scene& scene, const std::vector<picture::DisplayList>& beside,
                    const SvgPictureOptions& options);

/// Several scenes in a row, each under its title: a task's start and goal.
struct TitledScene {
  std::string title;
  Scene scene;
};
std::string drawSvg(const std::vector<TitledScene>& scenes, const SvgPictureOptions& options = {});

}  // namespace kletka
