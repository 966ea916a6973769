#include "app/cli/show/screen.h"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <utility>

#include "base/escape.h"
#include "base/lines.h"
#include "base/utf.h"
#include "world/picture/list_text.h"

namespace kletka::cli {
namespace {

constexpr int kPaneGap = 2;
constexpr int kNarrowestSource = 28;

template <typename Line>
int lineCount(const std::vector<Line>& lines) {
  return static_cast<int>(lines.size());
}

int sourceWidth(const ScreenView& view, int columns) {
  if (view.scene == nullptr && view.pictures.empty()) return columns;
  int widest = kNarrowestSource;
  for (const ScreenLine& line : view.source) widest = std::max(widest, displayWidth(line.text));
  if (!view.pictures.empty()) return std::min(widest, columns * 2 / 5);
  // A narrow field leaves the rest of the screen's width to the program's text.
  const Field& field = view.scene->field;
  const Coord fieldWidth = std::min<Coord>(field.width(), columns) * (field.blocks().empty() ? 4 : 2) + 12;
  return std::min(widest, std::max(columns * 2 / 5, columns - static_cast<int>(fieldWidth)));
}

}  // namespace

std::string Screen::fitted(const ScreenLine& line, int width) const {
  return console_.err().style()(line.ink, fitToWidth(escapeTerminalLine(line.text), width));
}

std::vector<std::string> Screen::leftPane(const ScreenView& view, TerminalSize room) {
  const int details =
      std::min(lineCount(view.details), std::max(room.rows / 3, room.rows - lineCount(view.source) - 1));
  const int height = std::clamp(room.rows - (details > 0 ? details + 1 : 0), 0, lineCount(view.source));
  if (view.currentLine <= firstSourceLine_ || view.currentLine >= firstSourceLine_ + height - 1) {
    firstSourceLine_ = view.currentLine - height / 2;
  }
  firstSourceLine_ = std::clamp(firstSourceLine_, 0, lineCount(view.source) - height);

  std::vector<std::string> lines;
  for (int row = 0; row < room.rows; ++row) {
    const int detail = row - height - 1;
    const ScreenLine blank;
    const ScreenLine& below = detail >= 0 && detail < details ? view.details[detail] : blank;
    lines.push_back(fitted(row < height ? view.source[firstSourceLine_ + row] : below, room.columns));
  }
  return lines;
}

std::string Screen::fieldPane(const Scene& scene, TerminalSize room) {
  // The picture stays still until the Robot nears its edge: one that moved with the Robot would hide the motion.
  const Cell robot = scene.field.robot();
  const Cell reach{std::max((room.columns - 14) / 8 - 1, 0), std::max((room.rows - 6) / 6 - 1, 0)};
  if (!camera_) camera_ = robot;
  if (std::abs(robot.x - camera_->x) > reach.x) camera_->x = robot.x;
  if (std::abs(robot.y - camera_->y) > reach.y) camera_->y = robot.y;
  return drawText(scene, {.style = console_.err().style(),
                          .legend = false,
                          .columns = room.columns,
                          .rows = room.rows,
                          .follow = camera_});
}

std::string Screen::rightPane(const ScreenView& view, TerminalSize room) {
  int parts = lineCount(view.pictures);
  std::string text = view.scene ? fieldPane(*view.scene, {room.columns, room.rows / (parts + 1)}) : "";
  for (const picture::DisplayList& list : view.pictures) {
    const int rowsLeft = room.rows - static_cast<int>(std::count(text.begin(), text.end(), '\n'));
    text += picture::drawText(list, {console_.err().style(), room.columns, rowsLeft / parts--});
  }
  return text;
}

void Screen::draw(const ScreenView& view, const ScreenLine& header, const ScreenLine& footer) {
  const TerminalSize size = console_.err().size();
  if (size.columns != size_.columns || size.rows != size_.rows) forget();
  size_ = size;

  // The last column stays empty: terminals differ over a character written there.
  const int columns = size.columns - 1;
  const int rows = std::max(size.rows - 3 - lineCount(view.output), 0);
  const int left = sourceWidth(view, columns);
  const std::string field = rightPane(view, {columns - left - kPaneGap, rows});
  std::string_view fieldLeft = field;

  std::vector<std::string> lines{fitted(header, columns), ""};
  for (std::string& line : leftPane(view, {left, rows})) {
    if (!fieldLeft.empty()) line.append(kPaneGap, ' ').append(takeLine(fieldLeft));
    lines.push_back(std::move(line));
  }
  for (const ScreenLine& line : view.output) lines.push_back(fitted(line, columns));
  lines.push_back(fitted(footer, columns));
  lines.resize(static_cast<std::size_t>(size.rows));
  send(std::move(lines));
}

void Screen::send(std::vector<std::string> lines) {
  std::string codes;
  for (std::size_t row = 0; row < lines.size(); ++row) {
    if (row < shown_.size() && shown_[row] == lines[row]) continue;
    codes += "\x1b[" + std::to_string(row + 1) + ";1H" + lines[row] + "\x1b[K";
  }
  shown_ = std::move(lines);
  console_.err().write(codes);
  console_.err().flush();
}

}  // namespace kletka::cli
