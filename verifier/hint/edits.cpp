#include "verifier/hint/edits.h"

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "interpreter/executors/robot/robot.h"
#include "verifier/hint/alignment.h"
#include "verifier/hint/respelling.h"

namespace kletka::hint {
namespace {

/// How many pieces a command may be carried over, and how many statements a new block may enclose.
constexpr int kFarthestMove = 6;
constexpr int kMostWrapped = 4;
/// The largest N of a new `нц N раз`: in the place of repetition, and round what was done once.
constexpr int kLargestCount = 40;
constexpr int kLargestNewCount = 12;
constexpr int kLongestCountedBody = 10;
/// A pupil who works a count out knows that it varies, and has more likely worked it out wrongly.
constexpr int kCostOfDroppedCounter = 4;
/// How many of the program's own statements are offered for every gap.
constexpr std::size_t kMostSpareStatements = 12;

std::optional<Side> sideMovedBy(BuiltinId command) {
  for (const robot::SideCommands& each : robot::kSideCommands) {
    if (each.move == command) return each.side;
  }
  return std::nullopt;
}

Around bitSensedBy(BuiltinId sensor) {
  const std::optional<Side> side = robot::sideSensedBy(sensor);
  return side ? bitOf(*side) : kHere;
}

/// Whether the sensor says yes when its bit is set.
bool affirms(BuiltinId sensor) {
  const std::optional<Side> side = robot::sideSensedBy(sensor);
  return sensor == (side ? robot::commandsFor(*side).wall : BuiltinId::CellPainted);
}

bool answerAt(const Arrival& arrival, BuiltinId sensor) {
  return ((arrival.sensed & bitSensedBy(sensor)) != 0) == affirms(sensor);
}

/// The command or sensor with two sides exchanged.
BuiltinId withSidesExchanged(BuiltinId id, Side first, Side second) {
  for (const auto& [from, to] : {std::pair(first, second), std::pair(second, first)}) {
    const robot::SideCommands& old = robot::commandsFor(from);
    const robot::SideCommands& fresh = robot::commandsFor(to);
    if (id == old.move) return fresh.move;
    if (id == old.wall) return fresh.wall;
    if (id == old.free) return fresh.free;
  }
  return id;
}

/// Whether the only words of a counted loop's head are its keywords and, in `нц для`, its counter.
bool isCountedByNumber(const Piece& head) {
  const std::size_t end = head.text.rfind(head.role == Role::Times ? " раз" : " до ");
  if (end == std::string::npos) return false;
  const std::size_t start =
      head.role == Role::Times ? std::string_view("нц").size() : end + std::string_view(" до ").size();
  return head.text.find_first_not_of(" 0123456789", start) >= (head.role == Role::Times ? end : head.text.size());
}

class EditMaker {
 public:
  EditMaker(Listing& listing, const Draft& draft, const Shape& shape, const std::vector<GapUse>& uses,
            const EditOptions& options)
      : listing_(listing), draft_(draft), shape_(shape), uses_(uses), options_(options) {
    if (options.ofRobot) stockRobot();
    stockOwn();
  }

  std::vector<Edit> make() && {
    for (int at = 0; at < size(); ++at) {
      if (options_.set != EditSet::Heavy) addLight(at);
      if (options_.set != EditSet::Light) addHeavy(at);
    }
    if (options_.set != EditSet::Light && options_.ofRobot) {
      exchangeSides(0, size(), Side::Left, Side::Right);
      exchangeSides(0, size(), Side::Up, Side::Down);
    }
    std::stable_sort(edits_.begin(), edits_.end(), [](const Edit& a, const Edit& b) { return a.cost() < b.cost(); });
    return std::move(edits_);
  }

 private:
  void stockRobot() {
    for (const robot::SideCommands& each : robot::kSideCommands) {
      spare_.push_back(listing_.command(each.move));
      sensors_.insert(sensors_.end(), {each.free, each.wall});
    }
    if (options_.paints) spare_.push_back(listing_.command(BuiltinId::Paint));
    sensors_.insert(sensors_.end(), {BuiltinId::CellClean, BuiltinId::CellPainted});
  }

