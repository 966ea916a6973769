#include "interpreter/syntax/colour_words.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <unordered_set>
#include <utility>

#include "base/utf.h"
#include "interpreter/executors/executor.h"
#include "interpreter/library/colour.h"

namespace kletka::syntax {
namespace {

constexpr std::string_view kColourWord = keywordOf(Type::Colour);

bool importsColours(std::span<const Token> tokens) {
  for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
    if (tokens[i].kind != TokenKind::Use) continue;
    const std::optional<Executor> executor = executorNamed(tokens[i + 1].text);
    if (executor && offersColours(*executor)) return true;
  }
  return false;
}

class ColourMarker {
 public:
  std::vector<Token> run(std::span<const Token> tokens) && {
    marked_.reserve(tokens.size());
    while (!tokens.empty()) {
      const Sentence sentence = firstSentence(tokens);
      mark(sentence);
      tokens = tokens.subspan(sentence.size());
    }
    return std::move(marked_);
  }

 private:
  void mark(Sentence sentence) {
    using K = TokenKind;
    const K first = sentence.front().kind;
    // After `цел цвет фона`, the statement `цвет фона := 1` is an assignment.
    const bool declares = first == K::Algorithm || isType(first) ||
                          (startsWithType(sentence, 0) && !declared_.contains(sentence.front().text));
    if (!declares) {
      marked_.insert(marked_.end(), sentence.begin(), sentence.end());
      return;
    }
    for (std::size_t i = 0; i < sentence.size(); ++i) {
      const K previous = i == 0 ? K::End : marked_.back().kind;
      const bool awaitsType = isAnyOf(previous, K::End, K::Algorithm, K::In, K::Out, K::InOut, K::Comma) ||
                              (previous == K::LeftParen && first == K::Algorithm);
      marked_.push_back(sentence[i]);
      Token& token = marked_.back();
      if (awaitsType && startsWithType(sentence, i)) {
        splitLast();
      } else if (token.kind == K::Name && previous == K::Equal && colourNamed(toUtf32(token.text))) {
        token.kind = K::ColourName;
      } else if (token.kind == K::Name && token.text.starts_with(kColourWord)) {
        declared_.insert(token.text);
      }
    }
  }

  static bool startsWithType(Sentence sentence, std::size_t i) {
    const std::string_view text = sentence[i].text;
    if (sentence[i].kind != TokenKind::Name || !text.starts_with(kColourWord)) return false;
    const std::string_view rest = text.substr(kColourWord.size());
    return rest.empty() ? sentence[i + 1].kind == TokenKind::Table : rest.front() == ' ';
  }

  void splitLast() {
    Token name = marked_.back();
    Token& type = marked_.back();
    type.kind = TokenKind::ColourType;
    if (type.text == kColourWord) return;
    type.text = kColourWord;
    type.span.length = std::min(type.span.length, static_cast<int>(countCharacters(kColourWord)));
    name.text.remove_prefix(kColourWord.size() + 1);
    const int length = std::min(name.span.length, static_cast<int>(countCharacters(name.text)));
    name.span = {name.span.line, name.span.column + name.span.length - length, length};
    if (name.text.starts_with(kColourWord)) declared_.insert(name.text);
    marked_.push_back(name);
  }

  std::vector<Token> marked_;
  std::unordered_set<std::string_view> declared_;  ///< The names so far that start with the word.
};

}  // namespace

void markColourWords(std::vector<Token>& tokens) {
  if (importsColours(tokens)) tokens = ColourMarker().run(tokens);
}

}  // namespace kletka::syntax
