#include <algorithm>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#include "interpreter/mending/rules.h"
#include "interpreter/mending/vocabulary.h"

namespace kletka::mending::rules {
namespace {

/// One variable of a declaration, as indices of tokens: `цел таб` `т` `[1:3]` `=` `{1, 2, 3}`.
struct Declared {
  std::size_t type;
  std::size_t typeEnd;
  std::size_t name;
  std::size_t sign;  ///< Equals `end` if there is no initial value.
  std::size_t end;

  bool isTable() const { return sign > name + 1; }
  bool hasValue() const { return sign < end; }
};

/// Empty unless the statement is a well-formed declaration.
std::vector<Declared> variablesOf(const Draft& draft, const Statement& statement) {
  std::vector<Declared> variables;
  Declared variable{};
  for (std::size_t i = statement.begin; statement.is(Keyword::Type) && i < statement.end; ++i) {
    if (draft[i].is(Keyword::Type)) {
      variable.type = i;
      variable.typeEnd = i += draft[i + 1].is(Keyword::Table) ? 2 : 1;
    }
    if (i >= statement.end || !draft[i].declares) return {};
    variable.name = i;
    variable.sign = statement.end;
    for (int depth = 0; i < statement.end && (depth > 0 || !draft[i].is(",")); ++i) {
      if (draft[i].opensBracket()) ++depth;
      if (draft[i].closesBracket()) --depth;
      if (depth == 0 && draft[i].isAny({"=", ":="})) variable.sign = std::min(variable.sign, i);
    }
    variable.end = i;
    variable.sign = std::min(variable.sign, i);
    if (variable.sign + 1 == variable.end) return {};
    variables.push_back(variable);
  }
  return variables;
}

bool isLiteral(const Draft& draft, std::size_t begin, std::size_t end) {
  if (draft[begin].isAny({"+", "-"})) return end == begin + 2 && draft[begin + 1].is(Kind::Number);
  const Token& token = draft[begin];
  const bool isColour = token.entry != nullptr && token.entry->type == Type::Colour && !token.entry->isOwn();
  return end == begin + 1 && (isColour || token.is(Kind::Number) || token.is(Kind::String) ||
                              among<std::string_view>(token.text, {"да", "нет"}));
}

/// The variable's own declaration, up to the token `end`.
Tokens declarationOf(const Draft& draft, const Declared& variable, std::size_t end) {
  Tokens tokens = draft.copy(variable.type, variable.typeEnd);
  for (std::size_t i = variable.name; i < end; ++i) tokens.push_back(draft[i]);
  tokens[variable.typeEnd - variable.type].spaced = true;
  return tokens;
}

Tokens assignmentOf(const Draft& draft, const Declared& variable) {
  Tokens tokens = draft.copy(variable.name, variable.end);
  tokens[0].declares = false;
  tokens[1] = makeToken(Kind::Sign, ":=", tokens[1].origin);
  return tokens;
}

/// Moves the declarations in the blocks of one algorithm to before the outermost block.
class DeclarationHoister {
 public:
  DeclarationHoister(Draft& draft, const std::unordered_set<std::string>& globals) : draft_(draft), globals_(globals) {}

  void hoist(Statements part) {
    for (const Statement& statement : part) {
      const bool newBranch = statement.is(Keyword::Else) || statement.is(Keyword::Case);
      if (statement.opensBlock() && blocks_.empty()) outermost_ = statement.begin;
      if ((statement.closesBlock() || newBranch) && !blocks_.empty()) {
        blocks_.pop_back();
        if (newBranch) blocks_.push_back(++blockCount_);
      }
      if (statement.opensBlock()) blocks_.push_back(++blockCount_);
      if (!blocks_.empty()) hoistDeclaration(statement);
    }
  }

 private:
  struct Hoisted {
    std::string declaration;
    int block;
  };

  void hoistDeclaration(const Statement& statement) {
    const std::vector<Declared> variables = variablesOf(draft_, statement);
    const auto movable = [this](const Declared& variable) { return canMove(variable); };
    if (variables.empty() || !std::all_of(variables.begin(), variables.end(), movable)) return;
    draft_.eraseStatement(statement);
    for (const Declared& variable : variables) {
      Tokens declaration = declarationOf(draft_, variable, variable.sign);
      if (!reusesHoisted(draft_[variable.name].text, textOf(declaration, 0, declaration.size())))
        draft_.insertStatement(outermost_, std::move(declaration));
      if (variable.hasValue()) draft_.insertStatement(statement.begin, assignmentOf(draft_, variable));
    }
    draft_.report(draft_.spanOf(statement), textOf(draft_.tokens(), statement.begin, statement.end));
  }

  /// Not if it would hide a global sooner, or a table would get other bounds or lose its values.
  bool canMove(const Declared& variable) const {
    for (std::size_t i = variable.name + 1; i < variable.sign; ++i)
      if (draft_[i].is(Kind::Name) || draft_[i].is(Kind::Word)) return false;
    return !globals_.contains(draft_[variable.name].text) && !(variable.isTable() && variable.hasValue());
  }

  /// The same declaration in a block that has ended needs no second variable.
  bool reusesHoisted(const std::string& name, const std::string& declaration) {
    const auto [found, isNew] = hoisted_.try_emplace(name, Hoisted{declaration, blocks_.back()});
    const int block = std::exchange(found->second.block, blocks_.back());
    return !isNew && found->second.declaration == declaration &&
           !std::binary_search(blocks_.begin(), blocks_.end(), block);
  }

  Draft& draft_;
  const std::unordered_set<std::string>& globals_;
  std::unordered_map<std::string, Hoisted> hoisted_;
  std::vector<int> blocks_;  ///< The numbers of the open blocks.
  int blockCount_ = 0;
  std::size_t outermost_ = 0;
};

}  // namespace

void initialValues(Draft& draft) {
  for (const Statement& statement : draft.statements()) {
    const std::vector<Declared> variables = variablesOf(draft, statement);
    const auto isComputed = [&](const Declared& variable) {
      return variable.hasValue() && !variable.isTable() && !isLiteral(draft, variable.sign + 1, variable.end);
    };
    const auto isFaulty = [&](const Declared& variable) {
      return isComputed(variable) || (variable.hasValue() && draft[variable.sign].is(":="));
    };
    if (std::none_of(variables.begin(), variables.end(), isFaulty)) continue;
    draft.erase(statement.begin, statement.end);
    for (const Declared& variable : variables) {
      Tokens declaration = declarationOf(draft, variable, isComputed(variable) ? variable.sign : variable.end);
      for (Token& token : declaration)
        if (token.is(":=")) token.text = "=";
      draft.insertStatement(statement.begin, std::move(declaration));
      if (isComputed(variable)) draft.insertStatement(statement.begin, assignmentOf(draft, variable));
    }
    draft.report(draft.spanOf(statement));
  }
}

void declarationsInBlocks(Draft& draft) {
  std::unordered_set<std::string> globals;
  for (const Statements part : draft.parts()) {
    if (!part.empty() && part[0].is(Keyword::Algorithm)) {
      DeclarationHoister(draft, globals).hoist(part);
      continue;
    }
    for (const Statement& statement : part)
      for (const Declared& variable : variablesOf(draft, statement)) globals.insert(draft[variable.name].text);
  }
}

}  // namespace kletka::mending::rules
