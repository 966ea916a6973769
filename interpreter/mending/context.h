#pragma once

#include <cstdint>

#include "interpreter/mending/token.h"
#include "interpreter/mending/vocabulary.h"

namespace kletka::mending {

/// What the tokens recognised so far say about the next one. This is how `слево` comes to be `влево` as a command and
/// `слева` in a condition.
class Context {
 public:
  /// Moves past a recognised token.
  void advance(const Token& token);

  /// Whether `entry` makes sense here, with `next` after it.
  bool admits(const Entry& entry, const Token& next) const;

  /// Whether a word one typo away may be taken for `entry` here: a stricter test. `later` is the first token from
  /// `next` on that is not a separator, if any.
  bool invites(const Entry& entry, const Token& next, const Token& later) const;

 private:
  enum class Slot : std::uint8_t { Statement, Value, AfterValue, Executor, Any };

  Slot slotAfter(const Token& token) const;
  bool admitsKeyword(Keyword keyword, bool assigned) const;
  bool setsVariable(const Token& next) const;

  Slot slot_ = Slot::Statement;
  Keyword head_ = Keyword::None;      ///< The latest keyword that opened a statement or a loop's header.
  Keyword previous_ = Keyword::None;  ///< The keyword just passed, if it was one.
  bool afterCommand_ = false;
  bool afterCount_ = false;
  bool inInput_ = false;
  int openLoops_ = 0;
  int openBranches_ = 0;
};

}  // namespace kletka::mending
