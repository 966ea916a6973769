// Drawings of a corridor as a chain: its slices are the pieces, and the free ones may come in any order.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "base/diagnostic.h"
#include "verifier/authoring/corridor.h"
#include "verifier/authoring/guess.h"
#include "verifier/authoring/messages.h"
#include "verifier/authoring/plan.h"
#include "verifier/chain/chain.h"
#include "verifier/chain/chain_family.h"
#include "world/cell_set.h"

namespace kletka::authoring {
namespace {

using chain::Mark;
using task::Affine;

/// The marks of `slice`, redrawn for another width and other depths of its dead ends.
std::vector<chain::MarkedRegion> resized(const Slice& slice, const std::array<Affine, 3>& sizes) {
  const auto column = [&](Coord x) { return x > 0 && x == slice.sizes[0] - 1 ? sizes[0] - 1 : Affine{x}; };
  const auto row = [&](Coord y) {
    if (y < -1 && y == -slice.sizes[1]) return -sizes[1];
    return y > 1 && y == slice.sizes[2] ? sizes[2] : Affine{y};
  };
  std::map<Mark, CellSet> layers;
  for (const auto& [mark, cell] : slice.marks) layers[mark].insert(cell);
  std::vector<chain::MarkedRegion> regions;
  for (const auto& [mark, cells] : layers) {
    for (const Rect rect : cells.rects()) {
      regions.push_back({mark, {{column(rect.left), column(rect.right)}, {row(rect.top), row(rect.bottom)}}});
    }
  }
  return regions;
}

/// Whether `slice` is `model` with narrower or shallower dead ends, or the same.
bool isSmallerCopy(const Slice& slice, const Slice& model) {
  if (slice.sizes == model.sizes) return slice.marks == model.marks;
  if (model.has(Mark::Start) || model.has(Mark::Finish)) return false;
  for (std::size_t i = 0; i < slice.sizes.size(); ++i) {
    if (slice.sizes.at(i) > model.sizes.at(i) || (slice.sizes.at(i) == 0) != (model.sizes.at(i) == 0)) return false;
  }
  std::set<std::pair<Mark, Cell>> marks;
  for (const chain::MarkedRegion& region : resized(model, {slice.sizes[0], slice.sizes[1], slice.sizes[2]})) {
    const task::Region& cells = region.cells;
    forEachCell({cells.x.low.constant(), cells.y.low.constant(), cells.x.high.constant(), cells.y.high.constant()},
                [&](Cell cell) { marks.emplace(region.mark, cell); });
  }
  return marks == slice.marks;
}

/// The slices that become one piece.
struct SliceKind {
  const Slice* model = nullptr;  ///< The largest.
  std::array<Coord, 3> least{};
  int freeCount = 0;

  bool varies(std::size_t size) const { return least.at(size) < model->sizes.at(size); }
};

/// How freely the slices of the drawings are put together. Each step keeps more of what the drawings have in common.
enum class Mixing { Freely, WithDrawnSizes, OpeningsApart, EachDrawingAlone };

class ChainBuilder {
 public:
  ChainBuilder(const std::vector<Corridor>& corridors, bool transposed, Mixing mixing, Language language)
      : corridors_(corridors), transposed_(transposed), mixing_(mixing), language_(language) {}

  std::optional<Guess> build() && {
    sortSlices();
    if (kinds_.size() > chain::kMaxPieces) return std::nullopt;
    for (const SliceKind& kind : kinds_) chain_.pieces.push_back(pieceOf(kind));
    for (std::size_t i = 0; i < corridors_.size(); ++i) readCorridor(i);
    if (zones_.empty() || hidesGoal() || (mixing_ == Mixing::OpeningsApart && !keepsOpeningsApart())) {
      return std::nullopt;
    }
    chain_.expression = expression();
    chain_.example = *std::max_element(words_.begin(), words_.end(), [](const auto& left, const auto& right) {
      return varietyOf(left) < varietyOf(right);
    });
    Guess guess{.family = std::make_shared<chain::ChainFamily>(chain_), .fields = {}};
    for (const chain::Word& word : words_) guess.fields.push_back(chain::ChainFamily::idOf(word));
    guess.statement = {msg::kStatementCorridor};
    guess.fixed = describeFixed();
    return guess;
  }

