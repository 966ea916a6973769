#include "verifier/hint/respelling.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <variant>

#include "interpreter/syntax/lexer.h"

namespace kletka::hint {
namespace {

/// A long formula gets no more.
constexpr std::size_t kMostRespellings = 80;

/// Words that pupils take for one another.
struct Confusion {
  Mistake mistake;
  std::string_view words[6];
};

constexpr Confusion kConfusions[] = {
    {Mistake::WrongFormula, {"<", "<=", ">", ">=", "=", "<>"}},
    {Mistake::WrongFormula, {"+", "-", "*"}},
    {Mistake::WrongFormula, {"div", "mod"}},
    {Mistake::WrongFormula, {"да", "нет"}},
    {Mistake::WrongCondition, {"и", "или"}},
    {Mistake::WrongCondition, {"слева", "справа", "сверху", "снизу"}},
    {Mistake::NegatedCondition, {"стена", "свободно"}},
    {Mistake::NegatedCondition, {"закрашена", "чистая"}},
    {Mistake::WrongCommand, {"влево", "вправо"}},
    {Mistake::WrongCommand, {"вперед", "назад"}},
};

std::vector<Respelling> numbersNear(const syntax::Token& token) {
  const std::optional<syntax::Number> number = syntax::numberOf(token);
  const auto* whole = number ? std::get_if<std::int32_t>(&*number) : nullptr;
  if (whole == nullptr) return {};
  std::vector<Respelling> others{{Mistake::WrongNumber, std::to_string(std::int64_t{*whole} + 1)}};
  if (*whole > 0) others.push_back({Mistake::WrongNumber, std::to_string(*whole - 1)});
  return others;
}

std::vector<Respelling> wordsFor(const syntax::Token& token, const std::set<std::string>& variables) {
  if (token.kind == syntax::TokenKind::Integer) return numbersNear(token);
  std::vector<Respelling> others;
  for (const Confusion& confusion : kConfusions) {
    if (std::find(std::begin(confusion.words), std::end(confusion.words), token.text) == std::end(confusion.words)) {
      continue;
    }
    for (const std::string_view word : confusion.words) {
      if (!word.empty() && word != token.text) others.push_back({confusion.mistake, std::string(word)});
    }
  }
  const std::string name(token.text);
  if (!variables.contains(name)) return others;
  for (const std::string& other : variables) {
    if (other != name) others.push_back({Mistake::WrongFormula, other});
  }
  others.insert(
      others.end(),
      {{Mistake::WrongNumber, name + " + 1"}, {Mistake::WrongNumber, name + " - 1"}, {Mistake::WrongFormula, "1"}});
  return others;
}

}  // namespace

std::vector<Respelling> respellingsOf(std::string_view text, const std::set<std::string>& variables) {
  std::vector<Respelling> respellings;
  for (const syntax::Token& token : syntax::lex(text)) {
    if (token.text.empty() || respellings.size() >= kMostRespellings) continue;
    const auto start = static_cast<std::size_t>(token.text.data() - text.data());
    for (const Respelling& word : wordsFor(token, variables)) {
      respellings.push_back({word.mistake, std::string(text).replace(start, token.text.size(), word.text)});
    }
  }
  return respellings;
}

}  // namespace kletka::hint
