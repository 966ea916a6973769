#include "grading/marking/copies.h"

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <limits>
#include <map>
#include <numeric>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>

#include "grading/marking/gist.h"

namespace kletka::grading {
namespace {

/// A program with fewer turns is one that many would write alike, right or wrong.
constexpr std::size_t kFewestTellingTurns = 7;
/// How many rare turns make a right answer somebody's own: more if nobody's is shorter.
constexpr std::size_t kOwnTurns = 3;
constexpr std::size_t kOwnTurnsOfShortest = 7;
/// A detail is rare if at most this many have it, or a tenth of all, but never more than the next.
constexpr std::size_t kAlwaysRare = 3;
constexpr std::size_t kNeverRare = 8;

bool contains(const Gist::Hashes& hashes, std::uint64_t hash) {
  return std::binary_search(hashes.begin(), hashes.end(), hash);
}

Gist::Hashes shared(const Gist::Hashes& first, const Gist::Hashes& second) {
  Gist::Hashes both;
  std::set_intersection(first.begin(), first.end(), second.begin(), second.end(), std::back_inserter(both));
  return both;
}

/// Which meanings have each detail of one kind. A teacher's own details belong to everybody.
class Owners {
 public:
  explicit Owners(Gist::Hashes Gist::*kind) : kind_(kind) {}

  void add(const Gist& gist, std::size_t answer) {
    for (const std::uint64_t detail : gist.*kind_) {
      if (gist.given && contains(*gist.given.*kind_, detail)) continue;
      std::vector<Owner>& owners = owners_[detail];
      const auto hasMeaning = [&](const Owner& owner) { return owner.meaning == gist.meaning; };
      if (owners.size() <= kNeverRare && std::none_of(owners.begin(), owners.end(), hasMeaning)) {
        owners.push_back({gist.meaning, answer});
      }
    }
  }

  void judgeRarityAmong(std::size_t meanings) { most_ = std::clamp(meanings / 10, kAlwaysRare, kNeverRare); }

  std::size_t countRareInBoth(const Gist& first, const Gist& second) const {
    const Gist::Hashes both = shared(first.*kind_, second.*kind_);
    return std::count_if(both.begin(), both.end(), [this](std::uint64_t detail) { return rareOwners(detail); });
  }

  /// Adds an answer of each meaning that shares a rare detail with the gist.
  void addSharers(const Gist& gist, std::vector<std::size_t>& answers) const {
    for (const std::uint64_t detail : gist.*kind_) {
      const std::vector<Owner>* owners = rareOwners(detail);
      if (owners == nullptr) continue;
      for (const Owner& owner : *owners) answers.push_back(owner.answer);
    }
  }

 private:
  struct Owner {
    std::uint64_t meaning;
    std::size_t answer;
  };

  const std::vector<Owner>* rareOwners(std::uint64_t detail) const {
    const auto found = owners_.find(detail);
    return found != owners_.end() && found->second.size() <= most_ ? &found->second : nullptr;
  }

  Gist::Hashes Gist::*kind_;
  std::unordered_map<std::uint64_t, std::vector<Owner>> owners_;
  std::size_t most_ = kAlwaysRare;
};

/// The answers to one task. Each is compared with a bounded number of earlier ones.
class Comparison {
 public:
  explicit Comparison(const std::vector<const Row*>& answers) : answers_(answers), leaders_(answers.size()) {
    std::iota(leaders_.begin(), leaders_.end(), 0);
    for (std::size_t answer = 0; answer < answers.size(); ++answer) {
      const Gist& gist = gistAt(answer);
      for (Owners* owners : {&turns_, &quirks_, &wording_}) owners->add(gist, answer);
      const bool isNew = firstOfMeaning_.emplace(gist.meaning, answer).second;
      if (isNew && answers[answer]->isRight()) rightLengths_.push_back(gist.statements);
    }
    std::sort(rightLengths_.begin(), rightLengths_.end());
    for (Owners* owners : {&turns_, &quirks_, &wording_}) owners->judgeRarityAmong(firstOfMeaning_.size());
  }

  std::vector<std::vector<const Row*>> groups() {
    for (std::size_t answer = 0; answer < answers_.size(); ++answer) {
      for (const std::size_t other : candidatesFor(answer)) {
        if (leaderOf(other) != leaderOf(answer) && seemCopied(answer, other)) leaders_[leaderOf(answer)] = leaderOf(other);
      }
    }
    std::map<std::size_t, std::vector<const Row*>> byLeader;
    for (std::size_t answer = 0; answer < answers_.size(); ++answer) {
      byLeader[leaderOf(answer)].push_back(answers_[answer]);
    }
    std::vector<std::vector<const Row*>> found;
    for (auto& [leader, rows] : byLeader) {
      const auto isAnothers = [first = rows.front()](const Row* row) { return row->pupil != first->pupil; };
      if (std::any_of(rows.begin(), rows.end(), isAnothers)) found.push_back(std::move(rows));
    }
    return found;
  }

