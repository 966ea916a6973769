#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kletka::chain {

inline constexpr std::size_t kMaxPatternNames = 256;
inline constexpr int kMaxPatternNesting = 32;
inline constexpr std::size_t kMaxPatternStates = 512;

/// The least deterministic automaton for the regular expression of a chain. Its letters are the numbers of pieces.
/// State 0 is the start, and from every state some word can be completed.
class Pattern {
 public:
  static constexpr int kNoState = -1;

  /// Throws InputError without a place.
  Pattern(std::string_view expression, const std::vector<std::string>& names);

  int stateCount() const { return static_cast<int>(next_.size()); }
  int pieceCount() const { return static_cast<int>(next_.front().size()); }
  /// kNoState if no word goes on so.
  int after(int state, int piece) const { return next_[state][piece]; }
  bool isFinal(int state) const { return isFinal_[state]; }

  bool accepts(const std::vector<int>& word) const;
  bool uses(int piece) const;
  /// Whether in some word another piece comes after this one.
  bool isFollowed(int piece) const;

  /// A shortest word that leads from one state to another, or with kNoState for `to`, to a final one.
  std::optional<std::vector<int>> shortestWay(int from, int to) const;

 private:
  void mergeEqualStates();

  std::vector<std::vector<int>> next_;
  std::vector<bool> isFinal_;
};

/// Whether a byte may be part of a piece's name. All of UTF-8 beyond ASCII may.
constexpr bool isNameByte(char c) {
  return static_cast<unsigned char>(c) >= 0x80 || c == '_' || c == '-' || (c >= '0' && c <= '9') ||
         (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

/// Reads the names and signs of a chain or of one of its words.
class Scanner {
 public:
  explicit Scanner(std::string_view text) : rest_(text) { skipSpaces(); }

  std::string_view rest() const { return rest_; }
  bool isAtName() const { return !rest_.empty() && isNameByte(rest_.front()); }
  bool isAt(char sign) const { return rest_.starts_with(sign); }
  bool take(char sign);
  /// Empty if there is none.
  std::string_view takeName();
  /// Throws InputError unless the next name is among `names`.
  int takePiece(const std::vector<std::string>& names);

 private:
  void skipSpaces();

  std::string_view rest_;
};

}  // namespace kletka::chain
