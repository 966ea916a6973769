#pragma once

#include <memory>
#include <mutex>

#include "verifier/verdict/verify.h"

namespace kletka::grading {

/// Prepares a task's fields when the first answer to it comes, since most of a library's tasks get none.
class LazyVerifier {
 public:
  explicit LazyVerifier(const Task& task) : task_(task) {}

  const Task& task() const { return task_; }
  std::shared_ptr<const Verifier> get() const {
    const std::lock_guard<std::mutex> lock(mutex_);
    if (!verifier_) verifier_ = std::make_shared<const Verifier>(task_);
    return verifier_;
  }

 private:
  const Task& task_;
  mutable std::mutex mutex_;
  mutable std::shared_ptr<const Verifier> verifier_;
};

}  // namespace kletka::grading
