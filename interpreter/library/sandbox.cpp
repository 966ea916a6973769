#include "interpreter/library/sandbox.h"

namespace kletka {
namespace {

constexpr std::string_view kSandboxFolder = "/work";
/// What an entry takes besides its name and contents, so that empty files are not free.
constexpr std::size_t kSandboxEntryBytes = 128;
constexpr std::int64_t kMillisecondsInDay = std::int64_t{24} * 60 * 60 * 1000;

std::string folderHolding(const std::string& path) { return path.substr(0, path.rfind('/')); }

}  // namespace

void MemoryFiles::add(std::string_view name, std::string_view bytes) {
  const std::string path = workingFolder().append("/").append(name);
  for (std::size_t end = path.find('/', 1); end != std::string::npos; end = path.find('/', end + 1)) {
    makeFolder(path.substr(0, end));
  }
  write(path, bytes, WriteMode::Replace);
}

std::string MemoryFiles::workingFolder() const { return std::string(kSandboxFolder); }

bool MemoryFiles::allows(const std::string& path) const {
  return path == kSandboxFolder || path.starts_with(workingFolder() + '/');
}

PathKind MemoryFiles::kindOf(const std::string& path) const {
  if (path == kSandboxFolder) return PathKind::Folder;
  const auto found = entries_.find(path);
  return found == entries_.end() ? PathKind::Missing : found->second.kind;
}

bool MemoryFiles::canWrite(const std::string& path) const {
  return kindOf(path) != PathKind::Folder && kindOf(folderHolding(path)) == PathKind::Folder;
}

std::optional<std::string> MemoryFiles::read(const std::string& path, std::size_t maxBytes) {
  if (!canRead(path)) return std::nullopt;
  return entries_.at(path).bytes.substr(0, maxBytes);
}

bool MemoryFiles::write(const std::string& path, std::string_view bytes, WriteMode mode) {
  if (!canWrite(path)) return false;
  std::string& contents = create(path, PathKind::File).bytes;
  if (mode == WriteMode::Replace) {
    heldBytes_ -= contents.size();
    std::string().swap(contents);
  }
  contents += bytes;
  heldBytes_ += bytes.size();
  return true;
}

bool MemoryFiles::makeFolder(const std::string& path) {
  if (kindOf(path) != PathKind::Missing || !canWrite(path)) return false;
  create(path, PathKind::Folder);
  return true;
}

bool MemoryFiles::removeFile(const std::string& path) { return remove(path, PathKind::File); }

bool MemoryFiles::removeFolder(const std::string& path) {
  const std::string prefix = path + '/';
  const auto inside = entries_.lower_bound(prefix);
  if (inside != entries_.end() && inside->first.starts_with(prefix)) return false;
  return remove(path, PathKind::Folder);
}

MemoryFiles::Entry& MemoryFiles::create(const std::string& path, PathKind kind) {
  const auto [entry, isNew] = entries_.try_emplace(path, Entry{kind});
  if (isNew) heldBytes_ += kSandboxEntryBytes + path.size();
  return entry->second;
}

bool MemoryFiles::remove(const std::string& path, PathKind kind) {
  const auto found = entries_.find(path);
  if (found == entries_.end() || found->second.kind != kind) return false;
  heldBytes_ -= kSandboxEntryBytes + path.size() + found->second.bytes.size();
  entries_.erase(found);
  return true;
}

InputState Sandbox::read(std::string& text) {
  if (input_.empty()) return awaitsInput_ ? InputState::Pending : InputState::Ended;
  text += std::exchange(input_, {});
  return InputState::Ready;
}

// Looking takes a millisecond, so that a loop which waits for the clock ends.
std::int32_t Sandbox::millisecondsSinceMidnight() {
  return static_cast<std::int32_t>((kMillisecondsInDay / 2 + clock_++) % kMillisecondsInDay);
}

}  // namespace kletka
