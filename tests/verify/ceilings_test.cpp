// Answers that are right only up to some large number.

#include <gtest/gtest.h>

#include <string>

#include "verifier/task/library.h"
#include "verifier/verdict/verify.h"

namespace kletka::verify {
namespace {

/// In short: `passed 2`, `undecided: verify-ceiling in line 5`. The body begins on line 4.
std::string ceilingVerdict(const char* name, const std::string& body) {
  const Task task = task::libraryTask(name);
  const Verdict verdict =
      Verifier(task).verify(compile("использовать Робот\nалг\nнач\n" + body + "\nкон\n", answerOptions(task)));
  const std::string kind(codeOf(verdict.kind));
  if (verdict.points) return kind + " " + std::to_string(*verdict.points);
  const Diagnostic& reason = verdict.reason.value();
  return kind + ": " + std::string(reason.message.code()) + " in line " + std::to_string(reason.span.line);
}

constexpr const char* kPassOfManyGaps =
    "\nесли справа стена то выход все\nвправо\nесли сверху стена то закрасить все\nкц\n";

TEST(Ceilings, ALargeCountInPlaceOfWhileEarnsNoPoints) {
  EXPECT_EQ(ceilingVerdict("many-gaps", std::string("закрасить\nнц 1000 * 100 раз") + kPassOfManyGaps),
            "undecided: verify-ceiling in line 5");
}

TEST(Ceilings, NestedCountsAreMultiplied) {
  EXPECT_EQ(ceilingVerdict("many-gaps", std::string("закрасить\nнц 20 раз\nнц 30 раз") + kPassOfManyGaps + "кц"),
            "failed 0");
}

TEST(Ceilings, AProductIsNotPassedOffAsANumberOfTheText) {
  const Task task = task::libraryTask("corridor-length");
  const char* text =
      "использовать Робот\nвещ к = 1\nнц 100 раз\nнц 100 раз\nнц 500 раз\nесли справа стена то выход все\n"
      "вправо\nк := к + 1\nкц\nесли справа стена то выход все\nкц\nкц\nвывод к\n";
  const Verdict verdict = Verifier(task).verify(compile(text, answerOptions(task)));
  EXPECT_NE(verdict.reason.value().message.text(Language::English).find("5000000, the product"), std::string::npos);
}

TEST(Ceilings, TheGreatestReadingMayLiePastTheCount) {
  const auto verdictFor = [](const std::string& count) {
    return ceilingVerdict("highest-radiation",
                          "вещ м = радиация\nнц " + count +
                              " раз\nесли справа стена то выход все\nвправо\nм := max(м, радиация)\nкц\nвывод м");
  };
  EXPECT_EQ(verdictFor("500"), "failed 0");
  EXPECT_EQ(verdictFor("100000"), "undecided: verify-ceiling in line 5");
}

TEST(Ceilings, ASumGoesOnPastTheCount) {
  EXPECT_EQ(ceilingVerdict("temperature-sum",
                           "цел с = температура\nнц 200 раз\nесли справа стена то выход все\nвправо\n"
                           "с := с + температура\nкц\nвывод с"),
            "failed 0");
}

TEST(Ceilings, ALargeNumberThatBoundsNothingCostsNothing) {
  EXPECT_EQ(
      ceilingVerdict("highest-radiation",
                     "вещ м = -100000\nнц\nм := max(м, радиация)\nесли справа стена то выход все\nвправо\nкц\nвывод м"),
      "passed 2");
}

}  // namespace
}  // namespace kletka::verify
