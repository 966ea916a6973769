#include "app/cli/homework/homework_files.h"

#include <array>
#include <ctime>
#include <filesystem>
#include <span>
#include <system_error>

#include "app/cli/commands/messages.h"
#include "app/cli/framework/inputs.h"
#include "app/cli/homework/messages.h"
#include "app/cli/system/files.h"
#include "app/cli/system/platform.h"
#include "base/diagnostic.h"
#include "base/embedded_file.h"
#include "grading/homework/class_list.h"
#include "grading/homework/stored.h"

namespace kletka {
/// The page, if the build was given KLETKA_PAGE; otherwise nothing.
std::span<const EmbeddedFile> embeddedPage();
}  // namespace kletka

namespace kletka::cli {

std::string loadPage() {
  if (!embeddedPage().empty()) return std::string(embeddedPage().front().bytes);
  const std::filesystem::path folder = executablePath().parent_path();
  const std::filesystem::path page = folder / "kletka.html";
  std::error_code ignored;
  if (!std::filesystem::exists(page, ignored)) {
    throw InputError(Message(msg::kClassroomNoPage, {{"folder", fromPath(folder)}}));
  }
  return readFile(fromPath(page), homework::kMaxHandoutBytes);
}

std::string chosenDate(const Arguments& arguments) {
  if (const std::optional<std::string> date = arguments.value("date")) {
    homework::requireDate(*date);
    return *date;
  }
  const std::time_t now = std::time(nullptr);
  std::array<char, 32> text{};
  return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%d", std::localtime(&now))};
}

std::vector<std::string> loadClassList(const std::string& path, const Arguments& arguments) {
  return readingFile(path, [&] { return homework::readClassList(readText(path, kMebibyte, arguments)); });
}

homework::Register loadRegister(const std::string& path) {
  return readingFile(path, [&] { return homework::readRegister(readFile(path, homework::kMaxRegisterBytes)); });
}

homework::Register loadOrStartRegister(const std::string& path) {
  std::error_code error;
  if (std::filesystem::exists(toPath(path), error) || error) return loadRegister(path);
  return {fromPath(toPath(path).stem())};
}

std::string freeCopyPathBeside(const std::string& path) {
  std::error_code ignored;
  std::filesystem::path copy = toPath(path).replace_extension(kCopyExtension);
  for (int number = 1; std::filesystem::exists(copy, ignored); ++number)
    copy = toPath(path).replace_extension(std::to_string(number) + kCopyExtension);
  return fromPath(copy);
}

void saveAndTell(const std::string& path, const std::string& bytes, Console& console) {
  writeFile(path, bytes);
  if (path != "-") console.err().writeLine(console.word(Message(msg::kHomeworkFileWritten, {{"path", path}})));
}

}  // namespace kletka::cli
