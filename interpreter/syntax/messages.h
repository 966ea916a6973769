#pragma once

#include "base/wording.h"

namespace kletka::msg {

// Names, numbers and texts

inline constexpr Wording kSyntaxUnclosedQuote{"syntax-unclosed-quote",
                                              {"Текст начинается с кавычки {quote}, но не закрыт.",
                                               "This text opens with the quote {quote} but is never closed."},
                                              {"Поставьте такую же кавычку в конце текста, на той же строке.",
                                               "Put the same quote at the end of the text, on the same line."}};
inline constexpr Wording kSyntaxLeadingZero{
    "syntax-leading-zero",
    {"Целое число {number} начинается с нуля.", "The whole number {number} starts with a zero."},
    {"Уберите нули в начале: 7, а не 007.", "Remove the zeros in front: 7, not 007."}};
inline constexpr Wording kSyntaxNumberTooLarge{
    "syntax-number-too-large",
    {"Число {number} слишком большое.", "The number {number} is too large."},
    {"Самое большое вещественное число — примерно 1.79e308, шестнадцатеричное — $7FFFFFFF.",
     "The largest real number is about 1.79e308, and the largest hexadecimal one is $7FFFFFFF."}};
inline constexpr Wording kSyntaxNeitherNumberNorName{
    "syntax-neither-number-nor-name",
    {"«{text}» начинается как число, но это не число и не имя.",
     "“{text}” starts like a number, but it is neither a number nor a name."},
    {"Имя не может начинаться с цифры. Может быть, пропущен пробел, запятая или знак действия, как в 2 * х?",
     "A name cannot start with a digit. Is a space, a comma or an operator missing, as in 2 * х?"}};
inline constexpr Wording kSyntaxBadCharacter{
    "syntax-bad-character",
    {"В имени «{text}» не может быть знака «{character}».", "The name “{text}” cannot hold the sign “{character}”."},
    {"Уберите этот знак. Если это текст, возьмите его в кавычки.",
     "Remove the sign. If this is a text, put it in quotes."}};
inline constexpr Wording kSyntaxAdvicePower{
    "syntax-advice-power",
    {"Степень записывают двумя звёздочками: х ** 2.", "A power is written with two stars: х ** 2."}};
inline constexpr Wording kSyntaxAdviceRemainder{
    "syntax-advice-remainder",
    {"Остаток от деления записывают так: mod(а, б).", "A remainder is written like this: mod(а, б)."}};
inline constexpr Wording kSyntaxAdviceQuotient{
    "syntax-advice-quotient",
    {"Деление нацело записывают так: div(а, б).", "Whole division is written like this: div(а, б)."}};
inline constexpr Wording kSyntaxAdviceAnd{
    "syntax-advice-and", {"Два условия соединяют словом «и».", "Two conditions are joined by the word “и”."}};
inline constexpr Wording kSyntaxAdviceDecimalPoint{
    "syntax-advice-decimal-point",
    {"Дробную часть числа отделяют точкой: 1.5.", "The fraction of a number follows a point: 1.5."}};
inline constexpr Wording kSyntaxAdviceJoinConditions{
    "syntax-advice-join-conditions",
    {"Два условия соединяют словом «и» или словом «или». Команду пишут с новой строки.",
     "Two conditions are joined by “и” or by “или”. A command goes on a new line."}};
inline constexpr Wording kSyntaxAdviceListWithoutBrackets{
    "syntax-advice-list-without-brackets",
    {"После «{keyword}» скобки не нужны: {keyword} а, б.", "“{keyword}” needs no brackets: {keyword} а, б."}};
inline constexpr Wording kSyntaxAdviceChangeVariable{
    "syntax-advice-change-variable",
    {"Чтобы изменить величину, присвойте ей новое значение: {name} := {name} {sign} 1.",
     "To change a variable, give it a new value: {name} := {name} {sign} 1."}};
inline constexpr Wording kSyntaxKeywordInName{
    "syntax-keyword-in-name",
    {"Слово «{found}» служебное, оно не может быть именем или частью имени.",
     "“{found}” is a keyword, so it cannot be a name or a part of one."},
    {"Выберите другое имя или соедините слова знаком «_». Если здесь начинается новая команда, перенесите её на новую строку.",
     "Choose another name, or join its words with “_”. If a new command starts here, move it to a new line."}};

// Statements

inline constexpr Wording kSyntaxBadStart{
    "syntax-bad-start",
    {"Команда не может начинаться с «{found}».", "A command cannot start with “{found}”."},
    {"Каждую команду пишут целиком на одной строке. Чтобы напечатать значение, поставьте перед ним «вывод».",
     "Write each command whole on one line. To print a value, put “вывод” before it."}};
inline constexpr Wording kSyntaxCapitalisedKeyword{
    "syntax-capitalised-keyword",
    {"«{found}» с заглавной буквой КуМир принимает за имя.", "With a capital letter, “{found}” is taken for a name."},
    {"Служебные слова пишут маленькими буквами: «{keyword}».", "Keywords are written in small letters: “{keyword}”."}};
inline constexpr Wording kSyntaxMissingSeparator{
    "syntax-missing-separator",
    {"Со слова «{found}» начинается новая команда, а предыдущая ещё не закончена.",
     "A new command starts at “{found}” before the previous one has ended."},
    {"Перенесите «{found}» на новую строку или поставьте перед ним «;».",
     "Move “{found}” to a new line, or put “;” before it."}};
inline constexpr Wording kSyntaxUnexpected{
    "syntax-unexpected",
    {"После «{previous}» не может стоять «{found}».", "“{found}” cannot come after “{previous}”."},
    {"Уберите лишнее. Если это новая команда, перенесите её на новую строку.",
     "Remove what is extra. If it is a new command, move it to a new line."}};
inline constexpr Wording kSyntaxBadTarget{
    "syntax-bad-target",
    {"Слева от «:=» должно стоять имя величины.", "The name of a variable must stand to the left of “:=”."},
    {"Слева пишут, куда положить значение, а справа — что положить: х := х + 1.",
     "The left side says where the value goes, and the right side what it is: х := х + 1."}};
inline constexpr Wording kSyntaxEqualsForAssign{
    "syntax-equals-for-assign",
    {"Знак «=» только сравнивает, он не меняет величину.",
     "The sign “=” only compares; it does not change a variable."},
    {"Чтобы присвоить значение, напишите «:=».", "To assign a value, write “:=”."}};
inline constexpr Wording kSyntaxMissingAssign{
    "syntax-missing-assign",
    {"После «{previous}» не хватает знака «:=» и значения.", "“:=” and a value are missing after “{previous}”."},
    {"Присваивание выглядит так: т[1] := 5.", "An assignment looks like this: т[1] := 5."}};
inline constexpr Wording kSyntaxLoopWithoutKeyword{
    "syntax-loop-without-keyword",
    {"Это похоже на начало цикла, но перед ним нет слова «нц».",
     "This looks like the start of a loop, but it has no “нц” in front."},
    {"Цикл начинают так: «нц пока …», «нц для …» или «нц 5 раз».",
     "A loop starts with “нц пока …”, “нц для …” or “нц 5 раз”."}};
inline constexpr Wording kSyntaxBadForLoop{
    "syntax-bad-for-loop",
    {"В цикле «для» не хватает слова «от» или «до», или они стоят не по порядку.",
     "This “для” loop lacks “от” or “до”, or has them out of order."},
    {"Он выглядит так: нц для к от 1 до 10 шаг 2. Шаг можно не писать.",
     "It looks like this: нц для к от 1 до 10 шаг 2. The step may be left out."}};
inline constexpr Wording kSyntaxMissingColon{
    "syntax-missing-colon",
    {"После условия «при» не хватает двоеточия.", "The colon is missing after the condition of “при”."},
    {"Пишите так: при х > 0: вправо.", "Write it like this: при х > 0: вправо."}};

// Expressions

inline constexpr Wording kSyntaxMissingValue{
    "syntax-missing-value",
    {"После «{previous}» строка обрывается, а нужно значение или условие.",
     "The line stops after “{previous}”, where a value or a condition is needed."},
    {"Допишите его на этой же строке: переносить команду на следующую нельзя.",
     "Finish it on this line: a command cannot go on to the next one."}};
inline constexpr Wording kSyntaxValueExpected{
    "syntax-value-expected",
    {"После «{previous}» нужно значение или условие, а стоит «{found}».",
     "A value or a condition is needed after “{previous}”, but “{found}” stands there."},
    {"Вставьте число, имя или выражение в скобках — или уберите лишний знак.",
     "Put in a number, a name or an expression in brackets, or remove the extra sign."}};
inline constexpr Wording kSyntaxMissingOperator{
    "syntax-missing-operator",
    {"Между «{previous}» и «{found}» чего-то не хватает.", "Something is missing between “{previous}” and “{found}”."},
    {"Может быть, пропущена запятая, знак действия или «;»?", "Is a comma, an operator or a “;” missing?"}};
inline constexpr Wording kSyntaxSignAfterOperator{
    "syntax-sign-after-operator",
    {"Два знака подряд: «{previous}» и «{found}».", "Two signs stand in a row: “{previous}” and “{found}”."},
    {"Возьмите число со знаком в скобки: 2 * (-3).", "Put the signed number in brackets: 2 * (-3)."}};
inline constexpr Wording kSyntaxDoubleEquals{"syntax-double-equals",
                                             {"Знака «==» в КуМире нет.", "Kumir has no sign “==”."},
                                             {"Для сравнения хватит одного «=».", "A single “=” compares."}};
inline constexpr Wording kSyntaxAssignInExpression{
    "syntax-assign-in-expression",
    {"Знак «:=» присваивает, и внутри другой команды он стоять не может.",
     "“:=” assigns, so it cannot stand inside another command."},
    {"Чтобы сравнить, напишите «=». Чтобы присвоить, начните новую строку.",
     "To compare, write “=”. To assign, start a new line."}};
inline constexpr Wording kSyntaxDoubleNot{
    "syntax-double-not",
    {"Два «не» подряд писать нельзя.", "Two “не” cannot stand in a row."},
    {"Уберите оба или поставьте скобки: не (не а).", "Remove both, or add brackets: не (не а)."}};
inline constexpr Wording kSyntaxMisplacedNot{
    "syntax-misplaced-not",
    {"Здесь не может стоять «не».", "“не” cannot stand here."},
    {"«не» ставят один раз, перед условием или между его словами: «клетка не закрашена».",
     "“не” comes once, before a condition or between its words: “клетка не закрашена”."}};
inline constexpr Wording kSyntaxUnclosedBracket{
    "syntax-unclosed-bracket",
    {"Скобка «{bracket}» не закрыта.", "The bracket “{bracket}” is never closed."},
    {"Поставьте парную скобку «{closer}» на этой же строке.", "Put a matching “{closer}” on the same line."}};
inline constexpr Wording kSyntaxUnopenedBracket{
    "syntax-unopened-bracket",
    {"У скобки «{bracket}» нет пары.", "The bracket “{bracket}” has no partner."},
    {"Уберите её или добавьте открывающую скобку.", "Remove it, or add an opening bracket."}};
inline constexpr Wording kSyntaxEmptyBrackets{
    "syntax-empty-brackets",
    {"В скобках ничего нет.", "There is nothing in these brackets."},
    {"Впишите значения или уберите скобки: алгоритм без параметров пишут без них.",
     "Fill them in or remove them: an algorithm without parameters is written without brackets."}};
inline constexpr Wording kSyntaxBadIndexing{
    "syntax-bad-indexing",
    {"Квадратные скобки ставят только сразу после имени и только один раз.",
     "Square brackets come only straight after a name, and only once."},
    {"Несколько индексов пишут через запятую: т[1, 2].", "Several indices are separated by commas: т[1, 2]."}};

// Declarations

inline constexpr Wording kSyntaxMissingName{"syntax-missing-name",
                                            {"После «{previous}» нужно имя.", "A name is needed after “{previous}”."},
                                            {"Имя состоит из одного или нескольких слов и начинается с буквы.",
                                             "A name has one or more words and starts with a letter."}};
inline constexpr Wording kSyntaxMissingType{
    "syntax-missing-type",
    {"После «{previous}» нужен тип параметра.", "The type of the parameter is needed after “{previous}”."},
    {"Типы такие: цел, вещ, лог, сим, лит. Например: алг шаги(цел н).",
     "The types are цел, вещ, лог, сим and лит. For example: алг шаги(цел н)."}};
inline constexpr Wording kSyntaxMissingComma{
    "syntax-missing-comma",
    {"Между «{previous}» и «{found}» не хватает запятой.", "A comma is missing between “{previous}” and “{found}”."},
    {"Величины перечисляют через запятую: цел а, вещ б. Частью имени слово «{found}» быть не может.",
     "Variables are separated by commas: цел а, вещ б. The word “{found}” cannot be a part of a name."}};
inline constexpr Wording kSyntaxBadBounds{
    "syntax-bad-bounds",
    {"Границы таблицы записаны неверно.", "The bounds of the table are written wrongly."},
    {"Нужны первый и последний номер через двоеточие: целтаб т[1:10].",
     "Give the first and the last index with a colon between them: целтаб т[1:10]."}};
inline constexpr Wording kSyntaxAssignInDeclaration{
    "syntax-assign-in-declaration",
    {"В объявлении величины не может быть знака «:=».", "A declaration cannot hold “:=”."},
    {"Напишите «цел а = 5» или присвойте значение на следующей строке.",
     "Write “цел а = 5”, or assign the value on the next line."}};
inline constexpr Wording kSyntaxInitializerNotLiteral{
    "syntax-initializer-not-literal",
    {"В объявлении после «=» может стоять только готовое значение: число, текст, «да» или «нет».",
     "In a declaration, “=” takes only a ready value: a number, a text, “да” or “нет”."},
    {"Сначала объявите величину, а на следующей строке присвойте ей значение через «:=».",
     "Declare the variable first, and assign to it with “:=” on the next line."}};
inline constexpr Wording kSyntaxTableOfColours{
    "syntax-table-of-colours",
    {"Таблиц из цветов не бывает.", "There are no tables of colours."},
    {"Храните в таблице номера, а цвет по номеру выбирайте командой «выбор».",
     "Keep numbers in the table, and choose the colour by its number with “выбор”."}};
inline constexpr Wording kSyntaxTableResult{
    "syntax-table-result",
    {"Значением алгоритма не может быть таблица.", "The value of an algorithm cannot be a table."},
    {"Верните её через параметр: алг заполнить(рез целтаб т[1:10]).",
     "Return it through a parameter: алг заполнить(рез целтаб т[1:10])."}};

// Blocks

inline constexpr Wording kSyntaxUnclosedLoop{
    "syntax-unclosed-loop",
    {"Этот цикл не закрыт: у «нц» нет своего «кц».", "This loop is never closed: its “нц” has no “кц”."},
    {"Поставьте «кц» после последней команды, которая должна повторяться.",
     "Put “кц” after the last command that should repeat."}};
inline constexpr Wording kSyntaxUnclosedChoice{
    "syntax-unclosed-choice",
    {"У этого «{word}» нет своего «все».", "This “{word}” has no “все” of its own."},
    {"Поставьте «все» после последней команды, которая зависит от условия. Каждому «{word}» нужно отдельное «все».",
     "Put “все” after the last command that depends on the condition. Every “{word}” needs its own “все”."}};
inline constexpr Wording kSyntaxAdviceWrongCloser{"syntax-advice-wrong-closer",
                                                  {"В строке {line} стоит «{found}». Может быть, там нужно «{closer}»?",
                                                   "Line {line} has “{found}”. Should it be “{closer}”?"}};
inline constexpr Wording kSyntaxMissingThen{
    "syntax-missing-then",
    {"После условия «если» не хватает слова «то».", "The word “то” is missing after the condition of “если”."},
    {"Пишите так: если справа свободно то вправо все.", "Write it like this: если справа свободно то вправо все."}};
inline constexpr Wording kSyntaxMissingCase{
    "syntax-missing-case",
    {"Сразу после «выбор» должно идти «при».", "“при” must come straight after “выбор”."},
    {"Каждый случай пишут так: при условие: команды.", "Write each case like this: при condition: commands."}};
inline constexpr Wording kSyntaxStrayThen{
    "syntax-stray-then",
    {"Перед этим «то» нет своего «если».", "This “то” has no “если” of its own before it."},
    {"Начните со слова «если» и условия или уберите «то».", "Start with “если” and a condition, or remove the “то”."}};
inline constexpr Wording kSyntaxStrayElse{
    "syntax-stray-else",
    {"Это «иначе» не относится ни к какому «если» или «выбор».", "This “иначе” belongs to no “если” or “выбор”."},
    {"«иначе» пишут один раз, перед «все». Не стоит ли «все» слишком рано?",
     "“иначе” comes once, before “все”. Does a “все” stand too early?"}};
inline constexpr Wording kSyntaxStrayCase{
    "syntax-stray-case",
    {"Это «при» не относится ни к какому «выбор».", "This “при” belongs to no “выбор”."},
    {"Случаи «при» стоят после слова «выбор», раньше «иначе» и «все».",
     "The cases of “при” come after “выбор”, and before “иначе” and “все”."}};
inline constexpr Wording kSyntaxStrayFi{"syntax-stray-fi",
                                        {"Этому «все» нечего закрывать.", "This “все” has nothing to close."},
                                        {"Уберите его или проверьте, не пропущено ли выше «если».",
                                         "Remove it, or check whether an “если” is missing above."}};
inline constexpr Wording kSyntaxStrayLoopEnd{
    "syntax-stray-loop-end",
    {"Этому «кц» нечего закрывать.", "This “кц” has nothing to close."},
    {"Уберите его или проверьте, не пропущено ли выше «нц».", "Remove it, or check whether a “нц” is missing above."}};

// Algorithms and modules

inline constexpr Wording kSyntaxMissingBegin{
    "syntax-missing-begin",
    {"У этого алгоритма нет слова «нач».", "This algorithm has no “нач”."},
    {"Команды алгоритма пишут между «нач» и «кон».", "The commands of an algorithm stand between “нач” and “кон”."}};
inline constexpr Wording kSyntaxMissingFinish{
    "syntax-missing-finish",
    {"У этого «нач» нет своего «кон».", "This “нач” has no “кон” of its own."},
    {"Поставьте «кон» после последней команды алгоритма.", "Put “кон” after the last command of the algorithm."}};
inline constexpr Wording kSyntaxStrayHeader{
    "syntax-stray-header",
    {"Лишнее «алг»: предыдущий алгоритм ещё не закончен.", "This “алг” comes before the previous algorithm has ended."},
    {"У каждого алгоритма одно «алг», а после него — свои «нач» и «кон».",
     "Each algorithm has one “алг”, followed by its own “нач” and “кон”."}};
inline constexpr Wording kSyntaxNestedAlgorithm{
    "syntax-nested-algorithm",
    {"Один алгоритм описан внутри другого.", "One algorithm is defined inside another."},
    {"Перенесите его целиком, от «алг» до «кон», ниже последнего «кон».",
     "Move all of it, from “алг” to “кон”, below the last “кон”."}};
inline constexpr Wording kSyntaxStrayBegin{
    "syntax-stray-begin",
    {"Алгоритм уже начат, второе «нач» ему не нужно.", "The algorithm has already begun and needs no second “нач”."},
    {"Уберите его. Если здесь начинается новый алгоритм, добавьте перед ним «кон» и «алг имя».",
     "Remove it. If a new algorithm starts here, add “кон” and “алг name” before it."}};
inline constexpr Wording kSyntaxBeginWithoutHeader{
    "syntax-begin-without-header",
    {"Перед «нач» нет заголовка алгоритма.", "There is no algorithm header before this “нач”."},
    {"Добавьте выше строку «алг».", "Add the line “алг” above it."}};
inline constexpr Wording kSyntaxStrayFinish{"syntax-stray-finish",
                                            {"Этому «кон» нечего закрывать.", "This “кон” has nothing to close."},
                                            {"Уберите его или проверьте, есть ли выше «алг» и «нач».",
                                             "Remove it, or check that “алг” and “нач” stand above."}};
inline constexpr Wording kSyntaxStatementBeforeBegin{
    "syntax-statement-before-begin",
    {"Команда стоит между «алг» и «нач».", "This command stands between “алг” and “нач”."},
    {"Перенесите её ниже слова «нач».", "Move it below “нач”."}};
inline constexpr Wording kSyntaxOutsideAlgorithm{
    "syntax-outside-algorithm",
    {"Команда стоит после «кон», вне алгоритма.", "This command stands after “кон”, outside any algorithm."},
    {"Перенесите её выше «кон». Или это «кон» поставлено слишком рано?",
     "Move it above the “кон”. Or does that “кон” come too early?"}};
inline constexpr Wording kSyntaxBlockInIntroduction{
    "syntax-block-in-introduction",
    {"«{word}» может стоять только внутри алгоритма.", "“{word}” can stand only inside an algorithm."},
    {"Поставьте перед командами строки «алг» и «нач», а после них — «кон».",
     "Put the lines “алг” and “нач” before the commands, and “кон” after them."}};
inline constexpr Wording kSyntaxMisplacedContract{
    "syntax-misplaced-contract",
    {"«{word}» может стоять только между «алг» и «нач».", "“{word}” can stand only between “алг” and “нач”."},
    {"Чтобы проверить условие среди команд, напишите «утв».", "To check a condition among the commands, write “утв”."}};
inline constexpr Wording kSyntaxMisplacedDescription{
    "syntax-misplaced-description",
    {"Со знака «#» начинается описание алгоритма, а оно стоит только сразу после строки «алг».",
     "“#” starts the description of an algorithm, which stands only straight after the “алг” line."},
    {"Обычный комментарий начинают со знака «|».", "An ordinary comment starts with “|”."}};
inline constexpr Wording kSyntaxLateImport{
    "syntax-late-import",
    {"«использовать» стоит слишком поздно.", "This “использовать” comes too late."},
    {"Перенесите эту строку в самое начало программы, выше «алг».",
     "Move this line to the very top of the program, above “алг”."}};
inline constexpr Wording kSyntaxUnclosedModule{
    "syntax-unclosed-module",
    {"У этого «исп» нет своего «кон_исп».", "This “исп” has no “кон_исп” of its own."},
    {"Поставьте «кон_исп» после его последнего алгоритма. Чтобы подключить Робота, пишут полностью: «использовать Робот».",
     "Put “кон_исп” after its last algorithm. To bring in the Robot, write the whole word: “использовать Робот”."}};
inline constexpr Wording kSyntaxStrayModuleEnd{
    "syntax-stray-module-end",
    {"Этому «кон_исп» нечего закрывать.", "This “кон_исп” has nothing to close."},
    {"Уберите его или добавьте выше строку «исп имя».", "Remove it, or add the line “исп name” above."}};

// Files and limits

inline constexpr Wording kSyntaxBadInclude{"syntax-bad-include",
                                           {"После «ВКЛЮЧИТЬ» нужно имя файла в кавычках, и больше ничего.",
                                            "“ВКЛЮЧИТЬ” takes a file name in quotes, and nothing else."},
                                           {"Например: ВКЛЮЧИТЬ \"шаги.kum\".", "For example: ВКЛЮЧИТЬ \"шаги.kum\"."}};
inline constexpr Wording kSyntaxFileMissing{
    "syntax-file-missing",
    {"Файл «{file}» не найден, или его нельзя прочитать.", "The file “{file}” is missing or may not be read."},
    {"Проверьте имя и положите файл в одну папку с программой.",
     "Check the name, and put the file in the program's folder."}};
inline constexpr Wording kSyntaxFileCycle{"syntax-file-cycle",
                                          {"Файл «{file}» подключает сам себя, прямо или через другие файлы.",
                                           "The file “{file}” brings in itself, directly or through other files."},
                                          {"Уберите эту строку или вынесите общие алгоритмы в отдельный файл.",
                                           "Remove this line, or move the shared algorithms to a file of their own."}};
inline constexpr Wording kSyntaxFilesTooDeep{
    "syntax-files-too-deep",
    {"Файл «{file}» подключён через слишком длинную цепочку файлов: предел — {limit}.",
     "The file “{file}” is reached through too long a chain of files: the limit is {limit}."},
    {"Подключайте файлы прямо из главной программы.", "Bring the files in from the main program itself."}};
inline constexpr Wording kSyntaxFilesTooLarge{
    "syntax-files-too-large",
    {"Вместе с файлом «{file}» программа становится больше {limit} МиБ.",
     "With the file “{file}” the program grows beyond {limit} MiB."},
    {"Проверьте, тот ли это файл и не включён ли он много раз.",
     "Check that it is the right file, and that it is not included many times."}};
inline constexpr Wording kSyntaxProgramTooLarge{
    "syntax-program-too-large",
    {"Текст программы больше {limit} МиБ.", "The text of the program is larger than {limit} MiB."},
    {"Проверьте, тот ли это файл: программы такими большими не бывают.",
     "Check that it is the right file: programs are not this large."}};
inline constexpr Wording kSyntaxBracketsTooDeep{
    "syntax-brackets-too-deep",
    {"Скобки вложены слишком глубоко: предел — {limit}.", "Brackets are nested too deep: the limit is {limit}."},
    {"Вычислите выражение по частям, в нескольких строках.", "Work the expression out in parts, over several lines."}};
inline constexpr Wording kSyntaxBlocksTooDeep{
    "syntax-blocks-too-deep",
    {"Циклы и условия вложены слишком глубоко: предел — {limit}.",
     "Loops and conditions are nested too deep: the limit is {limit}."},
    {"Проверьте, не забыты ли «кц» и «все», или вынесите часть команд в отдельный алгоритм.",
     "Check for a forgotten “кц” or “все”, or move some commands to an algorithm of their own."}};

}  // namespace kletka::msg
