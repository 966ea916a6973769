#include <gtest/gtest.h>

#include <string>

#include "interpreter/vm/bytecode.h"
#include "tests/support/holds.h"
#include "tests/vm/disassemble.h"
#include "tests/vm/trial.h"

namespace kletka::test {
namespace {

/// The code of the first algorithm, after a line feed so that expectations can start on a line of their own.
std::string listingOf(const std::string& text) {
  const Trial trial(text);
  return "\n" + vm::disassemble(*trial.compilation.bytecode, trial.compilation.bytecode->algorithms[0]);
}

TEST(Listing, ALoopTestsAtItsBottom) {
  EXPECT_EQ(listingOf(mainOf("нц пока справа свободно и не клетка закрашена\nзакрасить; вправо\nкц")), R"(
  JumpIfWall right, справа свободно, L2
  JumpIfPainted клетка закрашена, L2
L1:
  Paint
  MoveRobot right
  JumpIfWall right, справа свободно, L2
  JumpIfClean клетка закрашена, L1, cost 3
L2:
  Return
)");
}

TEST(Listing, ArgumentsAndResultsAreNotCopied) {
  EXPECT_EQ(listingOf("алг цел ф(цел н)\nнач\nесли н < 2 то знач := 1 иначе знач := н * ф(н - 1) все\nкон"), R"(
  JumpIfGreaterOrEqualK н, 2, L1
  LoadInt знач, 1
  Return
L1:
  AddK r3, н, -1
  Call r2, ф, cost 4
  Multiply знач, н, r2
  Return
)");
}

TEST(Listing, AVariableIsCheckedOnlyWhereItMayBeUnset) {
  EXPECT_EQ(listingOf("алг п(лог л)\nнач\nцел а, б\nесли л то а := 1; б := 1 иначе а := 2 все\nа := а + б * б\nкон"),
            R"(
  Unset а, 2
  JumpIfEqualK л, 0, L1
  LoadInt а, 1
  LoadInt б, 1
  Jump L2
L1:
  LoadInt а, 2
L2:
  Check б
  Multiply r4, б, б
  Add а, а, r4
  Return
)");
}

TEST(Listing, ConstantDivisorsNeedNoDivision) {
  EXPECT_EQ(
      listingOf("алг п(цел н)\nнач\nцел а = 0\nа := div(н, 8); а := mod(н, 8); а := mod(н, 10); а := div(н, а)\nкон"),
      R"(
  LoadInt а, 0
  ShiftRightK а, н, 3
  MaskK а, н, 7
  ModK а, н, 10, -858993459
  Div а, н, а
  Return
)");
}

TEST(Listing, AStringGrowsInPlace) {
  EXPECT_EQ(listingOf("алг п(аргрез лит с, арг цел н)\nнач\nцел к\nнц для к от 1 до н\nс := с + с[к]\nкц\nкон"), R"(
  Unset к, 1
  LoadInt r4, 1
  Copy r5, н
  JumpIfLess r5, r4, L2
  Copy к, r4
L1:
  CheckText с
  CheckText с
  GetChar r6, с, к
  AppendChar с, r6
  ForNext r4, к, L1, cost 2
L2:
  Return
)");
}

TEST(Listing, ATableIsCopiedOnlyForACalleeThatCouldChangeIt) {
  const std::string start = "цел таб т[1:9]\nалг\nнач\nп(т)\nкон\nалг п(цел таб к[1:9])\nнач\n";
  EXPECT_FALSE(holds(listingOf(start + "вывод к[1]\nкон"), "CopyTable"));
  EXPECT_TRUE(holds(listingOf(start + "т[1] := 0\nкон"), "CopyTable"));
}

TEST(Listing, TheWholeProgramStartsWithItsIntroduction) {
  EXPECT_EQ("\n" + vm::disassemble(*Trial("вещ х = 1.5\nалг п\nнач\nвывод \"х=\", х:8\nкон").compilation.bytecode), R"(
  Enter 0, 0
  JumpIfTesting L1
  Jump L2
L1:
  FailWithoutTest
L2:
  LoadReal r0, 1.5
  Call r1, п, cost 2
  End
алг п
  Enter 1, 0
  NewText r1, cell 0
  LoadText r2, "х="
  AppendText r1, r2
  GetGlobal r2, х
  LoadInt r3, 8
  AppendReal r1, r2, r3, -
  Write r1, -
  Leave 1, 0
  Return
)");
}

}  // namespace
}  // namespace kletka::test
