#include "grading/intake/program_files.h"

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <map>
#include <span>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#include "base/paths.h"
#include "base/utf.h"
#include "grading/intake/messages.h"
#include "grading/intake/name_words.h"
#include "grading/intake/typed_text.h"
#include "interpreter/fingerprint.h"
#include "interpreter/library/builtins.h"
#include "interpreter/mending/splitter.h"

namespace kletka::grading {
namespace {

/// In a larger folder, a name in the wrong case is not looked for.
constexpr std::size_t kMostFilesSearched = 1000;

bool leavesFolder(std::string_view path) { return path.starts_with("../") || paths::isAbsolute(path); }

void addNamedFiles(const mending::Tokens& tokens, std::string_view folder, std::vector<std::string>& named) {
  for (std::size_t i = 1; i < tokens.size(); ++i) {
    if (!tokens[i].is(mending::Kind::String) || !tokens[i - 1].isWordlike()) continue;
    if (toLower(tokens[i - 1].text) == "вывод") continue;
    const std::u32string name = toUtf32(tokens[i].text);
    if (name.size() > 2) named.push_back(paths::resolved(folder, toUtf8(name.substr(1, name.size() - 2))));
  }
}

/// The paths that a text in `folder` includes or uses, each time it does. The word before a name is not looked at
/// closely, since a slip in it will be repaired.
std::vector<std::string> namedFiles(std::string_view text, std::string_view folder) {
  constexpr std::string_view kQuotes[] = {"\"", "'", "«", "“", "”", "„", "‘", "’"};
  const auto isPresent = [text](std::string_view quote) { return text.find(quote) != std::string_view::npos; };
  if (std::none_of(std::begin(kQuotes), std::end(kQuotes), isPresent)) return {};
  // Which of the two readings the compiler takes depends on whether the text needs repair.
  std::vector<std::string> strict;
  std::vector<std::string> lenient;
  addNamedFiles(mending::splitLiterally(text), folder, strict);
  addNamedFiles(mending::splitLeniently(text).tokens, folder, lenient);
  std::sort(strict.begin(), strict.end());
  std::sort(lenient.begin(), lenient.end());
  std::vector<std::string> named;
  std::set_union(strict.begin(), strict.end(), lenient.begin(), lenient.end(), std::back_inserter(named));
  return named;
}

/// Adds up a text and all that it includes, and stops soon after the limit.
class IncludedSize {
 public:
  explicit IncludedSize(const FileLoader& loader) : loader_(loader) {}

  std::size_t of(std::string_view text, std::string_view folder, std::size_t depth) {
    std::size_t size = text.size();
    for (const std::string& path : namedFiles(text, folder)) {
      if (depth > kMaxFileDepth || (size > kMaxSubmissionBytes && (depth > 0 || size > text.size()))) break;
      size += ofFile(path, depth + 1);
    }
    return size;
  }

 private:
  /// A file that is missing, refused or in a cycle counts for nothing: the compiler will report it.
  std::size_t ofFile(const std::string& path, std::size_t depth) {
    const auto [known, isNew] = sizes_.try_emplace(path, 0);
    if (!isNew) return known->second;
    try {
      if (const std::optional<std::string> text = loader_(path))
        known->second = of(*text, paths::folderOf(path), depth);
    } catch (const InputError&) {
      return 0;
    }
    return known->second;
  }

  const FileLoader& loader_;
  std::map<std::string, std::size_t> sizes_;
};

/// Empty for a file that cannot be read; its row will say why.
std::string textOrNothing(const ProgramFiles& programs, const InputFile& file) {
  try {
    return programs.textOf(file);
  } catch (const InputError&) {
    return {};
  }
}

/// Finds which programs are parts of others.
class HelperSearch {
 public:
  HelperSearch(const ProgramFiles& programs, const std::vector<Submission>& submissions) : programs_(programs) {
    for (const Submission& submission : submissions) {
      if (submission.kind != FileKind::Program) continue;
      byFile_[submission.file] = &submission;
      ++counts_[submission.pupil][submission.task];
      hasLibrary_ = hasLibrary_ || programs.ownerOf(*submission.file).empty();
    }
  }

