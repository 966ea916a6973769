#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// Reads a zip or Zip64 archive that is held in memory. Nothing is ever written to a disk.
namespace kletka::grading {

/// What the archive's directory says of an entry: enough to unpack it without searching for it.
struct ZipPlace {
  std::uint64_t offset = 0;  ///< Of the entry's own header.
  std::uint64_t packedSize = 0;
  std::uint64_t size = 0;  ///< Unpacked, as the archive claims; unpacking never gives more.
  std::uint64_t checksum = 0;
  std::uint64_t method = 0;
  bool isEncrypted = false;
};

struct ZipEntry {
  std::string name;  ///< UTF-8 with `/`, without "." and "..".
  ZipPlace place;
};

/// The archive's files, without its folders. Throws InputError if it is broken or has more than `maxEntries`.
std::vector<ZipEntry> listZip(std::string_view archive, std::size_t maxEntries);

/// Throws InputError if the entry is broken, encrypted, packed in an unknown way or larger than `maxBytes`.
/// Many threads may unpack from one archive at once.
std::string unpackZip(std::string_view archive, const ZipPlace& place, std::size_t maxBytes);

}  // namespace kletka::grading
