// The chain prover against plain enumeration, on seeded random cases. KLETKA_CHAIN_CASES and KLETKA_CHAIN_SEED set how
// many there are and the number of the first; a case depends on its number alone.
#include <gtest/gtest.h>

#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "base/random.h"
#include "tests/chain/chain_cases.h"
#include "verifier/authoring/task_writer.h"
#include "verifier/chain/chain_family.h"
#include "verifier/task/reader.h"
#include "verifier/verdict/failure.h"
#include "verifier/verdict/printout.h"
#include "verifier/verdict/trial.h"
#include "verifier/verdict/verify.h"

namespace kletka::chain {
namespace {

/// Runs a program on all the shortest words and on random long ones. It knows nothing of strips or histories.
class Enumeration {
 public:
  Enumeration(const Task& task, const Executable& executable, std::uint64_t seed)
      : family_(dynamic_cast<const ChainFamily&>(*task.family)),
        partial_(task.partial),
        executable_(executable),
        random_(seed) {}

  /// Empty if no run contradicts the result.
  std::string objectionTo(const proof::Result& result) {
    if (std::holds_alternative<proof::NoProof>(result)) return "";
    const auto* refuted = std::get_if<proof::Refuted>(&result);
    if (refuted && pointsOn(refuted->smallest.field) == 2) return "right on the witness";
    if (refuted && refuted->zero && pointsOn(refuted->zero->field) != 0) return "points on the field that earns 0";
    for (const Word& word : words()) {
      const FieldId field = ChainFamily::idOf(word);
      const bool mustBeRight = refuted == nullptr || sizeOf(word) < sizeOf(family_.wordOf(refuted->smallest.field));
      if (!mustBeRight && refuted->points != 1) continue;
      const int points = pointsOn(field);
      if (points < (mustBeRight ? 2 : 1)) return std::to_string(points) + " points on " + family_.wordFor(field);
    }
    return "";
  }

  std::uint64_t runs() const { return runs_; }

 private:
  static std::pair<std::size_t, std::int64_t> sizeOf(const Word& word) {
    std::int64_t values = 0;
    for (const Link& link : word) values += task::sizeOf(link.values);
    return {word.size(), values};
  }

  /// A run that does not end earns 0.
  int pointsOn(const FieldId& id) {
    ++runs_;
    const task::Instance instance = family_.instantiate(id);
    Field field = instance.field;
    const verify::Trial trial = verify::runTrial(*executable_.bytecode, field, {2'000'000});
    if (trial.outcome.status == RunStatus::Limit) return 0;
    const std::optional<Failure> failure = verify::findFailure(instance, field, trial.outcome, trial.printed);
    if (!failure) return 2;
    return partial_ && !failure->isGrave() ? 1 : 0;
  }

  std::vector<Word> words() {
    constexpr std::size_t kShortWords = 80;
    const Pattern& pattern = family_.pattern();
    std::vector<Word> found;
    std::vector<std::pair<int, Word>> queue{{0, {}}};
    for (std::size_t head = 0; head < queue.size() && found.size() < kShortWords; ++head) {
      const auto [state, word] = queue[head];
      if (pattern.isFinal(state)) found.push_back(word);
      for (int piece = 0; piece < pattern.pieceCount(); ++piece) {
        if (pattern.after(state, piece) == Pattern::kNoState) continue;
        for (const task::Values& values : family_.boundsOf(piece).smallest(2)) {
          queue.emplace_back(pattern.after(state, piece), word).second.push_back({piece, values});
        }
      }
    }
    for (int round = 0; round < 120; ++round)
      found.push_back(randomWord(round < 110 ? 2 + round / 10 : 40, 1 + round % 4 * 3));
    return found;
  }

