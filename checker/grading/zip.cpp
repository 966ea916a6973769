#include "checker/grading/zip.h"

#include <minizip/unzip.h>

#include <optional>

#include "checker/course/paths.h"
#include "checker/grading/input_file.h"
#include "checker/grading/messages.h"
#include "world/text/diagnostic.h"

namespace kletka::grading {
namespace {

/// minizip's handle over bytes in memory.
class OpenZip {
 public:
  explicit OpenZip(std::string_view bytes) : bytes_(bytes) {
    zlib_filefunc64_def io{};
    io.opaque = this;
    io.zopen64_file = [](voidpf self, const void*, int) { return self; };
    io.zread_file = [](voidpf self, voidpf, void* to, uLong size) { return of(self).read(to, size); };
    io.ztell64_file = [](voidpf self, voidpf) -> ZPOS64_T { return of(self).position_; };
    io.zseek64_file = [](voidpf self, voidpf, ZPOS64_T by, int from) { return of(self).seek(by, from); };
    io.zclose_file = io.zerror_file = [](voidpf, voidpf) { return 0; };
    handle_ = unzOpen2_64("", &io);
    if (handle_ == nullptr) throw InputError(msg::kArchiveBroken);
  }
  OpenZip(const OpenZip&) = delete;
  OpenZip& operator=(const OpenZip&) = delete;
  ~OpenZip() { unzClose(handle_); }

  unzFile handle() const { return handle_; }

 private:
  static OpenZip& of(voidpf self) { return *static_cast<OpenZip*>(self); }

  uLong read(void* to, uLong size) {
    const std::size_t count = bytes_.copy(static_cast<char*>(to), size, position_);
    position_ += count;
    return static_cast<uLong>(count);
  }

  long seek(ZPOS64_T by, int from) {
    ZPOS64_T target = by;
    if (from == ZLIB_FILEFUNC_SEEK_CUR) target += position_;
    if (from == ZLIB_FILEFUNC_SEEK_END) target += bytes_.size();
    if (target > bytes_.size()) return -1;
    position_ = static_cast<std::size_t>(target);
    return 0;
  }

  std::string_view bytes_;
  std::size_t position_ = 0;
  unzFile handle_ = nullptr;
};

void requireSound(int status) {
  if (status != UNZ_OK) throw InputError(msg::kArchiveBroken);
}

/// WinRAR and Info-ZIP keep a UTF-8 copy of the name in an extra field: a version, a checksum, then the name.
std::optional<std::string_view> unicodeNameIn(std::string_view extra) {
  constexpr std::size_t kHeader = 4;
  constexpr std::size_t kBeforeName = 5;
  while (extra.size() >= kHeader) {
    const std::size_t size = static_cast<unsigned char>(extra[2]) + 256U * static_cast<unsigned char>(extra[3]);
    const std::string_view data = extra.substr(kHeader, size);
    if (extra.starts_with("up") && data.size() > kBeforeName) return data.substr(kBeforeName);
    extra.remove_prefix(kHeader + data.size());
  }
  return std::nullopt;
}

std::string entryName(std::string_view stored, std::string_view extra) {
  std::string path;
  const std::string name = paths::inUtf8(unicodeNameIn(extra).value_or(stored));
  for (const std::string_view part : paths::split(name)) {
    if (part != "..") path = paths::join(path, part);
  }
  return path;
}

}  // namespace

std::vector<ZipEntry> listZip(std::string_view archive, std::size_t maxEntries) {
  constexpr std::size_t kLongestField = 0xFFFF;
  constexpr std::size_t kLongestName = 1024;
  if (archive.starts_with("PK\5\6")) return {};  // minizip takes an archive with no entries for a broken one.
  const OpenZip zip(archive);
  unz_global_info64 summary{};
  requireSound(unzGetGlobalInfo64(zip.handle(), &summary));
  std::string name(kLongestName, '\0');
  std::string extra(kLongestField, '\0');
  std::vector<ZipEntry> entries;
  std::size_t seen = 0;
  for (int status = unzGoToFirstFile(zip.handle()); status != UNZ_END_OF_LIST_OF_FILE;
       status = unzGoToNextFile(zip.handle())) {
    // With exactly 65535 entries minizip does not count them, and finds the end by failing.
    if (status != UNZ_OK && seen == summary.number_entry) break;
    requireSound(status);
    if (++seen > maxEntries) throw InputError(Message(msg::kArchiveTooManyEntries, {{"limit", maxEntries}}));
    unz_file_info64 info{};
    requireSound(unzGetCurrentFileInfo64(zip.handle(), &info, name.data(), kLongestName, extra.data(), kLongestField,
                                         nullptr, 0));
    const std::string_view stored = std::string_view(name).substr(0, info.size_filename);
    if (stored.ends_with('/') || stored.ends_with('\\')) continue;
    unz64_file_pos place{};
    requireSound(unzGetFilePos64(zip.handle(), &place));
    entries.push_back({entryName(stored, std::string_view(extra).substr(0, info.size_file_extra)),
                       info.uncompressed_size,
                       {place.pos_in_zip_directory, place.num_of_file}});
  }
  return entries;
}

std::string unpackZip(std::string_view archive, ZipPlace place, std::size_t maxBytes) {
  const OpenZip zip(archive);
  const unz64_file_pos position{place.directoryOffset, place.number};
  requireSound(unzGoToFilePos64(zip.handle(), &position));
  unz_file_info64 info{};
  requireSound(unzGetCurrentFileInfo64(zip.handle(), &info, nullptr, 0, nullptr, 0, nullptr, 0));
  if ((info.flag & 1U) != 0) throw InputError(msg::kArchiveEncrypted);
  if (info.compression_method != 0 && info.compression_method != Z_DEFLATED) throw InputError(msg::kArchiveMethod);
  requireAtMost(info.uncompressed_size, maxBytes);

  std::string bytes(static_cast<std::size_t>(info.uncompressed_size), '\0');
  requireSound(unzOpenCurrentFile(zip.handle()));
  const int count = unzReadCurrentFile(zip.handle(), bytes.data(), static_cast<unsigned>(bytes.size()));
  if (count < 0 || static_cast<std::size_t>(count) != bytes.size()) throw InputError(msg::kArchiveBroken);
  requireSound(unzCloseCurrentFile(zip.handle()));  // Compares the checksum.
  return bytes;
}

}  // namespace kletka::grading
