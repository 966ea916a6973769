#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "base/encoding.h"
#include "base/utf.h"
#include "interpreter/library/functions.h"
#include "interpreter/library/messages.h"

namespace kletka::library::functions {
namespace {

struct KumirEncoding {
  std::string_view names;  ///< Each between spaces.
  Encoding encoding;
};

constexpr KumirEncoding kKumirEncodings[] = {
    {" cp1251 windows1251 windows ansi 1251 ", Encoding::Cp1251},
    {" cp866 ibm866 ibm oem oem866 dos ", Encoding::Cp866},
    {" koi8 koi8r кои8 кои8р ", Encoding::Koi8R},
    {" utf utf8 linux ", Encoding::Utf8},
    {" unicode utf16 utf16le юникод ", Encoding::Utf16Le},
    {" utf16be ", Encoding::Utf16Be},
};

/// The first argument without its outer blanks.
std::u32string_view trimmedName(const Call& call) {
  std::u32string_view name = call.string(0);
  call.meter().spendOnEach(name.size());
  while (!name.empty() && isBlank(name.front())) name.remove_prefix(1);
  while (!name.empty() && isBlank(name.back())) name.remove_suffix(1);
  return name;
}

/// Answers `question` about the path in the first argument. A forbidden place is not revealed: the answer is no.
template <typename Question>
void askAboutPath(const Call& call, Question question) {
  const std::string path = call.streams().absolutePath(call.string(0));
  FileSystem& files = call.runtime().host.files();
  call.give(!call.string(0).empty() && files.allows(path) && std::invoke(question, files, path));
  call.meter().require(0);
}

}  // namespace

void assignInput(const Call& call) { call.streams().redirect(trimmedName(call), OpenMode::Read); }
void assignOutput(const Call& call) { call.streams().redirect(trimmedName(call), OpenMode::Write); }

void openForReading(const Call& call) { call.give(call.streams().open(call.string(0), OpenMode::Read)); }
void openForWriting(const Call& call) { call.give(call.streams().open(call.string(0), OpenMode::Write)); }
void openForAppending(const Call& call) { call.give(call.streams().open(call.string(0), OpenMode::Append)); }
void closeFile(const Call& call) { call.streams().close(call.integer(0)); }
void rewindFile(const Call& call) { call.streams().rewind(call.integer(0)); }
void consoleFile(const Call& call) { call.give(kConsoleHandle); }

void endOfFile(const Call& call) {
  Reader* const reader = call.streams().readerToAsk(call.integer(0));
  call.give(reader == nullptr || reader->isAtEnd());
}

void hasData(const Call& call) {
  Reader* const reader = call.streams().readerToAsk(call.integer(0));
  call.give(reader != nullptr && reader->hasData());
}

void setEncoding(const Call& call) {
  const std::string written = toUtf8(trimmedName(call));
  if (written.empty()) {
    call.streams().setEncoding(std::nullopt);
    return;
  }
  std::string name = toLower(written);
  if (const std::size_t dash = name.find('-'); dash != std::string::npos) name.erase(dash, 1);
  for (const auto& [names, encoding] : kKumirEncodings) {
    if (name.find(' ') == std::string::npos && names.find(' ' + name + ' ') != std::string_view::npos) {
      call.streams().setEncoding(encoding);
      return;
    }
  }
  throw Failure({msg::kRunUnknownEncoding, {{"name", shortened(written)}}});
}

void pathExists(const Call& call) {
  askAboutPath(call,
               [](FileSystem& files, const std::string& path) { return files.kindOf(path) != PathKind::Missing; });
}

void isFolder(const Call& call) {
  askAboutPath(call, [](FileSystem& files, const std::string& path) { return files.kindOf(path) == PathKind::Folder; });
}

void canRead(const Call& call) { askAboutPath(call, &FileSystem::canRead); }
void canWrite(const Call& call) { askAboutPath(call, &FileSystem::canWrite); }
void makeFolder(const Call& call) { askAboutPath(call, &FileSystem::makeFolder); }
void removeFile(const Call& call) { askAboutPath(call, &FileSystem::removeFile); }
void removeFolder(const Call& call) { askAboutPath(call, &FileSystem::removeFolder); }

void fullPath(const Call& call) { call.giveUtf8(call.streams().absolutePath(call.string(0))); }
void workingFolder(const Call& call) { call.giveUtf8(call.runtime().host.files().workingFolder()); }
void programFolder(const Call& call) { call.giveUtf8(call.runtime().host.files().programFolder()); }

}  // namespace kletka::library::functions
