#include "app/cli/commands/verify_report.h"

#include <fmt/format.h>

#include <utility>
#include <vector>

#include "app/cli/commands/messages.h"
#include "app/cli/framework/show_diagnostic.h"
#include "base/escape.h"
#include "base/lines.h"
#include "base/utf.h"
#include "verifier/task/family.h"
#include "verifier/verdict/advice/readable_view.h"
#include "verifier/verdict/replay.h"
#include "verifier/verdict/verify.h"

namespace kletka::cli {
namespace {

/// The sign before a headline, and its colour.
std::pair<std::string_view, Ink> signOf(Tone tone) {
  if (tone == Tone::Good) return {"✓", Ink::Green};
  if (tone == Tone::Open) return {"?", Ink::Yellow};
  return {"✗", Ink::Red};
}

/// Lays the view of a verdict out as lines of text.
class VerdictReport {
 public:
  VerdictReport(const CheckedAnswer& answer, const TextPictureOptions& look, bool pictures)
      : answer_(answer), look_(look), pictures_(pictures) {}

  std::string write() && {
    const VerdictView& view = answer_.view;
    say(Message(msg::kVerdictTask, {{"title", shortened(answer_.task.title, 80)}}), Ink::Bold);
    if (view.example && pictures_) {
      introduce(*view.example);
      text_ += drawText(verify::successScene(answer_.task, answer_.compilation, view.example->field), look_);
    }
    for (const ShownFailure& shown : view.failures) writeFailure(shown);
    for (const Diagnostic& breach : view.breaches) {
      text_ += '\n';
      writeFault(breach, Ink::Yellow);
    }
    if (view.obstacle) {
      text_ += '\n';
      writeFault(*view.obstacle, Ink::Yellow);
    }
    const auto [sign, ink] = signOf(view.tone);
    text_ += '\n' + look_.style(ink, fmt::format("{} {}", sign, word(view.headline))) + '\n';
    for (const Message& ground : view.grounds) say(ground);
    if (view.reason) {
      say(view.reason->message);
      writePlace(*view.reason, Ink::Yellow);
    }
    if (view.proviso) say(*view.proviso, Ink::Faint);
    if (view.points) say(*view.points, Ink::Bold);
    return std::move(text_);
  }

 private:
  void writeFailure(const ShownFailure& shown) {
    const Failure& failure = shown.failure;
    introduce(shown);
    if (pictures_ && answer_.task.tests.empty()) {
      const Scene scene = verify::failureScene(answer_.task, answer_.compilation, failure);
      text_ += drawText(scene, look_) + particularsText(readingsOf(scene.field), look_.language) + '\n';
    }
    text_ += particularsText(particularsOf(failure), look_.language);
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

  void introduce(const ShownField& shown) {
    text_ += '\n';
    if (shown.caption) say(*shown.caption);
  }

  void say(const Message& message, Ink ink = Ink::Plain) { text_ += look_.style(ink, word(message)) + '\n'; }
  std::string word(const Message& message) const { return escapeTerminalLine(message.text(look_.language)); }

  const CheckedAnswer& answer_;
  TextPictureOptions look_;
  bool pictures_;
  std::string text_;
  std::string lastHint_;
};

}  // namespace

CheckedAnswer checkAnswer(Task task, ProgramFile file, const Arguments& arguments) {
  Compilation compilation = compile(file.text, answerOptions(task, file.options));
  const VerifyMethod method = arguments.has("no-proof") ? VerifyMethod::SearchOnly : VerifyMethod::ProofAndSearch;
  const Verifier verifier(task);
  Verdict verdict = verifier.verify(compilation, method);
  VerdictView view = readableViewOf(verifier, compilation, verdict);
  return {std::move(task), std::move(file), std::move(compilation), std::move(verdict), std::move(view)};
}

ExitStatus exitStatusOf(const Verdict& verdict) {
  if (verdict.isRight()) return ExitStatus::Success;
  if (verdict.kind == VerdictKind::Failed) return ExitStatus::WrongProgram;
  return verdict.kind == VerdictKind::Undecided ? ExitStatus::LimitReached : ExitStatus::CompileError;
}

std::string particularsText(const std::vector<Particular>& particulars, Language language) {
  constexpr std::size_t kMostLines = 15;
  std::string text;
  for (const auto& [heading, body] : particulars) {
    std::vector<std::string_view> lines = splitLines(body);
    while (!lines.empty() && trimmed(lines.back()).empty()) lines.pop_back();
    if (lines.size() > kMostLines) {
      lines.resize(kMostLines);
      lines.back() = "…";
    }
    text += heading.text(language);
    for (const std::string_view line : lines) text += (lines.size() == 1 ? " " : "\n  ") + escapeTerminalLine(line);
    text += '\n';
  }
  return text;
}

std::string reportText(const CheckedAnswer& answer, const TextPictureOptions& look, bool pictures) {
  return VerdictReport(answer, look, pictures).write();
}

std::string reportSvg(const CheckedAnswer& answer, Language language) {
  const Task& task = answer.task;
  std::vector<TitledScene> scenes;
  for (const ShownFailure& shown : answer.view.failures) {
    scenes.push_back(
        {task.family->describe(shown.field), verify::failureScene(task, answer.compilation, shown.failure)});
  }
  if (scenes.empty()) {
    const FieldId example = task.family->example();
    scenes.push_back({task.family->describe(example), verify::successScene(task, answer.compilation, example)});
  }
  return drawSvg(scenes, {.language = language, .title = task.title});
}

}  // namespace kletka::cli
