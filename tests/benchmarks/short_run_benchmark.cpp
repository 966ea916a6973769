// What the verifier pays for each of its small fields: a copy of the field, a host, and a run.

#include <benchmark/benchmark.h>

#include <string_view>

#include "interpreter/compile.h"
#include "interpreter/library/sandbox.h"
#include "interpreter/vm/machine.h"
#include "tests/benchmarks/checked.h"

namespace kletka {
namespace {

void shortRun(benchmark::State& state, std::string_view text, const Field& start, RunStatus expected) {
  const Compilation compilation = compile(text);
  for ([[maybe_unused]] auto round : state) {
    Field field = start;
    Sandbox host;
    if (run(*compilation.bytecode, field, host).status != expected) bench::fail(state, "wrong outcome");
  }
}

constexpr std::string_view kToTheWall =
    "использовать Робот\nалг\nнач\nнц пока справа свободно\nзакрасить; вправо\nкц\nкон";
constexpr std::string_view kThroughTheWall = "использовать Робот\nалг\nнач\nнц\nвправо\nкц\nкон";

BENCHMARK_CAPTURE(shortRun, ends, kToTheWall, Field::room(10, 3), RunStatus::Ok);
BENCHMARK_CAPTURE(shortRun, crashes, kThroughTheWall, Field::room(10, 3), RunStatus::Crash);
BENCHMARK_CAPTURE(shortRun, drifts, kToTheWall, Field::endless(), RunStatus::Endless);

}  // namespace
}  // namespace kletka

int main(int argc, char** argv) { return kletka::bench::runAll(argc, argv); }
