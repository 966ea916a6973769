#include "grading/course/answer_rules.h"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "base/lines.h"
#include "grading/course/messages.h"
#include "interpreter/semantics/checked_program.h"
#include "interpreter/syntax/outline.h"
#include "interpreter/syntax/teacher_part.h"

namespace kletka::course {
namespace {

using syntax::WrittenAlgorithm;

/// Those that the pupil is given ready: they do something, and every line of them is protected.
std::vector<WrittenAlgorithm> protectedAlgorithmsIn(std::string_view text) {
  std::vector<int> freeLines;
  int number = 0;
  for (const std::string_view line : splitLines(text)) {
    ++number;
    if (!trimmed(line).ends_with("|@protected")) freeLines.push_back(number);
  }
  if (freeLines.empty()) return {};  // The answer has to go somewhere.
  std::vector<WrittenAlgorithm> given;
  for (WrittenAlgorithm& algorithm : syntax::algorithmsWrittenIn(text)) {
    const auto free = std::lower_bound(freeLines.begin(), freeLines.end(), algorithm.firstLine);
    const bool hasRoom = free != freeLines.end() && *free <= algorithm.lastLine;
    if (algorithm.doesAnything && !hasRoom) given.push_back(std::move(algorithm));
  }
  return given;
}

bool changesArguments(const checked::Program& program, const checked::Algorithm& algorithm,
                      const std::vector<Mode>& wanted) {
  for (std::size_t i = 0; i < std::min(wanted.size(), algorithm.parameters.size()); ++i) {
    if (wanted[i] == Mode::In && program.variables[algorithm.parameters[i].variable].mode != Mode::In) return true;
  }
  return false;
}

}  // namespace

class AnswerRules::Reader {
 public:
  explicit Reader(AnswerRules& rules) : rules_(rules) {}

  void read(std::string_view templateText, const std::vector<Executor>& named, const FileLoader& loader) {
    const std::string visible = syntax::pupilPart(templateText);
    const std::string test = syntax::teacherPart(templateText);
    findWhatTheTestCalls(test, visible);
    noteDeclarations(syntax::outlineOf(visible, recording(loader, rules_.answerFiles_)));
    syntax::outlineOf(test, recording(loader, rules_.testFiles_));
    for (const std::string& file : rules_.answerFiles_) rules_.testFiles_.erase(file);

    // A template may leave it to the pupil to write `использовать Робот`.
    rules_.executors_.insert(rules_.executors_.end(), named.begin(), named.end());
    if (test.find("@@") != std::string::npos) rules_.executors_.push_back(Executor::Robot);
    for (const std::string& name : called_) {
      const Builtin* builtin = findBuiltin(name, [this](Executor executor) { return imports(executor); });
      if (builtin != nullptr && imports(builtin->executor)) rules_.readyMade_.insert(name);
    }
    for (const std::string& name : rules_.answerNames_) rules_.readyMade_.erase(name);
  }

 private:
  static FileLoader recording(const FileLoader& loader, Names& files) {
    return [&loader, &files](const std::string& path) {
      std::optional<std::string> found = loader(path);
      if (found) files.insert(path);
      return found;
    };
  }

  bool imports(Executor executor) const {
    return std::find(rules_.executors_.begin(), rules_.executors_.end(), executor) != rules_.executors_.end();
  }

  void findWhatTheTestCalls(std::string_view test, std::string_view visible) {
    called_ = syntax::namesIn(test);
    const std::vector<WrittenAlgorithm> given = protectedAlgorithmsIn(visible);
    for (bool grew = true; grew;) {
      grew = false;
      for (const WrittenAlgorithm& algorithm : given) {
        if (!called_.contains(algorithm.name)) continue;
        if (!rules_.protectedTexts_.emplace(algorithm.name, algorithm.words).second) continue;
        called_.merge(syntax::namesIn(algorithm.words));
        grew = true;
      }
    }
  }

  void noteDeclarations(const syntax::Outline& visible) {
    rules_.executors_ = visible.executors;
    rules_.answerNames_ = visible.globals;
    for (const syntax::Outline::Header& header : visible.algorithms) {
      if (!called_.contains(header.name)) continue;
      if (header.inNamedFile) {
        rules_.readyMade_.insert(header.name);
      } else {
        rules_.answerNames_.push_back(header.name);
        rules_.parameterModes_[header.name] = header.modes;
      }
    }
  }

  AnswerRules& rules_;
  Names called_;
};

AnswerRules::AnswerRules(std::string_view templateText, const std::vector<Executor>& named, const FileLoader& loader) {
  Reader(*this).read(templateText, named, loader);
}

void AnswerRules::applyTo(CompileOptions& options) const {
  options.testExecutors = executors_;
  options.answerNames = answerNames_;
  options.allowedExecutors = executors_;
}

std::optional<Diagnostic> AnswerRules::findBreach(const Compilation& answer) const {
  const checked::Program& program = *answer.program;
  const auto isPupils = [&](const auto& declared) {
    return !declared.ofTeacher && !answerFiles_.contains(program.files[declared.file]);
  };
  const auto blame = [&](const Wording& what, const auto& declared) {
    return Diagnostic{Message(what, {{"name", declared.name}}), declared.span, program.files[declared.file]};
  };

  Names rewritten;
  if (!protectedTexts_.empty()) {
    for (const WrittenAlgorithm& written : syntax::algorithmsWrittenIn(syntax::pupilPart(answer.repairedText))) {
      const auto given = protectedTexts_.find(written.name);
      if (given != protectedTexts_.end() && given->second != written.words) rewritten.insert(written.name);
    }
  }
  for (const checked::Algorithm& algorithm : program.algorithms) {
    if (!isPupils(algorithm)) continue;
    if (readyMade_.contains(algorithm.name)) return blame(msg::kCourseNameTaken, algorithm);
    if (rewritten.contains(algorithm.name) || (algorithm.file != 0 && protectedTexts_.contains(algorithm.name))) {
      return blame(msg::kCourseProtectedChanged, algorithm);
    }
    const auto modes = parameterModes_.find(algorithm.name);
    if (modes != parameterModes_.end() && changesArguments(program, algorithm, modes->second)) {
      return blame(msg::kCourseArgumentChanged, algorithm);
    }
  }
  for (const checked::Variable& variable : program.variables) {
    if (variable.kind != checked::Variable::Kind::Global || !isPupils(variable)) continue;
    if (readyMade_.contains(variable.name)) return blame(msg::kCourseNameTaken, variable);
    if (protectedTexts_.contains(variable.name)) return blame(msg::kCourseProtectedChanged, variable);
  }
  return std::nullopt;
}

}  // namespace kletka::course
