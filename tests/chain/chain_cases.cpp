#include "tests/chain/chain_cases.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <memory>
#include <utility>

#include "base/random.h"
#include "tests/support/mutants.h"
#include "tests/support/scratch_folder.h"
#include "verifier/authoring/orientation.h"
#include "verifier/chain/chain_family.h"
#include "verifier/task/reader.h"

namespace kletka::chain {
namespace {

Case turned(Case upright, Random& random) {
  const authoring::Orientation orientation = authoring::kOrientations[random.below(8)];
  return {authoring::oriented(std::move(upright.task), orientation),
          authoring::turnCommands(upright.program, orientation)};
}

/// A corridor along the row 0, or stairs that go down. Above the corridor there is a wall or a closed tooth, and below
/// it the open plane, unless a piece has a floor.
class CaseMaker {
 public:
  explicit CaseMaker(std::uint64_t seed)
      : random_(seed),
        goal_(static_cast<Goal>(random_.below(4))),
        isStairs_(oneIn(6)),
        startsInside_(!isStairs_ && oneIn(5)) {}

  Case make() {
    Task task = task::readTask(taskText(), "random");
    if (goal_ == Goal::AnyPaint || goal_ == Goal::Count) {
      Chain chain = dynamic_cast<const ChainFamily&>(*task.family).chain();
      chain.pieces.front().layout.paintIsFree = true;
      task.family = std::make_shared<ChainFamily>(std::move(chain));
    }
    std::string text = program();
    return turned({std::move(task), std::move(text)}, random_);
  }

 private:
  enum class Goal : std::uint8_t { AnyPaint, NoPaint, CopyMarks, Count };

  bool oneIn(std::uint64_t count) { return random_.below(count) == 0; }
  std::string any(const std::vector<std::string>& texts) { return test::pick(random_, texts); }

  /// Puts a new `make()` in place of each `mark`, from left to right.
  template <typename Make>
  static std::string expanded(std::string text, char mark, Make make) {
    for (std::size_t at = text.find(mark); at != std::string::npos; at = text.find(mark, at)) {
      const std::string part = make();
      text.replace(at, 1, part);
      at += part.size();
    }
    return text;
  }

  std::string withNumbers(std::string text) {
    return expanded(std::move(text), '#', [&] { return std::to_string(random_.between(1, oneIn(4) ? 7 : 3)); });
  }

  // The task

  static std::string wall(std::string_view side, std::string_view x, std::string_view y) {
    return fmt::format(R"({{ side = "{}", x = "{}", y = "{}" }}, )", side, x, y);
  }

  std::string taskText() {
    const std::string middle =
        any({"(a | b)*", "(a | b)*", "a* b*", "(a b | b)+", "(a | b b)* a?", "b? a* b (a | b)*"});
    std::string text = fmt::format("format = 2\npartial = {}\nchain = \"first {}{} last\"\n", !oneIn(5),
                                   startsInside_ ? "a* home " : "", middle);
    text += piece("first", wall("left", "0", "0"), !startsInside_);
    if (startsInside_) text += piece("home", "", true);
    text += piece("a", "", false);
    text += piece("b", "", false);
    return text + piece("last", "", false);
  }

  std::string piece(const std::string& name, std::string walls, bool hasRobot) {
    const bool isEnd = name == "last";
    const bool isPlain = hasRobot || name == "first";
    std::string unknowns;
    std::string last = "0";
    if (!isPlain && oneIn(3)) {
      unknowns = any({"\"w = 1..\", ", "\"w = 1..\", ", "\"w = 1..2\", ", "\"w = 2..\", "});
      last = any({"w-1", "w"});
    }
    const std::string row = "0.." + last;
    std::string drop = "0";
    if (isStairs_ && !isEnd && !isPlain && !oneIn(3)) {
      unknowns += any({"\"h = 1..\"", "\"h = 0..\"", "\"h = 1..2\""});
      drop = "h";
      walls += wall("right", last, "1..h");
    }
    if (isStairs_ || oneIn(2)) walls += wall("bottom", row, "0");
    if (!isStairs_) walls += ceiling(last, unknowns, isPlain);
    if (isEnd) walls += wall("right", last, "0");
    if (oneIn(8)) walls += wall("bottom", any({"-1", "-2", last + "+1", last + "+2"}), "0");
    if (!isStairs_ && oneIn(4)) walls += oneIn(2) ? wall("left", "0", "1") : wall("right", last, "1");

    std::string readings;
    if (!isPlain && unknowns.find("..\"") == std::string::npos && oneIn(4)) {
      unknowns.insert(0, "\"t = -1..1\", ");
      readings = fmt::format("temperature = [{{ x = {}, y = 0, value = \"t\" }}]\n", oneIn(6) ? -1 : 0);
    }

    const std::string text =
        fmt::format("[piece.{}]\nunknown = [{}]\nwalls = [{}]\nnext = {{ x = \"{}+1\", y = \"{}\" }}\n", name, unknowns,
                    walls, last, drop);
    return text + (hasRobot ? "robot = { x = 0, y = 0 }\n" : "") + readings + marks(last, isPlain);
  }

