#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "interpreter/compile.h"
#include "interpreter/type.h"

namespace kletka::course {

/// What a template allows an answer. Kumir's editor guards a template, but a file can be written without it, so
/// whatever the test relies on is checked here. The rest of the template is the pupil's to change.
class AnswerRules {
 public:
  AnswerRules() = default;
  /// Asks `loader` for every file that the template names. The course gives the task the `named` executors.
  AnswerRules(std::string_view templateText, const std::vector<Executor>& named, const FileLoader& loader);

  /// Those that the template imports or the course names.
  const std::vector<Executor>& executors() const { return executors_; }

  /// Adds the executors and the names that the pupil's part and the test may see.
  void applyTo(CompileOptions& options) const;

  bool hasTestFiles() const { return !testFiles_.empty(); }
  /// Whether only the teacher's part names this file.
  bool isTestFile(std::string_view path) const { return testFiles_.contains(path); }

  /// The first thing that a compiled answer has put in place of what the test relies on.
  std::optional<Diagnostic> findBreach(const Compilation& answer) const;

 private:
  using Names = std::set<std::string, std::less<>>;
  class Reader;

  std::vector<Executor> executors_;
  std::vector<std::string> answerNames_;
  Names answerFiles_;
  Names testFiles_;

  // Of the algorithms that the test calls, itself or through those that the template gives whole.
  Names readyMade_;                                                 ///< From executors and the course's files.
  std::map<std::string, std::string, std::less<>> protectedTexts_;  ///< Those that have no line to write on.
  std::map<std::string, std::vector<Mode>, std::less<>> parameterModes_;
};

}  // namespace kletka::course
