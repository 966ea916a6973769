#pragma once

#include <cstddef>
#include <optional>

#include "interpreter/mending/own_names.h"
#include "interpreter/mending/token.h"
#include "interpreter/mending/vocabulary.h"

namespace kletka::mending {

/// Reads words that the recogniser has not, heeding neither scope nor context. It tells code from prose in a comment.
class Skimmer {
 public:
  explicit Skimmer(const OwnNames& names);

  /// The longest keyword or name that starts at `index`. A name may hold typos.
  std::optional<Match> wordAt(const Tokens& tokens, std::size_t index) const;

  struct Expression {
    std::size_t end;
    bool isCondition;
  };
  /// What stands from `begin` up to the next command or `||`. Nothing if it is prose, or holds no value.
  std::optional<Expression> expressionAt(const Tokens& tokens, std::size_t begin) const;

  bool isConditionAt(const Tokens& tokens, std::size_t begin) const {
    const std::optional<Expression> expression = expressionAt(tokens, begin);
    return expression && expression->isCondition;
  }

 private:
  Vocabulary own_;
};

}  // namespace kletka::mending
