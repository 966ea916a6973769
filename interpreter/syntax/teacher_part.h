#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

namespace kletka::syntax {

struct Token;

/// `text` with its `|@hidden` lines moved after all the others, and without a signature line.
std::string withHiddenLinesLast(std::string_view text);

/// What the pupil wrote: the visible lines before the teacher's part. Ends with a line feed unless empty.
std::string pupilPart(std::string_view text);

/// The rest: the teacher's part and the hidden lines.
std::string teacherPart(std::string_view text);

/// Where the teacher's part starts among `statements`, or their size if there is none: at the first `|#%%`, or else at
/// the first algorithm outside modules whose name starts with `@`.
std::size_t findTeacherPart(std::span<const Token> statements);

}  // namespace kletka::syntax
