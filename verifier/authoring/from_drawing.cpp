#include "verifier/authoring/from_drawing.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <set>
#include <utility>

#include "base/diagnostic.h"
#include "base/escape.h"
#include "verifier/authoring/draft_messages.h"
#include "verifier/authoring/fitting.h"
#include "verifier/authoring/fixed_task.h"
#include "verifier/authoring/guess.h"
#include "verifier/authoring/messages.h"
#include "verifier/authoring/plan.h"
#include "verifier/authoring/task_writer.h"
#include "verifier/task/messages.h"
#include "verifier/task/reader.h"
#include "verifier/verdict/verify.h"
#include "world/field.h"

namespace kletka::authoring {
namespace {

Plan checkedPlan(const Field& drawing, bool endless, const DrawingOptions& options) {
  if (drawing.grid() != Grid::Square) throw InputError(msg::kDrawingTriangular);
  const Rect frame = drawing.isEndless() ? drawing.extent().grown(1) : drawing.bounds();
  if (frame.width() > kMaxDrawingSide || frame.height() > kMaxDrawingSide) {
    throw InputError(Message(msg::kDrawingTooLarge, {{"limit", kMaxDrawingSide}}));
  }
  Plan plan = Plan::of(reframed(drawing, frame), endless || drawing.isEndless());
  if (plan.marks.empty() && options.goal.reusesMarks()) throw InputError(msg::kGoalNeedsMarks);
  if (plan.marks.empty() && !plan.finish && options.goal.isPlain()) {
    if (!options.solution.empty()) throw InputError(Message(msg::kDrawingNoGoal).withHint(msg::kDrawingGoalNeedsFixed));
    throw InputError(drawing.painted().empty() ? Message(msg::kDrawingNoGoal)
                                               : Message(msg::kDrawingNoGoal).withHint(msg::kDrawingPaintedNotMarked));
  }
  return plan;
}

std::string statementOf(const Guess& guess, std::span<const Plan> plans, const DrawnGoal& goal, Language language) {
  std::vector<Message> sentences = guess.statement;
  const auto some = [&](const auto& holds) { return std::any_of(plans.begin(), plans.end(), holds); };
  if (some([](const Plan& plan) { return !plan.painted.empty(); })) sentences.emplace_back(msg::kStatementPainted);
  const std::vector<Message> ofGoal = statementOf(goal, some([](const Plan& plan) { return !plan.marks.empty(); }),
                                                  some([](const Plan& plan) { return plan.finish.has_value(); }));
  sentences.insert(sentences.end(), ofGoal.begin(), ofGoal.end());
  std::string text;
  for (const Message& sentence : sentences) text += sentence.text(language) + '\n';
  return text;
}

/// The fields of a guess have only walls, paint, and the readings that the goal gives them.
std::vector<Message> describeDropped(std::span<const Field> drawings, const DrawnGoal& goal) {
  std::vector<Message> warnings;
  const auto warn = [&](const Wording& wording, const auto& has) {
    std::int64_t count = 0;
    for (const Field& drawing : drawings) {
      for (const auto& [cell, labels] : drawing.labels()) count += has(labels, drawing.finish() == cell) ? 1 : 0;
    }
    if (count > 0) warnings.push_back(Message(wording, {{"count", count}}));
  };
  if (goal.gauge != task::Gauge::Radiation)
    warn(msg::kDrawingRadiationDropped, [](const CellLabels& labels, bool) { return labels.radiation != 0; });
  if (goal.gauge != task::Gauge::Temperature)
    warn(msg::kDrawingTemperatureDropped, [](const CellLabels& labels, bool) { return labels.temperature != 0; });
  warn(msg::kDrawingLettersDropped, [](const CellLabels& labels, bool isFinish) {
    const auto isDropped = [=](char32_t letter) { return letter != 0 && !(isFinish && letter == kFinishLetter); };
    return isDropped(labels.upperLetter) || isDropped(labels.lowerLetter);
  });
  return warnings;
}

/// The same lines as the teacher is told, for whoever opens the file later.
std::string commentOn(const DrawnTask& drawn, Language language) {
  std::string comment = "\n";
  for (const Message& warning : drawn.warnings) comment += "# " + escapeTerminalLine(warning.text(language)) + '\n';
  comment += "# " + Message(msg::kDrawingFixedHeading).text(language) + '\n';
  for (const Message& remark : drawn.fixed) comment += "# - " + escapeTerminalLine(remark.text(language)) + '\n';
  return comment;
}

/// Makes tasks of the guesses about some drawings, and picks one.
class Drafter {
 public:
  Drafter(std::span<const Field> drawings, const DrawingOptions& options) : drawings_(drawings), options_(options) {
    if (drawings.empty() || drawings.size() > kMaxDrawings) {
      throw InputError(Message(msg::kDrawingsTooMany, {{"limit", kMaxDrawings}}));
    }
    requireSound(options.goal, !options.solution.empty());
    const bool endless = options.endless || std::any_of(drawings.begin(), drawings.end(),
                                                        [](const Field& drawing) { return drawing.isEndless(); });
    for (std::size_t i = 0; i < drawings.size(); ++i) {
      plans_.push_back(readingFile(fileOf(i), [&] { return checkedPlan(drawings[i], endless, options); }));
    }
  }

