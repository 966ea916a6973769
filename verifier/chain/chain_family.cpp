#include "verifier/chain/chain_family.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <iterator>
#include <set>
#include <tuple>
#include <utility>

#include "base/lines.h"
#include "base/utf.h"
#include "interpreter/compile.h"
#include "verifier/chain/chain_prover.h"
#include "verifier/chain/messages.h"
#include "verifier/task/formula.h"
#include "verifier/task/linear_family.h"
#include "verifier/task/suggestion.h"

namespace kletka::chain {
namespace {

/// A longer description keeps only its two ends.
constexpr std::size_t kMostRunsDescribed = 16;
/// A cell with a reading takes as much memory as this many rows.
constexpr Coord kRowsForReading = 8;

/// Draws the pieces of one word, and notes whether they stay within the limits.
class WordBuilder {
 public:
  explicit WordBuilder(const FieldId& id) : instance_{id, Field::endless()} {}

  bool isWithinLimits() const { return isWithinLimits_; }

  void add(const Piece& piece, const std::vector<MarkedRegion>& regions, const task::Values& values) {
    for (const MarkedRegion& region : regions) {
      forEachRect(region.cells, values, [&](Rect rect) { draw(region.mark, rect, piece.layout.finish.has_value()); });
    }
    for (const task::Readings& readings : piece.layout.readings) {
      forEachRect(readings.cells, values,
                  [&](Rect rect) { setReadings(readings.gauge, rect, readings.values.low.at(values)); });
    }
    if (piece.layout.output) output_ = limited(output_ + piece.layout.output->at(values));
    origin_ = {limited(origin_.x + piece.next.x.at(values)), limited(origin_.y + piece.next.y.at(values))};
  }

  task::Instance finish(const task::Overview& overview) && {
    instance_.field.placeRobot(start_);
    if (overview.asksForOutput) instance_.output = std::to_string(output_);
    instance_.paintIsFree = overview.paintIsFree;
    return std::move(instance_);
  }

 private:
  template <typename Take>
  void forEachRect(const task::Region& cells, const task::Values& values, Take take) {
    const Coord first = cells.each ? limited(cells.each->range.low.at(values)) : 0;
    const Coord last = cells.each ? limited(cells.each->range.high.at(values)) : 0;
    for (Coord counter = first; counter <= last && isWithinLimits_; ++counter) {
      const auto at = [&](const task::Affine& value, Coord origin) {
        const Coord repeated = task::cappedProduct(value.factorOf(task::kCounter), counter);
        return limited(task::cappedSum(value.at(values), repeated) + origin);
      };
      const Rect rect{at(cells.x.low, origin_.x), at(cells.y.low, origin_.y), at(cells.x.high, origin_.x),
                      at(cells.y.high, origin_.y)};
      count(cells.each ? std::max<Coord>(rect.height(), 1) : 1);
      if (!rect.empty()) take(rect);
    }
  }

  void setReadings(task::Gauge gauge, Rect cells, std::int64_t value) {
    count(task::cappedProduct(task::cappedProduct(cells.width(), cells.height()), kRowsForReading));
    if (!isWithinLimits_) return;
    forEachCell(cells, [&](Cell cell) {
      CellLabels labels = instance_.field.labelsAt(cell);
      (gauge == task::Gauge::Radiation ? labels.radiation : labels.temperature) = static_cast<double>(value);
      instance_.field.setLabels(cell, labels);
    });
  }

  void draw(Mark mark, Rect cells, bool finishIsOneCell) {
    if (mark == Mark::Painted) count(task::cappedProduct(cells.width(), cells.height()));
    if (!isWithinLimits_) return;
    if (isWall(mark)) {
      instance_.field.addWalls(cells, sideOf(mark));
    } else if (mark == Mark::Painted) {
      forEachCell(cells, [&](Cell cell) { instance_.field.setPainted(cell); });
    } else if (mark == Mark::Goal) {
      instance_.goal.push_back(cells);
    } else if (mark == Mark::Start) {
      start_ = cells.topLeft();
    } else if (finishIsOneCell) {
      instance_.finish = cells.topLeft();
    } else {
      instance_.finishArea.push_back(cells);
    }
  }

  void count(Coord rows) {
    rows_ = task::cappedSum(rows_, rows);
    isWithinLimits_ = isWithinLimits_ && rows_ <= task::kMaxRepeatedRows;
  }

  Coord limited(Coord exact) {
    const Coord value = std::clamp(exact, -task::kMaxValue, task::kMaxValue);
    isWithinLimits_ = isWithinLimits_ && value == exact;
    return value;
  }

