#include "verifier/exercise/wanted_picture.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "base/lines.h"
#include "base/utf.h"
#include "interpreter/compile.h"
#include "interpreter/executors/drawing/sheet.h"
#include "interpreter/library/colour.h"
#include "interpreter/semantics/checked_program.h"
#include "verifier/exercise/judge.h"
#include "verifier/exercise/lines.h"
#include "verifier/exercise/messages.h"
#include "verifier/task/layout_reader.h"
#include "world/files/data_lines.h"

namespace kletka::exercise {
namespace {

using drawing::Point;

/// Coordinates are written to four places, which must be well within the tolerance.
constexpr double kSmallestPicture = 0.25;
constexpr double kFarthestWanted = 1'000'000;

std::optional<double> parseDecimal(std::string_view word) {
  const std::size_t point = std::min(word.find('.'), word.size());
  const std::optional<Coord> whole = parseWhole(word.substr(0, point));
  if (!whole) return std::nullopt;
  double size = std::abs(static_cast<double>(*whole));
  double place = 1;
  for (const char digit : word.substr(std::min(point + 1, word.size()))) {
    if (!isDigit(digit)) return std::nullopt;
    place /= 10;
    size += (digit - '0') * place;
  }
  if (size > kFarthestWanted) return std::nullopt;
  return word.starts_with('-') ? -size : size;
}

/// Empty unless the text is just `count` numbers.
std::vector<double> parseDecimals(std::string_view text, std::size_t count) {
  std::vector<double> numbers;
  while (numbers.size() < count) {
    const std::optional<double> number = parseDecimal(takeWord(text));
    if (!number) return {};
    numbers.push_back(*number);
  }
  return takeWord(text).empty() ? numbers : std::vector<double>{};
}

/// "красный: 0 0, 0 5, 2.5 7"
void readPolyline(const task::Entry& item, drawing::Drawing& picture) {
  const Message malformed(msg::kExerciseBadLine, {{"text", shortened(item.asText())}});
  std::string_view rest = item.text;
  std::optional<Colour> ink = Colour::Black;
  if (const std::size_t colon = rest.find(':'); colon != std::string_view::npos) {
    ink = colourNamed(toUtf32(trimmed(rest.substr(0, colon))));
    rest.remove_prefix(colon + 1);
  }
  if (!ink || rest.find(',') == std::string_view::npos) item.fail(malformed);
  picture.chooseInk(*ink);
  for (std::size_t begin = 0; begin <= rest.size();) {
    const std::size_t end = std::min(rest.find(',', begin), rest.size());
    const std::vector<double> point = parseDecimals(rest.substr(begin, end - begin), 2);
    if (point.empty()) item.fail(malformed);
    picture.moveTo({point[0], point[1]});
    picture.lowerPen();
    begin = end + 1;
  }
  picture.liftPen();
  if (picture.strokes().size() > kMaxWantedLines) item.fail({msg::kExerciseTooManyLines, {{"limit", kMaxWantedLines}}});
}

/// "0 6 4: дом"
void readCaption(const task::Entry& item, drawing::Drawing& picture) {
  const std::string_view text = item.asText();
  const std::size_t colon = std::min(text.find(':'), text.size());
  const std::vector<double> place = parseDecimals(text.substr(0, colon), 3);
  if (place.empty() || place[2] <= 0 || colon == text.size())
    item.fail({msg::kExerciseBadCaption, {{"text", shortened(text)}}});
  picture.chooseInk(Colour::Black);
  picture.moveTo({place[0], place[1]});
  picture.write(place[2], std::string(trimmed(text.substr(colon + 1))));
}

std::string pointText(Point point) { return drawing::shortNumber(point.x) + ' ' + drawing::shortNumber(point.y); }

/// Joins lines that meet into polylines, short enough to read.
std::vector<std::string> polylinesOf(const Lines& lines) {
  constexpr int kMostPoints = 8;
  std::multimap<std::pair<Colour, std::string>, std::size_t> byEnd;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    for (const Point end : {lines[i].from, lines[i].to}) byEnd.emplace(std::pair(lines[i].colour, pointText(end)), i);
  }
  std::vector<bool> written(lines.size());
  std::vector<std::string> polylines;
  for (std::size_t first = 0; first < lines.size(); ++first) {
    if (written[first]) continue;
    const Colour colour = lines[first].colour;
    std::string at = pointText(lines[first].from);
    std::string text = colour == Colour::Black ? at : fmt::format("{}: {}", factsOf(colour).name, at);
    std::size_t next = first;
    for (int points = 1; points < kMostPoints; ++points) {
      written[next] = true;
      at = pointText(pointText(lines[next].from) == at ? lines[next].to : lines[next].from);
      text += ", " + at;
      const auto [begin, end] = byEnd.equal_range({colour, at});
      const auto onward = std::find_if(begin, end, [&](const auto& entry) { return !written[entry.second]; });
      if (onward == end) break;
      next = onward->second;
    }
    polylines.push_back(std::move(text));
  }
  return polylines;
}

task::Entry listAt(const task::Entry& place, const std::string& key, const std::vector<std::string>& texts) {
  task::Entry list{task::Entry::Kind::List, key, place.line};
  for (const std::string& text : texts) list.items.push_back({task::Entry::Kind::Text, key, place.line, text});
  return list;
}

/// What the `visible` lines hide of other colours. Nothing if a task could not hold it all.
Lines coveredBy(const Lines& visible, const drawing::Drawing& drawn) {
  const Lines inked = inkedLines(drawn.strokes());
  if (inked.size() > kMaxWantedLines) return {};
  Lines covered = linesLackedBy(visible, inked, 1e-5);
  if (visible.size() + covered.size() > kMaxWantedLines) return {};
  return covered;
}

/// Adds the `lines`, `covered` and `captions` that the solution draws. Their faults are blamed on the solution's line.
void addPictureOf(const task::Entry& solution, Executor executor, task::Entry& goal) {
  const auto refuse = [&](const Diagnostic& error) {
    solution.fail({msg::kExerciseSolutionFails, {{"line", error.span.line}, {"error", error.message}}});
  };
  const Compilation compilation =
      compile(solution.asText(), {.allowedExecutors = std::vector{executor}, .teacherSource = ""});
  if (!compilation.ok()) refuse(compilation.errors.front());
  const std::vector<Executor>& used = compilation.program->executors;
  if (std::count(used.begin(), used.end(), Executor::Robot) > 0) solution.fail(msg::kExerciseWithRobot);
  const Run run = runFrom({}, compilation);
  if (run.outcome.error) refuse(*run.outcome.error);
  const drawing::Drawing* drawn = drawingIn(run.end);
  if (drawn == nullptr) solution.fail(msg::kExerciseNoPicture);
  if (!isComparable(*drawn)) solution.fail({msg::kExerciseTooManyLines, {{"limit", kMaxComparedStrokes}}});
  const Lines lines = visibleLines(drawn->strokes(), true);
  if (lines.size() > kMaxWantedLines) solution.fail({msg::kExerciseTooManyLines, {{"limit", kMaxWantedLines}}});
  goal.items.push_back(listAt(solution, "lines", polylinesOf(lines)));
  if (const Lines covered = coveredBy(lines, *drawn); !covered.empty())
    goal.items.push_back(listAt(solution, "covered", polylinesOf(covered)));
  std::vector<std::string> captions;
  for (const drawing::Caption& caption : drawn->captions()) {
    if (captions.size() > kMaxWantedCaptions) break;
    captions.push_back(
        fmt::format("{} {}: {}", pointText(caption.at), drawing::shortNumber(caption.width), caption.text));
  }
  if (!captions.empty()) goal.items.push_back(listAt(solution, "captions", captions));
}

std::string listText(const task::Entry& list) {
  std::string text = list.key + " = [\n";
  for (const task::Entry& item : list.items) text += "  \"" + task::escapeToml(item.text, false) + "\",\n";
  return text + "]\n";
}

}  // namespace

