#pragma once

#include <string_view>

namespace kletka {

enum class Language { Russian, English };

/// One text in both languages.
struct Phrase {
  std::string_view russian;
  std::string_view english;

  constexpr std::string_view in(Language language) const { return language == Language::Russian ? russian : english; }
};

/// A row of the message catalogue. The catalogue is every `messages.h`, each holding the rows of its own folder as
/// `inline constexpr Wording kName{...}` in namespace `kletka::msg`.
///
/// In a text, `{name}` stands for the fact of that name, and `{count|клетка|клетки|клеток}` or `{count|cell|cells}`
/// for the word form that agrees with a numeric fact. Braces around anything else are printed as they are. A nested
/// message that another sentence follows gets a full stop if it has none.
struct Wording {
  std::string_view code;  ///< Stable, since scripts match on it. Kebab case.
  Phrase text;            ///< What happened.
  Phrase hint{};          ///< What to try; may be empty.
};

}  // namespace kletka
