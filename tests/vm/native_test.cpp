// Native code against the VM, which is the reference: at every stop both must show the same.

#include <gtest/gtest.h>

#ifndef KLETKA_NO_NATIVE_CODE

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <fstream>
#include <initializer_list>
#include <map>
#include <set>
#include <string>

#include "tests/support/executable_memory.h"
#include "tests/support/language_case.h"
#include "tests/support/run_account.h"
#include "tests/vm/random_programs.h"
#include "tests/vm/trial.h"
#include "world/files/field_file.h"

namespace kletka::test {
namespace {

struct BothWays {
  const vm::Bytecode& bytecode;
  Field field{};
  std::string input{};
  RunOptions options{};

  /// Slices are of random lengths up to `longestSlice`. Gives how the run ended.
  RunStatus expectTheSame(std::int64_t longestSlice, std::uint64_t seed = 0) const {
    RunStatus status{};
    const auto accountWith = [&](NativeCode nativeCode) {
      Field changed = field;
      Sandbox host(input);
      RunOptions chosen = options;
      chosen.nativeCode = nativeCode;
      Machine machine(bytecode, changed, host, chosen);
      Random random(seed);
      std::string account = accountOfSlices(machine, changed, host, [&] { return random.between(1, longestSlice); });
      EXPECT_EQ(machine.hasNativeCode(), nativeCode == NativeCode::AtOnce);
      status = machine.outcome().status;
      return account;
    };
    EXPECT_EQ(accountWith(NativeCode::AtOnce), accountWith(NativeCode::Never));
    return status;
  }
};

constexpr std::int64_t kOneSlice = std::int64_t{1} << 40;

TEST(NativeCode, RunsTheLanguageCasesAsTheVmDoes) {
  int runs = 0;
  for (const auto& file : languageCaseFiles()) {
    const LanguageCase language(file);
    if (!language.errors.empty()) continue;
    SCOPED_TRACE(file);
    const Compilation compilation = language.compiled();
    BothWays both{*compilation.bytecode,
                  language.field.empty() ? Field() : readField(language.field),
                  language.input,
                  {.limits = {.steps = 300'000}, .test = language.test}};
    both.expectTheSame(kOneSlice);
    both.options.limits.steps = 200;
    both.expectTheSame(3);
    ++runs;
  }
  EXPECT_GT(runs, 100);
}

/// More variables than there are registers, and seldom a value or an index that ends the run.
Grammar mixedGrammar() {
  return {
      {'V', {"а", "б", "в", "г", "д", "е", "ж", "з", "общ"}},
      {'X', {"х", "у", "ш", "ю", "я", "ц", "ч", "общее"}},
      {'W', {"с", "текст", "слово"}},
      {'K', {"1", "0", "2", "3", "7", "(-5)", "12", "(-1)"}},
      {'E', {"V", "V", "V", "V", "K", "МАКСЦЕЛ", "(-МАКСЦЕЛ - 1)", "46341"}},
      {'J', {"mod(I, 3)", "mod(V, 3)", "mod(V, 3)", "mod(V, 3)", "1", "2", "0", "imin(iabs(V), 3)"}},
      {'I',
       {"V",
        "V",
        "K",
        "(I + I)",
        "(V - I)",
        "(K - I)",
        "(-I)",
        "mod(I * I, 1000)",
        "mod(I * K, 8)",
        "div(I, 4)",
        "div(E, 7)",
        "mod(E, 10)",
        "div(E, iabs(V) + 1)",
        "mod(E, imax(I, 1))",
        "imin(I, I)",
        "т[J - 1]",
        "м[J, J + 1]",
        "куб[J, J, J]",
        "длин(T)",
        "юникод(H)",
        "код(H)",
        "(mod(I, 9) - 4) ** J",
        "int(sin(R) * 9)",
        "глубина(mod(I, 5), I, R)",
        "обмен(V, V)"}},
      {'R',
       {"X", "X", "1.5", "(R + R)", "(R - X)", "(R * 0.25)", "(I / 8)", "(R / (X * X + 1))", "(-R)", "abs(R)",
        "sqrt(abs(R))", "min(R, X)", "max(X, R)", "р[J]", "половина(R)", "(0.5 ** J)"}},
      {'H', {"'а'", "'я'", "'7'", "W[1]", "с[длин(с)]"}},
      {'T',
       {"W", "л[mod(V, 2)]", "\"аб\"", "\"абв\"", "\"очень длинная строка из многих букв\"", "(T + H)", "(W[1:1] + T)",
        "(W + с[1:imin(длин(с), J)])", "эхо(T)"}},
      {'C',
       {"V < V",  "I <= I", "I = I",  "V <> V", "V > K", "V >= K", "V < K", "V <= K", "I = K",   "I <> K",   "R < R",
        "X <= R", "X = X",  "R <> X", "T < T",  "T = T", "W >= W", "H > H", "флаг",   "(C и C)", "(C или C)"}},
      {'F',
       {"V := E + E",
        "V := E * E",
        "V := E - E",
        "V := iabs(E)",
        "V := div(V, V)",
        "V := mod(V, V)",
        "V := -E",
        "V := т[V]",
        "м[V, V] := 1",
        "V := куб[V, 0, V]",
        "V := пуст[0]",
        "X := X / V",
        "X := sqrt(X)",
        "X := МАКСВЕЩ * X",
        "с[V] := с[V]",
        "с := с + с[V:V]",
        "забыть(V)",
        "общ := общ + 2147483640",
        "V := глубина(V * 1000, 0, 0)",
        "утв C",
        "стоп",
        "пауза"}},
      {'S',
       {"V := V + 1\n",
        "V := I\n",
        "V := I\n",
        "V := V\n",
        "X := R\n",
        "X := X + R\n",
        "X := X\n",
        "флаг := C\n",
        "W := T\n",
        "л[mod(V, 2)] := T\n",
        "с := с + H\n",
        "с := с + T\n",
        "с[1] := H\n",
        "т[J - 1] := I\n",
        "т[J - 1] := K\n",
        "м[J, J + 1] := I\n",
        "куб[J, J, J] := I\n",
        "р[J] := R\n",
        "вывод I, R, нс\n",
        "F\n",
        "L",
        "L",
        "L",
        "L",
        "если C то\nSSвсе\n",
        "если C то\nSиначе\nSSвсе\n",
        "если C то\nSвыход\nвсе\n"}},
      {'L',
       {"нц 3 раза\nSSSкц\n", "нц для V от K до J + 2\nSSSкц\n", "нц для V от K до K шаг K\nSSкц\n",
        "нц для V от МАКСЦЕЛ - 3 до МАКСЦЕЛ шаг 2\nV := V\nкц\n", "нц пока C\nSSкц\n", "нц\nSSкц при C\n",
        "нц\nнц\nSкц при C\nSкц при C\n"}},
  };
}

constexpr const char* kMixedVariables = R"(
цел а = 1, б = 2, в = -3, г = 4, д = 0, е = 6, ж = -7, з = 8
вещ х = 0.5, у = -2, ш = 3, ю = 0, я = 1e10, ц = 7, ч = -0.125
лог флаг = да; лит с = "слово", слово = "с"; лит таб л[0:1] = {"один", "два"}; вещ таб р[0:2] = {1, 2.5, -3}
цел таб т[-1:1] = {1, 2, 3}, м[0:2, 1:3] = {{1, 2, 3}, {4, 5, 6}, {7, 8, 9}}, куб[0:2, 0:2, 0:2], пуст[0:0]
нц для д от 0 до 26; куб[div(д, 9), mod(div(д, 3), 3), mod(д, 3)] := д; кц
)";

constexpr const char* kMixedHelpers = R"(
алг цел глубина(цел н, к, вещ х) нач
  если н <= 0 то знач := к иначе знач := глубина(н - 1, н, х / 2) + sign(х) - к все
кон
алг цел обмен(аргрез цел х, у) нач цел з; з := х; х := у; у := з; общ := общ + 1; знач := х кон
алг вещ половина(вещ х) нач общее := х; знач := х / 2 кон
алг лит эхо(лит с) нач знач := с + текст[1] кон
алг забыть(рез цел х) нач кон
)";

/// In one of three, the variables are globals and the statements are in the introduction or the main algorithm.
std::string randomMixedProgram(Random& random) {
  static const Grammar kGrammar = mixedGrammar();
  const std::string globals = "цел общ = 5; вещ общее = 2; лит текст = \"общий\"\n";
  const std::string body = expand(kGrammar, "SLSLS", 4, random);
  if (random.below(3) != 0) return globals + "алг нач\n" + kMixedVariables + body + "кон\n" + kMixedHelpers;
  const std::string variables = kMixedVariables;
  const std::size_t loop = variables.find("нц");
  return globals + variables.substr(0, loop) + "б := б + 1; б := б * обмен(а, б) + б\nалг нач\n" +
         variables.substr(loop) + body + "кон\n" + kMixedHelpers;
}

TEST(NativeCode, RunsRandomProgramsAsTheVmDoes) {
  std::map<RunStatus, std::uint64_t> seen;
  for (std::uint64_t seed = 0; seed < propertyRounds() && !HasFailure(); ++seed) {
    Random random(seed);
    const Trial trial(randomMixedProgram(random));
    SCOPED_TRACE(trial.compilation.text);
    const BothWays both{.bytecode = *trial.compilation.bytecode,
                        .options = {.limits = {.steps = 6000, .bytes = 1 << 20}, .foreseeOverflow = seed % 2 == 0}};
    ++seen[both.expectTheSame(kOneSlice)];
    both.expectTheSame(100, seed);
  }
  for (const RunStatus status : {RunStatus::Ok, RunStatus::RuntimeError, RunStatus::Endless, RunStatus::Limit}) {
    EXPECT_GT(seen[status], propertyRounds() / 50) << static_cast<int>(status);
  }
}

TEST(NativeCode, RunsRandomRobotsAsTheVmDoes) {
  std::set<RunStatus> seen;
  for (std::uint64_t seed = 0; seed < propertyRounds() && !HasFailure(); ++seed) {
    Random random(seed);
    const Trial trial(replacingAll(randomWanderingProgram(random), "#", seed % 2 == 0 ? "утв irnd(1) = 1; " : ""));
    SCOPED_TRACE(trial.compilation.text);
    BothWays both{*trial.compilation.bytecode, randomSparseField(random), "", {.limits = {.steps = 3000}}};
    if (seed % 5 == 0) both.field.countVisits();
    seen.insert(both.expectTheSame(kOneSlice));
    both.expectTheSame(100, seed);
  }
  EXPECT_EQ(seen, (std::set{RunStatus::Ok, RunStatus::Crash, RunStatus::Endless, RunStatus::Limit}));
}

/// Writes down moves and paint, and leaves after `patience` characters.
struct RobotLog : Observer {
  void onMove(Cell from, Side side) override {
    text += std::to_string(from.x) + "," + std::to_string(from.y) + ">" + std::to_string(indexOf(side)) + " ";
  }
  void onPaint(Cell /*cell*/, bool fresh) override { text += fresh ? "paint " : "repaint "; }
  bool isListening() const override { return text.size() < patience; }
  bool followsOnlyRobot() const override { return skips; }

  std::string text;
  std::size_t patience = std::string::npos;
  bool skips = true;
};

void expectNoMoveMissed(const Trial& trial, const Field& field, std::size_t patience) {
  const auto accountWith = [&](bool skips, NativeCode nativeCode) {
    Field changed = field;
    Sandbox host;
    RobotLog log;
    log.patience = patience;
    log.skips = skips;
    Machine machine(*trial.compilation.bytecode, changed, host,
                    {.limits = {.steps = 3000}, .observer = &log, .nativeCode = nativeCode});
    const std::string account = accountOfSlices(machine, changed, host, [] { return kOneSlice; });
    return account + log.text;
  };
  const std::string oneByOne = accountWith(false, NativeCode::Never);
  EXPECT_EQ(accountWith(true, NativeCode::Never), oneByOne);
  EXPECT_EQ(accountWith(true, NativeCode::AtOnce), oneByOne);
}

TEST(NativeCode, AnObserverOfTheRobotAloneHearsEveryMoveAndStroke) {
  for (std::uint64_t seed = 0; seed < propertyRounds() && !HasFailure(); ++seed) {
    Random random(seed);
    const Trial trial(replacingAll(randomWanderingProgram(random), "#", seed % 2 == 0 ? "утв irnd(1) = 1; " : ""));
    SCOPED_TRACE(trial.compilation.text);
    expectNoMoveMissed(trial, randomSparseField(random), seed % 3 == 0 ? 100 : std::string::npos);
  }
  const Trial walker("использовать Лабиринт\nалг\nнач\nнц 3 раза\nход жука\nкц\nпройти жуком\nкон");
  expectNoMoveMissed(walker, Field::room(5, 4), std::string::npos);
}

TEST(NativeCode, AgreesAtTheEdgesOfPowersAndBuiltins) {
  const auto expectTheSameFor = [](const std::string& body, std::initializer_list<const char*> inputs) {
    const Trial trial(mainOf(body));
    for (const char* input : inputs) {
      SCOPED_TRACE(input);
      BothWays{.bytecode = *trial.compilation.bytecode, .input = input}.expectTheSame(kOneSlice);
    }
  };
  expectTheSameFor("цел а, б; ввод а, б; б := а ** б; вывод б + 1",
                   {"0 0", "0 5", "0 -1", "7 0", "7 1", "-3 3", "2 30", "2 31", "-2 31", "-2 32", "2 -1", "1 -5",
                    "-1 31", "-1 2147483647", "46340 2", "46341 2"});
  expectTheSameFor("вещ х; ввод х; вывод int(х)",
                   {"0", "0.5", "-0.5", "-3", "-1e-300", "2147483647.5", "2147483648", "-2147483648", "-2147483648.5",
                    "4294967296", "9223372036854775808", "-9223372036854775808", "1e300", "-1e300"});
  expectTheSameFor("вещ х, у; ввод х, у; х := х * у; вывод min(х, у * у):0:1, max(х, у * у):0:1, min(у * у, х):0:1",
                   {"-1 0", "1 0", "2 3", "3 2", "-2 3"});
  expectTheSameFor("цел к; ввод к; вывод код(юнисимвол(к)) + 1", {"0", "48", "127", "128", "1071", "20000"});
}

TEST(NativeCode, StopsAtTheSameDepthOfCalls) {
  const Trial trial(mainOf("вывод вглубь(3000); вывод вглубь(20000)") +
                    "алг цел вглубь(цел н) нач если н = 0 то знач := 0 иначе знач := вглубь(н - 1) + 1 все кон");
  for (const int calls : {1, 3001, 3002, kMaxActiveCalls, 30'000}) {
    const BothWays both{.bytecode = *trial.compilation.bytecode, .options = {.limits = {.calls = calls}}};
    EXPECT_EQ(both.expectTheSame(kOneSlice), calls == 30'000 ? RunStatus::Ok : RunStatus::RuntimeError);
    both.expectTheSame(1000);
  }
}

std::string sumUpTo(int last) {
  return mainOf("цел к, с = 0\nнц для к от 1 до " + std::to_string(last) + "\nс := mod(с + к, 1000)\nкц\nвывод с");
}

bool getsNativeCode(Trial& trial, const RunOptions& options = {}) {
  Machine machine = trial.start(options);
  EXPECT_EQ(machine.resume(), Halt::Finished);
  return machine.hasNativeCode();
}

TEST(NativeCode, IsMadeOnlyForALongRunThatNobodyFollowsStepByStep) {
  Trial brief(sumUpTo(10'000));
  EXPECT_FALSE(getsNativeCode(brief));
  Trial lengthy(sumUpTo(250'001));
  EXPECT_TRUE(getsNativeCode(lengthy));
  EXPECT_EQ(lengthy.host.output(), "1");
  Observer idle;
  EXPECT_FALSE(getsNativeCode(lengthy, {.observer = &idle}));
  RobotLog trail;
  EXPECT_TRUE(getsNativeCode(lengthy, {.observer = &trail}));
  EXPECT_FALSE(getsNativeCode(lengthy, {.nativeCode = NativeCode::Never}));
}

TEST(NativeCode, LeavesNoPageWritableAndExecutable) {
  const auto countMappings = [](const std::string& permissions) {
    int count = 0;
    std::ifstream maps("/proc/self/maps");
    for (std::string line; std::getline(maps, line);) count += line.find(permissions) != std::string::npos ? 1 : 0;
    return count;
  };
  const int executable = countMappings(" r-xp ");
  {
    Trial trial(sumUpTo(100));
    Machine machine = trial.start({.nativeCode = NativeCode::AtOnce});
    machine.resume(10);
    EXPECT_EQ(countMappings(" r-xp "), executable + 1);
    EXPECT_EQ(countMappings(" rwx"), 0);
  }
  EXPECT_EQ(countMappings(" r-xp "), executable);
}

/// For a child process, since neither step can be taken back.
void exitWithSuccessIfTheVmRunsAfter(void (*step)()) {
  Trial trial(sumUpTo(250'001));
  step();
  std::_Exit(!getsNativeCode(trial) && trial.host.output() == "1" ? 0 : 1);
}

TEST(NativeCodeDeathTest, TheVmGoesOnInSilenceWhereNativeCodeIsRefusedOrForbidden) {
  EXPECT_EXIT(exitWithSuccessIfTheVmRunsAfter(refuseExecutableMemory), testing::ExitedWithCode(0), "^$");
  EXPECT_EXIT(exitWithSuccessIfTheVmRunsAfter(forbidNativeCode), testing::ExitedWithCode(0), "^$");
}

}  // namespace
}  // namespace kletka::test

#endif
