#include <gtest/gtest.h>

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "base/random.h"
#include "verifier/json/results.h"
#include "verifier/task/library.h"
#include "verifier/task/linear_family.h"
#include "verifier/task/reader.h"
#include "verifier/verdict/failure.h"
#include "verifier/verdict/rect_sets.h"
#include "verifier/verdict/replay.h"
#include "verifier/verdict/verify.h"
#include "verifier/verdict/view.h"
#include "world/files/field_file.h"

namespace kletka {
namespace {

using task::Values;

// For the task wall-gap.
const std::string kPaintAlongWall = "нц пока сверху стена; закрасить; вправо; кц\n";
const std::string kCrossGap = "нц пока сверху свободно; вправо; кц\n";
// For shaft-and-back: paints the shaft and leaves its depth in н.
const std::string kCountShaft = "цел н = 0; закрасить\nнц пока снизу свободно; вниз; закрасить; н := н + 1; кц\n";

/// A main algorithm, whose first line is line 1, verified on a task.
class Answer {
 public:
  Answer(const Task& task, const std::string& body, VerifyMethod method = VerifyMethod::ProofAndSearch,
         const std::string& helpers = "")
      : task(task),
        compilation(compile("использовать Робот; алг; нач; " + body + "\nкон\n" + helpers, answerOptions(task))),
        verdict(Verifier(task).verify(compilation, method)) {}
  Answer(std::string_view name, const std::string& body, VerifyMethod method = VerifyMethod::ProofAndSearch,
         const std::string& helpers = "")
      : Answer(task::libraryTask(name), body, method, helpers) {}

  /// "failed 0", "undecided ?"
  std::string result() const {
    return std::string(codeOf(verdict.kind)) + " " + (verdict.points ? std::to_string(*verdict.points) : "?");
  }
  Failure failure() const { return verdict.failure.value_or(Failure{{}, {}, {kNone}}); }
  Failure graveFailure() const { return verdict.graveFailure.value_or(Failure{{}, {}, {kNone}}); }
  std::string sentence() const { return failure().explanation.message.text(Language::Russian); }
  std::string advice() const { return failure().explanation.message.hint(Language::English); }
  std::string_view reason() const { return verdict.reason ? verdict.reason->message.code() : ""; }

