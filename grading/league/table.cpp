#include "grading/league/table.h"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "grading/league/messages.h"
#include "grading/marking/copies.h"
#include "grading/report/cells.h"

namespace kletka::league {
namespace {

/// A bug that ran out of moves has outlasted one that got out on the last.
std::pair<std::int64_t, bool> scoreOf(const Entry& entry) { return {entry.moves, entry.status == Status::OutOfMoves}; }

Message titleOf(const Division& division) {
  constexpr const Wording* kTitles[] = {&msg::kLeagueOfBlocks, &msg::kLeagueOfWalls, &msg::kLeagueOfTriangles};
  return {*kTitles[static_cast<std::size_t>(division.kind)], {{"width", division.width}, {"height", division.height}}};
}

void nameTwins(std::vector<Entry>& entries) {
  std::map<std::tuple<Division, std::uint64_t>, std::vector<std::string>> owners;
  for (const Entry& entry : entries) {
    if (!entry.division) continue;
    std::vector<std::string>& pupils = owners[{*entry.division, entry.signature}];
    const bool isNew = std::find(pupils.begin(), pupils.end(), entry.pupil) == pupils.end();
    if (isNew && pupils.size() <= grading::kMaxSameAs) pupils.push_back(entry.pupil);
  }
  for (Entry& entry : entries) {
    if (!entry.division) continue;
    entry.sameAs = owners.at({*entry.division, entry.signature});
    std::erase(entry.sameAs, entry.pupil);
    entry.sameAs.resize(std::min(entry.sameAs.size(), grading::kMaxSameAs));
  }
}

void givePlaces(std::vector<Entry>& entries) {
  std::stable_sort(entries.begin(), entries.end(),
                   [](const Entry& a, const Entry& b) { return scoreOf(a) > scoreOf(b); });
  std::set<std::string_view> placed;
  const Entry* above = nullptr;
  for (Entry& entry : entries) {
    if (!placed.insert(entry.pupil).second) {
      if (!entry.reason) entry.reason = msg::kLeagueNotBest;
      continue;
    }
    entry.place =
        above != nullptr && scoreOf(*above) == scoreOf(entry) ? above->place : static_cast<int>(placed.size());
    above = &entry;
  }
}

}  // namespace

std::string_view codeOf(MazeKind kind) {
  constexpr std::string_view kCodes[] = {"blocks", "walls", "triangles"};
  return kCodes[static_cast<std::size_t>(kind)];
}

std::string_view codeOf(Status status) {
  constexpr std::string_view kCodes[] = {"ok", "limit", "no_exit", "unreadable", "interrupted"};
  return kCodes[static_cast<std::size_t>(status)];
}

std::string Entry::movesText() const {
  if (status != Status::Out && moves == 0) return {};
  std::string text = std::to_string(moves);
  for (std::size_t end = text.size(); end > 3; end -= 3) text.insert(end - 3, " ");
  return status == Status::Out ? text : "> " + text;
}

std::string Entry::note(Language language) const {
  std::string text = reason ? reason->text(language) : "";
  if (sameAs.empty()) return text;
  if (!text.empty()) text += ' ';
  return text + Message(msg::kLeagueSameAs, {{"names", report::listOfNames(sameAs)}}).text(language);
}

std::vector<Section> tabulate(std::vector<Entry> entries) {
  nameTwins(entries);
  std::map<Division, std::vector<Entry>> divisions;
  Section unranked{msg::kLeagueUnranked, false};
  for (Entry& entry : entries) {
    if (entry.status == Status::Unfinished) entry.reason = msg::kLeagueStopped;
    if (entry.division && (entry.status == Status::Out || entry.status == Status::OutOfMoves)) {
      divisions[*entry.division].push_back(std::move(entry));
    } else {
      unranked.entries.push_back(std::move(entry));
    }
  }
  std::vector<Section> sections;
  for (auto& [division, rivals] : divisions) {
    givePlaces(rivals);
    sections.push_back({titleOf(division), true, std::move(rivals)});
  }
  std::stable_sort(sections.begin(), sections.end(),
                   [](const Section& a, const Section& b) { return a.entries.size() > b.entries.size(); });
  if (!unranked.entries.empty()) sections.push_back(std::move(unranked));
  return sections;
}

}  // namespace kletka::league
