#include "interpreter/syntax/outline.h"

#include <optional>
#include <span>

#include "interpreter/syntax/lexer.h"
#include "interpreter/syntax/program_reader.h"
#include "interpreter/syntax/sentences.h"
#include "interpreter/syntax/teacher_part.h"

namespace kletka::syntax {
namespace {

void addToOutline(const Unit& unit, Outline& outline) {
  for (const Token* name : unit.imports) {
    if (const std::optional<Executor> executor = executorNamed(name->text)) outline.executors.push_back(*executor);
  }
  for (const Statement& statement : unit.introduction) {
    for (const Declarator& global : statement.variables) outline.globals.emplace_back(global.name->text);
  }
  for (const Algorithm& algorithm : unit.algorithms) {
    if (algorithm.name == nullptr) continue;
    outline.algorithms.push_back({std::string(algorithm.name->text), {}, algorithm.name->file != 0});
    for (const Declarator& parameter : algorithm.parameters) outline.algorithms.back().modes.push_back(parameter.mode);
  }
}

}  // namespace

Outline outlineOf(std::string_view text, const FileLoader& loader) {
  const ParsedProgram parsed = readProgram({text}, {.loader = loader});
  Outline outline;
  for (const ParsedFile& tree : parsed.trees) {
    for (const Unit& module : tree.modules) addToOutline(module, outline);
    addToOutline(tree.main, outline);
  }
  return outline;
}

std::vector<WrittenAlgorithm> algorithmsWrittenIn(std::string_view text) {
  TextStore store;
  const std::vector<Token> tokens = splitIntoStatements(lex(text), store);
  std::vector<WrittenAlgorithm> found;
  bool isInside = false;
  bool isInBody = false;
  for (std::span<const Token> rest = tokens; !rest.empty();) {
    const Sentence sentence = firstSentence(rest);
    rest = rest.subspan(sentence.size());
    const TokenKind kind = sentence.front().kind;
    if (kind == TokenKind::Algorithm) {
      found.push_back({std::string(algorithmName(sentence)), sentence.front().span.line});
      isInside = true;
    }
    if (!isInside || kind == TokenKind::Description) continue;
    WrittenAlgorithm& algorithm = found.back();
    algorithm.lastLine = sentence.front().span.line;
    for (const Token& token : sentence) {
      if (token.kind == TokenKind::NegatedName) algorithm.words += "не ";
      algorithm.words.append(token.kind == TokenKind::End ? ";" : token.text) += ' ';
    }
    isInside = kind != TokenKind::Finish;
    if (isInBody && isInside && !isType(kind)) algorithm.doesAnything = true;
    isInBody = isInside && (isInBody || kind == TokenKind::Begin);
  }
  return found;
}

}  // namespace kletka::syntax
