// A run that the page watches: made a little at a time, and handed over as frames.

#include <cstdint>
#include <memory>
#include <string>
#include <utility>

#include "app/web/core/calls.h"
#include "app/web/core/drawing.h"
#include "app/web/core/frame_recorder.h"
#include "app/web/core/replay.h"

namespace kletka::web {
namespace {

/// Steps in one leap: few enough that the worker answers other calls many times a second.
constexpr std::int64_t kLeapSteps = 1'000'000;
/// The innermost calls whose variables a frame shows.
constexpr int kShownCalls = 4;
/// With more paint than kMaxShapes cells, only this neighbourhood of the Robot is drawn.
constexpr Coord kPaintRadius = 100;

void addScope(Json& scopes, const Json& algorithm, const std::vector<VariableView>& variables) {
  Json list = Json::array();
  for (const VariableView& variable : variables) {
    if (variable.ofTeacher) continue;
    list.push_back(
        {{"name", variable.name}, {"type", variable.type}, {"value", variable.value ? Json(*variable.value) : Json()}});
  }
  if (!list.empty()) scopes.push_back({{"algorithm", algorithm}, {"variables", std::move(list)}});
}

std::vector<Rect> paintToDraw(const Field& field) {
  if (field.painted().size() <= static_cast<std::int64_t>(kMaxShapes)) return field.painted().rects();
  CellSet nearby;
  const Rect area = Rect::of(field.robot()).grown(kPaintRadius);
  for (Coord y = area.top; y <= area.bottom; ++y) {
    for (Coord x = area.left; x <= area.right; ++x) {
      if (field.painted().contains({x, y})) nearby.insert(Cell{x, y});
    }
  }
  return nearby.rects();
}

}  // namespace

class RecordedRun {
 public:
  RecordedRun(std::shared_ptr<const vm::Bytecode> bytecode, const Json& request)
      : bytecode_(std::move(bytecode)),
        field_(readDrawing(request.at("field"))),
        recorder_(field_),
        run_(*bytecode_, request, field_, recorder_) {
    halt_ = run_.machine.step();
  }

  /// Up to `count` statements, each with its variables.
  void record(int count) {
    for (int made = 0; made < count && canGoOn() && !recorder_.isFull(); ++made) {
      recorder_.begin(run_.machine.place());
      finishStatement();
    }
  }

  /// Many statements at the machine's own speed. Only the last ones are kept, and only the very last has variables.
  void leap() {
    record(1);
    if (!canGoOn()) return;
    recorder_.begin(run_.machine.place());
    recorder_.followStatements(true);
    halt_ = run_.machine.resume(kLeapSteps);
    recorder_.followStatements(false);
    if (canGoOn()) {
      finishStatement();
    } else {
      recorder_.setVariables(scopes());
    }
  }

  void feed(const Json& text) {
    run_.feed(text);
    if (!text.is_null()) recorder_.onOutput(text.get<std::string>());
    finishStatement();
  }

  /// A `Batch`.
  Json take() {
    Json batch = recorder_.take();
    batch["painted"] = toJson(paintToDraw(field_));
    batch["awaitsInput"] = halt_ == Halt::Input;
    batch["nextLine"] = canGoOn() ? run_.machine.place().span.line : 0;
    batch["outcome"] = run_.machine.isFinished() ? describe(run_.machine.outcome()) : Json();
    return batch;
  }

 private:
  bool canGoOn() const { return halt_ != Halt::Finished && halt_ != Halt::Input; }

  void finishStatement() {
    do {
      halt_ = run_.machine.step();
    } while (halt_ == Halt::Pause);
    recorder_.setVariables(scopes());
  }

  Json scopes() const {
    Json list = Json::array();
    for (const CallView& call : run_.machine.calls(kShownCalls)) addScope(list, call.algorithm, call.variables);
    addScope(list, nullptr, run_.machine.globals());
    return list;
  }

  static Json describe(const Outcome& outcome) {
    return {{"status", json::statusOf(outcome)},
            {"error", toJson(outcome.error)},
            {"crashSide", toJson(outcome.crashSide)},
            {"mark", outcome.mark ? Json(*outcome.mark) : Json()}};
  }

  std::shared_ptr<const vm::Bytecode> bytecode_;
  Field field_;
  FrameRecorder recorder_;
  RequestedRun run_;
  Halt halt_ = Halt::Statement;
};

Json startRun(const Json& request, Session& session) {
  session.run.reset();
  const Compilation compilation = compileRequested(request);
  if (compilation.ok()) session.run = std::make_shared<RecordedRun>(compilation.bytecode, request);
  return json::describeCheck(compilation, json::kBothLanguages);
}

Json advanceRun(const Json& request, Session& session) {
  requireIntact(session.run != nullptr);
  if (request.at("by") == "leap") {
    session.run->leap();
  } else {
    session.run->record(request.at("by").get<int>());
  }
  return session.run->take();
}

Json feedRun(const Json& request, Session& session) {
  requireIntact(session.run != nullptr);
  session.run->feed(request.at("text"));
  return session.run->take();
}

}  // namespace kletka::web
