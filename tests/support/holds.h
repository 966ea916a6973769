#pragma once

#include <gtest/gtest.h>

#include <cstddef>
#include <string_view>

namespace kletka::test {

/// `EXPECT_TRUE(holds(text, part))` prints both when it fails.
inline testing::AssertionResult holds(std::string_view text, std::string_view part) {
  if (text.find(part) != std::string_view::npos)
    return testing::AssertionSuccess() << "found " << part << " in\n" << text;
  return testing::AssertionFailure() << "no " << part << " in\n" << text;
}

inline std::size_t countOf(std::string_view text, std::string_view part) {
  std::size_t count = 0;
  for (std::size_t at = text.find(part); at != std::string_view::npos; at = text.find(part, at + part.size())) ++count;
  return count;
}

}  // namespace kletka::test
