#pragma once

#include <string>
#include <string_view>

#include "grading/course/course.h"
#include "interpreter/compile.h"

namespace kletka::course {

/// A pupil's answer joined to the course's own test.
struct CompiledAnswer {
  /// The pupil's text without hidden lines and without any teacher's part: the first lines of the compiled text.
  std::string program;
  int lines = 0;
  Compilation compilation;

  /// Whether the place is in `program`, and not in the test or in a named file.
  bool holds(const Diagnostic& place) const { return place.file.empty() && place.span.line <= lines; }
};

/// Whatever test the pupil's text holds is dropped. Unless `options.strict`, a main algorithm that has no name, or
/// another one than the test calls, is given the template's, as a repair. What the task's rules do not allow
/// is a compile error.
CompiledAnswer compileAnswer(std::string_view text, const CourseTask& task, CompileOptions options);

}  // namespace kletka::course
