#include "grading/course/testing.h"

#include <algorithm>
#include <cstddef>
#include <memory>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "grading/course/messages.h"
#include "interpreter/executors/executor.h"
#include "interpreter/scene_recorder.h"
#include "interpreter/syntax/lexer.h"
#include "interpreter/syntax/teacher_part.h"
#include "verifier/verdict/trial.h"
#include "world/picture/display_list.h"

namespace kletka::course {
namespace {

/// Where the name of a text's first algorithm stands, or would stand.
struct MainName {
  std::size_t begin;
  std::size_t end;
  int line;
};

std::optional<MainName> findMainName(std::string_view text) {
  const std::vector<syntax::Lexeme> lexemes = syntax::splitIntoLexemes(text);
  auto lexeme =
      std::find_if(lexemes.begin(), lexemes.end(), [](const syntax::Lexeme& each) { return each.text == "алг"; });
  if (lexeme == lexemes.end()) return std::nullopt;
  const auto endOf = [text](const syntax::Lexeme& each) {
    return static_cast<std::size_t>(each.text.data() - text.data()) + each.text.size();
  };
  MainName name{endOf(*lexeme), endOf(*lexeme), lexeme->span.line};
  while (++lexeme != lexemes.end() && lexeme->span.line == name.line &&
         (lexeme->kind == syntax::LexemeKind::Word || lexeme->kind == syntax::LexemeKind::Number)) {
    name.end = endOf(*lexeme);
  }
  return name;
}

void adoptMainName(CompiledAnswer& answer, const CourseTask& task, CompileOptions options) {
  std::string text = syntax::pupilPart(answer.compilation.repairedText);
  const std::optional<MainName> written = findMainName(text);
  const std::optional<MainName> wanted = findMainName(task.templateText);
  if (!written || !wanted || wanted->begin == wanted->end) return;
  const std::string name = task.templateText.substr(wanted->begin + 1, wanted->end - wanted->begin - 1);
  text.replace(written->begin, written->end - written->begin, ' ' + name);
  options.strict = true;
  Compilation renamed = compile(text, options);
  if (!renamed.ok()) return;
  renamed.repairs = std::move(answer.compilation.repairs);
  renamed.repairs.push_back({Message(msg::kCourseMainRenamed, {{"name", name}}), {written->line}});
  answer.compilation = std::move(renamed);
}

/// A file that only the test names may hold the solution. Gives the errors of an answer that names one too.
std::optional<Compilation> refuseTestFiles(std::string_view program, const AnswerRules& rules, CompileOptions options) {
  if (!rules.hasTestFiles()) return std::nullopt;
  bool asked = false;
  options.teacherSource = "";
  options.loader = [&, all = std::move(options.loader)](const std::string& path) -> std::optional<std::string> {
    if (!rules.isTestFile(path)) return all(path);
    asked = true;
    return std::nullopt;
  };
  Compilation alone = compile(program, options);
  if (!asked || alone.ok()) return std::nullopt;
  return alone;
}

void refuseBreach(Compilation& compilation, const AnswerRules& rules) {
  std::optional<Diagnostic> breach = compilation.ok() ? rules.findBreach(compilation) : std::nullopt;
  if (!breach) return;
  compilation.errors.push_back(std::move(*breach));
  compilation.bytecode.reset();
  compilation.program.reset();
}

/// The states of the task's executors other than the Robot. The test may ask one that the answer does not import.
ExecutorStates othersAtStart(const CourseTask& task, const TestCase& testCase) {
  ExecutorStates others = testCase.others->copy();
  for (const Executor executor : task.rules.executors()) {
    if (isPictured(executor)) others.start(executor);
  }
  return others;
}

verify::TrialSetup setupFor(const TestCase& testCase, ExecutorStates& others, std::int64_t steps,
                            Observer* observer = nullptr) {
  return {.steps = steps,
          .observer = observer,
          .input = testCase.input,
          .test = true,
          .bytes = kTrialBytes,
          .others = &others};
}

/// The picture of a task without the Robot. A report holds one for each pupil, so a vast drawing is cut short.
std::shared_ptr<const picture::DisplayList> pictureOf(const CourseTask& task, const ExecutorStates& others) {
  constexpr std::size_t kMostPoints = 10'000;
  const std::vector<Executor>& executors = task.rules.executors();
  if (others.pictured() == nullptr || std::count(executors.begin(), executors.end(), Executor::Robot) > 0)
    return nullptr;
  return std::make_shared<const picture::DisplayList>(picture::cutShort(others.pictured()->draw(), kMostPoints));
}

std::optional<int> markOf(const Outcome& outcome) {
  if (outcome.status == RunStatus::Limit) return std::nullopt;
  return outcome.status == RunStatus::Ok ? std::clamp(outcome.mark.value_or(0), 0, kMaxMark) : kMarkForError;
}

/// Also keeps what the test prints.
class TestRecorder : public SceneRecorder {
 public:
  explicit TestRecorder(WatchedTest& watched) : SceneRecorder(watched.end), output_(watched.testOutput) {}

