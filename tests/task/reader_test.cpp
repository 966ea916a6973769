#include "verifier/task/reader.h"

#include <gtest/gtest.h>

#include <string>

#include "verifier/task/document.h"
#include "verifier/task/formula.h"
#include "verifier/task/instance.h"
#include "verifier/task/library.h"
#include "verifier/task/linear_family.h"

namespace kletka::task {
namespace {

constexpr std::string_view kDoorTask = R"(format = 1
title = "Дверь"
text = "Пройдите в дверь и закрасьте порог."
unknown = ["w = 2..", "a = 1..w-1"]
example = { w = 5, a = 2 }

[field]
width = "w"
height = 2
robot = { x = 0, y = "0" }
walls = [{ side = "left", x = "a", y = "0" }]

[goal]
paint = [{ each = "i = 0..1", x = "a-i", y = "1" }]
robot = { x = "w-1", y = "0" }
)";

std::string doorWith(std::string_view before, std::string_view after) {
  std::string text(kDoorTask);
  return text.replace(text.find(before), before.size(), after);
}

/// "line code", or "accepted".
std::string refusalOf(std::string_view text) {
  try {
    readTask(text, "door");
  } catch (const InputError& error) {
    return std::to_string(error.diagnostic().span.line) + " " + error.what();
  }
  return "accepted";
}

template <typename Read>
std::string englishErrorOf(Read read) {
  try {
    read();
  } catch (const InputError& error) {
    const Message& message = error.diagnostic().message;
    return message.text(Language::English) + " " + message.hint(Language::English);
  }
  return "";
}

std::string timesOver(std::string_view piece, std::size_t count) {
  std::string text;
  for (std::size_t done = 0; done < count; ++done) text += piece;
  return text;
}

TEST(TaskReader, ReadsEveryPart) {
  const Task task = readTask("partial = false\nallow = [\"Лабиринт\"]\n" + std::string(kDoorTask), "door");
  EXPECT_EQ(task.name, "door");
  EXPECT_EQ(task.title, "Дверь");
  EXPECT_FALSE(task.partial);
  EXPECT_EQ(task.allow, std::vector<Executor>{Executor::Maze});
  EXPECT_EQ(task.family->example().code(), (Values{5, 2}));

  const Instance instance = task.family->instantiate(FieldId({5, 2}));
  EXPECT_EQ(instance.field.bounds(), (Rect{0, 0, 4, 1}));
  EXPECT_TRUE(instance.field.hasWall({1, 0}, Side::Right));
  EXPECT_FALSE(instance.field.hasWall({1, 1}, Side::Right));
  EXPECT_EQ(instance.goal, (std::vector<Rect>{Rect::of({2, 1}), Rect::of({1, 1})}));
  EXPECT_EQ(instance.finish, (Cell{4, 0}));
}

TEST(TaskReader, ReadsAnyEncodingLineEndsAndSpaces) {
  std::string text;
  for (const char byte : doorWith("format = 1", "format\u00A0=\u00A01"))
    text += byte == '\n' ? "\r\n" : std::string(1, byte);
  for (const Encoding encoding :
       {Encoding::Utf8, Encoding::Utf16Le, Encoding::Utf16Be, Encoding::Cp1251, Encoding::Koi8R, Encoding::Cp866}) {
    EXPECT_EQ(readTask(encode(text, encoding), "door").title, "Дверь") << encodingName(encoding);
  }
}

TEST(TaskReader, TakesOtherWaysToWriteTheSameToml) {
  const Task task = readTask(R"(unknown = ['длина = 1 ..']
example."длина" = 4
field.robot = { x = -1, y = 0 }
[[field.walls]]
side = "top"
x = "0 .. длина – 1"
y = 0
)",
                             "shelf");
  EXPECT_EQ(task.title, "shelf");
  const Instance instance = task.family->instantiate(task.family->example());
  EXPECT_TRUE(instance.field.isEndless());
  EXPECT_TRUE(instance.field.hasWall({3, 0}, Side::Up));
  EXPECT_FALSE(instance.field.hasWall({4, 0}, Side::Up));
}

