#include "grading/intake/zip.h"

#include <zlib.h>

#include <algorithm>
#include <new>
#include <utility>

#include "base/diagnostic.h"
#include "base/encoding.h"
#include "base/paths.h"
#include "base/utf.h"
#include "grading/intake/input_file.h"
#include "grading/intake/messages.h"

// The records are those of PKWARE's APPNOTE.TXT, and zlib inflates. Debian's minizip is not used because it misreads
// Zip64 sizes and offsets wherever `long` has 64 bits.
namespace kletka::grading {
namespace {

void requireSound(bool isSound) {
  if (!isSound) throw InputError(msg::kArchiveBroken);
}

/// Takes the fields of a record one after another. Reading past the end means a broken archive.
class ZipCursor {
 public:
  explicit ZipCursor(std::string_view bytes, std::uint64_t from = 0) : rest_(bytes) { skip(from); }

  std::size_t left() const { return rest_.size(); }
  void skip(std::uint64_t count) { bytes(count); }
  void expect(std::string_view signature) { requireSound(bytes(signature.size()) == signature); }

  std::string_view bytes(std::uint64_t count) {
    requireSound(count <= rest_.size());
    const std::string_view taken = rest_.substr(0, static_cast<std::size_t>(count));
    rest_.remove_prefix(taken.size());
    return taken;
  }

  /// Little-endian, of `width` bytes.
  std::uint64_t number(std::size_t width) {
    const std::string_view digits = bytes(width);
    std::uint64_t value = 0;
    for (std::size_t at = width; at > 0; --at) value = value << 8U | static_cast<unsigned char>(digits[at - 1]);
    return value;
  }

