#include "interpreter/executors/grasshopper/grasshopper.h"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <utility>

#include "interpreter/executors/drawing/messages.h"
#include "interpreter/executors/grasshopper/messages.h"
#include "interpreter/executors/number_lines.h"
#include "interpreter/library/functions.h"
#include "interpreter/library/meter.h"
#include "world/picture/display_list.h"

namespace kletka {
namespace grasshopper {
namespace {

void jumpForward(const library::Call& call) {
  auto& state = call.state<Grasshopper>();
  state.jumpBy(state.setup().forward);
}

void jumpBack(const library::Call& call) {
  auto& state = call.state<Grasshopper>();
  state.jumpBy(-state.setup().back);
}

void repaintPoint(const library::Call& call) { call.state<Grasshopper>().repaint(); }

constexpr Builtin kBuiltins[] = {
    {jumpForward, Effect::ChangesState, Type::Void, "вперед 3"},
    {jumpBack, Effect::ChangesState, Type::Void, "назад 2"},
    {repaintPoint, Effect::ChangesState, Type::Void, "перекрасить"},
};

constexpr std::string_view kExtensions[] = {".kz"};

std::unique_ptr<ExecutorState> startGrasshopper() { return std::make_unique<Grasshopper>(); }
std::unique_ptr<ExecutorState> readGrasshopper(std::string_view text) {
  return std::make_unique<Grasshopper>(readKz(text));
}

/// A program senses nothing of the Grasshopper but a crash. So without borders every pass of a loop is as good as any
/// other, and with them the place alone matters.
class PlaceWatch final : public StateWatch {
 public:
  explicit PlaceWatch(const Grasshopper& state) : state_(state) {}

  void anchor() override { anchor_ = state_.position(); }
  bool mayRepeat(WatchEffort& /*effort*/) override { return !state_.setup().borders || state_.position() == anchor_; }
  void remember() override {}
  std::size_t bytesToRemember() const override { return 0; }
  bool repeats(WatchEffort& effort) override { return mayRepeat(effort); }
  std::optional<Message> adviseOnDrift() const override {
    return state_.position() == anchor_ ? std::nullopt : std::optional<Message>(msg::kDrawingEndlessAdvice);
  }

 private:
  const Grasshopper& state_;
  Position anchor_ = 0;
};

}  // namespace

Setup readKz(std::string_view text) {
  using Integer = std::numeric_limits<std::int32_t>;
  NumberLines lines(text);
  const std::vector<Position> jumps = lines.read({msg::kGrasshopperJumps, 2, 1, kReach});
  Setup setup{jumps[0], jumps[1], lines.read({msg::kGrasshopperStart, 1, -kReach, kReach}).front()};
  const std::vector<Position> borders = lines.read({msg::kGrasshopperBorders, 2, Integer::min(), Integer::max()});
  if (std::abs(borders[0]) <= kReach && std::abs(borders[1]) <= kReach) setup.borders = {borders[0], borders[1]};
  if (const std::optional<Message> fault = findStrayStart(setup)) lines.fail(*fault);
  const std::vector<Position> flags = lines.readAny({msg::kGrasshopperFlags, 2 * kReach + 1, -kReach, kReach});
  setup.flags = {flags.begin(), flags.end()};
  lines.expectEnd();
  return setup;
}

std::string writeKz(const Setup& setup) {
  const Borders borders = setup.borders.value_or(Borders{-9999, 9999});
  std::string flags;
  for (const Position flag : setup.flags) flags.append(flags.empty() ? "" : " ").append(std::to_string(flag));
  return "; Jumps forward and back\n" + std::to_string(setup.forward) + ' ' + std::to_string(setup.back) +
         "\n; Start\n" + std::to_string(setup.start) + "\n; Borders\n" + std::to_string(borders.left) + ' ' +
         std::to_string(borders.right) + "\n; Flags\n" + flags + '\n';
}

std::optional<Message> findStrayStart(const Setup& setup) {
  if (!setup.borders || setup.borders->contain(setup.start)) return std::nullopt;
  return Message(msg::kGrasshopperStartOutside,
                 {{"start", setup.start}, {"left", setup.borders->left}, {"right", setup.borders->right}});
}

Grasshopper::Grasshopper(Setup setup) : setup_(std::move(setup)), trail_{setup_.start}, flagsLeft_(setup_.flags) {
  flagsLeft_.erase(setup_.start);
}

void Grasshopper::jumpBy(Position shift) {
  const Position target = position() + shift;
  if (setup_.borders && !setup_.borders->contain(target)) {
    const Position border = std::clamp(target, setup_.borders->left, setup_.borders->right);
    throw library::Crash({msg::kGrasshopperPastBorder, {{"from", position()}, {"to", target}, {"border", border}}});
  }
  if (trail_.size() > kShownJumps) trail_.pop_front();
  trail_.push_back(target);
  flagsLeft_.erase(target);
  ++commands_;
}

void Grasshopper::repaint() {
  if (painted_.erase(position()) == 0) painted_.insert(position());
  ++commands_;
}

bool Grasshopper::equals(const ExecutorState& earlier) const {
  const auto& other = static_cast<const Grasshopper&>(earlier);
  return position() == other.position() && painted_ == other.painted_;
}

std::size_t Grasshopper::bytes() const {
  constexpr std::size_t kBytesOfNode = 48;
  return painted_.size() * kBytesOfNode;
}

picture::DisplayList Grasshopper::draw() const { return drawGrasshopper(*this); }

void Grasshopper::report(FactWriter& facts) const {
  facts.key("grasshopper");
  facts.beginRecord();
  facts.key("x");
  facts.number(static_cast<double>(position()));
  facts.key("painted");
  facts.beginList();
  for (const Position point : painted_) facts.number(static_cast<double>(point));
  facts.end();
  facts.end();
}

std::optional<Message> Grasshopper::summary() const {
  Message summary(msg::kGrasshopperSummary, {{"x", position()}, {"painted", painted_.size()}, {"commands", commands_}});
  const std::size_t flags = setup_.flags.size();
  if (flags == 0) return summary;
  return Message(msg::kGrasshopperSummaryWithFlags,
                 {{"summary", summary}, {"visited", flags - flagsLeft_.size()}, {"flags", flags}});
}

std::vector<Renaming> Grasshopper::renamings() const {
  std::vector<Renaming> changed;
  for (const Builtin& row : builtins()) {
    std::string name(row.name);
    if (row.function == jumpForward) name = "вперед " + std::to_string(setup_.forward);
    if (row.function == jumpBack) name = "назад " + std::to_string(setup_.back);
    if (name != row.name) changed.push_back({row.id, std::move(name)});
  }
  return changed;
}

std::unique_ptr<StateWatch> Grasshopper::watch() const { return std::make_unique<PlaceWatch>(*this); }

}  // namespace grasshopper

constexpr ExecutorDescriptor kGrasshopperExecutor{.name = "Кузнечик",
                                                  .builtins = grasshopper::kBuiltins,
                                                  .start = grasshopper::startGrasshopper,
                                                  .readEnvironment = grasshopper::readGrasshopper,
                                                  .extensions = grasshopper::kExtensions};

}  // namespace kletka
