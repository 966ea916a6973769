#include "interpreter/executors/executor.h"

#include <algorithm>
#include <string>
#include <utility>

#include "base/diagnostic.h"
#include "base/paths.h"

namespace kletka {
namespace {

class CopyingWatch : public StateWatch {
 public:
  explicit CopyingWatch(const ExecutorState& state) : state_(state) {}

  void anchor() override { bytes_ = state_.bytes(); }
  bool mayRepeat(WatchEffort& /*effort*/) override { return state_.bytes() == bytes_; }
  void remember() override { copy_ = state_.copy(); }
  std::size_t bytesToRemember() const override { return bytes_; }
  bool repeats(WatchEffort& /*effort*/) override { return state_.equals(*copy_); }

 private:
  const ExecutorState& state_;
  std::size_t bytes_ = 0;
  std::unique_ptr<ExecutorState> copy_;
};

}  // namespace

std::unique_ptr<StateWatch> ExecutorState::watch() const { return std::make_unique<CopyingWatch>(*this); }

std::string_view nameOf(Executor executor) { return descriptorOf(executor).name; }

std::vector<Executor> importableExecutors() {
  std::vector<Executor> executors{Executor::Robot};
  for (std::size_t row = 0; row < executorTable().size(); ++row) {
    const auto executor = static_cast<Executor>(row);
    if (executor != Executor::Standard && executor != Executor::Robot) executors.push_back(executor);
  }
  return executors;
}

std::optional<Executor> executorNamed(std::string_view name) {
  for (const Executor executor : importableExecutors()) {
    if (nameOf(executor) == name) return executor;
  }
  return std::nullopt;
}

std::optional<Executor> executorOfFile(std::string_view name) {
  for (const Executor executor : importableExecutors()) {
    for (const std::string_view extension : descriptorOf(executor).extensions) {
      if (paths::hasExtension(name, extension)) return executor;
    }
  }
  return std::nullopt;
}

bool isPictured(Executor executor) { return executor != Executor::Robot && descriptorOf(executor).start != nullptr; }

bool conflict(Executor first, Executor second) {
  const auto ours = descriptorOf(first).builtins;
  const auto theirs = descriptorOf(second).builtins;
  const auto shareName = [](const Builtin& one, const Builtin& other) { return one.name == other.name; };
  if (const auto implied = descriptorOf(first).implies; implied && conflict(*implied, second)) return true;
  if (const auto implied = descriptorOf(second).implies; implied && conflict(first, *implied)) return true;
  return first != second &&
         std::find_first_of(ours.begin(), ours.end(), theirs.begin(), theirs.end(), shareName) != ours.end();
}

bool offersColours(Executor executor) {
  const auto rows = descriptorOf(executor).builtins;
  return std::any_of(rows.begin(), rows.end(), [](const Builtin& row) { return row.result == Type::Colour; });
}

void ExecutorStates::add(Executor executor, std::unique_ptr<ExecutorState> state) {
  if (!find(executor)) entries_.push_back({executor, std::move(state)});
}

void ExecutorStates::addAll(ExecutorStates more) {
  for (Entry& entry : more.entries_) add(entry.executor, std::move(entry.state));
}

void ExecutorStates::start(Executor executor) {
  const ExecutorDescriptor& descriptor = descriptorOf(executor);
  if (descriptor.start && !find(executor)) add(executor, descriptor.start());
  if (descriptor.implies) start(*descriptor.implies);
}

ExecutorState* ExecutorStates::find(Executor executor) const {
  for (const Entry& entry : entries_) {
    if (entry.executor == executor) return entry.state.get();
  }
  return nullptr;
}

bool ExecutorStates::addEnvironment(std::string_view fileName, std::string_view text) {
  const std::optional<Executor> executor = executorOfFile(fileName);
  if (!executor || !isPictured(*executor)) return false;
  add(*executor, readingFile(std::string(fileName), [&] { return descriptorOf(*executor).readEnvironment(text); }));
  return true;
}

const ExecutorState* ExecutorStates::pictured() const {
  for (const Entry& entry : entries_) {
    if (isPictured(entry.executor)) return entry.state.get();
  }
  return nullptr;
}

ExecutorStates ExecutorStates::copy() const {
  ExecutorStates copies;
  for (const Entry& entry : entries_) copies.add(entry.executor, entry.state->copy());
  return copies;
}

std::size_t ExecutorStates::bytes() const {
  std::size_t total = 0;
  for (const Entry& entry : entries_) total += entry.state->bytes();
  return total;
}

std::vector<Renaming> ExecutorStates::renamings() const {
  std::vector<Renaming> all;
  for (const Entry& entry : entries_) {
    const std::vector<Renaming> own = entry.state->renamings();
    all.insert(all.end(), own.begin(), own.end());
  }
  return all;
}

}  // namespace kletka
