#include "tests/mending/spoiler.h"

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <string_view>
#include <utility>
#include <vector>

#include "base/lines.h"
#include "base/utf.h"

namespace kletka::test {
namespace {

bool oneIn(Random& random, unsigned chances) { return random.next() % chances == 0; }

std::string anyOf(Random& random, std::initializer_list<std::string_view> choices) {
  return std::string(choices.begin()[random.next() % choices.size()]);
}

class ProgramWriter {
 public:
  explicit ProgramWriter(Random& random) : random_(random) {}

  std::string write() && {
    const bool rich = !oneIn(random_, 3);
    text_ = "использовать Робот\nалг\nнач\n";
    if (rich) text_ += "  цел к, число шагов\n  число шагов := 0\n";
    block(1, rich);
    loop("нц пока " + condition(rich), 1, rich);
    text_ += "кон\n";
    if (rich) {
      text_ += "алг обход стены\nнач\n";
      block(1, false);
      text_ += "кон\nалг цел двойное(цел н)\nнач\n  знач := н * 2 - 1\nкон\n";
    }
    return std::move(text_);
  }

 private:
  void line(int depth, const std::string& text) {
    text_.append(2 * static_cast<std::size_t>(depth), ' ') += text + "\n";
  }

  std::string condition(bool rich) {
    const std::string side = anyOf(random_, {"справа", "слева", "сверху", "снизу"});
    std::string text = side + anyOf(random_, {" свободно", " свободно", " стена", " не свободно"});
    if (oneIn(random_, 5)) text = anyOf(random_, {"клетка закрашена", "клетка чистая", "не " + side + " стена"});
    if (rich && oneIn(random_, 5)) text = anyOf(random_, {"число шагов < 3", "двойное(число шагов) > 2"});
    return oneIn(random_, 4) ? text + anyOf(random_, {" и ", " или "}) + condition(rich) : text;
  }

  void loop(const std::string& header, int depth, bool rich) {
    line(depth, header);
    block(depth + 1, rich);
    line(depth, "кц");
  }

  void branch(int depth, bool rich) {
    line(depth, "если " + condition(rich) + " то");
    block(depth + 1, rich);
    if (oneIn(random_, 2)) {
      line(depth, "иначе");
      block(depth + 1, rich);
    }
    line(depth, "все");
  }

  void block(int depth, bool rich) {
    for (auto count = 1 + random_.next() % 3; count > 0; --count) {
      const auto kind = random_.next() % (depth < 4 ? 12 : 8);
      if (kind == 8) {
        loop("нц пока " + condition(rich), depth, rich);
      } else if (kind == 9) {
        loop(rich && oneIn(random_, 2) ? "нц для к от 1 до 2" : "нц 2 раза", depth, rich);
      } else if (kind > 9) {
        branch(depth, rich);
      } else if (rich && kind < 3) {
        line(depth, anyOf(random_, {"обход стены", "число шагов := число шагов + 1", "вывод \"да\", число шагов - 1"}));
      } else {
        line(depth, anyOf(random_, {"вправо", "влево", "вверх", "вниз", "закрасить"}));
      }
    }
  }

  Random& random_;
  std::string text_;
};

class Spoiler {
 public:
  Spoiler(const std::string& program, Random& random) : random_(random) {
    for (const std::string_view line : splitLines(program)) lines_.emplace_back(line);
  }

  /// The order is that of a program's fortunes: thought out wrongly, then typed badly, then pasted.
  std::string spoil() && {
    for (const auto slip :
         {&Spoiler::loseFrame, &Spoiler::useExamNotation, &Spoiler::loseKeywords, &Spoiler::useOtherWords,
          &Spoiler::misplaceSpaces, &Spoiler::mistype, &Spoiler::useOtherSigns, &Spoiler::punctuate,
          &Spoiler::changeCase, &Spoiler::useLatin, &Spoiler::joinLines, &Spoiler::fillMargin}) {
      if (oneIn(random_, 3)) (this->*slip)();
    }
    std::string text;
    for (const std::string& line : lines_) text += line + "\n";
    return text;
  }

 private:
  /// Replaces `from` by one of `choices`, here and there, if it is a whole word outside strings.
  void sometimes(std::string_view from, std::initializer_list<std::string_view> choices) {
    for (std::string& line : lines_) {
      const std::size_t at = (" " + line + " ").find(" " + std::string(from) + " ");
      if (at != std::string::npos && !line.starts_with('|') && oneIn(random_, 2))
        line.replace(at, from.size(), anyOf(random_, choices));
    }
  }

  void loseFrame() {
    lines_[0] = anyOf(random_, {"", "|использовать Робот", "использовать робот"});
    const bool single = std::count(lines_.begin(), lines_.end(), "кон") == 1;
    if (oneIn(random_, 2)) lines_[1] = anyOf(random_, {"", "|алг"});
    if (oneIn(random_, 2) && (single || lines_[1] == "алг")) lines_[2] = anyOf(random_, {"", "|нач"});
    if (oneIn(random_, 2)) lines_.back() = anyOf(random_, {"", "|кон"});
  }

