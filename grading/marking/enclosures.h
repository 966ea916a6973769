#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "base/message.h"
#include "grading/homework/handout.h"
#include "grading/intake/file_set.h"
#include "grading/intake/roster.h"
#include "verifier/task/task.h"

// Hand-ins and links: files whose contents, and not their paths, say whose answers they hold and to which tasks.
namespace kletka::grading {

/// Replaces each submission that holds hand-ins or links by one for each answer in them, and by one for each that
/// cannot be marked. With a `handout`, every submission then gets its pupil's listed name and variant.
void openEnclosures(Roster& roster, const std::vector<Task>& tasks, const homework::Handout* handout);

/// The id of the assignment that a hand-in answers, if that is why its row is not marked.
std::optional<std::string> otherAssignmentIn(const Message& reason);

struct ClaimedAssignment {
  std::string id;
  std::string title;
  std::size_t count = 0;
};

/// The assignments that the hand-ins among the files say they answer, the commonest first.
std::vector<ClaimedAssignment> assignmentsClaimedIn(const FileSet& files);

}  // namespace kletka::grading
