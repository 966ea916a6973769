#include "interpreter/library/streams.h"

#include <utility>

#include "base/paths.h"
#include "base/utf.h"
#include "interpreter/library/messages.h"

namespace kletka::library {
namespace {

/// No system allows a longer one, and refusing it keeps every operation on a path cheap.
constexpr std::size_t kLongestPath = 4096;
constexpr std::size_t kFlushedBytes = std::size_t{64} << 10;
/// What remembering a path takes besides its name.
constexpr std::size_t kHandleBytes = 256;
/// A request to the file system, and one `вывод`, take about as long as this many statements.
constexpr std::int64_t kFileSystemSteps = 200;
constexpr std::int64_t kWriteSteps = 4;

RunError pathFailure(const Wording& wording, const std::string& path) { return RunError({wording, {{"path", path}}}); }

}  // namespace

std::string Streams::absolutePath(std::u32string_view name) {
  if (name.size() > kLongestPath || name.find(U'\0') != std::u32string_view::npos) {
    throw RunError({msg::kRunBadFileName, {{"limit", kLongestPath}}});
  }
  meter_.spend(kFileSystemSteps);
  meter_.spendOnEach(name.size());
  return paths::resolved(host_.files().workingFolder(), toUtf8(name));
}

std::string Streams::allowedPath(std::u32string_view name) {
  std::string path = absolutePath(name);
  if (!host_.files().allows(path)) throw pathFailure(msg::kRunPathForbidden, path);
  return path;
}

Handle Streams::open(std::u32string_view name, OpenMode mode) {
  FileSystem& disk = host_.files();
  OpenFile file{allowedPath(name)};
  const Handle handle = handleOf(file.path);
  if (files_.contains(handle)) throw pathFailure(msg::kRunFileAlreadyOpen, file.path);
  if (mode == OpenMode::Read) {
    if (disk.kindOf(file.path) == PathKind::Missing) throw pathFailure(msg::kRunFileMissing, file.path);
    std::optional<std::string> bytes = disk.read(file.path, meter_.spareBytes() + 1);
    if (!bytes) throw pathFailure(msg::kRunFileUnopenable, file.path);
    file.reader = std::make_unique<Reader>(std::move(*bytes), meter_);
  } else {
    if (!disk.write(file.path, {}, mode == OpenMode::Append ? WriteMode::Append : WriteMode::Replace)) {
      const bool hasFolder = disk.kindOf(paths::resolved(file.path, "..")) != PathKind::Missing;
      throw pathFailure(hasFolder ? msg::kRunFileUnopenable : msg::kRunFileMissing, file.path);
    }
    file.isEmpty = mode == OpenMode::Write || disk.read(file.path, 1).value_or("").empty();
  }
  files_.emplace(handle, std::move(file));
  return handle;
}

Handle Streams::handleOf(const std::string& path) {
  const auto [entry, isNew] = handles_.try_emplace(path, static_cast<Handle>(handles_.size() + 1));
  if (isNew) meter_.claim(kHandleBytes + path.size());
  return entry->second;
}

void Streams::close(Handle handle) {
  OpenFile file = std::move(openFile(handle, msg::kRunBadHandle));
  files_.erase(handle);
  flush(file);
}

// One file that cannot be written must not lose the others.
void Streams::closeAll() {
  std::optional<Message> firstFailure;
  while (!files_.empty()) {
    try {
      close(files_.begin()->first);
    } catch (const RunError& failure) {
      if (!firstFailure) firstFailure = failure.message();
    }
  }
  if (firstFailure) throw RunError(*firstFailure);
}

void Streams::rewind(Handle handle) {
  const OpenFile& file = openFile(handle, msg::kRunBadHandle);
  if (!file.reader) throw RunError(msg::kRunFileOpenForWriting);
  file.reader->rewind();
}

void Streams::redirect(std::u32string_view name, OpenMode mode) {
  Handle& plain = mode == OpenMode::Read ? plainInput_ : plainOutput_;
  const Handle previous = std::exchange(plain, kConsoleHandle);
  if (files_.contains(previous)) close(previous);
  if (!name.empty()) plain = open(name, mode);
}

Reader& Streams::reader(std::optional<Handle> handle) {
  const Handle chosen = handle.value_or(plainInput_);
  if (chosen != kConsoleHandle) openFile(chosen, msg::kRunFileNotOpen);
  Reader* const reader = readerToAsk(chosen);
  if (!reader) throw RunError(msg::kRunFileOpenForWriting);
  return *reader;
}

Reader* Streams::readerToAsk(Handle handle) {
  if (handle == kConsoleHandle) return &console_;
  Reader* const reader = openFile(handle, msg::kRunBadHandle).reader.get();
  if (reader) reader->setEncoding(encoding_);
  return reader;
}

void Streams::write(std::optional<Handle> handle, std::u32string_view text) {
  const Handle chosen = handle.value_or(plainOutput_);
  if (chosen == kConsoleHandle) {
    writeToConsole(toUtf8(text));
    return;
  }
  OpenFile& file = openFile(chosen, msg::kRunFileNotOpen);
  if (file.reader) throw RunError(msg::kRunFileOpenForReading);
  const Encoding encoding = encoding_.value_or(Encoding::Utf8);
  std::string bytes = encode(toUtf8(text), encoding);
  if (std::exchange(file.isEmpty, false) && encoding == Encoding::Utf8) bytes.insert(0, "\xEF\xBB\xBF");
  meter_.spend(kWriteSteps);
  meter_.spendOnEach(bytes.size());
  meter_.claim(bytes.size());
  file.unwritten += bytes;
  if (file.unwritten.size() >= kFlushedBytes) flush(file);
}

void Streams::writeToConsole(std::string_view text) {
  if (text.empty()) return;
  meter_.spend(kWriteSteps);
  meter_.spendOnEach(text.size());
  meter_.require(text.size());
  host_.write(text);
  if (echo_) echo_(text);
}

Streams::OpenFile& Streams::openFile(Handle handle, const Wording& ifClosed) {
  const auto found = files_.find(handle);
  if (found == files_.end()) throw RunError(ifClosed);
  return found->second;
}

void Streams::flush(OpenFile& file) {
  const std::string bytes = std::exchange(file.unwritten, {});
  if (bytes.empty()) return;
  meter_.release(bytes.size());
  if (!host_.files().write(file.path, bytes, WriteMode::Append)) throw pathFailure(msg::kRunFileUnwritable, file.path);
}

}  // namespace kletka::library
