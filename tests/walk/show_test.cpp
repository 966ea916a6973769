#include <gtest/gtest.h>

#include <csignal>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "base/lines.h"
#include "tests/support/holds.h"
#include "tests/support/scratch_folder.h"
#include "tests/walk/pseudo_terminal.h"

namespace kletka::test {
namespace {

constexpr std::string_view kScreenTaken = "\x1b[?1049h";
constexpr std::string_view kScreenGivenBack = "\x1b[?25h\x1b[?1049l";

class Show : public testing::Test {
 protected:
  PseudoTerminal showBody(const std::string& body, std::vector<std::string> options = {}) const {
    folder_.write("p.kum", "использовать Робот\nалг\nнач\n" + body + "\nкон\n");
    options.insert(options.begin(), {"run", "p.kum", "--show"});
    return {folder_.path(), options};
  }

  /// Never ends, and never repeats itself.
  static constexpr const char* kRestless = "нц пока rand(0, 1) < 2\nвправо\nвлево\nкц";

  static void expectRestored(const PseudoTerminal& terminal) {
    EXPECT_TRUE(terminal.isCooked());
    EXPECT_EQ(countOf(terminal.received(), kScreenTaken), countOf(terminal.received(), kScreenGivenBack));
  }

  ScratchFolder folder_;
};

TEST_F(Show, RunsBesideTheSourceAndThenReportsAsUsual) {
  PseudoTerminal terminal = showBody("вправо\nвывод \"привет\", нс");
  ASSERT_TRUE(terminal.await("► 4  вправо"));
  ASSERT_TRUE(terminal.await("конец"));
  EXPECT_FALSE(terminal.isCooked());
  terminal.type("\r");
  ASSERT_TRUE(terminal.await(kScreenGivenBack));
  EXPECT_TRUE(terminal.await("привет"));
  EXPECT_TRUE(terminal.await("Робот сделал 1 шаг"));
  EXPECT_EQ(terminal.finish(), 0);
  expectRestored(terminal);
}

TEST_F(Show, DrawsTheFieldAndTheDrawingAsTheyGrow) {
  folder_.write("p.kum", "использовать Робот; использовать Чертежник\nопустить перо; сместиться в точку(3, 0)\nпауза");
  PseudoTerminal terminal(folder_.path(), {"run", "p.kum", "--show"});
  ASSERT_TRUE(terminal.await("Перо в точке (3, 0)"));
  EXPECT_GT(countOf(terminal.received(), "◆"), 0U);
  EXPECT_GT(countOf(terminal.received(), "⠒⠒⠒"), 0U);
  terminal.type("q");
  terminal.finish();
  expectRestored(terminal);
}

TEST_F(Show, StepsWhilePausedShowingVariablesAndSensors) {
  PseudoTerminal terminal = showBody("цел счёт\nпауза\nсчёт := 41\nесли слева стена то вниз все\nвправо");
  ASSERT_TRUE(terminal.await("· пауза"));
  terminal.type("nт");
  ASSERT_TRUE(terminal.await("счёт = 41"));
  terminal.type("\x1b[C");
  ASSERT_TRUE(terminal.await("слева стена: да"));
  EXPECT_EQ(countOf(terminal.received(), "ходов: 1"), 0U);
  terminal.type(" ");
  ASSERT_TRUE(terminal.await("ходов: 2"));
}

TEST_F(Show, ChangesSpeed) {
  PseudoTerminal terminal = showBody(kRestless);
  ASSERT_TRUE(terminal.await("8 шагов в секунду"));
  terminal.type("+");
  ASSERT_TRUE(terminal.await("16 шагов"));
  terminal.type("------");
  ASSERT_TRUE(terminal.await(" 1 шаг "));
  terminal.type("\x1b[F");
  ASSERT_TRUE(terminal.await("полная скорость"));
  terminal.type("q");
  EXPECT_EQ(terminal.finish(), 130);
  expectRestored(terminal);
}

TEST_F(Show, ACrashIsShownAndKeepsItsStatus) {
  PseudoTerminal terminal = showBody("вверх");
  ASSERT_TRUE(terminal.await("Робот разбился: сверху стена!"));
  terminal.type("q");
  EXPECT_EQ(terminal.finish(), 1);
  expectRestored(terminal);
}

TEST_F(Show, TakesTypedInput) {
  PseudoTerminal terminal = showBody("лит с\nввод с\nвывод длин(с), \"!\"");
  ASSERT_TRUE(terminal.await("Введите"));
  terminal.type("q ёж\x7F\r");
  ASSERT_TRUE(terminal.await("3!"));
}

TEST_F(Show, FollowsTheRobotAcrossALargeField) {
  folder_.write("wide.fil", "500 1\n0 0\n499 0 0 0 0 0 Ф\n");
  PseudoTerminal terminal = showBody("нц 498 раз\nвправо\nкц", {"--field", "wide.fil"});
  ASSERT_TRUE(terminal.await("◆"));
  EXPECT_EQ(countOf(terminal.received(), "Ф"), 0U);
  terminal.type("e");
  EXPECT_TRUE(terminal.await("Ф"));
}

TEST_F(Show, SurvivesATinyWindow) {
  PseudoTerminal terminal = showBody("пауза\nвправо");
  ASSERT_TRUE(terminal.await("· пауза"));
  terminal.resize(3, 2);
  ASSERT_TRUE(terminal.await("\x1b[1;1H\x1b[7m …"));
  terminal.resize(80, 40);
  EXPECT_TRUE(terminal.await("\x1b[40;1H"));
}

TEST_F(Show, APupilsTextCannotControlTheTerminal) {
  PseudoTerminal terminal = showBody("вывод юнисимвол(27), \"[2J\" | \x1b[2J");
  ASSERT_TRUE(terminal.await("конец"));
  terminal.type("q");
  EXPECT_EQ(terminal.finish(), 0);
  EXPECT_EQ(countOf(terminal.received(), "\x1b[2J"), 0U);
}

TEST_F(Show, EverySignalGivesTheTerminalBack) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGABRT}) {
    PseudoTerminal terminal = showBody(kRestless, {"--picture", "p.svg"});
    ASSERT_TRUE(terminal.await("◆"));
    terminal.send(signal);
    EXPECT_EQ(terminal.finish(), -signal);
    expectRestored(terminal);
    EXPECT_FALSE(folder_.has("p.svg"));
  }
}

