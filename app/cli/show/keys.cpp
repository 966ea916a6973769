#include "app/cli/show/keys.h"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "base/utf.h"

namespace kletka::cli {

std::vector<char32_t> parseKeys(std::string_view typed) {
  static constexpr std::pair<std::string_view, char32_t> kSequences[] = {
      {"A", key::kUp}, {"B", key::kDown}, {"C", key::kRight}, {"F", key::kEnd}, {"4~", key::kEnd}, {"8~", key::kEnd}};
  std::vector<char32_t> keys;
  while (!typed.empty()) {
    if (typed.starts_with("\x1b[") || typed.starts_with("\x1bO")) {
      typed.remove_prefix(2);
      const std::string_view sequence =
          typed.substr(0, std::min(typed.find_first_not_of("0123456789;"), typed.size()) + 1);
      typed.remove_prefix(sequence.size());
      for (const auto& [codes, meaning] : kSequences) {
        if (sequence == codes) keys.push_back(meaning);
      }
      continue;
    }
    const char32_t character = takeCharacter(typed);
    if (character == 0x7F) {
      keys.push_back(key::kBackspace);
    } else {
      keys.push_back(character == '\r' ? key::kEnter : character);
    }
  }
  return keys;
}

}  // namespace kletka::cli
