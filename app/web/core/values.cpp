#include "app/web/core/values.h"

#include <cmath>

#include "app/web/core/messages.h"

namespace kletka::web {
namespace {

/// JavaScript counts exactly up to here.
constexpr double kMaxExactInteger = 0x1p53;

constexpr std::string_view kSideNames[] = {"down", "right", "up", "left"};
constexpr std::string_view kLanguageNames[] = {"ru", "en"};

}  // namespace

Json toJson(const Phrase& phrase) { return {{"ru", phrase.russian}, {"en", phrase.english}}; }

Json textOf(const Message& message) { return json::textOf(message, json::kBothLanguages); }

Json toJson(const Diagnostic& diagnostic) { return json::describe(diagnostic, json::kBothLanguages); }

Json toJson(Cell cell) { return Json::array({cell.x, cell.y}); }

Json toJson(Rect cells) { return Json::array({cells.left, cells.top, cells.right, cells.bottom}); }

Json toJson(Side side) { return kSideNames[indexOf(side)]; }

void requireIntact(bool condition) {
  if (!condition) throw InputError(msg::kPageDamagedData);
}

Coord readCoordinate(const Json& value) {
  requireIntact(value.is_number_integer() && std::abs(value.get<double>()) <= kMaxExactInteger);
  return value.get<Coord>();
}

Cell readCell(const Json& value) { return {readCoordinate(value.at(0)), readCoordinate(value.at(1))}; }

Rect readRect(const Json& value) {
  const Cell corner = readCell(value);
  const Rect cells{corner.x, corner.y, readCoordinate(value.at(2)), readCoordinate(value.at(3))};
  requireIntact(!cells.empty());
  return cells;
}

Side readSide(const Json& value) { return readChoice<Side>(value, kSideNames); }

Language readLanguage(const Json& value) { return readChoice<Language>(value, kLanguageNames); }

}  // namespace kletka::web
