#include "app/cli/commands/verify_report.h"

#include <fmt/format.h>

#include <utility>
#include <vector>

#include "app/cli/commands/verify_messages.h"
#include "app/cli/framework/show_diagnostic.h"
#include "base/escape.h"
#include "base/utf.h"
#include "verifier/task/family.h"
#include "verifier/verdict/messages.h"
#include "verifier/verdict/replay.h"
#include "verifier/verdict/verify.h"

namespace kletka::cli {
namespace {

const Wording& promiseOf(const Task& task) {
  const task::Outline outline = task.family->outline();
  if (!outline.asksForPaint) return outline.asksForFinish ? msg::kVerdictPromiseFinish : msg::kVerdictPromiseNothing;
  return outline.asksForFinish ? msg::kVerdictPromiseBoth : msg::kVerdictPromisePaint;
}

class VerdictReport {
 public:
  VerdictReport(const CheckedAnswer& answer, const TextPictureOptions& look, bool pictures)
      : answer_(answer), task_(answer.task), verdict_(answer.verdict), look_(look), pictures_(pictures) {}

  std::string write() && {
    say(Message(msg::kVerdictTask, {{"title", shortened(task_.title, 80)}}), Ink::Bold);
    if (verdict_.failure) {
      writeFailures(*verdict_.failure);
    } else if (verdict_.isRight()) {
      writeSuccess();
    } else if (verdict_.reason) {
      text_ += '\n';
      writeFault(*verdict_.reason, Ink::Yellow);
      conclude("?", Ink::Yellow, msg::kVerdictUndecided);
    } else {
      conclude("✗", Ink::Red, msg::kVerdictNotCompiled);
    }
    return std::move(text_);
  }

 private:
  void writeSuccess() {
    if (pictures_) {
      const FieldId example = task_.family->example();
      introduce(msg::kVerdictExample, example);
      text_ += drawText(verify::successScene(task_, answer_.compilation, example), look_);
    }
    if (verdict_.kind == VerdictKind::Passed) {
      conclude("✓", Ink::Green, Message(msg::kVerdictPassed, {{"count", verdict_.fieldsChecked}}));
      writeReason(msg::kVerdictNoProof);
    } else {
      conclude("✓", Ink::Green, msg::kVerifyProved);
      say(Message(!task_.family->outline().varies ? msg::kVerdictOnOnlyField : msg::kVerdictForAll,
                  {{"bounds", task_.family->outline().bounds}}));
      say(promiseOf(task_));
    }
    writePoints();
  }

  void writeFailures(const Failure& smallest) {
    writeFailure(verdict_.failureIsSmallest ? msg::kVerdictSmallest : msg::kVerdictSmallestFound, smallest);
    if (verdict_.graveFailure) {
      const bool grew = verdict_.graveFailure->kind == FailureKind::WrongPaint;
      writeFailure(grew ? msg::kVerdictGrows : msg::kVerdictWorse, *verdict_.graveFailure);
    }
    conclude("✗", Ink::Red, msg::kVerdictFailed);
    say(Message(ruleApplied(), {{"limit", kForgivenCells}, {"count", verdict_.fieldsChecked}}));
    writeReason(verdict_.points ? msg::kVerdictNoProof : msg::kVerdictPointsUnknown);
    writePoints();
  }

  /// The part of the exam's rule that gave the points.
  const Wording& ruleApplied() const {
    if (verdict_.points != 0) return verdict_.pointsAreCertain ? msg::kVerdictSmallEverywhere : msg::kVerdictSmallSoFar;
    const Failure& decisive = *verdict_.decisiveFailure();
    if (!decisive.isGrave()) return msg::kVerdictNoPartial;
    return decisive.kind == FailureKind::WrongPaint ? msg::kVerdictTooManyCells : msg::kVerdictOneFieldIsEnough;
  }

  void writeFailure(const Wording& heading, const Failure& failure) {
    introduce(heading, failure.field);
    if (pictures_) text_ += drawText(verify::failureScene(task_, answer_.compilation, failure), look_) + '\n';
    writeFault(failure.explanation, Ink::Red);
    if (failure.seed) say(Message(msg::kVerdictSeed, {{"seed", *failure.seed}}), Ink::Faint);
  }

