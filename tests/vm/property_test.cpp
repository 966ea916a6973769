// Seeded random programs, run in two ways that must agree.

#include <gtest/gtest.h>

#include <cstdint>
#include <limits>
#include <map>
#include <string>
#include <vector>

#include "base/random.h"
#include "tests/vm/random_programs.h"
#include "tests/vm/trial.h"

namespace kletka::test {
namespace {

/// Statements over the variables of kCalculationVariables.
Grammar calculationGrammar() {
  return {
      {'V', {"а", "б", "в"}},
      {'W', {"с", "д"}},
      {'K', {"1", "0", "2", "3", "7", "(-5)", "1000000"}},
      {'I',
       {"K", "K", "V", "V", "(I + I - I)", "(I * I)", "(I - I)", "div(I, 3)", "mod(I, 4)", "т[mod(I, 3)]", "длин(T)",
        "сумма(I, I)", "менять(б, д)", "первый(т, менять таблицу(т))"}},
      {'T', {"\"аб\"", "W", "W", "(T + T)", "W[1:imin(дс, 2)]", "(W[1] + T)", "эхо(T, I)", "цел_в_лит(I)"}},
      {'C', {"I < I", "I >= I", "I = I", "I <= I <> I", "T < T", "T = T", "(C и C)", "(C или C или C)", "не (C)"}},
      {'S',
       {"V := I\n", "V := I\n", "V := V + K\n", "W := T\n", "с := с + T\n", "д := д + T + T\n", "W[1:1] := T\n",
        "т[mod(I, 3)] := I\n", "вывод I, T, C\n", "если C то\nSSвсе\n", "если C то\nSиначе\nSвсе\n",
        "выбор\nпри C:\nSпри C:\nSвсе\n", "нц 2 раза\nSSкц\n", "нц для V от mod(I, 3) до 1\nSкц при C\n",
        "если C то выход все\n", "если C то забыть(б) все\n"}},
      {'P',
       {"", "а := 1\n", "а := 1; б := 2; с := \"в\"\n", "а := 1; б := 2; в := 3; с := \"в\"; д := \"гд\"\n",
        "а := 4; б := 0; в := 1; с := \"гг\"; д := \"а\"\n", "а := 0; б := 5; в := 2; с := \"е\"; д := \"е\"\n"}},
  };
}

constexpr const char* kCalculationVariables = "цел а, б, в; лит с, д; цел таб т[0:2] = {1, 2, 3}\n";

/// Each `#` is where a helper may be made to change a global, which forces every argument to be copied.
constexpr const char* kCalculationHelpers = R"(
алг цел сумма(цел х, у) нач знач := х + у кон
алг цел менять(аргрез цел х, аргрез лит с) нач х := 2; с := "новая"; знач := 1 кон
алг цел менять таблицу(аргрез цел таб т[0:2]) нач т[0] := т[1]; т[1] := т[2]; знач := 0 кон
алг цел первый(цел таб т[0:2], цел н) нач # знач := т[н] кон
алг лит эхо(лит с, цел н) нач # знач := с кон
алг забыть(рез цел х) нач кон
)";

// Globals are always checked and copied out, so they show what the optimised locals must do.
TEST(Property, LocalsBehaveAsGlobalsDo) {
  const Grammar grammar = calculationGrammar();
  std::map<RunStatus, int> seen;
  for (std::uint64_t seed = 0; seed < propertyRounds(); ++seed) {
    Random random(seed);
    const std::string body = expand(grammar, "PSSSSвывод V, W\nкон", 4, random);
    Trial locals(std::string("алг нач\n") + kCalculationVariables + body + replacingAll(kCalculationHelpers, "#", ""));
    Trial globals(std::string("лит след; ") + kCalculationVariables + "алг нач\n" + body +
                  replacingAll(kCalculationHelpers, "#", "след := \"\";"));
    const Outcome outcome = locals.run();
    ASSERT_EQ(locals.report(outcome), globals.report(globals.run())) << locals.compilation.text;
    ++seen[outcome.status];
  }
  EXPECT_GT(seen[RunStatus::Ok], 50);
  EXPECT_GT(seen[RunStatus::RuntimeError], 50);
}

// A twin that draws a random number in every pass is never called endless, so it just runs on.
TEST(Property, ALoopCalledEndlessDoesNotEnd) {
  std::uint64_t drifting = 0;
  std::uint64_t staying = 0;
  for (std::uint64_t seed = 0; seed < propertyRounds(); ++seed) {
    Random random(seed);
    const std::string text = randomWanderingProgram(random);
    const Field field = randomSparseField(random);
    Trial watched(replacingAll(text, "#", ""), field);
    const Outcome outcome = watched.run({.limits = {.steps = 3000}, .foreseeOverflow = true});
    if (outcome.status != RunStatus::Endless) continue;
    ++(outcome.drift ? drifting : staying);
    Trial twin(replacingAll(text, "#", "утв irnd(1) = 1; "), field);
    ASSERT_EQ(twin.run({.limits = {.steps = 20'000}}).status, RunStatus::Limit) << "seed " << seed << "\n" << text;
  }
  EXPECT_GT(drifting, propertyRounds() / 20);
  EXPECT_GT(staying, propertyRounds() / 50);
}

TEST(Property, SlicingSteppingAndObservingChangeNothing) {
  for (std::uint64_t seed = 0; seed < propertyRounds(); ++seed) {
    Random random(seed);
    const std::string text = replacingAll(randomWanderingProgram(random), "#", seed % 2 == 0 ? "вывод к; " : "");
    Trial whole(text, randomSparseField(random));
    Trial inParts = whole;
    const Outcome expected = whole.run({.limits = {.steps = 1000}});

    Observer idle;
    Machine machine = inParts.start({.limits = {.steps = 1000}, .observer = seed % 3 == 0 ? &idle : nullptr});
    while (!machine.isFinished()) random.below(2) == 0 ? machine.step() : machine.resume(random.between(1, 30));
    ASSERT_EQ(inParts.report(machine.outcome()), whole.report(expected)) << text;
    ASSERT_EQ(machine.outcome().steps, expected.steps) << text;
  }
}

// An inexact reciprocal would show first just below the largest multiple of the divisor.
TEST(Property, ConstantDivisorsAgreeWithVariableOnes) {
  constexpr std::int64_t kLargest = std::numeric_limits<std::int32_t>::max();
  Random random(1);
  std::vector<std::int64_t> divisors = {1, 2, 3, 5, 7, 10, 641, 65535, 65537, (1 << 30) + 1, kLargest};
  while (divisors.size() < 60) divisors.push_back(random.between(1, kLargest >> random.below(30)));
  std::string checks;
  for (const std::int64_t divisor : divisors) {
    checks += replacingAll(
        "д := #; х := н; если у края и н > 0 то х := н - mod(н, д) - 1 все\n"
        "утв div(х, #) = div(х, д), mod(х, #) = mod(х, д)\n",
        "#", std::to_string(divisor));
  }
  Trial trial(mainOf("п(МАКСЦЕЛ, нет); п(МАКСЦЕЛ, да); п(-МАКСЦЕЛ - 1, нет); п(0, нет); п(-1, нет)\n"
                     "нц 100 раз п(irand(-МАКСЦЕЛ, МАКСЦЕЛ), irnd(2) = 1) кц") +
              "алг п(цел н, лог у края)\nнач\nцел д, х\n" + checks + "кон");
  const Outcome outcome = trial.run();
  EXPECT_EQ(outcome.status, RunStatus::Ok) << trial.report(outcome);
}

}  // namespace
}  // namespace kletka::test
