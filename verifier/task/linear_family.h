#pragma once

#include <string>
#include <vector>

#include "verifier/task/bounds.h"
#include "verifier/task/family.h"
#include "verifier/task/layout.h"
#include "verifier/task/task.h"

namespace kletka::task {

/// On a modest field, no unknown is further than this from its value in the least field.
inline constexpr std::int64_t kModestSpan = 10'000;

/// The family of a task file: a field for each choice of the layout's unknowns. The code of an id is their values.
class LinearFamily final : public Family {
 public:
  /// The unknowns' bounds must leave room for a field.
  explicit LinearFamily(Layout layout);

  const Layout& layout() const { return layout_; }
  /// For each unknown, its values on modest fields.
  std::vector<Interval> modestRanges() const;

  bool isSmaller(const FieldId& left, const FieldId& right) const override;
  std::vector<FieldId> smallest(std::size_t count) const override;
  std::optional<std::vector<FieldId>> all(std::size_t limit) const override;
  std::optional<std::vector<FieldId>> allBelow(const FieldId& field, std::size_t limit) const override;

  FieldId example() const override;
  std::vector<FieldId> spread(std::size_t count) const override;
  std::vector<FieldId> firstSample() const override;
  std::vector<FieldId> wideSample(const std::set<std::int64_t>& constants) const override;
  std::vector<FieldId> shrink(const FieldId& field) const override;

  std::optional<Instance> build(const FieldId& field) const override;
  std::int64_t buildingWork(const FieldId& field) const override;
  bool isModest(const FieldId& field) const override;

  Overview overview() const override;
  std::vector<Length> lengthsOf(const FieldId& field) const override;
  FieldId nearest(const std::vector<std::int64_t>& wanted) const override;
  std::variant<FieldId, Length> choose(const std::vector<std::optional<std::int64_t>>& chosen) const override;

  std::shared_ptr<const Family> redrawn(const std::function<Layout(Layout)>& change) const override;

  proof::Result prove(const Executable& executable, bool partialCredit) const override;
  std::optional<StrayGoal> findStrayGoal() const override;

 private:
  Layout layout_;
  Bounds bounds_;
};

/// For the code that writes and turns task files. The task's family must be of this kind.
const LinearFamily& linearFamilyOf(const Task& task);
inline const Layout& layoutOf(const Task& task) { return linearFamilyOf(task).layout(); }

std::vector<std::string> unknownNames(const Layout& layout);

}  // namespace kletka::task
