#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "interpreter/executors/executor.h"

// Кузнечик: two jumps on the number line.
namespace kletka::grasshopper {

using Position = std::int64_t;

/// Bounds the jumps, the start, the borders and the flags. The Grasshopper itself may go further.
inline constexpr Position kReach = 1000;
/// How many of the latest jumps a picture shows.
inline constexpr std::size_t kShownJumps = 40;

/// The Grasshopper may stand on either.
struct Borders {
  Position left = 0;
  Position right = 0;

  bool contain(Position x) const { return left <= x && x <= right; }
  bool operator==(const Borders&) const = default;
};

/// What a `.kz` file holds.
struct Setup {
  Position forward = 3;
  Position back = 2;
  Position start = 0;
  std::optional<Borders> borders{};
  std::set<Position> flags{};

  bool operator==(const Setup&) const = default;
};

/// Throws InputError with the line.
Setup readKz(std::string_view text);
std::string writeKz(const Setup& setup);
/// What is wrong if the start is not within the borders.
std::optional<Message> findStrayStart(const Setup& setup);

class Grasshopper final : public ExecutorState {
 public:
  explicit Grasshopper(Setup setup = {});

  const Setup& setup() const { return setup_; }
  Position position() const { return trail_.back(); }
  const std::set<Position>& painted() const { return painted_; }
  /// The flags on which it has not stood yet.
  const std::set<Position>& flagsLeft() const { return flagsLeft_; }
  /// Where it stood before each of the latest jumps, and stands now.
  const std::deque<Position>& trail() const { return trail_; }
  /// Every jump and `перекрасить` so far.
  std::int64_t commands() const { return commands_; }

  /// Throws library::Crash, and stays, rather than pass a border.
  void jumpBy(Position shift);
  void repaint();

  std::unique_ptr<ExecutorState> copy() const override { return std::make_unique<Grasshopper>(*this); }
  bool equals(const ExecutorState& earlier) const override;
  std::size_t bytes() const override;
  picture::DisplayList draw() const override;
  void report(FactWriter& facts) const override;
  std::optional<Message> summary() const override;
  std::vector<Renaming> renamings() const override;
  std::unique_ptr<StateWatch> watch() const override;

 private:
  Setup setup_;
  std::deque<Position> trail_;
  std::set<Position> painted_;
  std::set<Position> flagsLeft_;
  std::int64_t commands_ = 0;
};

/// What a task asks for besides the flags.
struct Targets {
  std::optional<Position> finish{};
  std::optional<std::set<Position>> paint{};  ///< Just these points. Without it any paint will do.
};

/// Its roles are "axis", "border", "jump-forward", "jump-back", "paint", "goal", "extra", "finish", "flag",
/// "flag-visited" and "grasshopper".
picture::DisplayList drawGrasshopper(const Grasshopper& state, const Targets& targets = {});

}  // namespace kletka::grasshopper
