#pragma once

#include <cstddef>
#include <deque>
#include <functional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "interpreter/compile_options.h"
#include "interpreter/syntax/ast.h"
#include "interpreter/syntax/error_list.h"
#include "interpreter/syntax/recovery.h"
#include "interpreter/syntax/sentences.h"

namespace kletka::syntax {

struct MainText {
  std::string_view text;  ///< With its hidden lines last.
  /// The teacher's part cannot start before this line, whatever the lines above it say or include.
  int firstTeacherLine = 1;
  /// For a mended text: where the pupil wrote what stands at a place in it.
  std::function<Span(Span)> originalPlace{};
};

/// A parsed program with every file that it names. It points into the main text, and its parts into one another.
struct ParsedProgram {
  /// A used file comes before those that use it, and the main text last. Empty if errors stopped the reading.
  std::vector<ParsedFile> trees{};
  /// For the text after each `использовать` that could be read: its index in `trees`.
  std::unordered_map<const Token*, std::size_t> usedTrees{};
  std::vector<std::string> fileNames{""};  ///< Indexed by `Token::file`.
  std::vector<std::string_view> fileTexts{};
  LostNames lost{};

  TextStore texts{};
  std::deque<std::vector<Token>> tokens{};
};

/// Reads a program as Kumir 2 does, reporting every syntax error. With errors, the trees hold the sound statements.
ParsedProgram readProgram(const MainText& main, const CompileOptions& options, ErrorList& errors);

}  // namespace kletka::syntax
