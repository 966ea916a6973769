#include "verifier/hint/alignment.h"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <set>
#include <span>

namespace kletka::hint {
namespace {

constexpr int kMaxInlinedCalls = 4;

std::vector<int> meaningsOf(const Listing& listing, std::span<const PieceId> pieces) {
  std::vector<int> meanings;
  meanings.reserve(pieces.size());
  for (const PieceId id : pieces) meanings.push_back(listing[id].meaning);
  return meanings;
}

/// Where the body of an algorithm starts, just after its `нач`.
Draft::const_iterator bodyOf(const Listing& listing, std::optional<checked::AlgorithmId> algorithm) {
  const Draft& draft = listing.original();
  const auto begin = std::find_if(draft.begin(), draft.end(), [&](PieceId id) {
    return listing[id].role == Role::Begin && listing[id].algorithm == algorithm;
  });
  return begin == draft.end() ? begin : begin + 1;
}

/// Appends the body of one of the reference's algorithms with its calls written out. False if that cannot be done.
bool appendInlined(Listing& listing, const Listing& reference, std::optional<checked::AlgorithmId> algorithm, int depth,
                   Draft& draft) {
  auto at = bodyOf(reference, algorithm);
  if (at == reference.original().end() || depth > kMaxInlinedCalls) return false;
  for (; reference[*at].role != Role::Finish; ++at) {
    const Piece& piece = reference[*at];
    if (piece.role != Role::Call) {
      draft.push_back(listing.adopt(piece));
    } else if (!appendInlined(listing, reference, piece.algorithm, depth + 1, draft)) {
      return false;
    }
    if (draft.size() > kMaxPieces) return false;
  }
  return true;
}

/// A closing word says nothing of the pupil's plan.
bool tellsOfPlan(Role role) { return role > Role::Finish && role != Role::Fi && role != Role::LoopEnd; }

}  // namespace

int distanceBetween(const Listing& listing, const Draft& from, const Draft& to, int limit) {
  std::span<const PieceId> left = from;
  std::span<const PieceId> right = to;
  const auto [leftStart, rightStart] = std::mismatch(left.begin(), left.end(), right.begin(), right.end());
  left = left.subspan(leftStart - left.begin());
  right = right.subspan(rightStart - right.begin());
  const auto sameTail = std::mismatch(left.rbegin(), left.rend(), right.rbegin(), right.rend()).first - left.rbegin();
  const int rows = static_cast<int>(left.size() - sameTail);
  const int columns = static_cast<int>(right.size() - sameTail);
  if (rows == 0 || columns == 0 || std::abs(rows - columns) > limit)
    return std::min(std::max(rows, columns), limit + 1);

  // Only a band of the table around its diagonal can stay within the limit.
  const std::vector<int> wanted = meaningsOf(listing, right.first(columns));
  std::vector<int> row(columns + 1);
  for (int column = 0; column <= columns; ++column) row[column] = column;
  for (int i = 1; i <= rows; ++i) {
    const int meaning = listing[left[i - 1]].meaning;
    const int first = std::max(1, i - limit);
    int diagonal = row[first - 1];
    int least = row[first - 1] = first == 1 ? i : limit + 1;
    for (int j = first; j <= std::min(columns, i + limit); ++j) {
      const int best = std::min(std::min(row[j], row[j - 1]) + 1, diagonal + (meaning == wanted[j - 1] ? 0 : 1));
      diagonal = row[j];
      row[j] = best;
      least = std::min(least, best);
    }
    if (least > limit) return limit + 1;
  }
  return std::min(row[columns], limit + 1);
}

std::vector<Change> changesBetween(const Listing& listing, const Draft& from, const Draft& to) {
  // The small terms only break ties: a piece stays itself, moves rather than changes, and keeps its role.
  constexpr int kWhole = 4 * static_cast<int>(kMaxPieces);
  const auto pairing = [&](std::size_t i, std::size_t j) {
    const Piece& old = listing[from[i]];
    const Piece& fresh = listing[to[j]];
    if (old.meaning == fresh.meaning) return from[i] == to[j] ? 0 : 1;
    return kWhole + (old.role == fresh.role ? 2 : 3);
  };
  std::vector<std::vector<int>> rest(from.size() + 1, std::vector<int>(to.size() + 1));
  for (std::size_t i = from.size() + 1; i-- > 0;) {
    for (std::size_t j = to.size() + 1; j-- > 0;) {
      rest[i][j] = i == from.size() || j == to.size() ? kWhole * static_cast<int>(from.size() - i + to.size() - j)
                                                      : std::min(rest[i + 1][j + 1] + pairing(i, j),
                                                                 std::min(rest[i + 1][j], rest[i][j + 1]) + kWhole);
    }
  }
  std::vector<Change> changes;
  for (std::size_t i = 0, j = 0; i < from.size() || j < to.size();) {
    const int at = static_cast<int>(i);
    if (i < from.size() && j < to.size() && rest[i][j] == rest[i + 1][j + 1] + pairing(i, j)) {
      if (pairing(i, j) >= kWhole) changes.push_back({at, true, to[j]});
      ++i;
      ++j;
    } else if (i < from.size() && rest[i][j] == rest[i + 1][j] + kWhole) {
      changes.push_back({at, true});
      ++i;
    } else {
      changes.push_back({at, false, to[j++]});
    }
  }
  return changes;
}

std::vector<std::vector<Change>> hunksOf(const std::vector<Change>& changes) {
  std::vector<std::vector<Change>> hunks;
  int next = -1;
  for (const Change& change : changes) {
    if (change.at != next) hunks.emplace_back();
    hunks.back().push_back(change);
    next = change.at + (change.removes ? 1 : 0);
  }
  return hunks;
}

Draft applyChanges(const Draft& from, const std::vector<Change>& changes) {
  Draft draft;
  auto copied = from.begin();
  for (const Change& change : changes) {
    draft.insert(draft.end(), copied, from.begin() + change.at);
    copied = from.begin() + change.at + (change.removes ? 1 : 0);
    if (change.put) draft.push_back(*change.put);
  }
  draft.insert(draft.end(), copied, from.end());
  return draft;
}

std::optional<Draft> transplant(Listing& listing, const Listing& reference) {
  const Draft& own = listing.original();
  const auto body = bodyOf(listing, listing.skeleton().main);
  const auto theirs = bodyOf(reference, reference.skeleton().main);
  if (body == own.end() || theirs == reference.original().end()) return std::nullopt;
  Draft draft(own.begin(), body);
  const auto finish = std::find_if(body, own.end(), [&](PieceId id) { return listing[id].role == Role::Finish; });
  if (finish + 1 == own.end() && appendInlined(listing, reference, reference.skeleton().main, 0, draft)) {
    draft.push_back(*finish);
  } else {
    draft.assign(own.begin(), body);
    for (auto at = theirs; at != reference.original().end(); ++at) draft.push_back(listing.adopt(reference[*at]));
  }
  return listing.shapeOf(draft) ? std::optional(draft) : std::nullopt;
}

bool keepsMost(const Listing& listing, const Draft& fixed) {
  const Draft& original = listing.original();
  int kept = static_cast<int>(
      std::count_if(original.begin(), original.end(), [&](PieceId id) { return tellsOfPlan(listing[id].role); }));
  // A command that was written out many times counts once, and one that only moves is the pupil's still.
  std::set<int> removed;
  std::multiset<int> loose;
  std::vector<int> put;
  for (const Change& change : changesBetween(listing, original, fixed)) {
    if (change.put && tellsOfPlan(listing[*change.put].role)) put.push_back(listing[*change.put].meaning);
    if (!change.removes || !tellsOfPlan(listing[original[change.at]].role)) continue;
    removed.insert(listing[original[change.at]].meaning);
    loose.insert(listing[original[change.at]].meaning);
    --kept;
  }
  int added = 0;
  for (const int meaning : put) {
    const auto moved = loose.find(meaning);
    if (moved == loose.end()) {
      ++added;
    } else {
      loose.erase(moved);
      ++kept;
    }
  }
  return kept > 0 && added <= kept && static_cast<int>(removed.size()) <= kept + 1;
}

}  // namespace kletka::hint
