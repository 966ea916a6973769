#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "interpreter/executors/executor.h"

// Водолей: three vessels, a tap and a drain.
namespace kletka::vessels {

inline constexpr std::size_t kCount = 3;
inline constexpr std::array<std::string_view, kCount> kNames{"A", "B", "C"};
inline constexpr int kMaxLitres = 1'000'000;

/// A number for each of A, B and C.
using Litres = std::array<int, kCount>;

/// What a `.vod` file holds. A vessel of size 0 is as good as absent.
struct Setup {
  Litres sizes{3, 5, 7};
  Litres start{};
  Litres wanted{1, 1, 1};  ///< As in Kumir 2, only the first counts, and in any vessel.

  bool operator==(const Setup&) const = default;
};

/// Throws InputError with the line.
Setup readVod(std::string_view text);
std::string writeVod(const Setup& setup);
/// What is wrong if a vessel starts with more than it holds.
std::optional<Message> findOverfull(const Setup& setup);

/// In place of a vessel: the tap to pour from, or the drain to pour into.
inline constexpr std::size_t kOutside = kCount;

/// The amounts after pouring until the source is empty or the target full. `from` and `to` differ.
Litres poured(const Litres& sizes, Litres amounts, std::size_t from, std::size_t to);

/// `A = 3, B = 0`, without absent vessels.
std::string describe(const Litres& sizes, const Litres& amounts);

/// The level to reach in each vessel, if any.
using Marks = std::array<std::optional<int>, kCount>;

/// Its roles are "water", "scale", "vessel", "wanted" and "reached".
picture::DisplayList drawVessels(const Litres& sizes, const Litres& amounts, const Marks& marks);

class Vessels final : public ExecutorState {
 public:
  explicit Vessels(const Setup& setup = {}) : setup_(setup), amounts_(setup.start) {}

  const Setup& setup() const { return setup_; }
  const Litres& amounts() const { return amounts_; }
  /// Every `наполни`, `вылей` and `перелей` so far, even one that changed nothing.
  std::int64_t commands() const { return commands_; }
  bool isSolved() const;

  void pour(std::size_t from, std::size_t to) {
    amounts_ = poured(setup_.sizes, amounts_, from, to);
    ++commands_;
  }

  std::unique_ptr<ExecutorState> copy() const override { return std::make_unique<Vessels>(*this); }
  bool equals(const ExecutorState& earlier) const override;
  std::size_t bytes() const override { return 0; }
  bool canGrowLarge() const override { return false; }
  picture::DisplayList draw() const override;
  void report(FactWriter& facts) const override;
  std::optional<Message> summary() const override;

 private:
  Setup setup_;
  Litres amounts_;
  std::int64_t commands_ = 0;
};

}  // namespace kletka::vessels
