#include "interpreter/vm/contents.h"

#include <algorithm>
#include <span>

#include "interpreter/vm/processor.h"

namespace kletka::vm {
namespace {

/// Hands all strings and tables of the run to `values` and `characters`, piece by piece, while those give true.
template <typename Values, typename Characters>
bool visitContents(const Processor& processor, Values values, Characters characters) {
  const auto text = [&](const Text& text) {
    const Slot length = text.isSet() ? Slot::ofInt(text.length()) : Slot();
    return values(std::span<const Slot>(&length, 1)) &&
           characters(std::span<const char32_t>(text.view().data(), text.view().size()));
  };
  for (const auto& cell : processor.texts().used()) {
    if (!text(*cell)) return false;
  }
  // Bounds are left out: no declaration runs between two passes of a loop.
  for (const auto& table : processor.tables().used()) {
    if (table->type() != Type::String && !values(std::span<const Slot>(table->ownElements()))) return false;
    if (!std::all_of(table->ownTexts().begin(), table->ownTexts().end(), text)) return false;
  }
  return true;
}

/// Removes `piece` from the front of `rest` if it is there.
template <typename Item>
bool takePrefix(std::span<const Item>& rest, std::span<const Item> piece) {
  if (piece.size() > rest.size() || !std::equal(piece.begin(), piece.end(), rest.begin())) return false;
  rest = rest.subspan(piece.size());
  return true;
}

std::uint64_t bitsOfItem(Slot value) { return value.bits(); }
std::uint64_t bitsOfItem(char32_t character) { return character; }

}  // namespace

ContentsDigest digestContents(const Processor& processor) {
  ContentsDigest digest;
  const auto mix = [&digest](auto piece) {
    for (const auto item : piece) digest.hash = (digest.hash + bitsOfItem(item)) * 0x9E3779B97F4A7C15;
    digest.items += piece.size();
    return true;
  };
  visitContents(processor, mix, mix);
  return digest;
}

ContentsCopy::ContentsCopy(const Processor& processor) {
  const auto appendTo = [](auto& items) {
    return [&items](auto piece) {
      items.insert(items.end(), piece.begin(), piece.end());
      return true;
    };
  };
  visitContents(processor, appendTo(values_), appendTo(characters_));
}

bool ContentsCopy::matches(const Processor& processor) const {
  std::span<const Slot> values = values_;
  std::span<const char32_t> characters = characters_;
  const auto takeFrom = [](auto& rest) { return [&rest](auto piece) { return takePrefix(rest, piece); }; };
  return visitContents(processor, takeFrom(values), takeFrom(characters)) && values.empty();
}

}  // namespace kletka::vm
