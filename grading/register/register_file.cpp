// The register as JSON. What is empty, false or zero is left out.

#include <nlohmann/json.hpp>
#include <set>
#include <utility>

#include "base/diagnostic.h"
#include "grading/homework/stored.h"
#include "grading/register/messages.h"
#include "grading/register/register.h"

namespace kletka::homework {
namespace {

using json::Value;

constexpr StoredFormat kRegisterFormat{"register", 1, msg::kRegisterDamaged, msg::kRegisterNewer};
constexpr int kMostPointsForTask = 1000;

template <typename Item>
void put(Value& object, const char* key, const Item& item) {
  if (item != Item{}) object[key] = item;
}

template <typename Item>
void put(Value& object, const char* key, const std::optional<Item>& item) {
  if (item) object[key] = *item;
}

/// A map is a list of pairs, since it may have more keys than parseObject allows.
using Pairs = std::vector<std::pair<std::string, std::string>>;

void putPairs(Value& object, const char* key, const std::map<std::string, std::string>& map) {
  for (const auto& [first, second] : map) object[key].push_back(Value::array({first, second}));
}

Value stored(const Attempt& attempt) {
  Value value{{"signed", attempt.signedAs}, {"file", attempt.file}, {"received", attempt.received}};
  put(value, "program", attempt.program);
  putPairs(value, "files", attempt.files);
  put(value, "variant", attempt.variant);
  put(value, "points", attempt.points);
  value["verdict"] = grading::verdictCode(attempt.verdict);
  value["standing"] = report::standingCode(attempt.standing);
  value["reason"] = attempt.reason;
  put(value, "amended", attempt.amended);
  put(value, "seen", attempt.seen);
  return value;
}

Value stored(const std::string& pupil, const Result& result) {
  Value value{{"pupil", pupil}};
  put(value, "mark", result.mark);
  put(value, "mark_is_stale", result.markIsStale);
  put(value, "note", result.note);
  for (const auto& [task, work] : result.works) {
    Value entry{{"task", task}};
    put(entry, "points", work.points);
    put(entry, "note", work.note);
    for (const Attempt& attempt : work.attempts) entry["attempts"].push_back(stored(attempt));
    value["works"].push_back(std::move(entry));
  }
  return value;
}

Value stored(const Sheet& sheet) {
  Value value{{"id", sheet.id}, {"title", sheet.title}, {"date", sheet.date}};
  put(value, "due", sheet.due);
  put(value, "scale", sheet.scale);
  put(value, "handout", sheet.handout);
  for (const auto& [name, title, maxPoints, source] : sheet.tasks) {
    value["tasks"].push_back({{"name", name}, {"title", title}, {"max_points", maxPoints}, {"source", source}});
  }
  putPairs(value, "moved", sheet.moved);
  for (const auto& [pupil, result] : sheet.results) value["results"].push_back(stored(pupil, result));
  return value;
}

void requireWhole(bool condition) {
  if (!condition) throw InputError(msg::kRegisterDamaged);
}

const Value& listAt(const Value& object, const char* key) {
  static const Value empty = Value::array();
  const Value& list = object.contains(key) ? object.at(key) : empty;
  requireWhole(list.is_array());
  return list;
}

std::map<std::string, std::string> pairsAt(const Value& object, const char* key) {
  const auto pairs = listAt(object, key).get<Pairs>();
  return {pairs.begin(), pairs.end()};
}

std::optional<int> numberAt(const Value& object, const char* key, int least, int most) {
  if (!object.contains(key)) return std::nullopt;
  const Value& number = object.at(key);
  requireWhole(number.is_number_integer() && number >= least && number <= most);
  return number.get<int>();
}

std::optional<Scale> scaleAt(const Value& object) {
  if (!object.contains("scale")) return std::nullopt;
  const auto scale = object.at("scale").get<Scale>();
  requireScale(scale);
  return scale;
}

template <typename Enum, typename CodeOf>
Enum enumeratorFor(const std::string& code, Enum last, CodeOf codeOf) {
  for (int index = 0; index <= static_cast<int>(last); ++index) {
    if (codeOf(static_cast<Enum>(index)) == code) return static_cast<Enum>(index);
  }
  throw InputError(msg::kRegisterDamaged);
}

Attempt attemptFrom(const Value& value) {
  return {value.at("signed"),
          value.at("file"),
          value.at("received"),
          value.value("program", ""),
          pairsAt(value, "files"),
          numberAt(value, "variant", 0, kMaxVariants).value_or(0),
          numberAt(value, "points", 0, kMostPointsForTask),
          enumeratorFor(value.at("verdict"), grading::RowVerdict::NotAnswered, grading::verdictCode),
          enumeratorFor(value.at("standing"), report::Standing::ForHuman, report::standingCode),
          value.at("reason").get<std::array<std::string, 2>>(),
          value.value("amended", false),
          value.value("seen", false)};
}

Result resultFrom(const Value& value, const std::set<std::string>& tasks) {
  Result result{{},
                numberAt(value, "mark", kLowestMark, kHighestMark),
                value.value("mark_is_stale", false),
                value.value("note", "")};
  for (const Value& entry : listAt(value, "works")) {
    Work work{{}, numberAt(entry, "points", 0, kMostPointsForTask), entry.value("note", "")};
    for (const Value& attempt : listAt(entry, "attempts")) {
      work.attempts.push_back(attemptFrom(attempt));
    }
    const std::string task = entry.at("task");
    requireWhole((task.empty() || tasks.contains(task)) && result.works.emplace(task, std::move(work)).second);
  }
  return result;
}

Sheet sheetFrom(const Value& value, const std::set<std::string>& pupils) {
  Sheet sheet{value.at("id"),         value.at("title"), value.at("date"),
              value.value("due", ""), scaleAt(value),    value.value("handout", "")};
  requireDate(sheet.date);
  std::set<std::string> tasks;
  for (const Value& task : listAt(value, "tasks")) {
    sheet.tasks.push_back({task.at("name"), task.at("title"),
                           numberAt(task, "max_points", 0, kMostPointsForTask).value_or(0), task.at("source")});
    requireWhole(tasks.insert(sheet.tasks.back().name).second);
  }
  sheet.moved = pairsAt(value, "moved");
  for (const auto& [name, pupil] : sheet.moved) requireWhole(pupils.contains(pupil));
  for (const Value& result : listAt(value, "results")) {
    const std::string pupil = result.at("pupil");
    requireWhole(pupils.contains(pupil) && sheet.results.emplace(pupil, resultFrom(result, tasks)).second);
  }
  return sheet;
}

Register registerFrom(const Value& value) {
  Register book{value.at("title")};
  book.scale = scaleAt(value).value_or(book.scale);
  std::set<std::string> names;
  for (const Value& pupil : listAt(value, "pupils")) {
    book.pupils.push_back(
        {pupil.at("name"), pupil.value("listed", false), listAt(pupil, "aliases").get<std::vector<std::string>>()});
    requireWhole(names.insert(book.pupils.back().name).second);
  }
  std::set<std::string> ids;
  for (const Value& sheet : listAt(value, "assignments")) {
    book.sheets.push_back(sheetFrom(sheet, names));
    requireWhole(ids.insert(book.sheets.back().id).second);
  }
  book.sort();
  return book;
}

}  // namespace

std::string writeRegister(const Register& book) {
  Value value = startStored(kRegisterFormat);
  value["title"] = book.title;
  value["scale"] = book.scale;
  for (const Pupil& pupil : book.pupils) {
    Value entry{{"name", pupil.name}};
    put(entry, "listed", pupil.listed);
    put(entry, "aliases", pupil.aliases);
    value["pupils"].push_back(std::move(entry));
  }
  for (const Sheet& sheet : book.sheets) value["assignments"].push_back(stored(sheet));
  std::string text = writeStored(value) + '\n';
  if (text.size() > kMaxRegisterBytes) {
    throw InputError(Message(msg::kRegisterTooLarge, {{"limit", kMaxRegisterBytes >> 20}}));
  }
  return text;
}

Register readRegister(std::string_view text) {
  const std::optional<Value> value = parseObject(text);
  if (!value) throw InputError(msg::kRegisterDamaged);
  requireFormat(*value, kRegisterFormat);
  try {
    return registerFrom(*value);
  } catch (const Value::exception&) {
    throw InputError(msg::kRegisterDamaged);
  }
}

}  // namespace kletka::homework