 private:
  /// The drawings that may be mixed.
  using Group = std::pair<std::optional<std::pair<Coord, Coord>>, std::size_t>;
  /// Free slices mix if they are on the same side of the Robot, and of the finish.
  using Zone = std::tuple<Group, bool, bool>;
  /// Drawings with the same zones trade the fixed stretches before, between and after them.
  using Outline = std::pair<Group, std::vector<Zone>>;

  static std::size_t varietyOf(const chain::Word& word) {
    std::set<int> pieces;
    for (const chain::Link& link : word) pieces.insert(link.piece);
    return pieces.size();
  }

  void sortSlices() {
    std::vector<const Slice*> slices;
    for (const Corridor& corridor : corridors_) {
      for (const Slice& slice : corridor.slices) slices.push_back(&slice);
    }
    std::stable_sort(slices.begin(), slices.end(),
                     [](const Slice* left, const Slice* right) { return left->sizes > right->sizes; });
    for (const Slice* slice : slices) {
      auto kind = std::find_if(kinds_.begin(), kinds_.end(),
                               [&](const SliceKind& each) { return isSmallerCopy(*slice, *each.model); });
      if (kind == kinds_.end()) kind = kinds_.insert(kind, {slice, slice->sizes});
      if (kinds_.size() > chain::kMaxPieces) return;
      for (std::size_t i = 0; i < 3; ++i) kind->least.at(i) = std::min(kind->least.at(i), slice->sizes.at(i));
      if (slice->isFree) ++kind->freeCount;
      kindOf_[slice] = static_cast<int>(kind - kinds_.begin());
    }
  }

  /// A dead end may not grow into what is drawn beyond it.
  bool growsWithoutEnd(const SliceKind& kind, std::size_t size) const {
    if (!kind.varies(size) || mixing_ != Mixing::Freely) return false;
    const Slice& model = *kind.model;
    if (size == 0) return true;
    const auto hasBorder = [](const Corridor& corridor) { return corridor.border.has_value(); };
    return std::none_of(corridors_.begin(), corridors_.end(), hasBorder) &&
           std::none_of(model.marks.begin(), model.marks.end(), [&](const auto& mark) {
             return (size == 1 ? -mark.second.y : mark.second.y) > model.sizes.at(size);
           });
  }

  void name(chain::Piece& piece, const SliceKind& kind) {
    const Slice& slice = *kind.model;
    const bool isShut = slice.marks.contains({Mark::WallUp, {}}) && slice.marks.contains({Mark::WallDown, {}});
    const auto choose = [&]() -> Phrase {
      if (slice.has(Mark::Start)) return {"старт", "start"};
      if (slice.has(Mark::Finish)) return {"финиш", "finish"};
      if (kind.freeCount == 0) return {"край", "edge"};
      if (slice.sizes[1] + slice.sizes[2] > 0) return {"тупик", "niche"};
      if (slice.has(Mark::Painted)) return {"закраска", "painted"};
      return isShut ? Phrase{"стены", "walls"} : Phrase{"проход", "part"};
    };
    const Phrase stem = choose();
    const int number = ++namesUsed_[std::string(stem.in(Language::English))];
    const std::string suffix = number > 1 ? std::to_string(number) : "";
    piece.name = std::string(stem.in(Language::English)) + suffix;
    // The number only keeps the names apart in the file. Pupils tell the pieces apart by the picture.
    if (stem.in(language_) != piece.name) piece.title = stem.in(language_);
  }

  chain::Piece pieceOf(const SliceKind& kind) {
    constexpr std::array<const char*, 3> kSizeNames{"w", "a", "b"};
    chain::Piece piece;
    name(piece, kind);
    task::Layout& layout = piece.layout;
    std::array<Affine, 3> sizes;
    for (std::size_t i = 0; i < sizes.size(); ++i) {
      sizes.at(i) = kind.model->sizes.at(i);
      if (!kind.varies(i)) continue;
      task::Unknown unknown{kSizeNames.at(i), kind.least.at(i)};
      if (!growsWithoutEnd(kind, i)) unknown.high = sizes.at(i);
      sizes.at(i) = task::unknownNumber(layout.unknowns.size());
      layout.unknowns.push_back(std::move(unknown));
    }
    piece.next = transposed_ ? task::Point{0, sizes[0]} : task::Point{sizes[0], 0};
    for (chain::MarkedRegion& region : resized(*kind.model, sizes)) addRegion(std::move(region), piece);
    return piece;
  }

