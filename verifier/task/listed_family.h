#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "verifier/task/family.h"

namespace kletka::task {

/// The most drawings, or tests, in one task.
inline constexpr std::size_t kMaxListed = 200;
/// The longest side of a fixed field. Kumir's own editor draws at most 255 cells a side.
inline constexpr Coord kMaxListedSide = 256;

struct ListedField {
  std::string name;
  /// Its field is a room, without the marks and the Б that stand for goals.
  Instance instance;
  bool endless = false;  ///< The Robot is given the same drawing without its border.
};

/// Fields, or tests, that a task gives one by one. The code of an id is its number in the list, from 1.
class ListedFamily final : public Family {
 public:
  enum class Kind : std::uint8_t { Drawings, Tests };

  /// There is at least one field. Their ids and answer words are set here.
  ListedFamily(Kind kind, std::vector<ListedField> fields);

  const std::vector<ListedField>& fields() const { return fields_; }

  bool isSmaller(const FieldId& left, const FieldId& right) const override { return left < right; }
  std::vector<FieldId> smallest(std::size_t count) const override;
  std::vector<FieldId> firstSample() const override { return smallest(fields_.size()); }
  std::optional<Instance> build(const FieldId& field) const override;

  Overview overview() const override;
  std::string describe(const FieldId& field) const override;
  Message onField(const FieldId& field) const override;
  std::vector<Length> lengthsOf(const FieldId& field) const override;
  FieldId nearest(const std::vector<std::int64_t>& wanted) const override;
  std::optional<StrayGoal> findStrayGoal() const override;

 private:
  const ListedField& at(const FieldId& field) const;

  Kind kind_;
  std::vector<ListedField> fields_;
  std::vector<std::string> answerWords_;
};

/// A drawing as a field of a task: its marked cells are to be painted, and the Robot must stop on a Б if it has one.
ListedField listedFieldOf(Field drawing, std::string name, bool endless);

/// The field as the Robot gets it, with its goal.
Instance posed(const ListedField& field);

}  // namespace kletka::task
