#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "grading/homework/hand_in.h"
#include "grading/homework/handout.h"
#include "grading/marking/grader.h"
#include "grading/register/recording.h"

// A round of homework in memory.
namespace kletka::test {

using Handed = std::map<std::string, std::string>;

/// `wall-gap` and `corridor` in four variants, for «ученик 01» to «ученик 04».
homework::Handout handoutFor(homework::Deal deal = homework::Deal::ByName, const std::string& title = "ДЗ 1");

/// The library's solution.
std::string rightAnswer(const std::string& task, int variant = 1);
/// It earns 0 on every variant of both tasks.
std::string wrongAnswer();

homework::WrittenHandIn handIn(const homework::Handout& handout, const std::string& pupil,
                               const std::vector<std::string>& programs, int chosen = 0);

struct Marked {
  std::unique_ptr<grading::Grader> grader;
  std::vector<grading::Row> rows;

  /// "pupil task points", with " ?" where it needs a teacher.
  std::vector<std::string> summary() const;
};

Marked mark(const Handed& files, grading::Assignment assignment);
Marked mark(const Handed& files, const homework::Handout& handout);

/// The code of the InputError that `work` throws, or "".
template <typename Work>
std::string causeOfRefusal(Work&& work) {
  try {
    work();
  } catch (const InputError& error) {
    return std::string(error.diagnostic().message.code());
  }
  return "";
}

std::string replaced(std::string text, const std::string& from, const std::string& to);

}  // namespace kletka::test
