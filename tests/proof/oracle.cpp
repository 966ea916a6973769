#include "tests/proof/oracle.h"

#include <algorithm>
#include <cstddef>
#include <utility>
#include <variant>

#include "interpreter/library/sandbox.h"
#include "interpreter/vm/machine.h"
#include "verifier/proof/follower.h"
#include "verifier/task/family.h"
#include "verifier/task/instance.h"
#include "verifier/verdict/printout.h"

namespace kletka::proof {
namespace {

constexpr std::size_t kSmallestFields = 12;
constexpr int kLargerFields = 12;

/// Runs get the first number of steps; those that the prover says will end get the second if they need it.
constexpr std::int64_t kQuickSteps = 20'000;
constexpr std::int64_t kPatientSteps = 10'000'000;

constexpr const char* kStillRunning = "the run has not ended";

/// `instance.field` is as the run left it.
int pointsFor(const Task& task, const task::Instance& instance, const CellSet& paintedAtStart,
              const std::string& printed) {
  const Cell robot = instance.field.robot();
  if (instance.finish && robot != *instance.finish) return 0;
  const auto holdsRobot = [&](const Rect& cells) { return cells.contains(robot); };
  if (!instance.finishArea.empty() && std::none_of(instance.finishArea.begin(), instance.finishArea.end(), holdsRobot))
    return 0;
  if (instance.output && verify::findMisprint({printed}, *instance.output)) return 0;
  if (instance.paintIsFree) return 2;
  CellSet goal = paintedAtStart;
  for (const Rect& cells : instance.goal) goal.insert(cells);
  std::int64_t right = 0;
  for (const Rect& cells : instance.field.painted().rects()) right += goal.countIn(cells);
  const std::int64_t wrong = std::max(goal.size(), instance.field.painted().size()) - right;
  if (wrong == 0) return 2;
  return task.partial && wrong <= kForgivenCells ? 1 : 0;
}

/// The prover's sets on one field, worked out by plain arithmetic.
class SetsOnField {
 public:
  SetsOnField(Exploration& exploration, const FieldId& values)
      : sets_(exploration.sets), symbols_(exploration.solver.symbols()), values_(values.code()) {}

  Integer valueOf(const Affine& expression, Cell cell = {}) const {
    Integer sum = expression.constant();
    for (const Term& term : expression.terms()) sum += term.factor * valueOfSymbol(term.symbol, cell);
    return sum;
  }

  bool holds(const Piece& piece, Cell cell = {}) const {
    const auto isMet = [&](const Affine& constraint) { return valueOf(constraint, cell) >= 0; };
    return std::all_of(piece.constraints().begin(), piece.constraints().end(), isMet);
  }

  /// The cells of `pieces` in `area`, row by row.
  std::vector<Cell> cellsOf(const Pieces& pieces, Rect area) const {
    CellSet cells;
    for (const Piece& piece : pieces) {
      const Rect box = boxAround(piece, area);
      for (Coord y = box.top; y <= box.bottom; ++y) {
        for (Coord x = box.left; x <= box.right; ++x) {
          if (holds(piece, {x, y})) cells.insert(Cell{x, y});
        }
      }
    }
    return cells.cells();
  }

 private:
  Integer valueOfSymbol(Symbol symbol, Cell cell) const {
    if (symbol == sets_.x || symbol == sets_.y) return symbol == sets_.x ? cell.x : cell.y;
    if (const Quotient* meaning = symbols_.quotientOf(symbol))
      return task::floorDivide(valueOf(meaning->dividend, cell), meaning->divisor);
    const auto unknown = std::find(sets_.unknowns.begin(), sets_.unknowns.end(), symbol);
    // The only other free symbols are upper bounds on magnitudes.
    return unknown == sets_.unknowns.end() ? 1'000'000 : values_[unknown - sets_.unknowns.begin()];
  }

  /// Saves time by heeding the constraints that mention at most one coordinate.
  Rect boxAround(const Piece& piece, Rect box) const {
    for (const Affine& constraint : piece.constraints()) {
      if (std::any_of(constraint.terms().begin(), constraint.terms().end(),
                      [this](Term term) { return symbols_.quotientOf(term.symbol); }))
        continue;
      const Cell factors{constraint.factorOf(sets_.x), constraint.factorOf(sets_.y)};
      const Integer rest = valueOf(constraint);
      if (factors == Cell{} && rest < 0) return {};
      if (factors == Cell{1, 0}) box.left = std::max(box.left, -rest);
      if (factors == Cell{-1, 0}) box.right = std::min(box.right, rest);
      if (factors == Cell{0, 1}) box.top = std::max(box.top, -rest);
      if (factors == Cell{0, -1}) box.bottom = std::min(box.bottom, rest);
    }
    return box;
  }

