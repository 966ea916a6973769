#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "interpreter/mending/vocabulary.h"

#include "base/utf.h"
#include "interpreter/executors/executor.h"
#include "interpreter/executors/robot/robot.h"
#include "interpreter/library/colour.h"

namespace kletka::mending {
namespace {

/// A word that is not Kumir's but has one meaning in it.
struct OtherWord {
  std::string_view form;
  std::string_view meaning;
  Slip slip = Slip::Synonym;
};

constexpr OtherWord kOtherWords[] = {
    {"конец пока", "кц", Slip::ExamWord},
    {"конец если", "все", Slip::ExamWord},
    {"конец цикла", "кц"},
    {"конец для", "кц"},
    {"конец повтори", "кц"},
    {"конец повтора", "кц"},
    {"кон цикла", "кц"},
    {"конец ветвления", "все"},
    {"конец условия", "все"},
    {"конец выбора", "все"},
    {"конец алгоритма", "кон"},
    {"конец программы", "кон"},
    {"начало алгоритма", "нач"},
    {"начало программы", "нач"},
    {"начало цикла", "нц"},
    {"цикл", "нц"},
    {"повтори", "нц"},
    {"повторить", "нц"},
    {"повторять", "нц"},
    {"повторяй", "нц"},
    {"алгоритм", "алг"},
    {"тогда", "то"},
    {"используй", "использовать"},
    {"исполнитель", "использовать"},
    {"истина", "да"},
    {"ложь", "нет"},
    {"true", "да"},
    {"false", "нет"},
    {"налево", "влево"},
    {"направо", "вправо"},
    {"наверх", "вверх"},
    {"закрась", "закрасить"},
    {"закрась клетку", "закрасить"},
    {"закрасить клетку", "закрасить"},
    {"закрашено", "клетка закрашена"},
    {"закрашена клетка", "клетка закрашена", Slip::WordOrder},
    {"чистая клетка", "клетка чистая", Slip::WordOrder},
    {"опусти хвост", "опустить хвост"},
    {"подними хвост", "поднять хвост"},
    {"опусти перо", "опустить перо"},
    {"подними перо", "поднять перо"},
    {"сместись в точку", "сместиться в точку"},
    {"переместиться в точку", "сместиться в точку"},
    {"сместись на вектор", "сместиться на вектор"},
    {"сдвинуться на вектор", "сместиться на вектор"},
    {"сдвинься на вектор", "сместиться на вектор"},
    {"переместиться на вектор", "сместиться на вектор"},
    {"сместиться на", "сместиться на вектор"},
    {"установить цвет", "выбрать чернила"},
    {"перекрась", "перекрасить"},
};

/// For the first word of Водолей's commands.
constexpr OtherWord kOtherVerbs[] = {
    {"наполнить", "наполни"}, {"налей", "наполни"},  {"налить", "наполни"},   {"заполни", "наполни"},
    {"вылить", "вылей"},      {"опустоши", "вылей"}, {"перелить", "перелей"},
};

/// Words that the rules for blocks resolve.
constexpr KeywordSpelling kLooseWords[] = {
    {"начало", Keyword::LooseBegin}, {"конец", Keyword::LooseEnd},   {"делать", Keyword::Filler},
    {"делай", Keyword::Filler},      {"выполнять", Keyword::Filler}, {"выполняй", Keyword::Filler},
};

constexpr OtherWord kOtherSides[] = {
    {"вверху", "сверху"}, {"наверху", "сверху"}, {"внизу", "снизу"}, {"налево", "слева"}, {"направо", "справа"},
};

constexpr OtherWord kOtherStates[] = {
    {"нет стены", "свободно"},
    {"стены нет", "свободно"},
    {"есть стена", "стена"},
    {"стенка", "стена"},
};

std::string phrase(std::string_view first, std::string_view second) {
  return std::string(first) + " " + std::string(second);
}

class StandardEntries {
 public:
  std::vector<Entry> collect() && {
    for (const KeywordSpelling& spelling : keywordSpellings()) addKeyword(spelling);
    for (const KeywordSpelling& spelling : kLooseWords) addKeyword(spelling);
    for (const Builtin& row : builtins()) addBuiltin(row);
    for (const Executor executor : importableExecutors()) {
      const std::string name(nameOf(executor));
      entries_.push_back({.form = name, .meaning = name, .role = Role::Executor, .executor = executor});
      if (!offersColours(executor)) continue;
      const std::string type(keywordOf(Type::Colour));
      entries_.push_back({.form = type, .meaning = type, .keyword = Keyword::Type, .executor = executor});
    }
    for (const OtherWord& word : kOtherWords) addOtherWord(word);
    addVesselVariants();
    addSensorVariants();
    return std::move(entries_);
  }