  /// Each word has its own favourite piece, so that long runs of one come up.
  Word randomWord(int length, std::int64_t scale) {
    const Pattern& pattern = family_.pattern();
    const auto anyPiece = [&] {
      return static_cast<int>(random_.below(static_cast<std::uint64_t>(pattern.pieceCount())));
    };
    const int favourite = anyPiece();
    std::vector<int> pieces;
    int state = 0;
    for (int attempt = 0; attempt < 20 * length && std::ssize(pieces) < length; ++attempt) {
      const int piece = random_.below(2) == 0 ? favourite : anyPiece();
      if (pattern.after(state, piece) == Pattern::kNoState || !pattern.isFollowed(piece)) continue;
      pieces.push_back(piece);
      state = pattern.after(state, piece);
    }
    for (const int piece : pattern.shortestWay(state, Pattern::kNoState).value_or(std::vector<int>()))
      pieces.push_back(piece);
    Word word = family_.filled(pieces);
    for (auto& [piece, values] : word) {
      for (std::int64_t& value : values) value += random_.between(0, scale);
      values = family_.boundsOf(piece).clamp(values);
    }
    return word;
  }

  const ChainFamily& family_;
  bool partial_;
  const Executable& executable_;
  Random random_;
  std::uint64_t runs_ = 0;
};

std::uint64_t settingOr(const char* name, std::uint64_t usual) {
  const char* text = std::getenv(name);
  return text ? std::stoull(text) : usual;
}

std::string labelOf(const proof::Result& result) {
  if (const auto* none = std::get_if<proof::NoProof>(&result))
    return "none: " + std::string(none->reason.message.code());
  const auto* refuted = std::get_if<proof::Refuted>(&result);
  if (!refuted) return "proved";
  return refuted->points ? "refuted, points " + std::to_string(*refuted->points) : "refuted, points unknown";
}

/// Returns how many cases got each result. It stops at the first disagreement.
std::map<std::string, std::uint64_t> compareOn(Case (*makeCase)(std::uint64_t), std::uint64_t cases) {
  const std::uint64_t first = settingOr("KLETKA_CHAIN_SEED", 1);
  std::map<std::string, std::uint64_t> tally;
  for (std::uint64_t seed = first; seed < first + cases && !testing::Test::HasFailure(); ++seed) {
    const auto [task, program] = makeCase(seed);
    const Compilation compilation = compile(program, answerOptions(task));
    if (!compilation.ok()) {
      ++tally["do not compile"];
      continue;
    }
    const Executable executable = verify::withLabelsMarked(compilation);
    const proof::Result result = task.family->prove(executable, task.partial);
    Enumeration enumeration(task, executable, seed);
    EXPECT_EQ(enumeration.objectionTo(result), "") << "KLETKA_CHAIN_SEED=" << seed << ": " << labelOf(result) << '\n'
                                                   << authoring::writeTask(task, Language::English) << program;
    ++tally[labelOf(result)];
    tally["runs on the VM"] += enumeration.runs();
  }
  for (const auto& [label, count] : tally) std::cout << count << '\t' << label << '\n';
  EXPECT_LE(tally["do not compile"], 1 + cases / 100);
  return tally;
}

/// Agreement means little unless the prover commits itself. Shares are checked from this many cases up.
constexpr std::uint64_t kUsualCases = 100;

TEST(ChainDifferential, RandomChainsAgreeWithEnumeration) {
  const std::uint64_t cases = settingOr("KLETKA_CHAIN_CASES", kUsualCases);
  auto tally = compareOn(randomCase, cases);
  if (cases < kUsualCases || HasFailure()) return;
  EXPECT_GT(tally["proved"], cases / 6);
  EXPECT_GT(tally["refuted, points 0"], cases / 6);
}

TEST(ChainDifferential, NearMissesAgreeWithEnumeration) {
  const std::uint64_t cases = settingOr("KLETKA_CHAIN_CASES", kUsualCases);
  auto tally = compareOn(mutantCase, cases / 2);
  if (cases < kUsualCases || HasFailure()) return;
  EXPECT_GT(tally["proved"], cases / 30);
  EXPECT_GT(tally["refuted, points 0"], cases / 10);
}

/// Each program is right on the shortest fields, and its fault shows in just one part of a history or of a step. Random
/// cases are seldom like that.
TEST(ChainDifferential, TrapsAgreeWithEnumeration) {
  struct Trap {
    std::string part, pieceA, pieceB, program;
    std::string middle = "(a | b)*";
  };
  const auto walking = [](const std::string& inCell) {
    return "нц пока справа свободно\nвправо\n" + inCell + "\nкц\n";
  };
  const std::string painted = "painted = [{ x = 0, y = 0 }]";
  const std::string step = "если справа свободно то вправо все\n";
  const std::vector<Trap> traps{
      {"the next instruction", "", "", step + step + step + step + step + walking("закрасить")},
      {"a value", "", "", walking("к := imin(к + 1, 7); если к = 7 то закрасить все")},
      {"a remainder", "", "", walking("к := к + 1; если mod(к, 7) = 0 то закрасить все")},
      {"a counter", "", "", walking("к := к + 1; если к = 7 то закрасить все")},
      {"a count on the way back", "", "",
       walking("") + "нц пока слева свободно\nвлево; к := к + 1; если к = 7 то закрасить все\nкц"},
      {"a look over the cut", painted, "walls = [{ side = 'left', x = 0, y = 2 }]",
       walking("если клетка закрашена то\nвниз; вниз; если справа стена то закрасить все; вверх; вверх\nвсе")},
      {"the row of a crossing", painted, "walls = [{ side = 'bottom', x = 0, y = 1 }]",
       walking("если снизу стена то закрасить все; если клетка закрашена то вниз все")},
      {"a neighbour's paint", "painted = [{ x = 1, y = 0 }]", "walls = [{ side = 'top', x = 0, y = 0 }]",
       walking("если клетка закрашена и сверху стена то вниз; закрасить; вверх все")},
      {"a neighbour's reading", "temperature = [{ x = 1, y = 0, value = 5 }]", painted,
       walking("если клетка закрашена и температура > 0 то вниз; закрасить; вверх все")},
      {"a share of the number", "goal.output = 0", "goal.output = 2", walking("к := к + 1") + "вывод к - 1",
       "(a b | a a a)"},
  };
  for (const Trap& trap : traps) {
    const Task task = task::readTask(
        "format = 2\nchain = 'first " + trap.middle +
            " last'\n[piece.first]\nrobot = { x = 0, y = 0 }\nwalls = [{ side = 'left', x = 0, y = 0 }]\n"
            "[piece.last]\nwalls = [{ side = 'right', x = 0, y = '0..1' }]\n[piece.a]\n" +
            trap.pieceA + "\n[piece.b]\n" + trap.pieceB,
        "trap");
    const Compilation compilation = compile("использовать Робот\nалг\nнач\nцел к = 0\n" + trap.program + "\nкон");
    ASSERT_TRUE(compilation.ok()) << trap.part;
    const Executable executable = verify::withLabelsMarked(compilation);
    EXPECT_NE(Enumeration(task, executable, 1).objectionTo(proof::Proved{}), "") << "no trap: " << trap.part;
    EXPECT_EQ(Enumeration(task, executable, 1).objectionTo(task.family->prove(executable, true)), "") << trap.part;
  }
}

TEST(ChainDifferential, EnumerationObjectsToFalseClaims) {
  const Task task = sampleTask("many-gaps");
  const Compilation right = compile(task.solution);
  const Compilation idle = compile("алг\nнач\nкон");
  const proof::Witness least{task.family->named("first last")};
  const proof::Witness longer{task.family->named("first wall*9 last")};
  EXPECT_EQ(Enumeration(task, right, 1).objectionTo(proof::Proved{}), "");
  EXPECT_NE(Enumeration(task, right, 1).objectionTo(proof::Refuted{least}), "");
  EXPECT_NE(Enumeration(task, idle, 1).objectionTo(proof::Proved{}), "");
  EXPECT_EQ(Enumeration(task, idle, 1).objectionTo(proof::Refuted{least, 0, longer}), "");
  EXPECT_NE(Enumeration(task, idle, 1).objectionTo(proof::Refuted{longer, 0, longer}), "");
  EXPECT_NE(Enumeration(task, idle, 1).objectionTo(proof::Refuted{least, 0, least}), "");
  EXPECT_NE(Enumeration(task, idle, 1).objectionTo(proof::Refuted{least, 1}), "");
}

}  // namespace
}  // namespace kletka::chain
