#include "world/files/field_file.h"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/diagnostic.h"
#include "base/encoding.h"
#include "tests/support/holds.h"
#include "tests/support/random_fields.h"

namespace kletka::test {
namespace {

bool isSameField(const Field& first, const Field& second) {
  bool same = first.grid() == second.grid() && first.bounds() == second.bounds() && first.robot() == second.robot() &&
              first.painted() == second.painted() && first.labels() == second.labels() &&
              first.entrance() == second.entrance();
  forEachCell(first.bounds(), [&](Cell cell) {
    for (const Side side : kSides) same = same && first.hasWall(cell, side) == second.hasWall(cell, side);
  });
  return same;
}

/// "code:line", or "accepted".
template <typename Action>
std::string complaintOf(Action&& action) {
  try {
    action();
    return "accepted";
  } catch (const InputError& error) {
    return std::string(error.what()) + ":" + std::to_string(error.diagnostic().span.line);
  }
}

std::string refusalOf(const std::string& text, std::optional<Cell> from = std::nullopt) {
  return complaintOf([&] { readField(text, from); });
}

TEST(Fil, ReadsEveryColumn) {
  const Field field = readField("; size\n3 2\n; robot\n2 1\n1 0 6 7 2,5 -7.9 ж $ 1\n");
  EXPECT_EQ(field.bounds(), (Rect{0, 0, 2, 1}));
  EXPECT_EQ(field.robot(), (Cell{2, 1}));
  EXPECT_TRUE(field.hasWall({2, 0}, Side::Left));
  EXPECT_TRUE(field.hasWall({1, 1}, Side::Up));
  EXPECT_FALSE(field.hasWall({1, 0}, Side::Left));
  EXPECT_TRUE(field.painted().contains({1, 0}));
  EXPECT_EQ(field.labelsAt({1, 0}), (CellLabels{2.5, -7.9, U'ж', 0, true}));
}

TEST(Fil, ALaterLineReplacesOnlyItsOwnCell) {
  const Field field = readField("3 1\n0 0\n0 0 2 0 0 0\n1 0 3 1 5 5\n1 0 0 0 0 0\n");
  EXPECT_TRUE(field.hasWall({1, 0}, Side::Left));
  EXPECT_FALSE(field.hasWall({1, 0}, Side::Right));
  EXPECT_TRUE(field.painted().empty());
  EXPECT_TRUE(field.labels().empty());
}

TEST(Fil, WhatIsNotANumberCountsAsZero) {
  EXPECT_TRUE(isSameField(readField("2 1\n0 0\n0 0 x да nan 1e999\n"), Field::room(2, 1)));
}

TEST(Fil, VariantsReadAsTheCleanFile) {
  const Field clean = readField("; a\n4 2\n; b\n1 1\n2 0 4 1 0.500000 0.000000 $ $\n; end\n");
  for (const char* text :
       {"4 2\n1 1\n2 0 4 1 0.5 0", "\n\n4\t2\n\n \n1\t1\t\n2\t0\t4\t1\t0,5\t0,0\t$\n\n",
        "\uFEFF4 2\r\n1 1\r\n2 0 4 1 .5 0\r\n", "  ; a\n 4\u00A02 ; size\n1 1 ; robot\n02 +0 4 1 5e-1 -0 $ $ 0\n",
        "4 2\r1 1\r2 0 4 1 0.5 0\r\x1A"}) {
    EXPECT_TRUE(isSameField(readField(decodeText(text)), clean)) << text;
  }
}

TEST(Fil, RefusalsNameLineAndCause) {
  EXPECT_EQ(refusalOf(""), "field-file-empty:0");
  EXPECT_EQ(refusalOf("; nothing\n"), "field-file-empty:0");
  EXPECT_EQ(refusalOf("\nалг\nнач\nкон\n"), "field-format-unknown:2");
  EXPECT_EQ(refusalOf("; size\n5 5\n"), "fil-ends-early:2");
  EXPECT_EQ(refusalOf("; size\n5x5\n0 0\n"), "fil-bad-size:2");
  EXPECT_EQ(refusalOf("5 0\n0 0\n"), "field-size-not-positive:1");
  EXPECT_EQ(refusalOf("; size\n5 5\n0 y\n"), "fil-bad-robot:3");
  EXPECT_EQ(refusalOf("; size\n5 5\n1 1 0 0 0 0 $ $\n"), "fil-bad-robot:3");
  for (const std::string robot : {"0 y", "0", "0,0", "1.5 2", "0 0 0", "Робот"}) {
    EXPECT_EQ(refusalOf("6 5\n" + robot + "\n"), "fil-bad-robot:2") << robot;
    EXPECT_EQ(refusalOf("; size\n6 5\n" + robot + "\n1 1 2 0 0 0\n"), "fil-bad-robot:3") << robot;
  }
  EXPECT_EQ(refusalOf("5 5\n5 0\n"), "fil-robot-outside:2");
  EXPECT_EQ(refusalOf("5 5\n0 0\n0 5 0 0 0 0\n"), "fil-cell-outside:3");
  EXPECT_EQ(refusalOf("5 5\n0 0\n0 a 0 0 0 0\n"), "fil-bad-coordinate:3");
  EXPECT_EQ(refusalOf("5 5\n0 0\n\n0 0 0 0 0\n"), "fil-too-few-columns:4");
  EXPECT_EQ(refusalOf("5 5\n0 0\n0 0 0 0 0 0 $ $ 1 1\n"), "fil-too-many-columns:3");
  EXPECT_EQ(refusalOf("5 5\n0 0\n0 0 0 0 0 0 аб\n"), "fil-bad-letter:3");
  EXPECT_EQ(refusalOf("5 5\n0 0\n0 0 0 0 -1 0\n"), "fil-radiation-too-low:3");
  EXPECT_EQ(refusalOf("5 5\n0 0\n0 0 0 0 0 -273.5\n"), "fil-temperature-too-low:3");
}

TEST(FieldFile, SizeLimitHasTwoSides) {
  EXPECT_EQ(refusalOf("4096 4096\n0 0\n"), "accepted");
  EXPECT_EQ(refusalOf("4096 4097\n0 0\n"), "field-too-large:1");
  EXPECT_EQ(refusalOf("99999999999999999999999 1\n0 0\n"), "field-too-large:1");
  const auto corridor = [](std::size_t width) {
    return std::string(width, '@') + "\n@" + std::string(width - 2, ' ') + "@\n" + std::string(width, '@');
  };
  EXPECT_EQ(refusalOf(corridor(4096)), "accepted");
  EXPECT_EQ(refusalOf(corridor(4097)), "field-too-large:1");
  EXPECT_EQ(refusalOf("4097 3\n1 1 2\n"), "field-too-large:1");
  EXPECT_EQ(complaintOf([] { writeFil(Field::room(4096, 1)); }), "accepted");
  EXPECT_EQ(complaintOf([] { writeFil(Field::room(4097, 1)); }), "field-too-large:0");
}

TEST(Fil, IsWrittenAsKumirWritesIt) {
  Field field = Field::room(3, 2);
  field.setWall({0, 0}, Side::Right);
  field.setLabels({2, 1}, {.radiation = 0.5, .lowerLetter = kFinishLetter, .marked = true});
  EXPECT_TRUE(
      holds(writeFil(field),
            "\n0 0 2 0 0.000000 0.000000 $ $\n1 0 1 0 0.000000 0.000000 $ $\n2 1 0 0 0.500000 0.000000 $ Б 1\n;"));
}

TEST(Fil, FramesAnEndlessFieldWithAMargin) {
  Field field = Field::endless();
  field.addWalls({-3, 0, 0, 0}, Side::Down);
  const Field saved = readField(writeFil(field, 2));
  EXPECT_EQ(saved.bounds(), (Rect{0, 0, 7, 5}));
  EXPECT_EQ(saved.robot(), (Cell{5, 2}));
  EXPECT_TRUE(saved.isBlocked(Side::Down));
}

TEST(FieldFile, EveryFormatSurvivesARoundTrip) {
  EXPECT_TRUE(rc::check([](std::uint64_t seed) {
    const auto survives = [](const Field& field, FieldFormat format) {
      const std::optional<Cell> from = format == FieldFormat::Izp ? std::optional(field.robot()) : std::nullopt;
      const FieldFile file = readFieldFile(writeField(field, format), from);
      return file.format == format && isSameField(file.field, field);
    };
    RC_ASSERT(survives(randomRoom(seed, 28), FieldFormat::Fil));
    RC_ASSERT(survives(randomBlockMaze(seed, 12), FieldFormat::Fil));
    RC_ASSERT(survives(randomBlockMaze(seed, 28), FieldFormat::BugMaze));
    RC_ASSERT(survives(randomTriangles(seed, 8), FieldFormat::NumberedEdges));
    RC_ASSERT(survives(randomTriangles(seed, 8), FieldFormat::Izp));
  }));
}

TEST(FieldFile, RefusesAFormatThatCannotHoldTheField) {
  Field thin = Field::room(3, 3);
  thin.setWall({1, 1}, Side::Down);
  EXPECT_EQ(complaintOf([&] { writeField(thin, FieldFormat::BugMaze); }), "format-needs-blocks:0");
  EXPECT_EQ(complaintOf([&] { writeField(thin, FieldFormat::Izp); }), "format-needs-triangles:0");
  EXPECT_EQ(complaintOf([] { writeField(Field::endless(), FieldFormat::BugMaze); }), "format-needs-room:0");
  EXPECT_EQ(complaintOf([] { writeFil(Field::triangular(3, 3)); }), "format-needs-squares:0");
  EXPECT_EQ(complaintOf([] { writeField(Field::triangular(3, 3), FieldFormat::NumberedEdges); }),
            "maze-has-no-openings:0");
}

TEST(FieldFile, RefusesAMazeThatWouldBeWalkedOtherwise) {
  Field room = Field::room(3, 3);
  room.placeRobot({1, 0});
  EXPECT_EQ(complaintOf([&] { writeField(room, FieldFormat::BugMaze); }), "format-needs-corner-start:0");
  room.placeRobot({});
  room.setLabels({2, 2}, {.upperLetter = kFinishLetter});
  EXPECT_EQ(complaintOf([&] { writeField(room, FieldFormat::BugMaze); }), "accepted");
  room.setLabels({1, 1}, {.upperLetter = kFinishLetter});
  EXPECT_EQ(complaintOf([&] { writeField(room, FieldFormat::BugMaze); }), "format-needs-corner-exit:0");
  Field triangles = readField("1 3\n1 1 2\n1 2 1\n");
  triangles.placeRobot({1, 0});
  EXPECT_EQ(complaintOf([&] { writeField(triangles, FieldFormat::NumberedEdges); }), "format-needs-entrance:0");
}

TEST(Fil, KeepsBlocksInComments) {
  const std::string maze = "5 6\n@@@@@@\n@ @@ @\n@    @\n@@ @ @\n@@@@@@\n";
  const std::string fil = writeFil(readField(maze));
  EXPECT_EQ(readField(fil).blocks().cells(), readField(maze).blocks().cells());
  EXPECT_FALSE(readField(fil).walls().touch({0, 0, 3, 2}));
  EXPECT_TRUE(readField("3 3\n0 0\n; Block: 1 1\n; Block: 7 7\n; Block: x\n").blocks().empty());

  // Kumir drops the comments when it saves the field.
  Field resaved = readField(fil.substr(0, fil.find("; Block")));
  resaved.setBlock({1, 2});
  EXPECT_EQ(writeField(resaved, FieldFormat::BugMaze), "5 6\n@@@@@@\n@ @@ @\n@    @\n@@@@ @\n@@@@@@\n");
}

TEST(BugMaze, VariantsReadAsTheCleanFile) {
  const Field clean = readField("4 5\n@@@@@\n@ @ @\n@   @\n@@@@@\n");
  EXPECT_EQ(clean.bounds(), (Rect{0, 0, 2, 1}));
  EXPECT_EQ(clean.blocks().cells(), (std::vector<Cell>{{1, 0}}));
  for (const char* text : {"#####\n#B#.#\n#..F#\n#####", "\n4 5 \n\n@@@@@  \n\n@ @ @\t\n\n@   @\n\n@@@@@\n\n\n",
                           "  4 5\n  @@@@@\n  @\u00A0#·@\n  @   @\n  @@@@@\n"}) {
    EXPECT_TRUE(isSameField(readField(text), clean)) << text;
  }
}

TEST(BugMaze, RefusalsNameLineAndCause) {
  EXPECT_EQ(refusalOf("3 5\n@@@@@\n@ @\n@@@@@\n"), "maze-row-too-short:3");
  EXPECT_EQ(refusalOf("@@@@\n@   @\n@@@@\n"), "maze-row-too-long:2");
  EXPECT_EQ(refusalOf("4 4\n@@@@\n@  @\n@@@@\n"), "maze-row-count:4");
  EXPECT_EQ(refusalOf("4 3\n@@@@\n@  @\n@@@@\n"), "maze-size-swapped:1");
  EXPECT_EQ(refusalOf("@@@\n@@@\n"), "maze-too-small:1");
  EXPECT_EQ(refusalOf("@ @@\n@  @\n@@@@\n"), "maze-border-hole:1");
  EXPECT_EQ(refusalOf("@@@@\n   @\n@@@@\n"), "maze-border-hole:2");
  EXPECT_EQ(refusalOf("@@@@\n@...\n@@@@\n"), "maze-border-hole:2");
  EXPECT_EQ(refusalOf("@@@@\n@   \n@@@@\n"), "maze-border-hole:2");
  EXPECT_EQ(refusalOf("@@@@\n@@ @\n@@@@\n"), "maze-start-walled:2");
  EXPECT_EQ(refusalOf("@@@@\n@ @@\n@@@@\n"), "maze-exit-walled:2");
  EXPECT_EQ(refusalOf("@@@@@\n@ @ @\n@@@@@\n", Cell{1, 0}), "maze-start-in-wall:0");
}

TEST(Triangles, TheTwoFormatsDescribeTheSameMaze) {
  const FieldFile numbered = readFieldFile("2 3\n1 1 2\n1 0 3\n6 0 2\n");
  const FieldFile izp = readFieldFile("2 3 4 0 6\n5 0 4", Cell{0, 0});
  EXPECT_EQ(numbered.format, FieldFormat::NumberedEdges);
  EXPECT_EQ(izp.format, FieldFormat::Izp);
  EXPECT_TRUE(isSameField(numbered.field, izp.field));
  EXPECT_EQ(izp.field.heading(), Side::Right);
}

TEST(Triangles, NarrowMazesAreNotTakenForFil) {
  EXPECT_EQ(readFieldFile("2 2\n4 2\n5 2\n").format, FieldFormat::Izp);
  EXPECT_EQ(readFieldFile("1 2\n4 6\n").format, FieldFormat::Izp);
  EXPECT_EQ(readFieldFile("2 2\n1 1\n").format, FieldFormat::Fil);
}

TEST(Triangles, RefusalsNameLineAndCause) {
  EXPECT_EQ(refusalOf("2 4\n4 0 4 6\n5 0 4\n"), "maze-number-count:3");
  EXPECT_EQ(refusalOf("2 4\n1 1 2\n1 0 1 3 3\n6 0 2 1\n"), "maze-number-count:3");
  EXPECT_EQ(refusalOf("2 3\n4 0 6\n5 о 4\n"), "maze-not-a-number:3");
  EXPECT_EQ(refusalOf("2 3\n4 0 8\n5 0 4\n"), "maze-bad-cell-number:2");
  EXPECT_EQ(refusalOf("2 3\n4 2 6\n5 0 4\n"), "maze-neighbours-disagree:2");
  EXPECT_EQ(refusalOf("2 3\n4 0 6\n5 4 4\n"), "maze-neighbours-disagree:3");
  const auto enteredBy = [](const std::string& entry) { return refusalOf("2 3\n" + entry + "\n1 0 3\n6 0 2\n"); };
  EXPECT_EQ(enteredBy("3 1 2"), "maze-start-outside:2");
  EXPECT_EQ(enteredBy("1 1 3"), "maze-bad-edge:2");
  EXPECT_EQ(enteredBy("1 1 0"), "maze-entrance-walled:2");
  EXPECT_EQ(enteredBy("1 1 1"), "maze-entrance-inside:2");
  EXPECT_EQ(refusalOf("2 3\n4 0 6\n5 0 4\n"), "maze-needs-start:0");
  EXPECT_EQ(refusalOf("2 3\n4 0 6\n5 0 4\n", Cell{1, 0}), "maze-no-entrance-there:0");
  EXPECT_EQ(refusalOf("2 3\n4 0 6\n5 0 4\n", Cell{3, 0}), "maze-start-outside:0");
}

TEST(StartCell, IsRowThenColumn) {
  EXPECT_EQ(parseStartCell("6,1"), (Cell{0, 5}));
  EXPECT_EQ(parseStartCell("6, 2"), (Cell{1, 5}));
  for (const char* bad : {"", "6", "A,3", "0,1", "1,2,3"}) EXPECT_THROW(parseStartCell(bad), InputError) << bad;
}

TEST(FieldFile, FindingsOfTheFuzzers) {
  EXPECT_EQ(readFieldFile("1 1\n1\n").format, FieldFormat::Izp);
  EXPECT_EQ(readFieldFile(writeField(readFieldFile("1 2 0 0").field, FieldFormat::Izp)).format, FieldFormat::Izp);
  EXPECT_TRUE(readField("6 4\n0 0\n3 0 0 0 0 0 \x06\n").labels().empty());
}

}  // namespace
}  // namespace kletka::test