  void writeFault(const Diagnostic& fault, Ink ink) {
    say(fault.message, ink);
    writePlace(fault, ink);
    const std::string hint = escapeTerminal(fault.message.hint(look_.language));
    if (!hint.empty() && hint != lastHint_) text_ += look_.style(Ink::Cyan, hint) + '\n';
    lastHint_ = hint;
  }

  void writeReason(const Wording& lead) {
    if (!verdict_.reason) return;
    say(Message(lead, {{"reason", verdict_.reason->message}}));
    writePlace(*verdict_.reason, Ink::Yellow);
  }

  void writePlace(const Diagnostic& diagnostic, Ink ink) {
    if (diagnostic.span.line == 0) return;
    if (!diagnostic.file.empty()) {
      say(Message(msg::kVerdictInFile, {{"file", diagnostic.file}, {"line", diagnostic.span.line}}));
    } else if (pictures_) {
      text_ += quoteSource(answer_.compilation.text, diagnostic.span, look_.style, ink);
    } else {
      say(Message(msg::kVerdictOnLine, {{"line", diagnostic.span.line}}));
    }
  }

  void writePoints() {
    if (const std::optional<Message> proviso = provisoOf(verdict_)) say(*proviso, Ink::Faint);
    if (verdict_.points)
      say(Message(msg::kVerdictPoints, {{"points", *verdict_.points}, {"most", kFullPoints}}), Ink::Bold);
  }

  /// A task with one field needs no word on which it is.
  void introduce(const Wording& heading, const FieldId& field) {
    text_ += '\n';
    if (task_.family->outline().varies) say(Message(heading, {{"values", task_.family->describe(field)}}));
  }

  void conclude(std::string_view sign, Ink ink, const Message& message) {
    text_ += '\n' + look_.style(ink, fmt::format("{} {}", sign, word(message))) + '\n';
  }

  void say(const Message& message, Ink ink = Ink::Plain) { text_ += look_.style(ink, word(message)) + '\n'; }
  std::string word(const Message& message) const { return escapeTerminalLine(message.text(look_.language)); }

  const CheckedAnswer& answer_;
  const Task& task_;
  const Verdict& verdict_;
  TextPictureOptions look_;
  bool pictures_;
  std::string text_;
  std::string lastHint_;
};

}  // namespace

CheckedAnswer checkAnswer(Task task, ProgramFile file, const Arguments& arguments) {
  Compilation compilation = compile(file.text, answerOptions(task, file.options));
  const VerifyMethod method = arguments.has("no-proof") ? VerifyMethod::SearchOnly : VerifyMethod::ProofAndSearch;
  Verdict verdict = Verifier(task).verify(compilation, method);
  return {std::move(task), std::move(file), std::move(compilation), std::move(verdict)};
}

ExitStatus exitStatusOf(const Verdict& verdict) {
  if (verdict.isRight()) return ExitStatus::Success;
  if (verdict.kind == VerdictKind::Failed) return ExitStatus::WrongProgram;
  return verdict.kind == VerdictKind::Undecided ? ExitStatus::LimitReached : ExitStatus::CompileError;
}

std::string reportText(const CheckedAnswer& answer, const TextPictureOptions& look, bool pictures) {
  return VerdictReport(answer, look, pictures).write();
}

std::string reportSvg(const CheckedAnswer& answer, Language language) {
  const Task& task = answer.task;
  std::vector<TitledScene> scenes;
  for (const std::optional<Failure>* failure : {&answer.verdict.failure, &answer.verdict.graveFailure}) {
    if (!*failure) continue;
    scenes.push_back(
        {task.family->describe((*failure)->field), verify::failureScene(task, answer.compilation, **failure)});
  }
  if (scenes.empty()) {
    const FieldId example = task.family->example();
    scenes.push_back({task.family->describe(example), verify::successScene(task, answer.compilation, example)});
  }
  return drawSvg(scenes, {.language = language, .title = task.title});
}

}  // namespace kletka::cli