  /// A forgotten statement is most often one that the program has elsewhere, or one that starts or steps a counter.
  void stockOwn() {
    const checked::Program& program = listing_.skeleton();
    std::vector<PieceId> own;
    for (std::size_t id = 0; id < program.algorithms.size(); ++id) {
      const checked::Algorithm& algorithm = program.algorithms[id];
      const auto index = static_cast<checked::AlgorithmId>(id);
      if (index != program.main && algorithm.parameters.empty() && !algorithm.result && !algorithm.ofTeacher) {
        own.push_back(listing_.call(index));
      }
    }
    for (const checked::Variable& variable : program.variables) {
      if (variable.type == Type::Int && variable.dimensions == 0 && variable.file == 0) numbers_.insert(variable.name);
    }
    for (const PieceId id : listing_.original()) {
      if (listing_[id].role == Role::Other) own.push_back(listing_.adopt(listing_[id]));
    }
    for (const std::string& name : numbers_) {
      if (options_.prints) own.push_back(listing_.written(Role::Other, "вывод " + name));
      own.push_back(listing_.written(Role::Other, name + " := 0"));
      own.push_back(listing_.written(Role::Other, std::string(name).append(" := ").append(name).append(" + 1")));
    }
    std::set<int> meanings;
    for (const PieceId id : own) {
      if (meanings.size() < kMostSpareStatements && meanings.insert(listing_[id].meaning).second) spare_.push_back(id);
    }
  }

  void addLight(int at) {
    const Role role = roleAt(at);
    if (isReached(at) && shape_.takesStatement[at] != 0) insertStatement(at);
    if (isMovable(at)) {
      swapWithNext(at);
      if (isReached(at)) remove(at);
    }
    if (isSimple(role)) carry(at, 1, 1);
    if (closesBlock(role)) moveCloser(at);
    if (!hasRun(at)) return;
    if (isSimple(role)) replaceStatement(at);
    if (role == Role::Command && options_.senses) rollUp(at);
    if (isSimple(role) && (options_.counts || options_.hasRules)) rollUpCounted(at);
    if (role == Role::Times || role == Role::For) replaceCount(at);
    if (hasCondition(role)) replaceCondition(at);
    if (opensBlock(role)) recastBlock(at);
    respell(at);
  }

  void addHeavy(int at) {
    const Role role = roleAt(at);
    if (isSimple(role)) carry(at, 2, kFarthestMove);
    if (!hasRun(at)) return;
    if (hasCondition(role)) extendCondition(at);
    if (!options_.ofRobot || !isReached(at) || shape_.takesStatement[at] == 0) return;
    insertLoop(at);
    insertGuarded(at);
    if (isMovable(at)) wrap(at);
    if (!opensBlock(role)) return;
    for (const Side first : kSides) {
      for (const Side second : kSides) {
        if (first < second) exchangeSides(at, shape_.end[at], first, second);
      }
    }
  }

  // What is where.

  int size() const { return static_cast<int>(draft_.size()); }
  const Piece& pieceAt(int at) const { return listing_[draft_[at]]; }
  Role roleAt(int at) const { return pieceAt(at).role; }
  bool isMovable(int at) const { return at < size() && shape_.end[at] != 0 && roleAt(at) != Role::Declaration; }
  bool isReached(int gap) const { return uses_.empty() || uses_[gap].reached; }
  /// A `при` is tried whenever its `выбор` is, and what stands outside the bodies always runs.
  bool hasRun(int at) const {
    return roleAt(at) == Role::Frame || isReached(roleAt(at) == Role::Case ? shape_.parent[at] : at);
  }
  static bool isPaint(const Piece& piece) { return piece.role == Role::Command && piece.command == BuiltinId::Paint; }
  static bool isStep(const Piece& piece) { return piece.role == Role::Command && !isPaint(piece); }
  static Mistake byKind(const Piece& piece, Mistake step, Mistake paint, Mistake other) {
    if (piece.role != Role::Command) return other;
    return isPaint(piece) ? paint : step;
  }

  bool canBeTrue(int gap, BuiltinId sensor) const {
    if (uses_.empty()) return true;
    return ((affirms(sensor) ? uses_[gap].everTrue : uses_[gap].everFalse) & bitSensedBy(sensor)) != 0;
  }

  /// Whether `pieces`, put in the gap under `guard`, are sure to crash or to paint a wrong cell.
  bool failsAtOnce(int gap, std::optional<BuiltinId> guard, const Draft& pieces) const {
    if (uses_.empty()) return false;
    const auto fails = [&](const Arrival& arrival) {
      if (guard && !answerAt(arrival, *guard)) return false;
      Around cell = kHere;
      for (const PieceId id : pieces) {
        const Piece& piece = listing_[id];
        if (isPaint(piece) && (arrival.paintable & cell) == 0) return true;
        if (isPaint(piece)) continue;
        if (!isStep(piece) || cell != kHere) return false;
        cell = bitOf(sideMovedBy(piece.command).value_or(Side::Down));
        if ((arrival.sensed & cell) != 0) return true;
      }
      return false;
    };
    return std::any_of(uses_[gap].firstArrivals.begin(), uses_[gap].firstArrivals.end(), fails);
  }