  /// Files that only include one another stay answers, or their pupil would have no row.
  std::unordered_set<const InputFile*> helpers() {
    std::unordered_set<const Submission*> included;
    for (const auto& [file, submission] : byFile_) {
      if (!mayHaveHelpers(*submission)) continue;
      for (const Submission* part : partsOf(*submission)) included.insert(part);
    }
    std::vector<const Submission*> pending;
    for (const auto& [submission, parts] : parts_) {
      if (!included.contains(submission)) pending.push_back(submission);
    }
    std::unordered_set<const InputFile*> found;
    while (!pending.empty()) {
      const Submission* submission = pending.back();
      pending.pop_back();
      for (const Submission* part : parts_[submission]) {
        if (found.insert(part->file).second) pending.push_back(part);
      }
    }
    return found;
  }

 private:
  bool mayHaveHelpers(const Submission& submission) {
    auto& counts = counts_[submission.pupil];
    return hasLibrary_ || counts[submission.task] > 1 || (submission.task && counts[std::nullopt] > 0);
  }

  /// An answer to another task is not a part, even if it is included.
  const std::unordered_set<const Submission*>& partsOf(const Submission& submission) {
    std::unordered_set<const Submission*>& parts = parts_[&submission];
    for (const std::string& path : namedFiles(textOrNothing(programs_, *submission.file), "")) {
      const auto part = byFile_.find(programs_.find(*submission.file, path));
      if (part == byFile_.end() || !programs_.mayInclude(submission, *part->first)) continue;
      if (!part->second->task || part->second->task == submission.task) parts.insert(part->second);
    }
    return parts;
  }

