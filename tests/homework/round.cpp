#include "tests/homework/round.h"

#include <utility>

#include "verifier/task/library.h"

namespace kletka::test {

homework::Handout handoutFor(homework::Deal deal, const std::string& title) {
  return homework::makeHandout({task::libraryTask("wall-gap"), task::libraryTask("corridor")},
                               {.title = title, .date = "2026-09-01", .variants = 4, .deal = deal},
                               {"ученик 01", "ученик 02", "ученик 03", "ученик 04"}, Language::Russian);
}

std::string rightAnswer(const std::string& task, int variant) {
  return homework::variantOf(task::libraryTask(task), variant).value_or(Task()).solution;
}

std::string wrongAnswer() { return "использовать Робот\nалг\nнач\n  вверх\n  влево\n  вниз\n  вниз\n  утв нет\nкон\n"; }

homework::WrittenHandIn handIn(const homework::Handout& handout, const std::string& pupil,
                               const std::vector<std::string>& programs, int chosen) {
  return homework::writeHandIn(handout, homework::dealTo(handout, pupil, chosen), programs, Language::Russian);
}

std::vector<std::string> Marked::summary() const {
  std::vector<std::string> lines;
  lines.reserve(rows.size());
  for (const grading::Row& row : rows) {
    const std::string result = row.points ? std::to_string(*row.points) : std::string(row.reason.code());
    lines.push_back(row.pupil + ' ' + (row.task.empty() ? "-" : row.task) + ' ' + result +
                    (row.needsHuman() ? " ?" : ""));
  }
  return lines;
}

Marked mark(const Handed& files, grading::Assignment assignment) {
  std::vector<grading::InputFile> inputs;
  for (const auto& [path, bytes] : files) inputs.push_back(grading::fileInMemory(path, bytes));
  assignment.keepDetails = true;
  Marked marked{std::make_unique<grading::Grader>(grading::FileSet(std::move(inputs)), std::move(assignment)), {}};
  for (std::size_t index = 0; index < marked.grader->size(); ++index) {
    for (grading::Row& row : marked.grader->mark(index)) marked.rows.push_back(std::move(row));
  }
  return marked;
}

Marked mark(const Handed& files, const homework::Handout& handout) {
  return mark(files, grading::Assignment{.handout = handout});
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  text.replace(text.find(from), from.size(), to);
  return text;
}

}  // namespace kletka::test
