#include "grading/register/register.h"

#include <algorithm>
#include <functional>

#include "base/diagnostic.h"
#include "base/utf.h"
#include "grading/homework/class_list.h"
#include "grading/intake/name_words.h"
#include "grading/register/messages.h"

namespace kletka::homework {
namespace {

[[noreturn]] void throwAbout(const Wording& wording, std::string_view name) {
  throw InputError(Message(wording, {{"name", shortened(name, kMaxNameCharacters)}}));
}

}  // namespace

int Sheet::maxPoints() const {
  int sum = 0;
  for (const SheetTask& task : tasks) sum += task.maxPoints;
  return sum;
}

std::vector<std::string> Register::classList() const {
  std::vector<std::string> names;
  for (const Pupil& pupil : pupils) {
    if (pupil.listed) names.push_back(pupil.name);
  }
  return names;
}

void Register::sort() {
  const auto others = std::stable_partition(pupils.begin(), pupils.end(), [](const Pupil& one) { return one.listed; });
  std::stable_sort(others, pupils.end(), [](const Pupil& first, const Pupil& second) {
    return grading::sortingKey(first.name) < grading::sortingKey(second.name);
  });
  std::stable_sort(sheets.begin(), sheets.end(), [](const Sheet& a, const Sheet& b) { return a.date < b.date; });
}

void requireScale(const Scale& scale) {
  if (scale[0] < 1 || scale[0] >= scale[1] || scale[1] >= scale[2] || scale[2] > 100) {
    throw InputError(msg::kRegisterBadScale);
  }
}

std::optional<std::size_t> findPupil(const Register& book, std::string_view name) {
  const std::vector<Pupil>& pupils = book.pupils;
  for (std::size_t index = 0; index < pupils.size(); ++index) {
    if (pupils[index].name == name) return index;
  }
  const auto isSame = [key = grading::pupilKey(name)](const std::string& other) {
    return grading::pupilKey(other) == key;
  };
  for (std::size_t index = 0; index < pupils.size(); ++index) {
    if (isSame(pupils[index].name)) return index;
  }
  for (std::size_t index = 0; index < pupils.size(); ++index) {
    if (std::any_of(pupils[index].aliases.begin(), pupils[index].aliases.end(), isSame)) return index;
  }
  // The listed pupils come first, so a place on the list is a place among the pupils.
  return NameMatcher(book.classList()).find(name);
}

const Pupil& pupilNamed(const Register& book, std::string_view name) {
  const std::optional<std::size_t> index = findPupil(book, name);
  if (!index) throwAbout(msg::kRegisterNoPupil, name);
  return book.pupils[*index];
}

std::size_t sheetNamed(const Register& book, std::string_view name) {
  const std::vector<Sheet>& sheets = book.sheets;
  const std::function<std::string(std::size_t)> namings[] = {
      [&](std::size_t index) { return sheets[index].id; }, [](std::size_t index) { return std::to_string(index + 1); },
      [&](std::size_t index) { return sheets[index].title; }, [&](std::size_t index) { return sheets[index].date; }};
  for (const auto& nameOf : namings) {
    std::optional<std::size_t> found;
    for (std::size_t index = 0; index < sheets.size(); ++index) {
      if (nameOf(index) != name) continue;
      if (found) throwAbout(msg::kRegisterWhichAssignment, name);
      found = index;
    }
    if (found) return *found;
  }
  throwAbout(msg::kRegisterNoAssignment, name);
}

const SheetTask& taskNamed(const Sheet& sheet, std::string_view name) {
  for (const SheetTask& task : sheet.tasks) {
    if (task.name == name) return task;
  }
  for (std::size_t index = 0; index < sheet.tasks.size(); ++index) {
    if (sheet.tasks[index].title == name || std::to_string(index + 1) == name) return sheet.tasks[index];
  }
  throwAbout(msg::kRegisterNoTask, name);
}

Handout handoutOf(const Sheet& sheet) {
  if (sheet.handout.empty()) throwAbout(msg::kRegisterNotHandedOut, sheet.title);
  return readHandout(sheet.handout);
}

std::optional<Task> taskOf(const SheetTask& task, int variant) {
  if (task.source.empty()) return std::nullopt;
  return taskOf(HandedTask{task.name, task.title, task.source, true}, std::max(variant, 1));
}

}  // namespace kletka::homework
