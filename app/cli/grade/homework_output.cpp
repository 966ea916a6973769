#include "app/cli/grade/homework_output.h"

#include <filesystem>
#include <system_error>
#include <vector>

#include "app/cli/homework/homework_files.h"
#include "app/cli/homework/messages.h"
#include "app/cli/system/files.h"
#include "base/diagnostic.h"
#include "grading/marking/enclosures.h"
#include "grading/register/recording.h"
#include "grading/register/slips.h"
#include "grading/report/paper.h"

namespace kletka::cli {
namespace {

class HomeworkOutput final : public RowOutput {
 public:
  HomeworkOutput(const Arguments& arguments, const grading::Grader& grader, Console& console)
      : arguments_(arguments),
        grader_(grader),
        console_(console),
        options_{arguments.value("title").value_or(""), chosenDate(arguments)} {
    const std::optional<std::string> path = arguments.value("register");
    if (!path) return;
    const homework::Register book = loadOrStartRegister(*path);
    if (const std::optional<std::string> into = arguments.value("assignment"); into && !grader.assignment().handout) {
      options_.into = book.sheets[homework::sheetNamed(book, *into)].id;
    }
  }

  void add(const grading::Row& row) override { rows_.push_back(row); }

  void finish() override {
    const std::optional<std::string> slips = arguments_.value("slips");
    const std::optional<std::string> path = arguments_.value("register");
    if (!path) {
      if (slips) saveAndTell(*slips, report::writeSlips(grader_, rows_, console_.language()), console_);
      return;
    }
    // Read again, since it may have been edited while the class was being marked.
    homework::Register book = loadOrStartRegister(*path);
    const homework::Recorded recorded = homework::record(book, grader_, rows_, options_);
    writeFile(*path, homework::writeRegister(book));
    for (const Message& note : recorded.notes) console_.err().writeLine(console_.word(note));
    console_.err().writeLine(console_.word(
        Message(msg::kRegisterRecorded, {{"path", *path}, {"added", recorded.added}, {"known", recorded.known}})));
    const homework::Sheet& sheet = book.sheets[homework::sheetNamed(book, recorded.sheet)];
    if (slips) saveAndTell(*slips, homework::slipsOf(book, sheet, console_.language()), console_);
  }

 private:
  const Arguments& arguments_;
  const grading::Grader& grader_;
  Console& console_;
  homework::RecordOptions options_;
  std::vector<grading::Row> rows_;
};

}  // namespace

std::optional<homework::Handout> chosenHandout(const Arguments& arguments, const grading::FileSet& files) {
  const std::optional<std::string> name = arguments.value("assignment");
  const std::optional<std::string> registerPath = arguments.value("register");
  std::error_code ignored;
  if (name && (!registerPath || std::filesystem::is_regular_file(toPath(*name), ignored))) {
    for (const char* other : {"task", "course"}) arguments.refuseTogether("assignment", other);
    return readingFile(*name, [&] { return homework::readHandout(readFile(*name, homework::kMaxHandoutBytes)); });
  }
  if (!registerPath || arguments.has("task") || arguments.has("course")) return std::nullopt;
  const homework::Register book = loadRegister(*registerPath);
  if (name) return homework::handoutOf(book.sheets[homework::sheetNamed(book, *name)]);
  for (const grading::ClaimedAssignment& claimed : grading::assignmentsClaimedIn(files)) {
    for (const homework::Sheet& sheet : book.sheets) {
      if (sheet.id == claimed.id) return homework::handoutOf(sheet);
    }
  }
  return std::nullopt;
}

std::unique_ptr<RowOutput> homeworkOutput(const Arguments& arguments, const grading::Grader& grader, Console& console) {
  return std::make_unique<HomeworkOutput>(arguments, grader, console);
}

}  // namespace kletka::cli
