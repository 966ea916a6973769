#include "tests/proof/random_code.h"

#include <cstddef>
#include <initializer_list>

#include "tests/support/mutants.h"

// Each piece is built from a list in braces, whose items are evaluated in order. In a sum of strings the order is the
// compiler's choice, and a seed would not give the same program everywhere.
namespace kletka::proof {
namespace {

using test::pick;

std::string joined(std::initializer_list<std::string> parts) {
  std::string text;
  for (const std::string& part : parts) text += part;
  return text;
}

std::string oneOf(Random& random, const std::vector<std::string>& words) { return pick(random, words); }

}  // namespace

std::string moveWord(Side side) { return std::vector{"вниз", "вправо", "вверх", "влево"}[indexOf(side)]; }
std::string sideWord(Side side) { return std::vector{"снизу", "справа", "сверху", "слева"}[indexOf(side)]; }

std::string RandomCode::number(int low, int high) {
  const auto value = random_.between(low, high);
  return value < 0 ? "(" + std::to_string(value) + ")" : std::to_string(value);
}

std::string RandomCode::variable() { return "v" + number(1, 3); }
std::string RandomCode::flag() { return "f" + number(1, 2); }
std::string RandomCode::text() { return oneOf(random_, {"'a'", "'b'", "'ab'"}); }
std::string RandomCode::newCounter() { return "c" + std::to_string(++counters_); }
Side RandomCode::side() { return kSides[random_.below(kSides.size())]; }

std::string RandomCode::sensor() {
  if (chance(15)) return oneOf(random_, {"клетка чистая", "клетка закрашена"});
  if (chance(5)) return joined({"(t1", oneOf(random_, {" = ", " <> "}), text(), ")"});
  return joined({sideWord(side()), oneOf(random_, {" стена", " свободно"})});
}

std::string RandomCode::integer(int depth) {
  if (depth == 0 || chance(40)) return chance(60) ? variable() : number(-2, 6);
  --depth;
  switch (random_.below(12)) {
    case 0:
      return joined({"(", number(-2, 3), " * ", integer(depth), ")"});
    case 1:
    case 2:
      return joined({oneOf(random_, {"div(", "mod("}), integer(depth), ", ",
                     chance(wildness_ / 8) ? variable() : number(1, 4), ")"});
    case 3:
      return joined(
          {oneOf(random_, {"imin(", "imax("}), integer(depth), ", ", chance(30) ? number(5, 30) : integer(depth), ")"});
    case 4:
      return joined({oneOf(random_, {"iabs(", "(-"}), integer(depth), ")"});
    case 5:
      return joined({"int(", integer(depth), " / ", number(1, 3), ")"});
    case 6:
      return joined(
          {helper("цел", "(цел a)", joined({action(), "\nзнач := a + ", integer(0)})), "(", integer(depth), ")"});
    case 7:
      if (chance(wildness_ / 2))
        return joined({"(", integer(depth), " * ", oneOf(random_, {"v1", "300000000", "2 ** 3"}), ")"});
      [[fallthrough]];
    default:
      return joined({"(", integer(depth), oneOf(random_, {" + ", " - "}), integer(depth), ")"});
  }
}

std::string RandomCode::truth(int depth) {
  const std::vector<std::string> comparisons{" = ", " <> ", " < ", " <= ", " > ", " >= "};
  switch (random_.below(depth == 0 ? 6 : 12)) {
    case 0:
      return flag();
    case 1:
      return joined({"(", integer(depth), chance(10) ? " / 2" : "", pick(random_, comparisons), integer(depth), ")"});
    case 2:
      return joined({"(mod(", variable(), ", ", number(2, 3), ") = ", number(0, 1), ")"});
    case 6:
      return "(не " + truth(depth - 1) + ")";
    case 7:
    case 8:
      return joined({"(", truth(depth - 1), oneOf(random_, {" и ", " или "}), truth(depth - 1), ")"});
    case 9:
      return joined({"((", truth(depth - 1), oneOf(random_, {") = (", ") <> ("}), truth(depth - 1), "))"});
    case 10:
      return joined(
          {"(", integer(0), pick(random_, comparisons), integer(1), pick(random_, comparisons), integer(1), ")"});
    case 11:
      return helper("лог", "", joined({action(), "\nзнач := ", truth(depth - 1)}));
    default:
      return sensor();
  }
}

std::string RandomCode::assignment() {
  const std::string target = variable();
  switch (random_.below(6)) {
    case 0:
      return joined({flag(), " := ", truth(1)});
    case 1:
      return chance(75) ? "f1 := не f1" : "t1 := " + text();
    case 2:
      return target + " := " + integer(2);
    default:
      return target + " := " + target + " + " + number(-2, 3);
  }
}

std::string RandomCode::action() {
  if (chance(40)) return assignment();
  if (chance(wildness_)) return "закрасить";
  const Side way = side();
  if (chance(wildness_ / 2)) return moveWord(way);
  return "если " + sideWord(way) + " свободно то\n" + moveWord(way) + "\nвсе";
}

std::string RandomCode::rarity() {
  switch (random_.below(chance(wildness_) ? 8 : 4)) {
    case 0:
      return joined({"вывод \"шаг \", ", integer(1), ":3, ", truth(1), ", нс"});
    case 1:
      return joined({"если ", truth(1), " то\n", oneOf(random_, {"стоп", "пауза"}), "\nвсе"});
    case 4:
      return "утв " + truth(1);
    case 5:
      return "ждать(" + integer(1) + ")";
    case 6:
      return "если " + truth(1) + " то\nвывод sin(v1)\nвсе";
    default:
      return "если " + truth(1) + " то\nвыход\nвсе";
  }
}

std::string RandomCode::choice(int depth) {
  const std::string otherwise = chance(50) ? "иначе\n" + block(depth) : "";
  if (chance(75)) return joined({"если ", truth(2), " то\n", block(depth), otherwise, "все"});
  return joined(
      {"выбор\nпри ", truth(1), ":\n", block(depth), "при ", truth(1), ":\n", block(depth), otherwise, "все"});
}

std::string RandomCode::loop(int depth) {
  const Side way = side();
  const std::string body = chance(25) ? "" : block(depth);
  switch (random_.below(8)) {
    case 0:
      return timesLoop(chance(20) ? number(10, 40) : integer(1), body);
    case 1:
      return joined({"нц для ", variable(), " от ", integer(1), " до ", integer(1),
                     chance(50) ? "" : " шаг " + number(-3, 3), "\n", body, "кц"});
    case 2:
      return joined({"нц\n", body, action(), "\nкц при ", truth(1)});
    case 3:
      return joined({"нц пока v1 < ", integer(1), "\n", body, "v1 := v1 + ", number(1, 2), "\nкц"});
    default: {
      const std::string guide = sideWord(way) + " свободно";
      const std::string condition = chance(70) ? guide : guide + " и " + truth(1);
      return whileLoop(condition, moveWord(way) + "\n" + body);
    }
  }
}

std::string RandomCode::whileLoop(const std::string& condition, const std::string& body) {
  const std::string leave = "если не (" + condition + ") то\nвыход\nвсе\n";
  switch (random_.below(12)) {
    case 0:
      return "нц\n" + leave + body + "кц";
    case 1:
      return "если " + condition + " то\nнц\n" + body + "кц при не (" + condition + ")\nвсе";
    case 2:
      return "нц пока " + helper("лог", "", "знач := " + condition) + "\n" + body + "кц";
    case 3: {
      const std::string going = newCounter();
      return going + " := 1\nнц пока " + going + " = 1\nвыбор\nпри " + condition + ":\n" + body + "иначе\n" + going +
             " := 0\nвсе\nкц";
    }
    case 4:
      return "нц пока " + condition + "\n" + helper("", "", body) + "\nкц";
    case 5:
      if (chance(30)) return "нц " + number(8, 25) + " раз\n" + leave + body + "кц";
      [[fallthrough]];
    default:
      return "нц пока " + condition + "\n" + body + "кц";
  }
}

std::string RandomCode::timesLoop(const std::string& count, const std::string& body) {
  const std::string counter = newCounter();
  switch (random_.below(6)) {
    case 0:
      return "нц для " + counter + " от 1 до " + count + "\n" + body + "кц";
    case 1:
      return "нц для " + counter + " от 2 * " + count + " до 1 шаг -2\n" + body + "кц";
    case 2:
      return counter + " := " + count + "\nнц пока " + counter + " > 0\n" + body + counter + " := " + counter +
             " - 1\nкц";
    case 3:
      return helper("", "(цел n)", "нц n раз\n" + body + "кц") + "(" + count + ")";
    default:
      return "нц " + count + " раз\n" + body + "кц";
  }
}

std::string RandomCode::procedureCall(int depth) {
  const std::string contract = chance(wildness_ / 2) ? joined({oneOf(random_, {"\nдано ", "\nнадо "}), truth(0)}) : "";
  const std::string body = joined({"цел own\n", chance(wildness_ / 4) ? "" : "own := a\n", "b := b + 1\n", block(depth),
                                   chance(wildness_ / 4) ? "" : "r := own + b"});
  const std::string name = helper("", "(цел a, аргрез цел b, рез цел r)" + contract, body);
  return joined({name, "(", integer(1), ", ", chance(wildness_) ? variable() : "v1", ", v", number(2, 3), ")"});
}

std::string RandomCode::helper(const std::string& type, const std::string& parameters, const std::string& body) {
  std::string name = "h" + std::to_string(helpers_.size());
  helpers_.push_back("алг " + type + " " + name + parameters + "\nнач\n" + body + "\nкон\n");
  return name;
}

std::string RandomCode::statement(int depth) {
  const auto kind = random_.below(depth == 0 ? 9 : 20);
  if (kind < 8) return action();
  if (kind == 8) return rarity();
  if (kind < 12) return choice(depth - 1);
  return kind == 12 ? procedureCall(depth - 1) : loop(depth - 1);
}

std::string RandomCode::block(int depth) {
  std::string text;
  for (auto left = random_.between(1, 2); left > 0; --left) text += statement(depth) + "\n";
  return text;
}

std::string RandomCode::completed(const std::string& program) {
  std::string globals = joined(
      {"цел v1 = 0, v2 = 1, v3", chance(wildness_ / 4) ? "" : " = 2", "\nлог f1 = да, f2 = нет\nлит t1 = 'a'\n"});
  for (int counter = 1; counter <= counters_; ++counter) globals += "цел c" + std::to_string(counter) + "\n";
  const std::size_t afterImport = program.find('\n', program.find("использовать")) + 1;
  std::string text = program.substr(0, afterImport) + globals + program.substr(afterImport);
  for (const std::string& algorithm : helpers_) text += algorithm;
  return text;
}

}  // namespace kletka::proof
