// The algebra of pieces against plain enumeration, on seeded random sets in a small box.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "base/random.h"
#include "verifier/proof/path.h"
#include "verifier/proof/prover.h"
#include "verifier/proof/sets/exact.h"
#include "verifier/proof/sets/projection.h"

namespace kletka::proof {
namespace {

constexpr int kRounds = 200;
constexpr Integer kReach = 4;

/// Three free symbols, each from -kReach to kReach.
class Box {
 public:
  using Point = std::array<Integer, 3>;

  explicit Box(int seed) : random_(seed) {
    for (int made = 0; made < 3; ++made) {
      const Affine symbol = Affine::of(solver.symbols().fresh());
      solver.assume(whole, atLeast(symbol, -kReach));
      solver.assume(whole, atMost(symbol, kReach));
    }
  }

  static std::vector<Point> points() {
    std::vector<Point> all;
    for (Integer a = -kReach; a <= kReach; ++a) {
      for (Integer b = -kReach; b <= kReach; ++b) {
        for (Integer c = -kReach; c <= kReach; ++c) all.push_back({a, b, c});
      }
    }
    return all;
  }

  Affine randomLinear() {
    Affine sum(random_.between(-5, 5));
    for (Symbol symbol = 0; symbol < 3; ++symbol) {
      if (random_.below(3) > 0) sum = sum + Affine::of(symbol, random_.between(-3, 3));
    }
    return sum;
  }

  Affine randomExpression() {
    Affine sum = randomLinear();
    if (random_.below(3) > 0) return sum;
    const Affine dividend = randomLinear();
    const Affine quotient = solver.symbols().divide(dividend, random_.between(2, 3));
    return sum.plus(quotient, random_.between(-3, 3));
  }

  Piece randomPiece() {
    Piece piece = whole;
    for (auto left = random_.between(1, 3); left > 0; --left) {
      const Affine constraint = randomExpression();
      solver.assume(piece, constraint);
      if (random_.below(5) == 0) solver.assume(piece, constraint * -1);
    }
    return piece;
  }

  Integer valueAt(const Affine& expression, const Point& point) {
    Integer sum = expression.constant();
    for (const Term& term : expression.terms()) {
      const Quotient* meaning = solver.symbols().quotientOf(term.symbol);
      sum += term.factor *
             (meaning ? task::floorDivide(valueAt(meaning->dividend, point), meaning->divisor) : point.at(term.symbol));
    }
    return sum;
  }

  /// How many of `pieces` hold `point`.
  int countAt(const Pieces& pieces, const Point& point) {
    const auto isMet = [&](const Affine& constraint) { return valueAt(constraint, point) >= 0; };
    const auto holds = [&](const Piece& piece) {
      return std::all_of(piece.constraints().begin(), piece.constraints().end(), isMet);
    };
    return static_cast<int>(std::count_if(pieces.begin(), pieces.end(), holds));
  }

  /// The values of the last symbol, from `least` up, at which `pieces` hold the rest of `point`.
  std::vector<Integer> lastValues(const Pieces& pieces, Point point, Integer least = -kReach) {
    std::vector<Integer> found;
    for (point[2] = least; point[2] <= kReach; ++point[2]) {
      if (countAt(pieces, point) > 0) found.push_back(point[2]);
    }
    return found;
  }

  Solver solver{kDefaultBudget};
  Piece whole;

