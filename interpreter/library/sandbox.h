#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "base/random.h"
#include "interpreter/host.h"

namespace kletka {

/// One folder, `/work`, kept in memory.
class MemoryFiles : public FileSystem {
 public:
  /// Puts a file there, with the folders that lead to it. `name` is relative to the folder.
  void add(std::string_view name, std::string_view bytes);
  std::size_t heldBytes() const { return heldBytes_; }

  std::string workingFolder() const override;
  std::string programFolder() const override { return workingFolder(); }
  bool allows(const std::string& path) const override;
  PathKind kindOf(const std::string& path) const override;
  bool canRead(const std::string& path) const override { return kindOf(path) == PathKind::File; }
  bool canWrite(const std::string& path) const override;
  std::optional<std::string> read(const std::string& path, std::size_t maxBytes) override;
  bool write(const std::string& path, std::string_view bytes, WriteMode mode) override;
  bool makeFolder(const std::string& path) override;
  bool removeFile(const std::string& path) override;
  bool removeFolder(const std::string& path) override;

 private:
  struct Entry {
    PathKind kind;
    std::string bytes{};
  };

  Entry& create(const std::string& path, PathKind kind);
  bool remove(const std::string& path, PathKind kind);

  std::map<std::string, Entry> entries_;
  std::size_t heldBytes_ = 0;
};

/// A host that touches nothing real: given input, captured output, files in memory, seeded randomness, and a clock
/// that starts at noon and moves only when the program waits or looks at it. Use one for one run.
class Sandbox : public Host {
 public:
  explicit Sandbox(std::string input = {}, std::uint64_t seed = 1) : input_(std::move(input)), random_(seed) {}

  /// From now on, the end of the input means "not typed yet", until `endInput`; and the host is interactive.
  void awaitInput() { awaitsInput_ = interactive_ = true; }
  void addInput(std::string_view text) { input_ += text; }
  void endInput() { awaitsInput_ = false; }

  const std::string& output() const { return output_; }

  InputState read(std::string& text) override;
  void write(std::string_view text) override { output_ += text; }
  bool isInteractive() const override { return interactive_; }
  MemoryFiles& files() override { return files_; }
  std::size_t heldBytes() const override { return output_.size() + files_.heldBytes(); }
  std::int32_t millisecondsSinceMidnight() override;
  void sleep(std::int32_t milliseconds) override { clock_ += milliseconds; }
  std::uint64_t random() override { return random_.next(); }

 private:
  std::string input_;
  std::string output_;
  MemoryFiles files_;
  Random random_;
  std::int64_t clock_ = 0;  ///< Milliseconds since the start.
  bool awaitsInput_ = false;
  bool interactive_ = false;
};

}  // namespace kletka
