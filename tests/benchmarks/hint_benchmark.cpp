// Hints for seeded mutants of the library's solutions, with one slip and with two, for programs that have no small
// fix, and for a class of 30.
// Targets: 95% fixed, 150 ms on average, none over 3 s, the whole process under 128 MB, and the class under 3 s.
#include <benchmark/benchmark.h>
#include <sys/resource.h>

#include <algorithm>
#include <ctime>
#include <numeric>
#include <string>
#include <string_view>
#include <vector>

#include "grading/marking/assessor.h"
#include "grading/report/class_hints.h"
#include "tests/benchmarks/checked.h"
#include "tests/support/mutants.h"
#include "verifier/hint/fix_search.h"
#include "verifier/task/library.h"

namespace kletka {
namespace {

constexpr int kHintedMutants = 4;
constexpr double kFixedTargetShare = 0.95;
constexpr double kMeanHintTargetMs = 150;
constexpr double kLongestHintTargetMs = 3000;
constexpr double kHintMemoryTargetMb = 128;
constexpr int kPupils = 30;

double clockMs() { return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

double peakMegabytes() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return static_cast<double>(usage.ru_maxrss) / 1024;
}

std::string withSlips(std::string program, int slips, Random& random) {
  for (int slip = 0; slip < slips; ++slip) program = test::mutantOf(program, random);
  return program;
}

/// Every fourth mutant has two slips. The argument is whether the task keeps its solution.
void hintForMutants(benchmark::State& state) {
  std::vector<double> times;
  double fixed = 0;
  while (state.KeepRunning()) {
    Random random(1);
    for (const std::string_view name : task::libraryNames()) {
      Task task = task::libraryTask(name);
      const std::string solution = task.solution;
      if (state.range(0) == 0) task.solution.clear();
      const Verifier verifier(task);
      for (int mutant = 0; mutant < kHintedMutants; ++mutant) {
        const Compilation answer = compile(withSlips(solution, mutant % 4 == 3 ? 2 : 1, random), answerOptions(task));
        const double start = clockMs();
        const Verdict verdict = verifier.verify(answer);
        if (verdict.kind != VerdictKind::Failed) continue;
        if (hint::findFix(verifier, answer, verdict, {answerOptions(task)})) ++fixed;
        times.push_back(clockMs() - start);
      }
    }
  }
  const auto count = static_cast<double>(times.size());
  const double mean = std::accumulate(times.begin(), times.end(), 0.0) / count;
  const double worst = *std::max_element(times.begin(), times.end());
  const double peakMb = peakMegabytes();
  state.counters["programs"] = count;
  state.counters["fixed_percent"] = 100 * fixed / count;
  state.counters["mean_ms"] = mean;
  state.counters["worst_ms"] = worst;
  state.counters["peak_MB"] = peakMb;
  if (fixed < kFixedTargetShare * count || mean > kMeanHintTargetMs || worst > kLongestHintTargetMs ||
      peakMb > kHintMemoryTargetMb) {
    bench::missTarget(state);
  }
}
BENCHMARK(hintForMutants)->ArgName("solution")->Arg(0)->Arg(1)->Iterations(1)->Unit(benchmark::kMillisecond);

/// Programs that use up a whole search: a stroll, an endless walk, and 140 lines, on a task of lengths and on a chain.
void hintForHopeless(benchmark::State& state) {
  const std::string stroll = "вниз\nзакрасить\nнц пока слева стена\nвверх\nкц\nесли снизу свободно то влево все\n";
  std::string huge;
  while (std::count(huge.begin(), huge.end(), '\n') < 140) huge += stroll;
  double worst = 0;
  while (state.KeepRunning()) {
    for (const char* name : {"wall-gap", "corner-gaps", "comb"}) {
      const Task task = task::libraryTask(name);
      const Verifier verifier(task);
      for (const std::string& body : {stroll + stroll, "нц\n" + stroll + "кц\n", huge}) {
        const double start = clockMs();
        const Compilation answer = compile("использовать Робот\nалг\nнач\n" + body + "кон\n", answerOptions(task));
        benchmark::DoNotOptimize(hint::findFix(verifier, answer, verifier.verify(answer), {answerOptions(task)}));
        worst = std::max(worst, clockMs() - start);
      }
    }
  }
  state.counters["worst_ms"] = worst;
  state.counters["peak_MB"] = peakMegabytes();
  if (worst > kLongestHintTargetMs || peakMegabytes() > kHintMemoryTargetMb) bench::missTarget(state);
}
BENCHMARK(hintForHopeless)->Iterations(1)->Unit(benchmark::kMillisecond);

/// Marking and hints on one thread. The pupils have from no slip to five, and the task has no solution.
void hintForClass(benchmark::State& state) {
  Task task = task::libraryTask("corner-gaps");
  const std::string solution = task.solution;
  task.solution.clear();
  while (state.KeepRunning()) {
    const double start = clockMs();
    Random random(1);
    const auto assessor = grading::assessorFor(task);
    std::vector<grading::Row> rows;
    for (int pupil = 0; pupil < kPupils; ++pupil) {
      course::StepBudget budget;
      rows.push_back({assessor->assess({withSlips(solution, pupil % 6, random), {}, true}, budget)});
    }
    report::ClassHints hints(report::Gradebook(rows).all);
    hints.finish();
    state.counters["wrong"] = static_cast<double>(hints.total());
    state.counters["fixed"] = static_cast<double>(std::count_if(rows.begin(), rows.end(), [&](const grading::Row& row) {
      return hints.of(row) != nullptr && hints.of(row)->fix;
    }));
    if (clockMs() - start > kLongestHintTargetMs) bench::missTarget(state);
  }
}
BENCHMARK(hintForClass)->Iterations(1)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace kletka

int main(int argc, char** argv) { return kletka::bench::runAll(argc, argv); }
