#include "interpreter/executors/robot/robot.h"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <memory>
#include <utility>
#include <vector>

#include "interpreter/library/functions.h"
#include "world/field.h"
#include "world/files/field_file.h"
#include "world/picture/display_list.h"
#include "world/picture/scene.h"

namespace kletka::robot {
namespace {

// Endless loops

std::vector<Cell> paintWithin(const CellSet& paint, Rect area, Cell shift) {
  std::vector<Cell> cells;
  for (const Cell cell : paint.cells()) {
    if (area.contains(cell)) cells.push_back(cell + shift);
  }
  return cells;
}

/// Besides a Robot who comes back to the same cell, it finds one who drifts away over an endless field.
class DriftWatch : public StateWatch {
 public:
  explicit DriftWatch(const Field& field) : field_(field) {}

  void follow() override {
    reach_ = reach_.joinedWith(Rect::of(field_.robot()).grown(field_.moves() - moves_));
    moves_ = field_.moves();
  }

  void anchor() override {
    robot_ = field_.robot();
    heading_ = field_.heading();
    paintedCount_ = field_.painted().size();
    reach_ = Rect::of(robot_);
    sawObstacle_ = false;
  }

  std::optional<Cell> glance() const override {
    if (field_.heading() != heading_ || (drifts() && (!field_.isEndless() || sawObstacle_))) return std::nullopt;
    return shift();
  }

  // A run only adds paint, so the same count means the same paint. In a drift, every later period stays within the
  // reach of this one, shifted; with no wall or label anywhere in that sweep, only paint can tell the periods apart.
  bool mayRepeat(WatchEffort& effort) override {
    if (!drifts()) return field_.painted().size() == paintedCount_;
    const Rect ahead = reach_.swept(shift());
    const auto& labels = field_.labels();
    effort.payForScan(kWallSearchEffort + static_cast<std::int64_t>(labels.size()));
    const auto liesAhead = [&](const auto& label) { return ahead.contains(label.first); };
    sawObstacle_ = field_.hasWallsIn(ahead) || std::any_of(labels.begin(), labels.end(), liesAhead);
    return !sawObstacle_;
  }

  void remember() override {
    if (field_.isEndless()) paint_ = field_.painted();
  }
  std::size_t bytesToRemember() const override { return field_.painted().memoryUsed(); }

  // If the paint ahead is what lay ahead at the anchor, shifted, the next period will do the same again.
  bool repeats(WatchEffort& effort) override {
    if (!drifts()) return true;
    const CellSet& now = field_.painted();
    const Rect ahead = reach_.swept(shift());
    const std::int64_t count = paint_.countIn(ahead);
    if (count != now.countIn(ahead.shifted(shift()))) return false;
    if (count == 0) return true;
    effort.left -= now.size();
    return paintWithin(paint_, ahead, shift()) == paintWithin(now, ahead.shifted(shift()), {});
  }

  std::optional<Message> adviseOnDrift() const override {
    if (!drifts()) return std::nullopt;
    const Message across(*commandsFor(shift().x < 0 ? Side::Left : Side::Right).drift);
    const Message down(*commandsFor(shift().y < 0 ? Side::Up : Side::Down).drift);
    Message direction(msg::kRunGoingDiagonally, {{"across", across}, {"down", down}});
    if (shift().x == 0 || shift().y == 0) direction = shift().x == 0 ? down : across;
    return Message(msg::kRunEndlessDriftAdvice, {{"direction", direction}});
  }

 private:
  static constexpr std::int64_t kWallSearchEffort = 8;

  Cell shift() const { return field_.robot() - robot_; }
  bool drifts() const { return shift() != Cell{}; }

  const Field& field_;
  std::int64_t moves_ = 0;  ///< At the last pass.
  // Of the anchor.
  Cell robot_;
  Side heading_ = Side::Down;
  std::int64_t paintedCount_ = 0;
  CellSet paint_;
  Rect reach_;  ///< Holds every cell that the Robot has stood in since.
  bool sawObstacle_ = false;
};

// The state

/// A field, either the caller's or its own.
class RobotState : public ExecutorState {
 public:
  explicit RobotState(Field* field) : field_(*field) {}
  explicit RobotState(Field field) : own_(std::make_unique<Field>(std::move(field))), field_(*own_) {}

  Field& field() const { return field_; }

