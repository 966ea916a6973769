#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/wording.h"
#include "verifier/json/results.h"

// What the stored formats share. Each is a JSON object that starts `{"kletka": KIND, "format": N`.
namespace kletka::homework {

struct StoredFormat {
  std::string_view kind;
  int version;
  const Wording& damaged;
  const Wording& newer;
};

/// An object with the two keys that every format starts with.
json::Value startStored(const StoredFormat& format);

/// Nothing unless the text is an object that is no deeper or wider than ours ever are.
std::optional<json::Value> parseObject(std::string_view text);

/// Throws InputError unless `value` is of this kind, and of this version or an older one.
void requireFormat(const json::Value& value, const StoredFormat& format);

/// On one line, or with a key a line. Bytes that are not UTF-8 become U+FFFD.
std::string writeStored(const json::Value& value, bool indented = false);

/// FNV-1a. Stored formats and the deal of variants depend on it, so it never changes.
std::uint64_t stableHash(std::string_view text);

/// Sixteen hexadecimal digits. It shows an accident or a casual edit, and is no signature.
std::string checksumOf(const json::Value& value);

/// Whether the key `seal` holds the checksum of all the other keys.
bool isSealedBy(json::Value value, const char* seal);

/// Throws InputError unless it is a day of the calendar, written YYYY-MM-DD.
void requireDate(std::string_view date);

}  // namespace kletka::homework
