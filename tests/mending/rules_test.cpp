#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "interpreter/compile.h"
#include "interpreter/mending/mend.h"
#include "interpreter/mending/vocabulary.h"
#include "interpreter/syntax/format.h"
#include "tests/support/scratch_folder.h"

namespace kletka::mending {
namespace {

using syntax::formatProgram;

/// In the tables, a text that starts with `~` is the body of this program, whose first line is line 4.
std::string expanded(std::string_view text) {
  if (!text.starts_with('~')) return std::string(text);
  return "использовать Робот\nалг\nнач\n" + std::string(text.substr(1)) + "\nкон\n";
}

struct Mended {
  std::string_view code;  ///< Without `repair-`.
  int line;
  std::string_view sloppy;
  std::string_view clean;
};

// clang-format off
constexpr Mended kMended[] = {
    {"invisible", 4, "~за\u00ADкра\u200Bсить", "~закрасить"},
    {"invisible", 4, "~\fвправо\u200E", "~вправо"},
    {"invisible", 4, "~цел мои\u0306\nмой := 1", "~цел мой\nмой := 1"},
    {"margin-mark", 4, "~· нц 2 раза\n· · вправо\n·кц", "~нц 2 раза\nвправо\nкц"},
    {"margin-mark", 4, "~• вправо\n– вниз\n- вниз\n. . вверх", "~вправо\nвниз\nвниз\nвверх"},
    {"line-number", 4, "~1) вправо\n2)вниз\n3.вверх\n3.1. влево\n(4) вниз\n5: вниз", "~вправо\nвниз\nвверх\nвлево\nвниз\nвниз"},
    {"line-number", 1, "1 использовать Робот\n2 алг\n3 нач\n4 3 раза\n5 · вниз\n6 кц\n7 кон", "~нц 3 раза\nвниз\nкц"},
    {"line-number", 4, "~1. вправо 2. вниз 3. закрасить", "~вправо\nвниз\nзакрасить"},
    {"heading", 2, "ученик 01\nЗадание 15.1\nиспользовать Робот\nалг нач кон", "| ученик 01\n| Задание 15.1\nиспользовать Робот\nалг нач кон"},
    {"contract-in-words", 2, "алг\nнадо: закрасить все клетки у стены\nнач кон", "алг\nнадо | закрасить все клетки у стены\nнач кон"},
    {"commented-header", 2, "использовать Робот\n|алг\n|нач\nнц 2 раз вниз кц\n|кон", "~нц 2 раз вниз кц"},
    {"commented-header", 6, "~обход\nкон\n|алг обход\nнач\nвниз", "~обход\nкон\nалг обход\nнач\nвниз"},
    {"exam-notation", 1, "Опустить хвост Вперёд 2,5", "использовать Черепаха\nопустить хвост\nвперед(2.5)"},
    {"tail-down", 1, "Повтори 7 [Вперёд 10 Направо 120]", "использовать Черепаха\nалг\nнач\nопустить хвост\nнц 7 раз\nвперед(10)\nвправо(120)\nкц\nкон"},
    {"bare-arguments", 2, "использовать Черепаха; вещ а = 1; вперед(1)\nназад а * 2, влево -90 вперд 3; назад4", "использовать Черепаха; вещ а = 1; вперед(1)\nназад(а * 2); влево(-90); вперед(3); назад(4)"},
    {"bare-arguments", 2, "использовать Чертёжник\nсместись на вектор 1, 2", "использовать Чертежник\nсместиться на вектор(1, 2)"},
    {"letter-case", 2, "использовать Черепаха\nЦвет ц = Черный\nцел цвет фона\nцвет фона := 1", "использовать Черепаха\nцвет ц = чёрный\nцел цвет фона\nцвет фона := 1"},
    {"missing-import", 3, "алг п(цвет ц)\nнач\nвыбрать чернила(ц); опустить перо\nкон", "использовать Чертежник\nалг п(цвет ц)\nнач\nвыбрать чернила(ц); опустить перо\nкон"},
    {"quotes", 4, "~вывод «Привет | мир», “да”, „нет“, ‘я’", R"(~вывод "Привет | мир", "да", "нет", "я")"},
    {"quotes", 4, "~вывод «он сказал \"да\" и «нет»», \"а”", R"(~вывод 'он сказал "да" и «нет»', "а")"},
    {"typographic-sign", 4, "~вывод 5–2, −1, 2×3", "~вывод 5-2, -1, 2*3"},
    {"operator", 4, "~вывод 1 == 1, 1!=2, 2 => 1, 2^3, да && нет", "~вывод 1 = 1, 1<>2, 2 >= 1, 2**3, да и нет"},
    {"operator", 4, "~цел к; к : = 1", "~цел к; к := 1"},
    {"operator", 4, "~если справа стена || снизу стена||1 != 2 то вниз все || вниз", "~если справа стена или снизу стена или 1 <> 2 то вниз все || вниз"},
    {"operator", 4, "~ПОКА <справа свободно || снизу свобдно> вправо", "~нц пока справа свободно или снизу свободно; вправо кц"},
    {"letter-case", 5, "~если справа свободно то || идём\nВправо\nвсе", "~если справа свободно то || идём\nвправо\nвсе"},
    {"operator", 5, "~лог а, б\nнц пока (а || б) | пока можно\nкц", "~лог а, б\nнц пока (а или б) | пока можно\nкц"},
    {"operator", 4, "~если справа стена || снизу стена\nвверх\nвсе", "~если справа стена или снизу стена то\nвверх\nвсе"},
    {"operator", 4, "~если справа стена ||\nснизу стена то все", "~если справа стена или снизу стена то все\n"},
    {"operator", 5, "~выбор\nпри справа стена || снизу стена: вверх\nвсе", "~выбор\nпри справа стена или снизу стена: вверх\nвсе"},
    {"parameter-separator", 1, "алг п(арг цел а, б; рез цел в; аргрез лит г)\nнач в := div(а; б)\nкон", "алг п(арг цел а, б, рез цел в, аргрез лит г)\nнач в := div(а, б)\nкон"},
    {"parameter-separator", 1, "алг п(цел а;\nвещ б)\nнач\nкон", "алг п(цел а, вещ б)\n\nнач\nкон"},
    {"glued-words", 1, "алгнач\nвниз\nкон", "~вниз"},
    {"glued-words", 4, "~нцпока несправа стена\nвправовниз\nкц", "~нц пока не справа стена\nвправо\nвниз\nкц"},
    {"glued-words", 4, "~нц3раза\nвниз\nкц", "~нц 3 раза\nвниз\nкц"},
    {"glued-words", 4, "~если справа свободното вправо все", "~если справа свободно то вправо все"},
    {"letter-case", 4, "~НЦ ПОКА Справа Свободно\nВправо\nКц", "~нц пока справа свободно\nвправо\nкц"},
    {"letter-case", 4, "~Цел число шагов\nЧисло шагов := 1", "~цел число шагов\nчисло шагов := 1"},
    {"letter-case", 1, "АЛГ\nНАЧ\nВЫВОД Ф(2)\nКОН\nАЛГ ЦЕЛ Ф(АРГ ЦЕЛ Н)\nНАЧ\nЗНАЧ := Н\nКОН",
     "алг\nнач\nвывод Ф(2)\nкон\nалг цел Ф(арг цел Н)\nнач\nзнач := Н\nкон"},
    {"letter-case", 4, "~шаг вниз\nкон\nалг Шаг вниз\nнач", "~Шаг вниз\nкон\nалг Шаг вниз\nнач"},
    {"yo", 5, "~цел счёт\nсчет := 1", "~цел счёт\nсчёт := 1"},
    {"look-alike", 4, "~ecли cпpaвa cвoбoднo TO впpaвo BCE", "~если справа свободно то вправо все"},
    {"look-alike", 5, "~цел а\na := 1", "~цел а\nа := 1"},
    {"look-alike", 5, "~цел а\na := 1\nкон\nалг п(цел a)\nнач", "~цел а\nа := 1\nкон\nалг п(цел a)\nнач"},
    {"spacing", 4, "~в право; за красить", "~вправо; закрасить"},
    {"spacing", 4, "~утв справа несвободно или с низу свободно, клетказакрашена", "~утв справа не свободно или снизу свободно, клетка закрашена"},
    {"exam-word", 6, "~ПОКА справа свободно\nвправо\nКОНЕЦ ПОКА", "~нц пока справа свободно\nвправо\nкц"},
    {"synonym", 4, "~направо; на лево; наверх; закрась клетку", "~вправо; влево; вверх; закрасить"},
    {"synonym", 4, "~повтори 2 раза\nвниз\nконец цикла", "~нц 2 раза\nвниз\nкц"},
    {"synonym", 4, "~утв внизу не свободно, справа нет стены", "~утв снизу не свободно, справа свободно"},
    {"synonym", 4, "~утв клетка закрашено, клетка не закрашено", "~утв клетка закрашена, клетка не закрашена"},
    {"synonym", 4, "~лог а = ложь\nа := ИСТИНА или false", "~лог а = нет\nа := да или нет"},
    {"word-order", 4, "~утв свободно справа, не стена снизу", "~утв справа свободно, не снизу стена"},
    {"typo", 4, "~закрасит; впарво; вннз; вверхх; вни3", "~закрасить; вправо; вниз; вверх; вниз"},
    {"typo", 4, "~есле слево свободно то слево вес", "~если слева свободно то влево все"},
    {"typo", 4, "~нц пака спарва свободна\nв парво\nцк", "~нц пока справа свободно\nвправо\nкц"},
    {"typo", 4, "~утв не слево стена", "~утв не слева стена"},
    {"typo", 1, "использвать Робто\nагл\nнча\nцле к\nк := 1\nвниз\nкно", "~цел к\nк := 1\nвниз"},
    {"typo", 5, "~цел сумма\nвывод сума\nобхд\nкон\nалг обход\nнач", "~цел сумма\nвывод сумма\nобход\nкон\nалг обход\nнач"},
    {"typo", 4, "~ну пока справа свободно\nвправо\nку", "~нц пока справа свободно\nвправо\nкц"},
    {"angle-brackets", 4, "~если <справа свободно или снизу стена> и не <1 > 2> то все", "~если (справа свободно или снизу стена) и не (1 > 2) то все"},
    {"bare-arguments", 4, "использовать Чертежник\nалг\nнач\nсместиться в точку 1,5\nкон", "использовать Чертежник\nалг\nнач\nсместиться в точку(1, 5)\nкон"},
    {"jump-brackets", 4, "использовать Кузнечик\nалг\nнач\nвперед(3)\nкон\n", "использовать Кузнечик\nалг\nнач\nвперед 3\nкон\n"},
    {"empty-brackets", 4, "~вправо()\nесли снизу стена() то п() все\nкон\nалг п()\nнач", "~вправо\nесли снизу стена то п все\nкон\nалг п\nнач"},
    {"repeat-brackets", 4, "~Повтори 2 [Вправо Повтори 3 [вниз]]", "~нц 2 раз вправо; нц 3 раз вниз кц кц"},
    {"broken-line", 5, "~если справа свободно\nи снизу стена или\nслева стена то все", "~если справа свободно и снизу стена или слева стена то все\n"},
    {"broken-line", 5, "~вывод 1,\n2 +\n3", "~вывод 1, 2 + 3\n"},
    {"broken-line", 5, "~вывод 1,\n2.5,\n3.5,\n- 3", "~вывод 1, 2.5, 3.5, -3\n"},
    {"broken-line", 5, "~- вывод 1 +\n- 2\n1) вывод 1,\n2) 3", "~вывод 1 + 2\n\nвывод 1, 3\n"},
    {"full-stop", 4, "~вправо.\nвниз!\nнц 2 раз вверх. кц.", "~вправо\nвниз\nнц 2 раз вверх кц"},
    {"full-stop", 5, "~цел к\nк := 1.", "~цел к\nк := 1"},
    {"separator", 4, "~вправо, вниз и закрасить,\nесли справа стена, то вниз, иначе вверх все", "~вправо\nвниз\nзакрасить\nесли справа стена то вниз иначе вверх все"},
    {"colon", 4, "~если справа стена:\nвниз\nиначе:\nвверх\nвсе", "~если справа стена то\nвниз\nиначе\nвверх\nвсе"},
    {"assignment", 5, "~цел таб т[1:2]\nт[1] = 5", "~цел таб т[1:2]\nт[1] := 5"},
    {"comparison", 5, "~цел к = 1\nесли к := 1 то все", "~цел к = 1\nесли к = 1 то все"},
    {"extra-word", 4, "~ПОКА <справа свободно> ДЕЛАТЬ вправо", "~нц пока справа свободно; вправо кц"},
    {"extra-word", 4, "~нц пока справа свободно то\nвправо\nкц", "~нц пока справа свободно\nвправо\nкц"},
    {"loop-word-place", 5, "~пока справа свободно\nнц\nвправо\nкц", "~нц пока справа свободно\n\nвправо\nкц"},
    {"loop-word-place", 4, "~нц пока справа свободно повторять\nвправо\nкц", "~нц пока справа свободно\nвправо\nкц"},
    {"one-line-loop", 2, "НАЧАЛО\nПОКА < снизу свободно > вниз\nПОКА <справа свободно> вправо\nзакрасить\nКОНЕЦ",
     "~нц пока снизу свободно; вниз кц\nнц пока справа свободно; вправо кц\nзакрасить"},
    {"one-line-loop", 1, "НАЧАЛО ПОКА <снизу свободно> вниз ПОКА <слева свободно> влево КОНЕЦ",
     "~нц пока снизу свободно; вниз кц нц пока слева свободно; влево кц"},
    {"one-line-loop", 5, "~ПОКА <снизу свободно>\nПОКА <справа свободно> вправо\nвниз\nКОНЕЦ ПОКА",
     "~нц пока снизу свободно\nнц пока справа свободно; вправо кц\nвниз\nкц"},
    {"one-line-loop", 4, "~ПОКА <снизу свободно> ПОКА <справа свободно> вправо", "~нц пока снизу свободно нц пока справа свободно; вправо кц кц"},
    {"one-line-loop", 4, "~ПОКА <снизу свободно> ЕСЛИ <справа свободно> ТО вправо ИНАЧЕ вниз КОНЕЦ ЕСЛИ\nзакрасить",
     "~нц пока снизу свободно если справа свободно то вправо иначе вниз все кц\nзакрасить"},
    {"missing-loop-word", 4, "~пока справа свободно закрасить вправо кц", "~нц пока справа свободно; закрасить; вправо кц"},
    {"missing-loop-word", 5, "~цел к\nдля к от 1 до 2\n2 раза\nкц\nкц", "~цел к\nнц для к от 1 до 2\nнц 2 раза\nкц\nкц"},
    {"loop-header", 4, "~нц 3\nвниз\nкц\nнц справа свободно вправо кц", "~нц 3 раз\nвниз\nкц\nнц пока справа свободно; вправо кц"},
    {"loop-header", 5, "~цел к\nнц к от 1 до 2 кц\nнц для к := 1 до 2 кц", "~цел к\nнц для к от 1 до 2 кц\nнц для к от 1 до 2 кц"},
    {"missing-then", 4, "~если справа свободно вправо все", "~если справа свободно то вправо все"},
    {"missing-then", 4, "~если справа свободно // если можно, то идём\nвправо\nвсе", "~если справа свободно то | если можно, то идём\nвправо\nвсе"},
    {"missing-colon", 5, "~выбор\nпри справа стена вниз\nвсе", "~выбор\nпри справа стена: вниз\nвсе"},
    {"begin-end", 1, "начало\nнц 2 раза\nесли снизу свободно то\nвниз\nконец\nконец\nконец", "~нц 2 раза\nесли снизу свободно то\nвниз\nвсе\nкц"},
    {"begin-end", 3, "повтори 2 раза\nвниз\nконец", "~нц 2 раза\nвниз\nкц"},
    {"idle-begin-end", 4, "~НАЧАЛО вниз КОНЕЦ", "~вниз"},
    {"idle-begin-end", 4, "~если справа стена то начало вниз конец иначе начало вверх конец", "~если справа стена то вниз иначе вверх все"},
    {"else-if", 8, "~если справа стена то\n  вниз\nиначе если слева стена то\n  вверх\nвсе\nзакрасить",
     "~если справа стена то\nвниз\nиначе если слева стена то\nвверх\nвсе все\nзакрасить"},
    {"repeated-import", 1, "использовать Робот; использовать Робот\nалг\nнач\nвниз\nкон", "~вниз"},
    {"import-place", 2, "алг\nнач использовать Робот\nвниз\nкон", "~вниз"},
    {"missing-header", 1, "нц 2 раза вниз кц", "~нц 2 раза вниз кц"},
    {"missing-header", 2, "использовать Робот\nнач\nвниз\nкон", "~вниз"},
    {"missing-header", 2, "цел к\nобход\nалг обход\nнач\nвниз; к := 1\nкон", "использовать Робот\nцел к\nалг\nнач\nобход\nкон\nалг обход\nнач\nвниз; к := 1\nкон"},
    {"missing-begin", 2, "использовать Робот\nалг\nвниз\nкон", "~вниз"},
    {"begin-place", 3, "использовать Робот\nалг\nцел к\nнач к := 1\nкон", "~цел к\nк := 1"},
    {"title", 2, "использовать Робот\nалг Задача №15.1\nнач\nвниз\nкон", "~вниз"},
    {"title", 2, "использовать Робот\nалг вправо и вниз\nнач\nвниз\nкон", "~вниз"},
    {"introduction", 2, "использовать Робот\nнц 2 раза вниз кц\nалг нач вправо\nкон", "~нц 2 раза вниз кц\nвправо"},
    {"missing-end", 4, "~п\nалг п\nнач", "~п\nкон\nалг п\nнач"},
    {"missing-end", 3, "алг\nнач\nвывод 1\n|#%%\nалг @тестирование\nнач\nкон", "алг\nнач\nвывод 1\nкон\n|#%%\nалг @тестирование\nнач\nкон"},
    {"commented-import", 1, "| использовать робот\nалг\nнач\nвниз\nкон", "~вниз"},
    {"missing-import", 3, "алг\nнач\nвниз\nкон", "~вниз"},
    {"missing-import", 2, "исп М\nалг п нач вниз кон\nкон_исп", "исп М\nиспользовать Робот\nалг п нач вниз кон\nкон_исп"},
    {"initial-value", 4, "~цел а := 1, б = а + 1", "~цел а = 1; цел б; б := а + 1"},
    {"declaration-place", 5, "~нц 2 раза\nцел к = 1\nкц\nесли да то цел к; к := 2 все", "~цел к\nнц 2 раза\nк := 1\nкц\nесли да то к := 2 все"},
    {"comment", 4, "~вниз // туда\n# сюда\nвывод 1 /* один */\n! всё", "~вниз | туда\n| сюда\nвывод 1 | один\n| всё"},
    {"several-commands", 4, "~нц пока справа свободно закрасить вправо кц вниз", "~нц пока справа свободно; закрасить; вправо кц; вниз"},
    {"several-commands", 4, "~цел к к := 0 нц 2 раз к := к + 1 вниз кц вывод к", "~цел к; к := 0; нц 2 раз к := к + 1; вниз кц; вывод к"},
};

/// A program that must stay an error, though a rule comes close.
struct Refused {
  std::string_view why;
  std::vector<int> lines;
  std::string_view text;
  std::string_view code{};
};

std::vector<Refused> refusedPrograms() {
  return {
      {"a loop could close in two places", {4}, "~нц пока справа свободно\nвправо\nзакрасить"},
      {"so could one that lacks нц too", {4}, "~пока справа свободно вправо\nзакрасить"},
      {"the last КОНЕЦ is the program's", {2}, "НАЧАЛО\nПОКА <справа свободно>\nвправо\nзакрасить\nКОНЕЦ"},
      {"a one-line loop has one command", {4}, "~ПОКА <справа свободно> вправо закрасить"},
      {"indentation speaks against one command", {4}, "~ПОКА <справа свободно> вправо\n    закрасить"},
      {"a branch could close in two places", {4}, "~если справа свободно то\nвправо\nзакрасить"},
      {"the last command may be inside иначе", {6}, "~если справа стена то\nвниз\nиначе если слева стена то\nвверх\nвсе\nзакрасить"},
      {"an unknown word is not guessed", {5}, "~впарво\nпрыгнуть"},
      {"a first line may be a command", {1}, "прыгнуть\nвправо"},
      {"a condition with a variable is not prose", {2}, "алг п(цел н)\nдано н больше нуля\nнач\nкон"},
      {"an unknown word continues nothing", {4, 5}, "~вывод 1 +\nпрыгнуть"},
      {"two letters are not a typo", {4}, "~покрасить"},
      {"a side is not a command", {4}, "~слева"},
      {"a command is not a condition", {4}, "~нц пока слево\nкц"},
      {"a typo could lose or keep не", {4}, "~утв справа нсвободно", "unclear-word"},
      {"a typo fits two names", {4}, "~обхол\nкон\nалг обход\nнач\nкон\nалг обхож\nнач", "unclear-word"},
      {"the case fits two names", {4}, "~ВПРАВО\nкон\nалг Вправо\nнач", "unclear-word"},
      {"a number may be a count of steps", {4}, "~3 вправо"},
      {"and is never dropped", {4}, "~вправо3"},
      {"a short word is never swallowed", {4}, "~вправо к"},
      {"digits tell names apart", {4}, "~этап2\nкон\nалг этап1\nнач"},
      {"so do capital labels", {4}, "~рядБ\nкон\nалг рядА\nнач"},
      {"a name both set and read is another variable", {5}, "~цел xmin\nymin := ymin + 1"},
      {"h does not look like н", {5}, "~цел н\nh := 1"},
      {"sqr is not sqrt", {4}, "~вывод sqr(4)"},
      {"an unknown command is not a declaration", {4}, "~сам иди"},
      {"// may divide", {4}, "~вывод 7 // 2", "unclear-slashes"},
      {"// may divide a count", {4}, "~нц 6 // 2 раз\nкц", "unclear-slashes"},
      {"// may divide in a condition", {4}, "~если 1 > 6 // 2 то\nвниз\nвсе", "unclear-slashes"},
      {"// may divide by a function", {4}, "~вывод 6 // iabs(2)", "unclear-slashes"},
      {"// may divide on a broken line", {4}, "~утв 1 > 6 // 2\nи да", "unclear-slashes"},
      {"| may join conditions", {4}, "~если справа стена | снизу стена то\nвверх\nвсе", "unclear-comment"},
      {"|| may join an unknown condition", {4}, "~пока справа стена || снизу пусто\nвверх\nкц", "unclear-comment"},
      {"|| may go on from the line above", {5}, "~если справа стена\n|| снизу стена то\nвверх\nвсе", "unclear-comment"},
      {"a stray letter may be не", {4}, "~утв нсправа свободно", "unclear-word"},
      {"so may its other half", {5}, "~лог найдено\nутв енайдено", "unclear-word"},
      {"also after a keyword", {4}, "~утвн справа свободно", "unclear-word"},
      {"не is not на", {4}, "~утв неправо свободно", "unclear-word"},
      {"a stray letter may be a variable", {5}, "~цел к\nвыводк - 1", "unclear-word"},
      {"an assignment may mean a new variable", {5, 6, 7, 8}, "~цел сумма, номер, длина; цел таб ряды[1:2]\nсума := 1\nввод нмер\nрядв[1] := 1\nнц для длна от 1 до 2 кц"},
      {"axes tell names apart", {5}, "~цел шагх\nвывод шагу"},
      {"an entrance is not an exit", {4}, "~вход"},
      {"! may be a factorial", {4}, "~вывод 5!"},
      {"! may start a comment", {4}, "~вправо ! закрасить"},
      {"a comma may join conditions", {5}, "~цел а, б\nнц пока а > 0, б = 0\nкц"},
      {"a comma may go on with the output", {5}, "~цел а, б\nвывод а,\nб = 0"},
      {"= after нц may compare", {5}, "~цел а\nнц а = 0\nкц"},
      {"the branch may stand before its condition", {4}, "~закрасить если клетка чистая все"},
      {"so may the body of a loop", {4}, "~вправо пока справа свободно кц"},
      {"the mode may end at the semicolon", {1}, "алг п(рез цел а; цел б)\nнач\nкон", "unclear-parameter"},
      {"а = б = 0 may assign both", {5}, "~лог а, б\nа = б = да"},
      {"a lone sensor may be a forgotten variable", {3}, "алг\nнач\nвывод температура\nкон"},
      {"the bounds change in the loop", {6}, "~цел н = 1\nнц 2 раза\nцел таб т[1:н]\nкц"},
      {"the global would be hidden too soon", {5}, "цел к = 1\nалг\nнач\nнц 2 раз вывод к\nцел к\nкц\nкон"},
      {"an unwritten algorithm is not an empty one", {5}, "алг\nнач\nп\nкон\nалг п"},
      {"another executor gets no Robot", {1}, "использовать Вертун\nалг\nнач\nВправо(90)\nкон"},
      {"errors keep their lines", {3, 6}, "1. ПОКА <справа свободно> вправо\n2. Вниз.\n3. прыгнуть\n\n4. вниз вниз\n5. вывод икс"},
  };
}

/// Lawful programs full of things that look like slips.
constexpr std::string_view kLawful[] = {
    "~Вправо\nкон\nалг Вправо\nнач\nвниз",
    "~налево; конец; в право\nкон\nалг налево нач кон\nалг конец нач кон\nалг в право нач",
    "~цел И, Шаг, Рез, Кон, начало\nИ := 1; Шаг := 2; Рез := И; Кон := Шаг; начало := Кон",
    "~цел истина, алгнач\nистина := 1\nалгнач := истина",
    "~если справа стена || снизу стена\nто вверх || снизу стена\nвсе",
    "~лог т = да\nвывод не т",
    "исп исполнитель\nкон_исп\nисп Флаг\nлог флаг\nкон_исп Флаг",
    "~вниз а б в г д е ж з к л м н вверх\nкон\nалг вниз а б в г д е ж з к л м н вверх\nнач",
    "~Лог файла\nкон\nалг Лог файла\nнач",
    "~цел а, a, А\nа := 1; a := 2; А := 3",
    "~вывод \"ВПРАВО. «да» — // 1.\", 'в право'  | ВПРАВО, впарво.",
    "~вещ х\nх := 1.\nвывод 2.",
    "~ура!; туда–сюда\nкон\nалг ура! нач кон\nалг туда–сюда нач",
    "~цел к = 2\nнц к раз кц\nнц к := к - 1 кц при к < 0\nнц вниз; выход кц",
    "~выбор при справа стена: вниз; при клетка не закрашена: закрасить иначе вверх все",
    "~если справа стена то вниз иначе если слева стена то вверх все все",
    "использовать Робот\nвниз\nалг\n# описание\nдано да\nнач\nкон\n|алг п\n|нач\n|вниз\n|кон",
};
// clang-format on

std::vector<int> linesOf(const std::vector<Diagnostic>& diagnostics) {
  std::vector<int> lines;
  lines.reserve(diagnostics.size());
  for (const Diagnostic& diagnostic : diagnostics) lines.push_back(diagnostic.span.line);
  return lines;
}

std::string wordingOf(const std::vector<Diagnostic>& diagnostics) {
  std::string text;
  for (const Diagnostic& diagnostic : diagnostics)
    text += std::to_string(diagnostic.span.line) + ": " + diagnostic.message.text(Language::English) + "\n";
  return text;
}

TEST(RepairRules, MendEachSlipAndReportItsLine) {
  for (const Mended& row : kMended) {
    SCOPED_TRACE(row.sloppy);
    const Compilation compilation = compile(expanded(row.sloppy));
    EXPECT_EQ(wordingOf(compilation.errors), "");
    EXPECT_EQ(formatProgram(compilation.repairedText), formatProgram(expanded(row.clean)));
    const auto isExpected = [&](const Diagnostic& repair) {
      return repair.message.code() == "repair-" + std::string(row.code) && repair.span.line == row.line;
    };
    EXPECT_TRUE(std::any_of(compilation.repairs.begin(), compilation.repairs.end(), isExpected))
        << wordingOf(compilation.repairs);
    EXPECT_FALSE(compile(expanded(row.sloppy), {.strict = true}).ok());
    EXPECT_EQ(wordingOf(mendProgram(expanded(row.clean)).mends), "");
  }
}

TEST(RepairRules, EachIsTestedAndDocumented) {
  std::set<std::string> tested;
  for (const Mended& row : kMended) tested.insert("repair-" + std::string(row.code));
  const std::string page = test::readBytes(test::sourcePath("docs/repairs.md"));
  for (const std::string_view code : ruleCodes()) {
    EXPECT_EQ(tested.count(std::string(code)), 1U) << code;
    EXPECT_NE(page.find("`" + std::string(code) + "`"), std::string::npos) << code;
  }
}

TEST(RepairRules, DoNotGuess) {
  for (const Refused& row : refusedPrograms()) {
    SCOPED_TRACE(row.why);
    const Compilation compilation = compile(expanded(row.text));
    EXPECT_EQ(linesOf(compilation.errors), row.lines) << wordingOf(compilation.errors) << compilation.repairedText;
    if (row.code.empty() || compilation.errors.empty()) continue;
    EXPECT_EQ(compilation.errors[0].message.code(), row.code);
  }
}

TEST(RepairRules, TakeNoEverydayWordForAKeyword) {
  for (const std::string_view line :
       {"уйти из ниши", "вниз на две", "вправо ид вниз", "вправо иди вниз", "на 2 клетки"}) {
    const Compilation compilation = compile(expanded("~" + std::string(line)));
    EXPECT_EQ(linesOf(compilation.errors), std::vector{4}) << line;
    EXPECT_EQ(wordingOf(compilation.repairs), "") << line;
  }
}

TEST(Warnings, PointAtBarsThatLookLikeOr) {
  const std::string program = expanded(
      "~лог а, б\nнц пока а || б\nкц_при а || что-то\nесли а\n|| б\nто а := б || справа стена\nвсе\n"
      "а := да || начнём\nвниз || снизу стена\nутв а | б\n|| конец\nвывод \"||\"");
  for (const bool strict : {false, true}) {
    const Compilation compilation = compile(program, {.strict = strict});
    EXPECT_TRUE(compilation.ok());
    EXPECT_EQ(compilation.repairedText, program);
    EXPECT_EQ(linesOf(compilation.warnings), (std::vector{5, 6, 8, 9}));
  }
}

TEST(Warnings, KeepTheirPlaceInAMendedProgram) {
  const Compilation compilation = compile("1.   нц пока справа свободно || снизу свободно\n2. вправо\n3. кц\n");
  EXPECT_TRUE(compilation.ok());
  ASSERT_EQ(compilation.warnings.size(), 1U);
  EXPECT_EQ(compilation.warnings[0].span, (Span{1, 30, 2}));
}

TEST(Warnings, ReachTheUserOfEachCommand) {
  const test::ScratchFolder folder;
  folder.write("p.kum", expanded("~нц пока справа свободно || снизу свободно\nвправо\nкц"));
  for (std::vector<std::string> command : std::vector<std::vector<std::string>>{
           {"check", "p.kum"}, {"run", "p.kum"}, {"verify", "p.kum", "--task", "to-the-corner"}}) {
    EXPECT_NE(folder.kletka(command).err.find("«или»"), std::string::npos) << command[0];
    command.emplace_back("--json");
    EXPECT_NE(folder.kletka(command).out.find(R"("warnings":[{"line":4,)"), std::string::npos) << command[0];
  }
}

TEST(RepairRules, LeaveLawfulTextAloneEvenBesideASlip) {
  for (const std::string_view text : kLawful) {
    SCOPED_TRACE(text);
    const std::string lawful = expanded(text);
    EXPECT_EQ(wordingOf(compile(lawful, {.strict = true}).errors), "");
    const Compilation compilation = compile("1. " + lawful);
    EXPECT_EQ(compilation.repairs.size(), 1U) << wordingOf(compilation.repairs);
    EXPECT_EQ(formatProgram(compilation.repairedText), formatProgram(lawful));
  }
}

TEST(RepairRules, MendNamesUpToTheLimits) {
  const auto isMended = [](const std::string& rest) { return compile("цел я" + rest + "\nЯ" + rest + " := 1").ok(); };
  const auto words = [](std::size_t count) {
    std::string text;
    for (; count > 0; --count) text += " z";
    return text;
  };
  EXPECT_TRUE(isMended(words(kLongestNameWords - 1)));
  EXPECT_FALSE(isMended(words(kLongestNameWords)));
  EXPECT_TRUE(isMended(std::string(kLongestNameLetters - 1, 'z')));
  EXPECT_FALSE(isMended(std::string(kLongestNameLetters, 'z')));
}

TEST(RepairRules, RespectTheNamesOfUsedFiles) {
  const auto loader = [](const std::string&) { return "алг налево\nнач\nвывод 1\nкон\n"; };
  const Compilation compilation = compile("использовать \"б.kum\"\nалг\nнач\nналево.\nкон\n", {.loader = loader});
  EXPECT_TRUE(compilation.ok());
  EXPECT_EQ(compilation.repairs.size(), 1U) << wordingOf(compilation.repairs);
}

TEST(RepairRules, KeepTheColumnsOfErrorsAndRepairs) {
  const Compilation compilation = compile("12. в право; вывод   икс + 1\n");
  ASSERT_EQ(compilation.errors.size(), 1U);
  EXPECT_EQ(compilation.errors[0].span, (Span{1, 22, 3}));
  EXPECT_EQ(compilation.repairs.front().span, (Span{1, 1, 3}));
  EXPECT_EQ(compilation.repairs.back().span, (Span{1, 5, 7}));
}

TEST(Advice, CanBeLeftOutWithoutChangingTheError) {
  const auto errorOf = [](bool advises) {
    return compile(expanded("~вправл"), {.strict = true, .advises = advises}).errors.at(0).message;
  };
  EXPECT_EQ(errorOf(false).text(Language::Russian), errorOf(true).text(Language::Russian));
  EXPECT_NE(errorOf(true).hint(Language::Russian).find("вправо"), std::string::npos);
  EXPECT_EQ(errorOf(false).hint(Language::Russian).find("вправо"), std::string::npos);
}

}  // namespace
}  // namespace kletka::mending