  // Making edits.

  Draft part(int from, int to) const { return {draft_.begin() + from, draft_.begin() + to}; }

  static Draft joined(std::initializer_list<Draft> parts) {
    Draft all;
    for (const Draft& each : parts) all.insert(all.end(), each.begin(), each.end());
    return all;
  }

  /// Puts `pieces` in the place of those from `from` up to `to`. The mistake is at `blamed`, by default the first.
  void splice(Mistake mistake, int from, int to, const Draft& pieces, std::optional<int> blamed = std::nullopt) {
    Edit edit{mistake, placeOf(listing_, draft_, blamed.value_or(from), from == to)};
    edit.result.reserve(draft_.size() + pieces.size());
    edit.result.assign(draft_.begin(), draft_.begin() + from);
    edit.result.insert(edit.result.end(), pieces.begin(), pieces.end());
    edit.result.insert(edit.result.end(), draft_.begin() + to, draft_.end());
    edit.lines = from == to ? static_cast<int>(pieces.size()) : distanceBetween(listing_, draft_, edit.result);
    if (edit.lines > 0) edits_.push_back(std::move(edit));
  }

  void replace(Mistake mistake, int at, PieceId piece) { splice(mistake, at, at + 1, {piece}); }

  Draft enclosed(Role role, BuiltinId sensor, const Draft& body) {
    return joined(
        {{listing_.asking(role, {{sensor}})}, body, {listing_.closer(role == Role::If ? Role::Fi : Role::LoopEnd)}});
  }

  Draft counted(int count, const Draft& body) {
    return joined({{listing_.times(count)}, body, {listing_.closer(Role::LoopEnd)}});
  }

  void insertStatement(int gap) {
    for (const PieceId id : spare_) {
      if (failsAtOnce(gap, std::nullopt, {id})) continue;
      splice(byKind(listing_[id], Mistake::MissingStep, Mistake::MissingPaint, Mistake::MissingStatement), gap, gap,
             {id});
    }
  }

  void remove(int at) {
    splice(byKind(pieceAt(at), Mistake::ExtraStep, Mistake::ExtraPaint, Mistake::ExtraStatement), at, shape_.end[at],
           {});
  }

  void replaceStatement(int at) {
    for (const PieceId id : spare_) {
      const Piece& piece = listing_[id];
      if ((piece.role == Role::Other) != (roleAt(at) == Role::Other) || failsAtOnce(at, std::nullopt, {id})) continue;
      replace(isStep(piece) && isStep(pieceAt(at)) ? Mistake::WrongDirection : Mistake::WrongCommand, at, id);
    }
  }

  void swapWithNext(int at) {
    const int middle = shape_.end[at];
    if (!isMovable(middle) || !isReached(at)) return;
    const bool isPaintOrder =
        (isPaint(pieceAt(at)) && isStep(pieceAt(middle))) || (isStep(pieceAt(at)) && isPaint(pieceAt(middle)));
    const int end = shape_.end[middle];
    splice(isPaintOrder ? Mistake::PaintOrder : Mistake::WrongOrder, at, end,
           joined({part(middle, end), part(at, middle)}));
  }

  /// Moves a simple statement over `least` to `most` pieces, either way.
  void carry(int at, int least, int most) {
    for (const int way : {-1, 1}) {
      for (int passed = 1; passed <= most; ++passed) {
        const int over = at + way * passed;
        const Role role = roleAt(over);
        if (role == Role::Begin || role == Role::Finish) break;
        if (role == Role::Declaration && roleAt(at) == Role::Other) break;
        const int gap = way < 0 ? over : over + 1;
        if (passed >= least && shape_.takesStatement[gap] != 0 && (isReached(at) || isReached(gap))) carryTo(at, gap);
      }
    }
  }

