#include "verifier/chain/pattern.h"

#include <algorithm>
#include <bitset>
#include <map>
#include <unordered_map>
#include <utility>

#include "base/diagnostic.h"
#include "base/lines.h"
#include "base/utf.h"
#include "verifier/chain/messages.h"
#include "verifier/task/suggestion.h"

namespace kletka::chain {
namespace {

/// A set of the places where the expression names a piece. Place 0 is the start.
using Places = std::bitset<kMaxPatternNames + 1>;

/// Glushkov's construction: which places may follow which.
class PlaceGraph {
 public:
  PlaceGraph(std::string_view expression, const std::vector<std::string>& names) : scanner_(expression), names_(names) {
    const Part whole = readChoice(0);
    if (!scanner_.rest().empty()) throw InputError(msg::kChainUnopened);
    follow_[0] = whole.first;
    last_ = whole.last;
    last_[0] = whole.mayBeEmpty;
  }

  bool isFinal(const Places& places) const { return (places & last_).any(); }

  /// For each piece, where it leads from `places`.
  std::vector<Places> successors(const Places& places) const {
    Places reached;
    for (std::size_t place = 0; place < follow_.size(); ++place) {
      if (places[place]) reached |= follow_[place];
    }
    std::vector<Places> byPiece(names_.size());
    for (std::size_t place = 1; place < follow_.size(); ++place) byPiece[pieces_[place]][place] = reached[place];
    return byPiece;
  }

 private:
  struct Part {
    Places first;
    Places last;
    bool mayBeEmpty = false;
  };

  Part readChoice(int depth) {
    Part whole = readSequence(depth);
    while (scanner_.take('|')) {
      const Part other = readSequence(depth);
      whole = {whole.first | other.first, whole.last | other.last, whole.mayBeEmpty || other.mayBeEmpty};
    }
    return whole;
  }

  Part readSequence(int depth) {
    Part whole = readRepetition(depth);
    while (!scanner_.rest().empty() && !scanner_.isAt('|') && !scanner_.isAt(')')) {
      const Part next = readRepetition(depth);
      connect(whole.last, next.first);
      if (whole.mayBeEmpty) whole.first |= next.first;
      whole.last = next.mayBeEmpty ? whole.last | next.last : next.last;
      whole.mayBeEmpty = whole.mayBeEmpty && next.mayBeEmpty;
    }
    return whole;
  }

  Part readRepetition(int depth) {
    Part part = readItem(depth);
    bool repeats = false;
    for (;;) {
      if (scanner_.take('*')) {
        repeats = part.mayBeEmpty = true;
      } else if (scanner_.take('+')) {
        repeats = true;
      } else if (scanner_.take('?')) {
        part.mayBeEmpty = true;
      } else {
        break;
      }
    }
    if (repeats) connect(part.last, part.first);
    return part;
  }

  Part readItem(int depth) {
    if (scanner_.take('(')) {
      if (depth == kMaxPatternNesting) throw InputError(Message(msg::kChainTooDeep, {{"limit", kMaxPatternNesting}}));
      const Part inner = readChoice(depth + 1);
      if (!scanner_.take(')')) throw InputError(msg::kChainUnclosed);
      return inner;
    }
    if (pieces_.size() > kMaxPatternNames) throw InputError(Message(msg::kChainTooLong, {{"limit", kMaxPatternNames}}));
    Places place;
    place.set(pieces_.size());
    pieces_.push_back(scanner_.takePiece(names_));
    follow_.emplace_back();
    return {place, place};
  }

  void connect(const Places& from, const Places& to) {
    for (std::size_t place = 0; place < follow_.size(); ++place) {
      if (from[place]) follow_[place] |= to;
    }
  }

