#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string_view>
#include <vector>

#include "base/diagnostic.h"
#include "verifier/json/results.h"
#include "world/geometry.h"

// The small values of the protocol. Their shapes are declared in src/core/protocol.ts.
namespace kletka::web {

using Json = json::Value;

/// `{ru, en}`: the page can change its language without asking again.
Json toJson(const Phrase& phrase);
Json textOf(const Message& message);
/// A `Problem`.
Json toJson(const Diagnostic& diagnostic);
Json toJson(Cell cell);
Json toJson(Rect cells);
Json toJson(Side side);

template <typename Item>
Json toJson(const std::vector<Item>& items) {
  Json list = Json::array();
  for (const Item& item : items) list.push_back(toJson(item));
  return list;
}

template <typename Item>
Json toJson(const std::optional<Item>& item) {
  return item ? toJson(*item) : Json();
}

/// A link can hold anything, so the readers throw InputError or a JSON exception for whatever is amiss.
void requireIntact(bool condition);
Coord readCoordinate(const Json& value);
Cell readCell(const Json& value);
Rect readRect(const Json& value);
Side readSide(const Json& value);

/// The enumerator whose place in `names` holds the text of `value`.
template <typename Enum, std::size_t Count>
Enum readChoice(const Json& value, const std::string_view (&names)[Count]) {
  std::size_t index = 0;
  while (index < Count && names[index] != value.get_ref<const std::string&>()) ++index;
  requireIntact(index < Count);
  return static_cast<Enum>(index);
}

Language readLanguage(const Json& value);

}  // namespace kletka::web