  std::unique_ptr<ExecutorState> copy() const override { return std::make_unique<RobotState>(field_); }
  bool equals(const ExecutorState& earlier) const override {
    const Field& before = static_cast<const RobotState&>(earlier).field_;
    return field_.robot() == before.robot() && field_.heading() == before.heading() &&
           field_.painted().size() == before.painted().size();
  }
  std::size_t bytes() const override { return field_.memoryUsed(); }
  bool canGrowLarge() const override { return field_.width() > kMaxFieldSide || field_.height() > kMaxFieldSide; }
  picture::DisplayList draw() const override { return picture::displayListOf({field_}); }
  std::unique_ptr<StateWatch> watch() const override { return std::make_unique<DriftWatch>(field_); }

 private:
  std::unique_ptr<Field> own_;
  Field& field_;
};

std::unique_ptr<ExecutorState> startInRoom() { return std::make_unique<RobotState>(Field()); }
std::unique_ptr<ExecutorState> readState(std::string_view text) {
  return std::make_unique<RobotState>(readField(text));
}

// The built-ins that are not instructions

using library::Call;
using library::checkedInt;
using library::inlined;
using library::RunError;
using enum Type;
using enum Mode;

const Field& fieldOf(const Call& call) { return call.state<RobotState>().field(); }

std::int32_t wholeDegrees(const CellLabels& labels) {
  return static_cast<std::int32_t>(std::min<double>(labels.temperature, std::numeric_limits<std::int32_t>::max()));
}

char32_t letterOrSpace(char32_t letter) { return letter == 0 ? U' ' : letter; }

/// The field, for an algorithm that works with coordinates: a loop that sees them does not repeat when shifted.
const Field& measuredField(const Call& call) {
  if (fieldOf(call).isEndless()) ++call.runtime().outsideReads;
  return fieldOf(call);
}

/// The cell that the arguments name by row and column, from 1.
Cell namedCell(const Call& call) {
  const Cell cell{Coord{call.integer(1)} - 1, Coord{call.integer(0)} - 1};
  if (!measuredField(call).bounds().contains(cell)) {
    throw RunError({msg::kRunNoSuchCell, {{"row", call.integer(0)}, {"column", call.integer(1)}}});
  }
  return cell;
}

CellLabels namedLabels(const Call& call) { return fieldOf(call).labelsAt(namedCell(call)); }
CellLabels labelsUnderRobot(const Call& call) { return fieldOf(call).labelsAt(fieldOf(call).robot()); }

void giveRowAndColumn(const Call& call, Cell cell) {
  call.variable(0) = library::Slot::ofInt(checkedInt(cell.y + 1));
  call.variable(1) = library::Slot::ofInt(checkedInt(cell.x + 1));
}

void radiationHere(const Call& call) { call.give(labelsUnderRobot(call).radiation); }
void temperatureHere(const Call& call) { call.give(wholeDegrees(labelsUnderRobot(call))); }

void fieldSize(const Call& call) {
  if (fieldOf(call).isEndless()) throw RunError(msg::kRunFieldHasNoSize);
  giveRowAndColumn(call, fieldOf(call).bounds().bottomRight());
}

void robotPlace(const Call& call) { giveRowAndColumn(call, measuredField(call).robot()); }
void paintedAt(const Call& call) { call.give(fieldOf(call).painted().contains(namedCell(call))); }
void markedAt(const Call& call) { call.give(namedLabels(call).marked); }
void radiationAt(const Call& call) { call.give(namedLabels(call).radiation); }
void temperatureAt(const Call& call) { call.give(wholeDegrees(namedLabels(call))); }
void upperLetterAt(const Call& call) { call.give(letterOrSpace(namedLabels(call).upperLetter)); }
void lowerLetterAt(const Call& call) { call.give(letterOrSpace(namedLabels(call).lowerLetter)); }

constexpr Builtin kBuiltins[] = {
#define BUILTIN KLETKA_BUILTIN_ROW
#include "interpreter/executors/robot/builtins.def"
#undef BUILTIN
};

constexpr std::string_view kExtensions[] = {".fil"};

}  // namespace

Field& fieldOf(const ExecutorStates& states) { return static_cast<RobotState*>(states.find(Executor::Robot))->field(); }

}  // namespace kletka::robot

namespace kletka {

constexpr ExecutorDescriptor kRobotExecutor{.name = "Робот",
                                            .builtins = robot::kBuiltins,
                                            .needsPermission = false,
                                            .start = robot::startInRoom,
                                            .readEnvironment = robot::readState,
                                            .extensions = robot::kExtensions};

ExecutorStates::ExecutorStates(Field& field) { add(Executor::Robot, std::make_unique<robot::RobotState>(&field)); }

}  // namespace kletka
