#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "app/cli/framework/console.h"
#include "app/cli/host/disk_file_system.h"
#include "base/encoding.h"
#include "base/random.h"
#include "interpreter/host.h"
#include "interpreter/vm/machine.h"

namespace kletka::cli {

/// Turns standard input into UTF-8 piece by piece. The first piece that is not plain ASCII settles the encoding.
class InputDecoder {
 public:
  /// The text of `bytes`, but for an unfinished last character, which waits for the next piece.
  std::string feed(std::string_view bytes);
  /// What was still waiting when the input ended.
  std::string finish();

 private:
  std::optional<Encoding> encoding_;
  std::string waiting_;
};

/// The real world for a running program: standard input and output, the disk, the clock.
class ConsoleHost : public Host {
 public:
  /// Without a seed, every run has its own random numbers. With `capture`, output is kept instead of printed.
  ConsoleHost(Console& console, DiskFileSystem files, std::optional<std::uint64_t> seed, bool capture);

  const std::string& captured() const { return captured_; }
  /// Whether printed output has left the cursor in the middle of a line.
  bool isMidLine() const { return midLine_; }

  /// Runs to the end, passing on the output as it comes.
  void drive(Machine& machine);

  InputState read(std::string& text) override;
  void write(std::string_view text) override;
  bool isInteractive() const override;
  FileSystem& files() override { return files_; }
  std::size_t heldBytes() const override { return captured_.size(); }
  std::int32_t millisecondsSinceMidnight() override;
  void sleep(std::int32_t milliseconds) override;
  std::uint64_t random() override;

 private:
  Stream& out_;
  DiskFileSystem files_;
  InputDecoder input_;
  std::optional<Random> random_;
  bool capture_;
  std::string captured_;
  bool midLine_ = false;
};

}  // namespace kletka::cli