  void addRegion(chain::MarkedRegion region, chain::Piece& piece) const {
    constexpr std::array<Side, 4> kTransposedSides{Side::Right, Side::Down, Side::Left, Side::Up};
    task::Layout& layout = piece.layout;
    task::Region& cells = region.cells;
    if (transposed_) std::swap(cells.x, cells.y);
    if (chain::isWall(region.mark)) {
      const Side side = chain::sideOf(region.mark);
      layout.walls.push_back({transposed_ ? kTransposedSides.at(indexOf(side)) : side, std::move(cells)});
    } else if (region.mark == Mark::Start) {
      piece.hasStart = true;
      layout.start = {cells.x.low, cells.y.low};
    } else if (region.mark == Mark::Finish) {
      layout.finish = {cells.x.low, cells.y.low};
    } else {
      (region.mark == Mark::Goal ? layout.paint : layout.painted).push_back(std::move(cells));
    }
  }

  const std::string& nameOfPiece(int piece) const { return chain_.pieces[static_cast<std::size_t>(piece)].name; }
  const SliceKind& kindAt(int piece) const { return kinds_[static_cast<std::size_t>(piece)]; }

  std::string spellFixed(const std::vector<int>& pieces) const {
    std::vector<std::string> names;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
      if (mixing_ != Mixing::Freely || i == 0 || pieces[i] != pieces[i - 1]) {
        names.push_back(nameOfPiece(pieces[i]));
      } else if (!names.back().ends_with('+')) {
        names.back() += '+';
      }
    }
    return fmt::format("{}", fmt::join(names, " "));
  }

  void readCorridor(std::size_t index) {
    const Corridor& corridor = corridors_[index];
    const Group group{corridor.border, mixing_ == Mixing::EachDrawingAlone ? index : 0};
    Outline outline{group, {}};
    Zone zone{group, false, false};
    std::vector<std::vector<int>> stretches(1);
    chain::Word& word = words_.emplace_back();
    bool wasFree = false;
    for (const Slice& slice : corridor.slices) {
      chain::Link link{kindOf_.at(&slice)};
      for (std::size_t i = 0; i < slice.sizes.size(); ++i) {
        if (kindAt(link.piece).varies(i)) link.values.push_back(slice.sizes.at(i));
      }
      if (!slice.isFree) {
        stretches.back().push_back(link.piece);
        std::get<1>(zone) = std::get<1>(zone) || slice.has(Mark::Start);
        std::get<2>(zone) = std::get<2>(zone) || slice.has(Mark::Finish);
      } else if (wasFree) {
        neighbours_.emplace_back(zone, word.back().piece, link.piece);
      } else {
        outline.second.push_back(zone);
        stretches.emplace_back();
      }
      if (slice.isFree) ++zones_[zone][link.piece];
      wasFree = slice.isFree;
      word.push_back(std::move(link));
    }
    std::vector<std::set<std::string>>& choices = outlines_[outline];
    choices.resize(stretches.size());
    for (std::size_t i = 0; i < stretches.size(); ++i) choices[i].insert(spellFixed(stretches[i]));
  }

  /// Whether two free slices differ only in what is to be painted: in any order, no program could get both right.
  bool hidesGoal() const {
    for (const auto& [zone, pieces] : zones_) {
      std::set<std::pair<std::array<Coord, 3>, std::set<std::pair<Mark, Cell>>>> looks;
      for (const auto& [piece, count] : pieces) {
        Slice look = *kindAt(piece).model;
        std::erase_if(look.marks, [](const auto& mark) { return mark.first == Mark::Goal; });
        if (!looks.emplace(look.sizes, look.marks).second) return true;
      }
    }
    return false;
  }

  int commonestIn(const Zone& zone) const {
    const std::map<int, int>& counts = zones_.at(zone);
    const auto isRarer = [](const auto& left, const auto& right) { return left.second < right.second; };
    return std::max_element(counts.begin(), counts.end(), isRarer)->first;
  }

  bool keepsOpeningsApart() const {
    for (const auto& [zone, first, second] : neighbours_) {
      if (first != commonestIn(zone) && second != commonestIn(zone)) return false;
    }
    return true;
  }

  static std::string anyOf(const std::set<std::string>& choices) {
    return choices.size() == 1 ? *choices.begin() : fmt::format("({})", fmt::join(choices, " | "));
  }

