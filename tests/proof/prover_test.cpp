#include "verifier/proof/prover.h"

#include <gtest/gtest.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>

#include "interpreter/compile.h"
#include "tests/proof/oracle.h"
#include "tests/support/linear_tasks.h"
#include "verifier/proof/follower.h"
#include "verifier/proof/loop.h"
#include "verifier/task/family.h"
#include "verifier/task/library.h"
#include "verifier/task/reader.h"

namespace kletka::proof {
namespace {

std::string shown(const Task& task, const Witness& witness) {
  const std::string values = task.family->describe(witness.field);
  return witness.endlessLine == 0 ? values : values + " (endless at " + std::to_string(witness.endlessLine) + ")";
}

std::string shown(const Task& task, const Result& result) {
  if (const auto* proved = std::get_if<Proved>(&result))
    return proved->assumesNoOverflow ? "proved but for overflow" : "proved";
  if (const auto* none = std::get_if<NoProof>(&result)) {
    return std::string(none->reason.message.code()) + " at " + std::to_string(none->reason.span.line);
  }
  const auto& refuted = std::get<Refuted>(result);
  std::string text = (refuted.points ? std::to_string(*refuted.points) : "?") + ": " + shown(task, refuted.smallest);
  if (refuted.zero && refuted.zero->field != refuted.smallest.field) text += "; " + shown(task, *refuted.zero);
  return text;
}

/// The result for a whole program, which the VM must agree with.
std::string decideProgram(const Task& task, const std::string& program) {
  const Compilation compilation = compile(program, {true});
  if (!compilation.ok()) return compilation.errors.front().message.text(Language::English);
  const Result result = task.family->prove(compilation, task.partial);
  Oracle oracle(task, compilation, 1);
  EXPECT_EQ(oracle.objectionTo(result), "") << program;
  EXPECT_FALSE(oracle.leftARunOpen()) << program;
  return shown(task, result);
}

/// The same for the body of the main algorithm, which begins on line 1, and the algorithms after it.
std::string decide(const Task& task, const std::string& body, const std::string& helpers = "") {
  return decideProgram(task, "использовать Робот; алг; нач; " + body + "\nкон\n" + helpers);
}

std::string decide(std::string_view name, const std::string& body, const std::string& helpers = "") {
  return decide(task::libraryTask(name), body, helpers);
}

/// A corridor of `width` cells with the Robot at its left end.
Task corridorTask(const std::string& unknowns, const std::string& width, const std::string& goal) {
  return task::readTask("format = 1\ntitle = 't'\ntext = 't'\nunknown = [" + unknowns + "]\n[field]\nwidth = '" +
                            width + "'\nheight = 1\nrobot = { x = 0, y = 0 }\n[goal]\n" + goal,
                        "t");
}

Task walkToTheEnd() { return corridorTask("'n = 0..'", "n+1", "robot = { x = 'n', y = 0 }"); }

std::string countedShaft(const std::string& wayBack) {
  return "цел н, к; н := 0; закрасить; нц пока снизу свободно; вниз; закрасить; н := н + 1; кц\n" + wayBack;
}

std::string fromTopLeft(const std::string& rest) {
  return "нц пока слева свободно; влево; кц; нц пока сверху свободно; вверх; кц\n" + rest;
}

TEST(Prover, ProvesEveryLibrarySolution) {
  for (const std::string_view name : test::linearTaskNames()) {
    const Task task = task::libraryTask(name);
    EXPECT_EQ(decideProgram(task, task.solution).substr(0, 6), "proved") << name;
  }
}

TEST(Prover, FollowsEveryFormOfLoop) {
  for (const char* walk : {
           "нц пока справа свободно; вправо; кц",
           "нц; если справа стена то выход все; вправо; кц",
           "нц; если справа стена то стоп все; вправо; кц",
           "нц; если справа свободно то вправо все; кц при справа стена",
           "нц пока да; выбор; при справа стена: выход; при слева стена: вправо; иначе влево; вправо; вправо; все; кц",
           "лог ещё = да; нц пока ещё; если справа свободно то вправо иначе ещё := нет все; кц",
           "нц пока справа свободно; нц 3 раза; если справа свободно то вправо все; кц; кц",
           "нц пока справа свободно; нц пока справа свободно; вправо; кц; кц; пауза; ждать(5); вывод 'готово', нс",
       }) {
    EXPECT_EQ(decide(walkToTheEnd(), walk), "proved") << walk;
  }
}

TEST(Prover, CountsAndWalksBack) {
  for (
      const char* wayBack : {
          "нц н раз; вверх; кц",
          "нц для к от н до 1 шаг -1; вверх; к := 0; кц",
          "нц пока н <> 0; вверх; н := н - 1; кц; вывод н:3",
          "нц div(н, 2) раз; вверх; вверх; кц; нц mod(н, 2) раз; вверх; кц",
          "нц int(н / 2) раз; вверх; кц; к := 0; нц пока к < н / 2; вверх; к := к + 1; кц",
          "нц iabs(-н) + imin(н, 0) + imax(-н, 0) раз; вверх; кц",
          "нц для к от 1 до 3 * н; если mod(к, 3) = 0 то вверх все; кц",
          "нц для к от 1 до н; нц к раз; вверх; кц; нц к раз; вниз; кц; кц; утв 0 <= н < н + 2 ** 3; нц н раз; вверх; кц",
      }) {
    EXPECT_EQ(decide("shaft-and-back", countedShaft(wayBack)), "proved but for overflow") << wayBack;
  }
}

TEST(Prover, FollowsHelpersWithParametersAndResults) {
  const std::string helpers =
      "алг цел спуск; нач; знач := 0; нц пока шагнул; закрасить; прибавь(1, знач); кц; кон\n"
      "алг лог шагнул; нач; знач := снизу свободно; если знач то вниз все; кон\n"
      "алг прибавь(цел а, аргрез цел б); дано а > 0; надо б > 0; нач; б := б + а; кон\n"
      "алг копия(цел а, рез цел б); надо нет; нач; б := а; выход; кон\n";
  EXPECT_EQ(decide("shaft-and-back", "цел н; закрасить; н := спуск; копия(н, н); нц н раз; вверх; кц", helpers),
            "proved but for overflow");
  EXPECT_EQ(decide("shaft-and-back", "цел н = 0; закрасить; прибавь(спуск, н); нц н раз; вверх; кц", helpers),
            "0: n = 1");
}

TEST(Prover, SkipsTheRightSideOfAndAndOr) {
  const std::string helper = "алг лог шагнул; нач; вправо; знач := да; кон";
  EXPECT_EQ(decide(walkToTheEnd(), "нц пока справа свободно и шагнул; кц", helper), "proved");
  EXPECT_EQ(decide(walkToTheEnd(), "нц; кц при справа стена или не шагнул", helper), "proved");
  EXPECT_EQ(decide(walkToTheEnd(), "нц пока шагнул и справа свободно; кц", helper), "0: n = 0");
}

TEST(Prover, TellsEqualTextsFromOthers) {
  const std::string helper = "алг иди(лит куда); нач; если куда = 'вправо' или куда = '>' то вправо все; кон";
  EXPECT_EQ(decide(walkToTheEnd(), "сим с = '>'; нц пока справа свободно; иди(с); кц", helper), "proved");
  EXPECT_EQ(decide(walkToTheEnd(), "нц пока справа свободно; иди('право'); кц", helper), "0: n = 1 (endless at 1)");
  EXPECT_EQ(decide(walkToTheEnd(), "утв 'б' < 'а'"), "proof-type at 1");
}

TEST(Prover, ProvesSnakes) {
  EXPECT_EQ(decide("room-fill", fromTopLeft(R"(лог туда = да
    нц
      закрасить
      выбор
        при туда и справа свободно: вправо
        при не туда и слева свободно: влево
        при снизу свободно: вниз; туда := не туда
        иначе выход
      все
    кц)")),
            "proved");
  EXPECT_EQ(decide("room-fill", fromTopLeft(R"(цел ряд = 0
    нц
      закрасить
      если mod(ряд, 2) = 0
        то нц пока справа свободно; вправо; закрасить; кц
        иначе нц пока слева свободно; влево; закрасить; кц
      все
      если снизу стена то выход все
      вниз; ряд := ряд + 1
    кц)")),
            "proved but for overflow");
}

TEST(Prover, ProvesASpiralOfCountedSides) {
  const std::string measure =
      "нц пока справа свободно; вправо; ш := ш + 1; кц; нц пока снизу свободно; вниз; в := в + 1; кц\n";
  EXPECT_EQ(decide("room-fill", "цел ш = 0, в = 0\n" + fromTopLeft(measure) + R"(закрасить
    нц
      нц ш раз; влево; закрасить; кц; нц в раз; вверх; закрасить; кц
      нц ш раз; вправо; закрасить; кц; нц в раз; вниз; закрасить; кц
      если imin(ш, в) < 2 то выход все
      влево; вверх; закрасить; ш := ш - 2; в := в - 2
    кц)"),
            "proved but for overflow");
}

TEST(Prover, ReadsPaint) {
  const std::string toTheLeft = "нц пока слева свободно; влево; кц\n";
  EXPECT_EQ(decide("corridor", toTheLeft + "нц пока клетка чистая; закрасить; если справа свободно то вправо все; кц"),
            "proved");
  EXPECT_EQ(
      decide("corridor", toTheLeft + "закрасить; нц пока клетка закрашена и справа свободно; вправо; закрасить; кц"),
      "proved");
  EXPECT_EQ(decide("shaft-and-back",
                   "закрасить; нц пока снизу свободно; вниз; кц; нц пока клетка чистая; закрасить; вверх; кц"),
            "proved");
  EXPECT_EQ(decide("corridor", toTheLeft + "нц пока клетка чистая; закрасить; кц"), "0: n = 2, s = 0; n = 12, s = 0");
}

TEST(Prover, ALeapStopsAtPaintFromItsOwnEarlierPasses) {
  const Task stripes = corridorTask("'n = 1..'", "2*n", "paint = [{ each = 'i = 1..n', x = '2*i-1', y = 0 }]");
  EXPECT_EQ(decide(stripes, "нц пока справа свободно; если клетка чистая то вправо; закрасить; влево все; вправо; кц"),
            "proved");
}

TEST(Prover, FindsCounterexamplesHoweverLarge) {
  const std::string wall = "нц пока сверху стена; закрасить; вправо; кц\n";
  EXPECT_EQ(decide("wall-gap", wall + "нц 1000 раз; если сверху свободно то вправо все; кц\n" + wall),
            "0: a = 1, g = 1001, b = 1; a = 1, g = 1001, b = 11");
  EXPECT_EQ(decide("shaft-and-back", countedShaft("нц imin(н, 300) раз; вверх; кц")), "0: n = 302");
  EXPECT_EQ(decide("shaft-and-back", countedShaft("если mod(н, 9973) <> 9000 то нц н раз; вверх; кц все")),
            "0: n = 9001");

  const Compilation far =
      compile("использовать Робот; алг; нач; нц МАКСЦЕЛ раз; если справа стена то выход все; вправо; кц; кон");
  EXPECT_EQ(shown(walkToTheEnd(), walkToTheEnd().family->prove(far, walkToTheEnd().partial)), "0: n = 2147483648");
}

TEST(Prover, ForgivesTenCellsButNotEleven) {
  const Task idle = corridorTask("'n = 1..'", "n", "");
  const auto paints = [](int count) {
    return "нц " + std::to_string(count) + " раз; закрасить; если справа свободно то вправо все; кц\n";
  };
  EXPECT_EQ(decide(idle, paints(10)), "1: n = 1");
  EXPECT_EQ(decide(idle, paints(11)), "0: n = 1; n = 11");
  const std::string gap = "нц 3 раза; если справа свободно то вправо все; кц\n";
  EXPECT_EQ(decide(idle, paints(5) + gap + paints(5)), "1: n = 1");
  EXPECT_EQ(decide(idle, paints(5) + gap + paints(6)), "0: n = 1; n = 14");

  EXPECT_EQ(decide(corridorTask("'n = 10..'", "n+10", "paint = [{ x = 'n..n+9', y = 0 }]"), paints(10)), "1: n = 10");
  EXPECT_EQ(decide(corridorTask("'n = 1..'", "2*n", "paint = [{ each = 'i = 1..n', x = '2*i-1', y = 0 }]"), ""),
            "0: n = 1; n = 11");
  EXPECT_EQ(decide("room-corners", ""), "0: w = 1, h = 1, a = 0, b = 0");
}

TEST(Prover, FindsLoopsThatNeverEnd) {
  EXPECT_EQ(decide("wall-gap", "нц пока справа свободно; вправо; кц"), "0: a = 1, g = 1, b = 1 (endless at 1)");
  const std::string count = "цел н = 0, к; нц пока справа свободно; вправо; н := н + 1\n";
  EXPECT_EQ(decide(walkToTheEnd(), count + "нц пока н = 500; кц; кц"), "0: n = 500 (endless at 2)");
  EXPECT_EQ(decide(walkToTheEnd(), count + "нц пока н = 70; влево; вправо; кц; утв н < 90; кц"),
            "0: n = 70 (endless at 2)");
  EXPECT_EQ(decide(walkToTheEnd(), count + "нц пока н = 90; кц; утв н < 70; кц"), "0: n = 70");
  EXPECT_EQ(decide(walkToTheEnd(), count + "кц; нц для к от 40 до н шаг 0; кц"), "0: n = 40 (endless at 2)");
}

TEST(Prover, RunTimeErrorsAreFaults) {
  const auto whenDeep = [](const std::string& slip) {
    return countedShaft("нц н раз; вверх; кц; если н > 50 то " + slip + "; все");
  };
  for (const char* slip :
       {"вывод к", "к := div(1, 51 - н)", "к := МАКСЦЕЛ + 1", "к := МАКСЦЕЛ - 50 + н", "ждать(-1)", "к := молчун"}) {
    EXPECT_EQ(decide("shaft-and-back", whenDeep(slip), "алг цел молчун; нач; кон"), "0: n = 52") << slip;
  }
}

TEST(Prover, OverflowIsAFaultOnModestFieldsOnly) {
  const auto overflowsAt = [](std::int64_t steps) {
    return "цел н; н := МАКСЦЕЛ - " + std::to_string(steps - 1) + "; нц пока справа свободно; вправо; н := н + 1; кц";
  };
  EXPECT_EQ(decide(walkToTheEnd(), overflowsAt(task::kModestSpan)), "0: n = 10000");
  EXPECT_EQ(decide(walkToTheEnd(), overflowsAt(task::kModestSpan + 1)), "proved but for overflow");
}

TEST(Prover, OrdersFieldsByMagnitude) {
  const Task task = corridorTask("'n = -9..9'", "n+10", "robot = { x = 'n+9', y = 0 }");
  EXPECT_EQ(decide(task, "нц 12 раз; если справа свободно то вправо все; кц; если справа стена то влево; вправо все"),
            "0: n = 4");
}

TEST(Prover, SaysWhatItCannotFollowAndWhere) {
  const auto reasonFor = [](const std::string& statement, const std::string& helpers = "") {
    return decide("shaft-and-back", countedShaft("нц н раз; вверх; кц\n" + statement), helpers);
  };
  EXPECT_EQ(reasonFor("если н > 1000 то к := н * н все"), "proof-non-linear at 3");
  EXPECT_EQ(reasonFor("вещ х; х := н * 0.5"), "proof-type at 3");
  EXPECT_EQ(reasonFor("целтаб т[1:3]"), "proof-table at 3");
  EXPECT_EQ(reasonFor("к := irand(1, 2)"), "proof-builtin at 3");
  EXPECT_EQ(reasonFor("ввод к"), "proof-input at 3");
  EXPECT_EQ(reasonFor("сам(1)", "алг сам(цел а); нач; если а > 0 то сам(а - 1) все; кон"), "proof-recursion at 5");
  EXPECT_EQ(reasonFor("цел с = 0\nнц для к от 1 до н; с := с + к; кц; утв с >= 0"), "proof-irregular-loop at 4");
  EXPECT_EQ(reasonFor("если н < 0 то вывод sin(н) все", "алг лишний; нач; целтаб т[1:3]; лишний; кон"),
            "proved but for overflow");
}

TEST(Prover, LimitsHoldOnBothSides) {
  const auto sumUpTo = [](int last) {
    return "цел с = 0, к; нц для к от 1 до " + std::to_string(last) +
           "; с := с + к; кц; утв с > 0; нц пока справа свободно; вправо; кц";
  };
  EXPECT_EQ(decide(walkToTheEnd(), sumUpTo(kMaxSinglePasses - 1)), "proved");
  EXPECT_EQ(decide(walkToTheEnd(), sumUpTo(kMaxSinglePasses)), "proof-irregular-loop at 1");

  const auto nested = [](int depth) {
    std::string text = "нц пока справа свободно; вправо; кц; ";
    for (int level = 0; level < depth; ++level) text += "если да то ";
    for (int level = 0; level < depth; ++level) text += "все ";
    return text;
  };
  EXPECT_EQ(decide(walkToTheEnd(), nested(kMaxProofDepth - 2)), "proved");
  EXPECT_EQ(decide(walkToTheEnd(), nested(kMaxProofDepth - 1)), "proof-too-deep at 1");
}

TEST(Prover, TheBudgetEndsAnExplosionOfCalls) {
  std::string helpers = "алг п40; нач; закрасить; кон\n";
  for (int level = 0; level < 40; ++level) {
    const std::string next = "п" + std::to_string(level + 1) + "; ";
    helpers.append("алг п").append(std::to_string(level)).append("; нач; ").append(next).append(next).append("кон\n");
  }
  EXPECT_EQ(decide("room-fill", "п0", helpers), "proof-budget at 3");
}

TEST(Prover, ABudgetThatRunsOutNeverChangesTheAnswer) {
  const Task task = task::libraryTask("corridor");
  const Compilation compilation =
      compile("использовать Робот; алг; нач; нц пока слева свободно; влево; кц; нц 12 раз; вправо; влево; кц; кон");
  const Compilation partly = compile(R"(использовать Робот; алг; нач
    нц пока слева свободно; влево; кц
    нц 3 раза; если справа свободно то вправо все; кц
    нц пока справа свободно; закрасить; вправо; кц
    кон)");
  for (const Compilation* answer : {&compilation, &partly}) {
    const std::string full = shown(task, task.family->prove(*answer, task.partial));
    EXPECT_EQ(shown(task, prove(*answer->program, task::linearFamilyOf(task), task.partial, 100)).substr(0, 12),
              "proof-budget");
    for (std::int64_t budget = 100; budget < kDefaultBudget; budget += budget / 8) {
      const std::string result = shown(task, prove(*answer->program, task::linearFamilyOf(task), task.partial, budget));
      EXPECT_TRUE(result == full || result == "?" + full.substr(1) || result.find("proof-budget") == 0) << result;
    }
  }
}

}  // namespace
}  // namespace kletka::proof