TEST(TaskReader, NamesTheLineAndTheCause) {
  struct Case {
    std::string_view before, after, refusal;
  };
  constexpr Case kCases[] = {
      {"format = 1", "format = 3\nfuture = true", "1 task-newer-format"},
      {"format = 1", "format = 0", "1 task-bad-format"},
      {"format = 1", "format = \"1\"", "1 task-needs-integer"},
      {"title =", "titel =", "2 task-unknown-key"},
      {"\"Дверь\"", "5", "2 task-needs-text"},
      {"\"Дверь\"", "«Дверь»", "2 task-syntax"},
      {"\"Дверь\"", "\"Дверь\"\ntitle = \"Ещё\"", "3 task-syntax"},
      {"title = \"Дверь\"", "partial = \"no\"", "2 task-needs-flag"},
      {"title = \"Дверь\"", "allow = [\"Вертун\"]", "2 task-bad-executor"},
      {"title = \"Дверь\"", "allow = \"Лабиринт\"", "2 task-needs-list"},
      {"w = 2..", "w > 2", "4 task-bad-definition"},
      {"w = 2..", "w = a..", "4 task-unknown-name"},
      {"a = 1..w-1", "w = 1..", "4 task-name-taken"},
      {"\"a = 1..w-1\"", "\n\"a = w..w-1\"", "5 task-empty-family"},
      {"w = 2..", "w = 0..1", "4 task-empty-family"},
      {"w = 5, a = 2", "w = 5, a = 5", "5 task-values-outside"},
      {"w = 5, a = 2", "w = 5", "5 task-missing-key"},
      {"w = 5, a = 2", "w = 5, a = 2, b = 1", "5 task-unknown-key"},
      {"height = 2\n", "", "7 task-missing-key"},
      {"width = \"w\"", "width = \"w*a\"", "8 task-not-linear"},
      {"width = \"w\"", "width = \"w/2\"", "8 task-not-linear"},
      {"width = \"w\"", "width = \"2w\"", "8 task-missing-sign"},
      {"width = \"w\"", "width = \"(w+\"", "8 task-formula-cut-short"},
      {"width = \"w\"", "width = \"w+1,5\"", "8 task-stray-in-formula"},
      {"width = \"w\"", "width = \"1..w\"", "8 task-misplaced-range"},
      {"width = \"w\"", "width = 2.5", "8 task-needs-formula"},
      {"width = \"w\"", "width = \"w-2\"", "8 task-empty-room"},
      {"width = \"w\"", "width = \"99999999999999999999999\"", "8 task-number-too-large"},
      {"width = \"w\"", "width = \"999999999999*999999999999\"", "8 task-number-too-large"},
      {"width = \"w\"", "width = -9223372036854775808", "8 task-number-too-large"},
      {"{ x = 0, y = \"0\" }", "[0, 0]", "10 task-needs-table"},
      {"x = 0,", "x = \"a+1\",", "10 task-start-outside"},
      {"x = 0,", "x = \"1000-a\",", "10 task-start-outside"},
      {"\"left\"", "\"up\"", "11 task-bad-side"},
      {"x = \"a\"", "x = \"i\"", "11 task-unknown-name"},
      {"i = 0..1", "i = 0..", "14 task-endless-each"},
      {"i = 0..1", "a = 0..1", "14 task-name-taken"},
      {"i = 0..1", "i = 0..i", "14 task-unknown-name"},
      {"i = 0..1", "i = 0..999999999999", "14 task-field-too-large"},
      {"x = \"w-1\"", "x = \"w\"", "15 task-finish-outside"},
  };
  for (const Case& each : kCases) EXPECT_EQ(refusalOf(doorWith(each.before, each.after)), each.refusal) << each.after;
  EXPECT_EQ(refusalOf(""), "1 task-no-field");
}

TEST(TaskReader, FindsTheRobotOutsideOnlyFarOut) {
  const std::string text = "unknown = ['n = 0..']\n[field]\nwidth = 1000\nheight = 1\nrobot = { x = '3*n', y = 0 }";
  EXPECT_NE(englishErrorOf([&] { readTask(text, ""); }).find("n = 334"), std::string::npos);
}

TEST(TaskReader, SuggestsNearNames) {
  EXPECT_EQ(englishErrorOf([] { readTask(doorWith("walls", "wall"), ""); }),
            "Unknown key \"wall\". Did you mean walls?");
  EXPECT_EQ(englishErrorOf([] { readTask(doorWith("\"w\"", "\"n\""), ""); }),
            "Unknown name \"n\" in \"n\". The names known here are w, a.");
  EXPECT_NE(englishErrorOf([] { libraryTask("wall-pasage"); }).find("Did you mean wall-passage"), std::string::npos);
}

// Each of these is undefined behaviour in toml++ as it is shipped.
TEST(TaskReader, SurvivesWhatTheTomlLibraryAssumesAway) {
  for (const char* text : {"ключ = 1", "a = ш", "a = 1 ш", "a = [}", "[\n", "[[.]]", "a = [1, }]"}) {
    EXPECT_EQ(refusalOf(text), "1 task-syntax") << text;
  }
  EXPECT_EQ(readTask("text = \"\"\"раз \\\n  два\"\"\"\nfield.robot = { x = 0, y = 0 }", "").text, "раз два");
}

