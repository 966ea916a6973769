#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "world/picture/display_list.h"

namespace kletka::picture {

/// Writes display lists into one <svg> element. Everything is set by attributes, so that nothing leaks into a page
/// around it. Cells are written one by one, as far as they lie within the list's bounds: abridge a vast field first.
class SvgWriter {
 public:
  SvgWriter() = default;
  explicit SvgWriter(const DisplayList& list) { draw(list); }

  /// The list's point (0, 0) goes to the pixel `origin`, and its unit becomes so many pixels.
  void draw(const DisplayList& list, Point origin = {}, double unit = 1);
  /// Draws the list's bounds from the pixel `corner`, with the longer side so many pixels. Gives their size.
  Point fit(const DisplayList& list, Point corner, double pixels);
  /// Adds what another writer holds as a group, in which the pens are scaled too.
  void place(const SvgWriter& part, Point origin, double scale = 1);

  /// The whole element, on white. `description` is for screen readers.
  std::string document(Point size, std::string_view description) const;

 private:
  std::string elements_;
};

/// The bounds of a list as a whole file, with the longer side so many pixels.
std::string drawSvg(const DisplayList& list, double pixels, std::string_view description);
/// The same for several lists in a row.
std::string drawSvg(const std::vector<DisplayList>& lists, double pixels, std::string_view description);

}  // namespace kletka::picture
