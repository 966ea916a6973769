#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "interpreter/compile_options.h"
#include "interpreter/syntax/ast.h"
#include "interpreter/syntax/error_list.h"
#include "interpreter/syntax/recovery.h"

namespace kletka::syntax {

struct MainText {
  std::string_view text;  ///< With its hidden lines last.
  /// The teacher's part cannot start before this line, whatever the lines above it say or include.
  int firstTeacherLine = 1;
  /// For a mended text: where the pupil wrote what stands at a place in it.
  std::function<Span(Span)> originalPlace{};
};

/// A parsed program with every file that it names. A copy has trees of its own, and shares the tokens and texts that
/// they point to, which never change. So a copy may outlive the original, and be edited on another thread.
struct ParsedProgram {
  /// A used file comes before those that use it, and the main text last. Empty if errors stopped the reading.
  std::vector<ParsedFile> trees{};
  /// For the text after each `использовать` that could be read: its index in `trees`.
  std::unordered_map<const Token*, std::size_t> usedTrees{};
  std::vector<std::string> fileNames{""};  ///< Indexed by `Token::file`.
  std::vector<std::string_view> fileTexts{};
  ErrorList errors{};  ///< With errors, the trees hold only the sound statements.
  LostNames lost{};
  std::vector<std::shared_ptr<const void>> storage{};  ///< Keeps the tokens and texts alive.

  /// Makes a token for a node that an edit adds. `text` is copied. Errors in the node are shown at `span`.
  const Token* addToken(TokenKind kind, std::string_view text, Span span);
};

/// Reads a program as Kumir 2 does, reporting every syntax error.
ParsedProgram readProgram(const MainText& main, const CompileOptions& options);

}  // namespace kletka::syntax