TEST_F(Show, ComesBackAfterCtrlZ) {
  PseudoTerminal terminal = showBody(kRestless);
  ASSERT_TRUE(terminal.await("◆"));
  terminal.type("\x1A");
  ASSERT_TRUE(terminal.await(kScreenGivenBack));
  terminal.send(SIGCONT);
  ASSERT_TRUE(terminal.await(kScreenTaken));
  EXPECT_TRUE(terminal.await("использовать Робот"));
}

TEST_F(Show, AWalkIsShownBesideItsRuleAndThenAnswered) {
  folder_.write("m.txt", "@@@@@\n@   @\n@ @ @\n@@@@@\n");
  for (const std::string rule : {"bug", "left"}) {
    PseudoTerminal terminal(folder_.path(), {"walk", rule, "m.txt", "--show"});
    ASSERT_TRUE(terminal.await(rule == "bug" ? "► снизу: 0" : "► справа: свободно"));
    terminal.type("e");
    ASSERT_TRUE(terminal.await("Выход найден."));
    terminal.type("q");
    ASSERT_TRUE(terminal.await(kScreenGivenBack));
    EXPECT_TRUE(terminal.await(rule == "bug" ? "5\r\n" : "1 1\r\n1 2\r\n1 3\r\n2 3\r\nout"));
    EXPECT_EQ(terminal.finish(), 0);
  }
}

TEST_F(Show, NeedsATerminal) {
  folder_.write("m.txt", "@@@\n@ @\n@@@\n");
  folder_.write("p.kum", "алг\nнач\nкон\n");
  for (const Finished& done :
       {folder_.kletka({"walk", "bug", "m.txt", "--show"}), folder_.kletka({"run", "p.kum", "--show"})}) {
    EXPECT_EQ(done.status, 2);
    EXPECT_TRUE(holds(done.err, "нужен терминал"));
  }
}

/// The hard example below a great hall. Each time the maze throws the bug back, it has the whole hall to cover again:
/// some 200 million moves in all.
std::string mazeOfAges() {
  constexpr std::size_t kHall = 1200;
  const std::string hard = readBytes(sourcePath("programs/mazes/bug-hard.txt"));
  std::string maze = std::string(kHall, '#') + '\n';
  for (std::size_t row = 0; row < kHall; ++row) maze.append("#").append(kHall - 2, '.').append("#\n");
  const std::size_t top = maze.size();
  for (const std::string_view row : splitLines(hard)) maze.append(kHall - row.size(), '#').append(row) += '\n';
  maze[top + kHall - hard.find('\n') + 1] = '.';
  return maze;
}

TEST(LongWalk, ShowsProgressAndStopsCleanly) {
  const ScratchFolder folder;
  folder.write("m.txt", mazeOfAges());
  PseudoTerminal terminal(folder.path(), {"walk", "bug", "m.txt", "--picture", "m.svg"});
  ASSERT_TRUE(terminal.await("млн ходов"));
  terminal.type("\x03");
  EXPECT_TRUE(terminal.await("Прервано"));
  EXPECT_EQ(terminal.finish(), 130);
  EXPECT_FALSE(folder.has("m.svg"));
}

}  // namespace
}  // namespace kletka::test
