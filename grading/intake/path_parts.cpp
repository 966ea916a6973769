#include "grading/intake/path_parts.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "base/paths.h"
#include "grading/intake/file_kind.h"

namespace kletka::grading {

Likeness PathPart::likeness() const {
  if (!moodleNumber.empty()) return Likeness::Stated;
  const Likeness own = likenessOf(text, words);
  return isSigner && !namesWork ? std::max(own, Likeness::Surname) : own;
}

std::string PathPart::without(std::size_t firstWord, std::size_t count) const {
  std::string left;
  if (firstWord > 0) {
    const std::size_t end = words[firstWord - 1].end;
    left = text.substr(0, text[end] == '.' ? end + 1 : end);  // The full stop of an initial.
  }
  if (firstWord + count == words.size()) return left;
  if (!left.empty()) left += ' ';
  return left.append(text, words[firstWord + count].begin);
}

void PathPart::reduceTo(std::string rest) {
  text = std::move(rest);
  words = wordsOf(text);
  namesWork = true;
}

std::vector<PathPart> partsOfPath(std::string_view path, std::size_t rootDepth) {
  const std::string text = paths::inUtf8(path);
  const std::vector<std::string_view> names = paths::split(text);
  std::vector<PathPart> parts;
  for (std::size_t i = 0; i < names.size(); ++i) {
    const bool hasExtension = i + 1 == names.size() || kindOf(names[i]) == FileKind::Archive;
    const bool inRoot = i < rootDepth;
    std::string_view name = hasExtension ? withoutExtensions(names[i]) : names[i];
    if (const std::optional<MoodleName> moodle = asMoodleName(name)) {
      parts.emplace_back(moodle->pupil, inRoot).moodleNumber = moodle->number;
      name = moodle->rest;
    } else if (const std::optional<SignedName> signedName = hasExtension ? asSignedName(name) : std::nullopt) {
      parts.emplace_back(signedName->rest, inRoot).namesWork = true;
      parts.emplace_back(signedName->pupil, inRoot).isSigner = true;
      continue;
    }
    if (!name.empty() && name != "..") parts.emplace_back(name, inRoot);
  }
  if (parts.empty() || parts.back().inRoot) parts.emplace_back(paths::nameOf(text), false);
  return parts;
}

}  // namespace kletka::grading
