#include "verifier/verdict/particulars.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/lines.h"
#include "base/utf.h"
#include "verifier/verdict/messages.h"

namespace kletka {
namespace {

constexpr Coord kMostTabledColumns = 16;
constexpr Coord kMostTabledRows = 12;
constexpr std::size_t kMostShownCharacters = 600;

void addTable(const Field& field, double CellLabels::*reading, const Wording& heading, std::vector<Particular>& all) {
  Rect frame;
  for (const auto& [cell, labels] : field.labels()) {
    if (labels.*reading != 0) frame = frame.joinedWith(Rect::of(cell));
  }
  if (frame.empty()) return;
  const Rect corner{0, 0, kMostTabledColumns - 1, kMostTabledRows - 1};
  if (corner.clippedTo(field.bounds()) == field.bounds()) frame = field.bounds();
  const Rect shown = frame.clippedTo(corner.shifted(frame.topLeft()));
  std::string lines;
  for (Coord y = shown.top; y <= shown.bottom; ++y) {
    for (Coord x = shown.left; x <= shown.right; ++x)
      lines += fmt::format("{:>4.6g} ", field.labelsAt({x, y}).*reading);
    lines.pop_back();
    lines += shown.right < frame.right ? " …\n" : "\n";
  }
  if (shown.bottom < frame.bottom) lines += "   …\n";
  all.push_back({Message(heading, {{"x", shown.left}, {"y", shown.top}}), lines});
}

std::vector<Particular> inputAndAnswer(std::string_view input, std::string_view answer) {
  std::vector<Particular> all;
  if (!trimmed(input).empty()) all.push_back({msg::kTranscriptInput, shortened(input, kMostShownCharacters)});
  all.push_back({msg::kTranscriptExpected, shortened(answer, kMostShownCharacters)});
  return all;
}

}  // namespace

std::vector<Particular> readingsOf(const Field& field) {
  std::vector<Particular> all;
  addTable(field, &CellLabels::radiation, msg::kReadingsRadiation, all);
  addTable(field, &CellLabels::temperature, msg::kReadingsTemperature, all);
  return all;
}

std::vector<Particular> particularsOf(const task::Instance& instance) {
  return instance.output ? inputAndAnswer(instance.input, *instance.output) : std::vector<Particular>{};
}

std::vector<Particular> particularsOf(const Failure& failure) {
  if (!failure.transcript) return {};
  std::vector<Particular> all = inputAndAnswer(failure.transcript->input, failure.transcript->expected);
  if (!trimmed(failure.transcript->printed).empty())
    all.push_back({msg::kTranscriptPrinted, failure.transcript->printed});
  return all;
}

}  // namespace kletka
