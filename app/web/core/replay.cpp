#include "app/web/core/replay.h"

#include <algorithm>
#include <utility>

#include "app/web/core/calls.h"
#include "app/web/core/drawing.h"

namespace kletka::web {
namespace {

/// The work of one call, so that the page can give up a long way.
constexpr std::int64_t kReplaySteps = 2'000'000;
constexpr std::size_t kMaxSnapshots = 1'000;
constexpr std::size_t kMaxSnapshotBytes = std::size_t{32} << 20;

ExecutorStates withEnvironments(Field& field, const Json& request) {
  ExecutorStates states(field);
  addEnvironments(states, request);
  return states;
}

}  // namespace

RequestedRun::RequestedRun(const vm::Bytecode& bytecode, const Json& request, Field& field, Observer& observer)
    : host(request.value("input", ""), request.at("seed").get<std::uint64_t>()),
      machine(bytecode, withEnvironments(field, request), host,
              {.test = request.value("test", false), .observer = &observer}) {
  if (!request.contains("input")) host.awaitInput();
}

void RequestedRun::feed(const Json& text) {
  if (text.is_null()) {
    host.endInput();
  } else {
    host.addInput(text.get<std::string>());
  }
}

Replay::Replay(Json request) : request_(std::move(request)), bytecode_(compileRequested(request_).bytecode) {
  requireIntact(bytecode_ != nullptr);
  restart();
}

const ExecutorStates* Replay::after(std::int64_t statements, const Json& fed) {
  requireIntact(statements >= 0);
  for (const Snapshot& snapshot : snapshots_) {
    if (snapshot.statements == statements) return &snapshot.states;
  }
  if (statements < finished_ || (statements == finished_ && halt_ != Halt::Statement)) restart();
  Machine& machine = run_->machine;
  const std::int64_t stepsBefore = machine.steps();
  for (std::int64_t made = 0; finished_ < statements && halt_ != Halt::Finished; ++made) {
    if (std::max(made, machine.steps() - stepsBefore) > kReplaySteps) return nullptr;
    if (halt_ == Halt::Input) {
      if (timesFed_ >= fed.size()) break;
      run_->feed(fed.at(timesFed_++));
    }
    const std::int64_t before = finished_;
    halt_ = machine.step();
    if (finished_ != before) keepSnapshotIfNear(statements);
  }
  return &machine.states();
}

void Replay::restart() {
  snapshots_.clear();
  run_.reset();
  field_ = readDrawing(request_.at("field"));
  Observer& counter = *this;
  run_.emplace(*bytecode_, request_, *field_, counter);
  timesFed_ = 0;
  halt_ = run_->machine.step();
  finished_ = 0;
}

void Replay::keepSnapshotIfNear(std::int64_t target) {
  const std::int64_t way = target - finished_;
  if (way >= static_cast<std::int64_t>(kMaxSnapshots)) return;
  const ExecutorStates& states = run_->machine.states();
  std::size_t bytes = 1;
  for (const auto& [executor, state] : states.all()) bytes += isPictured(executor) ? state->bytes() : 0;
  const std::size_t room = std::min(kMaxSnapshots, kMaxSnapshotBytes / bytes);
  if (way >= static_cast<std::int64_t>(room)) return;
  while (snapshots_.size() >= room) snapshots_.pop_front();
  Snapshot& snapshot = snapshots_.emplace_back(Snapshot{finished_, {}});
  for (const auto& [executor, state] : states.all()) {
    if (isPictured(executor)) snapshot.states.add(executor, state->copy());
  }
}

}  // namespace kletka::web
