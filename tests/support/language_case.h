#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "interpreter/compile.h"

namespace kletka::test {

/// A program and what its comments expect of it; tests/language/README.md lists them.
struct LanguageCase {
  explicit LanguageCase(const std::filesystem::path& file);

  Compilation compiled() const;

  std::filesystem::path path;
  std::string text;
  std::string output;
  std::string input;
  std::string field;
  std::vector<std::string> errors;  ///< As `placesAndCodes` writes them, and likewise `repairs`.
  std::vector<std::string> repairs;
  std::vector<std::string> hints;
  std::string ending = "ok";  ///< Or the line and the message, or the line and "endless".
  std::optional<std::string> robot;
  std::optional<int> painted;
  bool test = false;
  std::optional<int> mark;
};

/// Every FEATURE/CASE.kum, sorted.
std::vector<std::filesystem::path> languageCaseFiles();

/// `FILE:LINE CODE` for each; FILE is empty for the main text.
std::vector<std::string> placesAndCodes(const std::vector<Diagnostic>& diagnostics);

}  // namespace kletka::test
