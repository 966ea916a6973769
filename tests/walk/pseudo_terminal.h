#pragma once

#include <sys/types.h>

#include <chrono>
#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace kletka::test {

/// Runs kletka in a terminal of its own, 100 by 30, as a user would.
class PseudoTerminal {
 public:
  PseudoTerminal(const std::filesystem::path& folder, std::vector<std::string> arguments);
  PseudoTerminal(const PseudoTerminal&) = delete;
  PseudoTerminal& operator=(const PseudoTerminal&) = delete;
  ~PseudoTerminal();

  void type(std::string_view keys) const;
  void send(int signal) const;
  void resize(int columns, int rows) const;

  /// Reads until `text` appears after the last thing awaited. False if the process ends first; throws if it hangs.
  bool await(std::string_view text);
  /// Reads to the end. The exit status, or minus the signal that ended the process.
  int finish();

  const std::string& received() const { return received_; }
  /// Whether the terminal echoes and edits lines, as it did at first.
  bool isCooked() const;

 private:
  bool readMore();

  int master_ = -1;
  pid_t child_ = 0;
  std::string received_;
  std::size_t awaited_ = 0;
  std::chrono::steady_clock::time_point deadline_ = std::chrono::steady_clock::now() + std::chrono::minutes(2);
};

}  // namespace kletka::test
