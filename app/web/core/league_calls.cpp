// The contest for the slowest maze, walked a short while in each call.

#include "app/web/core/league_calls.h"

#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "app/web/core/drawing.h"
#include "app/web/core/messages.h"
#include "base/escape.h"
#include "grading/league/contest.h"
#include "grading/league/league_report.h"
#include "grading/league/maze_files.h"
#include "grading/league/messages.h"

namespace kletka::web {
namespace {

grading::FileSet attachedMazes(const Json& request, Session& session) {
  const Json& listed = request.at("files");
  requireIntact(listed.size() == session.attachments.size());
  std::vector<grading::InputFile> files;
  for (std::size_t index = 0; index < listed.size(); ++index) {
    auto path = listed[index].at("path").get<std::string>();
    files.push_back(listed[index].at("unread").get<bool>()
                        ? grading::unreadableFile(std::move(path), msg::kPageFileUnread)
                        : grading::fileInMemory(std::move(path), std::move(session.attachments[index])));
  }
  return grading::FileSet(std::move(files));
}

league::Contest& contestOf(Session& session) {
  requireIntact(session.contest != nullptr);
  return *session.contest;
}

Json describeEntry(const league::Entry& entry) {
  const std::string russian = escapeTerminalLine(entry.note(Language::Russian));
  const std::string english = escapeTerminalLine(entry.note(Language::English));
  return {{"number", entry.number},
          {"pupil", escapeTerminalLine(entry.pupil)},
          {"file", escapeTerminalLine(entry.file)},
          {"place", entry.place > 0 ? Json(entry.place) : Json()},
          {"moves", entry.movesText()},
          {"note", toJson(Phrase{russian, english})},
          {"hasMaze", entry.division.has_value()}};
}

}  // namespace

Json recogniseMazes(const Json& request, Session& session) {
  constexpr std::string_view kContents[] = {"mazes", "programs", "unclear"};
  return kContents[static_cast<std::size_t>(league::contentsOf(attachedMazes(request, session)))];
}

Json startLeague(const Json& request, Session& session) {
  session.contest.reset();
  league::Rules rules;
  if (request.at("toTheEnd").get<bool>()) rules.maxMoves = std::numeric_limits<std::int64_t>::max();
  session.contest = std::make_shared<league::Contest>(attachedMazes(request, session), rules);
  return advanceLeague(request, session);
}

Json advanceLeague(const Json& /*request*/, Session& session) {
  league::Contest& contest = contestOf(session);
  contest.advance();
  return {{"done", contest.done()}, {"total", contest.size()}};
}

Json tabulateLeague(const Json& /*request*/, Session& session) {
  const league::Contest& contest = contestOf(session);
  Json sections = Json::array();
  for (const league::Section& section : contest.table()) {
    Json entries = Json::array();
    for (const league::Entry& entry : section.entries) entries.push_back(describeEntry(entry));
    sections.push_back({{"title", textOf(section.title)}, {"entries", std::move(entries)}});
  }
  Json skipped = Json::array();
  for (const grading::SkippedFile& file : contest.skipped())
    skipped.push_back(toJson(Diagnostic{file.reason, {}, file.file}));
  return {{"rule", textOf(msg::kLeagueRule)},
          {"sections", std::move(sections)},
          {"skipped", std::move(skipped)},
          {"ranOutOfMoves", contest.ranOutOfMoves()}};
}

Json showLeagueMaze(const Json& request, Session& session) {
  const auto number = request.at("number").get<std::size_t>();
  requireIntact(number < contestOf(session).size());
  return toJson(contestOf(session).mazeOf(number));
}

Json reportLeague(const Json& request, Session& session) {
  const std::optional<report::Format> format = report::formatOf('.' + request.at("format").get<std::string>());
  requireIntact(format.has_value());
  return league::writeReport(contestOf(session), format.value_or(report::Format::Html),
                             request.at("source").get<std::string>(), readLanguage(request.at("language")));
}

}  // namespace kletka::web
