// The bug beside the plain loop that anyone would write, and what the verifier asks of a field.

#include <benchmark/benchmark.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "tests/benchmarks/checked.h"
#include "tests/support/scratch_folder.h"
#include "world/files/field_file.h"
#include "world/walk/walker.h"

namespace kletka {
namespace {

constexpr std::int64_t kHardMazeMoves = 129'956;

Field hardMaze() { return readField(test::readBytes(test::sourcePath("programs/mazes/bug-hard.txt"))); }

void bugWalk(benchmark::State& state) {
  const Field maze = hardMaze();
  for ([[maybe_unused]] auto round : state) {
    Field field = maze;
    Walk(field, WalkRule::Bug).advance();
    if (field.moves() != kHardMazeMoves) bench::fail(state, "wrong number of moves");
  }
  state.SetItemsProcessed(state.iterations() * kHardMazeMoves);
}
BENCHMARK(bugWalk);

void bugPlainLoop(benchmark::State& state) {
  const Field maze = hardMaze();
  const std::ptrdiff_t stride = maze.width() + 2;
  std::vector<std::uint64_t> start;
  forEachCell(maze.bounds().grown(1), [&](Cell cell) {
    start.push_back(maze.bounds().contains(cell) && !maze.blocks().contains(cell) ? 0 : UINT64_MAX);
  });
  for ([[maybe_unused]] auto round : state) {
    std::vector<std::uint64_t> visits = start;
    std::int64_t moves = 0;
    for (std::ptrdiff_t at = stride + 1, heading = stride; at != maze.height() * stride + maze.width();
         at += heading, ++moves) {
      ++visits[at];
      for (const std::ptrdiff_t step : std::array<std::ptrdiff_t, 4>{stride, 1, -stride, -1}) {
        if (visits[at + step] < visits[at + heading]) heading = step;
      }
    }
    if (moves != kHardMazeMoves) bench::fail(state, "wrong number of moves");
  }
  state.SetItemsProcessed(state.iterations() * kHardMazeMoves);
}
BENCHMARK(bugPlainLoop);

/// The time must not depend on the length.
void makeFieldWithWalls(benchmark::State& state) {
  const Coord length = state.range(0);
  for ([[maybe_unused]] auto round : state) {
    Field field = Field::endless();
    field.addWalls({0, 0, length - 1, 0}, Side::Down);
    field.addWalls({length + 2, 0, 2 * length + 1, 0}, Side::Down);
    if (!field.isBlocked(Side::Down)) bench::fail(state, "the wall is missing");
  }
}
BENCHMARK(makeFieldWithWalls)->Arg(3)->Arg(1'000'000'000);

void paintAlongAWall(benchmark::State& state) {
  const Coord length = state.range(0);
  Field start = Field::endless();
  start.addWalls({0, 0, length - 1, 0}, Side::Down);
  for ([[maybe_unused]] auto round : state) {
    Field field = start;
    while (field.isBlocked(Side::Down)) {
      field.paint();
      field.move(Side::Right);
    }
    if (field.painted().size() != length) bench::fail(state, "wrong paint");
  }
  state.SetItemsProcessed(state.iterations() * length);
}
BENCHMARK(paintAlongAWall)->Arg(10)->Arg(1'000'000);

}  // namespace
}  // namespace kletka

int main(int argc, char** argv) { return kletka::bench::runAll(argc, argv); }