  Scanner scanner_;
  const std::vector<std::string>& names_;
  std::vector<int> pieces_{0};
  std::vector<Places> follow_{Places()};
  Places last_;
};

}  // namespace

bool Scanner::take(char sign) {
  if (!isAt(sign)) return false;
  rest_.remove_prefix(1);
  skipSpaces();
  return true;
}

std::string_view Scanner::takeName() {
  const std::string_view name = rest_.substr(
      0, static_cast<std::size_t>(std::find_if_not(rest_.begin(), rest_.end(), isNameByte) - rest_.begin()));
  rest_.remove_prefix(name.size());
  skipSpaces();
  return name;
}

int Scanner::takePiece(const std::vector<std::string>& names) {
  if (rest_.empty()) throw InputError(msg::kChainEndsEarly);
  if (!isAtName()) throw InputError(Message(msg::kChainNameExpected, {{"rest", shortened(rest_)}}));
  const std::string_view name = takeName();
  const auto found = std::find(names.begin(), names.end(), name);
  if (found != names.end()) return static_cast<int>(found - names.begin());
  const Message unknown(msg::kChainUnknownPiece, {{"name", shortened(name)}, {"known", task::joinedWithCommas(names)}});
  throw InputError(task::withNearNames(unknown, name, names));
}

void Scanner::skipSpaces() { rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n"), rest_.size())); }

Pattern::Pattern(std::string_view expression, const std::vector<std::string>& names) {
  const PlaceGraph graph(expression, names);
  std::vector<Places> states{Places(1)};
  std::unordered_map<Places, int> numbers{{states.front(), 0}};
  while (next_.size() < states.size()) {
    const Places places = states[next_.size()];
    isFinal_.push_back(graph.isFinal(places));
    std::vector<int>& row = next_.emplace_back();
    for (const Places& target : graph.successors(places)) {
      if (target.any() && numbers.emplace(target, static_cast<int>(states.size())).second) states.push_back(target);
      row.push_back(target.any() ? numbers.at(target) : kNoState);
    }
    if (states.size() > kMaxPatternStates) {
      throw InputError(Message(msg::kChainTooManyStates, {{"limit", kMaxPatternStates}}));
    }
  }
  mergeEqualStates();
}

// Moore's refinement. Classes are numbered by their first states, so the start stays 0.
void Pattern::mergeEqualStates() {
  std::vector<int> classOf(next_.size());
  std::map<std::vector<int>, int> classes;
  for (std::size_t before = 0; before == 0 || classes.size() > before;) {
    before = std::max<std::size_t>(classes.size(), 1);
    classes.clear();
    std::vector<int> refined;
    for (std::size_t state = 0; state < next_.size(); ++state) {
      std::vector<int> signature;
      for (const int target : next_[state]) signature.push_back(target == kNoState ? kNoState : classOf[target]);
      signature.push_back(isFinal_[state] ? 1 : 0);
      refined.push_back(classes.emplace(std::move(signature), static_cast<int>(classes.size())).first->second);
    }
    classOf = std::move(refined);
  }
  next_.resize(classes.size());
  isFinal_.resize(classes.size());
  for (const auto& [signature, number] : classes) {
    next_[number].assign(signature.begin(), signature.end() - 1);
    isFinal_[number] = signature.back() == 1;
  }
}

bool Pattern::accepts(const std::vector<int>& word) const {
  int state = 0;
  for (const int piece : word) {
    state = after(state, piece);
    if (state == kNoState) return false;
  }
  return isFinal(state);
}

bool Pattern::uses(int piece) const {
  return std::any_of(next_.begin(), next_.end(), [piece](const auto& row) { return row[piece] != kNoState; });
}

bool Pattern::isFollowed(int piece) const {
  const auto goesOn = [](int target) { return target != kNoState; };
  return std::any_of(next_.begin(), next_.end(), [&](const auto& row) {
    return goesOn(row[piece]) && std::any_of(next_[row[piece]].begin(), next_[row[piece]].end(), goesOn);
  });
}

std::optional<std::vector<int>> Pattern::shortestWay(int from, int to) const {
  std::vector<std::pair<int, int>> cameBy(next_.size(), {kNoState, 0});
  cameBy[from].first = from;
  std::vector<int> queue{from};
  for (std::size_t head = 0; head < queue.size(); ++head) {
    int state = queue[head];
    if (to == kNoState ? isFinal(state) : state == to) {
      std::vector<int> way;
      for (; state != from; state = cameBy[state].first) way.push_back(cameBy[state].second);
      std::reverse(way.begin(), way.end());
      return way;
    }
    for (int piece = 0; piece < pieceCount(); ++piece) {
      const int target = after(state, piece);
      if (target == kNoState || cameBy[target].first != kNoState) continue;
      cameBy[target] = {state, piece};
      queue.push_back(target);
    }
  }
  return std::nullopt;
}

}  // namespace kletka::chain