  void carryTo(int at, int gap) {
    // Blocks nest, so of two different ones around nearby gaps the inner opens later.
    const int from = shape_.parent[at];
    const int to = shape_.parent[gap];
    Mistake mistake = to > from ? Mistake::BelongsInside : Mistake::BelongsOutside;
    if (to == from) mistake = Mistake::WrongOrder;
    if (gap < at) {
      splice(mistake, gap, at + 1, joined({{draft_[at]}, part(gap, at)}), at);
    } else {
      splice(mistake, at, gap, joined({part(at + 1, gap), {draft_[at]}}));
    }
  }

  /// A `кц` or `все` that stands too early or too late.
  void moveCloser(int at) {
    const int opener = shape_.parent[at];
    if (!isReached(opener)) return;
    for (int gap = at - 1; gap > opener + 1; --gap) {
      if (shape_.parent[gap] != opener || closesBlock(roleAt(gap))) continue;
      if (!isMovable(gap)) break;
      splice(Mistake::BelongsOutside, gap, at + 1, joined({{draft_[at]}, part(gap, at)}));
    }
    for (int next = at + 1; isMovable(next); next = shape_.end[next]) {
      splice(Mistake::BelongsInside, at, shape_.end[next], joined({part(at + 1, shape_.end[next]), {draft_[at]}}),
             at + 1);
    }
  }

  /// The end of the whole repeats of `period` pieces. Nothing if there is only one, or they start well before `at`.
  std::optional<int> endOfRepeats(int at, int period) const {
    int end = at + period;
    while (pieceAt(end).meaning == pieceAt(end - period).meaning) ++end;
    end -= (end - at) % period;
    const bool startsEarlier = at >= 2 && pieceAt(at - 2).meaning == pieceAt(at - 2 + period).meaning &&
                               pieceAt(at - 1).meaning == pieceAt(at - 1 + period).meaning;
    return end == at + period || startsEarlier ? std::nullopt : std::optional(end);
  }

  /// A few commands that were written out several times become a loop.
  void rollUp(int at) {
    for (int period = 1; period <= kMostWrapped && roleAt(at + period - 1) == Role::Command; ++period) {
      const std::optional<int> end = endOfRepeats(at, period);
      if (!end) continue;
      for (const BuiltinId sensor : sensors_) {
        if (!canBeTrue(at, sensor)) continue;
        splice(Mistake::RepeatedCommand, at, *end, enclosed(Role::While, sensor, part(at, at + period)));
      }
    }
  }

  void rollUpCounted(int at) {
    for (int period = 1; period <= kLongestCountedBody && isSimple(roleAt(at + period - 1)); ++period) {
      const std::optional<int> end = endOfRepeats(at, period);
      if (!end) continue;
      const int written = (*end - at) / period;
      const Draft body = part(at, at + period);
      if (options_.hasRules) splice(Mistake::WrittenOut, at, *end, counted(written, body));
      for (int count = 2; options_.counts && count <= kLargestCount; ++count) {
        if (count != written) splice(Mistake::WrongRepeats, at, *end, counted(count, body));
      }
    }
  }

  void replaceCount(int at) {
    const bool isNumber = isCountedByNumber(pieceAt(at));
    for (const BuiltinId sensor : options_.senses ? sensors_ : std::vector<BuiltinId>()) {
      replace(Mistake::FixedCount, at, listing_.asking(Role::While, {{sensor}}));
      if (!isNumber) edits_.back().surcharge = kCostOfDroppedCounter;
    }
    for (int count = 2; options_.counts && isNumber && roleAt(at) == Role::Times && count <= kLargestCount; ++count) {
      replace(Mistake::WrongNumber, at, listing_.times(count));
    }
    for (const std::string& name : numbers_) {
      replace(Mistake::WrongFormula, at, listing_.written(Role::Times, "нц " + name + " раз"));
    }
    // `нц 100 раз` around an `если` stands in for `нц пока`.
    const int last = shape_.end[at] - 1;
    if (options_.senses && roleAt(at + 1) == Role::If && shape_.end[at + 1] == last && !hasElse(at + 1)) {
      splice(Mistake::FixedCount, at, last,
             joined({{listing_.recast(draft_[at + 1], Role::While)}, part(at + 2, last - 1)}));
    }
  }

  bool hasElse(int opener) const {
    for (int at = opener + 1; at < shape_.end[opener]; ++at) {
      if (roleAt(at) == Role::Else && shape_.parent[at] == opener) return true;
    }
    return false;
  }

