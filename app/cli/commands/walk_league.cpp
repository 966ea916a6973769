#include "app/cli/commands/walk_league.h"

#include <algorithm>
#include <cstddef>
#include <deque>
#include <filesystem>
#include <optional>
#include <string>
#include <system_error>
#include <vector>

#include "app/cli/commands/walk_league_messages.h"
#include "app/cli/framework/inputs.h"
#include "app/cli/grade/class_files.h"
#include "app/cli/grade/messages.h"
#include "app/cli/grade/outputs.h"
#include "app/cli/grade/progress_bar.h"
#include "app/cli/system/interrupt.h"
#include "base/escape.h"
#include "base/paths.h"
#include "base/utf.h"
#include "grading/league/contest.h"
#include "grading/league/league_report.h"
#include "grading/league/messages.h"
#include "grading/report/messages.h"

namespace kletka::cli {
namespace {

void walkAllMazes(league::Contest& contest, const Arguments& arguments, Console& console) {
  const CatchInterrupt stopInGoodOrder;
  std::optional<ProgressBar> progress;
  if (console.err().isTerminal() && !arguments.has("quiet")) progress.emplace(console, contest.size());
  while (!contest.isOver() && !interrupted()) {
    const std::size_t done = contest.done();
    contest.advance();
    if (progress && contest.done() > done) progress->advance();
  }
}

void printLeagueSection(const league::Section& section, Console& console) {
  struct Line {
    std::string place, pupil, moves, note;
  };
  std::vector<Line> lines;
  if (section.isRanked) {
    lines.push_back({console.word(league::label::kPlace), console.word(report::label::kPupil),
                     console.word(league::label::kMoves)});
  }
  for (const league::Entry& entry : section.entries) {
    std::string note = entry.note(console.language());
    if (entry.place == 0) note += " (" + entry.file + ")";
    lines.push_back({entry.place > 0 ? std::to_string(entry.place) : "—", escapeTerminalLine(entry.pupil),
                     entry.movesText(), escapeTerminalLine(note)});
  }
  const auto widthOf = [&lines](std::string Line::*column) {
    int width = 0;
    for (const Line& line : lines) width = std::max(width, displayWidth(line.*column));
    return width;
  };
  const auto toRight = [](const std::string& text, int width) {
    return std::string(static_cast<std::size_t>(width - displayWidth(text)), ' ') + text;
  };
  const int placeWidth = widthOf(&Line::place);
  const int pupilWidth = widthOf(&Line::pupil);
  const int movesWidth = widthOf(&Line::moves);
  Stream& out = console.out();
  out.writeLine(out.style()(Ink::Bold, console.word(section.title) + ':'));
  for (const Line& line : lines) {
    std::string text = section.isRanked ? toRight(line.place, placeWidth) + "  " : "";
    text += fitToWidth(line.pupil, pupilWidth);
    if (movesWidth > 0) text += "  " + toRight(line.moves, movesWidth);
    if (!line.note.empty()) text += "  " + line.note;
    out.writeLine(text);
  }
}

void printLeague(const league::Contest& contest, const Arguments& arguments, Console& console) {
  if (arguments.has("json")) {
    console.out().write(league::writeReport(contest, report::Format::JsonLines, "", console.language()));
    return writeSkipped(contest.skipped(), console, console.err());
  }
  const std::vector<league::Section> sections = contest.table();
  for (const league::Section& section : sections) {
    if (&section != &sections.front()) console.out().writeLine();
    printLeagueSection(section, console);
  }
  writeSkipped(contest.skipped(), console, console.out());
}

}  // namespace

bool wantsLeague(const Arguments& arguments) {
  const std::string& path = arguments.operands().back();
  std::error_code ignored;
  return arguments.operands().size() > 2 || arguments.has("report") ||
         grading::kindOf(path) == grading::FileKind::Archive || std::filesystem::is_directory(toPath(path), ignored);
}

ExitStatus holdLeague(const Arguments& arguments, Console& console) {
  if (arguments.operands().front() != "bug") throw InputError(msg::kLeagueNeedsBug);
  for (const char* option : {"from", "picture", "show"}) {
    if (arguments.has(option)) throw InputError(Message(msg::kLeagueOptionForOne, {{"option", option}}));
  }
  const std::vector<std::string> given(arguments.operands().begin() + 1, arguments.operands().end());
  const std::vector<std::string> reports = arguments.values("report");
  const league::Rules rules{arguments.number("max-steps", 1).value_or(league::kUsualMaxMoves),
                            chosenEncoding(arguments)};
  league::Contest contest(collectFiles(given, reports), rules);
  std::deque<PendingFile> files;
  for (const std::string& path : reports) {
    reportFormatOf(path);
    files.emplace_back(path);
  }

  walkAllMazes(contest, arguments, console);
  if (!contest.isOver()) {
    printLeague(contest, arguments, console);
    console.err().writeLine(console.word(Message(msg::kLeagueInterrupted)));
    return ExitStatus::Interrupted;
  }
  const std::vector<std::string_view> names = paths::split(given.front());
  const std::string source = given.size() == 1 && !names.empty() ? paths::inUtf8(names.back()) : "";
  for (std::size_t i = 0; i < reports.size(); ++i) {
    files[i].write(league::writeReport(contest, reportFormatOf(reports[i]), source, console.language()));
    files[i].commit();
  }
  printLeague(contest, arguments, console);
  for (const std::string& path : reports) {
    if (!arguments.has("json"))
      console.out().writeLine(console.word(Message(msg::kGradeReportSaved, {{"file", path}})));
  }
  if (!contest.ranOutOfMoves()) return ExitStatus::Success;
  console.err().writeLine(console.word(Message(msg::kLeagueRaiseLimit, {{"moves", rules.maxMoves}})));
  return ExitStatus::LimitReached;
}

}  // namespace kletka::cli
