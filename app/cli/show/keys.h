#pragma once

#include <string_view>
#include <vector>

namespace kletka::cli {

/// A key is its character; those without one get codes beyond Unicode.
namespace key {
constexpr char32_t kEndOfInput = 0x04;  ///< Ctrl+D
constexpr char32_t kBackspace = 0x08;
constexpr char32_t kEnter = '\n';
constexpr char32_t kEscape = 0x1B;
constexpr char32_t kUp = 0x110000;
constexpr char32_t kDown = 0x110001;
constexpr char32_t kRight = 0x110002;
constexpr char32_t kEnd = 0x110003;
}  // namespace key

/// The keys in what a terminal sent. Other escape sequences are dropped.
std::vector<char32_t> parseKeys(std::string_view typed);

}  // namespace kletka::cli
