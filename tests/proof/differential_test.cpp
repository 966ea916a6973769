// The prover against the VM, on seeded random cases. KLETKA_PROOF_CASES and KLETKA_PROOF_SEED set how many there are
// and the number of the first; a case depends on its number alone.
#include <gtest/gtest.h>

#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <map>
#include <string>
#include <variant>
#include <vector>

#include "tests/proof/oracle.h"
#include "tests/proof/random_cases.h"
#include "verifier/task/library.h"
#include "verifier/task/reader.h"

namespace kletka::proof {
namespace {

std::uint64_t settingOr(const char* name, std::uint64_t usual) {
  const char* text = std::getenv(name);
  return text ? std::stoull(text) : usual;
}

std::string labelOf(const Result& result) {
  if (const auto* none = std::get_if<NoProof>(&result)) return "none: " + std::string(none->reason.message.code());
  const auto* refuted = std::get_if<Refuted>(&result);
  if (!refuted) return "proved";
  return refuted->points ? "refuted, points " + std::to_string(*refuted->points) : "refuted, points unknown";
}

/// Returns how many cases got each result.
std::map<std::string, std::uint64_t> compareOn(Case (*makeCase)(std::uint64_t), std::uint64_t cases) {
  const std::uint64_t first = settingOr("KLETKA_PROOF_SEED", 1);
  std::map<std::string, std::uint64_t> tally;
  std::vector<std::uint64_t> open;
  for (std::uint64_t seed = first; seed < first + cases; ++seed) {
    const Case texts = makeCase(seed);
    SCOPED_TRACE("KLETKA_PROOF_SEED=" + std::to_string(seed) + "\n" + texts.task + texts.program);
    const Task task = task::readTask(texts.task, "random");
    const Compilation compilation = compile(texts.program, {true});
    if (!compilation.ok()) {
      ++tally["do not compile"];
      continue;
    }
    const Result result = task.family->prove(compilation, task.partial);
    Oracle oracle(task, compilation, seed);
    EXPECT_EQ(oracle.objectionTo(result), "");
    if (oracle.leftARunOpen()) open.push_back(seed);
    ++tally[labelOf(result)];
    tally["runs on the VM"] += oracle.runs();
  }
  for (const auto& [label, count] : tally) std::cout << count << '\t' << label << '\n';
  for (const std::uint64_t seed : open) std::cout << "case " << seed << " has a run too long to confirm\n";
  EXPECT_LE(open.size(), 1 + cases / 1000);
  EXPECT_LE(tally["do not compile"], 1 + cases / 1000);
  return tally;
}

/// Agreement means little unless the prover commits itself. Shares are checked from this many cases up.
constexpr std::uint64_t kUsualCases = 1000;

TEST(Differential, ProverAgreesWithVm) {
  const std::uint64_t cases = settingOr("KLETKA_PROOF_CASES", kUsualCases);
  auto tally = compareOn(randomCase, cases);
  if (cases < kUsualCases) return;
  EXPECT_GT(tally["proved"], cases / 4);
  EXPECT_GT(tally["refuted, points 0"], cases / 4);
  EXPECT_GT(tally["refuted, points 1"], cases / 50);
}

TEST(Differential, PaintReadingAgreesWithVm) {
  const std::uint64_t cases = settingOr("KLETKA_PROOF_CASES", kUsualCases);
  auto tally = compareOn(paintReadingCase, cases / 20);
  if (cases < kUsualCases) return;
  EXPECT_GT(tally["proved"] + tally["refuted, points 0"] + tally["refuted, points 1"], cases / 40);
}

TEST(Differential, RicherGoalsAgreeWithVm) {
  const std::uint64_t cases = settingOr("KLETKA_PROOF_CASES", kUsualCases) / 5;
  auto tally = compareOn(richGoalCase, cases);
  if (cases < kUsualCases / 5) return;
  EXPECT_GT(tally["proved"], cases / 5);
  EXPECT_GT(tally["refuted, points 0"], cases / 10);
}

TEST(Differential, OracleObjectsToFalseClaims) {
  const Task task = task::libraryTask("shaft-and-back");
  const Compilation right = compile(task.solution);
  const Compilation idle = compile("алг\nнач\nкон");
  EXPECT_EQ(Oracle(task, right, 1).objectionTo(Proved{}), "");
  EXPECT_NE(Oracle(task, idle, 1).objectionTo(Proved{}), "");
  EXPECT_NE(Oracle(task, right, 1).objectionTo(Refuted{{FieldId({3})}, 1}), "");
  EXPECT_EQ(Oracle(task, idle, 1).objectionTo(Refuted{{FieldId({1})}, 0, Witness{FieldId({11})}}), "");
  EXPECT_NE(Oracle(task, idle, 1).objectionTo(Refuted{{FieldId({2})}, 0, Witness{FieldId({11})}}), "");
  EXPECT_NE(Oracle(task, idle, 1).objectionTo(Refuted{{FieldId({1})}, 0, Witness{FieldId({10})}}), "");
  EXPECT_NE(Oracle(task, idle, 1).objectionTo(Refuted{{FieldId({1})}, 1}), "");
}

}  // namespace
}  // namespace kletka::proof
