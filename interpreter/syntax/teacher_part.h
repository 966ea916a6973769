#pragma once

#include <cstddef>
#include <functional>
#include <set>
#include <span>
#include <string>
#include <string_view>

namespace kletka::syntax {

struct Token;

/// Each line ends with a line feed, and a hidden one keeps its mark. A signature line is in neither.
struct SortedLines {
  std::string visible;
  std::string hidden;
};

SortedLines sortLines(std::string_view text);

/// `text` with its `|@hidden` lines moved after all the others, and without a signature line.
std::string withHiddenLinesLast(std::string_view text);

/// What the pupil wrote: the visible lines before the teacher's part. Ends with a line feed unless empty.
std::string pupilPart(std::string_view text);

/// The rest, to be joined to an answer. As in a course in Kumir 2, the teacher's part starts at its first line; only
/// hidden algorithms that the template plainly gives to the pupil stay above it.
std::string teacherPart(std::string_view text);

/// Where the teacher's part starts among `statements`, or their size if there is none: at the first `|#%%`, or else at
/// the first algorithm outside modules whose name starts with `@`.
std::size_t findTeacherPart(std::span<const Token> statements);

/// The name in a statement that starts with `алг`; empty if it has none.
std::string_view algorithmName(std::span<const Token> header);

/// Every name that the text declares or uses.
std::set<std::string, std::less<>> namesIn(std::string_view text);

}  // namespace kletka::syntax
