#include "grading/register/editing.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "base/diagnostic.h"
#include "base/utf.h"
#include "grading/homework/class_list.h"
#include "grading/homework/messages.h"
#include "grading/homework/stored.h"
#include "grading/intake/name_words.h"
#include "grading/register/messages.h"

namespace kletka::homework {
namespace {

void requireNote(const std::string& note) {
  if (countCharacters(note) > kMaxNoteCharacters) {
    throw InputError(Message(msg::kRegisterLongNote, {{"limit", kMaxNoteCharacters}}));
  }
}

std::string requiredName(std::string_view typed) {
  std::string name = tidyName(typed);
  if (name.empty()) throw InputError(msg::kClassNoName);
  return name;
}

void joinNote(std::string& note, const std::string& other) {
  if (!other.empty() && other != note) note += (note.empty() ? "" : "; ") + other;
}

/// Of two marks by the teacher one stands and the other goes into the note. Returns whether they clashed.
bool joinMarks(std::optional<int>& mark, std::string& note, std::optional<int> other) {
  const bool clash = mark && other && mark != other;
  if (clash) joinNote(note, std::to_string(*mark) + " / " + std::to_string(*other));
  if (!mark) mark = other;
  return clash;
}

void joinResults(Result& into, Result& from) {
  // A mark that was given without the other's work in sight needs another look.
  const bool missesWork = into.mark ? !from.works.empty() : from.mark && !into.works.empty();
  joinNote(into.note, from.note);
  const bool clash = joinMarks(into.mark, into.note, from.mark);
  into.markIsStale = into.markIsStale || from.markIsStale || missesWork || clash;
  for (auto& [task, other] : from.works) {
    Work& work = into.works[task];
    std::move(other.attempts.begin(), other.attempts.end(), std::back_inserter(work.attempts));
    joinNote(work.note, other.note);
    if (!joinMarks(work.points, work.note, other.points)) continue;
    for (Attempt& attempt : work.attempts) attempt.seen = false;
  }
}

void giveAllWork(Register& book, const std::string& from, const std::string& to) {
  if (from == to) return;
  for (Sheet& sheet : book.sheets) {
    if (auto found = sheet.results.extract(from)) joinResults(sheet.results[to], found.mapped());
    for (auto& [name, pupil] : sheet.moved) {
      if (pupil == from) pupil = to;
    }
  }
}

void dropPupil(Register& book, const std::string& name) {
  std::erase_if(book.pupils, [&name](const Pupil& pupil) { return pupil.name == name; });
  for (Sheet& sheet : book.sheets) {
    sheet.results.erase(name);
    std::erase_if(sheet.moved, [&name](const auto& entry) { return entry.second == name; });
  }
}

bool hasWork(const Register& book, const std::string& name) {
  return std::any_of(book.sheets.begin(), book.sheets.end(),
                     [&name](const Sheet& sheet) { return sheet.results.contains(name); });
}

/// Forgets what holds nothing.
void prune(Sheet& sheet, const std::string& pupil) {
  Result& result = sheet.results[pupil];
  std::erase_if(result.works, [](const auto& entry) {
    return entry.second.attempts.empty() && !entry.second.points && entry.second.note.empty();
  });
  if (result.works.empty() && !result.mark && result.note.empty()) sheet.results.erase(pupil);
}

}  // namespace

void setClassList(Register& book, const std::vector<std::string>& names) {
  const std::vector<Pupil> before = std::exchange(book.pupils, {});
  for (const std::string& name : names) book.pupils.push_back({name, true});
  const NameMatcher matcher(names);
  for (const Pupil& old : before) {
    if (const std::optional<std::size_t> index = matcher.find(old.name)) {
      Pupil& listed = book.pupils[*index];
      // Two who were both on the list are two people, however alike their names.
      const auto isListedOne = [&](const Pupil& other) { return other.listed && other.name == listed.name; };
      if (!old.listed || old.name == listed.name || std::none_of(before.begin(), before.end(), isListedOne)) {
        giveAllWork(book, old.name, listed.name);
        listed.aliases.insert(listed.aliases.end(), old.aliases.begin(), old.aliases.end());
        continue;
      }
    }
    if (hasWork(book, old.name)) {
      book.pupils.push_back({old.name, false, old.aliases});
    } else {
      dropPupil(book, old.name);
    }
  }
  book.sort();
}

void renamePupil(Register& book, std::string_view pupil, std::string_view to) {
  const Pupil old = pupilNamed(book, pupil);
  const std::string name = requiredName(to);
  const auto isOther = [&old, key = grading::pupilKey(name)](const Pupil& other) {
    return other.name != old.name && grading::pupilKey(other.name) == key;
  };
  auto target = std::find_if(book.pupils.begin(), book.pupils.end(), isOther);
  if (target == book.pupils.end()) {
    target =
        std::find_if(book.pupils.begin(), book.pupils.end(), [&old](const Pupil& one) { return one.name == old.name; });
    *target = {name};
  }
  target->listed = target->listed || old.listed;
  target->aliases.insert(target->aliases.end(), old.aliases.begin(), old.aliases.end());
  const std::string kept = target->name;
  if (kept != old.name) {
    target->aliases.push_back(old.name);
    giveAllWork(book, old.name, kept);
    dropPupil(book, old.name);
  }
  book.sort();
}

void moveWork(Register& book, std::string_view sheet, std::string_view pupil, const std::string& signedAs,
              std::string_view to) {
  Sheet& page = book.sheets[sheetNamed(book, sheet)];
  const std::string from = pupilNamed(book, pupil).name;
  std::string name = requiredName(to);
  Result moving;
  for (auto& [task, work] : page.results[from].works) {
    const auto stays = [&signedAs](const Attempt& attempt) { return attempt.signedAs != signedAs; };
    const auto first = std::stable_partition(work.attempts.begin(), work.attempts.end(), stays);
    if (first == work.attempts.end()) continue;
    // The teacher's points follow the work that they were given for.
    if (first == work.attempts.begin()) {
      moving.works[task] = std::exchange(work, {});
      continue;
    }
    std::move(first, work.attempts.end(), std::back_inserter(moving.works[task].attempts));
    work.attempts.erase(first, work.attempts.end());
    for (Attempt& attempt : work.attempts) attempt.seen = attempt.seen && !work.points;
  }
  if (!moving.works.empty() && page.results[from].mark) page.results[from].markIsStale = true;
  prune(page, from);
  if (moving.works.empty()) throw InputError(Message(msg::kRegisterNothingSigned, {{"name", tidyName(signedAs)}}));
  if (const std::optional<std::size_t> known = findPupil(book, name)) {
    name = book.pupils[*known].name;
  } else {
    book.pupils.push_back({name});
  }
  joinResults(page.results[name], moving);
  page.moved[signedAs] = name;
  book.sort();
}

void removePupil(Register& book, std::string_view pupil) { dropPupil(book, std::string(pupilNamed(book, pupil).name)); }

void setScale(Register& book, std::string_view sheet, const std::optional<Scale>& scale) {
  if (scale) requireScale(*scale);
  book.sheets[sheetNamed(book, sheet)].scale = scale;
}

void setScale(Register& book, const Scale& scale) {
  requireScale(scale);
  book.scale = scale;
}

void describeSheet(Register& book, std::string_view sheet, std::string_view title, const std::string& date,
                   const std::string& due) {
  Sheet& page = book.sheets[sheetNamed(book, sheet)];
  requireDate(date);
  if (!due.empty()) requireDate(due);
  if (std::string tidy = tidyName(title); !tidy.empty()) page.title = std::move(tidy);
  page.date = date;
  page.due = due;
  book.sort();
}

void removeSheet(Register& book, std::string_view sheet) {
  book.sheets.erase(book.sheets.begin() + static_cast<std::ptrdiff_t>(sheetNamed(book, sheet)));
}

const Result* resultAt(const Register& book, const Place& place) {
  const Sheet& sheet = book.sheets[sheetNamed(book, place.sheet)];
  const auto found = sheet.results.find(pupilNamed(book, place.pupil).name);
  return found == sheet.results.end() ? nullptr : &found->second;
}

const Work* workAt(const Register& book, const Place& place) {
  const std::string task =
      place.task.empty() ? "" : taskNamed(book.sheets[sheetNamed(book, place.sheet)], place.task).name;
  const Result* result = resultAt(book, place);
  return result != nullptr && result->works.contains(task) ? &result->works.at(task) : nullptr;
}

void setPoints(Register& book, const Place& place, std::optional<int> points, const std::string& note) {
  Sheet& sheet = book.sheets[sheetNamed(book, place.sheet)];
  const std::string& pupil = pupilNamed(book, place.pupil).name;
  const SheetTask* task = place.task.empty() && !points ? nullptr : &taskNamed(sheet, place.task);
  if (points && (*points < 0 || *points > task->maxPoints)) {
    throw InputError(Message(msg::kRegisterBadPoints, {{"limit", task->maxPoints}}));
  }
  requireNote(note);
  Work& work = sheet.results[pupil].works[task != nullptr ? task->name : ""];
  work.points = points;
  work.note = note;
  // Mending a program is a decision about those before it.
  bool decided = points || task == nullptr;
  for (auto attempt = work.attempts.rbegin(); attempt != work.attempts.rend(); ++attempt) {
    decided = decided || attempt->amended;
    attempt->seen = decided;
  }
  prune(sheet, pupil);
}

void dropAmendments(Register& book, const Place& place) {
  Sheet& sheet = book.sheets[sheetNamed(book, place.sheet)];
  const std::string& pupil = pupilNamed(book, place.pupil).name;
  const std::string& task = taskNamed(sheet, place.task).name;
  Work& work = sheet.results[pupil].works[task];
  if (std::erase_if(work.attempts, [](const Attempt& attempt) { return attempt.amended; }) > 0 && !work.points) {
    for (Attempt& attempt : work.attempts) attempt.seen = false;
  }
  prune(sheet, pupil);
}

void setMark(Register& book, const Place& place, std::optional<int> mark, const std::string& note) {
  Sheet& sheet = book.sheets[sheetNamed(book, place.sheet)];
  const std::string& pupil = pupilNamed(book, place.pupil).name;
  if (mark && (*mark < kLowestMark || *mark > kHighestMark)) throw InputError(msg::kRegisterBadMark);
  requireNote(note);
  Result& result = sheet.results[pupil];
  result.mark = mark;
  result.markIsStale = false;
  result.note = note;
  prune(sheet, pupil);
}

}  // namespace kletka::homework
