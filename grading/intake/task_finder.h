#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <unordered_set>
#include <vector>

#include "grading/intake/name_words.h"

namespace kletka::grading {

/// The names by which a path can mention each task.
using TaskNames = std::vector<std::vector<std::string>>;

/// Finds which task a path answers, by the rules in docs/grading.md.
class TaskFinder {
 public:
  /// With `numbered`, a path may also give a task's place among `tasks`, from 1.
  TaskFinder(const TaskNames& tasks, bool numbered);

  /// Whether `survey` must see every path before the first `take`.
  bool needsSurvey() const { return numbered_; }
  /// Notes the folders in which numbers run past the last task: there they number pupils.
  void survey(const std::vector<PathPart>& parts);

  /// Also removes the task's name or number from the parts, so that it is not taken for the pupil's.
  std::optional<std::size_t> take(std::vector<PathPart>& parts) const;

 private:
  struct Mention;
  struct Key {
    std::size_t task;
    std::vector<NameWord> words;
  };

  std::vector<Mention> namesIn(const std::vector<PathPart>& parts) const;
  std::vector<Mention> numbersIn(const std::vector<PathPart>& parts) const;
  bool numbersPupils(const std::vector<PathPart>& parts, std::size_t index) const;
  std::optional<std::size_t> taskNumbered(const NameWord& word) const;

  std::vector<Key> keys_;
  std::size_t taskCount_;
  bool numbered_;
  std::unordered_set<std::string> foldersOfNumberedPupils_;
};

}  // namespace kletka::grading
