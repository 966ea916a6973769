#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What can be read from the name of one file or folder.
namespace kletka::grading {

/// A run of letters or of digits.
struct NameWord {
  std::string folded;     ///< See paths::folded.
  std::size_t begin = 0;  ///< In bytes of the name.
  std::size_t end = 0;

  bool isNumber() const { return folded.front() >= '0' && folded.front() <= '9'; }
};

std::vector<NameWord> wordsOf(std::string_view name);

/// How likely a name is to be a pupil's, from least to most.
enum class Likeness : std::uint8_t {
  Default,   ///< What any program may be called: "newfile", "Решение (2)".
  Label,     ///< A number or a group: "07", "9А", "вариант 2".
  Ordinary,  ///< It says nothing either way.
  Person,    ///< It holds a surname, or is like "ученик 07".
  Stated,    ///< Moodle wrote it.
};

Likeness likenessOf(const std::vector<NameWord>& words);

/// Whether the number at `index` numbers a pupil, as in "ученик 07".
bool isPupilNumber(const std::vector<NameWord>& words, std::size_t index);

/// Moodle calls a pupil's folder or file "NAME_NUMBER_assignsubmission_file_REST".
struct MoodleName {
  std::string_view pupil;
  std::string_view number;
  std::string_view rest;
};

std::optional<MoodleName> asMoodleName(std::string_view name);

/// Texts compare by these keys as people sort them: without case, and "ученик 9" before "ученик 10".
std::string sortingKey(std::string_view name);

}  // namespace kletka::grading
