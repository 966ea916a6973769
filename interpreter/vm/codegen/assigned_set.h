#pragma once

#include <cstddef>
#include <optional>
#include <vector>

namespace kletka::vm {

/// The variables that certainly have a value at the point being compiled, so that reading them needs no check.
/// Additions can be undone, which keeps a branch as cheap as what it adds.
class AssignedSet {
 public:
  /// What all paths to the end of a choice have added; nothing while no path gets there.
  using Common = std::optional<std::vector<int>>;

  explicit AssignedSet(std::size_t variables) : isAssigned_(variables) {}

  bool contains(int variable) const { return isAssigned_[variable]; }
  void add(int variable) {
    if (isAssigned_[variable]) return;
    isAssigned_[variable] = true;
    added_.push_back(variable);
  }

  std::size_t mark() const { return added_.size(); }
  void undoTo(std::size_t mark) {
    for (; added_.size() > mark; added_.pop_back()) isAssigned_[added_.back()] = false;
  }

  /// Counts the present point as the end of a path that began at `mark`.
  void meet(Common& common, std::size_t mark) const {
    if (!common) {
      common.emplace(added_.begin() + static_cast<std::ptrdiff_t>(mark), added_.end());
    } else {
      std::erase_if(*common, [this](int variable) { return !contains(variable); });
    }
  }

  /// Goes on from where the paths join.
  void join(const Common& common, std::size_t mark) {
    undoTo(mark);
    if (!common) return;
    for (const int variable : *common) add(variable);
  }

 private:
  std::vector<bool> isAssigned_;
  std::vector<int> added_;
};

}  // namespace kletka::vm