 private:
  Random random_;
};

template <typename Check>
void forManyBoxes(const Check& check) {
  for (int seed = 0; seed < kRounds && !::testing::Test::HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Box box(seed);
    check(box);
  }
}

TEST(Sets, DivisionSubstitutionAndTighteningKeepValues) {
  forManyBoxes([](Box& box) {
    Symbols& symbols = box.solver.symbols();
    const Affine value = box.randomExpression();
    const Affine replacement = box.randomLinear();
    const Affine quotient = symbols.divide(value, 4);
    const Affine substituted = symbols.substitute(quotient, 0, replacement);
    const Affine tightened = symbols.tighten(quotient + replacement);
    for (const Box::Point& point : Box::points()) {
      ASSERT_EQ(box.valueAt(quotient, point), task::floorDivide(box.valueAt(value, point), 4));
      ASSERT_EQ(box.valueAt(substituted, point),
                box.valueAt(quotient, {box.valueAt(replacement, point), point[1], point[2]}));
      ASSERT_EQ(box.valueAt(tightened, point) >= 0, box.valueAt(quotient + replacement, point) >= 0);
    }
  });
}

TEST(Sets, CutIsAPartitionAndCoalescingKeepsTheSet) {
  forManyBoxes([](Box& box) {
    const Piece piece = box.randomPiece();
    const Pieces region{box.randomPiece(), box.randomPiece()};
    const Cut parts = box.solver.cut(piece, region);
    Pieces fewer = parts.outside;
    append(fewer, region);
    box.solver.coalesce(fewer);
    for (const Box::Point& point : Box::points()) {
      const bool inPiece = box.countAt({piece}, point) > 0;
      const bool inRegion = box.countAt(region, point) > 0;
      ASSERT_EQ(box.countAt(parts.inside, point), inPiece && inRegion ? 1 : 0);
      ASSERT_EQ(box.countAt(parts.outside, point), inPiece && !inRegion ? 1 : 0);
      ASSERT_EQ(box.countAt(fewer, point) > 0, inPiece || inRegion);
    }
  });
}

TEST(Sets, ProjectionAndFirstValuesAreExact) {
  forManyBoxes([](Box& box) {
    const Pieces pieces{box.randomPiece(), box.randomPiece()};
    const Pieces shadow = projectOut(box.solver, pieces, 2);
    const std::vector<First> firsts = firstValues(box.solver, {}, pieces, 2);
    for (const Box::Point& point : Box::points()) {
      if (point[2] != 0) continue;
      ASSERT_EQ(box.countAt(shadow, point) > 0, !box.lastValues(pieces, point).empty());
      std::vector<Integer> expected = box.lastValues(pieces, point, 0);
      expected.push_back(-1);
      std::vector<Integer> found;
      for (const First& first : firsts) {
        if (box.countAt({first.where}, point) > 0) found.push_back(box.valueAt(first.value.value_or(-1), point));
      }
      ASSERT_EQ(found, std::vector{expected.front()});
    }
  });
}

TEST(Sets, QuickAndExactAnswersAgreeWithEnumeration) {
  forManyBoxes([](Box& box) {
    const Pieces pieces{box.randomPiece()};
    const Piece& piece = pieces.front();
    const std::optional<Integer> fixed = box.solver.valueOf(piece, Affine::of(0));
    std::optional<std::vector<Integer>> least;
    std::optional<std::vector<Integer>> leastWithTwo;
    for (const Box::Point& point : Box::points()) {
      if (box.countAt(pieces, point) == 0) continue;
      ASSERT_EQ(fixed.value_or(point[0]), point[0]);
      if (!least) least = {point[0], point[1]};
      if (!leastWithTwo && box.lastValues(pieces, point).size() > 1) leastWithTwo = {point[0], point[1]};
    }
    Exact exact(box.solver);
    const std::vector<Affine> order{Affine::of(0), Affine::of(1)};
    EXPECT_TRUE(!least || box.solver.mayHavePoints(piece));
    EXPECT_EQ(exact.isEmpty(piece), !least);
    EXPECT_EQ(exact.least(piece, order), least);
    EXPECT_EQ(exact.leastWithMoreThan(pieces, order, {Affine::of(2)}, 1), leastWithTwo);
    const Pieces pairs = progressionsIn(box.solver, piece, {2}, 2);
    EXPECT_EQ(pairs.empty() ? std::nullopt : exact.least(pairs.front(), order), leastWithTwo);
  });
}

TEST(Sets, NumbersPastTheLimitAbandonTheAttempt) {
  EXPECT_EQ((Affine(task::kLargestInteger - 1) + 1).constant(), task::kLargestInteger);
  EXPECT_THROW(Affine(task::kLargestInteger) + 1, task::Overflow);
  EXPECT_THROW(Affine::of(0, task::kLargestInteger) * task::kLargestInteger, task::Overflow);
}

TEST(Sets, QuotientsNestUpToTheLimit) {
  Box box(1);
  Affine value = Affine::of(0);
  for (int depth = 0; depth < kMaxQuotientDepth; ++depth) value = box.solver.symbols().divide(value * 2, 5);
  EXPECT_THROW(box.solver.symbols().divide(value * 2, 5), Abandoned);
}

TEST(Sets, ResiduesAreSplitUpToTheLimit) {
  Box box(1);
  const auto multiplesOf = [&box](Integer divisor) {
    Piece piece;
    box.solver.assumeEqual(piece, box.solver.symbols().divide(Affine::of(0), divisor) * divisor, Affine::of(0));
    return lanesOf(box.solver, piece, 0);
  };
  EXPECT_EQ(multiplesOf(kMaxStride).front().stride, kMaxStride);
  EXPECT_THROW(multiplesOf(kMaxStride + 1), Abandoned);
}

TEST(Sets, IslOutOfOperationsGivesNoAnswer) {
  Box box(1);
  Solver poor(100);
  poor.symbols().fresh();
  poor.symbols().fresh();
  poor.symbols().fresh();
  EXPECT_THROW(Exact(poor).least(box.whole, {Affine::of(0)}), Abandoned);
}

}  // namespace
}  // namespace kletka::proof
