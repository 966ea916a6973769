#include "tests/proof/random_cases.h"

#include <fmt/core.h>

#include <string_view>
#include <utility>
#include <vector>

#include "tests/proof/random_code.h"
#include "tests/support/linear_tasks.h"
#include "tests/support/mutants.h"
#include "verifier/task/affine.h"
#include "verifier/task/formula.h"
#include "verifier/task/library.h"

namespace kletka::proof {
namespace {

using task::Affine;

struct Spot {
  Affine x;
  Affine y;

  Spot moved(Side side, const Affine& steps) const {
    return {x + steps * shiftOf(side).x, y + steps * shiftOf(side).y};
  }
  Spot moved(Side side) const { return moved(side, Affine{1}); }
};

/// Writes a task file.
class TaskDraft {
 public:
  Affine addUnknown(const Affine& low, const std::string& high = "") {
    const std::string name = "u" + std::to_string(names_.size());
    unknowns_ += "\"" + name + " = " + textOf(low) + ".." + high + "\", ";
    names_.push_back(name);
    return task::unknownNumber(names_.size() - 1);
  }

  /// The rectangle from `first` to `last`, which lies to the `side` of it; with `repeats`, one for each value of i.
  std::string region(const Spot& first, const Spot& last, Side side, const Affine* repeats = nullptr) const {
    const bool isForward = side == Side::Right || side == Side::Down;
    const Spot& low = isForward ? first : last;
    const Spot& high = isForward ? last : first;
    return "x = \"" + textOf(low.x) + ".." + textOf(high.x) + "\", y = \"" + textOf(low.y) + ".." + textOf(high.y) +
           "\"" + (repeats ? ", each = \"i = 0.." + textOf(*repeats - 1) + "\"" : "");
  }

  std::string cell(const Spot& at, const Affine* repeats = nullptr) const {
    return region(at, at, Side::Down, repeats);
  }

  void addWall(Side side, const std::string& cells) {
    walls_ += std::string("{ side = \"") + std::vector{"bottom", "right", "top", "left"}[indexOf(side)] + "\", " +
              cells + " },\n";
  }
  void addPaint(const std::string& cells) { paint_ += "{ " + cells + " },\n"; }
  void setRoom(const Spot& size) {
    room_ = "width = \"" + textOf(size.x) + "\"\nheight = \"" + textOf(size.y) + "\"\n";
  }
  void setFinish(const Spot& at) { finish_ = "robot = " + pointText(at) + "\n"; }

  std::string textOf(const Affine& expression) const { return task::toText(expression, names_, "i"); }

  std::string text(const Spot& start) const {
    return "format = 1\ntitle = \"t\"\ntext = \"t\"\nunknown = [" + unknowns_ + "]\n[field]\n" + room_ +
           "robot = " + pointText(start) + "\nwalls = [\n" + walls_ + "]\n[goal]\n" + finish_ + "paint = [\n" + paint_ +
           "]\n";
  }

 private:
  std::string pointText(const Spot& at) const {
    return "{ x = \"" + textOf(at.x) + "\", y = \"" + textOf(at.y) + "\" }";
  }

  std::vector<std::string> names_;
  std::string unknowns_;
  std::string room_;
  std::string walls_;
  std::string paint_;
  std::string finish_;
};

std::string mainAlgorithm(const std::string& body) { return "использовать Робот\nалг\nнач\n" + body + "кон\n"; }

/// Draws a route of legs that go two ways by turns, and writes the program that follows it.
class RouteMaker {
 public:
  RouteMaker(Random& random, RandomCode& code) : random_(random), code_(code) {
    ahead_ = kSides[random.below(kSides.size())];
    aside_ = random.below(2) == 0 ? turnedLeft(ahead_) : turnedRight(ahead_);
  }

  Case make() {
    for (auto legs = random_.between(1, 3); legs > 0; --legs) {
      step();
      const Affine length = draft_.addUnknown(Affine{random_.between(0, 2)}, random_.below(8) == 0 ? "14" : "");
      const std::vector kinds{&RouteMaker::alongWall, &RouteMaker::stairs, &RouteMaker::stripes,
                              &RouteMaker::backToMiddle};
      (this->*test::pick(random_, kinds))(length);
      std::swap(ahead_, aside_);
    }
    if (random_.below(2) == 0) draft_.setFinish(at_);
    return {draft_.text({}), mainAlgorithm(body_)};
  }

 private:
  std::string forward() const { return moveWord(ahead_) + "\n"; }
  std::string isFree() const { return sideWord(ahead_) + " свободно"; }
  std::string hasGuide() const { return sideWord(opposite(aside_)) + " стена"; }

  void step() {
    body_ += forward();
    at_ = at_.moved(ahead_);
  }

  void alongWall(const Affine& length) {
    const std::string cells = draft_.region(at_, at_.moved(ahead_, length - 1), ahead_);
    draft_.addWall(opposite(aside_), cells);
    draft_.addPaint(cells);
    body_ += code_.whileLoop(hasGuide(), "закрасить\n" + forward()) + "\n";
    at_ = at_.moved(ahead_, length);
  }

