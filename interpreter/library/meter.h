#pragma once

#include <cstddef>
#include <cstdint>
#include <exception>
#include <utility>

#include "base/message.h"
#include "interpreter/executors/executor.h"
#include "interpreter/host.h"

namespace kletka::library {

/// Ends a run. The machine catches it and adds the place.
class RunError : public std::exception {
 public:
  explicit RunError(Message message) : message_(std::move(message)) {}

  const Message& message() const { return message_; }
  const char* what() const noexcept override { return message_.code().data(); }

 private:
  Message message_;
};

/// A failure that ends the run with `RunStatus::Crash`: an executor was told to do what it cannot.
class Crash : public RunError {
 public:
  using RunError::RunError;
};

/// A failure that ends the run with `RunStatus::Limit`: the program may be right, but asks more than an executor holds.
class LimitReached : public RunError {
 public:
  using RunError::RunError;
};

/// Counts the steps and the memory of one run.
class Meter {
 public:
  Meter(const Host& host, const ExecutorStates& states, std::size_t byteLimit)
      : host_(host), states_(states), byteLimit_(byteLimit), startingStateBytes_(states.bytes()) {}

  /// Steps count down as fuel, so that the machine pays one subtraction for them. It stops when the fuel is negative.
  std::int64_t fuel() const { return fuel_; }
  void burnTo(std::int64_t fuel) { fuel_ = fuel; }
  void refuel(std::int64_t fuel) {
    stepsWhenEmpty_ = steps() + fuel;
    fuel_ = fuel;
  }
  std::int64_t steps() const { return stepsWhenEmpty_ - fuel_; }

  void spend(std::int64_t steps) { fuel_ -= steps; }
  /// For copying, filling or comparing that much memory at once.
  void spendOnBulk(std::size_t bytes) { fuel_ -= static_cast<std::int64_t>(bytes / kBulkBytesPerStep); }
  /// For looking at that many characters or elements one by one.
  void spendOnEach(std::size_t items) { fuel_ -= static_cast<std::int64_t>(items / kItemsPerStep); }

  std::size_t spareBytes() const;
  /// Fails unless that many more bytes fit.
  void require(std::uint64_t bytes) const;
  void claim(std::uint64_t bytes) {
    require(bytes);
    claimedBytes_ += static_cast<std::size_t>(bytes);
  }
  void release(std::size_t bytes) { claimedBytes_ -= bytes; }

  Message outOfMemory() const;

 private:
  static constexpr std::size_t kBulkBytesPerStep = 64;
  static constexpr std::size_t kItemsPerStep = 2;

  std::size_t usedBytes() const;

  const Host& host_;
  const ExecutorStates& states_;
  std::size_t byteLimit_;
  std::size_t startingStateBytes_;
  std::size_t claimedBytes_ = 0;
  std::int64_t fuel_ = 0;
  std::int64_t stepsWhenEmpty_ = 0;
};

}  // namespace kletka::library
