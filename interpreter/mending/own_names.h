#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "interpreter/compile_options.h"
#include "interpreter/mending/token.h"
#include "interpreter/mending/vocabulary.h"

namespace kletka::mending {

/// How often each word, and each pair of neighbouring words, stands in a program, however it is cased.
class WordCounts {
 public:
  explicit WordCounts(const Tokens& tokens) : tokens_(tokens) {}

  bool repeats(const Token& word) { return count(folded(word.text)) > 1; }
  bool repeats(const Token& first, const Token& second) { return count(folded(first.text + " " + second.text)) > 1; }

 private:
  int count(const std::u32string& words);

  const Tokens& tokens_;
  std::unordered_map<std::u32string, int> counts_;  ///< Filled when first asked: most programs never need it.
};

/// The names that a program declares.
struct OwnNames {
  /// What a token does in a header or a declaration.
  enum class Use : std::uint8_t { None, Declarator, Name };

  struct Scope {
    std::size_t firstToken;
    Vocabulary names;
  };

  Vocabulary globals;         ///< Algorithms, and variables outside them.
  std::vector<Scope> locals;  ///< One for each algorithm, in order.
  std::unordered_set<std::string> spellings;
  std::vector<Use> uses;  ///< For each token.
};

/// Finds the declarations among tokens that are not yet recognised, though their keywords be misspelt. The names that
/// `namedFiles` declare count as global, and so do the `renamings`, though they are not the pupil's own.
OwnNames findOwnNames(const Tokens& tokens, const std::vector<std::string>& namedFiles,
                      const std::vector<Renaming>& renamings = {});

}  // namespace kletka::mending
