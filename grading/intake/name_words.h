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
  std::string folded;     ///< See foldLookAlikes.
  std::size_t begin = 0;  ///< In bytes of the name.
  std::size_t end = 0;

  bool isNumber() const { return folded.front() >= '0' && folded.front() <= '9'; }
};

std::vector<NameWord> wordsOf(std::string_view name);

/// What a name seems to be. The kinds are ordered: a later one is more likely to be a pupil's name.
enum class NameKind : std::uint8_t {
  Default,   ///< What any program may be called: "newfile", "Решение (2)".
  Group,     ///< "9А", "вариант 2".
  Label,     ///< A number or a letter.
  Ordinary,  ///< It says nothing either way.
  Surname,   ///< A word of it ends as surnames do, which «витрина» does too.
  Person,    ///< It holds a given name or initials, or is like "ученик 07".
  Stated,    ///< Moodle wrote it.
};

NameKind nameKindOf(std::string_view name, const std::vector<NameWord>& words);
inline NameKind nameKindOf(std::string_view name) { return nameKindOf(name, wordsOf(name)); }

/// Whether a name begins with a number, or with a capital and has no number. The pupils of one class are mostly named
/// in one style.
enum class NameStyle : std::uint8_t { Number, Capitalised, Other };

NameStyle styleOf(std::string_view name, const std::vector<NameWord>& words);

/// Whether the name is an ordinary word or more, with a capital: "Ким".
bool isProperName(std::string_view name);

/// The "9А" in a name, or nothing.
std::string_view classIn(std::string_view name, const std::vector<NameWord>& words);

/// Whether the name is one for a file of helper algorithms: "lib", "мои команды".
bool isLibraryName(const std::vector<NameWord>& words);

/// Whether the word says that a task's number follows: «задача», "task".
bool isTaskWord(const NameWord& word);

/// Whether the name is all that Moodle gives under anonymous marking: «Участник».
bool isAnonymous(const std::vector<NameWord>& words);

/// Equal for two ways to write one pupil's name. It ignores what foldLookAlikes does, punctuation, the order of the
/// words, and a word like «решение» beside a surname.
std::string pupilKey(std::string_view name);

/// Whether the number at `index` numbers a pupil, as in "ученик 07".
bool isPupilNumber(const std::vector<NameWord>& words, std::size_t index);

inline constexpr std::string_view kMoodleMarker = "_assignsubmission_";

/// Moodle calls a pupil's folder or file "NAME_NUMBER_assignsubmission_file_REST".
struct MoodleName {
  std::string_view pupil;
  std::string_view number;
  std::string_view rest;
};

std::optional<MoodleName> asMoodleName(std::string_view name);

/// Google Forms calls a file "REST - First Last", and people write "REST - Иванов".
struct SignedName {
  std::string_view rest;
  std::string_view pupil;
};

std::optional<SignedName> asSignedName(std::string_view name);

/// Texts compare by these keys as people sort them: without case, and "ученик 9" before "ученик 10".
std::string sortingKey(std::string_view name);

/// One folder of a path, or the file's name. A name that Moodle or Google Forms wrote gives two parts.
struct PathPart {
  PathPart(std::string_view name, bool inRoot) : text(name), words(wordsOf(name)), inRoot(inRoot) {}

  std::string text;  ///< Empty once nothing but a task's name was found in it.
  std::vector<NameWord> words;
  bool inRoot = false;     ///< It is the folder that holds everything, or lies above that.
  bool isSigner = false;   ///< The "First Last" of "file - First Last".
  bool namesWork = false;  ///< It is that "file", or it held the task's name.
  std::string moodleNumber{};

  NameKind kind() const;

  /// The text without some of its words and the signs around them: "Иванов" for "Иванов_угол" or "Иванов (угол)".
  std::string without(std::size_t firstWord, std::size_t count) const;
  /// Keeps only `rest`, since the other words named the task.
  void reduceTo(std::string rest);
};

/// Never empty. The first `rootDepth` names of the path are the root's.
std::vector<PathPart> partsOfPath(std::string_view path, std::size_t rootDepth);

}  // namespace kletka::grading
