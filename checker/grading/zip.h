#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// Reads a zip archive that is held in memory. Nothing is ever written to a disk.
namespace kletka::grading {

/// Enough to unpack one entry without searching for it.
struct ZipPlace {
  std::uint64_t directoryOffset = 0;
  std::uint64_t number = 0;
};

struct ZipEntry {
  std::string name;        ///< UTF-8 with `/`, without "." and "..".
  std::uint64_t size = 0;  ///< Unpacked, as the archive claims; unpacking never gives more.
  ZipPlace place;
};

/// The archive's files, without its folders. Throws InputError if it is broken or has more than `maxEntries`.
std::vector<ZipEntry> listZip(std::string_view archive, std::size_t maxEntries);

/// Throws InputError if the entry is broken, encrypted, packed in an unknown way or larger than `maxBytes`.
/// Many threads may unpack from one archive at once.
std::string unpackZip(std::string_view archive, ZipPlace place, std::size_t maxBytes);

}  // namespace kletka::grading
