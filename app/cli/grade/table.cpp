#include <algorithm>
#include <cstddef>
#include <deque>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "app/cli/framework/console.h"
#include "app/cli/grade/messages.h"
#include "app/cli/grade/outputs.h"
#include "base/escape.h"
#include "base/utf.h"
#include "grading/report/cells.h"
#include "grading/report/gradebook.h"
#include "grading/report/messages.h"

namespace kletka::cli {
namespace {

using report::Standing;

constexpr int kWidestName = 36;
constexpr int kNarrowestReason = 24;
constexpr std::string_view kColumnGap = "  ";

/// A row as the table shows it: safe to print, and without what only reports need.
struct TableLine {
  std::string pupil;
  std::string task;
  std::string points;
  std::string stored;
  std::string_view verdict;
  std::string reason;
  Ink ink = Ink::Plain;
};

Ink inkOf(Standing standing) {
  constexpr Ink kInks[] = {Ink::Green, Ink::Yellow, Ink::Red, Ink::Magenta};
  return kInks[static_cast<std::size_t>(standing)];
}

std::string storedText(const grading::Row& row) {
  if (!row.storedPoints) return {};
  return std::to_string(*row.storedPoints) + (row.storedMarkDiffers() ? " ≠" : "  ");
}

std::string alignedRight(std::string_view text, int width) {
  return std::string(static_cast<std::size_t>(std::max(width - displayWidth(text), 0)), ' ').append(text);
}

class Table : public RowOutput {
 public:
  Table(Console& console, std::span<const grading::SkippedFile> skipped)
      : console_(console), out_(console.out()), skipped_(skipped) {}

  void add(const grading::Row& row) override {
    const Language language = console_.language();
    TableLine line{escapeTerminalLine(row.pupil),
                   escapeTerminalLine(report::shortTaskName(row)),
                   report::pointsText(row),
                   storedText(row),
                   verdictLabel(row.verdict, language),
                   escapeTerminalLine(row.reason.text(language)),
                   inkOf(report::standingOf(row))};
    if (row.needsHuman() && row.task.empty()) line.reason += " (" + escapeTerminalLine(row.file) + ")";
    widen(line);
    tally_.add(row);
    if (row.storedMarkDiffers()) ++unconfirmed_;
    if (firstTask_.empty()) firstTask_ = row.task;
    if (!row.task.empty() && row.task != firstTask_) severalTasks_ = true;
    if (totals_.empty() || totals_.back().pupil != line.pupil) startTotal(line.pupil);
    total_.add(row);
    if (!row.sameAs.empty()) {
      const Message others(msg::kReportSameAs, {{"names", report::listOfNames(row.sameAs)}});
      copies_.push_back({.pupil = line.pupil, .task = line.task, .reason = console_.word(others)});
    }
    (row.needsHuman() ? forHuman_ : marked_).push_back(std::move(line));
  }

  void finish() override {
    closeTotal();
    writeHead();
    for (const TableLine& line : marked_) writeLine(line);
    if (!forHuman_.empty()) writeHeading(report::label::kForHuman);
    for (const TableLine& line : forHuman_) writeLine(line);
    if (severalTasks_) writeTotals();
    if (!copies_.empty()) writeCopies();
    writeSkipped(skipped_, console_, out_);
    writeSummary();
  }

 private:
  struct Total {
    std::string pupil;
    std::string points{};
  };

  void startTotal(const std::string& pupil) {
    closeTotal();
    totals_.push_back({pupil});
    total_ = {};
  }

  void closeTotal() {
    if (!totals_.empty()) totals_.back().points = total_.text();
  }

  void widen(const TableLine& line) {
    pupilWidth_ = std::max(pupilWidth_, displayWidth(line.pupil));
    taskWidth_ = std::max(taskWidth_, displayWidth(line.task));
    pointsWidth_ = std::max(pointsWidth_, displayWidth(line.points));
    storedWidth_ = std::max(storedWidth_, displayWidth(line.stored));
    verdictWidth_ = std::max(verdictWidth_, displayWidth(line.verdict));
  }

