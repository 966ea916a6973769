#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "grading/course/answer_rules.h"
#include "grading/intake/course_folder.h"
#include "interpreter/compile.h"
#include "interpreter/executors/executor.h"
#include "world/field.h"

// Kumir's «Практикум»: a NAME.kurs.xml with templates and fields beside it.
namespace kletka::course {

inline constexpr int kMaxMark = 10;

/// What one run of a task's test starts with.
struct TestCase {
  std::string name;  ///< As the course writes it; empty for the one run of a task that has no fields.
  Field field;
  std::string input;
  /// Where the executors other than the Robot start, if the course says. Never null.
  std::shared_ptr<const ExecutorStates> others = std::make_shared<const ExecutorStates>();
  std::map<Executor, std::string> environments{};  ///< The texts that `others` were read from.
};

struct CourseTask {
  std::string id;
  std::string title;
  std::string templateFile;  ///< From the course's folder.
  std::string templateText;
  std::map<std::string, std::string> namedFiles;  ///< The texts of the files that the template names.
  AnswerRules rules;
  std::vector<TestCase> cases;
  /// Why the task cannot be marked: a file is missing or malformed, or it needs an unknown executor.
  std::optional<Diagnostic> defect;

  /// Gives the files that the template names, and asks `own`, which may be empty, for any other.
  FileLoader loaderBefore(FileLoader own) const;
  bool hasTest() const { return templateText.find("@тестирование") != std::string::npos; }
};

struct Course {
  std::string title;
  std::vector<CourseTask> tasks;  ///< In the course's order, without lessons.
  std::set<std::string, std::less<>> lessonIds;
  std::set<std::string, std::less<>> files;  ///< Its templates and fields, from its own folder.

  /// Null if there is none.
  const CourseTask* withId(std::string_view id) const;
  /// By id, or else by title. Throws InputError, suggesting near ones.
  const CourseTask& choose(std::string_view idOrTitle) const;
};

/// Reads a course with all its templates and fields. Throws InputError if the .kurs.xml itself is at fault.
Course readCourse(grading::CourseFolder& folder);

/// What a pupil's NAME.work.xml holds for one task. The pupil can edit all of it.
struct WorkbookEntry {
  std::string program;  ///< The latest text, with LF line ends. May be blank.
  std::optional<int> storedMark;
};

/// By task id. Kumir also writes entries for lessons and for the course itself.
using Workbook = std::map<std::string, WorkbookEntry, std::less<>>;

/// Throws InputError.
Workbook readWorkbook(std::string_view bytes);

}  // namespace kletka::course