  void onStatement(const Place& place) override {
    inTest_ = place.ofTeacher;
    ++statements_;
  }
  void onOutput(std::string_view text) override {
    constexpr std::size_t kEnoughOutput = 2000;
    if (inTest_) output_ += text.substr(0, kEnoughOutput - output_.size());
  }
  bool isListening() const override { return statements_ < kMostStatements; }
  bool followsOnlyRobot() const override { return false; }

 private:
  static constexpr std::int64_t kMostStatements = 1'000'000;

  std::string& output_;
  std::int64_t statements_ = 0;
  bool inTest_ = false;
};

/// Courses mark the cells to paint with dots. A field without dots says nothing about its goal.
void compareWithDots(const Field& start, Scene& end) {
  for (const auto& [cell, labels] : start.labels()) {
    if (!labels.marked) continue;
    end.goal.push_back(Rect::of(cell));
    if (!end.field.painted().contains(cell)) end.missed.push_back(Rect::of(cell));
  }
  if (end.goal.empty()) return;
  for (const Cell cell : end.field.painted().cells()) {
    if (!start.labelsAt(cell).marked && !start.painted().contains(cell)) end.extra.push_back(Rect::of(cell));
  }
}

}  // namespace

CompiledAnswer compileAnswer(std::string_view text, const CourseTask& task, CompileOptions options) {
  options.teacherSource = task.templateText;
  task.rules.applyTo(options);
  if (!task.cases.empty()) options.renamings = task.cases.front().others->renamings();
  options.loader = task.loaderBefore(std::move(options.loader));
  CompiledAnswer answer{syntax::pupilPart(text)};
  answer.lines = static_cast<int>(std::count(answer.program.begin(), answer.program.end(), '\n'));
  if (std::optional<Compilation> refused = refuseTestFiles(answer.program, task.rules, options)) {
    answer.compilation = std::move(*refused);
    return answer;
  }
  answer.compilation = compile(answer.program, options);
  const bool onlyTestFails = !answer.compilation.ok() && !answer.holds(answer.compilation.errors.front());
  if (onlyTestFails && !options.strict) adoptMainName(answer, task, options);
  refuseBreach(answer.compilation, task.rules);
  return answer;
}

TestResult runTest(const Compilation& compilation, const CourseTask& task, StepBudget& budget) {
  TestResult least;
  TestResult undecided;
  Field field;
  for (const TestCase& testCase : task.cases) {
    const std::int64_t ownSteps = kTrialSteps + kTrialStepsPerCell * testCase.field.width() * testCase.field.height();
    // After an unfinished run only a 0 can settle the mark, and a quick look for one will do.
    const std::int64_t limit = ownSteps + (undecided.worst == nullptr ? budget.share() : 0);
    field = testCase.field;
    ExecutorStates others = othersAtStart(task, testCase);
    Outcome outcome = verify::runTrial(*compilation.bytecode, field, setupFor(testCase, others, limit)).outcome;
    budget.spend(outcome.steps - ownSteps);
    const std::optional<int> mark = markOf(outcome);
    if (mark == 0) return {mark, &testCase, std::move(outcome), limit};
    if (!mark && undecided.worst == nullptr) {
      undecided = {mark, &testCase, std::move(outcome), limit};
    } else if (mark && (!least.mark || *mark < *least.mark)) {
      least = {mark, &testCase, std::move(outcome), limit};
    }
  }
  return undecided.worst != nullptr ? undecided : least;
}

WatchedTest watchTest(const Compilation& compilation, const CourseTask& task, const TestResult& result) {
  const TestCase& testCase = *result.worst;
  WatchedTest watched{{testCase.field}};
  TestRecorder recorder(watched);
  ExecutorStates others = othersAtStart(task, testCase);
  const verify::TrialSetup setup = setupFor(testCase, others, result.stepLimit, &recorder);
  const Outcome outcome = verify::runTrial(*compilation.bytecode, watched.end.field, setup).outcome;
  recorder.finish(outcome);
  watched.end.picture = pictureOf(task, others);
  if (!recorder.isListening()) watched.testOutput.clear();  // The end of the output, which matters most, was missed.
  if (outcome.status == RunStatus::Ok) compareWithDots(testCase.field, watched.end);
  return watched;
}

}  // namespace kletka::course
