#pragma once

#include <filesystem>

namespace kletka::cli {

/// By default Ctrl+C, SIGTERM and SIGHUP end the process at once, after removing unfinished files.
void installInterruptHandler();

/// While one lives, the first interrupt only raises a flag, so that long work can stop in good order.
/// A second interrupt still ends the process.
class CatchInterrupt {
 public:
  CatchInterrupt();
  CatchInterrupt(const CatchInterrupt&) = delete;
  CatchInterrupt& operator=(const CatchInterrupt&) = delete;
  ~CatchInterrupt();
};

/// Whether a CatchInterrupt has caught one. Any thread may ask.
bool interrupted();

/// Removes unfinished files and ends the process. It runs no destructor, so other threads may still be at work.
[[noreturn]] void exitAtOnce(int status);

/// While one lives, an interrupt that ends the process removes this file first.
class RemoveOnInterrupt {
 public:
  explicit RemoveOnInterrupt(std::filesystem::path path);
  RemoveOnInterrupt(const RemoveOnInterrupt&) = delete;
  RemoveOnInterrupt& operator=(const RemoveOnInterrupt&) = delete;
  ~RemoveOnInterrupt();

 private:
  std::filesystem::path path_;
};

}  // namespace kletka::cli
