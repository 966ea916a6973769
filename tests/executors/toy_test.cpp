// A whole executor that the core has never heard of. This program links its own table of executors, which is the real
// one with one more row.

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <set>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "interpreter/compile.h"
#include "interpreter/executors/executor.h"
#include "interpreter/executors/robot/robot.h"
#include "interpreter/library/functions.h"
#include "interpreter/library/sandbox.h"
#include "interpreter/vm/machine.h"
#include "verifier/json/results.h"
#include "world/picture/display_list.h"

namespace kletka {
namespace toy {

constexpr Wording kFellOff{"toy-fell-off", {"Пешка упала", "The pawn fell off"}};

/// Walks along a line from 0, and drops crumbs.
struct Pawn : ExecutorState {
  std::unique_ptr<ExecutorState> copy() const override { return std::make_unique<Pawn>(*this); }
  bool equals(const ExecutorState& earlier) const override {
    return at == static_cast<const Pawn&>(earlier).at && crumbs == static_cast<const Pawn&>(earlier).crumbs;
  }
  std::size_t bytes() const override { return crumbs.size() * sizeof(int); }
  picture::DisplayList draw() const override {
    picture::DisplayList list;
    for (const int crumb : crumbs)
      list.draw({picture::Disc{{static_cast<double>(crumb), 0}, 0.1}}, {.fill = "#000000"});
    return list;
  }
  void report(FactWriter& facts) const override {
    facts.key("pawn");
    facts.beginRecord();
    facts.key("at");
    facts.number(at);
    facts.key("crumbs");
    facts.beginList();
    for (const int crumb : crumbs) facts.number(crumb);
    facts.end();
    facts.end();
  }

  int at = 0;
  std::vector<int> crumbs;
};

void goLeft(const library::Call& call) {
  if (call.state<Pawn>().at == 0) throw library::Crash(kFellOff);
  --call.state<Pawn>().at;
}
void goRight(const library::Call& call) { call.state<Pawn>().at += call.integer(0); }
void dropCrumb(const library::Call& call) { call.state<Pawn>().crumbs.push_back(call.state<Pawn>().at); }
void tellPlace(const library::Call& call) { call.give(call.state<Pawn>().at); }

constexpr Builtin kBuiltins[] = {
    {goLeft, Effect::ChangesState, Type::Void, "влево"},
    {goRight, Effect::ChangesState, Type::Void, "вправо", {{{Type::Int, "сколько"}}}},
    {dropCrumb, Effect::ChangesState, Type::Void, "крошка"},
    {tellPlace, Effect::ReadsState, Type::Int, "место"},
};

std::unique_ptr<ExecutorState> start() { return std::make_unique<Pawn>(); }
std::unique_ptr<ExecutorState> read(std::string_view text) {
  auto pawn = std::make_unique<Pawn>();
  pawn->at = std::stoi(std::string(text));
  return pawn;
}

constexpr std::string_view kExtensions[] = {".pawn"};
constexpr ExecutorDescriptor kDescriptor{
    .name = "Пешка", .builtins = kBuiltins, .start = start, .readEnvironment = read, .extensions = kExtensions};

}  // namespace toy

std::span<const ExecutorDescriptor* const> executorTable() {
  static constexpr const ExecutorDescriptor* kRows[] = {
#define EXECUTOR(id) &k##id##Executor,
#include "interpreter/executors/executors.def"
#undef EXECUTOR
      &toy::kDescriptor};
  return kRows;
}

namespace test {
namespace {

Executor pawnExecutor() { return executorNamed("Пешка").value(); }

const toy::Pawn& pawnIn(const ExecutorStates& states) {
  return static_cast<const toy::Pawn&>(*states.find(pawnExecutor()));
}

std::string pawnProgram(const std::string& body) { return "использовать Пешка\nалг\nнач\n" + body + "\nкон\n"; }

struct PawnRun {
  explicit PawnRun(const std::string& body, ExecutorStates states = {})
      : compilation(compile(pawnProgram(body), {.strict = true})),
        machine(compiled(), std::move(states), host, {.limits = {.steps = 1'000'000, .bytes = 1U << 16U}}) {}

  const vm::Bytecode& compiled() const {
    if (!compilation.ok()) throw std::invalid_argument(compilation.errors[0].message.text(Language::English));
    return *compilation.bytecode;
  }
  const Outcome& finish() {
    while (!machine.isFinished()) machine.resume();
    return machine.outcome();
  }

