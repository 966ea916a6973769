#include "verifier/chain/chain_family.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "tests/chain/chain_cases.h"
#include "tests/support/holds.h"
#include "tests/support/scratch_folder.h"
#include "verifier/authoring/orientation.h"
#include "verifier/authoring/task_writer.h"
#include "verifier/task/reader.h"

namespace kletka::chain {
namespace {

using test::holds;

/// The chain is on line 2, and `more` begins on line 7.
std::string fileWith(const std::string& chain, const std::string& more = "") {
  return "format = 2\nchain = \"" + chain + "\"\npiece.r.robot = { x = 0, y = 0 }\npiece.a = {}\npiece.b = {}\n\n" +
         more;
}

std::string refusalOf(const std::string& text) {
  try {
    task::readTask(text, "bad");
  } catch (const InputError& error) {
    return std::to_string(error.diagnostic().span.line) + " " + std::string(error.diagnostic().message.code());
  }
  return "accepted";
}

std::string repeated(const std::string& text, int times) {
  std::string whole;
  for (; times > 0; --times) whole += text;
  return whole;
}

std::vector<std::string> wordsFor(const Task& task, const std::vector<FieldId>& fields) {
  std::vector<std::string> words;
  words.reserve(fields.size());
  for (const FieldId& field : fields) words.push_back(task.family->wordFor(field));
  return words;
}

TEST(ChainReader, RefusesAMalformedExpression) {
  EXPECT_EQ(refusalOf(fileWith("r (a | b)*")), "accepted");
  EXPECT_EQ(refusalOf(fileWith("")), "2 chain-ends-early");
  EXPECT_EQ(refusalOf(fileWith("r a b |")), "2 chain-ends-early");
  EXPECT_EQ(refusalOf(fileWith("r (a b")), "2 chain-unclosed");
  EXPECT_EQ(refusalOf(fileWith("r a) b")), "2 chain-unopened");
  EXPECT_EQ(refusalOf(fileWith("r (| a) b")), "2 chain-name-expected");
  EXPECT_EQ(refusalOf(fileWith("r, a, b")), "2 chain-name-expected");
  EXPECT_EQ(refusalOf(fileWith("r a b c")), "2 chain-unknown-piece");
  EXPECT_EQ(refusalOf(fileWith(repeated("(", 5000))), "2 chain-too-deep");
  EXPECT_EQ(refusalOf(fileWith("r" + repeated(" a b", 200))), "2 chain-too-long");
  EXPECT_EQ(refusalOf(fileWith("r (a | b)* a" + repeated(" (a | b)", 40))), "2 chain-too-many-states");
}

TEST(ChainReader, RefusesWordsWithoutOneStartAndFinish) {
  const std::string finish = "[piece.f]\ngoal.robot = { x = 0, y = 0 }";
  EXPECT_EQ(refusalOf(fileWith("r? a b")), "2 chain-no-robot");
  EXPECT_EQ(refusalOf(fileWith("a (r b)+")), "2 chain-two-robots");
  EXPECT_EQ(refusalOf(fileWith("(r a b)?")), "2 chain-may-be-empty");
  EXPECT_EQ(refusalOf(fileWith("r a (b | f)", finish)), "2 chain-no-finish");
  EXPECT_EQ(refusalOf(fileWith("r a b f+", finish)), "2 chain-two-finishes");
}

TEST(ChainReader, RefusesBadPieces) {
  EXPECT_EQ(refusalOf("format = 2\nchain = \"a\""), "2 chain-no-pieces");
  EXPECT_EQ(refusalOf("chain = \"a\""), "1 task-needs-format-2");
  EXPECT_EQ(refusalOf(fileWith("r a")), "5 chain-unused-piece");
  EXPECT_EQ(refusalOf(fileWith("r a b", "[piece.\"c d\"]")), "7 chain-bad-name");
  EXPECT_EQ(refusalOf(fileWith("r a b c", "[piece.c]\nwidth = 3")), "8 task-unknown-key");
  EXPECT_EQ(refusalOf(fileWith("r c a b", "[piece.c]\nunknown = [\"w = 0..\"]\nnext = { x = \"w\", y = 0 }")),
            "9 chain-no-shift");
  const auto withRadiation = [](const std::string& value) {
    return refusalOf(fileWith("r a b c", "[piece.c]\nradiation = [{ x = 0, y = 0, value = \"" + value + "\" }]"));
  };
  EXPECT_EQ(withRadiation("99"), "accepted");
  EXPECT_EQ(withRadiation("100"), "8 task-bad-reading");
  EXPECT_EQ(withRadiation("0..9"), "8 chain-no-draws");
  EXPECT_EQ(refusalOf(fileWith("r a c b", "[piece.c]\nnext = { x = -2, y = 0 }")), "8 chain-overlap");
  EXPECT_EQ(refusalOf(fileWith("r a b c", "[piece.c]\npainted = [{ x = \"0..9999\", y = \"0..9999\" }]")),
            "2 task-field-too-large");
  std::string many;
  for (int number = 0; number < 70; ++number) many += "[piece.p" + std::to_string(number) + "]\n";
  EXPECT_EQ(refusalOf(fileWith("r", many)), "68 chain-too-many-pieces");
}

TEST(ChainReader, RefusesABadExample) {
  const auto withExample = [](const std::string& word) {
    return refusalOf(fileWith("r a* b c", "example = \"" + word + "\"\n[piece.c]\nunknown = [\"d = 1..5\"]"));
  };
  EXPECT_EQ(withExample("r a*3 b c(d=5)"), "accepted");
  EXPECT_EQ(withExample("r b"), "7 chain-not-a-word");
  EXPECT_EQ(withExample("r b c(d=6)"), "7 chain-value-outside");
  EXPECT_EQ(withExample("r b c(e=1)"), "7 chain-bad-word");
  EXPECT_EQ(withExample("r a* b c"), "7 chain-bad-word");
  EXPECT_EQ(withExample("r a*999999999 b c"), "7 chain-word-too-long");
}

TEST(ChainFamily, ListsFieldsByPiecesThenValues) {
  const Task pockets = sampleTask("pockets");
  EXPECT_EQ(wordsFor(pockets, pockets.family->smallest(7)),
            (std::vector<std::string>{"outside plain last", "outside plain*2 last", "outside plain up(d=1) last",
                                      "outside plain down(d=1) last", "outside plain up(d=2) last",
                                      "outside plain down(d=2) last", "outside plain*3 last"}));
  EXPECT_FALSE(pockets.family->all(2000));
  const Task few = task::readTask(fileWith("r (a | b) a?"), "few");
  EXPECT_EQ(wordsFor(few, few.family->all(5).value_or(std::vector<FieldId>())),
            (std::vector<std::string>{"r a", "r b", "r a*2", "r b a"}));
}

TEST(ChainFamily, OffersOnlyItsOwnFields) {
  for (const std::string& name : sampleNames()) {
    const Task task = sampleTask(name);
    const task::Family& family = *task.family;
    const std::vector<FieldId> least = family.smallest(60);
    EXPECT_TRUE(std::is_sorted(least.begin(), least.end(),
                               [&](const auto& a, const auto& b) { return family.isSmaller(a, b); }));
    EXPECT_EQ(family.spread(task::kSpreadSize).size(), task::kSpreadSize) << name;
    std::set<FieldId> others;
    for (std::uint64_t seed = 0; seed < 20; ++seed) others.insert(family.another(seed));
    EXPECT_GE(others.size(), 12U) << name;
    for (const auto& fields :
         {least, family.spread(12), family.firstSample(), family.wideSample({7}), family.shrink(family.example())}) {
      for (const FieldId& field : fields) {
        ASSERT_TRUE(family.named(family.wordFor(field)) == field && family.nearest(family.valuesOf(field)) == field)
            << name;
      }
    }
    for (const std::vector<std::int64_t>& junk : {std::vector<std::int64_t>{}, {-1}, {99}, {0, 1}})
      EXPECT_EQ(family.nearest(junk), family.example()) << name;
  }
}

TEST(ChainFamily, DescribesAFieldByTitles) {
  const Task task = task::readTask(
      fileWith("r (a | b)* зуб", "[piece.\"зуб\"]\ntitle = \"тупик\"\nunknown = [\"d = 1..\"]"), "titled");
  EXPECT_EQ(task.family->describe(task.family->named("r a a a b зуб(d=4)")), "«r, a ×3, b, тупик (d = 4)»");
  EXPECT_EQ(task.family->describe(task.family->named("r" + repeated(" a b", 50) + " зуб(d=4)")),
            "«r, a, b, a, b, a, b, …, a, b, a, b, a, b, тупик (d = 4)»");
  EXPECT_TRUE(holds(authoring::writeTask(task, Language::Russian), "[piece.\"зуб\"]\ntitle = \"тупик\"\n"));
}

TEST(ChainFamily, IsWrittenAsItIsRead) {
  for (const std::string& name : sampleNames()) {
    const Task task = authoring::oriented(sampleTask(name), {true, 1});
    const std::string text = authoring::writeTask(task, Language::Russian);
    const Task again = task::readTask(text, name);
    EXPECT_EQ(authoring::writeTask(again, Language::Russian), text);
    const task::Instance before = task.family->instantiate(task.family->example());
    const task::Instance after = again.family->instantiate(again.family->example());
    EXPECT_TRUE(before.id == after.id && before.goal == after.goal && before.finish == after.finish &&
                before.output == after.output && before.field.painted() == after.field.painted() &&
                before.field.extent() == after.field.extent())
        << name;
  }
}

TEST(ChainCommands, AFailingFieldCanBeShownAgain) {
  const test::ScratchFolder folder;
  const std::string file = test::sourcePath("tests/chain/tasks/many-gaps.toml");
  folder.write("p.kum",
               "использовать Робот\nалг\nнач\nзакрасить\nнц пока справа свободно\nвправо\nзакрасить\nкц\nкон\n");
  const test::Finished verdict = folder.kletka({"verify", "p.kum", "--task", file, "--json"});
  EXPECT_TRUE(holds(verdict.out, "\"first gap last\""));
  EXPECT_TRUE(holds(verdict.out, "\"first gap*11 last\""));
  EXPECT_TRUE(
      holds(folder.kletka({"task", "show", file, "--word", "first gap*11 last"}).out, "«first, gap ×11, last»"));
  EXPECT_TRUE(holds(folder.kletka({"task", "show", file, "--set", "a=1"}).err, "--word"));
  EXPECT_EQ(folder.kletka({"task", "show", "wall-gap", "--word", "first"}).status, 2);
  EXPECT_EQ(folder.kletka({"task", "check", file}).status, 0);
  EXPECT_EQ(folder.kletka({"task", "export", file, "--course", "gaps"}).status, 0);
  EXPECT_TRUE(folder.has("gaps/task-01/field-12.fil"));
}

}  // namespace
}  // namespace kletka::chain
