#include <gtest/gtest.h>

#include <cstdint>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "tests/chain/chain_cases.h"
#include "verifier/authoring/orientation.h"
#include "verifier/chain/chain_family.h"
#include "verifier/chain/strips.h"
#include "verifier/task/reader.h"
#include "verifier/verdict/verify.h"

namespace kletka::chain {
namespace {

/// In short: `proved`, `0 on first last`, `passed: proof-table`.
std::string verdictOn(const Task& task, const std::string& body, const std::string& helpers = "") {
  const Compilation program =
      compile("использовать Робот\nалг\nнач\n" + body + "\nкон\n" + helpers, answerOptions(task));
  if (!program.ok()) return program.errors.front().message.text(Language::English);
  const Verdict verdict = Verifier(task).verify(program);
  std::string text(codeOf(verdict.kind));
  if (verdict.failure) {
    text = std::to_string(verdict.points.value_or(-1)) + (verdict.failureIsSmallest ? " on " : " perhaps on ") +
           task.family->wordFor(verdict.failure->field);
  }
  if (verdict.assumesNoOverflow) text += " short of overflow";
  return verdict.reason ? text + ": " + std::string(verdict.reason->message.code()) : text;
}

/// Solves many-gaps, doing `extra` in each cell but the last.
std::string alongGaps(const std::string& extra, const std::string& before = "цел к = 0") {
  return verdictOn(sampleTask("many-gaps"), before + "\nнц пока справа свободно\nесли сверху стена то закрасить все\n" +
                                                extra + "\nвправо\nкц\nзакрасить");
}

std::string counting(const std::string& ending) {
  return verdictOn(
      sampleTask("count-painted"),
      "цел н = 0, все_клетки = 0\nнц пока справа свободно\nвправо\nвсе_клетки := все_клетки + 1\nесли клетка закрашена то н := н + 1 все\nкц\n" +
          ending);
}

Task inlineChain(const std::string& text) { return task::readTask("format = 2\n" + text, "inline"); }

TEST(ChainProver, ProvesEverySampleInAllOrientations) {
  for (const std::string& name : sampleNames()) {
    for (const authoring::Orientation orientation : authoring::kOrientations) {
      const Task task = authoring::oriented(sampleTask(name), orientation);
      EXPECT_EQ(Verifier(task).verify(compile(task.solution, answerOptions(task))).kind, VerdictKind::Proved)
          << task.name;
    }
  }
}

TEST(ChainProver, SettlesThePoints) {
  EXPECT_EQ(alongGaps("к := к + 1; если к = 40 то закрасить все"), "1 on first wall*38 gap last short of overflow");
  EXPECT_EQ(alongGaps("к := к + 1; если mod(к, 9) = 0 то закрасить все"), "0 on first wall*7 gap last");
  EXPECT_EQ(alongGaps("если сверху свободно то к := к + 1 все; если к <= 10 то закрасить все"),
            "1 on first gap last short of overflow");
  EXPECT_EQ(alongGaps("если сверху свободно то к := к + 1 все; если к <= 11 то закрасить все"), "0 on first gap last");
}

TEST(ChainProver, FollowsReadingsThatAPieceKeepsToItself) {
  const auto summing = [](const std::string& cell, const std::string& addition) {
    const Task task = inlineChain(
        "chain = 'first cell* last'\npiece.first.robot = { x = 0, y = 0 }\n"
        "piece.last.walls = [{ side = 'right', x = 0, y = 0 }]\n[piece.cell]\ngoal.output = 't'\n" +
        cell);
    return verdictOn(task, "цел с = 0\nнц пока справа свободно\nвправо\n" + addition + "\nкц\nвывод с");
  };
  const std::string own = "unknown = ['t = -3..3']\ntemperature = [{ x = 0, y = 0, value = 't' }]";
  const std::string add = "с := с + температура";
  EXPECT_EQ(summing(own, add), "proved short of overflow");
  EXPECT_EQ(summing(own, "если температура > -3 то " + add + " все"), "0 on first cell(t=-3) last");
  EXPECT_EQ(summing(own, "если с < 50 то " + add + " все").substr(0, 4), "0 on");
  EXPECT_EQ(summing("unknown = ['t = -3..3']\ntemperature = [{ x = 1, y = 0, value = 't' }]", add),
            "passed: chain-proof-readings");
  EXPECT_EQ(summing("unknown = ['t = 1..']\ntemperature = [{ x = '0..t-1', y = 0, value = 1 }]\n"
                    "next = { x = 't', y = 0 }",
                    add),
            "passed: chain-proof-readings");
}

TEST(ChainProver, FollowsFlagsAndCounters) {
  EXPECT_EQ(alongGaps("ф := не ф; если ф и не ф то стоп все", "лог ф = да"), "proved");
  EXPECT_EQ(alongGaps("к := к + 1"), "proved short of overflow");
  EXPECT_EQ(alongGaps("к := к + 2; утв mod(к, 2) = 0 и к > 0"), "proved short of overflow");
  EXPECT_EQ(alongGaps("если сверху свободно то к := к + 1 все; утв к < 300"), "0 on first gap*300 last");
}

TEST(ChainProver, NeverExcusesAnOverflowOnAModestField) {
  EXPECT_EQ(alongGaps("к := к + к", "цел к = 1").substr(0, 2), "0 ");
  EXPECT_NE(alongGaps("к := к + 1000000").substr(0, 6), "proved");
  EXPECT_NE(alongGaps("к := к + 1", "цел к = 2147480000").substr(0, 6), "proved");
  EXPECT_NE(alongGaps("к := к + 100; с := с + к", "цел к = 0, с = 0").substr(0, 6), "proved");
}

TEST(ChainProver, FollowsThePrintedNumber) {
  EXPECT_EQ(counting("вывод \"Задача 1. Клеток: \", н, нс"), "proved short of overflow");
  EXPECT_EQ(counting("нц пока слева свободно\nвлево\nкц\nвывод н"), "proved short of overflow");
  EXPECT_EQ(counting("если н = 0 то вывод \"0\" иначе вывод все_клетки - (все_клетки - н) все"),
            "proved short of overflow");
  EXPECT_EQ(counting("если н > 70 то н := 70 все\nвывод н"), "0 on first marked*70 last_marked");
  EXPECT_EQ(counting("вывод mod(н, 50)"), "0 on first marked*49 last_marked");
}

TEST(ChainProver, CountsTheWayBack) {
  const std::string there =
      "цел н = 0, и1\nнц пока справа свободно\nвправо\nн := н + 1\nесли клетка закрашена то вниз; закрасить; вверх все\nкц\n";
  for (const char* back :
       {"нц н раз\nвлево\nкц", "нц для и1 от 1 до н\nвлево\nкц", "и1 := 0\nнц пока и1 < н\nвлево\nи1 := и1 + 1\nкц"}) {
    EXPECT_EQ(verdictOn(sampleTask("under-painted"), there + back + "\nутв слева стена"), "proved short of overflow")
        << back;
  }
  EXPECT_EQ(verdictOn(sampleTask("under-painted"), there + "если н > 60 то н := н + 1 все\nнц н раз\nвлево\nкц"),
            "0 on first clean*60 last");
}

TEST(ChainProver, FollowsPiecesOfAnySize) {
  const auto comb = [](const std::string& limit) {
    return verdictOn(sampleTask("comb"), "цел к\nнц пока справа свободно\nк := 0\nнц пока сверху свободно" + limit +
                                             "\nвверх; закрасить; к := к + 1\nкц\nнц к раз\nвниз\nкц\nвправо\nкц");
  };
  EXPECT_EQ(comb(""), "proved short of overflow");
  EXPECT_EQ(comb(" и к < 90"), "0 on first tooth(d=91) last");
  EXPECT_EQ(
      verdictOn(
          sampleTask("uneven-stairs"),
          "закрасить\nнц пока справа свободно\nвправо\nнц 77 раз\nесли снизу свободно то вниз все\nкц\nзакрасить\nкц"),
      "0 on first step(w=1, h=78) last");
}

TEST(ChainProver, SaysWhyThereIsNoProof) {
  EXPECT_EQ(alongGaps("к := irand(1, 2)"), "passed: proof-builtin");
  EXPECT_EQ(alongGaps("т[1] := 0", "цел таб т[1:2]"), "passed: proof-table");
  EXPECT_EQ(alongGaps("с := \"а\"", "лит с"), "passed: chain-proof-strings");
  EXPECT_EQ(alongGaps("к := к + 1", "вещ к = 0"), "passed: chain-proof-numbers");
  EXPECT_EQ(
      verdictOn(sampleTask("many-gaps"), "идти",
                "алг идти\nнач\nесли сверху стена то закрасить все\nесли справа свободно то вправо; идти все\nкон"),
      "passed: proof-recursion");
}

TEST(ChainProver, SaysWhyATaskHasNoProofs) {
  const std::string first = "[piece.first]\nrobot = { x = 0, y = 0 }\n";
  EXPECT_EQ(verdictOn(inlineChain("chain = \"first a*\"\n" + first +
                                  "[piece.a]\nunknown = [\"n = 1..\"]\nnext = { x = \"n\", y = 0 }\n"
                                  "painted = [{ x = \"0..n-1\", y = \"1..n\" }]"),
                      ""),
            "passed: chain-proof-piece");
  EXPECT_EQ(verdictOn(inlineChain("chain = \"first a*\"\n" + first + "[piece.a]\nunknown = [\"n = 1..1000\"]"), ""),
            "passed: chain-proof-too-many-shapes");
  EXPECT_EQ(verdictOn(inlineChain("chain = \"first a b c d+\"\n" + first +
                                  "[piece.a]\nnext = { x = 0, y = 5 }\n[piece.b]\nnext = { x = -7, y = 0 }\n"
                                  "[piece.c]\nnext = { x = 0, y = -9 }\n[piece.d]"),
                      ""),
            "passed: chain-proof-turns-back");
  // Only a tooth of 4 cells or more is felt from outside.
  EXPECT_EQ(
      verdictOn(inlineChain("chain = \"first a\"\n" + first +
                            "[piece.a]\nunknown = [\"d = 1..\"]\nwalls = [{ side = \"left\", x = 0, y = \"-d..-1\" }]"),
                "нц 4 раз\nвверх\nкц\nвправо"),
      "0 on first a(d=4)");
}

TEST(ChainProver, SeesWhatAPieceDrawsOnItsNeighbours) {
  const Task task = inlineChain(R"(chain = "first plain* (far plain plain plain plain plain+)? last"
[piece.first]
robot = { x = 0, y = 0 }
[piece.plain]
[piece.far]
painted = [{ x = 5, y = 0 }]
[piece.last]
walls = [{ side = "right", x = 0, y = 0 }])");
  EXPECT_EQ(verdictOn(task, "цел к = 0\nнц пока справа свободно\nвправо; к := к + 1\nутв клетка чистая или к < 45\nкц"),
            "0 on first plain*39 far plain*5 last");
}

using Drawing = std::set<std::tuple<Mark, Coord, Coord>>;

void draw(Drawing& drawing, Mark mark, Rect cells) {
  forEachCell(cells, [&](Cell cell) { drawing.emplace(mark, cell.x, cell.y); });
}

Drawing drawingOf(const ChainFamily& family, const Word& word) {
  Drawing drawing;
  Cell origin;
  for (const auto& [number, values] : word) {
    const Piece& piece = family.chain().pieces[number];
    for (const auto& [mark, cells] : regionsOf(piece)) {
      draw(drawing, mark,
           Rect{cells.x.low.at(values), cells.y.low.at(values), cells.x.high.at(values), cells.y.high.at(values)}
               .shifted(origin));
    }
    origin = origin + Cell{piece.next.x.at(values), piece.next.y.at(values)};
  }
  return drawing;
}

TEST(ChainStrips, PutTogetherTheyDrawTheField) {
  for (std::uint64_t seed = 1; seed <= 150; ++seed) {
    const Task task = randomCase(seed).task;
    // Strips hold no readings, and some of these would rule the cutting out.
    Chain chain = dynamic_cast<const ChainFamily&>(*task.family).chain();
    for (Piece& piece : chain.pieces) piece.layout.readings.clear();
    const ChainFamily family(chain);
    const Cutting cutting = cutIntoStrips(family);
    // Every variant once, with the one that is always last at the end.
    std::vector<int> strips{Cutting::kBefore};
    for (const Variant& variant : cutting.variants) {
      for (int strip = variant.firstStrip; strip <= variant.lastStrip; ++strip) {
        strips.insert(strips.end(), cutting.strips[strip].unknown < 0 ? 1 : (seed + strips.size()) % 4, strip);
      }
      if (!family.pattern().isFollowed(variant.least.piece)) break;
    }
    const StripRow row(cutting, strips);
    Drawing drawing;
    for (int place = 0; place < row.size(); ++place) {
      for (const auto& [mark, cells] : row[place].strip->marks) draw(drawing, mark, cells.shifted(row[place].origin));
    }
    EXPECT_TRUE(drawing == drawingOf(family, cutting.wordOf(strips))) << seed;
  }
}

}  // namespace
}  // namespace kletka::chain
