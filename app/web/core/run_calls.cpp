// A run that the page watches: made a little at a time, and handed over as frames.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "app/web/core/calls.h"
#include "app/web/core/drawing.h"
#include "app/web/core/frame_recorder.h"
#include "app/web/core/measuring.h"
#include "app/web/core/stops.h"
#include "app/web/core/worlds.h"
#include "interpreter/library/sandbox.h"
#include "interpreter/vm/bytecode.h"

namespace kletka::web {
namespace {

/// Steps in one leap: few enough that the worker answers other calls many times a second.
constexpr std::int64_t kLeapSteps = 1'000'000;
/// A leap also ends once it has drawn so many strokes, so that the page never gets more than it can take in at once.
constexpr std::size_t kLeapStrokes = 20'000;
constexpr std::int64_t kStepsBetweenStrokeCounts = 10'000;
/// The innermost calls whose variables a frame shows. It also shows the main algorithm's, up to this depth.
constexpr int kShownCalls = 4;
constexpr int kDeepestWithMain = 100;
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

/// A host that does not keep the output.
class ForgetfulSandbox : public Sandbox {
 public:
  using Sandbox::Sandbox;
  void write(std::string_view /*text*/) override {}
};

/// Tells the run of each statement.
class ListeningRecorder : public FrameRecorder {
 public:
  using FrameRecorder::FrameRecorder;
  void onStatement(const Place& place) override { listener(place); }

  std::function<void(const Place&)> listener;
};

ExecutorStates startingStates(Field& field, const Json& request) {
  ExecutorStates states(field);
  states.addAll(requestedStates(request));
  return states;
}

/// Hidden lines and a template's are numbered after these.
int linesInEditor(const Json& request) {
  const auto& program = request.at("program").get_ref<const std::string&>();
  return static_cast<int>(std::count(program.begin(), program.end(), '\n')) + (program.ends_with('\n') ? 0 : 1);
}

}  // namespace

class RecordedRun {
 public:
  RecordedRun(const Executable& program, const Json& request)
      : bytecode_(program.bytecode),
        stops_(program),
        linesInEditor_(linesInEditor(request)),
        field_(readDrawing(request.at("field"))),
        recorder_(field_, worlds_),
        host_(request.value("input", ""), request.at("seed").get<std::uint64_t>()),
        machine_(*bytecode_, startingStates(field_, request), host_,
                 {.test = request.value("test", false), .observer = &recorder_}) {
    if (!request.contains("input")) host_.awaitInput();
    worlds_ = Worlds(machine_.states(), bytecode_->executors);
    recorder_.listener = [this](const Place& place) { arriveAt(place); };
    halt_ = machine_.step();
  }

  const Stops& stops() const { return stops_; }

  /// Null unless the program draws, and has run to its end without an error.
  const drawing::Drawing* finishedDrawing() const {
    return machine_.isFinished() && machine_.outcome().status == RunStatus::Ok ? drawingIn(machine_.states()) : nullptr;
  }

  /// Up to `count` statements, each with its variables.
  void record(int count) {
    for (int made = 0; made < count && canGoOn() && !recorder_.isFull(); ++made) {
      recorder_.begin(machine_.place(), via_);
      finishStatement();
    }
  }

  /// Many statements at the machine's own speed. Only the last ones are kept, and only the very last has variables.
  void leap() {
    record(1);
    if (!canGoOn()) return;
    recorder_.begin(machine_.place(), via_);
    isLeaping_ = true;
    const std::int64_t end = machine_.steps() + kLeapSteps;
    do {
      halt_ = machine_.resume(kStepsBetweenStrokeCounts);
    } while (halt_ == Halt::Slice && machine_.steps() < end && worlds_.strokesToTake() < kLeapStrokes);
    isLeaping_ = false;
    if (canGoOn()) {
      finishStatement();
    } else {
      recorder_.setVariables(scopes());
    }
  }

