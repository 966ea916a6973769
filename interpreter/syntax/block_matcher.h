#pragma once

#include <cstddef>
#include <vector>

#include "interpreter/syntax/error_list.h"
#include "interpreter/syntax/mended_program.h"

namespace kletka::syntax {

/// Pairs `нц` with `кц`, and `если` and `выбор` with their parts, in a program that has errors. An unclosed block is
/// reported where it opens, a stray word where it stands; what is missing is assumed, so one slip is one error.
class BlockMatcher {
 public:
  BlockMatcher(MendedProgram& mended, ErrorList& errors) : mended_(mended), errors_(errors) {}

  /// Prepares for the statement that starts with `first`. False if that statement has no place here and must be left
  /// out.
  bool admit(const Token& first);

  /// Notes a faulty statement: it may have been meant to open a block, whose closing word is then no new error.
  void excuse(Sentence faulty);

  /// Reports and closes every open block.
  void closeAll();

  std::size_t depth() const { return open_.size(); }

 private:
  enum class Stage { Opened, HeadAssumed, Body, Otherwise };

  struct Open {
    const Token* keyword;
    Stage stage;
    const Token* wrongCloser = nullptr;  ///< A stray word of another kind of block, perhaps meant to close this one.
    const Token* outdented = nullptr;    ///< An inner block that, to judge by the indentation, took this one's closer.
  };

  void completeHead(const Token& next);
  bool admitThen(const Token& then);
  bool admitBranch(const Token& word);
  bool admitCloser(const Token& closer);
  template <typename Accepts>
  bool unwindTo(Accepts accepts);
  void closeUnfinished();
  void reportStray(const Token& word);

  MendedProgram& mended_;
  ErrorList& errors_;
  std::vector<Open> open_;
  int excusedLoops_ = 0;
  int excusedChoices_ = 0;
  const Token* thenExcused_ = nullptr;  ///< What follows the last faulty statement, which may have been an `если`.
};

}  // namespace kletka::syntax