  void recastBlock(int at) {
    const Role role = roleAt(at);
    if (role == Role::Switch || hasElse(at)) return;
    const int end = shape_.end[at];
    const Draft body = part(at + 1, end - 1);
    if (role == Role::If) {
      splice(Mistake::IfForLoop, at, end,
             joined({{listing_.recast(draft_[at], Role::While)}, body, {listing_.closer(Role::LoopEnd)}}));
    } else if (role == Role::While) {
      splice(Mistake::LoopForIf, at, end,
             joined({{listing_.recast(draft_[at], Role::If)}, body, {listing_.closer(Role::Fi)}}));
    } else if (role == Role::Forever) {
      for (const BuiltinId sensor : sensors_) {
        splice(roleAt(end - 1) == Role::Until ? Mistake::WrongCondition : Mistake::MissingCondition, at, end,
               enclosed(Role::While, sensor, body));
      }
    }
    splice(role == Role::If ? Mistake::NeedlessGuard : Mistake::NeedlessLoop, at, end, body);
  }

  void replaceCondition(int at) {
    const Piece& piece = pieceAt(at);
    const std::vector<BuiltinId>& asked = piece.question.sensors;
    if (asked.empty()) {
      replace(Mistake::NegatedCondition, at, listing_.withCondition(piece.role, "не (" + piece.conditionText + ")"));
      for (const BuiltinId sensor : sensors_) {
        replace(Mistake::WrongCondition, at, listing_.asking(piece.role, {{sensor}}));
      }
    }
    for (std::size_t i = 0; i < asked.size(); ++i) {
      Question question = piece.question;
      for (const BuiltinId sensor : sensors_) {
        question.sensors[i] = sensor;
        replace(sensor == oppositeSensor(asked[i]) ? Mistake::NegatedCondition : Mistake::WrongCondition, at,
                listing_.asking(piece.role, question));
      }
      question.sensors.erase(question.sensors.begin() + static_cast<std::ptrdiff_t>(i));
      if (!question.sensors.empty()) replace(Mistake::ExtraCondition, at, listing_.asking(piece.role, question));
    }
    if (asked.size() < 2) return;
    Question other{asked, piece.question.joint == Operator::And ? Operator::Or : Operator::And};
    replace(Mistake::WrongCondition, at, listing_.asking(piece.role, other));
    for (BuiltinId& sensor : other.sensors) sensor = oppositeSensor(sensor).value_or(sensor);
    replace(Mistake::NegatedCondition, at, listing_.asking(piece.role, other));
  }

  void extendCondition(int at) {
    const Piece& piece = pieceAt(at);
    const std::vector<BuiltinId>& asked = piece.question.sensors;
    for (const BuiltinId sensor : sensors_) {
      const auto isAlike = [&](BuiltinId other) { return bitSensedBy(other) == bitSensedBy(sensor); };
      if (std::any_of(asked.begin(), asked.end(), isAlike)) continue;
      for (const Operator joint : {Operator::And, Operator::Or}) {
        if (asked.size() == 1 || (!asked.empty() && joint == piece.question.joint)) {
          Question question{asked, joint};
          question.sensors.push_back(sensor);
          replace(Mistake::MissingCondition, at, listing_.asking(piece.role, question));
        } else {
          std::string text = "(" + piece.conditionText + (joint == Operator::And ? ") и " : ") или ");
          replace(Mistake::MissingCondition, at, listing_.withCondition(piece.role, text.append(builtin(sensor).name)));
        }
      }
    }
  }

  void respell(int at) {
    const Piece& piece = pieceAt(at);
    const bool isCondition = hasCondition(piece.role);
    const bool computes = piece.role == Role::Other || piece.role == Role::Times || piece.role == Role::For ||
                          (piece.role <= Role::Declaration && piece.text.find('=') != std::string::npos);
    if (isCondition ? !piece.question.sensors.empty() : !computes) return;
    for (const Respelling& variant : respellingsOf(isCondition ? piece.conditionText : piece.text, numbers_)) {
      replace(
          variant.mistake, at,
          isCondition ? listing_.withCondition(piece.role, variant.text) : listing_.written(piece.role, variant.text));
    }
  }

