#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

// Texts that a person takes for one another: they look the same, or one is a slip for the other.
namespace kletka {

/// `text` with й and ё as single characters. macOS and some editors write each as a plain letter and a combining mark.
std::string withComposedLetters(std::string_view text);

/// `text` with every Latin letter that looks like a Russian one replaced by that letter. Case is kept.
std::u32string withoutLookAlikes(std::u32string text);

/// Takes out the differences that the eye misses: case, ё, and Latin letters that look Russian in either case.
char32_t foldLookAlikes(char32_t character);

/// Equal for names that people take for the same: `withComposedLetters(text)`, folded letter by letter.
std::string foldLookAlikes(std::string_view text);

/// How many letters must be inserted, removed, replaced or swapped with a neighbour to turn one text into the other.
/// Gives `limit + 1` for anything further; the cost is about length times limit.
int editDistance(std::u32string_view first, std::u32string_view second, int limit);

/// At most `count` of `candidates` that `written` may be a slip for, nearest first. Ignores case and ё.
std::vector<std::string> similarNames(std::string_view written, const std::vector<std::string>& candidates,
                                      std::size_t count = 3);

}  // namespace kletka
