#include "app/cli/system/interrupt.h"

#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <utility>

namespace kletka::cli {
namespace {

using NativeName = const std::filesystem::path::value_type*;

// A signal handler can reach nothing but globals, and may touch only lock-free atomics.
std::atomic<int> interruptCatchers{0};
std::atomic<bool> interruptCaught{false};
std::array<std::atomic<NativeName>, 32> unfinishedFiles{};

void removeUnfinishedFiles() {
  for (const std::atomic<NativeName>& file : unfinishedFiles) {
    const NativeName name = file;
    if (name == nullptr) continue;
#ifdef _WIN32
    _fcloseall();  // An open file cannot be removed.
    _wunlink(name);
#else
    unlink(name);
#endif
  }
}

void onInterrupt(int number) {
  if (interruptCatchers > 0 && !interruptCaught.exchange(true)) {
    std::signal(number, onInterrupt);  // Windows resets the handler each time.
    return;
  }
  removeUnfinishedFiles();
  std::signal(number, SIG_DFL);
  std::raise(number);
}

/// A signal that the caller chose to ignore, as `nohup` does, stays ignored.
void handleInterrupt(int number) {
  if (std::signal(number, onInterrupt) == SIG_IGN) std::signal(number, SIG_IGN);
}

void replaceUnfinishedFile(NativeName before, NativeName after) {
  for (std::atomic<NativeName>& file : unfinishedFiles) {
    NativeName expected = before;
    if (file.compare_exchange_strong(expected, after)) return;
  }
}

}  // namespace

void installInterruptHandler() {
  handleInterrupt(SIGINT);
  handleInterrupt(SIGTERM);
#ifndef _WIN32
  handleInterrupt(SIGHUP);
  // These two become failed writes, which are reported.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
#endif
}

CatchInterrupt::CatchInterrupt() { ++interruptCatchers; }

CatchInterrupt::~CatchInterrupt() { --interruptCatchers; }

bool interrupted() { return interruptCaught.load(std::memory_order_relaxed); }

void exitAtOnce(int status) {
  std::fflush(nullptr);
  removeUnfinishedFiles();
  std::_Exit(status);
}

RemoveOnInterrupt::RemoveOnInterrupt(std::filesystem::path path) : path_(std::move(path)) {
  replaceUnfinishedFile(nullptr, path_.c_str());
}

RemoveOnInterrupt::~RemoveOnInterrupt() { replaceUnfinishedFile(path_.c_str(), nullptr); }

}  // namespace kletka::cli