  void useExamNotation() {
    for (std::string& line : lines_) {
      const std::string text(trimmed(line));
      const std::string indent = line.substr(0, line.size() - text.size());
      const std::string_view loop = "нц пока ";
      const std::string_view branch = "если ";
      if (text.starts_with(loop)) line = indent + "ПОКА <" + text.substr(loop.size()) + ">";
      if (text.starts_with(branch))
        line = indent + "ЕСЛИ < " + text.substr(branch.size(), text.rfind(" то") - branch.size()) + " > ТО";
    }
    sometimes("кц", {"КОНЕЦ ПОКА", "конец цикла"});
    sometimes("все", {"КОНЕЦ ЕСЛИ"});
    sometimes("нач", {"НАЧАЛО"});
    sometimes("кон", {"КОНЕЦ"});
  }

  void loseKeywords() {
    sometimes("то", {""});
    sometimes("нц пока", {"пока"});
    sometimes("нц для", {"для"});
    sometimes("нц 2 раза", {"нц 2", "повтори 2 раза"});
  }

  void useOtherWords() {
    sometimes("влево", {"налево"});
    sometimes("вправо", {"направо"});
    sometimes("справа свободно", {"свободно справа"});
    sometimes("снизу стена", {"стена снизу", "внизу стена"});
  }

  void misplaceSpaces() {
    sometimes("вправо", {"в право"});
    sometimes("вниз", {"в низ"});
    sometimes("сверху", {"с верху"});
    sometimes("не свободно", {"несвободно"});
    sometimes("нц пока", {"нцпока"});
    sometimes("2 раза", {"2раза"});
  }

  void mistype() {
    sometimes("вправо", {"впарво", "вправа", "врпаво"});
    sometimes("влево", {"влнво", "влеов", "слево"});
    sometimes("вверх", {"верх", "ввнрх"});
    sometimes("закрасить", {"закрасит", "зокрасить", "закрассить"});
    sometimes("свободно", {"свобдно", "свободна", "совбодно"});
    sometimes("слева", {"слево", "селва"});
    sometimes("если", {"есле", "елси"});
    sometimes("иначе", {"иначи"});
    sometimes("пока", {"пака", "пкоа"});
  }

  void useOtherSigns() {
    sometimes("-", {"–", "—", "−"});
    sometimes("\"да\",", {"«да»,", "“да”,"});
    sometimes("закрасить", {"закрасить()"});
    sometimes(":= число", {"= число"});
  }

  void punctuate() {
    const std::string mark = anyOf(random_, {".", ",", ";"});
    for (std::string& line : lines_) {
      const bool isList = line.find(',') != std::string::npos;
      if (!line.empty() && !line.starts_with('|') && !(isList && mark == ",") && oneIn(random_, 2)) line += mark;
    }
  }

  template <typename Change>
  void changeLetters(Change change) {
    for (std::string& line : lines_) {
      std::u32string letters = toUtf32(line);
      // Strings and comments stay as they are.
      const std::size_t end = std::min(letters.find_first_of(U"\"«“|"), letters.size());
      const std::size_t first = letters.find_first_not_of(' ');
      for (std::size_t i = 0; i < end; ++i) letters[i] = change(letters[i], i == first);
      line = toUtf8(letters);
    }
  }

  void changeCase() {
    const bool all = oneIn(random_, 2);
    changeLetters([all](char32_t c, bool first) { return all || first ? toUpper(c) : c; });
  }

  void useLatin() {
    changeLetters([this](char32_t c, bool /*first*/) {
      const std::size_t at = std::u32string_view(U"аеорсхАВЕКНОРСТХ").find(c);
      return at != std::u32string_view::npos && oneIn(random_, 4) ? U"aeopcxABEKHOPCTX"[at] : c;
    });
  }

  /// Only within bodies. `вывод а б = 1` has two readings, so such a line stays apart.
  void joinLines() {
    std::vector<std::string> joined;
    for (const std::string& line : lines_) {
      if (line.starts_with(' ') && !joined.empty() && joined.back().starts_with(' ') &&
          line.find(" = ") == std::string::npos && !oneIn(random_, 4)) {
        joined.back() += " " + std::string(trimmed(line));
      } else {
        joined.push_back(line);
      }
    }
    lines_ = std::move(joined);
  }

  void fillMargin() {
    const std::string dots = anyOf(random_, {"", "· ", ". "});
    const std::string after = anyOf(random_, {"", ". ", ") ", "\t"});
    for (std::size_t i = 0; i < lines_.size(); ++i) {
      if (lines_[i].starts_with(' ')) lines_[i].insert(0, dots);
      if (!after.empty()) lines_[i].insert(0, std::to_string(i + 1) + after);
    }
  }

  Random& random_;
  std::vector<std::string> lines_;
};

}  // namespace

std::string randomRobotProgram(Random& random) { return ProgramWriter(random).write(); }

std::string spoiled(const std::string& program, Random& random) { return Spoiler(program, random).spoil(); }

}  // namespace kletka::test
