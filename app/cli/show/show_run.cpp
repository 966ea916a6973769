#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "app/cli/show/messages.h"
#include "app/cli/show/player.h"
#include "app/cli/show/show.h"
#include "app/cli/system/files.h"
#include "app/cli/system/platform.h"
#include "base/lines.h"
#include "base/utf.h"
#include "interpreter/host.h"
#include "interpreter/scene_recorder.h"

namespace kletka::cli {
namespace {

/// Stands between a program and the real host while the screen is taken: holds output back, leaves typed input and
/// waiting to the player, and passes on the rest.
class ShowHost : public Host {
 public:
  /// Unless `inputIsTyped`, input comes from the real host.
  ShowHost(Host& real, bool inputIsTyped) : real_(real), inputIsTyped_(inputIsTyped) {}

  const std::string& output() const { return output_; }
  /// The end of the output, with the lines typed in between.
  const std::string& recentDialogue() const { return dialogue_; }

  /// `std::nullopt` means that the input has ended.
  void giveInput(const std::optional<std::string>& line) {
    inputEnded_ = !line;
    if (line) typed_ = *line + '\n';
    remember(typed_);
  }

  std::chrono::milliseconds takeDelay() { return std::exchange(delay_, {}); }

  InputState read(std::string& text) override {
    if (!inputIsTyped_) return real_.read(text);
    if (typed_.empty()) return inputEnded_ ? InputState::Ended : InputState::Pending;
    text += std::exchange(typed_, {});
    return InputState::Ready;
  }

  void write(std::string_view text) override {
    output_ += text;
    remember(text);
  }

  bool isInteractive() const override { return real_.isInteractive(); }
  FileSystem& files() override { return real_.files(); }
  std::size_t heldBytes() const override { return real_.heldBytes() + output_.size(); }
  std::int32_t millisecondsSinceMidnight() override { return real_.millisecondsSinceMidnight(); }
  void sleep(std::int32_t milliseconds) override { delay_ += std::chrono::milliseconds(milliseconds); }
  std::uint64_t random() override { return real_.random(); }

 private:
  void remember(std::string_view text) {
    constexpr std::size_t kKept = 4096;
    dialogue_ += text;
    if (dialogue_.size() > 2 * kKept) dialogue_.erase(0, dialogue_.size() - kKept);
  }

  Host& real_;
  bool inputIsTyped_;
  bool inputEnded_ = false;
  std::string typed_;
  std::string output_;
  std::string dialogue_;
  std::chrono::milliseconds delay_{};
};

constexpr std::size_t kOutputLinesShown = 4;
/// A longer program is handed to the screen in parts of this many lines, so that a frame costs the same.
constexpr int kSourceLinesShown = 1000;

class RunPerformance : public Performance, private SceneRecorder {
 public:
  RunPerformance(const ShownProgram& program, Scene& scene, ExecutorStates states, ShowHost& host, Console& console)
      : SceneRecorder(scene),
        program_(program),
        scene_(scene),
        host_(host),
        console_(console),
        machine_(*program.compilation.bytecode, std::move(states), host, observedBy(program.options, this)),
        lines_(splitLines(program.compilation.text)) {}

  Machine& machine() { return machine_; }

  State step() override {
    sensed_.clear();
    return stateAfter(machine_.step());
  }

