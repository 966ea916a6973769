// A term's register: 35 pupils by 200 tasks, each with a program.

#include <benchmark/benchmark.h>

#include <string>

#include "grading/register/register.h"
#include "grading/register/totals.h"
#include "tests/benchmarks/checked.h"
#include "verifier/task/library.h"

namespace kletka::homework {
namespace {

Register fullRegister() {
  const std::string source(task::librarySource("wall-gap"));
  const Attempt attempt{.received = "2026-09-02",
                        .program = task::libraryTask("wall-gap").solution,
                        .points = 2,
                        .verdict = grading::RowVerdict::Proved,
                        .standing = report::Standing::Right};
  Register book;
  for (int pupil = 0; pupil < 35; ++pupil) book.pupils.push_back({"ученик " + std::to_string(pupil), true});
  for (int number = 0; number < 40; ++number) {
    Sheet& sheet = book.sheets.emplace_back(Sheet{.id = std::to_string(number), .date = "2026-09-01"});
    for (const char* name : {"a", "b", "c", "d", "e"}) {
      sheet.tasks.push_back({name, name, 2, source});
      for (const Pupil& pupil : book.pupils) sheet.results[pupil.name].works[name].attempts.push_back(attempt);
    }
  }
  return book;
}

void openTotalAndSaveRegister(benchmark::State& state) {
  const std::string text = writeRegister(fullRegister());
  for ([[maybe_unused]] auto _ : state) {
    const Register book = readRegister(text);
    benchmark::DoNotOptimize(workbookOf(book, Language::Russian));
    benchmark::DoNotOptimize(writeRegister(book));
  }
}
BENCHMARK(openTotalAndSaveRegister)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace kletka::homework

int main(int argc, char** argv) { return kletka::bench::runAll(argc, argv); }
