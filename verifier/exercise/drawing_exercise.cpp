#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "base/lines.h"
#include "base/utf.h"
#include "interpreter/executors/drawing/drawing.h"
#include "interpreter/executors/drawing/sheet.h"
#include "verifier/exercise/exercise.h"
#include "verifier/exercise/lines.h"
#include "verifier/exercise/messages.h"
#include "verifier/exercise/wanted_picture.h"
#include "world/picture/display_list.h"

namespace kletka::exercise {
namespace {

using drawing::Point;
using drawing::Stroke;

/// The most pairs of a wanted line and a drawn one that a verdict looks at, and that a guess at the mistake does.
constexpr std::size_t kMaxComparedPairs = 50'000'000;
constexpr std::size_t kMaxPairsOfGuess = 200'000;
/// Of each kind in a picture: a class's report holds many.
constexpr std::size_t kMaxShownLines = 5000;

drawing::Extent extentOfLines(const Lines& lines) {
  drawing::Extent extent;
  for (const Stroke& line : lines) {
    extent.take(line.from);
    extent.take(line.to);
  }
  return extent;
}

/// It forgives 1.41 for √2 and 51.43° for a seventh of a turn, and no eye sees it.
double toleranceFor(const Lines& wanted) {
  const double size = extentOfLines(wanted).longerSide();
  return std::clamp(size / 500, std::min(size / 100, 0.01), 0.1);
}

std::string nameOfPoint(Point point) {
  const auto rounded = [](double value) { return drawing::shortNumber(std::round(value * 100) / 100); };
  return fmt::format("({}, {})", rounded(point.x), rounded(point.y));
}

Message lineFact(const Wording& what, const Lines& lines) {
  const Stroke& first = lines.front();
  return {what,
          {{"count", lines.size()},
           {"from", nameOfPoint(first.from)},
           {"to", nameOfPoint(first.to)},
           {"colour", factsOf(first.colour).name}}};
}

std::vector<Segment> segmentsOf(const Lines& lines) {
  const auto rounded = [](double value) { return std::round(value * 1e6) / 1e6 + 0.0; };
  std::vector<Segment> segments;
  for (const Stroke& line : lines)
    segments.push_back({rounded(line.from.x), rounded(line.from.y), rounded(line.to.x), rounded(line.to.y)});
  return segments;
}

/// Taken evenly, so that they still show the whole figure.
Lines fewToShow(std::span<const Stroke> lines) {
  const std::size_t stride = (lines.size() + kMaxShownLines - 1) / kMaxShownLines;
  Lines few;
  for (std::size_t index = 0; index < lines.size(); index += stride) few.push_back(lines[index]);
  return few;
}

template <typename Move>
Lines moved(Lines lines, Move move) {
  for (Stroke& line : lines) line = {move(line.from), move(line.to), 0, line.colour};
  return lines;
}

class DrawingExercise final : public Exercise {
 public:
  DrawingExercise(Executor executor, WantedPicture wanted)
      : executor_(executor),
        wanted_(std::move(wanted)),
        lines_(visibleLines(wanted_.drawing.strokes(), wanted_.inColour)),
        tolerance_(toleranceFor(lines_)) {}

  Executor executor() const override { return executor_; }
  Goal goal() const override { return wanted_.drawing; }
  std::string writeTables() const override { return wanted_.table; }

  Message statement() const override {
    return joined({executor_ == Executor::Turtle ? msg::kExerciseTurtle : msg::kExerciseDraughtsman,
                   wanted_.inColour ? msg::kExerciseWantColours : msg::kExerciseWantLines});
  }

  picture::DisplayList drawGoal() const override {
    drawing::Sheet sheet(drawing::extentOf(wanted_.drawing));
    sheet.addDrawing(wanted_.drawing);
    sheet.addPen(wanted_.drawing, executor_ == Executor::Turtle ? std::optional(0.0) : std::nullopt);
    return std::move(sheet).finish();
  }