  static constexpr Wording kNone{"none", {}};
  Task task;
  Compilation compilation;
  Verdict verdict;
};

/// The points and the smallest field must not depend on whether there was a proof.
class EitherMethod : public testing::TestWithParam<VerifyMethod> {};

INSTANTIATE_TEST_SUITE_P(Verifier, EitherMethod,
                         testing::Values(VerifyMethod::ProofAndSearch, VerifyMethod::SearchOnly));

TEST_P(EitherMethod, GivesTwoPointsToARightProgram) {
  const Answer answer("wall-gap", kPaintAlongWall + kCrossGap + kPaintAlongWall, GetParam());
  EXPECT_EQ(answer.result(), GetParam() == VerifyMethod::SearchOnly ? "passed 2" : "proved 2");
  EXPECT_EQ(answer.verdict.pointsAreCertain, GetParam() == VerifyMethod::ProofAndSearch);
  EXPECT_GT(answer.verdict.fieldsChecked, GetParam() == VerifyMethod::SearchOnly ? 200 : 10);
}

TEST_P(EitherMethod, GivesOnePointForAnErrorThatStaysSmall) {
  const Answer answer("wall-gap", kPaintAlongWall + kCrossGap + kPaintAlongWall + "закрасить", GetParam());
  EXPECT_EQ(answer.result(), "failed 1");
  EXPECT_EQ(answer.failure().field.code(), (Values{1, 1, 1}));
  EXPECT_EQ(answer.failure().extra, std::vector<Rect>{Rect::of({3, 0})});
  EXPECT_EQ(answer.failure().explanation.span.line, 4);
  EXPECT_FALSE(answer.verdict.graveFailure);
}

TEST_P(EitherMethod, ForgivesTenCellsButNotEleven) {
  const std::string right = kPaintAlongWall + kCrossGap + kPaintAlongWall;
  EXPECT_EQ(Answer("wall-gap", right + "нц 10 раз; закрасить; вниз; кц", GetParam()).result(), "failed 1");
  EXPECT_EQ(Answer("wall-gap", right + "нц 11 раз; закрасить; вниз; кц", GetParam()).result(), "failed 0");
}

TEST_P(EitherMethod, ShowsAGrowingErrorOnASecondField) {
  const Answer answer(
      "wall-gap", kPaintAlongWall + "нц пока сверху свободно; закрасить; вправо; кц\n" + kPaintAlongWall, GetParam());
  EXPECT_EQ(answer.result(), "failed 0");
  EXPECT_EQ(answer.failure().field.code(), (Values{1, 1, 1}));
  EXPECT_EQ(answer.graveFailure().field.code(), (Values{1, 11, 1}));
  EXPECT_EQ(answer.graveFailure().extraCount, 11);
}

TEST_P(EitherMethod, FindsAnErrorThatGrowsSlowly) {
  const std::string skipsEveryFiftieth =
      "цел н = 0; закрасить\n"
      "нц пока снизу свободно; вниз; н := н + 1; если mod(н, 50) <> 0 то закрасить все; кц\n"
      "нц пока сверху свободно; вверх; кц";
  const Answer answer("shaft-and-back", skipsEveryFiftieth, GetParam());
  EXPECT_EQ(answer.result(), "failed 0");
  EXPECT_EQ(answer.failure().field.code(), Values{51});
  EXPECT_EQ(answer.graveFailure().field.code(), Values{551});
}

TEST_P(EitherMethod, GoesPastTheConstantsAndTheirProducts) {
  const std::string step = "если сверху свободно то вправо все";
  const Answer thousand("wall-gap", kPaintAlongWall + "нц 1000 раз; " + step + "; кц\n" + kPaintAlongWall, GetParam());
  EXPECT_EQ(thousand.result(), "failed 0");
  EXPECT_EQ(thousand.failure().field.code(), (Values{1, 1001, 1}));
  EXPECT_EQ(thousand.graveFailure().field.code(), (Values{1, 1001, 11}));

  const Answer nested("shaft-and-back", kCountShaft + "нц 70 раз; нц 90 раз; если сверху свободно то вверх все; кц; кц",
                      GetParam());
  EXPECT_EQ(nested.result(), "failed 0");
  EXPECT_EQ(nested.failure().field.code(), Values{6302});
}

TEST_P(EitherMethod, FindsAFaultAtOneLengthOnly) {
  const Answer answer("shaft-and-back", kCountShaft + "если н <> 777 то нц н раз; вверх; кц все", GetParam());
  EXPECT_EQ(answer.result(), "failed 0");
  EXPECT_EQ(answer.failure().field.code(), Values{778});
}

TEST_P(EitherMethod, GivesNoPartialCreditWhereTheTaskSaysSo) {
  const Answer answer("room-corners", "закрасить", GetParam());
  EXPECT_EQ(answer.result(), "failed 0");
  EXPECT_FALSE(answer.failure().isGrave());
  EXPECT_FALSE(answer.verdict.graveFailure);
}

TEST_P(EitherMethod, WaitsForASlowProgram) {
  const Answer answer("shaft-and-back", kCountShaft + "нц н раз; вверх; кц\nнц 200000 раз; закрасить; кц", GetParam());
  EXPECT_EQ(answer.verdict.points, 2);
}

TEST_P(EitherMethod, AgreesWithItselfWhateverCameBefore) {
  const Task task = task::libraryTask("wall-gap");
  const Verifier verifier(task);
  const auto verdictOn = [&](const std::string& text) {
    const Compilation compilation = compile(text, answerOptions(task));
    return json::verdictLine(task, compilation, verifier.verify(compilation, GetParam()), Language::English);
  };
  const std::string first = verdictOn(kPaintAlongWall);
  verdictOn(task.solution);
  verdictOn("вверх");
  EXPECT_EQ(verdictOn(kPaintAlongWall), first);
}

TEST(Verifier, TrustsTheProverOnALoopThatCountsForEver) {
  const Answer answer("wall-gap", "цел н = 0\nнц пока н >= 0; н := н + 2; вправо; кц");
  EXPECT_EQ(answer.result(), "failed 0");
  EXPECT_EQ(answer.failure().kind, FailureKind::Endless);
  EXPECT_EQ(answer.failure().explanation.span.line, 2);
}

TEST(Verifier, ConfirmsAVastCounterexampleButNotOneTooLongToRun) {
  const Answer vast("shaft-and-back", kCountShaft + "нц imin(н, 1000000) раз; вверх; кц");
  EXPECT_EQ(vast.result(), "failed 0");
  EXPECT_EQ(vast.failure().field.code(), Values{1'000'002});
  EXPECT_TRUE(verify::exportCounterexample(vast.task, vast.compilation, vast.failure()).fil.empty());

  const Task walk = task::readTask(
      "unknown = ['n = 1..']\nfield = { width = 'n', height = 1, robot = { x = 0, y = 0 } }\n"
      "goal.robot = { x = 'n-1', y = 0 }",
      "walk");
  const Answer tooLong(walk, "цел н = 0\nнц пока справа свободно и н < 2000000000; вправо; н := н + 1; кц");
  EXPECT_EQ(tooLong.result(), "undecided ?");
  EXPECT_EQ(tooLong.reason(), "verify-too-long-to-confirm");
}

TEST(Verifier, CountsAFloodOfPaintWithoutListingIt) {
  const auto dotting = [](std::int64_t cells) {
    const Task task = task::libraryTask("wall-gap");
    const std::string text = "нц " + std::to_string(cells) + " раз; влево; закрасить; кц";
    return Verifier(task).tryField(compile(text, answerOptions(task)), FieldId({1, 1, 1})).failure;
  };
  for (const std::int64_t cells : {verify::kMaxTracedPaint, verify::kMaxTracedPaint + 1}) {
    const Failure failure = dotting(cells).value_or(Failure{{}, {}, {Answer::kNone}});
    EXPECT_EQ(failure.extraCount, cells);
    EXPECT_EQ(failure.missingCount, 2);
    EXPECT_EQ(verify::countCells(failure.extra), cells > verify::kMaxTracedPaint ? kForgivenCells : cells);
  }
}

TEST(Verifier, NeverPassesWhatItCouldNotFinish) {
  const std::string slowLoop = "вещ х = 0\nнц пока х >= 0; х := х + 1; кц\n";
  const Answer slow("corridor", slowLoop);
  EXPECT_EQ(slow.result(), "undecided ?");
  EXPECT_EQ(slow.reason(), "verify-out-of-steps");

  const std::string right = kCountShaft + "нц н раз; вверх; кц\n";
  EXPECT_EQ(Answer("shaft-and-back", right + "если н = 0 то запас все", VerifyMethod::SearchOnly,
                   "алг запас\nнач\nвещтаб т[1:3000000]\nкон")
                .result(),
            "passed 2");
  const Answer greedy("corridor", "лит с = 'аб'\nнц 40 раз; с := с + с; кц");
  EXPECT_EQ(greedy.result(), "undecided ?");
}

TEST(Verifier, LeavesPointsOpenIfOneFieldIsWrongAndAnotherUnfinished) {
  const Answer answer("corridor", "вещ х = 0\nнц пока справа свободно; х := х + 1; кц");
  EXPECT_EQ(answer.verdict.kind, VerdictKind::Failed);
  EXPECT_NE(answer.verdict.points, 1);
}

TEST(Verifier, PassesRecursionAndSaysWhyThereIsNoProof) {
  const std::string dive = "алг нырнуть\nнач\nзакрасить\nесли снизу свободно то вниз; нырнуть; вверх все\nкон";
  const Answer answer("shaft-and-back", "цел много = 5000; нырнуть", VerifyMethod::ProofAndSearch, dive);
  EXPECT_EQ(answer.result(), "passed 2");
  EXPECT_EQ(answer.reason(), "proof-recursion");

  const Answer bottomless("shaft-and-back", "снова", VerifyMethod::ProofAndSearch, "алг снова\nнач\nснова\nкон");
  EXPECT_EQ(bottomless.result(), "failed 0");
}

Task walkAcross(const std::string& width, const std::string& height) {
  return task::readTask("unknown = ['n = " + width + "']\nfield = { width = 'n', height = " + height +
                            ", robot = { x = 0, y = 0 } }\ngoal.robot = { x = 'n-1', y = 0 }",
                        "walk");
}

Answer recursing(const Task& task, const std::string& body, const std::string& call = "идти(0)") {
  return {task, call, VerifyMethod::ProofAndSearch, "алг идти(цел н)\nнач\n" + body + "\nкон"};
}

TEST(Verifier, BlamesRecursionThatGetsNowhereHoweverLargeTheField) {
  const std::string bounces =
      "если справа свободно то вправо; если справа свободно то вправо иначе влево все; идти(н) все";
  EXPECT_EQ(recursing(walkAcross("50..", "40"), bounces).result(), "failed 0");

  const Answer stalls =
      recursing(walkAcross("1..", "1"), "если справа свободно то если н < 700 то вправо все; идти(н + 1) все");
  EXPECT_EQ(stalls.result(), "failed 0");
  EXPECT_EQ(stalls.failure().field.code(), Values{702});

  const Task endless = task::readTask(
      "unknown = ['n = 1000..']\nfield.robot = { x = 0, y = 0 }\ngoal.robot = { x = 'n', y = 0 }", "far");
  EXPECT_EQ(recursing(endless, "вправо; идти(н)").result(), "failed 0");
}

TEST(Verifier, ForgivesARecursionThatCountsDownBeforeItMoves) {
  const std::string back = "алг назад(цел н)\nнач\nесли н > 0 то назад(н - 1); вверх все\nкон";
  const Answer answer("shaft-and-back", "цел запас = 17\n" + kCountShaft + "назад(н)", VerifyMethod::ProofAndSearch,
                      back);
  EXPECT_EQ(answer.result(), "passed 2");
  EXPECT_TRUE(answer.verdict.leftOut);
}

TEST(Verifier, SaysWhichFieldsItLeftOut) {
  const Answer answer = recursing(walkAcross("1..", "1"), "если справа свободно то вправо; идти(н) все", "идти(5000)");
  EXPECT_EQ(answer.result(), "passed 2");
  EXPECT_EQ(answer.verdict.leftOut.value_or(LeftOut{0, {}, Answer::kNone}).smallest.code(), Values{4999});
  const std::string summary = summarize(answer.task, answer.compilation, answer.verdict).text(Language::English);
  EXPECT_NE(summary.find("left out. The recursion used up its 4000 nested calls on the field n = 4999"),
            std::string::npos)
      << summary;
}

TEST(Verifier, SaysInOneLineThatAProofAssumesNoOverflow) {
  const Answer answer("shaft-and-back", kCountShaft + "нц н раз; вверх; кц");
  EXPECT_TRUE(
      summarize(answer.task, answer.compilation, answer.verdict).text(Language::English).ends_with("fit in a цел."));
}

Task signedWall() {
  return task::readTask(
      "unknown = ['d = -20000..20000']\n[field]\nrobot = { x = 0, y = 0 }\n"
      "walls = [{ side = 'top', x = '0..d-1', y = 0 }, { side = 'bottom', x = 'd+1..0', y = 0 }]\n"
      "[goal]\npaint = [{ x = '0..d-1', y = 0 }]",
      "signed");
}

TEST_P(EitherMethod, StartsFromZeroInARangeWithNegativeValues) {
  const Answer overflows(signedWall(), "цел н = 0\nнц пока сверху стена; закрасить; вправо; н := н + 100000000; кц",
                         GetParam());
  EXPECT_EQ(overflows.result(), "failed 0");
  EXPECT_EQ(overflows.failure().field.code(), Values{22});

  const Answer leftwards(signedWall(),
                         kPaintAlongWall + "цел н = 0\nнц пока снизу стена; влево; н := н + 100000000; кц", GetParam());
  EXPECT_EQ(leftwards.failure().field.code(), Values{-22});
}

TEST_P(EitherMethod, CallsAFieldTheSmallestOnlyIfItIs) {
  const Answer answer("wall-gap",
                      "цел а = 0, п = 0\nнц пока сверху стена; закрасить; вправо; а := а + 1; кц\n"
                      "нц пока сверху свободно; вправо; п := п + 1; кц\n"
                      "если а > 12 и п > 12 или а = 1 и п = 11 то вверх все\n" +
                          kPaintAlongWall,
                      GetParam());
  const bool withProof = GetParam() == VerifyMethod::ProofAndSearch;
  EXPECT_EQ(answer.failure().field.code(), withProof ? (Values{1, 11, 1}) : (Values{13, 13, 1}));
  EXPECT_EQ(answer.verdict.failureIsSmallest, withProof);

  EXPECT_TRUE(Answer("wall-gap", kPaintAlongWall + "вправо; " + kPaintAlongWall, GetParam()).verdict.failureIsSmallest);
}

TEST(Verifier, DoesNotBlameAnOverflowOnAVastField) {
  const std::string body = kCountShaft + "нц н раз; вверх; кц\nцел много = 60000; много := н * н";
  EXPECT_EQ(Answer("shaft-and-back", body, VerifyMethod::SearchOnly).result(), "passed 2");
  EXPECT_EQ(Answer("shaft-and-back", body + " * н * н * н", VerifyMethod::SearchOnly).result(), "failed 0");
}

TEST(Verifier, ProvesByTryingEveryFieldOfASmallFamily) {
  Task task = task::libraryTask("shaft-and-back");
  task::Layout layout = task::layoutOf(task);
  layout.unknowns[0].high = 40;
  task.family = std::make_shared<task::LinearFamily>(layout);
  EXPECT_EQ(Answer(task, kCountShaft + "нц int(sqrt(н * н) + 0.5) раз; вверх; кц").result(), "proved 2");
  EXPECT_EQ(Answer(task, kCountShaft + "нц н + irand(0, 0) раз; вверх; кц").result(), "passed 2");
}

TEST(Verifier, CatchesAProgramThatGuesses) {
  const Task oneField = task::readTask("field.robot = { x = 0, y = 0 }\ngoal.robot = { x = 1, y = 0 }", "step");
  const Answer answer(oneField, "если irand(1, 4) > 1 то вправо все");
  EXPECT_EQ(answer.result(), "failed 0");
  EXPECT_TRUE(answer.failure().seed);
  EXPECT_EQ(verify::failureScene(oneField, answer.compilation, answer.failure()).field.robot(), Cell{});
}

TEST(Verifier, AllowsTheMazeExecutorOnlyOnRequest) {
  Task task = task::libraryTask("wall-passage");
  const std::string text = "использовать Робот\nиспользовать Лабиринт\nалг\nнач\nход жука\nкон";
  EXPECT_EQ(Verifier(task).verify(compile(text, answerOptions(task))).kind, VerdictKind::CompileError);
  task.allow = {Executor::Maze};
  EXPECT_EQ(Verifier(task).verify(compile(text, answerOptions(task))).kind, VerdictKind::Failed);
}

TEST(Verifier, IgnoresThePupilsOwnTeacherPart) {
  const Answer answer("wall-gap", kPaintAlongWall + kCrossGap + kPaintAlongWall, VerifyMethod::ProofAndSearch,
                      "алг цел @тестирование|@hidden\nнач|@hidden\nчепуха|@hidden\nкон|@hidden\n");
  EXPECT_EQ(answer.result(), "proved 2");
}

TEST(Verifier, JudgesOneFieldOnRequest) {
  const Answer answer("shaft-and-back", kCountShaft + "нц imin(н, 3) раз; вверх; кц");
  const Verifier verifier(answer.task);
  const FieldVerdict right = verifier.tryField(answer.compilation, FieldId({4}));
  EXPECT_FALSE(right.failure || right.undecided);
  EXPECT_TRUE(verifier.tryField(answer.compilation, FieldId({5})).failure);
}

TEST(Explanation, SaysWhatWentWrongInOneSentence) {
  EXPECT_EQ(Answer("corridor", "закрасить\nвправо").sentence(), "Робот разбился в строке 2: справа стена.");
  EXPECT_EQ(Answer("wall-gap", "\nнц пока справа свободно; вправо; кц").sentence(),
            "Цикл в строке 2 никогда не кончится: справа нет стены, и Робот без конца уходит вправо.");
  EXPECT_EQ(Answer("wall-gap", "вниз\nнц\nвправо; закрасить; вниз\nкц при слева стена").sentence(),
            "Цикл в строке 2 никогда не кончится: слева нет стены, и Робот без конца уходит вправо и вниз.");
  EXPECT_EQ(Answer("wall-gap", "нц пока сверху стена\nзакрасить\nкц").sentence(),
            "Цикл в строке 1 никогда не кончится: Робот стоит на месте, и условие не меняется.");
  EXPECT_EQ(Answer("wall-gap", "нц пока сверху стена\nвниз; вверх\nкц").sentence(),
            "Цикл в строке 1 никогда не кончится: Робот ходит по одним и тем же клеткам.");
  EXPECT_EQ(Answer("wall-passage", "вверх").sentence(),
            "Робот остановился не там: до нужной клетки 1 шаг вправо и 1 шаг вверх.");
  EXPECT_EQ(Answer("wall-gap", "").sentence(), "Робот ничего не закрасил, а нужно закрасить 2 клетки.");
  EXPECT_EQ(Answer("corridor", "цел н\nввод н").sentence(), "В строке 2 программа ждёт ввода, а вводить нечего.");
  EXPECT_EQ(Answer("corridor", "цел н\nнц н раз; кц").failure().kind, FailureKind::RuntimeError);
}

TEST(Explanation, TellsHowACellCameToBeMissed) {
  const std::string along = kPaintAlongWall + kCrossGap;
  EXPECT_TRUE(Answer("wall-gap", along).advice().starts_with("The Robot stopped in a cell that needs paint"));
  EXPECT_TRUE(
      Answer("wall-gap", along + "вправо").advice().ends_with("left a cell that needs paint, and never painted it."));
  EXPECT_TRUE(Answer("wall-gap", kPaintAlongWall).advice().starts_with("The Robot never came to one of the cells"));
}

TEST(Replay, FollowsADriftOnlyAFewCells) {
  const Answer answer("wall-gap", "нц пока справа свободно; закрасить; вправо; кц");
  const Scene scene = verify::failureScene(answer.task, answer.compilation, answer.failure());
  EXPECT_EQ(scene.field.robot(), (Cell{5, 0}));
  EXPECT_EQ(scene.trail.points(), (std::vector<Cell>{{0, 0}, {5, 0}}));
  EXPECT_TRUE(verify::exportCounterexample(answer.task, answer.compilation, answer.failure()).caveat);
}

TEST(Replay, ExportsAFieldWideEnoughForTheWholeWalk) {
  const Answer answer("wall-gap", "нц 9 раз; влево; кц; закрасить");
  const verify::Counterexample file = verify::exportCounterexample(answer.task, answer.compilation, answer.failure());
  EXPECT_FALSE(file.caveat);
  const Field field = readField(file.fil);
  EXPECT_GT(field.robot().x, 9);
  EXPECT_TRUE(field.labelsAt(field.robot()).marked);
  EXPECT_TRUE(field.hasWall(field.robot(), Side::Up));
}

std::vector<Rect> randomRects(Random& random, std::set<Cell>& cells) {
  std::vector<Rect> rects(random.below(5));
  for (Rect& rect : rects) {
    const Cell corner{random.between(-5, 5), random.between(-5, 5)};
    rect = {corner.x, corner.y, corner.x + random.between(0, 5), corner.y + random.between(0, 5)};
    for (Coord y = rect.top; y <= rect.bottom; ++y) {
      for (Coord x = rect.left; x <= rect.right; ++x) cells.insert({x, y});
    }
  }
  return rects;
}

TEST(RectSets, SubtractAsSetsOfCellsDo) {
  Random random(1);
  for (int round = 0; round < 2000; ++round) {
    std::set<Cell> kept;
    std::set<Cell> removed;
    const std::vector<Rect> keptRects = randomRects(random, kept);
    const std::vector<Rect> rest = verify::difference(keptRects, randomRects(random, removed));
    for (const Cell cell : removed) kept.erase(cell);
    ASSERT_EQ(verify::firstCells(rest, 1000), std::vector<Cell>(kept.begin(), kept.end())) << "round " << round;
    ASSERT_EQ(verify::countCells(rest), static_cast<std::int64_t>(kept.size()));
  }
}

}  // namespace
}  // namespace kletka
