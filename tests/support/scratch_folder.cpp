#include "tests/support/scratch_folder.h"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>
#include <fstream>
#include <iterator>
#include <stdexcept>
#include <system_error>

namespace kletka::test {
namespace {

namespace fs = std::filesystem;

constexpr unsigned kSecondsBeforeKill = 120;

void writeBytes(const fs::path& path, std::string_view bytes) {
  fs::create_directories(path.parent_path());
  std::ofstream file(path, std::ios::binary);
  if (!(file << bytes)) throw std::runtime_error("cannot write " + path.string());
}

std::vector<char*> nullTerminated(std::vector<std::string>& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  return pointers;
}

std::vector<std::string> environmentOf(const Launch& launch) {
  std::map<std::string, std::string> variables = launch.environment;
  variables.emplace("LANG", "C.UTF-8");
  for (const char* inherited : {"PATH", "ASAN_OPTIONS", "UBSAN_OPTIONS"}) {
    if (const char* value = std::getenv(inherited)) variables.emplace(inherited, value);
  }
  std::vector<std::string> settings;
  settings.reserve(variables.size());
  for (const auto& [name, value] : variables) settings.push_back(std::string(name).append("=").append(value));
  return settings;
}

}  // namespace

fs::path sourcePath(std::string_view relative) { return fs::path(KLETKA_SOURCE_DIR) / relative; }

fs::path kletkaBinary() { return KLETKA_BINARY; }

std::string readBytes(const fs::path& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path.string());
  return {std::istreambuf_iterator<char>(file), std::istreambuf_iterator<char>()};
}

ScratchFolder::ScratchFolder() {
  std::string pattern = fs::temp_directory_path() / "kletka-test-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot create " + pattern);
  root_ = fs::canonical(pattern);
  work_ = root_ / "work";
  fs::create_directory(work_);
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  fs::remove_all(root_, ignored);
}

void ScratchFolder::write(const std::string& name, std::string_view bytes) const { writeBytes(work_ / name, bytes); }

Finished ScratchFolder::run(const std::vector<std::string>& command, const Launch& launch) const {
  const fs::path streams[] = {root_ / "in", root_ / "out", root_ / "err"};
  writeBytes(streams[STDIN_FILENO], launch.input);
  std::vector<std::string> words = command;
  std::vector<std::string> settings = environmentOf(launch);
  const std::vector<char*> argv = nullTerminated(words);
  const std::vector<char*> envp = nullTerminated(settings);

  const pid_t child = fork();
  if (child < 0) throw std::runtime_error("cannot start " + command.front());
  if (child == 0) {
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
      const int mode = stream == STDIN_FILENO ? O_RDONLY : O_WRONLY | O_CREAT | O_TRUNC;
      dup2(open(streams[stream].c_str(), mode | O_CLOEXEC, 0600), stream);
    }
    alarm(kSecondsBeforeKill);
    if (chdir(work_.c_str()) == 0) execvpe(argv[0], argv.data(), envp.data());
    _exit(127);
  }
  int status = 0;
  waitpid(child, &status, 0);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status), readBytes(streams[STDOUT_FILENO]),
          readBytes(streams[STDERR_FILENO])};
}

Finished ScratchFolder::kletka(std::vector<std::string> arguments, const Launch& launch) const {
  arguments.insert(arguments.begin(), kletkaBinary());
  return run(arguments, launch);
}

}  // namespace kletka::test