  picture::DisplayList drawEnd(const ExecutorStates& end) const override {
    if (isTooLong(end)) return drawDifference(drawingIn(end)->strokes(), {}, {});
    const Lines drawn = linesIn(end);
    if (pairsWith(drawn) > kMaxComparedPairs) return drawDifference(drawn, {}, {});
    const Lines missing = linesLackedBy(drawn, lines_, tolerance_);
    const Lines extra = linesLackedBy(lines_, drawn, tolerance_);
    const bool hasLines = (missing.empty() && extra.empty()) || differsOnlyInOrder(drawn, end);
    return hasLines && !judgeCaptions(end) ? drawGoal() : drawDifference(drawn, missing, extra);
  }

  std::optional<Miss> judge(const ExecutorStates& end) const override {
    if (isTooLong(end)) return Miss{{msg::kExerciseTooManyStrokes, {{"limit", kMaxComparedStrokes}}}, true};
    const Lines drawn = linesIn(end);
    if (pairsWith(drawn) > kMaxComparedPairs) return Miss{{msg::kExerciseTooDense, {{"count", drawn.size()}}}, true};
    const Lines missing = linesLackedBy(drawn, lines_, tolerance_);
    const Lines extra = linesLackedBy(lines_, drawn, tolerance_);
    if ((missing.empty() && extra.empty()) || differsOnlyInOrder(drawn, end)) return judgeCaptions(end);
    Miss miss{describe(drawn, missing, extra), false, segmentsOf(missing), segmentsOf(extra)};
    if (!extra.empty()) miss.strokeToBlame = firstStrokeOf(extra, drawingIn(end)->strokes());
    return miss;
  }

 private:
  static bool isTooLong(const ExecutorStates& end) {
    const drawing::Drawing* drawn = drawingIn(end);
    return drawn != nullptr && !isComparable(*drawn);
  }

  picture::DisplayList drawDifference(std::span<const Stroke> drawn, const Lines& missing, const Lines& extra) const {
    const Lines shown = fewToShow(drawn);
    drawing::Extent extent = drawing::extentOf(wanted_.drawing);
    extent.take(extentOfLines(shown));
    drawing::Sheet sheet(extent);
    sheet.addStrokes(shown, {.stroke = "#334155", .width = 2.4}, "drawn");
    sheet.addStrokes(fewToShow(extra), {.stroke = "#dc2626", .width = 4}, "extra-line");
    sheet.addStrokes(fewToShow(missing), {.stroke = "#2563eb", .width = 3, .dashes = "4 8"}, "missing-line");
    return std::move(sheet).finish();
  }

  std::size_t pairsWith(const Lines& drawn) const {
    return drawn.size() > kMaxComparedPairs / lines_.size() ? kMaxComparedPairs + 1 : drawn.size() * lines_.size();
  }

  Lines linesIn(const ExecutorStates& end) const {
    const drawing::Drawing* drawn = drawingIn(end);
    return drawn != nullptr ? visibleLines(drawn->strokes(), wanted_.inColour) : Lines{};
  }

  bool areSame(const Lines& first, const Lines& second) const {
    return linesLackedBy(first, second, tolerance_).empty() && linesLackedBy(second, first, tolerance_).empty();
  }

  /// Whether the wanted lines were all drawn, and another colour lies on top only where the task has it underneath.
  bool differsOnlyInOrder(const Lines& drawn, const ExecutorStates& end) const {
    if (!wanted_.inColour || drawn.empty() || drawn.size() > kMaxComparedPairs / wanted_.inked.size()) return false;
    if (!linesLackedBy(wanted_.inked, drawn, tolerance_).empty()) return false;
    const Lines inked = inkedLines(drawingIn(end)->strokes());
    return pairsWith(inked) <= kMaxComparedPairs && linesLackedBy(inked, lines_, tolerance_).empty();
  }

