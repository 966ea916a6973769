#pragma once

#include <string_view>

#include "interpreter/mending/token.h"

namespace kletka::mending {

/// Splits a text as Kumir does, but word by word and refusing nothing. Every line gets a line end.
Tokens splitStrictly(std::string_view text);

struct PupilsPart {
  Tokens tokens;
  std::string_view rest;  ///< The lines of the teacher's part, if there is one.
};

/// Splits a text, up to its teacher's part, as a person reads it: typographic characters stand apart from words (unless
/// the program declares a name with one), curly quotes make a string, and `//` starts a comment.
PupilsPart splitLeniently(std::string_view text);

/// Splits one line leniently, with `||` for a mark instead of the start of a comment.
Tokens splitWithBars(std::string_view line);

/// Whether this line end carries the comment that starts the teacher's part.
bool startsTeachersPart(const Token& lineEnd);

}  // namespace kletka::mending