  DrawnTask stretched() {
    for (const Guess& guess : guessStretched(plans_)) {
      if (std::optional<Draft> draft = draftOf(guess)) return reviewed(guess, std::move(*draft), false).drawn;
    }
    throwTooIrregular();
  }

  CheckedTask best() {
    for (std::size_t i = 0; i < plans_.size(); ++i) requireReachableGoal(i);
    const std::vector<Guess> guesses = guessFamilies(plans_, !options_.solution.empty(), options_.language);
    std::optional<CheckedTask> widest;
    std::set<std::string> tried;
    bool solutionRefused = false;
    for (const Guess& guess : guesses) {
      std::optional<Draft> draft = draftOf(guess);
      // A narrower guess would find a formula only by freezing the lengths that the answer depends on.
      if (!widest && goalRefusal_ && goalRefusal_->is(msg::kGoalFinishNeedsFormula)) throw InputError(*goalRefusal_);
      if (!draft || !tried.insert(draft->file).second) continue;
      if (widest && (!draft->task.family->overview().varies || !solutionPasses(draft->task))) continue;
      const std::optional<Message> slip = widest ? std::nullopt : findSlipOnDrawing(*draft);
      std::vector<Message> remarks = remarksOnNarrowing(solutionRefused);
      if (slip) remarks.push_back(*slip);
      CheckedTask checked = reviewed(guess, std::move(*draft), true, remarks);
      // Several drawings may show that a length which no wall gives away is always the same.
      const bool mayHideLess = options_.solution.empty() && plans_.size() > 1 && !guess.hidden.empty();
      if (slip || (!hasFault(checked.findings) && !mayHideLess)) return checked;
      solutionRefused = !options_.solution.empty();
      if (!widest) widest = std::move(checked);
    }
    if (!widest && !options_.goal.isPlain()) throw InputError(goalRefusal_.value_or(msg::kGoalNeedsLengths));
    if (!widest) return justTheDrawings();
    if (solutionRefused && isSolutionFaulty(widest->findings)) {
      widest->drawn.warnings.emplace_back(msg::kDrawingNoGuessFits);
    }
    return std::move(*widest);
  }

 private:
  /// A guess as it reads back from its file, which applies every check that a task file must pass.
  struct Draft {
    Task task;
    std::string file;
    std::vector<task::Instance> drawings{};
  };

  std::string fileOf(std::size_t index) const { return index < options_.names.size() ? options_.names[index] : ""; }
  std::string labelOf(std::size_t index) const {
    return fileOf(index).empty() ? std::to_string(index + 1) : fileOf(index);
  }

  /// Why the wider guesses before this one were passed over.
  std::vector<Message> remarksOnNarrowing(bool solutionRefused) const {
    std::vector<Message> remarks;
    const bool chainRefused = goalRefusal_ && goalRefusal_->is(msg::kGoalNeedsLengths);
    if (chainRefused) remarks.emplace_back(msg::kGoalRulesOutChain);
    if (solutionRefused || (goalRefusal_ && !chainRefused && !options_.solution.empty()))
      remarks.emplace_back(msg::kDrawingGuessNarrowed);
    return remarks;
  }

  void requireReachableGoal(std::size_t index) const {
    const Plan& plan = plans_[index];
    const CellSet reachable = plan.reachable();
    std::vector<Cell> wanted = plan.marks.cells();
    if (plan.finish) wanted.push_back(*plan.finish);
    for (const Cell cell : wanted) {
      if (reachable.contains(cell)) continue;
      const Message walledOff(msg::kDrawingWalledOff, {{"column", cell.x + 1}, {"row", cell.y + 1}});
      throw InputError(Diagnostic{walledOff, {}, fileOf(index)});
    }
  }

  /// Nothing if the guess is no valid task, or lacks one of the drawings.
  std::optional<Draft> draftOf(const Guess& guess) {
    Task task;
    task.family = guess.family;
    task.title = options_.title.empty() ? msg::kStatementTitle.text.in(options_.language) : options_.title;
    task.text = statementOf(guess, plans_, options_.goal, options_.language);
    task.solution = options_.solution;
    try {
      std::string file = writeTask(task, options_.language, guess.notes);
      Draft draft{task::readTask(file, task.title, Encoding::Utf8), std::move(file)};
      for (std::size_t i = 0; i < plans_.size(); ++i) {
        const std::string word = guess.family->wordFor(guess.fields[i]);
        const task::Family& family = *draft.task.family;
        draft.drawings.push_back(
            family.instantiate(word.empty() ? family.nearest(guess.fields[i].code()) : family.named(word)));
        if (!isSameField(draft.drawings.back(), plans_[i])) return std::nullopt;
      }
      return options_.goal.isPlain() ? std::optional(std::move(draft)) : withChosenGoal(draft, guess);
    } catch (const InputError& error) {
      refusal_ = error.diagnostic().message;
      return std::nullopt;
    }
  }

