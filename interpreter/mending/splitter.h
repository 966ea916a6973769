#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "interpreter/mending/token.h"

namespace kletka::mending {

/// Splits a text word by word, refusing nothing. Typographic characters count as letters, as they do for Kumir. Every
/// line gets a line end.
Tokens splitLiterally(std::string_view text);

struct PupilsPart {
  Tokens tokens;
  std::string_view rest;  ///< The lines of the teacher's part, if there is one.
};

/// Splits a text, up to its teacher's part, as a person reads it: typographic characters stand apart from words (unless
/// the program declares a name with one), curly quotes make a string, and `//` starts a comment.
PupilsPart splitLeniently(std::string_view text);

/// Splits one line leniently, with `||` for a mark instead of the start of a comment.
Tokens splitWithBars(std::string_view line);

/// The text of a line end's comment without the characters that start it.
std::string_view commentBody(const Token& lineEnd);

/// The tokens that a comment would be as code, placed where they stand in it. They are not recognised.
Tokens commentAsCode(const Token& lineEnd);

/// The tokens from `begin` up to `end`: never none, and no separator among them.
struct Statement {
  std::size_t begin;
  std::size_t end;
  Keyword head;  ///< Its first keyword, with `кц при` and `кон исп` as one; None for a call or an assignment.

  bool is(Keyword keyword) const { return head == keyword; }
  std::size_t size() const { return end - begin; }
  bool opensBranch() const { return is(Keyword::If) || is(Keyword::Switch); }
  bool opensBlock() const { return is(Keyword::Loop) || opensBranch(); }
  bool closesLoop() const { return is(Keyword::LoopEnd) || is(Keyword::LoopUntil); }
  bool closesBlock() const { return closesLoop() || is(Keyword::Fi); }
};

using Statements = std::span<const Statement>;

/// Finds the statements as a person would. They end wherever Kumir ends them, and also before any keyword that opens a
/// statement and, once names are recognised, before a command that follows a finished one.
std::vector<Statement> splitStatements(const Tokens& tokens);

/// Whether Kumir itself parts two statements that have no separator between them.
bool partsWithoutSeparator(const Tokens& tokens, const Statement& first, const Statement& second);

/// Cuts before each `алг`, `исп` and `кон_исп`. The first part is the introduction, which may be empty.
std::vector<Statements> splitIntoParts(Statements statements);

/// Whether an expression or a command may end with this token.
bool endsValue(const Token& token);

/// Whether this is punctuation that a person might put after a command.
bool isPause(const Token& token);

/// Whether a call of a procedure or an assignment plainly starts at `index`.
bool startsCommand(const Tokens& tokens, std::size_t index);

/// Whether a call stands just before the statement on its line, as in `вправо пока справа свободно`.
bool followsCommand(const Tokens& tokens, const Statement& statement);

}  // namespace kletka::mending
