// Which printouts give an answer: through real programs, since labels are told apart by the program's text.
#include "verifier/verdict/printout.h"

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "interpreter/compile.h"
#include "verifier/verdict/trial.h"

namespace kletka::verify {
namespace {

/// `с` is 35, and the input has one number for `н`.
Printout printoutOf(const std::string& body) {
  const Compilation program = compile("алг\nнач\nцел с = 35, н\nлит т\n" + body + "\nкон\n");
  EXPECT_TRUE(program.ok()) << body;
  Field field;
  return program.ok()
             ? runTrial(*withLabelsMarked(program).bytecode, field, {.steps = 10'000'000, .input = "3\n"}).printed
             : Printout{};
}

TEST(Printout, LabelsAndPromptsAreFreeAndHedgingIsNot) {
  struct Row {
    const char *body, *expected, *fault;
  };
  constexpr Row kRows[] = {
      {R"(вывод с:8, нс)", "35", ""},
      {R"(вывод "Сумма кратных 7: ", с, ".")", "35", ""},
      {R"(вывод "Сумма кратных 7", с)", "35", ""},
      {R"x(вывод "Сумма -", с, " (до 1000)")x", "35", ""},
      {R"(вывод "Сумма кратных 7: " + цел_в_лит(с))", "35", ""},
      {R"(т := "Кратных 7: "; вывод т, с)", "35", ""},
      {R"(вывод "Введите ", 1, "-е число: "; ввод н; вывод с)", "35", ""},
      {R"(вывод "Квадрат: ", с, нс; ввод н; вывод н)", "35\n3", ""},
      {R"(вывод "Кратных 7: 0")", "0", ""},
      {R"(вывод "-", с)", "-35", ""},
      {R"(вывод с / 1)", "35", ""},
      {R"(вывод 25 / 3)", "8.33", ""},
      {R"(вывод "Ответ: no")", "NO", ""},
      {R"(вывод с, нс, "YES")", "Сумма = 35\nYES", ""},
      {R"(вывод "Кратных 7: ")", "7", "verify-nothing-printed"},
      {R"(вывод "Введите 3 числа"; ввод н)", "3", "verify-nothing-printed"},
      {R"(вывод "Ответ 33 34 35")", "35", "verify-nothing-printed"},
      {R"(вывод "Может быть 35, а может ", 4)", "35", "verify-wrong-output"},
      {R"(вывод -с)", "35", "verify-wrong-output"},
      {R"(вывод с + 0.4)", "35", "verify-wrong-output"},
      {R"(вывод 8)", "8.33", "verify-wrong-output"},
      {R"(вывод "YES")", "NO", "verify-wrong-output"},
      {R"(вывод "YES NO")", "NO", "verify-further-output"},
      {R"(вывод "не простое")", "простое", "verify-further-output"},
      {R"(вывод с, нс; ввод н; вывод с)", "35", "verify-further-output"},
      {"нц для н от 1 до 99\nвывод \"Ответ: \", н, нс\nкц", "35", "verify-further-output"},
      {"вывод с\nнц 300000 раз\nвывод \" \"\nкц\nвывод 1", "35", "verify-further-output"},
      {R"(вывод 3, 5)", "3 5", "verify-short-output"},
  };
  for (const Row& row : kRows) {
    std::vector<std::string> words;
    addAnswerWords(row.expected, words);
    const std::optional<Message> fault = findMisprint(printoutOf(row.body), row.expected, words);
    EXPECT_EQ(fault ? fault->code() : "", row.fault) << row.body;
  }
}

TEST(Printout, ASolutionsAnswerHasNoLabels) {
  EXPECT_EQ(answerIn(printoutOf(R"(вывод "До 100: "; ввод н; вывод "Всего ", с, " чисел, кратных 7")")), "35");
  EXPECT_EQ(answerIn(printoutOf(R"(вывод "Чисел, кратных 7, нет")")), "нет");
  EXPECT_EQ(answerIn(printoutOf(R"(вывод "Ответ: простое")")), "простое");
  EXPECT_EQ(answerIn(printoutOf(R"(вывод "Ответ: 0")")), "0");
}

}  // namespace
}  // namespace kletka::verify
