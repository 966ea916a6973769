#include "grading/intake/archive.h"

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "base/diagnostic.h"
#include "base/paths.h"
#include "grading/course/course.h"
#include "grading/intake/file_kind.h"
#include "grading/intake/zip.h"
#include "grading/messages.h"

namespace kletka::grading {
namespace {

using ArchiveBytes = std::shared_ptr<const std::string>;

/// No entry but an archive is ever read beyond this size.
constexpr std::size_t kLargestEntryRead = course::kMaxCourseFileBytes;

bool isUnderLitter(const ZipEntry& entry) {
  const std::vector<std::string_view> names = paths::split(entry.name);
  return names.empty() || std::any_of(names.begin(), names.end(), isLitter);
}

/// Photos and oversized files are refused by name and size, and inner archives are counted when they are opened.
std::uint64_t bytesToRead(const std::vector<ZipEntry>& entries) {
  std::uint64_t total = 0;
  for (const ZipEntry& entry : entries) {
    const FileKind kind = kindOf(entry.name);
    if (kind != FileKind::Document && kind != FileKind::Archive && entry.place.size <= kLargestEntryRead)
      total += entry.place.size;
  }
  return total;
}

InputFile packedFile(std::string path, const ArchiveBytes& archive, const ZipPlace& place) {
  return {std::move(path),
          [archive, place](const std::string&, std::size_t maxBytes) { return unpackZip(*archive, place, maxBytes); }};
}

InputFile unpackedFile(const InputFile& packed) {
  try {
    return fileInMemory(packed.path, packed.read(kLargestEntryRead));
  } catch (const InputError& error) {
    return unreadableFile(packed.path, error.diagnostic().message);
  }
}

/// One archive being opened, and what is left of its limits.
class ArchiveOpener {
 public:
  explicit ArchiveOpener(ArchiveOpener* outer)
      : outer_(outer),
        limits_(outer == nullptr ? kArchiveLimits : kInnerArchiveLimits),
        left_(limits_),
        depth_(outer == nullptr ? 1 : outer->depth_ + 1) {}

  std::vector<InputFile> open(const InputFile& archive) {
    try {
      return filesOf(archive);
    } catch (const InputError& error) {
      return {unreadableFile(archive.path, error.diagnostic().message)};
    }
  }

 private:
  /// Counts against this archive and all around it. The innermost limit that is passed stops the opening.
  void spend(std::uint64_t bytes, std::size_t entries) {
    if (bytes > left_.bytes) throw InputError(Message(msg::kArchiveTooLarge, {{"limit", limits_.bytes >> 20}}));
    if (entries > left_.entries) throw InputError(Message(msg::kArchiveTooManyEntries, {{"limit", limits_.entries}}));
    left_.bytes -= static_cast<std::size_t>(bytes);
    left_.entries -= entries;
    if (outer_ != nullptr) outer_->spend(bytes, entries);
  }

  std::vector<InputFile> filesOf(const InputFile& archive) {
    const ArchiveBytes bytes = std::make_shared<const std::string>(archive.read(limits_.bytes));
    std::vector<ZipEntry> entries = listZip(*bytes, limits_.entries);
    spend(0, entries.size());
    std::vector<InputFile> files;
    for (const ZipEntry& entry : entries) {
      if (entry.name.empty() || !isUnderLitter(entry)) continue;
      files.push_back(unreadableFile(paths::join(archive.path, entry.name), msg::kSkippedLitter));
    }
    std::erase_if(entries, isUnderLitter);
    if (entries.empty()) throw InputError(msg::kArchiveEmpty);
    const std::uint64_t wanted = bytesToRead(entries);
    spend(wanted, 0);
    // Keep whichever is smaller: the archive, or what will be read from it.
    const bool unpackNow = wanted < bytes->size();

    for (const ZipEntry& entry : entries) {
      InputFile file = packedFile(paths::join(archive.path, entry.name), bytes, entry.place);
      const FileKind kind = kindOf(entry.name);
      if (kind == FileKind::Archive) {
        std::vector<InputFile> inner = openInner(file, entry.place.size);
        std::move(inner.begin(), inner.end(), std::back_inserter(files));
      } else if (kind == FileKind::Document) {
        files.push_back(unreadableFile(file.path, msg::kGradeDocument));
      } else {
        files.push_back(unpackNow ? unpackedFile(file) : std::move(file));
      }
    }
    return files;
  }

  std::vector<InputFile> openInner(const InputFile& archive, std::uint64_t size) {
    if (depth_ == kMaxArchiveDepth) {
      return {unreadableFile(archive.path, Message(msg::kArchiveTooDeep, {{"limit", kMaxArchiveDepth}}))};
    }
    if (size <= kInnerArchiveLimits.bytes) spend(size, 0);
    return ArchiveOpener(this).open(archive);
  }

  ArchiveOpener* outer_;
  ArchiveLimits limits_;
  ArchiveLimits left_;
  int depth_;
};

}  // namespace

std::vector<InputFile> openArchive(const InputFile& archive) { return ArchiveOpener(nullptr).open(archive); }

}  // namespace kletka::grading
