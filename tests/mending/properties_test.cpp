#include <gtest/gtest.h>

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "interpreter/mending/mend.h"
#include "interpreter/mending/token.h"
#include "tests/fuzz/program_checks.h"
#include "tests/mending/spoiler.h"
#include "tests/support/scratch_folder.h"

namespace kletka::mending {
namespace {

constexpr std::uint64_t kSpoiledPrograms = 600;

TEST(SpoiledPrograms, BehaveAsTheCleanOnesDo) {
  for (std::uint64_t seed = 1; seed <= kSpoiledPrograms; ++seed) {
    Random random(seed);
    const std::string clean = test::randomRobotProgram(random);
    const std::string sloppy = test::spoiled(clean, random);
    SCOPED_TRACE("seed " + std::to_string(seed) + "\n" + sloppy);
    const Compilation repaired = compile(sloppy);
    ASSERT_TRUE(repaired.ok()) << repaired.errors[0].span.line << ": "
                               << repaired.errors[0].message.text(Language::English) << "\n"
                               << repaired.repairedText;
    const std::string fixed = syntax::formatProgram(repaired.repairedText);
    const Compilation strict = compile(fixed, {.strict = true});
    ASSERT_TRUE(strict.ok()) << fixed;
    ASSERT_EQ(fingerprintOf(fixed), fingerprintOf(clean)) << fixed;
    ASSERT_EQ(syntax::formatProgram(fixed), fixed);
    const std::string expected = test::accountOfRun(compile(clean), kUnlimitedSteps, NativeCode::Never).ending;
    ASSERT_EQ(test::accountOfRun(repaired, kUnlimitedSteps, NativeCode::Never).ending, expected);
    ASSERT_EQ(test::accountOfRun(strict, kUnlimitedSteps, NativeCode::Never).ending, expected);
  }
}

TEST(SpoiledPrograms, KeepAnUnknownCommandAsTheirOnlyError) {
  for (std::uint64_t seed = 1; seed <= kSpoiledPrograms / 5; ++seed) {
    Random random(seed);
    std::string program = test::randomRobotProgram(random);
    program.insert(program.find("\nкон\n"), "\n  ; бзльк ;");
    const std::string sloppy = test::spoiled(program, random);
    SCOPED_TRACE("seed " + std::to_string(seed) + "\n" + sloppy);
    const Compilation compilation = compile(sloppy);
    ASSERT_EQ(compilation.errors.size(), 1U) << compilation.repairedText;
    const Span span = compilation.errors[0].span;
    const std::u32string line = toUtf32(splitLines(sloppy).at(span.line - 1));
    ASSERT_EQ(toLower(toUtf8(line.substr(span.column - 1, span.length - 1))), "бзль");
  }
}

TEST(SpoiledPrograms, NeverGetAClosingWordGuessed) {
  for (std::uint64_t seed = 1; seed <= kSpoiledPrograms / 5; ++seed) {
    Random random(seed);
    std::string program = test::randomRobotProgram(random);
    const std::string_view closer = "  кц\n";
    program.replace(program.find(std::string(closer) + "кон\n"), closer.size(), "    вниз\n    закрасить\n");
    const std::string sloppy = test::spoiled(program, random);
    ASSERT_FALSE(compile(sloppy).ok()) << "seed " << seed << "\n" << sloppy;
  }
}

TEST(FuzzFindings, StayFixed) {
  int replayed = 0;
  for (const auto& file : std::filesystem::directory_iterator(test::sourcePath("tests/fuzz/findings/program"))) {
    const std::string bytes = test::readBytes(file.path());
    EXPECT_EQ(test::faultInReading(bytes), "") << file.path();
    EXPECT_EQ(test::faultInRunning(bytes), "") << file.path();
    ++replayed;
  }
  EXPECT_GT(replayed, 0);
}

TEST(MendersKeywords, HaveTheMeaningsThatTheGrammarGivesThem) {
  std::string usual;
  for (int number = 1; number <= static_cast<int>(Keyword::Type); ++number) {
    usual += makeKeyword(static_cast<Keyword>(number), {}).text + " ";
  }
  EXPECT_EQ(usual,
            "алг нач кон исп кон_исп использовать дано надо утв если то иначе все выбор при нц кц кц_при ввод вывод "
            "выход пауза стоп ВКЛЮЧИТЬ    таб для от до шаг пока раз и или не нс знач арг цел ");
}

TEST(Fingerprint, IgnoresLayoutCommentsAndOwnNames) {
  EXPECT_EQ(fingerprintOf("алг\nнач цел а, б\nа := 1; б := а; п\nкон\nалг п нач цел а; если да то все кон"),
            fingerprintOf("алг Моя | я\nнач\n цел x,y\n x:=1\n y:=x\n ход 1\nкон Моя\n"
                          "алг ход 1\nнач цел z\nесли да\nто всё\nкон\n|#%%\nалг @тестирование нач кон"));
}

TEST(Fingerprint, TellsDifferentProgramsApart) {
  EXPECT_NE(fingerprintOf("цел а, б; а := б"), fingerprintOf("цел а, б; б := а"));
  EXPECT_NE(fingerprintOf("утв справа не свободно"), fingerprintOf("утв слева не свободно"));
  EXPECT_NE(fingerprintOf("лог а б; утв а не б"), fingerprintOf("лог а б; утв а б"));
  EXPECT_NE(fingerprintOf("вывод 1, 23"), fingerprintOf("вывод 12, 3"));
}

TEST(CheckFix, PrintsAProgramThatPassesStrictAndStaysTheSame) {
  const test::ScratchFolder folder;
  folder.write("p.txt", "1. ПОКА <справа свободно> впарво // до стены\n2. Закрасить.\n");
  const test::Finished first = folder.kletka({"check", "p.txt", "--fix"});
  EXPECT_EQ(first.status, 0);
  EXPECT_EQ(
      first.out,
      "\uFEFFиспользовать Робот\nалг\nнач\n  нц пока справа свободно\n    вправо  | до стены\n  кц\n  закрасить\nкон\n");
  EXPECT_NE(first.err.find("впарво"), std::string::npos);
  folder.write("fixed.kum", first.out);
  const test::Finished second = folder.kletka({"check", "fixed.kum", "--fix", "--strict"});
  EXPECT_EQ(second.status, 0);
  EXPECT_EQ(second.out, first.out);
  EXPECT_EQ(second.err, "");
}

}  // namespace
}  // namespace kletka::mending
