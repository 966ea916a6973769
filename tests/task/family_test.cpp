#include "verifier/task/linear_family.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "base/diagnostic.h"
#include "base/random.h"
#include "tests/support/linear_tasks.h"
#include "verifier/task/formula.h"
#include "verifier/task/library.h"

namespace kletka::task {
namespace {

Bounds boundsOf(const std::vector<std::string>& definitions) {
  std::vector<Unknown> unknowns;
  std::vector<std::string> names;
  for (const std::string& definition : definitions) {
    unknowns.push_back(parseDefinition(definition, {names}));
    names.push_back(unknowns.back().name);
  }
  return Bounds(unknowns);
}

TEST(Family, ListsTheSmallestFieldsInOrder) {
  EXPECT_EQ(boundsOf({"w = 2..", "a = 1..w-1"}).smallest(5),
            (std::vector<Values>{{2, 1}, {3, 1}, {3, 2}, {4, 1}, {4, 2}}));
  EXPECT_EQ(boundsOf({}).smallest(5), std::vector<Values>{Values{}});
}

TEST(Family, LeavesRoomForLaterUnknowns) {
  const Bounds family = boundsOf({"w = 1..", "a = 1000..w-1", "b = 2*a..5000"});
  EXPECT_EQ(family.least(), (Values{1001, 1000, 2000}));
  EXPECT_EQ(family.rangeOf(0, {}).low, 1001);
  EXPECT_EQ(family.rangeOf(0, {}).high, std::nullopt);
  EXPECT_EQ(family.rangeOf(1, Values{9000}).high, 2500);
  EXPECT_EQ(family.clamp({9000, 8000}), (Values{9000, 2500, 5000}));
}

TEST(Family, KnowsWhenItIsFinite) {
  EXPECT_EQ(boundsOf({"w = 1..3", "a = 1..w"}).all(100).value_or(std::vector<Values>{}).size(), 6U);
  EXPECT_FALSE(boundsOf({"w = 1..3", "a = 1..w"}).all(5));
  EXPECT_FALSE(boundsOf({"w = 1.."}).all(100));
}

TEST(Family, RefusesToGuessAboutParity) {
  EXPECT_THROW(boundsOf({"n = 0..", "a = 2*n", "m = 0..", "b = 2*m+1", "c = a..b", "d = b..a"}).least(), InputError);
}

Affine randomBound(Random& random, std::size_t unknowns) {
  Affine bound{random.between(-3, 4)};
  for (std::size_t index = 0; index < unknowns; ++index)
    bound = bound.plus(unknownNumber(index), random.between(-2, 2));
  return bound;
}

/// By the definitions alone.
void listMembers(const std::vector<Unknown>& unknowns, const Affine& condition, Values& values,
                 std::vector<Values>& members) {
  if (values.size() == unknowns.size()) {
    if (condition.at(values) >= 0) members.push_back(values);
    return;
  }
  const Unknown& next = unknowns[values.size()];
  for (std::int64_t value = next.low.at(values); value <= next.high.value_or(Affine{}).at(values); ++value) {
    values.push_back(value);
    listMembers(unknowns, condition, values, members);
    values.pop_back();
  }
}

TEST(Family, AgreesWithPlainCountingOnRandomBounds) {
  Random random(1);
  int inhabited = 0;
  for (int round = 0; round < 1000; ++round) {
    std::vector<Unknown> unknowns;
    for (std::size_t index = 0; index < 3; ++index) {
      unknowns.push_back({"", randomBound(random, index), randomBound(random, index)});
    }
    const Affine condition = randomBound(random, 3);
    Values scratch;
    std::vector<Values> members;
    listMembers(unknowns, condition, scratch, members);
    std::sort(members.begin(), members.end(), isSmaller);

    const Bounds family(unknowns, {condition});
    ASSERT_EQ(family.all(100'000), members) << "round " << round;
    ASSERT_EQ(family.least().has_value(), !members.empty());
    if (members.empty()) continue;
    ++inhabited;
    const Values wanted{random.between(-9, 9), random.between(-9, 9), random.between(-9, 9)};
    ASSERT_EQ(family.contains(wanted), std::find(members.begin(), members.end(), wanted) != members.end());
    ASSERT_TRUE(family.contains(family.clamp(wanted)));
  }
  EXPECT_GT(inhabited, 100);
}

TEST(Family, SpreadsADozenDifferentFieldsOfEveryLibraryTask) {
  for (const std::string_view name : test::linearTaskNames()) {
    const Task task = libraryTask(name);
    const Bounds family(layoutOf(task).unknowns);
    const std::vector<FieldId> spread = task.family->spread(kSpreadSize);
    EXPECT_EQ(std::set<FieldId>(spread.begin(), spread.end()).size(), family.smallest(12).size()) << name;
    EXPECT_EQ(spread.front(), task.family->example()) << name;
    for (const FieldId& field : spread) EXPECT_TRUE(family.contains(field.code())) << name;
  }
}

}  // namespace
}  // namespace kletka::task