  void stairs(const Affine& count) {
    const auto tread = random_.between(1, 3);
    const auto rise = random_.between(0, 2);
    const auto stair = [&](const Affine& index) {
      return at_.moved(ahead_, index * tread).moved(aside_, index * rise);
    };
    const Spot corner = stair(Affine::of(task::kCounter)).moved(aside_, Affine{rise});
    draft_.addWall(opposite(aside_), draft_.cell(stair(Affine::of(task::kCounter)), &count));
    draft_.addPaint(draft_.region(corner, corner.moved(ahead_, Affine{tread - 1}), ahead_, &count));
    std::string pass = code_.timesLoop(std::to_string(rise), moveWord(aside_) + "\n") + "\n";
    pass += code_.timesLoop(std::to_string(tread), "закрасить\n" + forward()) + "\n";
    body_ += code_.whileLoop(hasGuide(), pass) + "\n";
    at_ = stair(count);
  }

  /// Every second or third cell up to a wall.
  void stripes(const Affine& count) {
    const auto period = random_.between(2, 3);
    const Affine rest = draft_.addUnknown(Affine{0}, std::to_string(period - 1));
    draft_.addPaint(draft_.cell(at_.moved(ahead_, Affine::of(task::kCounter) * period + period), &count));
    at_ = at_.moved(ahead_, count * period + rest);
    draft_.addWall(ahead_, draft_.cell(at_));
    const std::string steps = code_.newCounter();
    const std::string every = std::to_string(period);
    const std::string paint = random_.below(2) == 0
                                  ? "если mod(" + steps + ", " + every + ") = 0 то\nзакрасить\nвсе\n"
                                  : "если " + steps + " = " + every + " то\nзакрасить\n" + steps + " := 0\nвсе\n";
    body_ +=
        steps + " := 0\n" + code_.whileLoop(isFree(), forward() + steps + " := " + steps + " + 1\n" + paint) + "\n";
  }

  /// Counts the steps to a wall, and comes half way back.
  void backToMiddle(const Affine& half) {
    const Affine odd = draft_.addUnknown(Affine{0}, "1");
    const Spot end = at_.moved(ahead_, half * 2 + odd);
    at_ = at_.moved(ahead_, half + odd);
    draft_.addWall(ahead_, draft_.cell(end));
    draft_.addPaint(draft_.region(at_.moved(ahead_), end, ahead_));
    const std::string steps = code_.newCounter();
    body_ += steps + " := 0\n" + code_.whileLoop(isFree(), forward() + steps + " := " + steps + " + 1\n") + "\n";
    body_ += code_.timesLoop("div(" + steps + ", 2)", "закрасить\n" + moveWord(opposite(ahead_)) + "\n") + "\n";
  }

