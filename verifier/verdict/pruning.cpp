#include "verifier/verdict/pruning.h"

#include <algorithm>
#include <cstddef>
#include <span>
#include <utility>
#include <variant>
#include <vector>

#include "interpreter/phases.h"

namespace kletka::verify {
namespace {

/// The statements of all the variants together.
constexpr std::size_t kMaxPrunedStatements = 300 * std::size_t{kMaxPruningTrials};

/// Parents come first, so a change to one block leaves the places of the earlier ones as they were.
std::vector<checked::Block*> blocksOf(checked::Program& program) {
  std::vector<checked::Block*> blocks{&program.introduction};
  for (checked::Algorithm& algorithm : program.algorithms) {
    blocks.insert(blocks.end(), {&algorithm.preconditions, &algorithm.body, &algorithm.postconditions});
  }
  for (std::size_t index = 0; index < blocks.size(); ++index) {
    for (checked::Statement& statement : *blocks[index]) {
      if (auto* loop = std::get_if<checked::Loop>(&statement.node)) blocks.push_back(&loop->body);
      if (auto* choice = std::get_if<checked::Choice>(&statement.node)) {
        for (checked::Branch& branch : choice->branches) blocks.push_back(&branch.body);
        blocks.push_back(&choice->otherwise);
      }
    }
  }
  return blocks;
}

bool isDeclaration(const checked::Statement& statement) {
  return std::holds_alternative<checked::Declare>(statement.node);
}

bool isBuiltinCall(const checked::Statement& statement) {
  const auto* call = std::get_if<checked::CallStatement>(&statement.node);
  return call != nullptr && std::holds_alternative<BuiltinId>(call->call.callee);
}

/// Bare commands are not dropped in pairs: the walk back would go with a step of the real work, and leave the loop that
/// it undid to take that step.
bool isWorthDropping(std::span<const checked::Statement> run) {
  return !isDeclaration(run.front()) && !isDeclaration(run.back()) &&
         (run.size() == 1 || !std::all_of(run.begin(), run.end(), isBuiltinCall));
}

class Pruner {
 public:
  Pruner(checked::Program program, const IsStillRight& isStillRight)
      : program_(std::move(program)), isStillRight_(isStillRight) {}

  std::optional<checked::Program> run() && {
    std::size_t statements = 1;
    std::size_t longest = 0;
    for (const checked::Block* block : blocks_) {
      statements += block->size();
      longest = std::max(longest, block->size());
    }
    trialsLeft_ = std::min<std::size_t>(kMaxPruningTrials, kMaxPrunedStatements / statements);
    for (std::size_t length = 1; length <= longest && trialsLeft_ > 0; ++length) {
      for (std::size_t block = 0; block < blocks_.size(); ++block) dropRuns(block, length);
    }
    return isPruned_ ? std::optional(std::move(program_)) : std::nullopt;
  }

 private:
  /// From the end, since a value is used after it is made. Declarations stay.
  void dropRuns(std::size_t block, std::size_t length) {
    for (std::size_t end = blocks_[block]->size(); end >= length && trialsLeft_ > 0; --end) {
      const checked::Block& statements = *blocks_[block];
      if (end > statements.size() || !isWorthDropping(std::span(statements).subspan(end - length, length))) continue;
      --trialsLeft_;
      checked::Program variant = program_;
      checked::Block& shorter = *blocksOf(variant)[block];
      const auto last = shorter.begin() + static_cast<std::ptrdiff_t>(end);
      shorter.erase(std::remove_if(last - static_cast<std::ptrdiff_t>(length), last, std::not_fn(isDeclaration)), last);
      if (!isStillRight_(phases::generate(checked::Program(variant)))) continue;
      program_ = std::move(variant);
      blocks_ = blocksOf(program_);
      isPruned_ = true;
    }
  }

  checked::Program program_;
  std::vector<checked::Block*> blocks_ = blocksOf(program_);
  const IsStillRight& isStillRight_;
  std::size_t trialsLeft_ = 0;
  bool isPruned_ = false;
};

}  // namespace

std::optional<checked::Program> pruned(checked::Program program, const IsStillRight& isStillRight) {
  return Pruner(std::move(program), isStillRight).run();
}

}  // namespace kletka::verify