 private:
  const Gist& gistAt(std::size_t answer) const { return *answers_[answer]->gist; }

  std::size_t leaderOf(std::size_t answer) {
    while (leaders_[answer] != answer) answer = leaders_[answer] = leaders_[leaders_[answer]];
    return answer;
  }

  /// The first answer of the same meaning, the first that also has one of its oddities, and those with a rare detail.
  std::vector<std::size_t> candidatesFor(std::size_t answer) {
    const Gist& gist = gistAt(answer);
    std::vector<std::size_t> others{firstOfMeaning_.at(gist.meaning)};
    for (const Gist::Hashes* oddities : {&gist.quirks, &gist.wording}) {
      for (const std::uint64_t oddity : *oddities) {
        others.push_back(firstWithOddity_.emplace(gist.meaning ^ oddity, answer).first->second);
      }
    }
    if (others.front() == answer) turns_.addSharers(gist, others);
    quirks_.addSharers(gist, others);
    wording_.addSharers(gist, others);
    std::sort(others.begin(), others.end());
    others.erase(std::unique(others.begin(), others.end()), others.end());
    return others;
  }

  /// Hardly longer than the teacher's solution and the class's shortest. A lone right answer has no measure.
  bool isShortest(const Gist& gist) const {
    constexpr std::size_t kSlack = 2;
    const bool hasModel = gist.given && gist.given->isSolution;
    if (hasModel && gist.statements > gist.given->statements + kSlack) return false;
    return rightLengths_.size() > 1 ? gist.statements <= rightLengths_.front() + kSlack : hasModel;
  }

  bool seemCopied(std::size_t answer, std::size_t other) const {
    const Gist& first = gistAt(answer);
    const Gist& second = gistAt(other);
    const std::size_t quirks = quirks_.countRareInBoth(first, second);
    const std::size_t oddities = quirks + wording_.countRareInBoth(first, second);
    const std::size_t ownTurns = turns_.countRareInBoth(first, second);
    const std::size_t turns = std::max(first.turns.size(), second.turns.size());
    const bool isRight = answers_[answer]->isRight();
    if (first.meaning != second.meaning) {
      const std::size_t common = shared(first.turns, second.turns).size();
      if (common < kFewestTellingTurns) return false;
      const bool nearlyOne = common * 5 >= turns * 4;
      return (nearlyOne && ownTurns >= kOwnTurnsOfShortest && !isShortest(first) && !isShortest(second)) ||
             (common * 5 >= turns * 3 && oddities >= 3) || (nearlyOne && oddities >= 2);
    }
    if (turns < kFewestTellingTurns) return isRight ? quirks >= 2 : oddities >= 2;
    if (!isRight) return true;
    return ownTurns + oddities * kOwnTurns >= (isShortest(first) ? kOwnTurnsOfShortest : kOwnTurns);
  }

  const std::vector<const Row*>& answers_;
  std::vector<std::size_t> leaders_;  ///< A forest in which the answers of a group have one root.
  std::unordered_map<std::uint64_t, std::size_t> firstOfMeaning_;
  std::unordered_map<std::uint64_t, std::size_t> firstWithOddity_;
  std::vector<std::size_t> rightLengths_;  ///< Of each right meaning, the least first.
  Owners turns_{&Gist::turns};
  Owners quirks_{&Gist::quirks};
  Owners wording_{&Gist::wording};
};

}  // namespace

std::vector<std::vector<const Row*>> findCopies(std::span<const Row> rows) {
  std::unordered_map<std::string_view, std::vector<const Row*>> byTask;
  for (const Row& row : rows) {
    if (row.gist) byTask[row.task].push_back(&row);
  }
  std::vector<std::vector<const Row*>> groups;
  for (const auto& [task, answers] : byTask) {
    for (std::vector<const Row*>& group : Comparison(answers).groups()) groups.push_back(std::move(group));
  }
  std::sort(groups.begin(), groups.end(), [](const auto& a, const auto& b) { return a.front() < b.front(); });
  return groups;
}

void nameCopies(std::span<Row> rows) {
  for (Row& row : rows) row.sameAs.clear();
  for (const std::vector<const Row*>& group : findCopies(rows)) {
    std::vector<std::string> pupils;
    for (const Row* row : group) {
      const bool isNew = std::find(pupils.begin(), pupils.end(), row->pupil) == pupils.end();
      if (isNew && pupils.size() <= kMaxSameAs) pupils.push_back(row->pupil);
    }
    for (const Row* member : group) {
      Row& row = rows[static_cast<std::size_t>(member - rows.data())];
      for (const std::string& pupil : pupils) {
        if (pupil != row.pupil && row.sameAs.size() < kMaxSameAs) row.sameAs.push_back(pupil);
      }
    }
  }
}

}  // namespace kletka::grading