  task::Instance instance_;
  Cell origin_;
  Cell start_;
  std::int64_t output_ = 0;
  std::int64_t rows_ = 0;
  bool isWithinLimits_ = true;
};

task::Overview goalsOf(const std::vector<Piece>& pieces) {
  task::Overview overview{.endless = true};
  for (const Piece& piece : pieces) {
    overview.asksForPaint = overview.asksForPaint || !piece.layout.paint.empty();
    overview.asksForFinish = overview.asksForFinish || piece.hasFinish();
    overview.asksForOutput = overview.asksForOutput || piece.layout.output;
    overview.paintIsFree = overview.paintIsFree || piece.layout.paintIsFree;
  }
  return overview;
}

/// Words each run of equal links with `wordRun(link, count)`.
template <typename WordRun>
std::vector<std::string> wordRuns(const Word& word, WordRun wordRun) {
  std::vector<std::string> runs;
  for (auto link = word.begin(); link != word.end();) {
    const auto end = std::find_if(link, word.end(), [&](const Link& other) { return other != *link; });
    runs.push_back(wordRun(*link, end - link));
    link = end;
  }
  return runs;
}

std::string settingsOf(const Piece& piece, const task::Values& values, std::string_view equals) {
  std::vector<std::string> settings;
  settings.reserve(values.size());
  for (const std::int64_t value : values) {
    settings.push_back(fmt::format("{}{}{}", piece.layout.unknowns[settings.size()].name, equals, value));
  }
  return task::joinedWithCommas(settings);
}

std::int64_t takeNumber(Scanner& scanner) {
  const std::string_view rest = scanner.rest();
  const std::string_view digits = scanner.takeName();
  std::int64_t number = 0;
  const std::from_chars_result parsed = std::from_chars(digits.data(), digits.data() + digits.size(), number);
  if (parsed.ec == std::errc() && parsed.ptr == digits.data() + digits.size()) return number;
  throw InputError(Message(msg::kChainBadWord, {{"rest", shortened(rest)}}));
}

}  // namespace

ChainFamily::ChainFamily(Chain chain) : chain_(std::move(chain)), pattern_(chain_.expression, namesOf(chain_.pieces)) {
  for (const Piece& piece : chain_.pieces) {
    leastValues_.push_back(bounds_.emplace_back(piece.layout.unknowns).smallest(1).at(0));
    regions_.push_back(regionsOf(piece));
  }
  leastRest_.assign(pattern_.stateCount(), {task::kHuge, 0});
  for (bool improved = true; improved;) {
    improved = false;
    for (int state = pattern_.stateCount(); state-- > 0;) {
      Size best = pattern_.isFinal(state) ? Size{} : leastRest_[state];
      for (int piece = 0; piece < pattern_.pieceCount(); ++piece) {
        const int target = pattern_.after(state, piece);
        if (target == Pattern::kNoState) continue;
        best = std::min(best, Size{1, task::sizeOf(leastValues_[piece])} + leastRest_[target]);
      }
      improved = std::exchange(leastRest_[state], best) != best || improved;
    }
  }
}

FieldId ChainFamily::idOf(const Word& word) {
  std::vector<std::int64_t> code;
  for (const Link& link : word) {
    code.push_back(link.piece);
    code.insert(code.end(), link.values.begin(), link.values.end());
  }
  return FieldId(std::move(code));
}

Word ChainFamily::wordOf(const FieldId& field) const {
  Word word;
  for (auto at = field.code().begin(); at != field.code().end();) {
    const auto piece = static_cast<int>(*at++);
    const auto end = at + std::ssize(leastValues_[piece]);
    word.push_back({piece, {at, end}});
    at = end;
  }
  return word;
}

bool ChainFamily::contains(const Word& word) const {
  std::vector<int> pieces;
  for (const Link& link : word) {
    if (!bounds_[link.piece].contains(link.values)) return false;
    pieces.push_back(link.piece);
  }
  return pattern_.accepts(pieces);
}

Word ChainFamily::filled(const std::vector<int>& pieces, std::int64_t above) const {
  Word word;
  for (const int piece : pieces) {
    const std::vector<task::Placement> placements(leastValues_[piece].size(), {task::Placement::From::Least, above});
    word.push_back({piece, bounds_[piece].pick(placements)});
  }
  return word;
}

// Order and list

ChainFamily::Size ChainFamily::sizeOf(const FieldId& field) const {
  Size size;
  for (auto at = field.code().begin(); at != field.code().end(); ++size.pieces) {
    for (std::size_t left = leastValues_[*at++].size(); left > 0; --left) size.values += std::abs(*at++);
  }
  return size;
}

bool ChainFamily::isSmaller(const FieldId& left, const FieldId& right) const {
  const Size leftSize = sizeOf(left);
  const Size rightSize = sizeOf(right);
  return leftSize != rightSize ? leftSize < rightSize : left < right;
}

// A best-first search over beginnings of words. Each is ranked by its smallest completion, which is known exactly, so
// only `count` of them are ever worth keeping.
std::vector<FieldId> ChainFamily::smallest(std::size_t count) const {
  struct Beginning {
    Size least;
    std::vector<std::int64_t> code;
    Size before;  ///< Without the last link.
    int state;
    int piece;
    std::size_t choice;  ///< Which of the piece's values the last link has.

    bool operator<(const Beginning& other) const { return std::tie(least, code) < std::tie(other.least, other.code); }
  };
  std::vector<std::vector<task::Values>> choices(bounds_.size());
  std::set<Beginning> queue;
  const auto offer = [&](std::vector<std::int64_t> code, Size before, int state, int piece, std::size_t choice) {
    if (choice == choices[piece].size()) choices[piece] = bounds_[piece].smallest(2 * choice + 2);
    if (choice >= choices[piece].size()) return;
    const task::Values& values = choices[piece][choice];
    code.push_back(piece);
    code.insert(code.end(), values.begin(), values.end());
    queue.insert(
        {before + Size{1, task::sizeOf(values)} + leastRest_[state], std::move(code), before, state, piece, choice});
    if (queue.size() > count) queue.erase(std::prev(queue.end()));
  };
  const auto extend = [&](const std::vector<std::int64_t>& code, Size size, int state) {
    for (int piece = 0; piece < pattern_.pieceCount(); ++piece) {
      const int target = pattern_.after(state, piece);
      if (target != Pattern::kNoState) offer(code, size, target, piece, 0);
    }
  };

  std::vector<FieldId> fields;
  extend({}, {}, 0);
  while (!queue.empty() && fields.size() < count) {
    const Beginning best = std::move(queue.extract(queue.begin()).value());
    const auto valuesBegin = best.code.end() - std::ssize(leastValues_[best.piece]);
    if (pattern_.isFinal(best.state)) fields.emplace_back(best.code);
    extend(best.code, best.before + Size{1, task::sizeOf({valuesBegin, best.code.end()})}, best.state);
    offer({best.code.begin(), valuesBegin - 1}, best.before, best.state, best.piece, best.choice + 1);
  }
  return fields;
}

std::optional<std::vector<FieldId>> ChainFamily::all(std::size_t limit) const {
  // A word with as many pieces as there are states has come to one of them twice.
  std::set<int> states{0};
  for (int length = 0; length < pattern_.stateCount() && !states.empty(); ++length) {
    std::set<int> next;
    for (const int state : states) {
      for (int piece = 0; piece < pattern_.pieceCount(); ++piece) next.insert(pattern_.after(state, piece));
    }
    next.erase(Pattern::kNoState);
    states = std::move(next);
  }
  const auto isShort = [limit](const task::Bounds& bounds) { return bounds.all(limit).has_value(); };
  if (!states.empty() || !std::all_of(bounds_.begin(), bounds_.end(), isShort)) return std::nullopt;
  return Family::all(limit);
}

// Build

std::optional<task::Instance> ChainFamily::build(const FieldId& field) const {
  const Word word = wordOf(field);
  if (word.size() > kMaxWordLength) return std::nullopt;
  WordBuilder builder(field);
  for (const auto& [piece, values] : word) {
    builder.add(chain_.pieces[piece], regions_[piece], values);
    if (!builder.isWithinLimits()) return std::nullopt;
  }
  return std::move(builder).finish(goalsOf(chain_.pieces));
}

std::int64_t ChainFamily::buildingWork(const FieldId& field) const {
  std::int64_t rectangles = 0;
  for (const auto& [piece, values] : wordOf(field)) {
    rectangles += std::ssize(chain_.pieces[piece].layout.readings);
    for (const auto& [mark, cells] : regions_[piece]) {
      const Coord extra = cells.each ? cells.each->range.high.at(values) - cells.each->range.low.at(values) : 0;
      rectangles += 1 + std::clamp<Coord>(extra, 0, task::kMaxRepeatedRows);
    }
  }
  return std::min(rectangles, task::kMaxRepeatedRows);
}

bool ChainFamily::isModest(const FieldId& field) const {
  std::int64_t length = 0;
  for (const auto& [piece, values] : wordOf(field)) {
    ++length;
    for (std::size_t index = 0; index < values.size(); ++index) {
      length = task::cappedSum(length, std::abs(values[index] - leastValues_[piece][index]));
    }
  }
  return length <= kModestLength;
}

// Describe

task::Overview ChainFamily::overview() const {
  task::Overview overview = goalsOf(chain_.pieces);
  overview.isChain = true;
  overview.bounds = chain_.expression;
  return overview;
}

std::string ChainFamily::describe(const FieldId& field) const {
  std::vector<std::string> runs = wordRuns(wordOf(field), [&](const Link& link, std::ptrdiff_t count) {
    const Piece& piece = chain_.pieces[link.piece];
    std::string text = piece.title.empty() ? piece.name : piece.title;
    if (!link.values.empty()) text += " (" + settingsOf(piece, link.values, " = ") + ")";
    return count == 1 ? text : fmt::format("{} ×{}", text, count);
  });
  if (runs.size() > kMostRunsDescribed) {
    constexpr std::ptrdiff_t kKept = kMostRunsDescribed / 2 - 1;
    runs.insert(runs.erase(runs.begin() + kKept, runs.end() - kKept), "…");
  }
  return fmt::format("«{}»", fmt::join(runs, ", "));
}

std::string ChainFamily::spell(const Word& word) const {
  const std::vector<std::string> runs = wordRuns(word, [&](const Link& link, std::ptrdiff_t count) {
    const Piece& piece = chain_.pieces[link.piece];
    const std::string text =
        link.values.empty() ? piece.name : piece.name + "(" + settingsOf(piece, link.values, "=") + ")";
    return count == 1 ? text : fmt::format("{}*{}", text, count);
  });
  return fmt::format("{}", fmt::join(runs, " "));
}

FieldId ChainFamily::nearest(const std::vector<std::int64_t>& wanted) const {
  std::size_t at = 0;
  while (at < wanted.size() && wanted[at] >= 0 && wanted[at] < pattern_.pieceCount()) {
    at += 1 + leastValues_[wanted[at]].size();
  }
  FieldId field(wanted);
  return at == wanted.size() && contains(wordOf(field)) ? field : example();
}

/// The values that are not given change with the `place` in the word, so that a picture shows that they may.
Link ChainFamily::readLink(Scanner& scanner, std::size_t place) const {
  const int piece = scanner.takePiece(namesOf(chain_.pieces));
  const std::vector<std::string> names = task::unknownNames(chain_.pieces[piece].layout);
  std::vector<task::Placement> placements;
  for (std::size_t index = 0; index < names.size(); ++index) {
    placements.push_back({task::Placement::From::Least, static_cast<std::int64_t>((place + 2 * index) % 3 + 1)});
  }
  if (!scanner.take('(')) return {piece, bounds_[piece].pick(placements)};

  do {
    const std::string_view rest = scanner.rest();
    const auto name = std::find(names.begin(), names.end(), scanner.takeName());
    if (name == names.end() || !scanner.take('='))
      throw InputError(Message(msg::kChainBadWord, {{"rest", shortened(rest)}}));
    placements[name - names.begin()] = {task::Placement::From::Zero,
                                        std::clamp(takeNumber(scanner), -task::kHuge, task::kHuge)};
  } while (scanner.take(','));
  if (!scanner.take(')')) throw InputError(Message(msg::kChainBadWord, {{"rest", shortened(scanner.rest())}}));

  Link link{piece, bounds_[piece].pick(placements)};
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (placements[index].from != task::Placement::From::Zero || placements[index].offset == link.values[index])
      continue;
    throw InputError(Message(msg::kChainValueOutside, {{"piece", chain_.pieces[piece].name},
                                                       {"name", names[index]},
                                                       {"value", placements[index].offset},
                                                       {"nearest", link.values[index]}}));
  }
  return link;
}

