#include "tests/support/language_case.h"

#include <algorithm>
#include <cstddef>
#include <string_view>

#include "base/encoding.h"
#include "base/lines.h"
#include "tests/support/scratch_folder.h"

namespace kletka::test {
namespace {

/// The rest of `line` after the comment `| key: `, if it has one.
std::optional<std::string> directive(std::string_view line, const std::string& key) {
  const std::size_t at = line.find("| " + key + ":");
  if (at == std::string_view::npos) return std::nullopt;
  return std::string(line.substr(std::min(line.size(), at + key.size() + 4)));
}

void addCodes(std::vector<std::string>& list, const std::string& place, std::string_view codes) {
  while (!trimmed(codes).empty()) list.push_back(place + std::string(takeWord(codes)));
}

}  // namespace

LanguageCase::LanguageCase(const std::filesystem::path& file) : path(file), text(decodeText(readBytes(file))) {
  int number = 0;
  for (const std::string_view line : splitLines(text)) {
    const std::string place = ":" + std::to_string(++number) + " ";
    if (const auto value = directive(line, "expect")) output += *value + "\n";
    if (const auto value = directive(line, "input")) input += *value + "\n";
    if (const auto value = directive(line, "field")) field += *value + "\n";
    if (const auto value = directive(line, "error")) addCodes(errors, place, *value);
    if (const auto value = directive(line, "error elsewhere")) errors.push_back(*value);
    if (const auto value = directive(line, "hint")) hints.push_back(*value);
    if (const auto value = directive(line, "repair")) addCodes(repairs, place, *value);
    if (const auto value = directive(line, "runtime error")) ending = place + *value;
    if (const auto value = directive(line, "robot")) robot = value;
    if (const auto value = directive(line, "painted")) painted = std::stoi(*value);
    if (const auto value = directive(line, "mark")) mark = std::stoi(*value);
    if (line.ends_with("| endless")) ending = place + "endless";
    if (line.ends_with("| test") || mark) test = true;
  }
  std::sort(errors.begin(), errors.end());
  std::sort(repairs.begin(), repairs.end());
}

Compilation LanguageCase::compiled() const {
  const auto load = [&](const std::string& name) -> std::optional<std::string> {
    const std::filesystem::path file = path.parent_path() / name;
    if (!std::filesystem::is_regular_file(file)) return std::nullopt;
    return decodeText(readBytes(file));
  };
  return compile(text, {.strict = repairs.empty(), .fileName = path.filename().string(), .loader = load});
}

std::vector<std::filesystem::path> languageCaseFiles() {
  std::vector<std::filesystem::path> files;
  for (const auto& feature : std::filesystem::directory_iterator(sourcePath("tests/language"))) {
    if (!feature.is_directory()) continue;
    for (const auto& entry : std::filesystem::directory_iterator(feature)) {
      if (entry.path().extension() == ".kum") files.push_back(entry.path());
    }
  }
  std::sort(files.begin(), files.end());
  return files;
}

std::vector<std::string> placesAndCodes(const std::vector<Diagnostic>& diagnostics) {
  std::vector<std::string> lines;
  lines.reserve(diagnostics.size());
  for (const Diagnostic& each : diagnostics) {
    lines.push_back(each.file + ":" + std::to_string(each.span.line) + " " + std::string(each.message.code()));
  }
  std::sort(lines.begin(), lines.end());
  return lines;
}

}  // namespace kletka::test
