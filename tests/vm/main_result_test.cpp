#include <gtest/gtest.h>

#include <string>

#include "tests/vm/trial.h"

namespace kletka::test {
namespace {

TEST(MainResult, MayStayUnset) {
  for (const std::string type : {"цел", "вещ", "лог", "сим", "лит"}) {
    for (const char* body : {"вывод 1", "вывод 1; выход"}) {
      Trial trial("алг " + type + " ф\nнач\n" + body + "\nкон\n");
      EXPECT_EQ(trial.run().status, RunStatus::Ok) << type;
      EXPECT_EQ(trial.host.output(), "1") << type;
    }
  }
}

TEST(MainResult, IsNeededByAnyCaller) {
  const std::string test = "алг цел @тестирование\nнач\nзнач := ф\nкон\n";
  const std::string unset = "алг цел ф\nнач\nкон\n";
  EXPECT_EQ(Trial(unset + test).run().status, RunStatus::Ok);
  EXPECT_EQ(Trial(unset + test).run({.test = true}).status, RunStatus::RuntimeError);
  EXPECT_EQ(Trial("вывод ф\n" + unset).run().status, RunStatus::RuntimeError);
  EXPECT_EQ(Trial("лог первый = да\nалг цел ф\nнач\nесли первый то первый := нет; знач := ф все\nкон\n").run().status,
            RunStatus::RuntimeError);
}

}  // namespace
}  // namespace kletka::test
