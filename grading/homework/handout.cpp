#include "grading/homework/handout.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <nlohmann/json.hpp>
#include <set>
#include <utility>

#include "base/diagnostic.h"
#include "base/encoding.h"
#include "grading/homework/class_list.h"
#include "grading/homework/messages.h"
#include "grading/homework/page_slots.h"
#include "grading/homework/stored.h"
#include "grading/intake/name_words.h"
#include "verifier/authoring/fixed_task.h"
#include "verifier/authoring/orientation.h"
#include "verifier/authoring/task_writer.h"
#include "verifier/task/reader.h"

namespace kletka::homework {
namespace {

constexpr StoredFormat kHandoutFormat{"assignment", 1, msg::kHandoutDamaged, msg::kHandoutNewer};
/// Only a copy that lacks tests has this key, since its `id` is the checksum of the whole assignment.
constexpr const char* kCopySeal = "copy_seal";

template <typename Work>
auto namingTask(const std::string& name, Work&& work) {
  try {
    return work();
  } catch (const InputError& error) {
    throw InputError(Message(msg::kHandoutTaskFault, {{"name", name}, {"why", error.diagnostic().message}}));
  }
}

/// The file is written afresh, since the comments of the teacher's own may give the solution away.
HandedTask handedFormOf(const Task& task) {
  std::string source = authoring::writeTask(authoring::withoutSolution(task), Language::Russian);
  const bool turns = variantOf(task::readTask(source, task.name, Encoding::Utf8), 2).has_value();
  return {task.name, task.title.empty() ? task.name : task.title, std::move(source), turns};
}

void requireSound(const Handout& handout) {
  requireDate(handout.date);
  const auto requireVariant = [](int variant, int limit) {
    if (variant < 1 || variant > limit) throw InputError(Message(msg::kHandoutNoSuchVariant, {{"limit", limit}}));
  };
  requireVariant(handout.variants, kMaxVariants);
  for (const DealtPupil& pupil : handout.pupils) requireVariant(pupil.variant, handout.variants);
  if (handout.tasks.empty()) throw InputError(msg::kHandoutNoTasks);
  if (handout.tasks.size() > kMaxHandoutTasks) {
    throw InputError(Message(msg::kHandoutTooManyTasks, {{"limit", kMaxHandoutTasks}}));
  }
  std::set<std::string_view> names;
  for (const HandedTask& task : handout.tasks) {
    if (!names.insert(task.name).second) throw InputError(Message(msg::kHandoutTaskTwice, {{"name", task.name}}));
  }
}

json::Value unsealed(const Handout& handout) {
  json::Value value = startStored(kHandoutFormat);
  value["title"] = handout.title;
  value["date"] = handout.date;
  value["checking"] = handout.checking;
  value["hints"] = kHintLevels[static_cast<std::size_t>(handout.hints)];
  value["variants"] = handout.variants;
  value["deal"] = kDeals[static_cast<std::size_t>(handout.deal)];
  value["pupils"] = json::Value::array();
  for (const auto& [name, variant] : handout.pupils) value["pupils"].push_back({{"name", name}, {"variant", variant}});
  value["tasks"] = json::Value::array();
  for (const auto& [name, title, source, turns] : handout.tasks) {
    value["tasks"].push_back({{"name", name}, {"title", title}, {"source", source}, {"turns", turns}});
  }
  return value;
}

template <typename Enum, std::size_t Count>
Enum choiceNamed(const json::Value& name, const std::string_view (&names)[Count]) {
  const auto found = std::find(std::begin(names), std::end(names), name.get<std::string>());
  if (found == std::end(names)) throw InputError(msg::kHandoutDamaged);
  return static_cast<Enum>(found - std::begin(names));
}

Handout handoutFrom(const json::Value& value) {
  Handout handout{{value.at("title"), value.at("date"), value.at("checking"),
                   choiceNamed<HintLevel>(value.at("hints"), kHintLevels), value.at("variants"),
                   choiceNamed<Deal>(value.at("deal"), kDeals)},
                  value.at("id")};
  for (const json::Value& pupil : value.at("pupils")) handout.pupils.push_back({pupil.at("name"), pupil.at("variant")});
  for (const json::Value& task : value.at("tasks")) {
    handout.tasks.push_back({task.at("name"), task.at("title"), task.at("source"), task.at("turns")});
  }
  return handout;
}

}  // namespace

Handout makeHandout(const std::vector<Task>& tasks, Choices choices, const std::vector<std::string>& classList,
                    Language language) {
  Handout handout{std::move(choices)};
  for (const Task& task : tasks) handout.tasks.push_back(namingTask(task.name, [&] { return handedFormOf(task); }));
  requireSound(handout);
  handout.title = tidyName(handout.title);
  if (handout.title.empty())
    handout.title = Message(msg::kHandoutDefaultTitle, {{"date", handout.date}}).text(language);
  if (!handout.checking) handout.hints = HintLevel::None;
  for (const std::string& name : classList) {
    handout.pupils.push_back({name, static_cast<int>(handout.pupils.size()) % handout.variants + 1});
  }
  handout.id = checksumOf(unsealed(handout));
  return handout;
}

std::vector<Message> warningsAbout(const Handout& handout) {
  std::vector<Message> warnings;
  std::vector<std::string_view> unturned;
  for (const HandedTask& task : handout.tasks) {
    if (handout.variants > 1 && !task.turns) unturned.emplace_back(task.title);
  }
  if (!unturned.empty()) {
    const std::string names = fmt::format("{}", fmt::join(unturned, ", "));
    warnings.push_back({msg::kHandoutSameInAllVariants, {{"names", names}}});
  }
  const auto hasTests = [](const HandedTask& task) { return taskOf(task).tests.size() > 1; };
  if (std::any_of(handout.tasks.begin(), handout.tasks.end(), hasTests))
    warnings.emplace_back(handout.checking ? msg::kHandoutTestsOpen : msg::kHandoutTestsWithheld);
  return warnings;
}

std::string writeHandout(const Handout& handout) {
  json::Value value = unsealed(handout);
  value["id"] = handout.id;
  if (handout.lacksTests) value[kCopySeal] = checksumOf(value);
  return writeStored(value);
}

Handout readAnyCopy(std::string_view bytes) {
  const std::optional<json::Value> value = parseObject(slotOf(bytes, "assignment").value_or(bytes));
  if (!value) throw InputError(msg::kHandoutDamaged);
  requireFormat(*value, kHandoutFormat);
  const bool lacksTests = value->contains(kCopySeal);
  if (!isSealedBy(*value, lacksTests ? kCopySeal : "id")) throw InputError(msg::kHandoutEdited);
  try {
    Handout handout = handoutFrom(*value);
    handout.lacksTests = lacksTests;
    requireSound(handout);
    return handout;
  } catch (const json::Value::exception&) {
    throw InputError(msg::kHandoutDamaged);
  }
}

Handout readHandout(std::string_view bytes) {
  Handout handout = readAnyCopy(bytes);
  if (handout.lacksTests) throw InputError(msg::kHandoutLacksTests);
  return handout;
}

Handout pupilsCopy(Handout handout) {
  if (handout.checking) return handout;
  for (HandedTask& handed : handout.tasks) {
    Task task = taskOf(handed);
    if (task.tests.size() < 2) continue;
    task.tests.resize(1);
    handed.source = authoring::writeTask(task, Language::Russian);
    handout.lacksTests = true;
  }
  return handout;
}

std::string pupilsPage(std::string teachersPage, const Handout& handout) {
  std::string bare = withSlot(withSlot(std::move(teachersPage), "library", "null"), "lesson", "null");
  return withSlot(std::move(bare), "assignment", writeHandout(pupilsCopy(handout)));
}

DealtPupil dealTo(const Handout& handout, std::string_view name, std::optional<int> chosen) {
  std::vector<std::string> names;
  names.reserve(handout.pupils.size());
  for (const DealtPupil& pupil : handout.pupils) names.push_back(pupil.name);
  DealtPupil dealt{tidyName(name)};
  if (const std::optional<std::size_t> listed = NameMatcher(names).find(dealt.name)) {
    dealt = handout.pupils[*listed];
  } else if (handout.deal == Deal::ByName) {
    // The low bits of FNV-1a depend only on the low bits of each byte.
    const std::uint64_t hash = (stableHash(grading::pupilKey(dealt.name)) * 0x9E3779B97F4A7C15) >> 40;
    dealt.variant = static_cast<int>(hash % static_cast<std::uint64_t>(handout.variants)) + 1;
  }
  if (handout.deal == Deal::ByChoice && chosen && *chosen >= 1 && *chosen <= handout.variants) dealt.variant = *chosen;
  return dealt;
}

std::optional<Task> variantOf(const Task& task, int variant) {
  if (variant == 1) return task;
  try {
    // Some kinds of task refuse to turn, and others come back as they were.
    const std::string turned = authoring::writeTask(authoring::oriented(task, {false, 1}), Language::Russian);
    if (turned == authoring::writeTask(task, Language::Russian)) return std::nullopt;
    return authoring::oriented(task, authoring::kOrientations.at(static_cast<std::size_t>(variant - 1)));
  } catch (const InputError&) {
    return std::nullopt;
  }
}

int variantNamedBy(std::string taskName) {
  const auto& all = authoring::kOrientations;
  return static_cast<int>(std::find(all.begin(), all.end(), authoring::takeOrientation(taskName)) - all.begin()) + 1;
}

Task taskOf(const HandedTask& task, int variant) {
  const Task first = namingTask(task.name, [&] { return task::readTask(task.source, task.name, Encoding::Utf8); });
  return task.turns ? variantOf(first, variant).value_or(first) : first;
}

}  // namespace kletka::homework