  /// Text, or null for the end of the input.
  void feed(const Json& text) {
    if (text.is_null()) {
      host_.endInput();
    } else {
      host_.addInput(text.get<std::string>());
      recorder_.onOutput(text.get<std::string>());
    }
    finishStatement();
    // As in Kumir's window, each `ввод` asks anew.
    if (canGoOn()) machine_.dropRestOfInputLine();
  }

  /// A `Batch`.
  Json take() {
    Json batch = recorder_.take();
    batch["painted"] = toJson(paintToDraw(field_));
    batch["worlds"] = worlds_.take();
    batch["awaitsInput"] = halt_ == Halt::Input;
    batch["nextLine"] = canGoOn() && machine_.place().file.empty() ? machine_.place().span.line : 0;
    batch["nextVia"] = canGoOn() ? via_ : 0;
    batch["outcome"] = machine_.isFinished() ? describe(machine_.outcome()) : Json();
    return batch;
  }

 private:
  bool canGoOn() const { return halt_ != Halt::Finished && halt_ != Halt::Input; }

  void arriveAt(const Place& place) {
    const Span own = place.file.empty() ? place.span : Span{};
    via_ = stops_.arriveAt(own, static_cast<std::size_t>(machine_.depth()));
    if (machine_.depth() == 1 && stops_.isEndOfAlgorithm(own)) lastScopes_ = scopes();
    if (isLeaping_) recorder_.begin(place, via_);
  }

  void finishStatement() {
    do {
      halt_ = machine_.step();
    } while (halt_ == Halt::Pause);
    recorder_.setVariables(scopes());
  }

  /// Once the main algorithm has ended, they are those at its `кон`.
  Json scopes() const {
    const int depth = machine_.depth();
    if (depth == 0 && machine_.isFinished() && !lastScopes_.is_null()) return lastScopes_;
    const std::vector<CallView> calls = machine_.calls(depth <= kDeepestWithMain ? depth : kShownCalls);
    Json list = Json::array();
    for (std::size_t index = 0; index < calls.size(); ++index) {
      if (index < kShownCalls || index + 1 == calls.size())
        addScope(list, calls[index].algorithm, calls[index].variables);
    }
    addScope(list, nullptr, machine_.globals());
    return list;
  }

  Json describe(const Outcome& outcome) const {
    const bool isOutOfSight =
        outcome.error && (!outcome.error->file.empty() || outcome.error->span.line > linesInEditor_);
    return {{"status", json::statusOf(outcome)},
            {"error", toJson(outcome.error)},
            {"callLine", isOutOfSight ? stops_.lineLeadingBeyond(linesInEditor_) : 0},
            {"crashSide", toJson(outcome.crashSide)},
            {"mark", outcome.mark ? Json(*outcome.mark) : Json()}};
  }

  std::shared_ptr<const vm::Bytecode> bytecode_;
  Stops stops_;
  int linesInEditor_;
  Field field_;
  Worlds worlds_;
  ListeningRecorder recorder_;
  ForgetfulSandbox host_;
  Machine machine_;
  Halt halt_ = Halt::Statement;
  bool isLeaping_ = false;
  int via_ = 0;  ///< Of the statement that is about to run.
  Json lastScopes_;
};

Json startRun(const Json& request, Session& session) {
  session.run.reset();
  const Compilation compilation = compileRequested(request);
  if (compilation.ok()) session.run = std::make_shared<RecordedRun>(compilation, request);
  Json reply = json::describeCheck(compilation, json::kBothLanguages);
  reply["stops"] = session.run ? session.run->stops().byLine() : std::vector<int>();
  return reply;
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

Json measureRun(const Json& request, Session& session) {
  requireIntact(session.run != nullptr);
  const drawing::Drawing* drawn = session.run->finishedDrawing();
  requireIntact(drawn != nullptr);
  return describeMeasurement(*drawn, request);
}

}  // namespace kletka::web