  Random& random_;
  RandomCode& code_;
  TaskDraft draft_;
  Side ahead_;
  Side aside_;
  Spot at_;
  std::string body_;
};

/// A room with up to two inner walls, in which nothing is to be painted.
std::string randomRoom(Random& random) {
  TaskDraft draft;
  const Affine width = draft.addUnknown(Affine{random.between(1, 3)});
  const Affine height = random.below(3) == 0 ? Affine{random.between(1, 3)} : draft.addUnknown(Affine{1});
  draft.setRoom({width, height});
  const Affine column = random.below(2) == 0 ? Affine{0} : draft.addUnknown(Affine{0}, draft.textOf(width - 1));
  for (auto walls = random.between(-1, 2); walls > 0; --walls) {
    const Side side = kSides[random.below(kSides.size())];
    const Affine place = draft.addUnknown(Affine{random.between(-1, 1)});
    const Spot first{place, Affine{random.between(0, 1)}};
    const Spot stair = first.moved(Side::Right, Affine::of(task::kCounter) * 2)
                           .moved(Side::Down, Affine::of(task::kCounter) * random.between(0, 1));
    draft.addWall(side, random.below(4) == 0 ? draft.cell(stair, &width)
                                             : draft.region(first, first.moved(Side::Down, height - 2), Side::Down));
  }
  return draft.text({column, random.below(2) == 0 ? Affine{0} : height - 1});
}

Case libraryCase(Random& random) {
  const std::string_view name = test::pick(random, test::linearTaskNames());
  return {std::string(task::librarySource(name)), task::libraryTask(name).solution};
}

/// Goes a cell or two aside, paints there or acts on the paint, and comes back.
std::string visitNearbyCell(Random& random, int depth) {
  const Side way = test::pick(random, std::vector{Side::Left, Side::Right, Side::Right, Side::Down});
  if (depth > 0 && random.below(2) == 0) {
    return "если " + sideWord(way) + " свободно то\n" + moveWord(way) + "\n" + visitNearbyCell(random, depth - 1) +
           moveWord(opposite(way)) + "\nвсе\n";
  }
  if (random.below(3) > 0 && depth < 2) return "закрасить\n";
  const std::string look = random.below(2) == 0 ? "клетка чистая" : "клетка закрашена";
  if (depth > 0) return "если " + look + " то\n" + visitNearbyCell(random, depth) + "все\n";
  return "если " + look + " то\n" + test::pick(random, std::vector{"закрасить", "v1 := v1 + 1", "выход"}) + "\nвсе\n";
}

std::string paintReadingLoop(Random& random, Side way, const std::string& inner) {
  std::string loop = "нц пока " + sideWord(way) + " свободно\n";
  for (auto visits = random.between(1, 2); visits > 0; --visits) loop += visitNearbyCell(random, 2);
  return loop + moveWord(way) + "\n" + inner + "кц\n";
}

}  // namespace

Case paintReadingCase(std::uint64_t seed) {
  Random random(Random(seed).next());
  TaskDraft draft;
  const Affine width = draft.addUnknown(Affine{1});
  const bool isTall = random.below(16) == 0;
  draft.setRoom({width, isTall ? draft.addUnknown(Affine{1}) : Affine{random.between(1, 2)}});
  std::string body = paintReadingLoop(random, Side::Right, "");
  body += random.below(2) == 0 ? paintReadingLoop(random, Side::Left, "") : "нц пока слева свободно\nвлево\nкц\n";
  if (isTall) body = paintReadingLoop(random, Side::Down, body);
  return {draft.text({}), mainAlgorithm("цел v1 = 0\n" + body + "нц v1 раз\nвправо\nкц\n")};
}

Case richGoalCase(std::uint64_t seed) {
  Random random(Random(seed).next());
  const auto chance = [&](unsigned oneIn) { return random.below(oneIn) == 0; };
  const auto period = random.between(2, 3);
  const auto phase = random.between(0, period - 1);
  const std::string pattern = fmt::format("{{ x = '0..{0}*n+r-1', y = 0, where = 'mod(x, {0}) = {1}'", period, phase);
  const std::string last = fmt::format("{}*n+r", period);

  // The Robot learns the pattern from paint, from walls, or by counting.
  const auto clue = random.below(3);
  const bool endsAtPaint = clue != 0 && chance(2);
  std::string field =
      fmt::format("width = '{}+{}'\nheight = 2\nrobot = {{ x = 0, y = 0 }}\n", last, endsAtPaint ? 3 : 1);
  if (endsAtPaint) field += fmt::format("painted = [{{ x = '{}', y = 0 }}]\n", last);
  if (clue == 0) field += "painted = [" + pattern + " }]\n";
  if (clue == 1) field += "walls = [" + pattern + ", side = 'bottom' }]\n";
  const std::string sees =
      std::vector<std::string>{"клетка закрашена", "снизу стена", fmt::format("mod(v1, {}) = {}", period, phase)}[clue];

  std::string goal = chance(4) ? "paint = 'any'\n" : "paint = [" + pattern + " }]\n";
  if (chance(2))
    goal += fmt::format("robot = [{{ x = '{}..{}', y = '0..{}' }}]\n", chance(2) ? "n" : last, last, random.below(2));
  const bool countsSteps = chance(2);
  if (!chance(3)) goal += countsSteps ? "output = '" + last + "'\n" : "output = 'n'\n";
  const std::string task = fmt::format("format = 2\nunknown = ['n = 0..', 'r = 0..{}']\n[field]\n{}[goal]\n{}",
                                       chance(4) ? period - 1 : phase, field, goal);

  const std::string body = fmt::format(
      "цел v1 = 0, v2 = 0\nнц пока {}\nесли {} то\nзакрасить\nv2 := v2 + 1\nвсе\nвправо\nv1 := v1 + 1\nкц\nвывод {}{}\n",
      endsAtPaint ? "клетка чистая" : "справа свободно", sees,
      test::pick(random, std::vector{"", "\"Ответ 1: \", ", "\"-\", -"}), countsSteps ? "v1" : "v2");
  return {task, chance(2) ? mainAlgorithm(body) : test::mutantOf(mainAlgorithm(body), random)};
}

Case randomCase(std::uint64_t seed) {
  Random random(Random(seed).next());
  RandomCode code(random, test::pick(random, std::vector{0, 20, 60}));
  Case made;
  const auto kind = random.below(3);
  if (kind == 0) {
    made.task = randomRoom(random);
    const std::string opening = code.block(1);
    made.program = mainAlgorithm(opening + code.block(2));
  } else {
    made = kind == 1 ? RouteMaker(random, code).make() : libraryCase(random);
    if (kind == 2 || random.below(2) == 0) made.program = test::mutantOf(made.program, random);
    if (random.below(3) == 0) made.program = test::withStatement(made.program, code.statement(1), random);
  }
  made.program = code.completed(made.program);
  return made;
}

}  // namespace kletka::proof
