#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "verifier/chain/chain.h"
#include "verifier/chain/pattern.h"
#include "verifier/task/bounds.h"
#include "verifier/task/family.h"

namespace kletka::chain {

/// On a modest field, the pieces and the distances of all unknowns from their least values add up to no more.
inline constexpr std::int64_t kModestLength = 10'000;

/// The family with a field for each word of a chain. The code of an id gives, link by link, the number of the piece and
/// its values. A field is smaller if it has fewer pieces; then, if its values are smaller in sum; then by its code.
class ChainFamily final : public task::Family {
 public:
  /// Throws InputError for a malformed expression. Every word must hold one start.
  explicit ChainFamily(Chain chain);

  const Chain& chain() const { return chain_; }
  const Pattern& pattern() const { return pattern_; }
  const task::Bounds& boundsOf(int piece) const { return bounds_[piece]; }

  static FieldId idOf(const Word& word);
  /// `field` must be of this family.
  Word wordOf(const FieldId& field) const;
  bool contains(const Word& word) const;
  /// These pieces with their unknowns `above` their least values, as far as they can be.
  Word filled(const std::vector<int>& pieces, std::int64_t above = 0) const;
  /// As `named` takes it back: `first plain*3 tooth(d=2) last`.
  std::string spell(const Word& word) const;

  bool isSmaller(const FieldId& left, const FieldId& right) const override;
  std::vector<FieldId> smallest(std::size_t count) const override;
  std::optional<std::vector<FieldId>> all(std::size_t limit) const override;

  FieldId example() const override;
  FieldId another(std::uint64_t seed) const override;
  std::vector<FieldId> spread(std::size_t count) const override;
  std::vector<FieldId> firstSample() const override;
  std::vector<FieldId> wideSample(const std::set<std::int64_t>& constants) const override;
  std::vector<FieldId> shrink(const FieldId& field) const override;

  std::optional<task::Instance> build(const FieldId& field) const override;
  std::int64_t buildingWork(const FieldId& field) const override;
  bool isModest(const FieldId& field) const override;

  task::Overview overview() const override;
  std::string describe(const FieldId& field) const override;
  std::vector<task::Length> lengthsOf(const FieldId& /*field*/) const override { return {}; }
  std::vector<std::int64_t> valuesOf(const FieldId& field) const override { return field.code(); }
  /// The example, unless `wanted` is the code of a field.
  FieldId nearest(const std::vector<std::int64_t>& wanted) const override;
  std::string wordFor(const FieldId& field) const override { return spell(wordOf(field)); }
  /// An unknown that `word` does not give gets a moderate value.
  FieldId named(std::string_view word) const override;

  std::shared_ptr<const Family> redrawn(const std::function<task::Layout(task::Layout)>& change) const override;

  proof::Result prove(const Executable& executable, bool partialCredit) const override;

 private:
  struct Size {
    std::int64_t pieces = 0;
    std::int64_t values = 0;

    Size operator+(Size other) const { return {pieces + other.pieces, task::cappedSum(values, other.values)}; }
    auto operator<=>(const Size&) const = default;  // NOLINT(modernize-use-nullptr): misreads the implied 0
  };

  Size sizeOf(const FieldId& field) const;
  Link readLink(Scanner& scanner, std::size_t place) const;

  Chain chain_;
  Pattern pattern_;
  std::vector<task::Bounds> bounds_;
  std::vector<task::Values> leastValues_;
  std::vector<std::vector<MarkedRegion>> regions_;
  std::vector<Size> leastRest_;  ///< For each state of the pattern, the smallest way to complete a word.
};

}  // namespace kletka::chain
