#include "app/cli/grade/in_order.h"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <cstddef>
#include <deque>
#include <exception>
#include <mutex>
#include <optional>
#include <system_error>
#include <thread>
#include <utility>

#include "app/cli/framework/command.h"
#include "app/cli/system/interrupt.h"

namespace kletka::cli {
namespace {

/// How far the other threads may run ahead of one slow submission.
constexpr std::size_t kMaxWaiting = 4096;

class MarkingQueue {
 public:
  using Rows = std::vector<grading::Row>;

  MarkingQueue(const grading::Grader& grader, const std::function<void(Rows)>& deliver)
      : grader_(grader), deliver_(deliver) {}

  void work() {
    try {
      while (const std::optional<std::size_t> submission = take()) finish(*submission, grader_.mark(*submission));
    } catch (...) {
      const std::lock_guard lock(mutex_);
      if (!failure_) failure_ = std::current_exception();
    }
    const std::lock_guard lock(mutex_);
    ++workersDone_;
    room_.notify_all();
    done_.notify_one();
  }

  /// A signal handler can wake no thread, so this one looks at its flag now and then.
  void await(std::size_t workers, const std::function<void()>& onInterrupt) {
    constexpr std::chrono::milliseconds kPeriod(50);
    std::unique_lock lock(mutex_);
    while (workersDone_ < workers && !interrupted()) done_.wait_for(lock, kPeriod);
    if (!interrupted()) return;
    onInterrupt();
    exitAtOnce(static_cast<int>(ExitStatus::Interrupted));
  }

  void rethrowFailure() const {
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  std::optional<std::size_t> take() {
    std::unique_lock lock(mutex_);
    room_.wait(lock, [this] { return waiting_.size() < kMaxWaiting || failure_; });
    const std::size_t next = delivered_ + waiting_.size();
    if (next == grader_.size() || failure_ || interrupted()) return std::nullopt;
    waiting_.emplace_back();
    return next;
  }

  /// Whoever completes the oldest submission delivers all that are ready, so no thread is spent on waiting.
  void finish(std::size_t submission, Rows rows) {
    const std::lock_guard lock(mutex_);
    waiting_[submission - delivered_] = std::move(rows);
    while (!failure_ && !waiting_.empty() && !waiting_.front().empty()) {
      deliver_(std::exchange(waiting_.front(), {}));
      waiting_.pop_front();
      ++delivered_;
    }
    room_.notify_all();
  }

  const grading::Grader& grader_;
  const std::function<void(Rows)>& deliver_;
  std::mutex mutex_;
  std::condition_variable room_;
  std::condition_variable done_;
  std::size_t workersDone_ = 0;
  std::deque<Rows> waiting_;  ///< From the oldest undelivered submission on; empty while it is being marked.
  std::size_t delivered_ = 0;
  std::exception_ptr failure_;
};

}  // namespace

void markInOrder(const grading::Grader& grader, int jobs, const std::function<void(std::vector<grading::Row>)>& deliver,
                 const std::function<void()>& onInterrupt) {
  MarkingQueue queue(grader, deliver);
  const std::size_t wanted = std::min(static_cast<std::size_t>(jobs), grader.size());
  std::vector<std::thread> threads;
  threads.reserve(wanted);
  try {
    while (threads.size() < wanted) threads.emplace_back([&queue] { queue.work(); });
  } catch (const std::system_error&) {
    // The system allows no more threads; those that it gave will do the work.
  }
  if (threads.empty()) queue.work();
  queue.await(threads.size(), onInterrupt);
  for (std::thread& thread : threads) thread.join();
  queue.rethrowFailure();
}

}  // namespace kletka::cli
