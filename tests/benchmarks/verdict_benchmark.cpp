// The time of one verdict, over every library task's solution and seeded mutants of it.
// Targets: the median under 20 ms, the worst under 2 s, and the whole process under 64 MB.
#include <benchmark/benchmark.h>
#include <sys/resource.h>

#include <algorithm>
#include <ctime>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "tests/benchmarks/checked.h"
#include "tests/support/linear_tasks.h"
#include "tests/support/mutants.h"
#include "verifier/proof/prover.h"
#include "verifier/task/library.h"
#include "verifier/verdict/verify.h"

namespace kletka {
namespace {

constexpr int kMutantsOfEachSolution = 25;
constexpr double kMedianTargetMs = 20;
constexpr double kWorstTargetMs = 2000;
constexpr double kMemoryTargetMb = 64;

std::vector<std::string> answersTo(const Task& task) {
  Random random(1);
  std::vector<std::string> answers{task.solution};
  while (answers.size() <= kMutantsOfEachSolution) answers.push_back(test::mutantOf(task.solution, random));
  return answers;
}

double processorMs() { return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

void report(benchmark::State& state, std::vector<double> times) {
  std::sort(times.begin(), times.end());
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  const double peakMb = static_cast<double>(usage.ru_maxrss) / 1024;
  const double median = times[times.size() / 2];
  state.counters["programs"] = static_cast<double>(times.size());
  state.counters["median_ms"] = median;
  state.counters["worst_ms"] = times.back();
  state.counters["peak_MB"] = peakMb;
  if (median > kMedianTargetMs || times.back() > kWorstTargetMs || peakMb > kMemoryTargetMb) bench::missTarget(state);
}

/// Times `decide(task, answer)`, which tells whether the answer is proved, or nothing if its points stay open.
template <typename Decide>
void timeEveryAnswer(benchmark::State& state, const Decide& decide) {
  std::vector<double> times;
  int open = 0;
  while (state.KeepRunning()) {
    for (const std::string_view name : test::linearTaskNames()) {
      const Task task = task::libraryTask(name);
      for (const std::string& answer : answersTo(task)) {
        const Compilation compilation = compile(answer, answerOptions(task));
        const double start = processorMs();
        const std::optional<bool> isProved = compilation.ok() ? decide(task, compilation) : std::nullopt;
        times.push_back(processorMs() - start);
        if (answer == task.solution && isProved != true) return bench::fail(state, answer);
        if (!isProved) ++open;
      }
    }
  }
  state.counters["left_open"] = open;
  report(state, times);
}

/// With the preparation of the task's fields, as `kletka verify` pays for it.
void wholeVerdict(benchmark::State& state) {
  timeEveryAnswer(state, [](const Task& task, const Compilation& compilation) -> std::optional<bool> {
    const Verdict verdict = Verifier(task).verify(compilation);
    if (!verdict.pointsAreCertain) return std::nullopt;
    return verdict.kind == VerdictKind::Proved;
  });
}

/// Also on the programs that a verdict would settle by a run on a small field.
void proverAlone(benchmark::State& state) {
  timeEveryAnswer(state, [](const Task& task, const Compilation& compilation) -> std::optional<bool> {
    const proof::Result result = task.family->prove(compilation, task.partial);
    if (std::holds_alternative<proof::NoProof>(result)) return std::nullopt;
    return std::holds_alternative<proof::Proved>(result);
  });
}

BENCHMARK(wholeVerdict)->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK(proverAlone)->Iterations(1)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace kletka

int main(int argc, char** argv) { return kletka::bench::runAll(argc, argv); }