 private:
  std::string_view rest_;
};

std::uint64_t checksumOf(std::string_view bytes) {
  return crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
}

struct ZipDirectory {
  std::string_view records;
  std::uint64_t count = 0;
  std::uint64_t origin = 0;  ///< Where the archive's offsets count from: past a self-extractor, if there is one.
};

/// Where the last record with this signature starts that has room for `size` bytes in `bytes`.
std::size_t findLastRecord(std::string_view bytes, std::string_view signature, std::size_t size) {
  constexpr std::size_t kLongestTail = 0xFFFF;
  requireSound(bytes.size() >= size);
  const std::size_t latest = bytes.size() - size;
  const std::size_t earliest = latest - std::min(latest, kLongestTail);
  const std::size_t found = bytes.substr(earliest).rfind(signature, latest - earliest);
  requireSound(found != std::string_view::npos);
  return earliest + found;
}

ZipDirectory findDirectory(std::string_view archive) {
  constexpr std::size_t kEndSize = 22;
  constexpr std::size_t kLocatorSize = 20;
  constexpr std::size_t kEnd64Size = 56;
  std::size_t end = findLastRecord(archive, "PK\5\6", kEndSize);
  const bool isZip64 = end >= kLocatorSize && archive.substr(end - kLocatorSize).starts_with("PK\6\7");
  if (isZip64) end = findLastRecord(archive.substr(0, end - kLocatorSize), "PK\6\6", kEnd64Size);

  ZipCursor record(archive, end + (isZip64 ? 16 : 4));
  const std::uint64_t volumes = record.number(isZip64 ? 8 : 4);  // This volume's number and the directory's.
  record.skip(isZip64 ? 8 : 2);
  const std::uint64_t count = record.number(isZip64 ? 8 : 2);
  const std::uint64_t size = record.number(isZip64 ? 8 : 4);
  const std::uint64_t offset = record.number(isZip64 ? 8 : 4);
  requireSound(volumes == 0 && size <= end && offset <= end - size);
  const std::uint64_t origin = end - size - offset;
  // A download that was cut short may end in one pupil's stored archive, which must not pass for the whole class.
  requireSound(origin == 0 || !archive.starts_with("PK\3\4"));
  return {ZipCursor(archive, end - size).bytes(size), count, origin};
}

/// The data of an entry's extra field, or nothing. Some tools leave padding or a cut field at the end.
std::string_view extraField(std::string_view extra, std::uint64_t wantedId) {
  for (ZipCursor fields(extra); fields.left() >= 4;) {
    const std::uint64_t id = fields.number(2);
    const std::uint64_t size = fields.number(2);
    const std::string_view data = fields.bytes(std::min<std::uint64_t>(size, fields.left()));
    if (id == wantedId) return data;
  }
  return {};
}

/// A number that is all ones has its real value in the Zip64 field, where they stand in this order.
void readZip64Numbers(std::string_view extra, ZipPlace& place) {
  constexpr std::uint64_t kZip64Field = 0x0001;
  ZipCursor wide(extraField(extra, kZip64Field));
  for (std::uint64_t* number : {&place.size, &place.packedSize, &place.offset}) {
    if (*number == 0xFFFF'FFFF && wide.left() >= 8) *number = wide.number(8);
  }
}

/// WinRAR and Info-ZIP keep a UTF-8 copy of the name. It is stale if another tool has renamed the entry since, which
/// the checksum of the old name shows.
std::string_view bestName(std::string_view stored, std::string_view extra) {
  constexpr std::uint64_t kUnicodePathField = 0x7075;
  ZipCursor field(extraField(extra, kUnicodePathField));
  const bool isCurrent = field.left() > 5 && field.number(1) == 1 && field.number(4) == checksumOf(stored);
  return isCurrent ? field.bytes(field.left()) : stored;
}

/// With the name as it is written in the archive.
ZipEntry takeEntry(ZipCursor& records, std::uint64_t origin) {
  ZipPlace place;
  records.expect("PK\1\2");
  records.skip(4);  // Versions.
  place.isEncrypted = (records.number(2) & 1U) != 0;
  place.method = records.number(2);
  records.skip(4);  // Time and date.
  place.checksum = records.number(4);
  place.packedSize = records.number(4);
  place.size = records.number(4);
  const std::uint64_t nameSize = records.number(2);
  const std::uint64_t extraSize = records.number(2);
  const std::uint64_t commentSize = records.number(2);
  records.skip(8);  // Volume and attributes.
  place.offset = records.number(4);
  const std::string_view name = records.bytes(nameSize);
  const std::string_view extra = records.bytes(extraSize);
  records.skip(commentSize);
  readZip64Numbers(extra, place);
  place.offset += origin;
  return {std::string(bestName(name, extra)), place};
}

/// One short name may read well in either code page, so all the names of an archive decide together.
Encoding usualCodePage(const std::vector<ZipEntry>& entries) {
  std::string names;
  for (const ZipEntry& entry : entries) {
    if (!isValidUtf8(entry.name)) names += entry.name;
  }
  return codePageOfName(names);
}

std::string entryPath(std::string_view written, Encoding usual) {
  constexpr std::size_t kLongestName = 1024;
  std::string path;
  for (const std::string_view part : paths::split(written.substr(0, kLongestName))) {
    if (part == "..") continue;
    const std::string name = isValidUtf8(part) ? std::string(part) : decode(part, codePageOfName(part, usual));
    path = paths::join(path, paths::inUtf8(name));
  }
  return path;
}

std::string inflatedEntry(std::string_view packed, std::size_t size) {
  std::string bytes(size, '\0');
  z_stream stream{};
  stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(packed.data()));  // zlib only reads it.
  stream.avail_in = static_cast<uInt>(packed.size());
  stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
  stream.avail_out = static_cast<uInt>(size);
  if (inflateInit2(&stream, -MAX_WBITS) != Z_OK) throw std::bad_alloc();
  inflate(&stream, Z_FINISH);  // Whether it gave the right bytes is for the size and the checksum to say.
  inflateEnd(&stream);
  bytes.resize(size - stream.avail_out);
  return bytes;
}

}  // namespace

std::vector<ZipEntry> listZip(std::string_view archive, std::size_t maxEntries) {
  const ZipDirectory directory = findDirectory(archive);
  std::vector<ZipEntry> entries;
  std::size_t seen = 0;
  for (ZipCursor records(directory.records); records.left() > 0;) {
    if (++seen > maxEntries) throw InputError(Message(msg::kArchiveTooManyEntries, {{"limit", maxEntries}}));
    ZipEntry entry = takeEntry(records, directory.origin);
    if (!entry.name.ends_with('/') && !entry.name.ends_with('\\')) entries.push_back(std::move(entry));
  }
  // Tools without Zip64 let a count of over 16 bits wrap round, or stop it at all ones.
  requireSound(directory.count % 0x10000 == seen % 0x10000 || (directory.count == 0xFFFF && seen > 0xFFFF));
  const Encoding usual = usualCodePage(entries);
  for (ZipEntry& entry : entries) entry.name = entryPath(entry.name, usual);
  return entries;
}

std::string unpackZip(std::string_view archive, const ZipPlace& place, std::size_t maxBytes) {
  constexpr std::uint64_t kStored = 0;
  if (place.isEncrypted) throw InputError(msg::kArchiveEncrypted);
  if (place.method != kStored && place.method != Z_DEFLATED) throw InputError(msg::kArchiveMethod);
  requireAtMost(place.size, maxBytes);

  ZipCursor entry(archive, place.offset);
  entry.expect("PK\3\4");
  entry.skip(22);  // A copy of the directory's numbers, which a streaming tool leaves empty.
  const std::uint64_t nameSize = entry.number(2);
  entry.skip(nameSize + entry.number(2));
  const std::string_view packed = entry.bytes(place.packedSize);
  const auto size = static_cast<std::size_t>(place.size);
  std::string bytes = place.method == kStored ? std::string(packed.substr(0, size)) : inflatedEntry(packed, size);
  requireSound(bytes.size() == size && checksumOf(bytes) == place.checksum);
  return bytes;
}

}  // namespace kletka::grading
