#include "interpreter/fingerprint.h"

#include <cstddef>
#include <string>
#include <unordered_map>

#include "base/hash.h"
#include "interpreter/mending/draft.h"
#include "interpreter/mending/splitter.h"

namespace kletka {

std::uint64_t fingerprintOf(std::string_view text) {
  // The mender's reading knows which words are the pupil's own names, even in a text that does not compile.
  using namespace mending;
  Draft draft(splitLeniently(text).tokens);
  draft.recogniseWords();
  SequenceHash hash;
  std::unordered_map<int, std::size_t> numbers;  // Own names, in the order in which they first appear.
  bool inTitle = true;
  for (const Statement& statement : draft.statements()) {
    // The main algorithm's name, and a name repeated after `кон`, may as well be absent.
    const bool isTitle = inTitle && statement.is(Keyword::Algorithm) && statement.size() <= 2;
    inTitle = inTitle && !statement.is(Keyword::Algorithm);
    const std::size_t end = isTitle || statement.is(Keyword::Finish) ? statement.begin + 1 : statement.end;
    for (std::size_t i = statement.begin; i < end; ++i) {
      const Token& token = draft[i];
      if (token.entry != nullptr && token.entry->isOwn()) {
        const std::size_t number = numbers.emplace(token.entry->declaration, numbers.size()).first->second;
        hash.add((token.entry->negated ? "#не" : "#") + std::to_string(number));
      } else {
        hash.add(hasOneMeaning(token.keyword) ? makeKeyword(token.keyword, {}).text : token.text);
      }
    }
    hash.add(";");
  }
  return hash.value();
}

}  // namespace kletka
