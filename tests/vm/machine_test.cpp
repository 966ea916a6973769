#include "interpreter/vm/machine.h"

#include <gtest/gtest.h>

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "tests/support/holds.h"
#include "tests/vm/trial.h"

namespace kletka::test {
namespace {

class EventLog : public Observer {
 public:
  void onStatement(const Place& place) override { text += std::to_string(place.span.line) + " "; }
  void onMove(Cell from, Side side) override {
    const Cell to = neighbour(from, side);
    text += "to(" + std::to_string(to.x) + "," + std::to_string(to.y) + ") ";
  }
  void onSensor(BuiltinId sensor, bool answer) override {
    text.append(builtin(sensor).name).append(answer ? "=да " : "=нет ");
  }
  void onPaint(Cell /*cell*/, bool fresh) override { text += fresh ? "paint " : "repaint "; }
  void onOutput(std::string_view output) override { text.append("«").append(output).append("» "); }
  void onPause() override { text += "pause "; }
  bool isListening() const override { return text.size() < patience; }

  std::string text;
  std::size_t patience = std::string::npos;
};

std::string listOf(const std::vector<VariableView>& variables) {
  std::string text;
  for (const VariableView& variable : variables) {
    text += variable.type + " " + variable.name + " = " + variable.value.value_or("?") + "; ";
  }
  return text;
}

std::string hintOfRun(const std::string& text) {
  return Trial(text).run().error.value().message.hint(Language::Russian);
}

constexpr const char* kWholeWalk = "использовать Лабиринт\nалг\nнач\nпройти правой рукой\nкон";

TEST(Observer, HearsEveryEventInOrder) {
  Trial trial(mainOf("нц пока не справа стена\nвправо; закрасить\nкц\nзакрасить\nпауза\nвывод клетка чистая"),
              Field::room(2, 1));
  EventLog log;
  trial.run({.observer = &log});
  EXPECT_EQ(log.text,
            "4 справа стена=нет 5 to(1,0) 5 paint 4 справа стена=да 7 repaint 8 pause 9 клетка чистая=нет «нет» 10 ");
}

TEST(Observer, HearsEachMoveOfAWholeWalk) {
  Trial trial(kWholeWalk, Field::room(2, 2));
  EventLog log;
  trial.run({.observer = &log});
  EXPECT_EQ(log.text, "4 to(0,1) to(1,1) 5 ");
}

TEST(Observer, CanStopListening) {
  Trial trial(mainOf("вправо\nвправо\nвывод 1"));
  EventLog log;
  log.patience = 3;
  EXPECT_EQ(trial.run({.observer = &log}).status, RunStatus::Ok);
  EXPECT_EQ(log.text, "4 to(1,0) ");
  EXPECT_EQ(trial.host.output(), "1");
}

TEST(Machine, StepsByStatementIntoCalls) {
  Trial trial(mainOf("цел а, б\nнц 2 раза\nп\nкц") + "алг п\nнач\nесли слева стена\nто вправо\nиначе вниз\nвсе\nкон");
  Machine machine = trial.start();
  std::string stops;
  while (machine.step() == Halt::Statement) {
    stops += std::to_string(machine.place().span.line) + (machine.depth() == 2 ? "' " : " ");
  }
  EXPECT_EQ(stops, "4 5 6 11' 12' 15' 5 6 11' 13' 15' 5 8 ");
  EXPECT_TRUE(machine.isFinished());
  EXPECT_EQ(machine.step(), Halt::Finished);
}

TEST(Machine, StepsThroughAWholeWalkMoveByMove) {
  Trial trial(kWholeWalk, Field::room(2, 2));
  Machine machine = trial.start();
  std::string stops;
  while (machine.step() == Halt::Statement) stops += std::to_string(trial.field.moves());
  EXPECT_EQ(stops, "012");
}

TEST(Machine, HaltsAtAPauseAndGoesOn) {
  Trial trial(mainOf("вывод 1\nпауза\nвывод 2"));
  Machine machine = trial.start();
  EXPECT_EQ(machine.resume(), Halt::Pause);
  EXPECT_EQ(trial.host.output(), "1");
  EXPECT_EQ(machine.resume(), Halt::Finished);
  EXPECT_EQ(trial.host.output(), "12");
}

TEST(Machine, ASliceStopsLoopsRecursionAndWalks) {
  const std::string recursion = mainOf("п(40)") + "алг п(цел н)\nнач\nесли н > 0 то п(н - 1); п(н - 1) все\nкон";
  for (const std::string& text : {mainOf("нц МАКСЦЕЛ раз\nкц"), recursion, std::string(kWholeWalk)}) {
    Trial trial(text, Field::room(5000, 1));
    Machine machine = trial.start();
    EXPECT_EQ(machine.resume(100), Halt::Slice);
    const std::int64_t before = machine.steps();
    EXPECT_EQ(machine.resume(100), Halt::Slice);
    EXPECT_NEAR(static_cast<double>(machine.steps() - before), 100, 5) << text;
  }
}

TEST(Machine, WaitsForInputEvenInsideAWordOrALetter) {
  Trial trial(mainOf("цел а, б\nлит с\nввод а, б, с\nвывод а + б, с"));
  trial.host.awaitInput();
  Machine machine = trial.start();
  for (const char* piece : {"1 2", "0 \xD1", "\x8F"}) {
    EXPECT_EQ(machine.resume(), Halt::Input);
    EXPECT_EQ(machine.place().span.line, 6);
    trial.host.addInput(piece);
  }
  EXPECT_EQ(machine.resume(), Halt::Input);
  trial.host.endInput();
  EXPECT_EQ(machine.resume(), Halt::Finished);
  EXPECT_EQ(trial.host.output(), "21 я");
}

TEST(Machine, PromptsOnceForEachArgumentAndLabelsResults) {
  Trial trial("алг цел сумма(цел таб т[0:1], аргрез сим ч)\nнач\nзнач := т[0] + т[1]\nкон");
  trial.host.awaitInput();
  Machine machine = trial.start();
  for (const char* line : {"3\n", "4\n", "я\n"}) {
    EXPECT_EQ(machine.resume(), Halt::Input);
    EXPECT_EQ(machine.resume(), Halt::Input);
    trial.host.addInput(line);
  }
  EXPECT_EQ(machine.resume(), Halt::Finished);
  EXPECT_EQ(trial.host.output(), "Введите т[0]: Введите т[1]: Введите ч: знач = 7\nч = 'я'\n");
}

TEST(Machine, TestModeNeedsATestAlgorithm) {
  Trial trial("вывод 1\nалг\nнач\nкон");
  EXPECT_EQ(trial.run({.test = true}).error.value().message.code(), "no-test-algorithm");
  EXPECT_EQ(trial.host.output(), "");
}

TEST(Machine, KeepsWhatWasWrittenToAFileBeforeAnError) {
  Trial trial(mainOf("файл ф\nф := открыть на запись(\"т\")\nвывод ф, 1\nвверх"));
  EXPECT_EQ(trial.run().crashSide, Side::Up);
  EXPECT_EQ(trial.host.files().read("/work/т", 99),
            "\xEF\xBB\xBF"
            "1");
}

TEST(Machine, DetectsTheEncodingOfAFile) {
  Trial trial(mainOf("лит с\nввод открыть на чтение(\"п/т.txt\"), с\nвывод с"));
  trial.host.files().add("п/т.txt", "\xEF\xF0\xE8\xE2\xE5\xF2\r\n");
  trial.run();
  EXPECT_EQ(trial.host.output(), "привет");
}

TEST(Debugger, ShowsCallsAndVariablesAsTheyWereAtTheError) {
  Trial trial(R"(лит имя = "Робот"
    алг главный
    нач
      цел н = 3
      лог таб т[1:3] = {да, , нет}
      вывод ф(0.5, н)
      цел позже
    кон
    алг цел ф(вещ х, аргрез цел ссылка)
    нач
      лит с
      утв нет
    кон)");
  Machine machine = trial.start();
  EXPECT_EQ(machine.resume(), Halt::Finished);
  const std::vector<CallView> calls = machine.calls();
  ASSERT_EQ(calls.size(), 2U);
  EXPECT_EQ(calls[0].algorithm, "ф");
  EXPECT_EQ(calls[0].place.span.line, 12);
  EXPECT_EQ(listOf(calls[0].variables), "цел знач = ?; вещ х = 0.5; цел ссылка = 3; лит с = ?; ");
  EXPECT_EQ(calls[1].place.span.line, 6);
  EXPECT_EQ(listOf(calls[1].variables), "цел н = 3; лог таб[1:3] т = { да, , нет }; ");
  EXPECT_EQ(listOf(machine.globals()), "лит имя = \"Робот\"; ");
  EXPECT_EQ(machine.calls(1).size(), 1U);
}

TEST(Debugger, CutsLongValues) {
  Trial trial("цел таб т[1:1000, 1:1000]");
  Machine machine = trial.start();
  machine.resume();
  const std::string shown = machine.globals()[0].value.value();
  EXPECT_LT(shown.size(), 500U);
  EXPECT_TRUE(shown.ends_with("… }, … }"));
}

TEST(Hints, NameWhatWentWrong) {
  EXPECT_TRUE(holds(hintOfRun(mainOf("цел шаги\nвывод шаги + 1")), "«шаги»"));
  EXPECT_TRUE(
      holds(hintOfRun(mainOf("цел таб т[1:2, 0:3]\nт[2, 4] := 0")), "т[2, 4] нет: границы таблицы — [1:2, 0:3]"));
  EXPECT_TRUE(holds(hintOfRun(mainOf("лит таб т[1:2]\nвывод т[2]")), "т[2]"));
  EXPECT_TRUE(holds(hintOfRun(mainOf("цел а = -2147483647\nа := а - 2")), "-2147483647 - 2 "));
  EXPECT_TRUE(holds(hintOfRun(mainOf("лит с = \"аб\"\nвывод с[5]")), "номер 5, а в строке 2 символа"));
  EXPECT_TRUE(holds(hintOfRun(mainOf("вывод ф") + "алг цел ф\nнач\nкон"), "Алгоритм «ф»"));
  EXPECT_TRUE(holds(hintOfRun("п\nцел таб т[1:1]\nалг п\nнач\nт[1] := 0\nкон"), "«т» ещё не создана"));
  EXPECT_TRUE(holds(hintOfRun(mainOf("влево")), "«слева свободно»"));
}

TEST(Limits, StepsOnBothSides) {
  const std::string text = mainOf("нц 100 раз\nвправо; влево\nкц");
  const std::int64_t needed = Trial(text).run().steps;
  EXPECT_NEAR(static_cast<double>(needed), 300, 5);
  EXPECT_EQ(Trial(text).run({.limits = {.steps = needed}}).status, RunStatus::Ok);
  const Outcome outcome = Trial(text).run({.limits = {.steps = needed - 1}});
  EXPECT_EQ(outcome.status, RunStatus::Limit);
  EXPECT_EQ(outcome.error.value().span.line, 4);
}

TEST(Limits, CostlyWorkTakesStepsInProportion) {
  const auto stepsOf = [](const std::string& statement) {
    return Trial("цел таб т[1:100000]\nлит с = \"а\", д\nалг\nнач\nнц 17 раз с := с + с кц\nнц 10 раз\n" + statement +
                 "\nкц\nкон\n" + "алг п(цел таб копия[1:1])\nнач\nт[1] := 0\nкон")
        .run()
        .steps;
  };
  const std::int64_t idle = stepsOf("");
  for (const char* statement : {"д := с", "п(т)", "вывод с", "вывод 1:100000", "утв с = с", "утв поз(\"б\", с) = 0",
                                "д := верхний регистр(с)", "вставить(\"б\", с, 1)"}) {
    EXPECT_GT(stepsOf(statement) - idle, 50'000) << statement;
  }
}

TEST(Limits, AWholeWalkKeepsToTheSteps) {
  Trial trial(kWholeWalk, Field::room(1000, 1));
  EXPECT_EQ(trial.run({.limits = {.steps = 1500}}).status, RunStatus::Limit);
  EXPECT_LT(trial.field.moves(), 600);
}

TEST(Limits, TableMemoryOnBothSides) {
  const RunOptions options{.limits = {.bytes = 1 << 20}};
  EXPECT_EQ(Trial("цел таб т[1:131000]").run(options).status, RunStatus::Ok);
  EXPECT_EQ(Trial("цел таб т[1:131073]").run(options).status, RunStatus::Limit);
  for (const char* bounds : {"1:33554433", "-МАКСЦЕЛ - 1:МАКСЦЕЛ", "1:МАКСЦЕЛ, 1:МАКСЦЕЛ, 1:МАКСЦЕЛ"}) {
    EXPECT_EQ(Trial("цел таб т[" + std::string(bounds) + "]").run().status, RunStatus::Limit) << bounds;
  }
}

TEST(Limits, EverythingThatGrowsCountsAsMemory) {
  for (const char* body : {"лит с = \"а\"\nнц с := с + с кц", "нц МАКСЦЕЛ раз вывод 1:50 кц", "вывод 1.5:0:МАКСЦЕЛ",
                           "файл ф\nф := открыть на запись(\"т\")\nнц МАКСЦЕЛ раз вывод ф, 1:50 кц",
                           "нц утв создать каталог(цел_в_лит(время)) кц", "нц МАКСЦЕЛ раз закрасить; вниз кц"}) {
    const Outcome outcome = Trial(mainOf(body), Field::endless()).run({.limits = {.bytes = 1 << 17}});
    EXPECT_EQ(outcome.status, RunStatus::Limit) << body;
    EXPECT_EQ(outcome.error.value().message.code(), "memory-limit") << body;
  }
}

TEST(Limits, ACallGivesItsMemoryBack) {
  Trial trial(mainOf("нц 200 раз п кц") +
              "алг п\nнач\nлит таб т[1:500]\nлит с = \"а\"\nнц 10 раз с := с + с кц\nт[1] := с\nкон");
  EXPECT_EQ(trial.run({.limits = {.bytes = 1 << 16}}).status, RunStatus::Ok);
}

TEST(Limits, FileNamesOnBothSides) {
  const auto statusFor = [](std::size_t length) {
    return Trial("вывод существует(\"" + std::string(length, 'a') + "\")").run().status;
  };
  EXPECT_EQ(statusFor(4096), RunStatus::Ok);
  EXPECT_EQ(statusFor(4097), RunStatus::RuntimeError);
}

}  // namespace
}  // namespace kletka::test
