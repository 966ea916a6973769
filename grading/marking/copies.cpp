#include "grading/marking/copies.h"

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <map>
#include <numeric>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>

#include "grading/marking/gist.h"

namespace kletka::grading {
namespace {

/// A program with fewer turns is one that many would write alike, right or wrong.
constexpr std::size_t kFewestTellingTurns = 7;
/// How many rare turns make an answer somebody's own, and how many if it is short or a crowd has it. An oddity weighs
/// as much as the first.
constexpr std::size_t kOwnTurns = 3;
constexpr std::size_t kOwnTurnsOfUsual = 7;
/// What more pupils have written was probably on the board, or is a mistake that the task invites.
constexpr std::size_t kCrowd = 8;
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
      auto& [owners, answers] = holders_[detail];
      ++answers;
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

  struct Holders {
    std::vector<Owner> owners;
    std::size_t answers = 0;
  };

  /// An oddity that a crowd has is the teacher's, even if all of them mean the same.
  const std::vector<Owner>* rareOwners(std::uint64_t detail) const {
    const auto found = holders_.find(detail);
    if (found == holders_.end() || found->second.owners.size() > most_) return nullptr;
    return kind_ == &Gist::turns || found->second.answers <= kCrowd ? &found->second.owners : nullptr;
  }

  Gist::Hashes Gist::*kind_;
  std::unordered_map<std::uint64_t, Holders> holders_;
  std::size_t most_ = kAlwaysRare;
};

/// Tells the answers that anybody might write, by the teacher's solution or else by the class's right answers.
class Yardstick {
 public:
  explicit Yardstick(const std::vector<const Row*>& answers) {
    std::vector<Size> sizes;
    for (const Row* row : answers) {
      if (row->gist->isRight) sizes.push_back(sizeOf(*row->gist));
    }
    if (sizes.empty()) return;
    const auto middle = sizes.begin() + std::ssize(sizes) / 2;
    std::nth_element(sizes.begin(), middle, sizes.end());
    median_ = *middle;
    least_ = *std::min_element(sizes.begin(), sizes.end());
  }

  /// Hardly longer than the usual answer.
  bool isShort(const Gist& gist) const {
    const std::optional<Size> usual = usualFor(gist);
    return !usual || gist.statements <= usual->first + kSlack;
  }

  /// Short, and with no more variables and algorithms either.
  bool isObvious(const Gist& gist) const {
    const std::optional<Size> usual = usualFor(gist);
    return isShort(gist) && (!usual || gist.names <= usual->second);
  }

 private:
  /// Statements, and names.
  using Size = std::pair<std::size_t, std::size_t>;
  static constexpr std::size_t kSlack = 2;

  static Size sizeOf(const Gist& gist) { return {gist.statements, gist.names}; }

  std::optional<Size> usualFor(const Gist& gist) const {
    if (gist.given && gist.given->isRight) return sizeOf(*gist.given);
    // Copies may be most of the right answers, and must not pass for usual beside a far plainer one.
    const bool isOutdone = gist.names > least_.second && 2 * gist.statements > 3 * least_.first;
    return median_ && isOutdone ? least_ : median_;
  }

  std::optional<Size> median_;
  Size least_;
};

/// The answers to one task. Each is compared with a bounded number of others.
class Comparison {
 public:
  explicit Comparison(const std::vector<const Row*>& answers)
      : answers_(answers), leaders_(answers.size()), yardstick_(answers) {
    std::iota(leaders_.begin(), leaders_.end(), 0);
    for (std::size_t answer = 0; answer < answers.size(); ++answer) {
      const Gist& gist = gistAt(answer);
      for (Owners* owners : {&turns_, &quirks_, &wording_}) owners->add(gist, answer);
      Alike& alike = ofMeaning_.try_emplace(gist.meaning, Alike{answer}).first->second;
      ++alike.count;
      if (!gist.isRight && !alike.firstWrong) alike.firstWrong = answer;
    }
    for (Owners* owners : {&turns_, &quirks_, &wording_}) owners->judgeRarityAmong(ofMeaning_.size());
  }

  std::vector<std::vector<const Row*>> groups() {
    for (std::size_t answer = 0; answer < answers_.size(); ++answer) {
      for (const std::size_t other : candidatesFor(answer)) {
        if (leaderOf(other) != leaderOf(answer) && seemCopied(answer, other))
          leaders_[leaderOf(answer)] = leaderOf(other);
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
  /// The answers of one meaning. With variants, some may be right and others wrong.
  struct Alike {
    std::size_t first;
    std::optional<std::size_t> firstWrong{};
    std::size_t count = 0;
  };

  const Gist& gistAt(std::size_t answer) const { return *answers_[answer]->gist; }

  std::size_t leaderOf(std::size_t answer) {
    while (leaders_[answer] != answer) answer = leaders_[answer] = leaders_[leaders_[answer]];
    return answer;
  }

  /// The first answer of the same meaning, the first that also has one of its oddities, and those with a rare detail.
  std::vector<std::size_t> candidatesFor(std::size_t answer) {
    const Gist& gist = gistAt(answer);
    const Alike& alike = ofMeaning_.at(gist.meaning);
    std::vector<std::size_t> others{alike.first, alike.firstWrong.value_or(alike.first)};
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

  /// Without those of a course's template.
  static std::size_t countWritten(const Gist::Hashes& turns, const Gist& gist) {
    const bool hasTemplate = gist.given && !gist.given->isRight;
    return turns.size() - (hasTemplate ? shared(turns, gist.given->turns).size() : 0);
  }

  bool seemCopied(std::size_t answer, std::size_t other) const {
    const Gist& first = gistAt(answer);
    const Gist& second = gistAt(other);
    const std::size_t quirks = quirks_.countRareInBoth(first, second);
    const std::size_t oddities = quirks + wording_.countRareInBoth(first, second);
    const std::size_t ownTurns = turns_.countRareInBoth(first, second);
    const std::size_t common = countWritten(shared(first.turns, second.turns), first);
    const bool isShort = yardstick_.isShort(first) || yardstick_.isShort(second);
    if (first.meaning != second.meaning) {
      const std::size_t turns = std::max(countWritten(first.turns, first), countWritten(second.turns, second));
      if (common < kFewestTellingTurns || common * 5 < turns * 3) return false;
      const bool nearlyOne = common * 5 >= turns * 4;
      return oddities >= 3 || (nearlyOne && !isShort && (ownTurns >= kOwnTurnsOfUsual || oddities >= 2));
    }
    const bool bothWrong = !first.isRight && !second.isRight;
    const bool veryOdd = quirks >= 2 || oddities >= (bothWrong ? 2U : 3U);
    if (veryOdd || common < kFewestTellingTurns) return veryOdd;
    const bool isCrowds = ofMeaning_.at(first.meaning).count > kCrowd;
    if (bothWrong && !isCrowds) return true;
    if (yardstick_.isObvious(first)) return false;
    return ownTurns + oddities * kOwnTurns >= (isShort || isCrowds ? kOwnTurnsOfUsual : kOwnTurns);
  }

  const std::vector<const Row*>& answers_;
  std::vector<std::size_t> leaders_;  ///< A forest in which the answers of a group have one root.
  Yardstick yardstick_;
  std::unordered_map<std::uint64_t, Alike> ofMeaning_;
  std::unordered_map<std::uint64_t, std::size_t> firstWithOddity_;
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
