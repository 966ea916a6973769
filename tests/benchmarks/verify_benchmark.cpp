// Verdicts on the library's solutions and on near misses made from them, and the cost of loading a task.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <ctime>
#include <string>
#include <string_view>
#include <vector>

#include "base/lines.h"
#include "tests/benchmarks/checked.h"
#include "tests/support/linear_tasks.h"
#include "verifier/task/library.h"
#include "verifier/task/linear_family.h"
#include "verifier/verdict/verify.h"

namespace kletka {
namespace {

struct Specimen {
  Verifier verifier;
  Compilation compilation;
  bool isSolution = false;
};

/// The solution with one move or `закрасить` left out, in every way.
std::vector<std::string> nearMisses(const std::string& solution) {
  std::vector<std::string> misses;
  for (const std::string_view line : splitLines(solution)) {
    const std::string_view command = trimmed(line);
    if (command != "закрасить" && command != "вверх" && command != "вниз" && command != "влево" &&
        command != "вправо") {
      continue;
    }
    misses.push_back(std::string(solution).erase(static_cast<std::size_t>(line.data() - solution.data()), line.size()));
  }
  return misses;
}

std::vector<Specimen> librarySpecimens() {
  std::vector<Specimen> specimens;
  for (const std::string_view name : test::linearTaskNames()) {
    const Verifier verifier(task::libraryTask(name));
    const Task& task = verifier.task();
    specimens.push_back({verifier, compile(task.solution, answerOptions(task)), true});
    for (const std::string& miss : nearMisses(task.solution)) {
      specimens.push_back({verifier, compile(miss, answerOptions(task))});
    }
  }
  return specimens;
}

void verdicts(benchmark::State& state, VerifyMethod method) {
  const std::vector<Specimen> specimens = librarySpecimens();
  const VerdictKind forSolution = method == VerifyMethod::SearchOnly ? VerdictKind::Passed : VerdictKind::Proved;
  std::vector<double> milliseconds;
  while (state.KeepRunning()) {
    for (const Specimen& specimen : specimens) {
      const std::clock_t start = std::clock();
      const Verdict verdict = specimen.verifier.verify(specimen.compilation, method);
      milliseconds.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
      if (!verdict.points || (specimen.isSolution && verdict.kind != forSolution)) {
        bench::fail(state, "wrong verdict on " + specimen.verifier.task().name);
        return;
      }
    }
  }
  std::sort(milliseconds.begin(), milliseconds.end());
  state.counters["programs"] = static_cast<double>(specimens.size());
  state.counters["median_ms"] = milliseconds[milliseconds.size() / 2];
  state.counters["p90_ms"] = milliseconds[milliseconds.size() * 9 / 10];
  state.counters["worst_ms"] = milliseconds.back();
}

void loadTask(benchmark::State& state) {
  while (state.KeepRunning()) {
    const Verifier verifier(task::libraryTask("corner-gaps"));
    if (task::layoutOf(verifier.task()).unknowns.size() != 6) bench::fail(state, "wrong task");
  }
}

BENCHMARK_CAPTURE(verdicts, proof, VerifyMethod::ProofAndSearch)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(verdicts, search, VerifyMethod::SearchOnly)->Unit(benchmark::kMillisecond);
BENCHMARK(loadTask)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace kletka

int main(int argc, char** argv) { return kletka::bench::runAll(argc, argv); }
