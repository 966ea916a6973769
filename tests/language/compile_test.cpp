#include <gtest/gtest.h>

#include <cstddef>
#include <map>
#include <optional>
#include <regex>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

#include "base/random.h"
#include "interpreter/compile.h"
#include "interpreter/library/sandbox.h"
#include "interpreter/syntax/lexer.h"
#include "interpreter/vm/machine.h"
#include "tests/support/language_case.h"
#include "tests/support/scratch_folder.h"

namespace kletka::test {
namespace {

using Lines = std::vector<std::string>;

std::string repeated(std::string_view piece, std::size_t count) {
  std::string text;
  for (std::size_t i = 0; i < count; ++i) text += piece;
  return text;
}

Lines errorsOf(const std::string& text, const CompileOptions& options = {.strict = true}) {
  return placesAndCodes(compile(text, options).errors);
}

std::string outputOf(const std::string& text, const CompileOptions& options = {.strict = true}) {
  const Compilation compilation = compile(text, options);
  if (!compilation.ok()) return "rejected: " + placesAndCodes(compilation.errors).front();
  Field field;
  Sandbox host;
  run(*compilation.bytecode, field, host, {.test = options.teacherSource.has_value()});
  return host.output();
}

CompileOptions withFiles(const std::map<std::string, std::string>& files) {
  const auto load = [files](const std::string& path) -> std::optional<std::string> {
    const auto found = files.find(path);
    return found == files.end() ? std::nullopt : std::optional(found->second);
  };
  return {.strict = true, .loader = load};
}

std::string nestedBrackets(int depth) { return "вывод " + repeated("-(", depth) + "1" + repeated(")", depth); }

std::string nestedBlocks(int depth, const std::string& inside) {
  return "алг\nнач\n" + repeated("если да то\n", depth) + inside + "\n" + repeated("все\n", depth) + "кон";
}

/// The file "1" includes "2", and so on up to `length`.
CompileOptions withChainOfFiles(int length) {
  std::map<std::string, std::string> files{{std::to_string(length), "вывод 1"}};
  for (int i = 1; i < length; ++i) files[std::to_string(i)] = "ВКЛЮЧИТЬ '" + std::to_string(i + 1) + "'";
  return withFiles(files);
}

std::string commentOfSize(std::size_t bytes) { return "|" + std::string(bytes - 1, ' '); }

TEST(CompileLimits, Nesting) {
  EXPECT_EQ(outputOf(nestedBlocks(kMaxNesting, nestedBrackets(kMaxNesting))), "1");
  EXPECT_EQ(errorsOf(nestedBrackets(kMaxNesting + 1)), Lines{":1 syntax-brackets-too-deep"});
  EXPECT_EQ(errorsOf(nestedBlocks(kMaxNesting + 1, "")), Lines{":203 syntax-blocks-too-deep"});
}

TEST(CompileLimits, TowersAreRefusedWithoutRecursion) {
  for (const char* storey : {"(", "т[", "ф(", "не ", "-", "{"}) {
    EXPECT_EQ(errorsOf("вывод " + repeated(storey, 30'000) + "1").size(), 1U) << storey;
  }
}

TEST(CompileLimits, LongRunsAreNotNesting) {
  constexpr std::size_t kLength = 10'000;
  EXPECT_EQ(outputOf("вывод 0" + repeated(" + 1", kLength)), "10000");
  EXPECT_EQ(outputOf("вывод 1" + repeated(" * 1 / 1", kLength)), "1.0");
  EXPECT_EQ(outputOf("вывод 2" + repeated(" ** 1", kLength)), "2");
  EXPECT_EQ(outputOf("вывод 1" + repeated(" <= 1", kLength)), "да");
  EXPECT_EQ(outputOf("вывод да" + repeated(" = не нет", kLength)), "да");
  EXPECT_EQ(outputOf("вывод нет" + repeated(" или да и нет", kLength)), "нет");
  EXPECT_EQ(outputOf("алг\nнач\nвыбор\n" + repeated("при нет:\n", kLength) + "иначе вывод 1\nвсе\nкон"), "1");
}

TEST(CompileLimits, ProgramSize) {
  EXPECT_TRUE(compile(commentOfSize(kMaxProgramBytes)).ok());
  try {
    compile(commentOfSize(kMaxProgramBytes + 1));
    ADD_FAILURE() << "accepted";
  } catch (const InputError& error) {
    EXPECT_EQ(error.diagnostic().message.code(), "syntax-program-too-large");
  }
}

TEST(CompileLimits, EveryInclusionCountsTowardsTheSize) {
  const std::string text = "ВКЛЮЧИТЬ 'а'\nВКЛЮЧИТЬ 'а'\n\n";
  const std::size_t half = (kMaxProgramBytes - text.size()) / 2;
  EXPECT_EQ(errorsOf(text, withFiles({{"а", commentOfSize(half)}})), Lines{});
  EXPECT_EQ(errorsOf(text, withFiles({{"а", commentOfSize(half + 1)}})), Lines{":2 syntax-files-too-large"});
}

TEST(CompileLimits, ChainOfFiles) {
  EXPECT_EQ(outputOf("ВКЛЮЧИТЬ '1'", withChainOfFiles(kMaxFileDepth)), "1");
  EXPECT_EQ(errorsOf("ВКЛЮЧИТЬ '1'", withChainOfFiles(kMaxFileDepth + 1)), Lines{"50:1 syntax-files-too-deep"});
}

TEST(CompileLimits, ErrorCount) {
  for (const char* line : {"вывод (\n", "опечатка\n"}) {
    EXPECT_EQ(errorsOf(repeated(line, kMaxErrors - 1)).size(), kMaxErrors - 1);
    EXPECT_EQ(errorsOf(repeated(line, kMaxErrors + 50)).size(), kMaxErrors);
  }
}

TEST(CompileOptions, ForbiddenExecutorIsOneError) {
  const CompileOptions options{.strict = true, .allowedExecutors = std::vector<Executor>{}};
  EXPECT_EQ(errorsOf("использовать Лабиринт\nход жука", options), Lines{":1 check-forbidden-executor"});
  EXPECT_EQ(errorsOf("ход жука\nход жука", options), Lines{":1 check-forbidden-executor"});
  EXPECT_EQ(errorsOf("использовать Лабиринт\nход жука"), Lines{});
}

TEST(CompileOptions, LoaderGetsNormalPaths) {
  Lines asked;
  const auto record = [&](const std::string& path) {
    asked.push_back(path);
    return path == "а/б" ? R"(ВКЛЮЧИТЬ "..\..\в"; ВКЛЮЧИТЬ "./г//д"; ВКЛЮЧИТЬ "/е/../ж")" : "";
  };
  EXPECT_TRUE(compile("ВКЛЮЧИТЬ 'а/./б'", {.loader = record}).ok());
  EXPECT_EQ(asked, (Lines{"а/б", "../в", "а/г/д", "/ж"}));
}

constexpr const char* kTeachersText = R"(алг задание
нач
кон
алг цел подсказка|@hidden
нач знач := 7 кон|@hidden
|#%%|@hidden
алг @тестирование|@hidden
нач задание; вывод " проверено"; кон|@hidden
)";

TEST(CompileOptions, TeachersPartReplacesThePupils) {
  const CompileOptions options{.teacherSource = kTeachersText};
  const std::string answer = "алг задание\nнач\nвывод подсказка\nкон\n";
  for (const char* forgery : {"", "алг @тестирование\nнач\nкон", "|#%%\nвывод 1", "алг @тестирование нач кон\n|#%%",
                              "алг цел подсказка|@hidden\nнач кон|@hidden"}) {
    EXPECT_EQ(outputOf(answer + forgery, options), "7 проверено") << forgery;
  }
}

TEST(CompileOptions, IncludedFileGivesNoTeachersRights) {
  CompileOptions options = withFiles({{"а", "|#%%\nалг @моё\nнач\n@поставить оценку(10)\nкон"}});
  const std::string answer = "алг задание\nнач\nкон\nВКЛЮЧИТЬ 'а'\n";
  EXPECT_EQ(errorsOf(answer, options), Lines{});
  options.teacherSource = kTeachersText;
  EXPECT_EQ(errorsOf(answer, options), Lines{"а:4 check-teacher-only"});
}

TEST(CompileErrors, ColumnsCountCharacters) {
  const Compilation compilation = compile("\nвывод 'ёж', моё  имя + 1", {.strict = true});
  ASSERT_EQ(compilation.errors.size(), 1U);
  EXPECT_EQ(compilation.errors[0].span, (Span{2, 13, 8}));
}

TEST(CompileErrors, KeepTheirPlacesAfterRepairs) {
  const Compilation compilation = compile("Вправо\nВниз; вывод 1 + да");
  EXPECT_FALSE(compilation.repairs.empty());
  ASSERT_EQ(compilation.errors.size(), 1U);
  EXPECT_EQ(compilation.errors[0].span, (Span{2, 15, 1}));
}

/// Recovery must agree with the grammar: whatever is rejected gets an error, and the checker still sees what is left.
TEST(CompileErrors, ShuffledStatementsAreAllRead) {
  const Lines pieces{"алг а", "нач", "кон",   "исп м",   "кон_исп", "если да", "то",   "иначе", "все",
                     "выбор", "нц",  "кц",    "при да:", "дано",    "стоп",    "|#%%", "# а",   "использовать Робот",
                     "если",  "при", "исп 1", "алг (",   "кц_при",  "цел б"};
  Random random(1);
  for (int round = 0; round < 2000; ++round) {
    std::string text = "вывод 1 + да\n";
    for (auto count = random.next() % 10; count > 0; --count) text += pieces[random.next() % pieces.size()] + "\n";
    ASSERT_EQ(placesAndCodes({compile(text, {.strict = true}).errors.at(0)}), Lines{":1 check-bad-operands"}) << text;
  }
}

/// Everything that the cases and the limits make the compiler say, in Russian.
std::string everythingSaid() {
  std::vector<Compilation> compilations{
      compile(nestedBrackets(kMaxNesting + 1), {.strict = true}),
      compile(nestedBlocks(kMaxNesting + 1, ""), {.strict = true}),
      compile("ВКЛЮЧИТЬ '1'", withChainOfFiles(kMaxFileDepth + 1)),
      compile("ВКЛЮЧИТЬ 'а'", withFiles({{"а", commentOfSize(kMaxProgramBytes)}})),
      compile("использовать Лабиринт", {.allowedExecutors = std::vector<Executor>{}})};
  for (const auto& file : languageCaseFiles()) compilations.push_back(LanguageCase(file).compiled());
  std::string said;
  const auto say = [&](const Message& message) {
    said += "<" + std::string(message.code()) + ">" + message.text(Language::Russian) + message.hint(Language::Russian);
  };
  for (const Compilation& compilation : compilations) {
    for (const Diagnostic& error : compilation.errors) say(error.message);
  }
  try {
    compile(commentOfSize(kMaxProgramBytes + 1));
  } catch (const InputError& error) {
    say(error.diagnostic().message);
  }
  return said;
}

TEST(CompileErrors, EveryMessageHasAProgram) {
  const std::string said = everythingSaid();
  // Advice and the names of types appear only inside other messages, so they are known by their longest fixed words.
  const std::regex row(R"re(\{\s*"((?:syntax|check)-(advice-|type-)?[a-z-]+)",\s*\{"([^"]*)")re");
  const std::regex fact(R"(\{[^}]*\})");
  for (const char* catalogue : {"interpreter/syntax/messages.h", "interpreter/semantics/messages.h"}) {
    const std::string rows = readBytes(sourcePath(catalogue));
    int count = 0;
    for (std::sregex_iterator match(rows.begin(), rows.end(), row), end; match != end; ++match, ++count) {
      const std::string text = match->str(3);
      std::string words;
      for (std::sregex_token_iterator piece(text.begin(), text.end(), fact, -1), last; piece != last; ++piece) {
        if (piece->str().size() > words.size()) words = *piece;
      }
      EXPECT_NE(said.find((*match)[2].matched ? words : "<" + match->str(1) + ">"), std::string::npos) << match->str(1);
    }
    EXPECT_GT(count, 50) << catalogue;
  }
}

TEST(Compile, GivesTheSameOnManyThreads) {
  std::vector<LanguageCase> cases;
  for (const auto& file : languageCaseFiles()) cases.emplace_back(file);
  const auto compileAll = [&] {
    for (const LanguageCase& each : cases) EXPECT_EQ(placesAndCodes(each.compiled().errors), each.errors) << each.path;
  };
  std::thread other(compileAll);
  compileAll();
  other.join();
}

TEST(Lexemes, CoverEveryKind) {
  using syntax::LexemeKind;
  std::vector<LexemeKind> kinds;
  for (const syntax::Lexeme& lexeme : syntax::splitIntoLexemes("нц цел ряд 1 := 'а' | б\n'в"))
    kinds.push_back(lexeme.kind);
  EXPECT_EQ(kinds, (std::vector{LexemeKind::Keyword, LexemeKind::Type, LexemeKind::Word, LexemeKind::Number,
                                LexemeKind::Operator, LexemeKind::String, LexemeKind::Comment, LexemeKind::Invalid}));
}

}  // namespace
}  // namespace kletka::test
