#include "grading/report/listing.h"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/lines.h"
#include "base/utf.h"
#include "grading/report/messages.h"
#include "interpreter/syntax/lexer.h"

namespace kletka::report {
namespace {

constexpr std::size_t kMaxListedColumns = 300;
constexpr std::size_t kMaxNotesOnLine = 4;
constexpr int kLinesAroundFault = 10;

struct Note {
  const Diagnostic* diagnostic;
  bool isError;
};

/// How one character is shown.
struct Look {
  const char* tag = nullptr;
  std::string_view classes{};

  bool operator==(const Look&) const = default;
};

std::map<int, std::vector<Note>> notesByLine(const grading::Details& details) {
  std::map<int, std::vector<Note>> notes;
  for (const std::vector<Diagnostic>* list : {&details.errors, &details.warnings, &details.repairs}) {
    for (const Diagnostic& diagnostic : *list) {
      if (!diagnostic.file.empty()) continue;
      std::vector<Note>& onLine = notes[std::max(diagnostic.span.line, 1)];
      if (onLine.size() < kMaxNotesOnLine) onLine.push_back({&diagnostic, list == &details.errors});
    }
  }
  return notes;
}

std::vector<Look> looksOf(std::string_view line, const std::vector<Note>& notes) {
  std::vector<Look> looks(countCharacters(line));
  const auto cover = [&looks](Span span, Look look) {
    const int end = std::min(span.column - 1 + span.length, static_cast<int>(looks.size()));
    for (int i = std::max(span.column - 1, 0); i < end; ++i) looks[static_cast<std::size_t>(i)] = look;
  };
  for (const syntax::Lexeme& lexeme : syntax::splitIntoLexemes(line)) {
    if (lexeme.kind == syntax::LexemeKind::Keyword || lexeme.kind == syntax::LexemeKind::Type)
      cover(lexeme.span, {"b"});
    if (lexeme.kind == syntax::LexemeKind::Comment) cover(lexeme.span, {"i"});
  }
  for (const Note& note : notes) cover(note.diagnostic->span, {"mark", note.isError ? "error" : ""});
  return looks;
}

void writeCodeLine(Page& page, std::string_view line, const std::vector<Note>& notes) {
  const std::vector<Look> looks = looksOf(line, notes);
  for (std::size_t i = 0; i < looks.size();) {
    const Look look = looks[i];
    std::string run;
    for (; i < looks.size() && looks[i] == look; ++i) appendUtf8(run, takeCharacter(line));
    if (look.tag == nullptr) {
      page.text(run);
    } else {
      page.element(look.tag, {{"class", look.classes}}, run);
    }
  }
}

void writeGap(Page& page, int& linesLeftOut) {
  if (linesLeftOut == 0) return;
  page.element("p", {{"class", "gap"}}, Message(msg::kReportLinesLeftOut, {{"count", linesLeftOut}}));
  linesLeftOut = 0;
}

/// Kumir's editor hides this mark, so the pupil never saw it.
std::string asSeen(std::string_view line) {
  constexpr std::string_view kProtected = "|@protected";
  if (line.ends_with(kProtected)) line.remove_suffix(kProtected.size());
  return shortened(line, kMaxListedColumns);
}

}  // namespace

void writeListing(Page& page, const grading::Details& details, int faultyLine) {
  std::map<int, std::vector<Note>> notes = notesByLine(details);
  const Page::Element code = page.open("div", {{"class", "code"}});
  int linesLeftOut = 0;
  int number = 0;
  for (std::string_view rest = details.program; !rest.empty();) {
    const std::string_view line = takeLine(rest);
    if (++number > kMaxListedLines && std::abs(number - faultyLine) > kLinesAroundFault) {
      ++linesLeftOut;
      continue;
    }
    writeGap(page, linesLeftOut);
    {
      const Page::Element shown =
          page.open("div", {{"data-line", std::to_string(number)}, {"class", number == faultyLine ? "faulty" : ""}});
      writeCodeLine(page, asSeen(line), notes[number]);
    }
    for (const Note& note : notes[number]) {
      page.element("p", {{"class", note.isError ? "error" : "repair"}}, note.diagnostic->message);
    }
  }
  writeGap(page, linesLeftOut);
}

}  // namespace kletka::report
