#include <fmt/format.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "app/cli/commands.h"
#include "app/cli/commands/verify_report.h"
#include "app/cli/framework/inputs.h"
#include "app/cli/framework/options.h"
#include "app/cli/framework/show_diagnostic.h"
#include "base/escape.h"
#include "verifier/hint/fix_search.h"
#include "verifier/hint/ladder.h"
#include "verifier/json/hints.h"
#include "verifier/verdict/advice/readable_view.h"
#include "verifier/verdict/particulars.h"
#include "verifier/verdict/replay.h"

namespace kletka::cli {
namespace {

constexpr std::int64_t kRungs = 4;

constexpr Option kHintOptions[] = {
    kTaskOption,
    kTurnOption,
    kMirrorOption,
    {"step",
     {"показать только первые N подсказок из четырёх", "show only the first N of the four hints"},
     ValueKind::Number,
     {"N", "N"}},
    {"out",
     {"сохранить исправленную программу", "save the fixed program"},
     ValueKind::OutputFile,
     {"ФАЙЛ.kum", "FILE.kum"}},
    kJsonOption,
    kStrictOption,
    kEncodingOption,
};

/// Lays the rungs of a ladder out as lines of text.
class LadderReport {
 public:
  LadderReport(const Task& task, const Compilation& compilation, const TextPictureOptions& look)
      : task_(task), compilation_(compilation), look_(look) {}

  std::string write(const std::vector<hint::Rung>& ladder) && {
    for (std::size_t index = 0; index < ladder.size(); ++index) {
      const hint::Rung& rung = ladder[index];
      text_ +=
          (index > 0 ? "\n" : "") + look_.style(Ink::Bold, fmt::format("{}. {}", index + 1, word(rung.title))) + '\n';
      if (rung.field) writeField(*rung.field);
      writeDiff(rung.diff);
      for (const Diagnostic& remark : rung.remarks) writeRemark(remark, rung.kind);
    }
    return std::move(text_);
  }

 private:
  void writeField(const ShownFailure& shown) {
    if (shown.caption) text_ += word(*shown.caption) + '\n';
    if (task_.tests.empty()) {
      const Scene scene = verify::failureScene(task_, compilation_, shown.failure);
      text_ += drawText(scene, look_) + particularsText(readingsOf(scene.field), look_.language) + '\n';
    }
    text_ += particularsText(particularsOf(shown.failure), look_.language);
  }

  void writeRemark(const Diagnostic& remark, hint::RungKind kind) {
    text_ += word(remark.message) + '\n';
    // The line of a symptom is named but not marked: it would draw the eye from the line of the cause.
    const bool isMarked = kind == hint::RungKind::Where || (kind == hint::RungKind::What && !compilation_.ok());
    if (isMarked && remark.span.line > 0 && remark.file.empty()) {
      text_ += quoteSource(compilation_.text, remark.span, look_.style, Ink::Yellow);
    }
    const std::string advice = escapeTerminal(remark.message.hint(look_.language));
    if (!advice.empty()) text_ += look_.style(Ink::Cyan, advice) + '\n';
  }

  void writeDiff(const std::vector<hint::DiffLine>& diff) {
    constexpr std::pair<char, Ink> kSigns[] = {{' ', Ink::Plain}, {'-', Ink::Red}, {'+', Ink::Green}};
    bool isFirst = true;
    for (const std::vector<hint::DiffLine>& excerpt : hint::excerptsOf(diff)) {
      if (!std::exchange(isFirst, false)) text_ += "   …\n";
      for (const hint::DiffLine& line : excerpt) {
        const auto [sign, ink] = kSigns[static_cast<std::size_t>(line.kind)];
        const std::string number = line.line > 0 ? std::to_string(line.line) : "";
        text_ += look_.style(ink, fmt::format("{:>4} {} {}", number, sign, escapeTerminalLine(line.text))) + '\n';
      }
    }
  }

  std::string word(const Message& message) const { return escapeTerminalLine(message.text(look_.language)); }

  const Task& task_;
  const Compilation& compilation_;
  TextPictureOptions look_;
  std::string text_;
};

ExitStatus giveHint(const Arguments& arguments, Console& console) {
  const std::int64_t rungs = arguments.number("step", 1, kRungs).value_or(kRungs);
  arguments.refuseTogether("step", "out");
  const Verifier verifier(loadTask(arguments.required("task"), arguments));
  const Task& task = verifier.task();
  const ProgramFile file = loadProgram(arguments.operands().front(), arguments, Reach::OwnFolder);
  const CompileOptions options = answerOptions(task, file.options);
  const Compilation compilation = compile(file.text, options);
  const Verdict verdict = verifier.verify(compilation);

  const std::optional<hint::Fix> fix = hint::findFix(verifier, compilation, verdict, {options});
  std::vector<hint::Rung> ladder = ladderOf(compilation, verdict, readableViewOf(verifier, compilation, verdict), fix);
  const bool isCutShort = static_cast<std::int64_t>(ladder.size()) > rungs;
  if (isCutShort) ladder.erase(ladder.begin() + rungs, ladder.end());
  if (const auto path = arguments.value("out"); path && fix) writeFile(*path, "\xEF\xBB\xBF" + fix->text);

  Stream& out = console.out();
  if (arguments.has("json")) {
    out.writeLine(json::hintLine(task, verdict, isCutShort ? std::nullopt : fix, ladder, console.language()));
  } else {
    showRepairs(console, file, compilation);
    const TextPictureOptions look{.language = console.language(), .style = out.style(), .columns = out.size().columns};
    out.write(LadderReport(task, compilation, look).write(ladder));
  }
  return fix ? ExitStatus::Success : exitStatusOf(verdict);
}

}  // namespace

constexpr Command kHintCommand{
    .name = "hint",
    .summary = {"Найти причину ошибки и самое маленькое исправление.",
                "Find the cause of a mistake, and the least change that fixes it."},
    .operands = {{"ПРОГРАММА", "PROGRAM"}, 1, 1},
    .options = kHintOptions,
    .example = "kletka hint answer.kum --task wall-gap --step 2",
    .run = giveHint,
};

}  // namespace kletka::cli
