#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/diagnostic.h"
#include "verifier/proof/result.h"
#include "verifier/task/instance.h"

namespace kletka {
struct Executable;
}

namespace kletka::task {

struct Layout;

struct Interval {
  std::int64_t low = 0;
  std::optional<std::int64_t> high{};

  std::int64_t nearestToZero() const { return std::max(low, std::min<std::int64_t>(0, high.value_or(0))); }
};

/// A number of one field that a user can read and change: a slider of the page, a key of the JSON `unknowns`.
struct Length {
  std::string name;
  std::int64_t value = 0;
  Interval range{};  ///< What it may be while the lengths before it stay as they are.
};

/// What all fields of a family have in common.
struct Overview {
  bool varies = true;  ///< False for a task that poses one fixed field, which needs no name.
  bool endless = false;
  bool asksForPaint = false;
  bool asksForFinish = false;
  std::string bounds{};  ///< Which fields there are: `w ≥ 2, 1 ≤ a ≤ w-1`.
  bool asksForOutput = false;
  bool paintIsFree = false;
  int listed = 0;        ///< How many fields or tests the task lists one by one; 0 if it describes them.
  bool isChain = false;  ///< A field is a row of pieces: it has a word and no lengths, and `bounds` is the chain.
};

/// A field on which a cell to paint lies outside the room, and the line of the task file that asks for that cell.
struct StrayGoal {
  FieldId field;
  int line = 0;
};

/// The fields of a task, each with its goal. There is at least one. A family never changes, so threads share it, and
/// its lists are the same on every call. The defaults suit a short list of fields; a large family overrides them.
class Family {
 public:
  virtual ~Family() = default;

  // Order and list.

  /// A strict total order. A verdict shows the smallest field that fails.
  virtual bool isSmaller(const FieldId& left, const FieldId& right) const = 0;
  /// Up to `count` of the smallest fields, in order.
  virtual std::vector<FieldId> smallest(std::size_t count) const = 0;
  /// Every field in order, if there are fewer than `limit`.
  virtual std::optional<std::vector<FieldId>> all(std::size_t limit) const;
  /// Every field that is smaller than `field`, in order, if there are at most `limit` and they are found quickly.
  virtual std::optional<std::vector<FieldId>> allBelow(const FieldId& field, std::size_t limit) const;

  // Sample and shrink.

  /// The field that illustrates the statement.
  virtual FieldId example() const { return smallest(1).front(); }
  /// A field that fits on a screen, for «another field». Different seeds mostly give different ones.
  virtual FieldId another(std::uint64_t seed) const;
  /// Up to `count` different fields that fit on a screen and differ in shape, the example first.
  virtual std::vector<FieldId> spread(std::size_t count) const { return smallest(count); }
  /// What every program is run on before the proof: a few dozen cheap fields. It may repeat one.
  virtual std::vector<FieldId> firstSample() const;
  /// For a program without a proof, roughly from cheap to dear. Its behaviour may change where a length passes one of
  /// its `constants`. The list may repeat a field.
  virtual std::vector<FieldId> wideSample(const std::set<std::int64_t>& constants) const;
  /// Fields a little smaller than `field` on which the same fault may show, the boldest cuts first.
  virtual std::vector<FieldId> shrink(const FieldId& /*field*/) const { return {}; }

  // Build.

  /// Nothing if the field is too large to build.
  virtual std::optional<Instance> build(const FieldId& field) const = 0;
  /// How many rectangles `build` works out. The search charges for them before it builds.
  virtual std::int64_t buildingWork(const FieldId& /*field*/) const { return 0; }
  /// A цел that counts cells overflows on some field, whatever the program. So an overflow is a fault only on a
  /// modest field. The search and the proof both follow this rule.
  virtual bool isModest(const FieldId& /*field*/) const { return true; }

  // Describe.

  virtual Overview overview() const = 0;
  /// `w = 3, h = 4`. Empty if the family does not vary.
  virtual std::string describe(const FieldId& field) const;
  virtual std::vector<Length> lengthsOf(const FieldId& field) const = 0;
  /// The numbers that `nearest` takes back to this field: how JSON and links name it.
  virtual std::vector<std::int64_t> valuesOf(const FieldId& field) const;
  /// The field whose lengths are nearest to `wanted`; earlier ones have the first choice. Any list will do.
  virtual FieldId nearest(const std::vector<std::int64_t>& wanted) const = 0;
  /// The field that has just the `chosen` lengths, and the others near the example's. If there is none, the first
  /// chosen length that does not fit, with the range that would.
  virtual std::variant<FieldId, Length> choose(const std::vector<std::optional<std::int64_t>>& chosen) const;
  /// The text that `named` takes back to this field. Empty unless the family is a chain.
  virtual std::string wordFor(const FieldId& /*field*/) const { return {}; }
  /// Throws InputError if there is no such field.
  virtual FieldId named(std::string_view word) const;

  // Turn.

  /// The same family with `change`, a turn or a mirroring, made to each of its layouts. Null if it has none.
  virtual std::shared_ptr<const Family> redrawn(const std::function<Layout(Layout)>& /*change*/) const {
    return nullptr;
  }

  // Prove.

  /// Decides a program on all fields at once. With `partialCredit` false, no wrong answer earns 1 point.
  virtual proof::Result prove(const Executable& executable, bool partialCredit) const;
  /// For the audit. A family whose goals cannot leave the room keeps the default.
  virtual std::optional<StrayGoal> findStrayGoal() const { return std::nullopt; }

  /// `build`, but throws InputError for a field that is too large.
  Instance instantiate(const FieldId& field) const;
  /// "on the field w = 3, h = 4", for use inside a sentence.
  virtual Message onField(const FieldId& field) const;
};

/// How many of the smallest fields the first sample and the wide one begin with.
inline constexpr std::size_t kFirstSmallFields = 16;
inline constexpr std::size_t kAllSmallFields = 100;

/// How many fields of the spread the page's gallery and an exported course hold.
inline constexpr std::size_t kSpreadSize = 12;

}  // namespace kletka::task
