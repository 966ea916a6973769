#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "grading/intake/name_words.h"

namespace kletka::homework {

inline constexpr std::size_t kMaxListedPupils = 1000;
inline constexpr std::size_t kMaxNameCharacters = 100;

/// A name or a title as it is kept: one line, single spaces, no controls, at most kMaxNameCharacters.
std::string tidyName(std::string_view text);

/// `text` without what a file's name may not hold on any system.
std::string asFileName(std::string_view text);

/// A name a line; blank lines and numbering such as "1." are dropped. Throws InputError for a name that stands twice.
std::vector<std::string> readClassList(std::string_view text);

/// Finds who on a list is meant by a name that a pupil typed.
class NameMatcher {
 public:
  explicit NameMatcher(const std::vector<std::string>& names);

  /// The same name by grading::pupilKey. Or else the only one of which it is a shorter form («Иванов», «Иванов И.») or
  /// a longer one (with a patronymic). A slip in the spelling is never a match.
  std::optional<std::size_t> find(std::string_view name) const;

 private:
  struct Listed {
    std::string key;
    std::vector<grading::NameWord> words;
  };

  std::vector<Listed> listed_;
};

/// For a name that has no match: one that a teacher may want to compare it with.
std::optional<std::string> resemblingName(std::string_view name, const std::vector<std::string>& names);

/// Whether one is a form of the other, or they share a surname: «Ваня Иванов» and «Иванов Иван».
bool mayBeOnePerson(const std::string& first, const std::string& second);

}  // namespace kletka::homework