WantedPicture readWantedPicture(const task::Entry& root, Executor executor) {
  if (const task::Entry* field = root.find("field")) field->fail({msg::kExerciseForeignKey, {{"key", field->key}}});
  const task::Entry* written = root.find("goal");
  task::Entry goal = written != nullptr ? *written : task::Entry{task::Entry::Kind::Table, "goal"};
  goal.expectKeys({"lines", "covered", "captions", "colours"});
  if (goal.find("lines") == nullptr) {
    const task::Entry* solution = root.find("solution");
    if (solution == nullptr) root.require("executor").fail(msg::kExerciseNoLines);
    addPictureOf(*solution, executor, goal);
  }

  const task::Entry& lines = goal.require("lines");
  WantedPicture wanted{.table = "[goal]\n" + listText(lines)};
  for (const task::Entry& item : lines.asList()) readPolyline(item, wanted.drawing);
  wanted.inked = inkedLines(wanted.drawing.strokes());
  if (const task::Entry* covered = goal.find("covered")) {
    drawing::Drawing hidden;
    for (const task::Entry& item : covered->asList()) readPolyline(item, hidden);
    wanted.inked.insert(wanted.inked.end(), hidden.strokes().begin(), hidden.strokes().end());
    wanted.table += listText(*covered);
  }
  if (const task::Entry* captions = goal.find("captions")) {
    if (executor != Executor::Draughtsman) captions->fail({msg::kExerciseForeignKey, {{"key", captions->key}}});
    for (const task::Entry& item : task::itemsOf(*captions, kMaxWantedCaptions)) readCaption(item, wanted.drawing);
    wanted.table += listText(*captions);
  }
  wanted.drawing.moveTo({});

  drawing::Extent extent;
  for (const drawing::Stroke& line : visibleLines(wanted.drawing.strokes(), true)) {
    extent.take(line.from);
    extent.take(line.to);
    wanted.inColour = wanted.inColour || line.colour != Colour::Black;
  }
  if (extent.isEmpty() || extent.longerSide() < kSmallestPicture) lines.fail(msg::kExerciseNoPicture);
  if (const task::Entry* colours = goal.find("colours")) {
    wanted.inColour = colours->asFlag();
    wanted.table += fmt::format("colours = {}\n", wanted.inColour);
  }
  return wanted;
}

}  // namespace kletka::exercise
