#include "interpreter/phases.h"

#include <gtest/gtest.h>

#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "interpreter/library/sandbox.h"
#include "interpreter/syntax/lexer.h"
#include "interpreter/vm/machine.h"
#include "tests/support/language_case.h"

namespace kletka::test {
namespace {

using syntax::Range;

/// Prints 1 as it stands, and 123 with `нц пока` for its `если`.
constexpr std::string_view kCheckedOnce = R"(алг
нач
  цел к; к := 1
  если к < 4 то
    вывод к; к := к + 1
  все
кон
)";

syntax::Block& mainBody(syntax::ParsedProgram& tree) { return tree.trees.back().main.algorithms.front().body; }

std::string outputOfExecutable(const Executable& executable) {
  Field field;
  Sandbox host;
  run(*executable.bytecode, field, host);
  return host.output();
}

std::string outputOfTree(syntax::ParsedProgram tree, const CompileOptions& options = {}) {
  phases::CheckResult checked = phases::check(std::move(tree), options);
  if (!checked.errors.empty()) return "rejected: " + placesAndCodes(checked.errors).front();
  return outputOfExecutable(phases::generate(std::move(checked.program)));
}

void turnIntoWhile(syntax::Statement& choice) {
  choice.kind = syntax::Statement::Kind::While;
  choice.clauses.push_back({choice.token, choice.span});
}

TEST(Phases, AChangedCopyRunsAndLeavesTheOriginalAlone) {
  const syntax::ParsedProgram original = phases::parse(kCheckedOnce);
  syntax::ParsedProgram copy = original;
  turnIntoWhile(mainBody(copy).back());
  EXPECT_EQ(outputOfTree(copy), "123");
  EXPECT_EQ(outputOfTree(original), "1");
}

TEST(Phases, ACopyOutlivesItsOriginalAndItsTexts) {
  const CompileOptions options{.loader = [](const std::string&) { return "алг два  слова нач вывод 7; кон"; }};
  syntax::ParsedProgram copy;
  {
    const syntax::ParsedProgram original = phases::parse(std::string("использовать \"м\"\nдва слова"), options);
    copy = original;
  }
  EXPECT_EQ(outputOfTree(copy, options), "7");
}

TEST(Phases, AnEditMayAddTokensAndIsCheckedLikeText) {
  const auto withLimit = [](syntax::TokenKind kind, const std::string& text) {
    syntax::ParsedProgram tree = phases::parse(kCheckedOnce);
    syntax::Statement& choice = mainBody(tree).back();
    turnIntoWhile(choice);
    syntax::Expression& limit = choice.clauses[0].expressions[0].operands[1];
    limit.token = tree.addToken(kind, text, limit.span);
    if (isName(kind)) limit.kind = syntax::Expression::Kind::Name;
    return tree;
  };
  EXPECT_EQ(outputOfTree(withLimit(syntax::TokenKind::Integer, "6")), "12345");
  const std::vector<Diagnostic> errors = phases::check(withLimit(syntax::TokenKind::Name, "предел")).errors;
  ASSERT_EQ(errors.size(), 1U);
  EXPECT_EQ(errors[0].message.code(), "check-unknown-name");
  EXPECT_EQ(errors[0].span, (Span{4, 12, 1}));
}

TEST(Phases, CheckReportsWhatAStrictCompilationDoes) {
  const std::string text = "алг\nнач\n  вывод х\n  нц\nкон";
  const std::vector<std::string> errors = placesAndCodes(phases::check(phases::parse(text)).errors);
  EXPECT_EQ(errors.size(), 2U);
  EXPECT_EQ(errors, placesAndCodes(compile(text, {.strict = true}).errors));
}

TEST(Phases, ACopyOfACheckedProgramIsDeep) {
  const Compilation original = compile("алг нач цел к; нц для к от 1 до 5 шаг 2; вывод к кц кон");
  checked::Program copy = *original.program;
  auto& loop = std::get<checked::Loop>(copy.algorithms[0].body.back().node);
  std::get<checked::For>(loop.head).step->node = checked::Constant{4};
  EXPECT_EQ(outputOfExecutable(phases::generate(copy)), "15");
  EXPECT_EQ(outputOfExecutable(phases::generate(*original.program)), "135");
}

TEST(Phases, TheTreeOfAMendedTextHasThePupilsPlaces) {
  syntax::ParsedProgram tree;
  const Compilation compilation =
      phases::compileKeepingTree("цел к = 1\nЕСЛИ к < 4\n   вывод к; к = к + 1\nКОНЕЦ ЕСЛИ\n", {}, tree);
  ASSERT_TRUE(compilation.ok());
  EXPECT_EQ(outputOfExecutable(compilation), "1");
  EXPECT_EQ(mainBody(tree).back().range, (Range{{2, 1}, {4, 11}}));
  turnIntoWhile(mainBody(tree).back());
  EXPECT_EQ(outputOfTree(tree), "123");
}

TEST(Ranges, CoverStatementsAndBlocksWhole) {
  syntax::ParsedProgram tree = phases::parse(R"(алг
нач
  нц 2 раза
    если да то вывод 1, 2 иначе все  | пусто
  кц при да
  выбор
    при да: стоп
    иначе выход
  все
кон)");
  ASSERT_TRUE(tree.errors.all().empty());
  EXPECT_EQ(tree.trees[0].main.algorithms[0].bodyRange, (Range{{2, 4}, {10, 1}}));
  const syntax::Statement& loop = mainBody(tree)[0];
  EXPECT_EQ(loop.range, (Range{{3, 3}, {5, 12}}));
  EXPECT_EQ(loop.clauses[0].bodyRange, (Range{{3, 12}, {5, 3}}));
  const syntax::Statement& branch = loop.clauses[0].body[0];
  EXPECT_EQ(branch.range, (Range{{4, 5}, {4, 36}}));
  EXPECT_EQ(branch.clauses[0].bodyRange, (Range{{4, 15}, {4, 27}}));
  EXPECT_EQ(branch.clauses[0].body[0].range, (Range{{4, 16}, {4, 26}}));
  EXPECT_EQ(branch.clauses[1].bodyRange, (Range{{4, 32}, {4, 33}}));
  const syntax::Statement& selection = mainBody(tree)[1];
  EXPECT_EQ(selection.range, (Range{{6, 3}, {9, 6}}));
  EXPECT_EQ(selection.clauses[0].bodyRange, (Range{{7, 12}, {8, 5}}));
}

TEST(Keywords, TheTableAgreesWithTheLexer) {
  for (const auto& [text, kind] : syntax::kKeywords) {
    const std::vector<syntax::Token> tokens = syntax::lex(text);
    ASSERT_EQ(tokens.size(), 1U) << text;
    EXPECT_EQ(tokens[0].kind, kind) << text;
  }
  for (int number = 1; number <= static_cast<int>(syntax::TokenKind::TeacherPart); ++number) {
    const auto kind = static_cast<syntax::TokenKind>(number);
    EXPECT_EQ(spellingOf(kind).empty(), !isKeyword(kind)) << number;
  }
}

}  // namespace
}  // namespace kletka::test