  Compilation compilation;
  Sandbox host;
  Machine machine;
};

TEST(ToyExecutor, RunsItsOwnBuiltinsThoughTheRobotHasTheirNames) {
  PawnRun run("вправо(3); влево; вывод место");
  EXPECT_EQ(run.finish().status, RunStatus::Ok);
  EXPECT_EQ(run.host.output(), "2");
  EXPECT_EQ(robot::fieldOf(run.machine.states()).moves(), 0);
}

TEST(ToyExecutor, CanCrash) {
  PawnRun run("вправо(1)\nвлево\nвлево");
  EXPECT_EQ(run.finish().status, RunStatus::Crash);
  EXPECT_EQ(run.finish().error.value().span.line, 6);
}

TEST(ToyExecutor, ALoopThatRestoresItsStateIsEndless) {
  EXPECT_EQ(PawnRun("крошка\nнц вправо(2); влево; влево кц").finish().status, RunStatus::Endless);
}

TEST(ToyExecutor, ALoopThatChangesOnlyItsStateIsNotEndless) {
  EXPECT_EQ(PawnRun("нц пока место < 50000\nвправо(1)\nкц").finish().status, RunStatus::Ok);
}

TEST(ToyExecutor, ItsStateCountsTowardsTheMemoryLimit) {
  EXPECT_EQ(PawnRun("нц крошка кц").finish().error.value().message.code(), "memory-limit");
}

TEST(ToyExecutor, ASnapshotKeepsItsPictureAndCanStartARun) {
  PawnRun run("вправо(4); крошка; пауза; вправо(1); крошка");
  ASSERT_EQ(run.machine.resume(), Halt::Pause);
  ExecutorStates snapshot = run.machine.states().copy();
  run.finish();
  EXPECT_EQ(pawnIn(run.machine.states()).draw().layers.size(), 2U);
  const picture::DisplayList earlier = pawnIn(snapshot).draw();
  ASSERT_EQ(earlier.layers.size(), 1U);
  EXPECT_EQ(std::get<picture::Disc>(earlier.layers[0].shapes[0]).centre.x, 4);

  PawnRun again("вывод место", std::move(snapshot));
  again.finish();
  EXPECT_EQ(again.host.output(), "4");
}

TEST(ToyExecutor, StartsFromItsEnvironmentFile) {
  ExecutorStates states;
  EXPECT_FALSE(states.addEnvironment("room.fil", "7"));
  EXPECT_TRUE(states.addEnvironment("Старт.PAWN", "7"));
  PawnRun run("вывод место", std::move(states));
  run.finish();
  EXPECT_EQ(run.host.output(), "7");
}

TEST(ToyExecutor, IsPicturedAndAddsItsKeysToTheJson) {
  PawnRun run("крошка; вправо(2); крошка");
  const Outcome& outcome = run.finish();
  const ExecutorStates states = run.machine.takeStates();
  EXPECT_EQ(states.pictured(), &pawnIn(states));
  const std::string line =
      json::runLine({run.compilation, robot::fieldOf(states), &outcome, "", false, &states}, Language::English);
  EXPECT_TRUE(line.ends_with(R"("painted":[],"pawn":{"at":2,"crumbs":[0,2]}})")) << line;
}

TEST(ToyExecutor, ConflictsWithTheRobotAndWhatImpliesIt) {
  for (const std::string other : {"Робот", "Лабиринт"}) {
    const Compilation both = compile("использовать " + other + "\n" + pawnProgram("крошка"));
    ASSERT_EQ(both.errors.size(), 1U) << other;
    EXPECT_EQ(both.errors[0].message.code(), "check-executors-conflict");
    EXPECT_EQ(both.errors[0].span.line, 2);
  }
  EXPECT_TRUE(compile("использовать Строки\n" + pawnProgram("крошка")).ok());
}

TEST(ToyExecutor, MendingASlipDoesNotImportTheRobot) {
  const Compilation mended = compile(pawnProgram("крошко\nвлево"));
  EXPECT_TRUE(mended.ok());
  EXPECT_EQ(mended.repairedText, pawnProgram("крошка\nвлево"));
}

TEST(ToyExecutor, IsRefusedWhereItIsNotListed) {
  const Compilation refused = compile(pawnProgram("крошка"), {.allowedExecutors = std::vector{Executor::Maze}});
  ASSERT_EQ(refused.errors.size(), 1U);
  EXPECT_EQ(refused.errors[0].message.code(), "check-forbidden-executor");
  EXPECT_TRUE(compile(pawnProgram("крошка"), {.allowedExecutors = std::vector{pawnExecutor()}}).ok());
}

TEST(Executors, NamesAreUniqueWithinEach) {
  std::set<std::pair<Executor, std::string_view>> seen;
  for (const Builtin& row : builtins()) EXPECT_TRUE(seen.emplace(row.executor, row.name).second) << row.name;
}

TEST(Executors, NamedIdsLeadToTheirRows) {
#define BUILTIN(id, function, owner, effect, result, spelling, ...) \
  EXPECT_EQ(builtin(BuiltinId::id).name, spelling);                 \
  EXPECT_EQ(builtin(BuiltinId::id).executor, Executor::owner);
#include "interpreter/executors/maze/builtins.def"
#include "interpreter/executors/robot/builtins.def"
#include "interpreter/library/builtins.def"
#undef BUILTIN
}

TEST(Executors, TheRobotsStateIsReadCopiedComparedAndDrawn) {
  ASSERT_EQ(executorOfFile("room.fil"), Executor::Robot);
  ExecutorStates states;
  states.add(Executor::Robot, kRobotExecutor.readEnvironment("3 2\n1 1\n"));
  const ExecutorStates snapshot = states.copy();
  const ExecutorState& state = *states.find(Executor::Robot);
  EXPECT_TRUE(state.equals(*snapshot.find(Executor::Robot)));
  robot::fieldOf(states).move(Side::Left);
  EXPECT_FALSE(state.equals(*snapshot.find(Executor::Robot)));
  EXPECT_EQ(robot::fieldOf(snapshot).robot(), (Cell{1, 1}));
  const std::vector<picture::Layer> layers = state.draw().layers;
  EXPECT_TRUE(std::any_of(layers.begin(), layers.end(), [](const auto& layer) { return layer.role == "robot"; }));
}

}  // namespace
}  // namespace test
}  // namespace kletka
