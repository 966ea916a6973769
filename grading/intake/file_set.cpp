#include "grading/intake/file_set.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "base/diagnostic.h"
#include "base/paths.h"
#include "grading/intake/input_file.h"
#include "grading/intake/messages.h"
#include "grading/intake/zip.h"

namespace kletka::grading {
namespace {

using ArchiveBytes = std::shared_ptr<const std::string>;

bool isUnderLitter(const ZipEntry& entry) {
  const std::vector<std::string_view> names = paths::split(entry.name);
  return names.empty() || std::any_of(names.begin(), names.end(), isLitter);
}

/// Photos and oversized files are refused by name and size, and inner archives are counted when they are opened.
std::uint64_t bytesToRead(const std::vector<ZipEntry>& entries) {
  std::uint64_t total = 0;
  for (const ZipEntry& entry : entries) {
    const FileKind kind = kindOf(entry.name);
    if (kind != FileKind::Document && kind != FileKind::Archive && entry.place.size <= kMaxFileBytes)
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
    return fileInMemory(packed.path, packed.read(kMaxFileBytes));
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

/// `path` up to its first name that is litter. Its first `wayLength` bytes are the way to the class, which may lead
/// through hidden folders, as in "~/.local/share".
std::optional<std::string_view> litterIn(std::string_view path, std::size_t wayLength) {
  const std::vector<std::string_view> names = paths::split(path);
  for (const std::string_view name : names) {
    const std::size_t end = static_cast<std::size_t>(name.data() - path.data()) + name.size();
    if (end > wayLength ? isLitter(name) : name == "__MACOSX" || name == ".git") return path.substr(0, end);
  }
  return names.empty() ? std::optional(path) : std::nullopt;
}

std::vector<InputFile>::const_iterator firstFrom(const std::vector<InputFile>& files, std::string_view path) {
  return std::partition_point(files.begin(), files.end(), [path](const InputFile& file) { return file.path < path; });
}

}  // namespace

std::vector<InputFile> openArchive(const InputFile& archive) { return ArchiveOpener(nullptr).open(archive); }

FileSet::FileSet(std::vector<InputFile> files) {
  const auto setAside = [this](const InputFile& file, std::size_t wayLength) {
    const std::optional<std::string_view> litter = litterIn(file.path, wayLength);
    if (litter) litter_.emplace_back(*litter);
    return litter.has_value();
  };
  files_.reserve(files.size());
  for (InputFile& file : files) {
    if (setAside(file, paths::folderOf(file.path).size())) continue;
    if (kindOf(file.path) != FileKind::Archive) {
      files_.push_back(std::move(file));
      continue;
    }
    for (InputFile& inside : openArchive(file)) {
      if (!setAside(inside, file.path.size())) files_.push_back(std::move(inside));
    }
  }
  std::sort(litter_.begin(), litter_.end());
  litter_.erase(std::unique(litter_.begin(), litter_.end()), litter_.end());
  std::stable_sort(files_.begin(), files_.end(),
                   [](const InputFile& first, const InputFile& second) { return first.path < second.path; });
}

const InputFile* FileSet::find(std::string_view path) const {
  const auto found = firstFrom(files_, path);
  return found != files_.end() && found->path == path ? &*found : nullptr;
}

std::span<const InputFile> FileSet::below(std::string_view folder) const {
  const std::string prefix = paths::join(folder, "");
  const auto first = firstFrom(files_, prefix);
  const auto end = std::partition_point(first, files_.end(),
                                        [&prefix](const InputFile& file) { return file.path.starts_with(prefix); });
  return std::span(files_).subspan(static_cast<std::size_t>(first - files_.begin()),
                                   static_cast<std::size_t>(end - first));
}

}  // namespace kletka::grading