  /// A walk along a wall or up to one, which may paint as it goes.
  void insertLoop(int gap) {
    for (const robot::SideCommands& way : robot::kSideCommands) {
      const PieceId step = listing_.command(way.move);
      const PieceId paint = listing_.command(BuiltinId::Paint);
      std::vector<Draft> bodies{{step}};
      if (options_.paints) bodies.insert(bodies.end(), {{paint, step}, {step, paint}});
      for (const BuiltinId sensor : sensors_) {
        const std::optional<Side> side = robot::sideSensedBy(sensor);
        if (sensor == way.wall || side == opposite(way.side) || !canBeTrue(gap, sensor)) continue;
        for (const Draft& body : bodies) {
          if (!failsAtOnce(gap, sensor, body))
            splice(Mistake::MissingLoop, gap, gap, enclosed(Role::While, sensor, body));
        }
        if (!options_.paints || sensor != way.free) continue;
        for (const Side beside : {turnedLeft(way.side), turnedRight(way.side)}) {
          const Draft guarded = enclosed(Role::If, robot::commandsFor(beside).wall, {paint});
          splice(Mistake::MissingLoop, gap, gap, enclosed(Role::While, sensor, joined({guarded, {step}})));
        }
      }
    }
  }

  void insertGuarded(int gap) {
    for (const PieceId id : spare_) {
      const Piece& piece = listing_[id];
      if (piece.role != Role::Command) continue;
      for (const BuiltinId sensor : sensors_) {
        const bool suits = isPaint(piece) || robot::sideSensedBy(sensor) == sideMovedBy(piece.command);
        if (!suits || !canBeTrue(gap, sensor) || failsAtOnce(gap, sensor, {id})) continue;
        splice(isPaint(piece) ? Mistake::MissingPaint : Mistake::MissingStep, gap, gap,
               enclosed(Role::If, sensor, {id}));
      }
    }
  }

  void wrap(int at) {
    bool moves = false;
    for (int count = 1, end = at; count <= kMostWrapped && isMovable(end); ++count) {
      moves = moves || !isPaint(pieceAt(end));
      end = shape_.end[end];
      const Draft body = part(at, end);
      for (int passes = 2; options_.counts && moves && passes <= kLargestNewCount; ++passes) {
        splice(Mistake::WrongRepeats, at, end, counted(passes, body));
      }
      for (const BuiltinId sensor : sensors_) {
        if (failsAtOnce(at, sensor, body)) continue;
        if (canBeTrue(at, oppositeSensor(sensor).value_or(sensor))) {
          splice(Mistake::MissingGuard, at, end, enclosed(Role::If, sensor, body));
        }
        if (options_.senses && moves && canBeTrue(at, sensor)) {
          splice(Mistake::StepForLoop, at, end, enclosed(Role::While, sensor, body));
        }
      }
    }
  }

  /// One side taken for another throughout a block, in its moves and its sensors alike.
  void exchangeSides(int from, int to, Side first, Side second) {
    Draft pieces = part(from, to);
    std::optional<int> firstChanged;
    int changed = 0;
    for (int at = from; at < to; ++at) {
      const Piece& piece = pieceAt(at);
      PieceId& id = pieces[at - from];
      Question question = piece.question;
      for (BuiltinId& sensor : question.sensors) sensor = withSidesExchanged(sensor, first, second);
      if (question.sensors != piece.question.sensors) id = listing_.asking(piece.role, question);
      const BuiltinId command = withSidesExchanged(piece.command, first, second);
      if (isStep(piece) && command != piece.command) id = listing_.command(command);
      if (id != draft_[at] && ++changed == 1) firstChanged = at;
    }
    // One sensor that looks along another axis is a wrong idea of what to watch, and no mix-up of two words.
    if (changed == 0 || (changed == 1 && second != opposite(first))) return;
    splice(Mistake::WrongDirection, from, to, pieces, firstChanged);
  }

  Listing& listing_;
  const Draft& draft_;
  const Shape& shape_;
  const std::vector<GapUse>& uses_;
  EditOptions options_;
  std::vector<PieceId> spare_;  ///< Simple statements that an edit may bring.
  std::vector<BuiltinId> sensors_;
  std::set<std::string> numbers_;  ///< The names of the program's цел variables.
  std::vector<Edit> edits_;
};

}  // namespace

std::vector<Edit> editsOf(Listing& listing, const Draft& draft, const Shape& shape, const std::vector<GapUse>& uses,
                          const EditOptions& options) {
  return EditMaker(listing, draft, shape, uses, options).make();
}

EditPlace placeOf(const Listing& listing, const Draft& draft, int at, bool isGap) {
  // What an earlier edit brought is nowhere in the pupil's text: the piece before it speaks for it.
  int typed = isGap ? at - 1 : at;
  while (typed > 0 && listing[draft[typed]].span.line == 0) --typed;
  return {listing[draft[std::max(typed, 0)]].span, typed != at};
}

}  // namespace kletka::hint
