#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <cstdint>
#include <stdexcept>
#include <string>
#include <utility>

#include "base/encoding.h"
#include "interpreter/compile.h"
#include "interpreter/library/sandbox.h"
#include "interpreter/vm/machine.h"
#include "tests/support/random_fields.h"
#include "tests/support/scratch_folder.h"
#include "world/files/field_file.h"
#include "world/walk/walker.h"

namespace kletka::test {
namespace {

struct MazeRun {
  RunStatus status;
  std::string output;
  Field field;
};

class MazeProgram {
 public:
  static MazeProgram ofBody(const std::string& body) {
    return MazeProgram("использовать Робот\nиспользовать Лабиринт\nалг\nнач\n" + body + "\nкон\n");
  }
  static MazeProgram ofExample(const std::string& name) {
    return MazeProgram(decodeText(readBytes(sourcePath("programs/mazes/" + name))));
  }

  MazeRun on(Field field) const {
    Sandbox host;
    const Outcome outcome = run(*compilation_.bytecode, field, host);
    return {outcome.status, host.output(), std::move(field)};
  }

 private:
  explicit MazeProgram(const std::string& text) : compilation_(compile(text, {.strict = true})) {
    if (!compilation_.ok()) throw std::runtime_error(compilation_.errors.front().message.text(Language::English));
  }

  Compilation compilation_;
};

/// A program in plain Kumir, the built-in's single moves and its whole walk all make the same moves.
void expectAgreement(const std::string& example, const std::string& move, const std::string& walk, WalkRule rule) {
  const MazeProgram plain = MazeProgram::ofExample(example);
  const MazeProgram single = MazeProgram::ofBody("нц пока не на выходе\n" + move + "\nкц\nвывод число ходов, нс");
  const MazeProgram whole = MazeProgram::ofBody(walk + "\nвывод число ходов, нс");
  EXPECT_TRUE(rc::check([&](std::uint64_t seed) {
    const Field maze = seed % 2 == 0 ? randomBlockMaze(seed, 14) : randomRoom(seed, 14);
    Field walked = maze;
    if (Walk(walked, rule).advance() == WalkStatus::NoExit) {
      RC_ASSERT(whole.on(maze).status == RunStatus::RuntimeError);
      return;
    }
    for (const MazeProgram* program : {&plain, &single, &whole}) {
      const MazeRun ran = program->on(maze);
      RC_ASSERT(ran.output == std::to_string(walked.moves()) + "\n");
      RC_ASSERT(ran.field.robot() == walked.robot() && ran.field.heading() == walked.heading());
    }
  }));
}

TEST(MazeBuiltins, TheBugInPlainKumirAgrees) { expectAgreement("bug.kum", "ход жука", "пройти жуком", WalkRule::Bug); }

TEST(MazeBuiltins, TheRightHandInPlainKumirAgrees) {
  expectAgreement("right-hand.kum", "ход правой рукой", "пройти правой рукой", WalkRule::RightHand);
}

TEST(MazeBuiltins, TheLeftHandMirrorsTheRightOnTriangles) {
  const MazeProgram left = MazeProgram::ofBody("пройти левой рукой\nвывод число ходов, на выходе");
  const MazeProgram right = MazeProgram::ofBody("нц пока не на выходе\nход правой рукой\nкц\nвывод число ходов, да");
  EXPECT_TRUE(rc::check([&](std::uint64_t seed) {
    const Field maze = randomTriangles(seed, 12);
    const MazeRun ran = left.on(maze);
    RC_ASSERT(ran.status == RunStatus::Ok && ran.output == right.on(mirrorImage(maze)).output);
  }));
}

TEST(MazeBuiltins, TheRobotsOwnMovesSetHeadingAndVisits) {
  const Field room = Field::room(3, 3);
  EXPECT_EQ(MazeProgram::ofBody("вправо\nход жука").on(room).field.robot(), (Cell{2, 0}));
  const MazeRun back = MazeProgram::ofBody("вниз\nвверх\nход жука\nвывод число ходов").on(room);
  EXPECT_EQ(back.field.robot(), (Cell{1, 0}));
  EXPECT_EQ(back.output, "3");
}

TEST(MazeBuiltins, OutsideTrianglesNothingMoreCanBeDone) {
  const Field maze = readField("1 3\n1 1 2\n1 2 1\n");
  EXPECT_EQ(MazeProgram::ofBody("вправо; вправо; вправо\nвывод на выходе, число ходов").on(maze).output, "да3");
  for (const std::string command : {"влево", "закрасить", "вывод слева свободно", "ход жука", "ход левой рукой"}) {
    EXPECT_EQ(MazeProgram::ofBody("пройти жуком\n" + command).on(maze).status, RunStatus::RuntimeError) << command;
  }
  EXPECT_EQ(MazeProgram::ofBody("вниз").on(maze).status, RunStatus::Crash);
}

TEST(MazeBuiltins, TheExampleThatPaintsRunsOnTriangles) {
  const MazeRun ran = MazeProgram::ofExample("painted-way.kum").on(readField("1 3\n1 1 2\n1 2 1\n"));
  EXPECT_EQ(ran.output, "Ходов: 3\n");
  EXPECT_EQ(ran.field.painted().size(), 3);
}

}  // namespace
}  // namespace kletka::test
