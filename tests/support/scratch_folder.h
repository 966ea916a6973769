#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace kletka::test {

/// A path inside the project's source tree, such as "programs/tasks".
std::filesystem::path sourcePath(std::string_view relative);

/// The program under test.
std::filesystem::path kletkaBinary();

/// The whole file. Throws if there is none.
std::string readBytes(const std::filesystem::path& path);

struct Finished {
  int status = 0;  ///< The exit status, or minus the signal that ended the process.
  std::string out;
  std::string err;
};

struct Launch {
  std::string input;
  std::map<std::string, std::string> environment;  ///< Added to PATH and LANG=C.UTF-8, which is all there is.
};

/// An empty folder for one test, removed afterwards. Processes run inside it.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  const std::filesystem::path& path() const { return work_; }

  /// Creates the folders on the way.
  void write(const std::string& name, std::string_view bytes) const;
  std::string read(const std::string& name) const { return readBytes(work_ / name); }
  bool has(const std::string& name) const { return std::filesystem::exists(work_ / name); }

  /// Runs `command[0]`, found on PATH, to its end. A process still running after two minutes is killed.
  Finished run(const std::vector<std::string>& command, const Launch& launch = {}) const;
  Finished kletka(std::vector<std::string> arguments, const Launch& launch = {}) const;

 private:
  std::filesystem::path root_;  ///< Holds the work folder and, beside it, the standard streams of a run.
  std::filesystem::path work_;
};

}  // namespace kletka::test
