#include "grading/homework/stored.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <vector>

#include "base/diagnostic.h"
#include "base/utf.h"
#include "grading/homework/messages.h"

namespace kletka::homework {
namespace {

/// Copying a value recurses, and finding a key takes a pass over the others.
bool hasModestShape(std::string_view text) {
  constexpr std::size_t kMaxDepth = 16;
  constexpr int kMaxKeys = 1000;
  std::vector<int> keys;
  bool inString = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char byte = text[at];
    if (byte == '"') {
      inString = !inString;
    } else if (inString) {
      if (byte == '\\') ++at;
    } else if (byte == '{' || byte == '[') {
      keys.push_back(0);
      if (keys.size() > kMaxDepth) return false;
    } else if (!keys.empty()) {
      if (byte == ':' && ++keys.back() > kMaxKeys) return false;
      if (byte == '}' || byte == ']') keys.pop_back();
    }
  }
  return true;
}

bool isDate(std::string_view date) {
  constexpr std::string_view kPattern = "0000-00-00";
  const auto fits = [](char wanted, char found) { return wanted == '-' ? found == '-' : found >= '0' && found <= '9'; };
  if (!std::equal(kPattern.begin(), kPattern.end(), date.begin(), date.end(), fits)) return false;
  const auto number = [date](std::size_t at, std::size_t size) {
    return std::stoi(std::string(date.substr(at, size)));
  };
  const int year = number(0, 4);
  const int month = number(5, 2);
  const int day = number(8, 2);
  const bool isLeap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
  const int lengths[] = {31, isLeap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
  return month >= 1 && month <= 12 && day >= 1 && day <= lengths[month - 1];
}

}  // namespace

json::Value startStored(const StoredFormat& format) { return {{"kletka", format.kind}, {"format", format.version}}; }

std::optional<json::Value> parseObject(std::string_view text) {
  if (!hasModestShape(text)) return std::nullopt;
  json::Value value = json::Value::parse(text, nullptr, false);
  if (!value.is_object()) return std::nullopt;
  return std::optional<json::Value>(std::in_place, std::move(value));
}

void requireFormat(const json::Value& value, const StoredFormat& format) {
  const auto kind = value.find("kletka");
  const auto version = value.find("format");
  if (kind == value.end() || *kind != std::string(format.kind) || version == value.end() ||
      !version->is_number_unsigned() || *version == 0) {
    throw InputError(format.damaged);
  }
  if (version->get<std::uint64_t>() > static_cast<std::uint64_t>(format.version)) throw InputError(format.newer);
}

std::string writeStored(const json::Value& value, bool indented) {
  return value.dump(indented ? 1 : -1, ' ', false, json::Value::error_handler_t::replace);
}

std::uint64_t stableHash(std::string_view text) {
  std::uint64_t hash = 0xCBF29CE484222325;
  for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
  return hash;
}

std::string checksumOf(const json::Value& value) {
  const std::uint64_t hash = stableHash(writeStored(value));
  std::string digits;
  for (int shift = 60; shift >= 0; shift -= 4) digits += "0123456789abcdef"[(hash >> shift) & 15];
  return digits;
}

bool isSealedBy(json::Value value, const char* seal) {
  if (!value.contains(seal)) return false;
  const json::Value claimed = value[seal];
  value.erase(seal);
  return claimed == checksumOf(value);
}

void requireDate(std::string_view date) {
  if (!isDate(date)) throw InputError(Message(msg::kHomeworkBadDate, {{"date", shortened(date)}}));
}

}  // namespace kletka::homework
