#pragma once

#include <benchmark/benchmark.h>

#include <string>

// Google Benchmark exits with 0 whatever a benchmark reports. These make a wrong answer or a missed target fail the
// run.
namespace kletka::bench {

inline bool hasFailed = false;

inline void fail(benchmark::State& state, const std::string& why) {
  hasFailed = true;
  state.SkipWithError(why.c_str());
}

/// Keeps the figures in the output.
inline void missTarget(benchmark::State& state) {
  hasFailed = true;
  state.SetLabel("TARGET MISSED");
}

inline int runAll(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  benchmark::RunSpecifiedBenchmarks();
  benchmark::Shutdown();
  return hasFailed ? 1 : 0;
}

}  // namespace kletka::bench