  const ProgramFiles& programs_;
  std::unordered_map<const InputFile*, const Submission*> byFile_;
  std::unordered_map<std::string_view, std::map<std::optional<std::size_t>, std::size_t>> counts_;
  std::unordered_map<const Submission*, std::unordered_set<const Submission*>> parts_;
  bool hasLibrary_ = false;
};

}  // namespace

ProgramFiles::ProgramFiles(const FileSet& files, const Roster& roster, std::optional<Encoding> encoding,
                           DiskLoader diskLoader)
    : files_(files), roster_(roster), encoding_(encoding), diskLoader_(std::move(diskLoader)) {}

std::string ProgramFiles::textOf(const InputFile& file) const {
  const std::string bytes = file.read(kMaxSubmissionBytes);
  // Moodle writes UTF-8, whatever the other files are in.
  if (kindOf(file.path) == FileKind::TypedText)
    return decodeText(textOfHtml(decode(bytes, Encoding::Utf8)), Encoding::Utf8);
  return decodeText(bytes, encoding_);
}

FileLoader ProgramFiles::loaderFor(const Submission& submission) const {
  return [this, &submission](const std::string& path) -> std::optional<std::string> {
    if (leavesFolder(path)) return std::nullopt;
    const InputFile& program = *submission.file;
    const InputFile* file = find(program, path);
    const auto refusal = [&path] { return InputError(Message(msg::kGradeForeignFile, {{"file", shortened(path)}})); };
    if (file != nullptr && !mayInclude(submission, *file)) throw refusal();
    // The disk's loader also knows where links lead.
    const FileLoader disk = diskLoader_ ? diskLoader_(program.path) : nullptr;
    if (!disk) return file == nullptr ? std::nullopt : std::optional(textOf(*file));
    if (file != nullptr) return disk(file->path.substr(paths::join(paths::folderOf(program.path), "").size()));
    std::optional<std::string> text = disk(path);
    if (text && !mayIncludeFromDisk(submission, path)) throw refusal();
    return text;
  };
}

const InputFile* ProgramFiles::find(const InputFile& program, const std::string& path) const {
  if (leavesFolder(path)) return nullptr;
  const std::string_view folder = paths::folderOf(program.path);
  // Without folders, Moodle puts the pupil's name in front of each file's.
  if (const std::optional<MoodleName> moodle = asMoodleName(paths::nameOf(program.path))) {
    const std::string prefix = program.path.substr(0, program.path.size() - moodle->rest.size());
    if (const InputFile* file = files_.find(prefix + path)) return file;
  }
  const std::string wanted = paths::join(folder, path);
  if (const InputFile* file = files_.find(wanted)) return file;
  // The pupil's system ignores case, and an archive may keep names in a code page.
  const std::span<const InputFile> near = files_.below(folder);
  if (near.size() > kMostFilesSearched) return nullptr;
  const std::string key = toLower(paths::inUtf8(wanted));
  const auto found = std::find_if(near.begin(), near.end(),
                                  [&key](const InputFile& file) { return toLower(paths::inUtf8(file.path)) == key; });
  return found == near.end() ? nullptr : &*found;
}

const std::string& ProgramFiles::ownerOf(const InputFile& file) const {
  return roster_.owners[static_cast<std::size_t>(&file - files_.files().data())];
}

bool ProgramFiles::mayInclude(const Submission& submission, const InputFile& file) const {
  return ownerOf(file).empty() || ownerOf(file) == submission.pupil;
}

/// For a file that was not handed in: the teacher named single files, or it is a backup or another name of one.
bool ProgramFiles::mayIncludeFromDisk(const Submission& submission, std::string_view path) const {
  const std::string_view name = withoutExtensions(path);
  if (isLibraryName(wordsOf(name))) return true;
  if (nameKindOf(name) >= NameKind::Surname && pupilKey(name) != pupilKey(submission.pupil)) return false;
  const std::span<const InputFile> near = files_.below(paths::folderOf(submission.file->path));
  return std::all_of(near.begin(), near.end(), [&](const InputFile& file) { return mayInclude(submission, file); });
}

void skipHelpersAndNotes(const ProgramFiles& programs, Roster& roster) {
  const std::unordered_set<const InputFile*> helpers = HelperSearch(programs, roster.submissions).helpers();
  std::unordered_set<std::string> pupilsWithFiles;
  for (const Submission& submission : roster.submissions) {
    if (submission.kind != FileKind::TypedText) pupilsWithFiles.insert(submission.pupil);
  }
  std::erase_if(roster.submissions, [&](const Submission& submission) {
    const bool isHelper = helpers.contains(submission.file);
    const bool isNote = submission.kind == FileKind::TypedText && pupilsWithFiles.contains(submission.pupil) &&
                        !resemblesProgram(textOrNothing(programs, *submission.file));
    if (isHelper || isNote) roster.skip(*submission.file, isHelper ? msg::kSkippedHelper : msg::kSkippedRemark);
    return isHelper || isNote;
  });
}

void requireIncludesWithinLimit(std::string_view text, const FileLoader& loader) {
  // A file in a code page is within the limit by its own size, though its text is up to twice as long.
  if (IncludedSize(loader).of(text, "", 0) > std::max(kMaxSubmissionBytes, text.size())) {
    throw InputError(Message(msg::kGradeIncludesTooLarge, {{"limit", kMaxSubmissionBytes >> 20}}));
  }
}

std::map<std::string, std::string> filesNamedBy(std::string_view text, const FileLoader& loader) {
  std::map<std::string, std::string> files;
  if (!loader) return files;
  const FileLoader keeping = [&](const std::string& path) {
    std::optional<std::string> loaded = loader(path);
    if (loaded) files[path] = *loaded;
    return loaded;
  };
  IncludedSize(keeping).of(text, "", 0);
  return files;
}

bool hasNoCommands(std::string_view text) {
  static const std::vector<std::uint64_t> blanks = [] {
    std::vector<std::uint64_t> prints;
    std::vector<std::string> heads{""};
    for (const Executor executor : importableExecutors())
      heads.push_back("использовать " + std::string(nameOf(executor)) + '\n');
    for (const std::string& head : heads) {
      for (const char* frame : {"", "алг\nнач\nкон\n", "алг\nнач кон\n", "алг нач кон\n"}) {
        prints.push_back(fingerprintOf(head + frame));
      }
    }
    return prints;
  }();
  return std::find(blanks.begin(), blanks.end(), fingerprintOf(text)) != blanks.end();
}

}  // namespace kletka::grading