 private:
  void addKeyword(const KeywordSpelling& spelling) {
    const std::string text(spelling.text);
    entries_.push_back({.form = text, .meaning = text, .keyword = spelling.keyword});
  }

  void addBuiltin(const Builtin& row) {
    if (row.isTeacherOnly()) return;
    // `черный` and `чёрный` are both right, and must not be rival readings of `Черный`.
    const std::optional<Colour> colour = row.result == Type::Colour ? colourNamed(toUtf32(row.name)) : std::nullopt;
    addWithNegations(entries_, {.form = std::string(row.name),
                                .meaning = std::string(colour ? factsOf(*colour).name : row.name),
                                .role = row.result == Type::Void ? Role::Procedure : Role::Function,
                                .type = row.result,
                                .executor = row.executor,
                                .hasParameters = !row.parameters().empty()});
  }

  /// Once for each executor that has the meaning.
  void addOtherWord(const OtherWord& word) {
    for (std::size_t known = entries_.size(); known-- > 0;) {
      if (entries_[known].form != word.meaning) continue;
      Entry entry = entries_[known];
      entry.form = word.form;
      entry.slip = word.slip;
      entries_.push_back(std::move(entry));
    }
  }

  void addVesselVariants() {
    for (const Builtin& row : descriptorOf(Executor::Vessels).builtins) {
      for (const OtherWord& verb : kOtherVerbs) {
        if (!row.name.starts_with(verb.meaning)) continue;
        addOtherWord({phrase(verb.form, row.name.substr(verb.meaning.size() + 1)), row.name});
      }
    }
  }

  /// `свободно вправо` is left out: it may be a condition cut short and then a command.
  void addSensorVariants() {
    // Or `закрашено` would be read by itself, and `клетка` left over.
    addWithNegations(entries_, variant("клетка закрашено", "клетка закрашена", Slip::Synonym));
    for (const std::string_view state : {"свободно", "стена"}) {
      for (const OtherWord& side : kOtherSides)
        addWithNegations(entries_, variant(phrase(side.form, state), phrase(side.meaning, state), Slip::Synonym));
    }
    for (const robot::SideCommands& commands : robot::kSideCommands) {
      const std::string side = Message(*commands.where).text(Language::Russian);
      for (const std::string_view state : {"свободно", "стена"}) {
        addWithNegations(entries_,
                         variant(phrase(builtin(commands.move).name, state), phrase(side, state), Slip::Synonym));
        entries_.push_back(variant(phrase(state, side), phrase(side, state), Slip::WordOrder));
      }
      for (const OtherWord& state : kOtherStates) {
        entries_.push_back(variant(phrase(side, state.form), phrase(side, state.meaning), Slip::Synonym));
        entries_.push_back(variant(phrase(state.form, side), phrase(side, state.meaning), Slip::Synonym));
      }
    }
  }

  Entry variant(std::string_view form, std::string_view meaning, Slip slip) const {
    Entry entry;
    for (const Entry& known : entries_)
      if (known.form == meaning) entry = known;
    entry.form = form;
    entry.slip = slip;
    return entry;
  }

  std::vector<Entry> entries_;
};

}  // namespace

const Vocabulary& standardVocabulary() {
  static const Vocabulary kVocabulary(StandardEntries().collect());
  return kVocabulary;
}

bool callsForImport(const Entry& entry) {
  return entry.executor != Executor::Standard && descriptorOf(entry.executor).needsImport &&
         (entry.role == Role::Procedure || entry.type == Type::Bool);
}

bool takesBareArguments(const Entry& entry) {
  return entry.role == Role::Procedure && entry.hasParameters && isPictured(entry.executor);
}

Token makeStandardName(std::string_view name, Executor executor, Span origin) {
  Token token = makeToken(Kind::Name, name, origin);
  for (const Entry& entry : standardVocabulary().entries()) {
    if (entry.form == name && entry.executor == executor) token.entry = &entry;
  }
  return token;
}

}  // namespace kletka::mending