  std::optional<Draft> withChosenGoal(const Draft& plain, const Guess& guess) {
    try {
      std::string file = writeTask(withGoal(plain.task, options_.goal), options_.language, guess.notes);
      Draft draft{task::readTask(file, plain.task.title, Encoding::Utf8), std::move(file)};
      const task::Family& family = *draft.task.family;
      for (const task::Instance& drawing : plain.drawings) {
        draft.drawings.push_back(family.instantiate(family.nearest(drawing.id.code())));
      }
      return draft;
    } catch (const InputError& error) {
      if (!goalRefusal_) goalRefusal_ = error.diagnostic().message;
      return std::nullopt;
    }
  }

  /// A quick look, to spare most wrong guesses a full verdict.
  bool solutionPasses(const Task& task) const {
    if (options_.solution.empty()) return true;
    const Verifier verifier(task);
    const Compilation solution = compile(options_.solution, answerOptions(task));
    return solution.ok() && verifier.passes(solution, verifier.firstInstances());
  }

  /// No guess can help a solution that does not compile, or that fails on a drawing.
  std::optional<Message> findSlipOnDrawing(const Draft& draft) const {
    if (options_.solution.empty()) return std::nullopt;
    const Verifier verifier(draft.task);
    const Compilation solution = compile(options_.solution, answerOptions(draft.task));
    for (std::size_t i = 0; i < draft.drawings.size(); ++i) {
      if (!solution.ok() || verifier.tryField(solution, draft.drawings[i].id).failure) {
        return Message(msg::kDrawingSolutionFails, {{"name", labelOf(i)}});
      }
    }
    return std::nullopt;
  }

  static bool isSolutionFaulty(const std::vector<Finding>& findings) {
    return std::any_of(findings.begin(), findings.end(), [](const Finding& finding) {
      return finding.check == "solution" && finding.soundness == Soundness::Faulty;
    });
  }

  CheckedTask reviewed(const Guess& guess, Draft draft, bool audits, const std::vector<Message>& remarks = {}) const {
    CheckedTask checked{
        {std::move(draft.task), std::move(draft.file), describeDropped(drawings_, options_.goal), guess.fixed}, {}};
    DrawnTask& drawn = checked.drawn;
    if (Verifier(drawn.task).verify(compile("", answerOptions(drawn.task))).points == 1) {
      drawn.task.partial = false;
      drawn.file = writeTask(drawn.task, options_.language, guess.notes);
      drawn.task = task::readTask(drawn.file, drawn.task.title, Encoding::Utf8);
    }
    const auto warn = [&drawn](const std::vector<Message>& warnings) {
      drawn.warnings.insert(drawn.warnings.end(), warnings.begin(), warnings.end());
    };
    if (audits) checked.findings = auditTask(drawn.task);
    if (!audits || options_.solution.empty() || isSolutionFaulty(checked.findings)) warn(guess.hidden);
    warn(guess.warnings);
    warn(remarks);
    if (options_.goal.print == DrawnGoal::Print::AsSolution) warn({msg::kFixedSayWhatToPrint});
    if (drawn.task.match.any()) warn({msg::kGoalNoFormula});
    if (plans_.size() > 1 && !guess.notes.empty()) {
      drawn.fixed.push_back(Message(msg::kDrawingPlacesFrom, {{"name", labelOf(guess.model)}}));
    }
    drawn.file += commentOn(drawn, options_.language);
    return checked;
  }

  CheckedTask justTheDrawings() const {
    if (plans_.size() == 1) throwTooIrregular();
    std::vector<NamedDrawing> named;
    for (std::size_t i = 0; i < drawings_.size(); ++i) named.push_back({std::to_string(i + 1), drawings_[i]});
    CheckedTask checked = fixedTask(named, options_);
    checked.drawn.warnings.emplace_back(msg::kDrawingsUnlike);
    return checked;
  }

  [[noreturn]] void throwTooIrregular() const {
    const Message refusal(msg::kDrawingTooIrregular, {{"cause", refusal_.value_or(msg::kTaskTangled)}});
    throw InputError(Diagnostic{refusal, {}, fileOf(0)});
  }

  std::span<const Field> drawings_;
  const DrawingOptions& options_;
  std::vector<Plan> plans_;
  std::optional<Message> refusal_;      ///< Why the last guess that was no valid task was refused.
  std::optional<Message> goalRefusal_;  ///< Why the widest guess could not have the chosen goal.
};

}  // namespace

DrawnTask taskFromDrawing(const Field& drawing, const DrawingOptions& options) {
  return Drafter({&drawing, 1}, options).stretched();
}

CheckedTask checkedTaskFromDrawings(std::span<const Field> drawings, const DrawingOptions& options) {
  return Drafter(drawings, options).best();
}

}  // namespace kletka::authoring