TEST(TaskLimits, FileSize) {
  std::string text(kDoorTask);
  text.resize(kMaxTaskBytes, '\n');
  EXPECT_EQ(refusalOf(text), "accepted");
  EXPECT_EQ(refusalOf(text + "\n"), "0 task-file-too-large");
}

TEST(TaskLimits, Unknowns) {
  const auto withUnknowns = [](std::size_t count) {
    std::string text = "field.robot = { x = 0, y = 0 }\nunknown = [";
    for (std::size_t index = 0; index < count; ++index) text += "'n" + std::to_string(index) + " = 1..',";
    return text + "]";
  };
  EXPECT_EQ(refusalOf(withUnknowns(kMaxUnknowns)), "accepted");
  EXPECT_EQ(refusalOf(withUnknowns(kMaxUnknowns + 1)), "2 task-list-too-long");
}

TEST(TaskLimits, Regions) {
  const auto withRegions = [](std::size_t count) {
    return "field.robot = { x = 0, y = 0 }\ngoal.paint = [" + timesOver("{ x = 0, y = 0 },", count) + "]";
  };
  EXPECT_EQ(refusalOf(withRegions(kMaxRegions)), "accepted");
  EXPECT_EQ(refusalOf(withRegions(kMaxRegions + 1)), "2 task-list-too-long");
}

TEST(TaskLimits, Repetitions) {
  const auto repeating = [](std::int64_t count) { return doorWith("0..1", "1.." + std::to_string(count)); };
  EXPECT_EQ(refusalOf(repeating(kMaxRepeatedRows)), "accepted");
  EXPECT_EQ(refusalOf(repeating(kMaxRepeatedRows + 1)), "14 task-field-too-large");
}

TEST(TaskLimits, Numbers) {
  const auto wallAt = [](const std::string& x) { return refusalOf(doorWith("x = \"a\"", "x = \"" + x + "\"")); };
  EXPECT_EQ(wallAt(std::to_string(kMaxValue)), "accepted");
  EXPECT_EQ(wallAt(std::to_string(kMaxValue + 1)), "11 task-number-too-large");
  EXPECT_EQ(wallAt(std::to_string(kMaxFactor) + "*a"), "accepted");
  EXPECT_EQ(wallAt(std::to_string(kMaxFactor) + "*a+a"), "11 task-number-too-large");

  const auto nested = [](std::size_t depth) { return timesOver("(", depth) + "a" + timesOver(")", depth); };
  EXPECT_EQ(wallAt(nested(kMaxFormulaNesting)), "accepted");
  EXPECT_EQ(wallAt(nested(kMaxFormulaNesting + 1)), "11 task-brackets-too-deep");
}

TEST(TaskLimits, Nesting) {
  EXPECT_EQ(refusalOf(timesOver("a.", kMaxDotsOnLine) + "a = 1"), "1 task-unknown-key");
  EXPECT_EQ(refusalOf(timesOver("a.", kMaxDotsOnLine + 1) + "a = 1"), "1 task-too-many-dots");
  EXPECT_EQ(refusalOf("a = " + timesOver("[", 100'000)), "1 task-syntax");
}

TEST(Formula, FollowsArithmeticAndIsWrittenBack) {
  const std::vector<std::string> names{"n", "m"};
  const Scope scope{names, "i"};
  const Affine value = parseExpression("-(i - 2*(n+1)) * 3 - -m*2*2 - 7", scope);
  EXPECT_EQ(withCounter(value, 1).at(Values{10, 100}), 456);
  EXPECT_EQ(toText(value, names, "i"), "6*n+4*m-3*i-1");
  EXPECT_EQ(parseExpression(toText(value, names, "i"), scope), value);
  EXPECT_EQ(toText(parseExpression("n-n", scope), names, "i"), "0");
}

TEST(Instance, MarksTheGoalAndTheFinishForKumir) {
  const Field field = labelledField(readTask(kDoorTask, "").family->instantiate(FieldId({3, 2})));
  EXPECT_TRUE(field.labelsAt({2, 1}).marked);
  EXPECT_FALSE(field.labelsAt({0, 1}).marked);
  EXPECT_EQ(field.finish(), (Cell{2, 0}));
}

TEST(Instance, MayBeOfAnyLength) {
  const Task task = readTask(kDoorTask, "");
  EXPECT_TRUE(task.family->instantiate(FieldId({900'000'000'000, 77'000'000'000}))
                  .field.hasWall({77'000'000'000, 0}, Side::Left));
  EXPECT_THROW(task.family->instantiate(FieldId({kMaxValue + 1, 1})), InputError);
}

}  // namespace
}  // namespace kletka::task