  std::string spellZone(const Zone& zone) const {
    std::set<std::string> names;
    for (const auto& [piece, count] : zones_.at(zone)) names.insert(nameOfPiece(piece));
    if (mixing_ != Mixing::OpeningsApart || names.size() == 1) return anyOf(names) + '*';
    const std::string& plain = nameOfPiece(commonestIn(zone));
    names.erase(plain);
    return fmt::format("({0}? {1})* {0}?", anyOf(names), plain);
  }

  std::string expression() const {
    std::set<std::string> alternatives;
    for (const auto& [outline, choices] : outlines_) {
      std::string text = anyOf(choices.front());
      for (std::size_t i = 1; i < choices.size(); ++i) {
        text += fmt::format(" {} {}", spellZone(outline.second[i - 1]), anyOf(choices[i]));
      }
      alternatives.insert(std::move(text));
    }
    return fmt::format("{}", fmt::join(alternatives, " | "));
  }

  std::vector<Message> describeFixed() const {
    const auto isFree = [](const SliceKind& kind) { return kind.freeCount > 0; };
    std::vector<Message> fixed{
        Message(msg::kDrawingKindsFixed, {{"count", std::count_if(kinds_.begin(), kinds_.end(), isFree)}})};
    if (mixing_ == Mixing::OpeningsApart) fixed.emplace_back(msg::kDrawingKindsApart);
    if (mixing_ == Mixing::EachDrawingAlone && corridors_.size() > 1) fixed.emplace_back(msg::kDrawingKindsUnmixed);
    Coord widest = 0;
    Coord deepest = 0;
    for (const SliceKind& kind : kinds_) {
      const std::array<Coord, 3>& sizes = kind.model->sizes;
      if (!isFree(kind) || sizes[1] + sizes[2] == 0) continue;
      for (std::size_t i = 0; i < sizes.size(); ++i) {
        Coord& most = i == 0 ? widest : deepest;
        most = std::max(most, growsWithoutEnd(kind, i) ? kFar : sizes.at(i));
      }
    }
    if (deepest > 0 && deepest < kFar) fixed.push_back(Message(msg::kDrawingNicheFixed, {{"count", deepest}}));
    if (widest > 0 && widest < kFar) fixed.push_back(Message(msg::kDrawingNicheWidthFixed, {{"count", widest}}));
    fixed.emplace_back(msg::kDrawingEndsFixed);
    if (corridors_.front().border) fixed.emplace_back(msg::kDrawingBorderFixed);
    return fixed;
  }

  const std::vector<Corridor>& corridors_;
  bool transposed_;
  Mixing mixing_;
  Language language_;
  std::vector<SliceKind> kinds_;
  std::map<const Slice*, int> kindOf_;
  std::map<std::string, int> namesUsed_;
  chain::Chain chain_;
  std::vector<chain::Word> words_;
  std::map<Zone, std::map<int, int>> zones_;  ///< How often each piece was drawn there.
  std::vector<std::tuple<Zone, int, int>> neighbours_;
  std::map<Outline, std::vector<std::set<std::string>>> outlines_;
};

void addChains(std::span<const Plan> plans, const CorridorChoice& choice, Language language,
               std::vector<Guess>& guesses) {
  std::vector<Corridor> corridors;
  int across = 0;
  for (std::size_t i = 0; i < plans.size(); ++i) {
    const Plan turned = plans[i].transposed();
    corridors.push_back(cutCorridor(choice.transposed ? turned : plans[i], choice.rows[i]));
    across = std::max(across, mostOpeningsInLine(choice.transposed ? plans[i] : turned));
  }
  for (const Mixing mixing :
       {Mixing::Freely, Mixing::WithDrawnSizes, Mixing::OpeningsApart, Mixing::EachDrawingAlone}) {
    try {
      std::optional<Guess> guess = ChainBuilder(corridors, choice.transposed, mixing, language).build();
      if (!guess) continue;
      if (across >= 2) guess->warnings.push_back(Message(msg::kDrawingOpeningsFixed, {{"count", across}}));
      guesses.push_back(std::move(*guess));
    } catch (const InputError&) {
      // The chain is past a limit; a narrower one may not be.
      continue;
    }
  }
}

}  // namespace

std::vector<Guess> guessChains(std::span<const Plan> plans, Language language) {
  std::vector<Guess> guesses;
  for (const CorridorChoice& choice : findCorridors(plans)) addChains(plans, choice, language, guesses);
  return guesses;
}

}  // namespace kletka::authoring
