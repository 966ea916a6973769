#include "grading/league/league_report.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <span>
#include <vector>

#include "base/diagnostic.h"
#include "base/escape.h"
#include "grading/league/messages.h"
#include "grading/report/cells.h"
#include "grading/report/html_page.h"
#include "grading/report/messages.h"
#include "grading/report/styles.h"
#include "verifier/json/results.h"

namespace kletka::league {
namespace {

std::string jsonLineOf(const Entry& entry, Language language) {
  const json::Value none;
  json::Value line;
  line["pupil"] = entry.pupil;
  line["file"] = entry.file;
  line["place"] = entry.place > 0 ? json::Value(entry.place) : none;
  line["status"] = codeOf(entry.status);
  line["moves"] = entry.division ? json::Value(entry.status == Status::NoExit ? -1 : entry.moves) : none;
  line["kind"] = entry.division ? json::Value(codeOf(entry.division->kind)) : none;
  line["width"] = entry.division ? json::Value(entry.division->width) : none;
  line["height"] = entry.division ? json::Value(entry.division->height) : none;
  line["same_as"] = entry.sameAs;
  line["reason"] = entry.reason ? json::Value(entry.reason->text(language)) : none;
  return json::toLine(line) + '\n';
}

std::string leagueJsonLines(const std::vector<Section>& sections, Language language) {
  std::string text;
  for (const Section& section : sections) {
    for (const Entry& entry : section.entries) text += jsonLineOf(entry, language);
  }
  return text;
}

std::string placeText(const Entry& entry) { return entry.place > 0 ? std::to_string(entry.place) : ""; }

std::string leagueCsv(const std::vector<Section>& sections, Language language) {
  using report::csvText;
  std::string text =
      fmt::format("{}{};{};{};{};{};{}\r\n", kUtf8Mark, Phrase{"Зачёт", "Division"}.in(language),
                  label::kPlace.in(language), report::label::kPupil.in(language), label::kMoves.in(language),
                  label::kNote.in(language), report::label::kFile.in(language));
  for (const Section& section : sections) {
    for (const Entry& entry : section.entries) {
      text += fmt::format("{};{};{};{};{};{}\r\n", csvText(section.title.text(language)), placeText(entry),
                          csvText(entry.pupil), section.isRanked ? std::to_string(entry.moves) : "",
                          csvText(entry.note(language)), csvText(entry.file));
    }
  }
  return text;
}

/// With its heat map, unless walking it again would take long.
std::string winnersFigure(const Contest& contest, const Entry& winner, Language language) {
  constexpr std::int64_t kMostMovesDrawn = 10'000'000;
  try {
    Scene scene{contest.mazeOf(winner.number)};
    if (winner.moves <= kMostMovesDrawn) MazeWalk(scene, WalkRule::Bug).advance(winner.moves);
    return fmt::format("<figure>{}<figcaption>{}</figcaption></figure>", drawSvg(scene, {.language = language}),
                       escapeXml(winner.pupil));
  } catch (const InputError&) {
    return {};  // The file has changed since it was walked.
  }
}

std::string sectionHtml(const Section& section, Language language) {
  std::string html = fmt::format(
      R"(<h2>{}</h2><table class="list"><thead><tr><th class="mark">{}</th><th>{}</th><th class="mark">{}</th><th>{}</th></tr></thead><tbody>)",
      escapeXml(section.title.text(language)), label::kPlace.in(language), report::label::kPupil.in(language),
      label::kMoves.in(language), label::kNote.in(language));
  for (const Entry& entry : section.entries) {
    html += fmt::format(
        R"(<tr><td class="mark"><b>{}</b></td><th scope="row">{}</th><td class="mark" style="text-align:right">{}</td><td>{} <small>{}</small></td></tr>)",
        placeText(entry), escapeXml(entry.pupil), escapeXml(entry.movesText()), escapeXml(entry.note(language)),
        entry.place > 0 ? "" : escapeXml(report::shortPath(entry.file)));
  }
  return html + "</tbody></table>\n";
}

std::string skippedHtml(const std::vector<grading::SkippedFile>& skipped, Language language) {
  if (skipped.empty()) return {};
  std::string html = fmt::format("<h2>{}</h2><ul>", report::label::kSkipped.in(language));
  for (const grading::SkippedFile& file : skipped) {
    html += fmt::format("<li>{} <small>{}</small></li>", escapeXml(report::shortPath(file.file)),
                        escapeXml(file.reason.text(language)));
  }
  return html + "</ul>";
}

std::string leagueHtml(const Contest& contest, std::string_view source, Language language) {
  constexpr std::size_t kMostFigures = 5;
  std::string html = fmt::format(
      "<!DOCTYPE html>\n"
      R"(<html lang="{0}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">)"
      R"(<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">)"
      R"(<title>{1}</title><style>{2}main figure {{ margin-top: 1rem; }}</style></head><body><header><p class="brand">{3}</p><h1>{1}</h1>)"
      R"(<p class="about">{4}</p></header><main><p class="note">{5}</p>)",
      Phrase{"ru", "en"}.in(language), msg::kLeagueTitle.text.in(language), embeddedReportStyle().front().bytes,
      Phrase{"Клетка", "Kletka"}.in(language), escapeXml(source), msg::kLeagueRule.text.in(language));
  std::size_t figures = 0;
  for (const Section& section : contest.table()) {
    html += sectionHtml(section, language);
    if (section.isRanked && ++figures <= kMostFigures)
      html += winnersFigure(contest, section.entries.front(), language);
  }
  return html + skippedHtml(contest.skipped(), language) + "</main></body></html>\n";
}

}  // namespace

std::string writeReport(const Contest& contest, report::Format format, std::string_view source, Language language) {
  if (format == report::Format::Html) return leagueHtml(contest, source, language);
  return (format == report::Format::Csv ? leagueCsv : leagueJsonLines)(contest.table(), language);
}

}  // namespace kletka::league
