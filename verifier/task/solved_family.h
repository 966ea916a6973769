#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <utility>

#include "interpreter/compile.h"
#include "verifier/task/family.h"
#include "verifier/task/task.h"

namespace kletka::task {

/// The steps that a solution gets for all the fields that are solved while a task is read, and for each later one.
inline constexpr std::int64_t kSolutionSteps = 30'000'000;

/// Sets goals by running a task's solution.
class Solution {
 public:
  /// Throws InputError, without a place, unless the solution compiles and does the same in every run.
  Solution(const Task& task, Match match);

  Match match() const { return match_; }

  /// Replaces the goal of `instance` by what the solution does there, taking its steps from `steps`. If it fails
  /// there, or prints no answer, says so.
  std::optional<Message> setGoal(Instance& instance, std::int64_t& steps) const;

  /// The same, but throws InputError without a place. `where` is as from `Family::onField`.
  void requireGoal(Instance& instance, std::int64_t& steps, const Message& where) const;

 private:
  Executable executable_;
  Match match_;
};

/// The fields of another family, with the goals that a solution sets.
class SolvedFamily final : public Family {
 public:
  /// Throws InputError, without a place, if the solution fails on a field of the first sample.
  SolvedFamily(std::shared_ptr<const Family> fields, Solution solution);

  const Family& fields() const { return *fields_; }

  /// Throws InputError if the solution goes wrong on that field.
  void requireSolved(const FieldId& field) const;

  bool isSmaller(const FieldId& left, const FieldId& right) const override { return fields_->isSmaller(left, right); }
  std::vector<FieldId> smallest(std::size_t count) const override { return fields_->smallest(count); }
  std::optional<std::vector<FieldId>> all(std::size_t limit) const override { return fields_->all(limit); }
  std::optional<std::vector<FieldId>> allBelow(const FieldId& field, std::size_t limit) const override {
    return fields_->allBelow(field, limit);
  }
  FieldId example() const override { return fields_->example(); }
  std::vector<FieldId> spread(std::size_t count) const override { return fields_->spread(count); }
  std::vector<FieldId> firstSample() const override { return fields_->firstSample(); }
  std::vector<FieldId> wideSample(const std::set<std::int64_t>& constants) const override {
    return fields_->wideSample(constants);
  }
  std::vector<FieldId> shrink(const FieldId& field) const override { return fields_->shrink(field); }

  /// Nothing also where the solution fails.
  std::optional<Instance> build(const FieldId& field) const override;
  std::int64_t buildingWork(const FieldId& field) const override { return fields_->buildingWork(field); }
  bool isModest(const FieldId& field) const override { return fields_->isModest(field); }

  Overview overview() const override;
  std::string describe(const FieldId& field) const override { return fields_->describe(field); }
  FieldId another(std::uint64_t seed) const override { return fields_->another(seed); }
  std::vector<std::int64_t> valuesOf(const FieldId& field) const override { return fields_->valuesOf(field); }
  std::string wordFor(const FieldId& field) const override { return fields_->wordFor(field); }
  FieldId named(std::string_view word) const override { return fields_->named(word); }
  std::vector<Length> lengthsOf(const FieldId& field) const override { return fields_->lengthsOf(field); }
  FieldId nearest(const std::vector<std::int64_t>& wanted) const override { return fields_->nearest(wanted); }
  std::variant<FieldId, Length> choose(const std::vector<std::optional<std::int64_t>>& chosen) const override {
    return fields_->choose(chosen);
  }

  proof::Result prove(const Executable& executable, bool partialCredit) const override;

 private:
  std::shared_ptr<const Family> fields_;
  Solution solution_;
  std::vector<std::string> answerWords_;  ///< Of the first sample.
};

/// The task's family as its file describes it, before a solution sets the goals.
const Family& describedFamilyOf(const Task& task);

}  // namespace kletka::task