  const TaskSets& sets_;
  const Symbols& symbols_;
  const std::vector<std::int64_t>& values_;
};

std::string differenceFrom(const Oracle::Run& run, Exploration& exploration, const Paths& finished) {
  const SetsOnField field(exploration, run.field);
  const Journal& journal = exploration.journal();
  const auto isHere = [&](const auto& item) { return field.holds(item.where); };
  if (std::count_if(finished.begin(), finished.end(), isHere) +
          std::count_if(journal.faults.begin(), journal.faults.end(), isHere) !=
      1) {
    return "the run has not exactly one end";
  }
  if (std::any_of(journal.overflows.begin(), journal.overflows.end(),
                  [&](const Piece& where) { return field.holds(where); })) {
    return run.finished ? "an overflow that does not happen" : "";
  }
  const auto end = std::find_if(finished.begin(), finished.end(), isHere);
  if (end == finished.end()) {
    const bool isEndless = std::find_if(journal.faults.begin(), journal.faults.end(), isHere)->endlessLine != 0;
    if (run.outOfSteps && !isEndless) return kStillRunning;
    return run.finished || (run.wentOn && !isEndless) ? "a fault that does not happen" : "";
  }
  if (!run.finished) return run.outOfSteps ? kStillRunning : "a fault was missed";
  const Position robot = SymbolicRobot::positionOn(*end);
  if (Cell{field.valueOf(robot.x), field.valueOf(robot.y)} != run.robot) return "the Robot ends elsewhere";
  Rect area = Rect::of(run.robot).joinedWith(Rect::of({}));
  for (const Cell cell : run.painted) area = area.joinedWith(Rect::of(cell));
  Pieces painted = journal.painted;
  append(painted, exploration.sets.paintedAtStart);
  return field.cellsOf(painted, area.grown(4)) == run.painted ? "" : "the paint differs";
}

}  // namespace

Oracle::Oracle(const Task& task, const Compilation& compilation, std::uint64_t seed)
    : task_(task), compilation_(compilation) {
  const task::Family& family = *task.family;
  std::vector<FieldId> fields = family.smallest(kSmallestFields);
  Random random(seed);
  for (int made = 0; made < kLargerFields; ++made) {
    std::vector<std::int64_t> wanted(task::layoutOf(task).unknowns.size());
    for (std::int64_t& value : wanted) value = random.between(-1, random.below(2) == 0 ? 5 : 3 * made + 4);
    fields.push_back(family.nearest(wanted));
  }
  for (const FieldId& values : fields) samples_.push_back(runOn(values, kQuickSteps).value());
}

std::optional<Oracle::Run> Oracle::runOn(const FieldId& values, std::int64_t steps) {
  std::optional<task::Instance> instance = task_.family->build(values);
  if (!instance) return std::nullopt;
  ++runs_;
  Sandbox host;
  const CellSet paintedAtStart = instance->field.painted();
  const Executable executable = instance->output ? verify::withLabelsMarked(compilation_) : Executable(compilation_);
  const RunStatus status = run(*executable.bytecode, instance->field, host, {{steps}}).status;
  if (status != RunStatus::Ok)
    return Run{values,
               false,
               status == RunStatus::Endless || status == RunStatus::Limit,
               {},
               {},
               0,
               status == RunStatus::Limit};
  return Run{values,
             true,
             false,
             instance->field.robot(),
             instance->field.painted().cells(),
             pointsFor(task_, *instance, paintedAtStart, host.output())};
}

std::string Oracle::checkVerdict(const Result& result) {
  if (const auto* refuted = std::get_if<Refuted>(&result)) return checkRefutation(*refuted);
  for (const Run& sample : samples_) {
    if (sample.points != 2 && !sample.tooLong) return "PROVED, but wrong on " + task_.family->describe(sample.field);
  }
  return "";
}

std::string Oracle::checkRefutation(const Refuted& refuted) {
  for (const Run& sample : samples_) {
    const int least = task_.family->isSmaller(sample.field, refuted.smallest.field) ? 2 : refuted.points.value_or(0);
    if (sample.points < least && !sample.tooLong) return "too few points on " + task_.family->describe(sample.field);
  }
  if (refuted.zero.has_value() != (refuted.points == 0)) return "0 points must come with a witness";
  return checkWitness(refuted.smallest, 1) + (refuted.zero ? checkWitness(*refuted.zero, 0) : "");
}

std::string Oracle::checkWitness(const Witness& witness, int mostPoints) {
  const std::string field = task_.family->describe(witness.field);
  if (!task::Bounds(task::layoutOf(task_).unknowns).contains(witness.field.code())) return "not a field: " + field;
  const std::optional<Run> run = runOn(witness.field, witness.endlessLine != 0 ? 10 * kQuickSteps : kPatientSteps);
  return run && run->points > mostPoints ? "no such fault on " + field : "";
}

std::string Oracle::checkSets() {
  try {
    Exploration exploration(task::linearFamilyOf(task_), kDefaultBudget);
    const Paths finished = PathFollower(*compilation_.program, exploration).run();
    for (Run& sample : samples_) {
      std::string wrong = differenceFrom(sample, exploration, finished);
      if (wrong == kStillRunning) {
        sample = runOn(sample.field, kPatientSteps).value();
        wrong = differenceFrom(sample, exploration, finished);
        sample.tooLong = wrong == kStillRunning;
        if (sample.tooLong) continue;
      }
      if (!wrong.empty()) return wrong + " on " + task_.family->describe(sample.field);
    }
  } catch (const task::Overflow&) {
    // The same as below.
  } catch (const Abandoned&) {
    // With no proof, the prover has said nothing.
  }
  return "";
}

bool Oracle::leftARunOpen() const {
  return std::any_of(samples_.begin(), samples_.end(), [](const Run& sample) { return sample.tooLong; });
}

std::string Oracle::objectionTo(const Result& result) {
  if (std::holds_alternative<NoProof>(result)) return "";
  const std::string wrong = checkSets();
  return wrong + (wrong.empty() ? "" : "; ") + checkVerdict(result);
}

}  // namespace kletka::proof
