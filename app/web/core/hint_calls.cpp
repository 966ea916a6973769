// A pupil's hint, and the least fixes of a class.

#include "app/web/core/hint_calls.h"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "app/web/core/homework_calls.h"
#include "grading/report/class_hints.h"
#include "verifier/hint/fix_search.h"
#include "verifier/hint/ladder.h"
#include "verifier/json/hints.h"
#include "verifier/verdict/advice/readable_view.h"

namespace kletka::web {

/// It has rows of its own, since the teacher may mark again or mend a row between two slices.
struct ClassFixSearch {
  explicit ClassFixSearch(std::vector<grading::Row> marked)
      : rows(std::move(marked)), hints(report::Gradebook(rows).all) {}

  std::vector<grading::Row> rows;
  report::ClassHints hints;
};

namespace {

/// Other calls on the class wait for one slice at most.
constexpr std::int64_t kWorkOfSlice = 50'000;

Json describeExcerpts(const std::vector<hint::DiffLine>& diff) {
  Json excerpts = Json::array();
  for (const std::vector<hint::DiffLine>& excerpt : hint::excerptsOf(diff)) {
    excerpts.push_back(json::describeDiff(excerpt));
  }
  return excerpts;
}

Json describeRowHint(std::size_t row, const report::RowHint& found) {
  Json causes = Json::array();
  for (std::size_t index = 0; found.fix && index < found.fix->corrections.size(); ++index) {
    causes.push_back(textOf(sentenceWithPlace(found.fix->corrections[index])));
  }
  return {{"row", row},
          {"nearness", report::nearnessCode(found.nearness())},
          {"label", textOf(found.label())},
          {"causes", std::move(causes)},
          {"excerpts", found.fix ? describeExcerpts(found.fix->diff) : Json::array()}};
}

Json describeClassFixes(const ClassFixSearch& search) {
  Json found{{"lessons", Json::array()}, {"fixes", Json::array()}};
  for (const report::LessonGroup& group : search.hints.groups()) {
    Json numbers = Json::array();
    for (const grading::Row* row : group.rows) numbers.push_back(row - search.rows.data());
    found["lessons"].push_back({{"mistake", toJson(Diagnostic{group.lesson})}, {"rows", std::move(numbers)}});
  }
  for (std::size_t row = 0; row < search.rows.size(); ++row) {
    const report::RowHint* own = search.hints.of(search.rows[row]);
    if (own != nullptr) found["fixes"].push_back(describeRowHint(row, *own));
  }
  return found;
}

}  // namespace

Json giveHint(const Json& request, Session& /*session*/) {
  const Verifier verifier(readTaskFile(request.at("task")));
  const Task& task = verifier.task();
  const auto load = [files = request.value("files", Json::object())](const std::string& path) {
    return files.contains(path) ? std::optional(files[path].get<std::string>()) : std::nullopt;
  };
  const CompileOptions options = answerOptions(task, {.loader = load});
  const Compilation answer = compile(request.at("program").get<std::string>(), options);
  const Verdict verdict = verifier.verify(answer);
  const VerdictView view = readableViewOf(verifier, answer, verdict);

  const auto wanted =
      static_cast<std::size_t>(readChoice<homework::HintLevel>(request.at("level"), homework::kHintLevels));
  const std::optional<hint::Fix> fix = wanted > 1 ? hint::findFix(verifier, answer, verdict, {options}) : std::nullopt;
  const std::vector<hint::Rung> ladder = ladderOf(answer, verdict, view, fix);
  Json rungs = Json::array();
  for (std::size_t index = 0; index < ladder.size() && index < wanted; ++index) {
    const hint::Rung& rung = ladder[index];
    rungs.push_back({{"rung", codeOf(rung.kind)},
                     {"title", textOf(rung.title)},
                     {"remarks", toJson(rung.remarks)},
                     {"excerpts", describeExcerpts(rung.diff)}});
  }
  const Json failures = json::describeInBrief(task, view, json::kBothLanguages).at("failures");
  return {{"isRight", verdict.isRight()},
          {"failure", failures.empty() ? Json() : failures.front()},
          {"rungs", std::move(rungs)}};
}

Json findClassFixes(const Json& request, Session& session) {
  if (request.at("anew").get<bool>())
    session.fixSearch = std::make_shared<ClassFixSearch>(assignedMarking(session).rows);
  requireIntact(session.fixSearch != nullptr);
  report::ClassHints& hints = session.fixSearch->hints;
  const bool isOver = hints.advance(kWorkOfSlice);
  Json reply{{"done", hints.done()},
             {"total", hints.total()},
             {"found", isOver ? describeClassFixes(*session.fixSearch) : Json()}};
  if (isOver) session.fixSearch.reset();
  return reply;
}

}  // namespace kletka::web