  void writeHead() {
    namespace label = report::label;
    const TableLine head{console_.word(label::kPupil),
                         console_.word(label::kTask),
                         console_.word(label::kPoints),
                         storedWidth_ > 0 ? console_.word(label::kStored) : "",
                         label::kVerdict.in(console_.language()),
                         console_.word(label::kReason)};
    widen(head);
    if (out_.isTerminal()) pupilWidth_ = std::min(pupilWidth_, kWidestName);
    out_.writeLine(out_.style()(Ink::Bold, columnsOf(head, {}) + head.reason));
  }

  std::string columnsOf(const TableLine& line, const TerminalStyle& style) const {
    std::string text = fitToWidth(line.pupil, pupilWidth_).append(kColumnGap);
    if (severalTasks_) text += fitToWidth(line.task, taskWidth_).append(kColumnGap);
    text += style(line.ink, alignedRight(line.points, pointsWidth_)).append(kColumnGap);
    if (storedWidth_ > 0) text += alignedRight(line.stored, storedWidth_).append(kColumnGap);
    return text + style(line.ink, fitToWidth(line.verdict, verdictWidth_)).append(kColumnGap);
  }

  /// On a terminal, a long reason goes on in its own column. In a pipe, a row stays one line.
  void writeLine(const TableLine& line) {
    std::string start = columnsOf(line, out_.style());
    if (!out_.isTerminal()) return out_.writeLine(start + line.reason);
    const int indent = displayWidth(columnsOf(line, {}));
    const std::string reason = report::withUnbrokenValues(line.reason);
    for (const std::string_view part : wrapped(reason, std::max(out_.size().columns - indent - 1, kNarrowestReason))) {
      out_.writeLine(start.append(part));
      start.assign(static_cast<std::size_t>(indent), ' ');
    }
  }

  void writeHeading(const Phrase& heading) {
    out_.writeLine();
    out_.writeLine(out_.style()(Ink::Bold, console_.word(heading) + ':'));
  }

  void writeTotals() {
    writeHeading(report::label::kTotal);
    for (const Total& total : totals_) {
      out_.writeLine(fitToWidth(total.pupil, pupilWidth_).append(kColumnGap) +
                     alignedRight(total.points, pointsWidth_));
    }
  }

  void writeCopies() {
    writeHeading(report::label::kCopies);
    for (const TableLine& line : copies_) {
      std::string text = fitToWidth(line.pupil, pupilWidth_).append(kColumnGap);
      if (severalTasks_) text += fitToWidth(line.task, taskWidth_).append(kColumnGap);
      out_.writeLine(text + line.reason);
    }
    out_.writeLine(console_.word(Message(msg::kReportCopies)));
  }

  void writeSummary() {
    std::string summary = console_.word(Message(msg::kReportAnswers, {{"count", tally_.total()}}));
    std::string_view separator = ": ";
    for (const Standing standing : report::kStandings) {
      if (tally_.of(standing) == 0) continue;
      const std::string label(report::standingLabel(standing, console_.language()));
      summary.append(separator) += out_.style()(inkOf(standing), label + ' ' + std::to_string(tally_.of(standing)));
      separator = ", ";
    }
    out_.writeLine();
    out_.writeLine(summary + '.');
    if (unconfirmed_ > 0) out_.writeLine(console_.word(Message(msg::kGradeUnconfirmed, {{"count", unconfirmed_}})));
  }

  Console& console_;
  Stream& out_;
  std::span<const grading::SkippedFile> skipped_;
  std::deque<TableLine> marked_;
  std::deque<TableLine> forHuman_;
  std::deque<TableLine> copies_;
  std::deque<Total> totals_;
  report::PupilTotal total_;  ///< Of the last of `totals_`.
  report::Tally tally_;
  std::size_t unconfirmed_ = 0;
  std::string firstTask_;
  bool severalTasks_ = false;
  int pupilWidth_ = 0;
  int taskWidth_ = 0;
  int pointsWidth_ = 0;
  int storedWidth_ = 0;
  int verdictWidth_ = 0;
};

}  // namespace

std::unique_ptr<RowOutput> tableOutput(Console& console, std::span<const grading::SkippedFile> skipped) {
  return std::make_unique<Table>(console, skipped);
}

}  // namespace kletka::cli