  std::string ceiling(const std::string& last, std::string& unknowns, bool isPlain) {
    if (isPlain || !oneIn(3)) return wall("top", "0.." + last, "0");
    unknowns += any({"\"d = 1..\"", "\"d = 1..\"", "\"d = 0..\"", "\"d = 1..2\""});
    const bool isAtEnd = oneIn(2);
    const std::string x = isAtEnd ? last : "0";
    const std::string rest = wall("top", isAtEnd ? "0.." + last + "-1" : "1.." + last, "0");
    return rest + wall("top", x, "-d") + wall("left", x, "-d..-1") + (oneIn(5) ? "" : wall("right", x, "-d..-1"));
  }

  std::string marks(const std::string& last, bool isPlain) {
    const bool isMarked = !isPlain && oneIn(2);
    const bool isWhole = oneIn(2);
    std::string x = isWhole ? "0.." + last : last;
    if (goal_ != Goal::Count && oneIn(4)) x = any({"-1", last + "+1", last + "+2"});
    std::string text = isMarked ? fmt::format("painted = [{{ x = \"{}\", y = 0 }}]\n", x) : "";
    if (goal_ == Goal::Count)
      text += fmt::format("goal.output = \"{}\"\n", isMarked ? (isWhole ? last + "+1" : "1") : "0");
    if (goal_ == Goal::CopyMarks && (isMarked || oneIn(12)))
      text += fmt::format("goal.paint = [{{ x = \"{}\", y = {} }}]\n", x, isStairs_ ? -1 : 1);
    return text;
  }

  // The program. In a pattern, # is a number, ? a condition and $ a statement.

  std::string condition() {
    return withNumbers(any({"клетка закрашена",
                            "клетка закрашена",
                            "клетка чистая",
                            "снизу стена",
                            "снизу свободно",
                            "сверху свободно",
                            "справа стена",
                            "температура < 0",
                            "к + температура = #",
                            "ф",
                            "не ф",
                            "к = #",
                            "к = #",
                            "к > #",
                            "к >= #",
                            "м = #",
                            "м < -#",
                            "м <= -#",
                            "к - м = #",
                            "к > м + #",
                            "м > к",
                            "mod(к, 3) = 2",
                            "mod(м, 4) = 3",
                            "div(к, 2) = #",
                            "iabs(м) = #",
                            "г = #",
                            "ш = # + 3"}));
  }

  std::string fault() {
    if (goal_ == Goal::Count && oneIn(2)) return any({"с := с + 1", "с := 0"});
    return goal_ == Goal::AnyPaint || goal_ == Goal::Count || oneIn(4) ? "утв нет" : "закрасить";
  }

  std::string statement(int depth) {
    const std::vector<std::string> simple{"к := к + 1",
                                          "к := к + 1",
                                          "м := м + 1",
                                          "м := м - 1",
                                          "м := к",
                                          "к := 0",
                                          "м := 1 - м",
                                          "ф := не ф",
                                          "ф := ?",
                                          "г := г + 1",
                                          "г := к",
                                          "увеличить(к)",
                                          "м := м + г",
                                          "если ? и ? то ! все",
                                          "если ? и ? то ! все",
                                          "если ? то к := к + 1 все",
                                          "~"};
    const std::vector<std::string> nested{
        "если ? то\n$\nвсе",
        "если ? то\n$\n$\nиначе\n$\nвсе",
        "нц 2 раз\n$\nкц",
        isStairs_ ? "вверх\n$\nвниз" : "если слева свободно то\nвлево\n$\nступить(м)\nвсе",
        isStairs_
            ? "$"
            : "если сверху свободно то\nнц пока сверху свободно\nвверх\n%\nкц\nнц пока снизу свободно и клетка чистая и слева стена\nвниз\n%\nкц\nвсе",
        isStairs_ ? "$" : "т := 0\nнц пока сверху свободно\nвверх\nт := т + 1\n%\nкц\nнц т раз\nвниз\nкц",
        isStairs_
            ? "$"
            : "если снизу свободно то\nвниз\nесли справа стена то % все\nесли слева свободно то\nвлево\n%\nвправо\nвсе\nвверх\nвсе"};
    std::string text = any(depth > 0 && oneIn(2) ? nested : simple);
    text = expanded(std::move(text), '?', [&] { return condition(); });
    text = expanded(std::move(text), '!', [&] { return fault(); });
    text = expanded(std::move(text), '~', [&] { return goal_ == Goal::AnyPaint ? "закрасить" : "к := к - 1"; });
    text = expanded(std::move(text), '%', [&] { return statement(0); });
    return expanded(std::move(text), '$', [&] { return statement(depth - 1); });
  }

