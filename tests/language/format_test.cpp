#include "interpreter/syntax/format.h"

#include <gtest/gtest.h>

#include <vector>

namespace kletka::syntax {
namespace {

TEST(Format, IndentsBlocksAndKeepsComments) {
  EXPECT_EQ(formatProgram("\n| шапка\nалг п(цел а,б)\n#что\nдано а>0\nнач цел таб т[ -1:2 ]\n\n\n"
                          "нц 2 раза т[а]:=-а*(б-1) кц | два\nвыбор при а=1:вывод 'а  б',а:3 иначе стоп все\n"
                          "если да\nто\n| внутри\nиначе выход все; кон"),
            "| шапка\nалг п(цел а, б)\n  #что\n  дано а > 0\nнач\n  цел таб т[-1:2]\n\n"
            "  нц 2 раза\n    т[а] := -а * (б - 1)  | два\n  кц\n"
            "  выбор\n    при а = 1:\n      вывод 'а  б', а:3\n    иначе\n      стоп\n  все\n"
            "  если да то\n    | внутри\n  иначе\n    выход\n  все\nкон\n");
}

TEST(Format, KeepsEveryPieceOfAHiddenLineHidden) {
  EXPECT_EQ(formatProgram("алг нач кон|@hidden\n"), "алг|@hidden\nнач|@hidden\nкон|@hidden\n");
}

TEST(Format, GivesLevelsToAnUnfinishedProgram) {
  EXPECT_EQ(indentLevels("алг\nнач\nнц\nесли а\nто\n\nиначе\nвсе кц\nкц\n"),
            (std::vector<int>{0, 0, 1, 2, 2, 3, 2, 2, 1, 1}));
}

}  // namespace
}  // namespace kletka::syntax
