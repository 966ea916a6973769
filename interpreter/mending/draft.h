#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/diagnostic.h"
#include "interpreter/mending/mend.h"
#include "interpreter/mending/own_names.h"
#include "interpreter/mending/skimmer.h"
#include "interpreter/mending/splitter.h"
#include "interpreter/mending/token.h"

namespace kletka::mending {

/// A program being mended. A rule reads the tokens and orders edits, which take effect together when it is done, so
/// that indices hold still while it works and each rule costs one pass.
class Draft {
 public:
  /// `namedFiles` and `options` are as for `mendProgram`.
  explicit Draft(Tokens tokens, std::vector<std::string> namedFiles = {}, const CompileOptions& options = {})
      : tokens_(std::move(tokens)),
        namedFiles_(std::move(namedFiles)),
        renamings_(options.renamings),
        allowedExecutors_(options.allowedExecutors) {}

  const Tokens& tokens() const { return tokens_; }
  std::size_t size() const { return tokens_.size(); }
  /// A bare line end outside the text, so that a rule may look around freely.
  const Token& operator[](std::size_t index) const { return tokenAt(tokens_, index); }

  /// Whether the task or the environment is for this executor, whatever the text imports.
  bool isMeantFor(Executor executor) const;

  /// The index of the first line end from `index` on.
  std::size_t lineEndFrom(std::size_t index) const;

  Statements statements();
  std::vector<Statements> parts() { return splitIntoParts(statements()); }
  const Token& first(const Statement& statement) const { return tokens_[statement.begin]; }
  const Token& last(const Statement& statement) const { return tokens_[statement.end - 1]; }
  Span spanOf(const Statement& statement) const { return spanning(first(statement).origin, last(statement).origin); }

  /// Runs a rule, whose reports are worded by `message`.
  void apply(const Wording& message, void (*rule)(Draft&));

  /// Turns words into keywords and names.
  void recogniseWords();
  const Skimmer& skimmer();

  void erase(std::size_t index) { erase(index, index + 1); }
  void erase(std::size_t begin, std::size_t end);
  /// Leaves a separator, so that its neighbours stay apart.
  void eraseStatement(const Statement& statement);
  /// Tokens inserted at one place keep the order of the calls.
  void insert(std::size_t before, Token token);
  void insertBreak(std::size_t before, Span origin) { insert(before, makeToken(Kind::Break, ";", origin)); }
  /// Inserts `statement` with a separator on either side.
  void insertStatement(std::size_t before, Tokens statement);
  void replace(std::size_t index, Token token);
  void rewrite(std::size_t index, std::string_view text);
  Tokens copy(std::size_t begin, std::size_t end) const;

  /// Reports a mended slip, unless it repeats the last one on the same line.
  void report(Span place, std::string_view written = "", std::string_view meant = "");
  /// Reports a slip that has two readings.
  void doubt(Span place, Message message) { doubts_.push_back({std::move(message), place}); }

  /// `rest` is appended to the text as it is.
  MendedProgram finish(std::string_view rest) &&;

 private:
  void commit();

  Tokens tokens_;
  std::vector<std::string> namedFiles_;
  std::vector<Renaming> renamings_;
  std::optional<std::vector<Executor>> allowedExecutors_;
  std::optional<OwnNames> names_;  ///< Once the words are recognised.
  std::optional<Skimmer> skimmer_;
  std::optional<std::vector<Statement>> statements_;
  std::vector<bool> erased_;
  std::vector<std::pair<std::size_t, Token>> insertions_;
  const Wording* message_ = nullptr;
  std::pair<int, std::string> lastReport_;
  std::vector<Diagnostic> mends_;
  std::vector<Diagnostic> doubts_;
};

/// Groups words into the keywords and names that they spell, however badly, and notes each one's entry and slip. No
/// text changes: that is left to the rules. Words with no reading stay as they are, and so do words with two, for which
/// a doubt is added. Only the built-ins of `executors` are known. The result points into `names`.
Tokens recognise(const Tokens& tokens, const OwnNames& names, const std::vector<Executor>& executors,
                 std::vector<Diagnostic>& doubts);

}  // namespace kletka::mending