  std::string job() const {
    if (goal_ == Goal::Count) return "если клетка закрашена то с := с + 1 все\n";
    if (goal_ != Goal::CopyMarks) return "";
    return isStairs_ ? "если клетка закрашена то вверх; закрасить; вниз все\n"
                     : "если клетка закрашена и снизу свободно то вниз; закрасить; вверх все\n";
  }

  std::string program() {
    std::string body = startsInside_ ? "нц пока слева свободно\nвлево\n$\nкц\n" : "";
    body += "нц пока справа свободно\n" + any({"вправо\n", "вправо\n", "ступить(м)\n"});
    if (isStairs_) body += "нц пока снизу свободно\nвниз\n%\nкц\n";
    body += "ш := ш + 1\n" + job() + any({"$\n", "$\n$\n", "$\n$\n$\n"}) + "кц\n";
    if (!isStairs_) {
      body += any({"", "", "нц пока слева свободно\nвлево\n$\nкц\n", "нц ш раз\nвлево\n%\nкц\nутв слева стена\n",
                   "нц к раз\nвлево\nкц\n", "нц для и1 от 1 до ш\nвлево\nкц\n",
                   "нц для и1 от ш до 1 шаг -#\nвлево\n%\nкц\n", "нц пока ш > #\nвлево\nш := ш - 1\n%\nкц\n",
                   "нц пока слева свободно и клетка чистая\nвлево\n%\nкц\nнц пока справа свободно\nвправо\n%\nкц\n"});
    }
    body += "$\n";
    if (goal_ == Goal::Count) {
      body += any({"вывод с", "вывод \"Ответ: \", с, нс", "вывод ш - (ш - с)", "вывод с + к - к",
                   "если с = 0 то вывод \"0\" иначе вывод с все", "если с > # то вывод с - 1 иначе вывод с все",
                   "вывод imin(с, #)"}) +
              "\n";
    }
    body = expanded(withNumbers(std::move(body)), '%', [&] { return statement(0); });
    body = expanded(std::move(body), '$', [&] { return statement(2); });
    return "использовать Робот\nцел г = 0\nалг\nнач\nцел к = 0, м = 0, с = 0, ш = 0, т, и1\nлог ф = нет\n" + body +
           "кон\nалг увеличить(аргрез цел х)\nнач\nх := х + 1\nкон\nалг ступить(аргрез цел х)\nнач\nвправо\nесли клетка закрашена то х := х + 1 все\nкон\n";
  }

  Random random_;
  Goal goal_;
  bool isStairs_;
  bool startsInside_;
};

}  // namespace

std::vector<std::string> sampleNames() {
  std::vector<std::string> names;
  for (const auto& file : std::filesystem::directory_iterator(test::sourcePath("tests/chain/tasks")))
    names.push_back(file.path().stem());
  std::sort(names.begin(), names.end());
  return names;
}

Task sampleTask(const std::string& name) {
  return task::readTask(test::readBytes(test::sourcePath("tests/chain/tasks/" + name + ".toml")), name);
}

Case randomCase(std::uint64_t seed) { return CaseMaker(seed).make(); }

Case mutantCase(std::uint64_t seed) {
  Random random(seed);
  Task task = sampleTask(test::pick(random, sampleNames()));
  std::string program = task.solution;
  if (random.below(2) == 0) {
    const std::int64_t number = random.between(2, 6);
    program = test::withStatement(program, "счёт := счёт + 1", random);
    program = test::withStatement(
        program,
        fmt::format(fmt::runtime(test::pick<std::string>(
                        random, {"если счёт = {} то закрасить все", "если mod(счёт, {}) = 0 то закрасить все",
                                 "если счёт > {} и клетка чистая то стоп все"})),
                    number),
        random);
    program.insert(program.find("алг"), "цел счёт = 0\n");
  } else {
    for (std::uint64_t slips = 1 + random.below(2); slips > 0; --slips) program = test::mutantOf(program, random);
  }
  return turned({std::move(task), std::move(program)}, random);
}

}  // namespace kletka::chain
