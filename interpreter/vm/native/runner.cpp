// Gives generated code its memory, and passes a run between it and the VM.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <memory>
#include <new>
#include <optional>
#include <utility>
#include <vector>

#include "interpreter/vm/native/emitter.h"
#include "interpreter/vm/native/engine.h"

namespace kletka::vm::native {
namespace {

/// Their code takes a few megabytes, which the run's memory limit does not count.
constexpr std::size_t kMostInstructions = 1 << 16;
/// On the hardware stack at one time; the VM makes the next call.
constexpr std::size_t kMostCalls = 4096;

struct FailureFlag final : asmjit::ErrorHandler {
  void handleError(asmjit::Error /*error*/, const char* /*message*/, asmjit::BaseEmitter* /*origin*/) override {
    isRaised = true;
  }

  bool isRaised = false;
};

}  // namespace

/// Pages that are first writable and then executable, never both.
class CodePages {
 public:
  CodePages() = default;
  CodePages(const CodePages&) = delete;
  CodePages& operator=(const CodePages&) = delete;
  ~CodePages() {
    if (start_ != nullptr) asmjit::VirtMem::release(start_, size_);
  }

  /// False if the system refuses. The code must need no relocation.
  bool fill(const asmjit::CodeBuffer& code) {
    using asmjit::VirtMem::MemoryFlags;
    size_ = code.size();
    if (asmjit::VirtMem::alloc(&start_, size_, MemoryFlags::kAccessRW) != asmjit::kErrorOk) return false;
    std::copy(code.begin(), code.end(), static_cast<std::uint8_t*>(start_));
    if (asmjit::VirtMem::protect(start_, size_, MemoryFlags::kAccessRX) != asmjit::kErrorOk) return false;
    asmjit::VirtMem::flushInstructionCache(start_, size_);
    return true;
  }

  void* at(std::uint32_t offset) const { return static_cast<std::uint8_t*>(start_) + offset; }

 private:
  void* start_ = nullptr;
  std::size_t size_ = 0;
};

class Runner final : public Engine {
 public:
  explicit Runner(Processor& processor) : processor_(processor), code_(processor.bytecode().code.data()) {
    context_.runner = this;
  }

  bool translate() {
    FailureFlag failure;
    asmjit::CodeHolder holder;
    if (holder.init(asmjit::Environment::host()) != asmjit::kErrorOk) return false;
    holder.setErrorHandler(&failure);
    Emitter emitter(holder, processor_);
    entries_ = emitter.emitProgram(
        {interpret<&Runner::executeOne>, interpret<&Runner::executeRare>, interpret<&Runner::paint>});
    return !failure.isRaised && !holder.hasUnresolvedLinks() && pages_.fill(holder.textSection()->buffer());
  }

  Exit execute() override {
    for (;;) {
      const std::uint32_t entry = entries_[processor_.next_ - code_];
      if (const std::optional<Exit> exit = entry != 0 ? enter(entry) : executeOne()) return *exit;
    }
  }

 private:
  // These four give nothing if the run may go on.

  std::optional<Exit> executeOne() {
    const Exit exit = processor_.execute(true);
    if (exit == Exit::Fuel && hasFuel()) return std::nullopt;
    return exit;
  }

  std::optional<Exit> executeRare() {
    if (!processor_.executeRare(*processor_.next_)) return Exit::Fault;
    if (hasFuel()) return std::nullopt;
    return Exit::Fuel;
  }

  std::optional<Exit> paint() {
    processor_.field_.paint();
    return std::nullopt;
  }

  std::optional<Exit> enter(std::uint32_t entry) {
    context_.globals = processor_.stack_.data();
    context_.frame = context_.globals + processor_.base_;
    context_.stackLimit = processor_.stackLimit_;
    context_.leastFuel = processor_.leastFuel_;
    context_.calls = processor_.calls_.get() + processor_.depth_;
    context_.callBytes = std::min<std::size_t>(processor_.callsEnd_ - context_.calls, kMostCalls) * kBytesPerCall;
    takeFuelAndTexts();

    reinterpret_cast<Enter>(pages_.at(0))(&context_, pages_.at(entry));

    processor_.depth_ += context_.callBytes / kBytesPerCall;
    if (context_.reason == Reason::Stopped) {
      if (thrown_) std::rethrow_exception(std::exchange(thrown_, nullptr));
      return stop_;
    }
    giveFuelAndFrame();
    if (context_.reason == Reason::Returned) {
      const Instruction* const call = processor_.calls_[--processor_.depth_];
      processor_.base_ -= call->a;
      processor_.next_ = call + 1;
      return std::nullopt;
    }
    processor_.next_ = code_ + context_.at;
    if (context_.reason == Reason::GaveUp) return executeOne();
    processor_.lastJump_ = processor_.next_;
    processor_.next_ += processor_.next_->c;
    return Exit::Looped;
  }

  // An exception cannot pass through generated code, so it waits until that has been left.
  template <std::optional<Exit> (Runner::*Execute)()>
  static bool interpret(Context* context) noexcept {
    Runner& runner = *context->runner;
    runner.giveFuelAndFrame();
    runner.processor_.next_ = runner.code_ + context->at;
    try {
      if (const std::optional<Exit> exit = (runner.*Execute)()) {
        runner.stop_ = *exit;
        return false;
      }
    } catch (...) {
      runner.thrown_ = std::current_exception();
      return false;
    }
    runner.takeFuelAndTexts();
    return true;
  }

  bool hasFuel() const { return processor_.runtime_.meter.fuel() >= processor_.leastFuel_; }

  void takeFuelAndTexts() {
    context_.fuel = processor_.runtime_.meter.fuel();
    context_.textsEnd = std::to_address(processor_.texts_.used().end());
  }

  void giveFuelAndFrame() {
    processor_.runtime_.meter.burnTo(context_.fuel);
    processor_.base_ = static_cast<std::size_t>(context_.frame - context_.globals);
  }

  Processor& processor_;
  const Instruction* code_;
  CodePages pages_;
  std::vector<std::uint32_t> entries_;
  Context context_;
  Exit stop_ = Exit::Fuel;
  std::exception_ptr thrown_;
};

std::unique_ptr<Engine> translate(Processor& processor) {
  if (processor.bytecode().code.size() > kMostInstructions) return nullptr;
  try {
    auto runner = std::make_unique<Runner>(processor);
    return runner->translate() ? std::move(runner) : nullptr;
  } catch (const std::bad_alloc&) {
    // The run itself may need no more than it has.
    return nullptr;
  }
}

}  // namespace kletka::vm::native
