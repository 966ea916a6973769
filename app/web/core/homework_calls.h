#pragma once

#include <memory>
#include <vector>

#include "app/web/core/calls.h"
#include "grading/homework/handout.h"
#include "grading/intake/file_set.h"
#include "grading/marking/assignment_files.h"
#include "grading/marking/grader.h"
#include "grading/marking/row.h"

// One function for each call of src/core/homework.ts.
namespace kletka::web {

struct Marking {
  grading::FileSet files;
  std::vector<grading::FoundCourse> courses{};
  std::unique_ptr<grading::Grader> grader{};
  std::vector<grading::Row> rows{};
  std::vector<grading::Row> beforeMending{};  ///< The register keeps the pupil's own text too.
};

// class_calls.cpp
/// The class, which must have been given its tasks.
Marking& assignedMarking(Session& session);

// assignment_calls.cpp
/// An `AssignmentView`.
Json describeHandout(const homework::Handout& handout);
/// A `ListedTask`, in the language of its comments.
Json describePosed(const Task& task, Language language);
Json makeAssignment(const Json& request, Session& session);
Json readAssignment(const Json& request, Session& session);
Json makePupilsPage(const Json& request, Session& session);
Json dealAssignment(const Json& request, Session& session);
Json printWorksheet(const Json& request, Session& session);
Json writeHandIn(const Json& request, Session& session);
Json printClassSlips(const Json& request, Session& session);

// register_calls.cpp
Json openRegister(const Json& request, Session& session);
Json saveRegister(const Json& request, Session& session);
Json editRegister(const Json& request, Session& session);
Json recordClass(const Json& request, Session& session);
Json registeredAssignment(const Json& request, Session& session);
Json listAttempts(const Json& request, Session& session);
Json amendAttempt(const Json& request, Session& session);
Json printRegisterSlips(const Json& request, Session& session);
Json tabulateRegister(const Json& request, Session& session);

}  // namespace kletka::web
