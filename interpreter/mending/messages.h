#pragma once

#include "base/wording.h"

namespace kletka::msg {

// Mended slips, which users know as repairs. Each may mention what was {written} and what was {meant}.

inline constexpr Wording kMendInvisible{
    "repair-invisible",
    {"В строке был невидимый знак. Мы его убрали.", "This line held an invisible character. We removed it."},
    {"Такие знаки попадают в программу, когда её копируют из Word, PDF или с сайта.",
     "Such characters come along when a program is copied from Word, a PDF or a website."}};

inline constexpr Wording kMendMargin{
    "repair-margin-mark",
    {"Мы убрали «{written}» в начале строки.", R"(We removed "{written}" from the start of the line.)"},
    {"Отступ делают пробелами. Точки редактор рисует сам.",
     "Indent with spaces. The editor draws the dots by itself."}};

inline constexpr Wording kMendLineNumber{
    "repair-line-number",
    {"Мы убрали номер строки «{written}».", R"(We removed the line number "{written}".)"},
    {"Строки программы не нумеруют.", "The lines of a program are not numbered."}};

inline constexpr Wording kMendHeading{"repair-heading",
                                      {"Строка «{written}» — не команда. Мы сделали её комментарием.",
                                       R"(The line "{written}" is not a command. We made it a comment.)"},
                                      {"Перед своим именем или номером задания ставьте знак |.",
                                       "Put the | sign before your name or the number of the task."}};

inline constexpr Wording kMendContractInWords{
    "repair-contract-in-words",
    {"«{written}» — это пояснение, а не условие. Мы сделали его комментарием.",
     R"("{written}" is an explanation, not a condition. We made it a comment.)"},
    {"Если после «дано» или «надо» идут просто слова, перед ними ставят знак |.",
     R"(Plain words after "дано" or "надо" need the | sign before them.)"}};

inline constexpr Wording kMendCommentedHeader{
    "repair-commented-header",
    {"Строка «{written}» была комментарием. Мы вернули её в программу.",
     R"(The line "{written}" was a comment. We put it back into the program.)"},
    {"Всё, что стоит после знака |, КуМир не читает.", "Kumir does not read what follows the | sign."}};

inline constexpr Wording kMendQuotes{
    "repair-quotes",
    {"Мы заменили кавычки на прямые: {meant}.", "We made the quotation marks straight: {meant}."},
    {"Word сам делает кавычки фигурными, а КуМир понимает только прямые.",
     "Word curls quotation marks by itself, but Kumir knows only straight ones."}};

inline constexpr Wording kMendTypographicSign{
    "repair-typographic-sign",
    {"Мы заменили книжный знак «{written}» на «{meant}».",
     R"(We replaced the printer's sign "{written}" with "{meant}".)"},
    {"В программе пишут знаки, которые есть на клавиатуре.", "A program uses the signs that are on the keyboard."}};

inline constexpr Wording kMendOperator{"repair-operator",
                                       {"Вместо «{written}» в КуМире пишут «{meant}». Исправлено.",
                                        R"(Kumir writes "{meant}" for "{written}", so we did.)"}};

inline constexpr Wording kMendParameterSeparator{
    "repair-parameter-separator",
    {"Мы заменили «;» в скобках на запятую.", R"(We replaced ";" in the brackets with a comma.)"},
    {"Параметры перечисляют через запятую.", "Parameters are parted by commas."}};

inline constexpr Wording kMendGluedWords{"repair-glued-words",
                                         {"В «{written}» не хватало пробела. Мы прочитали это как «{meant}».",
                                          R"("{written}" lacked a space. We read it as "{meant}".)"}};

inline constexpr Wording kMendCase{
    "repair-letter-case",
    {"Мы прочитали «{written}» как «{meant}».", R"(We read "{written}" as "{meant}".)"},
    {"Для КуМира большие и маленькие буквы разные.", "To Kumir, capital and small letters are different."}};

inline constexpr Wording kMendYo{
    "repair-yo",
    {"Мы прочитали «{written}» как «{meant}».", R"(We read "{written}" as "{meant}".)"},
    {"Для КуМира «е» и «ё» — разные буквы.", R"(To Kumir, "е" and "ё" are different letters.)"}};

inline constexpr Wording kMendLookAlike{
    "repair-look-alike",
    {"В «{written}» перепутаны латинские и русские буквы. Мы прочитали это как «{meant}».",
     R"("{written}" mixes up Latin and Russian letters. We read it as "{meant}".)"},
    {"На вид они одинаковые, но для КуМира разные. Проверьте раскладку клавиатуры.",
     "They look the same, but not to Kumir. Check the keyboard layout."}};

inline constexpr Wording kMendSpacing{"repair-spacing",
                                      {"В «{written}» лишний или пропущенный пробел. Мы прочитали это как «{meant}».",
                                       R"("{written}" has a space too many or too few. We read it as "{meant}".)"}};

inline constexpr Wording kMendExamWord{"repair-exam-word",
                                       {"Вместо «{written}» в КуМире пишут «{meant}». Исправлено.",
                                        R"(Kumir writes "{meant}" for "{written}", so we did.)"},
                                       {"В задачах ЕГЭ программы записывают немного иначе, чем в КуМире.",
                                        "Exam papers write programs a little differently from Kumir."}};

inline constexpr Wording kMendSynonym{"repair-synonym",
                                      {"Вместо «{written}» в КуМире пишут «{meant}». Исправлено.",
                                       R"(Kumir writes "{meant}" for "{written}", so we did.)"}};

inline constexpr Wording kMendWordOrder{
    "repair-word-order",
    {"Мы переставили слова: «{meant}» вместо «{written}».", R"(We swapped the words: "{meant}" for "{written}".)"},
    {"КуМир понимает эту проверку только в таком порядке.", "Kumir knows this check only in that order."}};

inline constexpr Wording kMendTypo{"repair-typo",
                                   {"Похоже, в «{written}» опечатка. Мы прочитали это как «{meant}».",
                                    R"("{written}" looks like a typo. We read it as "{meant}".)"}};

inline constexpr Wording kMendAngleBrackets{
    "repair-angle-brackets",
    {"Мы убрали угловые скобки вокруг условия.", "We removed the angle brackets around the condition."},
    {"В КуМире условие пишут без скобок или в круглых скобках.",
     "In Kumir a condition has no brackets, or round ones."}};

inline constexpr Wording kMendEmptyBrackets{
    "repair-empty-brackets",
    {"Мы убрали пустые скобки после «{meant}».", R"(We removed the empty brackets after "{meant}".)"},
    {"Скобки нужны, только когда в них что-то есть.", "Brackets are needed only when they hold something."}};

inline constexpr Wording kMendRepeatBrackets{
    "repair-repeat-brackets",
    {"Команды в квадратных скобках мы записали как цикл «нц … раз … кц».",
     R"(We wrote the commands in square brackets as a "нц … раз … кц" loop.)"}};

inline constexpr Wording kMendJumpBrackets{"repair-jump-brackets",
                                           {"Длину прыжка Кузнечика пишут без скобок: «{meant}».",
                                            "The length of Кузнечик's jump takes no brackets: «{meant}»."}};
inline constexpr Wording kMendBareArguments{"repair-bare-arguments",
                                            {"Аргументы команды пишутся в скобках: «{meant}». Мы их добавили.",
                                             R"(A command's arguments go in brackets: "{meant}". We added them.)"}};

inline constexpr Wording kMendExamNotation{"repair-exam-notation",
                                           {"Алгоритм записан так, как в ЕГЭ. Мы перевели его на язык КуМира.",
                                            "The algorithm is in the exam's notation. We translated it into Kumir."}};

inline constexpr Wording kMendTailDown{
    "repair-tail-down",
    {"В записи ЕГЭ хвост Черепахи сначала опущен, а в КуМире поднят. Мы дописали в начало «опустить хвост».",
     R"(The Turtle's tail starts down in the exam's notation, and up in Kumir. We added "опустить хвост" at the start.)"}};

inline constexpr Wording kMendBrokenLine{
    "repair-broken-line",
    {"Эта строка продолжает предыдущую. Мы их соединили.", "This line continues the one before it. We joined them."},
    {"В КуМире команду или условие нельзя переносить на другую строку.",
     "In Kumir a command or a condition cannot run on to another line."}};

inline constexpr Wording kMendFullStop{
    "repair-full-stop",
    {"Мы убрали «{written}» после команды.", R"(We removed "{written}" after the command.)"},
    {"В конце команды знаки препинания не ставят.", "A command does not end with punctuation."}};

inline constexpr Wording kMendSeparator{
    "repair-separator",
    {"Мы убрали «{written}» между командами.", R"(We removed "{written}" between the commands.)"},
    {"Команды пишут на разных строках или через точку с запятой.",
     "Put commands on separate lines, or a semicolon between them."}};

inline constexpr Wording kMendColon{
    "repair-colon",
    {"Мы убрали лишнее двоеточие.", "We removed a colon that is not needed."},
    {"Двоеточие ставят только после условия в «при».", R"(Only the condition of a "при" ends with a colon.)"}};

inline constexpr Wording kMendAssignment{"repair-assignment",
                                         {"Мы заменили «=» на «:=».", R"(We replaced "=" with ":=".)"},
                                         {"Знак «=» сравнивает, а «:=» записывает значение в величину.",
                                          R"("=" compares, while ":=" gives a variable its value.)"}};

inline constexpr Wording kMendComparison{
    "repair-comparison",
    {"В условии мы заменили «:=» на «=».", R"(In the condition we replaced ":=" with "=".)"},
    {"Знак «=» сравнивает, а «:=» записывает значение в величину.",
     R"("=" compares, while ":=" gives a variable its value.)"}};

inline constexpr Wording kMendFiller{
    "repair-extra-word",
    {"Слово «{written}» здесь не нужно. Мы его убрали.", R"(The word "{written}" is not needed here. We removed it.)"}};

inline constexpr Wording kMendLoopWordPlace{
    "repair-loop-word-place",
    {"Мы поставили «нц» перед заголовком цикла.", R"(We put "нц" in front of the loop's header.)"},
    {"Цикл начинают одной строкой: «нц пока …» или «нц 3 раза».",
     R"(A loop starts with one line: "нц пока …" or "нц 3 раза".)"}};

inline constexpr Wording kMendOneLineLoop{
    "repair-one-line-loop",
    {"Мы поняли это как цикл из одной команды и дописали «нц» и «кц».",
     R"(We took this for a loop of one command, and added "нц" and "кц".)"},
    {"В КуМире цикл пишут так: «нц пока условие», команды, «кц».",
     R"(In Kumir a loop is "нц пока" and a condition, then the commands, then "кц".)"}};

inline constexpr Wording kMendMissingLoopWord{
    "repair-missing-loop-word",
    {"В начале цикла не было слова «нц». Мы его дописали.", R"(The loop did not start with "нц". We added it.)"}};

inline constexpr Wording kMendLoopHeader{"repair-loop-header",
                                         {"В заголовке цикла не хватало слова «{meant}». Мы его дописали.",
                                          R"(The loop's header lacked the word "{meant}". We added it.)"}};

inline constexpr Wording kMendMissingThen{
    "repair-missing-then",
    {"После условия не было слова «то». Мы его дописали.", R"(There was no "то" after the condition. We added it.)"}};

inline constexpr Wording kMendMissingColon{"repair-missing-colon",
                                           {"После условия в «при» не было двоеточия. Мы его дописали.",
                                            R"(There was no colon after the condition of "при". We added it.)"}};

inline constexpr Wording kMendBeginEnd{
    "repair-begin-end",
    {"Вместо «{written}» в КуМире здесь пишут «{meant}». Исправлено.",
     R"(Here Kumir writes "{meant}" for "{written}", so we did.)"},
    {"Алгоритм стоит между «нач» и «кон», цикл кончается словом «кц», а «если» — словом «все».",
     R"(An algorithm stands between "нач" and "кон"; a loop ends with "кц", and "если" with "все".)"}};

inline constexpr Wording kMendIdleBeginEnd{
    "repair-idle-begin-end",
    {"Слово «{written}» здесь не нужно. Мы его убрали.", R"(The word "{written}" is not needed here. We removed it.)"},
    {"В КуМире команды не окружают словами «начало» и «конец».",
     R"(Kumir does not put "начало" and "конец" around commands.)"}};

inline constexpr Wording kMendElseIf{
    "repair-else-if",
    {"У цепочки «иначе если» было одно «все». Мы дописали недостающие.",
     R"(The "иначе если" chain had a single "все". We added the missing ones.)"},
    {"В КуМире каждому «если» нужно своё «все».", R"(In Kumir every "если" needs a "все" of its own.)"}};

inline constexpr Wording kMendRepeatedImport{
    "repair-repeated-import",
    {"Строка «использовать {written}» повторяется. Мы убрали вторую.",
     R"(The line "использовать {written}" is repeated. We removed the second one.)"}};

inline constexpr Wording kMendImportPlace{
    "repair-import-place",
    {"Мы перенесли «использовать {written}» в начало.", R"(We moved "использовать {written}" to the top.)"},
    {"Эта строка должна стоять в программе первой.", "This line must come first in a program."}};

inline constexpr Wording kMendMissingHeader{
    "repair-missing-header",
    {"У программы не было заголовка. Мы дописали «{meant}».", R"(The program had no header. We added "{meant}".)"},
    {"Команды пишут внутри алгоритма: «алг», «нач», команды, «кон».",
     R"(Commands go inside an algorithm: "алг", "нач", the commands, "кон".)"}};

inline constexpr Wording kMendMissingBegin{"repair-missing-begin",
                                           {"После заголовка алгоритма не было слова «нач». Мы его дописали.",
                                            R"(There was no "нач" after the algorithm's header. We added it.)"}};

inline constexpr Wording kMendBeginPlace{"repair-begin-place",
                                         {"Величины были описаны до слова «нач». Мы поставили «нач» перед ними.",
                                          R"(Variables were declared before "нач". We put "нач" in front of them.)"}};

inline constexpr Wording kMendTitle{
    "repair-title",
    {"Алгоритм нельзя назвать «{written}». Мы оставили его без имени.",
     R"(An algorithm cannot be called "{written}". We left it without a name.)"},
    {"Имя начинается с буквы; в нём нет точек, знаков и служебных слов, таких как «и» или «до».",
     R"(A name starts with a letter, and has no full stops, signs, or keywords such as "и" or "до".)"}};

inline constexpr Wording kMendIntroduction{
    "repair-introduction",
    {"Эти команды стояли до слова «алг». Мы сделали их началом главного алгоритма.",
     R"(These commands stood before "алг". We made them the start of the main algorithm.)"},
    {"Циклы и условия пишут между «нач» и «кон».", R"(Loops and conditions go between "нач" and "кон".)"}};

inline constexpr Wording kMendMissingEnd{"repair-missing-end",
                                         {"В конце алгоритма не было слова «кон». Мы его дописали.",
                                          R"(The algorithm did not end with "кон". We added it.)"}};

inline constexpr Wording kMendCommentedImport{
    "repair-commented-import",
    {"Строка «использовать {meant}» была комментарием. Мы вернули её в программу.",
     R"(The line "использовать {meant}" was a comment. We put it back into the program.)"},
    {"Всё, что стоит после знака |, КуМир не читает.", "Kumir does not read what follows the | sign."}};

inline constexpr Wording kMendMissingImport{
    "repair-missing-import",
    {"Для этой команды нужна строка «использовать {meant}». Мы дописали её в начало.",
     R"(This command needs the line "использовать {meant}". We added it at the top.)"}};

inline constexpr Wording kMendInitialValue{
    "repair-initial-value",
    {"Мы переписали описание величины так, как принято в КуМире.",
     "We rewrote the declaration the way Kumir wants it."},
    {"Пишут «цел к = 0», а если значение нужно вычислить — «цел к» и отдельно «к := …».",
     R"(Write "цел к = 0"; if the value must be worked out, write "цел к" and then "к := …".)"}};

inline constexpr Wording kMendDeclarationPlace{
    "repair-declaration-place",
    {"Описание «{written}» стояло внутри цикла или условия. Мы перенесли его выше.",
     R"(The declaration "{written}" stood inside a loop or a branch. We moved it up.)"},
    {"Величины описывают до цикла, лучше всего сразу после «нач».",
     R"(Declare variables before the loop, best of all right after "нач".)"}};

inline constexpr Wording kMendComment{
    "repair-comment",
    {"Мы заменили «{written}» на «|».", R"(We replaced "{written}" with "|".)"},
    {"В КуМире комментарий начинается со знака |.", "In Kumir a comment starts with the | sign."}};

inline constexpr Wording kMendSeveralCommands{
    "repair-several-commands",
    {"В строке несколько команд подряд. Мы их разделили.", "This line has several commands in a row. We parted them."},
    {"Команды пишут на разных строках или через точку с запятой.",
     "Put commands on separate lines, or a semicolon between them."}};

// Slips with two readings. These are errors.

inline constexpr Wording kMendTwoReadings{
    "unclear-word",
    {"Непонятно, что значит «{written}»: это может быть и «{first}», и «{second}».",
     R"(It is not clear what "{written}" means: it could be "{first}" or "{second}".)"},
    {"Выберите нужное и напишите его точно.", "Choose the one you meant and spell it exactly."}};

inline constexpr Wording kMendCommentOrDivision{
    "unclear-slashes",
    {"Непонятно, что значит «//»: это может быть и комментарий, и деление нацело.",
     R"(It is not clear what "//" means: it could be a comment or a whole-number division.)"},
    {"Комментарий начинается со знака |, а делят нацело так: div(а, б).",
     "A comment starts with the | sign, and whole numbers are divided like this: div(а, б)."}};

inline constexpr Wording kMendCommentOrCondition{
    "unclear-comment",
    {"Непонятно, что здесь начинается: комментарий или продолжение условия.",
     "It is not clear what starts here: a comment or the rest of the condition."},
    {"Условия соединяют словами «и» и «или». Комментарий ставят после законченной строки: «если … то | …».",
     R"(Join conditions with "и" and "или". Put a comment after a finished line: "если … то | …".)"}};

inline constexpr Wording kMendUnclearMode{
    "unclear-parameter",
    {"Непонятно, что стоит после «;»: аргумент или ещё один результат.",
     R"(It is not clear what follows ";": an argument or one more result.)"},
    {"Поставьте запятую, а после неё — «арг» или «рез».", R"(Put a comma, and "арг" or "рез" after it.)"}};

// Warnings about lines that Kumir accepts.

inline constexpr Wording kWarningBarsStartComment{
    "warning-bars",
    {"Со знаков «||» начинается комментарий: всё, что стоит за ними, не проверяется и не выполняется.",
     R"("||" starts a comment: nothing after it is checked or run.)"},
    {"Чтобы соединить условия, напишите «или». Для комментария хватит одного знака |.",
     R"(To join conditions, write "или". For a comment, one | is enough.)"}};

}  // namespace kletka::msg