  State hurry() override {
    const Halt halt = machine_.resume(20'000);
    sensed_.clear();
    return stateAfter(halt);
  }

  std::string title() const override {
    return fromPath(toPath(shownFile_.empty() ? program_.file.path : shownFile_).filename());
  }

  ScreenView view() const override {
    ScreenView view{.scene = program_.usesRobot ? &scene_ : nullptr};
    addSource(view);
    addDetails(view.details);
    for (const auto& [executor, state] : machine_.states().all()) {
      if (!isPictured(executor)) continue;
      view.pictures.push_back(state->draw());
      if (const std::optional<Message> summary = state->summary())
        view.output.push_back({"  " + console_.word(*summary)});
    }
    addOutput(view.output);
    return view;
  }

  void giveInput(const std::optional<std::string>& line) override { host_.giveInput(line); }
  std::chrono::milliseconds takeDelay() override { return host_.takeDelay(); }

 private:
  static RunOptions observedBy(RunOptions options, Observer* observer) {
    options.observer = observer;
    return options;
  }

  bool isListening() const override { return true; }
  bool followsOnlyRobot() const override { return false; }

  void onSensor(BuiltinId sensor, bool answer) override {
    constexpr std::size_t kRemembered = 4;
    if (sensed_.size() == kRemembered) sensed_.erase(sensed_.begin());
    sensed_.emplace_back(sensor, answer);
  }

  const Diagnostic* error() const {
    if (!machine_.isFinished()) return nullptr;
    const std::optional<Diagnostic>& error = machine_.outcome().error;
    return error ? &*error : nullptr;
  }

  State stateAfter(Halt halt) {
    if (halt == Halt::Finished) finish(machine_.outcome());
    if (const Diagnostic* fault = error()) {
      turnTo(fault->file, fault->span.line);
    } else if (halt == Halt::Finished) {
      line_ = 0;
    } else {
      turnTo(machine_.place().file, machine_.place().span.line);
    }
    if (halt == Halt::Finished) return State::Finished;
    if (halt == Halt::Input) return State::AsksForInput;
    return halt == Halt::Pause ? State::AsksForPause : State::Running;
  }

  void turnTo(std::string_view file, int line) {
    line_ = line;
    if (line > 0) lineInSight_ = line;
    if (file == shownFile_) return;
    shownFile_ = file;
    includedText_ = file.empty() ? "" : program_.file.options.loader(shownFile_).value_or("");
    lines_ = splitLines(file.empty() ? program_.compilation.text : includedText_);
  }

  void addSource(ScreenView& view) const {
    const int count = static_cast<int>(lines_.size());
    const int first = (lineInSight_ - 1) / kSourceLinesShown * kSourceLinesShown;
    const std::size_t digits = std::to_string(count).size();
    for (int number = first + 1; number <= std::min(count, first + kSourceLinesShown); ++number) {
      const Ink highlight = error() ? Ink::Red : Ink::Inverse;
      view.source.push_back({fmt::format("{} {:>{}}  {}", number == line_ ? "►" : " ", number, digits,
                                         shortened(lines_[number - 1], 300)),
                             number == line_ ? highlight : Ink::Plain});
    }
    view.currentLine = lineInSight_ - 1 - first;
  }

  void addDetails(std::vector<ScreenLine>& details) const {
    if (program_.usesRobot) details.push_back({console_.word(msg::kShowMoves) + std::to_string(scene_.field.moves())});
    const auto addVariables = [&](const std::vector<VariableView>& variables) {
      for (const VariableView& variable : variables) {
        if (!variable.ofTeacher) details.push_back({"  " + variable.name + " = " + variable.value.value_or("?")});
      }
    };
    for (const CallView& call : machine_.calls(1)) addVariables(call.variables);
    addVariables(machine_.globals());
  }

  void addOutput(std::vector<ScreenLine>& output) const {
    if (program_.usesRobot) output.push_back({sensorAnswers(), Ink::Cyan});
    const std::vector<std::string_view> lines = splitLines(host_.recentDialogue());
    if (!lines.empty()) output.push_back({console_.word(msg::kShowOutput), Ink::Faint});
    for (std::size_t index = lines.size() - std::min(lines.size(), kOutputLinesShown); index < lines.size(); ++index) {
      output.push_back({"  " + std::string(lines[index])});
    }
    if (const Diagnostic* fault = error()) output.push_back({" " + console_.word(fault->message), Ink::Red});
  }

  std::string sensorAnswers() const {
    std::string answers;
    for (const auto& [sensor, answer] : sensed_)
      answers += fmt::format("  {}: {}", builtin(sensor).name, answer ? "да" : "нет");
    return answers;
  }

  const ShownProgram& program_;
  Scene& scene_;
  ShowHost& host_;
  Console& console_;
  Machine machine_;
  std::string shownFile_;  ///< Empty for the program's own.
  std::string includedText_;
  std::vector<std::string_view> lines_;
  int line_ = 0;  ///< 0 before the start and after a good end.
  int lineInSight_ = 1;
  std::vector<std::pair<BuiltinId, bool>> sensed_;
};

}  // namespace

std::optional<Outcome> showRun(const ShownProgram& program, Scene& scene, ExecutorStates& states, Host& host,
                               Console& console) {
  ShowHost showHost(host, isTerminal(stdin));
  RunPerformance performance(program, scene, std::move(states), showHost, console);
  const bool finished = play(performance, console);
  host.write(showHost.output());
  states = performance.machine().takeStates();
  return finished ? std::optional(performance.machine().outcome()) : std::nullopt;
}

}  // namespace kletka::cli
