#include "grading/intake/pupil_names.h"

#include <algorithm>
#include <cstddef>
#include <map>
#include <string_view>
#include <tuple>
#include <unordered_map>

#include "base/paths.h"

namespace kletka::grading {
namespace {

/// The readings whose pupils have one name, however it is spelt.
using Namesakes = std::vector<const PathReading*>;

/// The commonest; of equals, one that begins with a surname, and then the shortest.
std::string_view usualSpelling(const Namesakes& namesakes) {
  std::map<std::string_view, std::ptrdiff_t> counts;
  for (const PathReading* reading : namesakes) ++counts[reading->pupil.text];
  const auto rank = [](const auto& entry) {
    const std::string_view name = entry.first;
    return std::tuple(-entry.second, likenessOf(name.substr(0, name.find(' '))) == Likeness::Person, name.size());
  };
  return std::min_element(counts.begin(), counts.end(), [&](const auto& a, const auto& b) { return rank(a) < rank(b); })
      ->first;
}

/// Numbers that differ between downloads may be one pupil's. Within a download they never are.
bool needsMoodleNumbers(const Namesakes& namesakes) {
  std::map<std::string_view, std::string_view> numberIn;
  return std::any_of(namesakes.begin(), namesakes.end(), [&numberIn](const PathReading* reading) {
    if (reading->moodleNumber.empty()) return false;
    return isAnonymous(wordsOf(reading->pupil.text)) ||
           numberIn.try_emplace(reading->download, reading->moodleNumber).first->second != reading->moodleNumber;
  });
}

bool needsGroups(const Namesakes& namesakes) {
  return std::any_of(namesakes.begin(), namesakes.end(),
                     [&namesakes](const PathReading* reading) { return reading->group != namesakes.front()->group; });
}

}  // namespace

std::vector<std::string> namePupils(const std::vector<PathToRead>& files, const std::vector<PathReading>& readings) {
  const auto indexOf = [&readings](const PathReading* reading) {
    return static_cast<std::size_t>(reading - readings.data());
  };
  std::unordered_map<std::string, Namesakes> byKey;
  for (const PathReading& reading : readings) byKey[pupilKey(reading.pupil.text)].push_back(&reading);
  std::vector<std::string> names(readings.size());
  for (const auto& [key, all] : byKey) {
    Namesakes answers = all;
    std::erase_if(answers, [&](const PathReading* reading) { return !files[indexOf(reading)].isAnswer; });
    const std::string_view spelling = usualSpelling(answers.empty() ? all : answers);
    const bool withGroup = needsGroups(all);
    const bool withNumber = needsMoodleNumbers(all);
    for (const PathReading* reading : all) {
      std::string detail = withGroup ? reading->group : std::string();
      if (withNumber && !reading->moodleNumber.empty()) detail = paths::join(detail, reading->moodleNumber);
      names[indexOf(reading)] = std::string(spelling) + (detail.empty() ? "" : " (" + detail + ")");
    }
  }
  return names;
}

}  // namespace kletka::grading