  Message describe(const Lines& drawn, const Lines& missing, const Lines& extra) const {
    if (drawn.empty()) return executor_ == Executor::Turtle ? msg::kExerciseTailUp : msg::kExercisePenUp;
    if (extra.empty()) return lineFact(msg::kExerciseLinesMissing, missing);
    if (missing.empty()) return lineFact(msg::kExerciseLinesExtra, extra);
    if (pairsWith(drawn) <= kMaxPairsOfGuess) {
      if (areSame(visibleLines(drawn, false), visibleLines(lines_, false)))
        return lineFact(msg::kExerciseWrongColour, missing);
      if (std::optional<Message> misplaced = findMisplacement(drawn)) return *misplaced;
    }
    return {msg::kExerciseLinesDiffer,
            {{"missing", lineFact(msg::kExerciseLinesMissing, missing)},
             {"extra", lineFact(msg::kExerciseLinesExtra, extra)}}};
  }

  /// Whether the figure is the right one, only shifted, mirrored or turned by right angles.
  std::optional<Message> findMisplacement(Lines drawn) const {
    const Point corner = extentOfLines(lines_).low;
    for (int symmetry = 0; symmetry < 8; ++symmetry) {
      const Point own = extentOfLines(drawn).low;
      const Point shift{own.x - corner.x, own.y - corner.y};
      if (areSame(lines_, moved(drawn, [&](Point at) { return Point{at.x - shift.x, at.y - shift.y}; }))) {
        if (symmetry > 0) return Message(msg::kExerciseTurned);
        return Message(msg::kExerciseShifted, {{"shift", nameOfPoint(shift)}});
      }
      // These two mirrors, taken in turn, lead through all eight.
      drawn = moved(drawn, [&](Point at) { return symmetry % 2 == 0 ? Point{-at.x, at.y} : Point{at.y, at.x}; });
    }
    return std::nullopt;
  }

  /// The earliest stroke through the middle of one of the first extra lines.
  std::optional<std::size_t> firstStrokeOf(const Lines& extra, std::span<const Stroke> strokes) const {
    const std::size_t looked = std::min<std::size_t>(extra.size(), 32);
    for (std::size_t index = 0; index < strokes.size(); ++index) {
      for (const Stroke& line : std::span<const Stroke>(extra).first(looked)) {
        const auto isOn = [&](double part) {
          const Point at{line.from.x + (line.to.x - line.from.x) * part,
                         line.from.y + (line.to.y - line.from.y) * part};
          return distanceFrom(strokes[index], at) < tolerance_ / 1000;
        };
        // Two points, so that a stroke which only crosses the line is not blamed.
        if (isOn(0.47) && isOn(0.48)) return index;
      }
    }
    return std::nullopt;
  }

  /// A task without captions lets the pupil write what they like.
  std::optional<Miss> judgeCaptions(const ExecutorStates& end) const {
    using Captions = std::span<const drawing::Caption>;
    const Captions wanted = wanted_.drawing.captions();
    if (wanted.empty()) return std::nullopt;
    const auto findLacked = [&](Captions others, Captions captions, const Wording& what) -> std::optional<Miss> {
      for (const drawing::Caption& caption : captions) {
        const auto isSame = [&](const drawing::Caption& other) {
          return std::hypot(other.at.x - caption.at.x, other.at.y - caption.at.y) <= tolerance_ &&
                 trimmed(other.text) == trimmed(caption.text);
        };
        if (trimmed(caption.text).empty() || std::any_of(others.begin(), others.end(), isSame)) continue;
        return Miss{{what, {{"text", shortened(caption.text)}, {"at", nameOfPoint(caption.at)}}}};
      }
      return std::nullopt;
    };
    const Captions written = drawingIn(end)->captions();
    std::optional<Miss> miss = findLacked(written, wanted, msg::kExerciseCaptionMissing);
    return miss ? miss : findLacked(wanted, written, msg::kExerciseCaptionExtra);
  }

  Executor executor_;
  WantedPicture wanted_;
  Lines lines_;  ///< Never empty.
  double tolerance_;
};

}  // namespace

std::shared_ptr<const Exercise> readDrawingExercise(const task::Entry& root, Executor executor) {
  return std::make_shared<DrawingExercise>(executor, readWantedPicture(root, executor));
}

}  // namespace kletka::exercise