FieldId ChainFamily::named(std::string_view word) const {
  Word links;
  for (Scanner scanner(word); !scanner.rest().empty();) {
    const Link link = readLink(scanner, links.size());
    const std::int64_t count = scanner.take('*') ? takeNumber(scanner) : 1;
    if (count < 0 || count > static_cast<std::int64_t>(kMaxWordLength - links.size())) {
      throw InputError(Message(msg::kChainWordTooLong, {{"limit", kMaxWordLength}}));
    }
    links.insert(links.end(), static_cast<std::size_t>(count), link);
  }
  if (contains(links)) return idOf(links);
  throw InputError(Message(
      msg::kChainNotAWord,
      {{"word", shortened(word)}, {"chain", shortened(chain_.expression)}, {"least", wordFor(smallest(1).front())}}));
}

std::shared_ptr<const task::Family> ChainFamily::redrawn(
    const std::function<task::Layout(task::Layout)>& change) const {
  Chain chain = chain_;
  for (Piece& piece : chain.pieces) {
    piece.layout = change(std::move(piece.layout));
    task::Layout shift;
    shift.start = piece.next;
    piece.next = change(std::move(shift)).start;
  }
  return std::make_shared<ChainFamily>(std::move(chain));
}

proof::Result ChainFamily::prove(const Executable& executable, bool partialCredit) const {
  return chain::prove(*executable.bytecode, *this, partialCredit);
}

}  // namespace kletka::chain
