#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

// Text that survives a messenger: zlib, then base64.
namespace kletka::homework {

/// With `+` and `/`, since messengers take `_` and `-` for markup, and without padding.
std::string pack(std::string_view text);

/// Of either alphabet of base64.
bool isPackedDigit(char byte);

struct Unpacked {
  std::string text;
  std::size_t length = 0;  ///< How much of the packed text it took. The data knows its own end.
};

/// Skips whatever is not a digit. Nothing if the data is cut short, fails its checksum, or is over `maxBytes`.
std::optional<Unpacked> unpack(std::string_view packed, std::size_t maxBytes);

}  // namespace kletka::homework
