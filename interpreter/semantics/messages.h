#pragma once

#include "base/wording.h"

namespace kletka::msg {

// Types, as other messages name them

inline constexpr Wording kCheckTypeInt{"check-type-int", {"целое число (цел)", "a whole number (цел)"}};
inline constexpr Wording kCheckTypeReal{"check-type-real", {"вещественное число (вещ)", "a real number (вещ)"}};
inline constexpr Wording kCheckTypeBool{"check-type-bool", {"условие (лог)", "a condition (лог)"}};
inline constexpr Wording kCheckTypeChar{"check-type-char", {"символ (сим)", "a character (сим)"}};
inline constexpr Wording kCheckTypeString{"check-type-string", {"текст (лит)", "a text (лит)"}};
inline constexpr Wording kCheckTypeFile{"check-type-file", {"файл", "a file (файл)"}};
inline constexpr Wording kCheckTypeColour{"check-type-colour", {"цвет", "a colour (цвет)"}};

// Unknown names

inline constexpr Wording kCheckUnknownCommand{
    "check-unknown-command",
    {"Нет такой команды: «{name}».", "There is no command “{name}”."},
    {"Проверьте, как она пишется. Свою команду нужно описать: «алг {name}», «нач», «кон».",
     "Check its spelling. A command of your own must be defined: “алг {name}”, “нач”, “кон”."}};
inline constexpr Wording kCheckUnknownName{
    "check-unknown-name",
    {"Имя «{name}» не объявлено.", "The name “{name}” is not declared."},
    {"Проверьте, как оно пишется. Величину объявляют выше, например «цел {name}», а текст берут в кавычки.",
     "Check its spelling. A variable is declared above its use, as in “цел {name}”; a text goes in quotes."}};
inline constexpr Wording kCheckAdviceSimilar{"check-advice-similar",
                                             {"Может быть, нужно «{similar}»?", "Did you mean “{similar}”?"}};
inline constexpr Wording kCheckAdviceSimilarTwo{
    "check-advice-similar-two",
    {"Может быть, нужно «{similar}» или «{other}»?", "Did you mean “{similar}” or “{other}”?"}};
inline constexpr Wording kCheckAdviceLookAlike{
    "check-advice-look-alike",
    {"Оно только выглядит как «{similar}»: перепутаны русские и латинские буквы. Наберите его заново.",
     "It only looks like “{similar}”: Russian and Latin letters are mixed up. Type it again."}};
inline constexpr Wording kCheckAdviceTwoNames{
    "check-advice-two-names",
    {"«{left}» и «{right}» слились в одно имя. Команды разделяют знаком «;» или новой строкой, условия — словами «и», «или».",
     "“{left}” and “{right}” have run together into one name. Separate commands with “;” or a new line, and conditions with “и” or “или”."}};
inline constexpr Wording kCheckAdviceNotEqual{
    "check-advice-not-equal",
    {"«Не равно» в КуМире пишут так: «<>». Знак «!» считается частью имени.",
     "In Kumir, “not equal” is “<>”. The sign “!” counts as a part of the name."}};
inline constexpr Wording kCheckAdviceRepeat{
    "check-advice-repeat",
    {"Чтобы повторить команду, нужен цикл: «нц 3 раза», команда, «кц». Значения алгоритму передают в скобках.",
     "To repeat a command, use a loop: “нц 3 раза”, the command, “кц”. Values are given to an algorithm in brackets."}};
inline constexpr Wording kCheckAdviceNotAnOperator{
    "check-advice-not-an-operator",
    {"В КуМире {function} — это функция: {function}(а, б).", "In Kumir, {function} is a function: {function}(а, б)."}};
inline constexpr Wording kCheckAdvicePartOfName{
    "check-advice-part-of-name",
    {"Объявлена величина «{whole}». Пишите её имя целиком, а если это разные величины, разделите их в объявлении запятой.",
     "The variable “{whole}” is declared. Write its whole name; if these are different variables, declare them with a comma between."}};
inline constexpr Wording kCheckAdviceRobotCondition{
    "check-advice-robot-condition",
    {"Условие Робота пишут целиком, из двух слов: «справа свободно», «снизу стена», «клетка закрашена», «клетка чистая».",
     "A condition of the Robot is written in full, in two words: “справа свободно”, “снизу стена”, “клетка закрашена”, “клетка чистая”."}};
inline constexpr Wording kCheckAdviceRobotCommand{
    "check-advice-robot-command",
    {"Робот знает пять команд: «вверх», «вниз», «влево», «вправо» и «закрасить». Свою команду нужно описать: «алг {name}», «нач», «кон».",
     "The Robot knows five commands: “вверх”, “вниз”, “влево”, “вправо” and “закрасить”. A command of your own must be defined: “алг {name}”, “нач”, “кон”."}};
inline constexpr Wording kCheckAdviceTeachers{
    "check-advice-teachers",
    {"Этот алгоритм описан в части учителя, из программы ученика он не виден.",
     "That algorithm is in the teacher's part, which the pupil's program cannot see."}};
inline constexpr Wording kCheckAdvicePrivate{
    "check-advice-private",
    {"Алгоритм, имя которого начинается с «_», виден только внутри своего исполнителя.",
     "An algorithm whose name starts with “_” is seen only inside its own module."}};
inline constexpr Wording kCheckAdviceOutsideModule{
    "check-advice-outside-module",
    {"Исполнитель не видит алгоритмов главной программы и неподключённых файлов. Перенесите алгоритм в исполнитель.",
     "A module cannot see the algorithms of the main program or of files that it does not use. Move the algorithm into a module."}};
inline constexpr Wording kCheckAdviceOtherModule{
    "check-advice-other-module",
    {"Величина из строки {line} принадлежит другой части программы: у каждого исполнителя величины свои.",
     "The variable on line {line} belongs to another part of the program: each module has variables of its own."}};
inline constexpr Wording kCheckAdviceOtherAlgorithm{
    "check-advice-other-algorithm",
    {"Величина из строки {line} видна только в своём алгоритме. Объявите её и здесь или передайте параметром.",
     "The variable on line {line} is seen only in its own algorithm. Declare it here too, or pass it as a parameter."}};
inline constexpr Wording kCheckTeacherOnly{
    "check-teacher-only",
    {"«{name}» можно вызывать только из части учителя.", "“{name}” may be called only from the teacher's part."},
    {"Команды, которые начинаются с «@», нужны для проверки решений. Решите задачу без них.",
     "Commands that start with “@” are for checking answers. Solve the task without them."}};

// Executors and modules

inline constexpr Wording kCheckNeedsImport{
    "check-needs-import",
    {"«{name}» знает исполнитель {executor}, а он здесь не подключён.",
     "“{name}” belongs to the executor {executor}, which is not brought in here."},
    {"Добавьте в начало программы (или своего исполнителя) строку «использовать {executor}».",
     "Add the line “использовать {executor}” at the top of the program, or of your module."}};
inline constexpr Wording kCheckUnknownExecutor{
    "check-unknown-executor",
    {"Нет такого исполнителя: «{executor}».", "There is no executor “{executor}”."},
    {"Есть такие: {known}. Имя файла пишут в кавычках.", "There are: {known}. The name of a file goes in quotes."}};
inline constexpr Wording kCheckUnsupportedExecutor{
    "check-unsupported-executor",
    {"Исполнитель {executor} в Клетке не поддерживается.", "Kletka does not support the executor {executor}."},
    {"Здесь работают: {known}. Эту программу запустите в КуМире.",
     "These work here: {known}. Run this program in Kumir."}};
inline constexpr Wording kCheckForbiddenExecutor{
    "check-forbidden-executor",
    {"В этой задаче нельзя использовать исполнитель {executor}.", "This task does not allow the executor {executor}."},
    {"Решите её без его команд.", "Solve it without that executor's commands."}};
inline constexpr Wording kCheckExecutorsConflict{"check-executors-conflict",
                                                 {"Исполнители {other} и {executor} нельзя использовать вместе.",
                                                  "The executors {other} and {executor} cannot be used together."},
                                                 {"У них есть команды с одинаковыми именами. Оставьте одного.",
                                                  "They have commands of the same name. Keep one of them."}};
inline constexpr Wording kCheckAdviceOtherExecutor{
    "check-advice-other-executor",
    {"Это знает исполнитель {executor}, но его нельзя использовать вместе с исполнителем {other}.",
     "That belongs to the executor {executor}, which cannot be used together with {other}."}};
inline constexpr Wording kCheckAdviceColours{"check-advice-colours",
                                             {"Цвета есть только в программе, где подключены Черепаха или Чертежник.",
                                              "Colours exist only in a program that uses Черепаха or Чертежник."}};
inline constexpr Wording kCheckAdviceCommandsOf{
    "check-advice-commands-of",
    {"Исполнитель {executor} знает команды: {commands}.", "The commands of {executor} are: {commands}."}};
inline constexpr Wording kCheckImportTwice{
    "check-import-twice",
    {"{executor} уже подключён выше.", "{executor} is already brought in above."},
    {"Уберите эту строку.", "Remove this line."}};
inline constexpr Wording kCheckImportOfOwnModule{
    "check-import-of-own-module",
    {"Исполнитель «{executor}» описан в этом же файле, подключать его не нужно.",
     "The module “{executor}” is in this same file, so it needs no “использовать”."},
    {"Уберите эту строку: его алгоритмы и так видны.", "Remove this line: its algorithms are visible anyway."}};
inline constexpr Wording kCheckModuleTwice{
    "check-module-twice",
    {"Исполнитель «{name}» уже описан.", "The module “{name}” is already defined."},
    {"Дайте этому исполнителю другое имя.", "Give this module another name."}};
inline constexpr Wording kCheckClosingName{
    "check-closing-name",
    {"После завершающего слова стоит «{name}», а в заголовке такого имени нет.",
     "“{name}” follows the closing word, but the header has no such name."},
    {"Уберите его или повторите имя из заголовка точно.", "Remove it, or repeat the header's name exactly."}};

// Declarations

inline constexpr Wording kCheckDeclaredTwice{
    "check-declared-twice",
    {"Величина «{name}» уже объявлена в строке {line}.", "The variable “{name}” is already declared on line {line}."},
    {"Уберите второе объявление или выберите другое имя.", "Remove the second declaration, or choose another name."}};
inline constexpr Wording kCheckNameOfAlgorithm{"check-name-of-algorithm",
                                               {"Имя «{name}» уже занято алгоритмом из строки {line}.",
                                                "The name “{name}” is already taken by the algorithm on line {line}."},
                                               {"Выберите другое имя.", "Choose another name."}};
inline constexpr Wording kCheckNameOfBuiltin{
    "check-name-of-builtin",
    {"Имя «{name}» уже занято встроенным алгоритмом.", "The name “{name}” is already taken by a built-in algorithm."},
    {"Выберите другое имя, например «мой {name}».", "Choose another name, such as “мой {name}”."}};
inline constexpr Wording kCheckNamelessAlgorithm{
    "check-nameless-algorithm",
    {"У этого алгоритма нет имени.", "This algorithm has no name."},
    {"Напишите имя после «алг». Без имени можно оставить только первый алгоритм, если у него нет типа.",
     "Write a name after “алг”. Only the first algorithm may go without one, and then it has no type."}};
inline constexpr Wording kCheckDeclarationInBlock{
    "check-declaration-in-block",
    {"Величины нельзя объявлять внутри цикла, «если» или «выбор».",
     "A variable cannot be declared inside a loop, “если” or “выбор”."},
    {"Перенесите объявление выше, сразу после «нач».", "Move the declaration up, straight after “нач”."}};
inline constexpr Wording kCheckTableWithoutBounds{
    "check-table-without-bounds",
    {"У таблицы «{name}» не указаны границы.", "The table “{name}” has no bounds."},
    {"Напишите первый и последний номер: {name}[1:10].", "Give the first and the last index: {name}[1:10]."}};
inline constexpr Wording kCheckBoundsOnScalar{
    "check-bounds-on-scalar",
    {"«{name}» объявлено не как таблица, а границы есть только у таблиц.",
     "“{name}” is not declared as a table, and only tables have bounds."},
    {"Добавьте к типу слово «таб»: цел таб {name}[1:10].", "Add “таб” to the type: цел таб {name}[1:10]."}};
inline constexpr Wording kCheckTooManyDimensions{
    "check-too-many-dimensions",
    {"У таблицы «{name}» больше трёх измерений.", "The table “{name}” has more than three dimensions."},
    {"Оставьте не больше трёх пар границ.", "Keep at most three pairs of bounds."}};
inline constexpr Wording kCheckBoundType{
    "check-bound-type",
    {"Граница таблицы — это целое число, а здесь {found}.", "A table's bound is a whole number, but this is {found}."},
    {"Например: целтаб т[1:10].", "For example: целтаб т[1:10]."}};
inline constexpr Wording kCheckComputedParameterBound{
    "check-computed-parameter-bound",
    {"В границах таблицы-параметра нельзя вызывать алгоритмы и брать элементы таблиц.",
     "The bounds of a table parameter cannot call algorithms or take elements of tables."},
    {"Передайте размер отдельным параметром: алг сумма(цел н, целтаб т[1:н]).",
     "Pass the size as a parameter of its own: алг сумма(цел н, целтаб т[1:н])."}};
inline constexpr Wording kCheckListExpected{
    "check-list-expected",
    {"Здесь нужен список значений в фигурных скобках.", "A list of values in braces is needed here."},
    {"На каждое измерение таблицы — свои скобки: {1, 2} или {{1, 2}, {3, 4}}.",
     "Each dimension of the table has braces of its own: {1, 2} or {{1, 2}, {3, 4}}."}};
inline constexpr Wording kCheckListUnexpected{
    "check-list-unexpected",
    {"Здесь нужно одно значение, а не список.", "One value is needed here, not a list."},
    {"Уберите лишние фигурные скобки или объявите таблицу.", "Remove the extra braces, or declare a table."}};

// Values

inline constexpr Wording kCheckAssignType{
    "check-assign-type",
    {"В эту величину можно записать {wanted}, а здесь {found}.",
     "This variable holds {wanted}, but the value is {found}."},
    {"Измените значение или тип величины.", "Change the value or the type of the variable."}};
inline constexpr Wording kCheckConditionType{
    "check-condition-type",
    {"Здесь нужно условие, а получается {found}.", "A condition is needed here, but this gives {found}."}};
inline constexpr Wording kCheckIndexType{"check-index-type",
                                         {"Номер в квадратных скобках — это целое число, а здесь {found}.",
                                          "An index in square brackets is a whole number, but this is {found}."},
                                         {"Например: т[к + 1].", "For example: т[к + 1]."}};
inline constexpr Wording kCheckLoopNumberType{
    "check-loop-number-type",
    {"В заголовке цикла нужно целое число, а здесь {found}.",
     "The head of a loop needs a whole number, but this is {found}."},
    {"Цикл с условием начинают словами «нц пока».", "A loop with a condition starts with “нц пока”."}};
inline constexpr Wording kCheckCounterType{"check-counter-type",
                                           {"Счётчик цикла «{name}» должен быть целой величиной.",
                                            "The loop's counter “{name}” must be a whole-number variable."},
                                           {"Объявите его так: цел {name}.", "Declare it like this: цел {name}."}};
inline constexpr Wording kCheckAdviceRealToInt{
    "check-advice-real-to-int",
    {"Целую часть даёт int(х), деление нацело — div(а, б). Знак «/», abs, min и max всегда дают вещ; для целых есть iabs, imin и imax.",
     "int(х) gives the whole part, and div(а, б) divides whole numbers. “/”, abs, min and max always give вещ; whole numbers have iabs, imin and imax."}};
inline constexpr Wording kCheckAdviceStringToChar{
    "check-advice-string-to-char",
    {"В сим помещается ровно один символ. Для текста нужен тип лит, а один символ из него даёт с[1].",
     "A сим holds exactly one character. A text needs the type лит, and с[1] takes one character from it."}};
inline constexpr Wording kCheckAdviceTextToNumber{
    "check-advice-text-to-number",
    {"Числа пишут без кавычек. Превратить текст в число может лит_в_цел.",
     "Numbers are written without quotes. лит_в_цел turns a text into a number."}};
inline constexpr Wording kCheckAdviceNumberToText{"check-advice-number-to-text",
                                                  {"Возьмите число в кавычки или превратите его в текст: цел_в_лит(н).",
                                                   "Put the number in quotes, or turn it into a text: цел_в_лит(н)."}};
inline constexpr Wording kCheckAdviceCondition{
    "check-advice-condition",
    {"Условие отвечает «да» или «нет»: например, х > 0 или «справа свободно».",
     "A condition answers “да” or “нет”: for example, х > 0 or “справа свободно”."}};

// Operators

inline constexpr Wording kCheckBadOperands{
    "check-bad-operands",
    {"Действие «{operator}» здесь невозможно: слева {left}, справа {right}.",
     "“{operator}” cannot be done here: on the left is {left}, on the right {right}."},
    {"Считать можно только с числами, а «+» ещё склеивает два текста. В «вывод» значения разделяют запятыми.",
     "Only numbers can be calculated with, and “+” also joins two texts. In “вывод”, values are separated by commas."}};
inline constexpr Wording kCheckCannotCompare{
    "check-cannot-compare",
    {"Эти значения нельзя сравнить: слева {left}, справа {right}.",
     "These cannot be compared: on the left is {left}, on the right {right}."},
    {"Число сравнивают с числом, а текст — с текстом.", "A number is compared with a number, and a text with a text."}};
inline constexpr Wording kCheckNoOrder{"check-no-order",
                                       {"Знак «{operator}» сравнивает только числа и тексты, а здесь {left}.",
                                        "“{operator}” compares only numbers and texts, but this is {left}."},
                                       {"Условия, файлы и цвета можно сравнивать знаками «=» и «<>».",
                                        "Conditions, files and colours can be compared with “=” and “<>”."}};
inline constexpr Wording kCheckSignOnNonNumber{
    "check-sign-on-non-number",
    {"Знак «{sign}» ставят только перед числом, а здесь {found}.",
     "The sign “{sign}” stands only before a number, but this is {found}."},
    {"Уберите знак. Условие отрицают словом «не».", "Remove the sign. A condition is negated with “не”."}};
inline constexpr Wording kCheckNotOnNonCondition{
    "check-not-on-non-condition",
    {"«не» относится только к условию, а здесь {found}.", "“не” applies only to a condition, but this is {found}."}};
inline constexpr Wording kCheckNotTwice{
    "check-not-twice",
    {"«не» стоит и перед именем, и внутри него.", "“не” stands both before the name and inside it."},
    {"Оставьте одно «не» или уберите оба.", "Keep one “не”, or remove both."}};
inline constexpr Wording kCheckNotAfterOrder{
    "check-not-after-order",
    {"«не» не может стоять после знаков «<» и «>».", "“не” cannot come after “<” or “>”."},
    {"Поставьте его перед всем сравнением: не (а < б).", "Put it before the whole comparison: не (а < б)."}};
inline constexpr Wording kCheckJoinsNonCondition{
    "check-joins-non-condition",
    {"«{word}» соединяет условия, а здесь {found}.", "“{word}” joins conditions, but this is {found}."},
    {"Каждое сравнение пишут целиком: х = 1 или х = 2.", "Write each comparison in full: х = 1 или х = 2."}};

// Variables and tables

inline constexpr Wording kCheckNotAVariable{"check-not-a-variable",
                                            {"Здесь нужно имя величины, в которую попадёт значение.",
                                             "This must be the name of a variable that will take the value."},
                                            {"Например: ввод а, б. Вопрос печатают отдельной командой «вывод».",
                                             "For example: ввод а, б. A prompt is printed by a separate “вывод”."}};
inline constexpr Wording kCheckAssignToAlgorithm{
    "check-assign-to-algorithm",
    {"«{name}» — это алгоритм, ему нельзя дать значение.", "“{name}” is an algorithm, so it cannot be given a value."},
    {"Результат функции записывают в «знач»: знач := 5. Величине дайте другое имя.",
     "A function's result goes into “знач”: знач := 5. Give a variable another name."}};
inline constexpr Wording kCheckArgumentChanged{
    "check-argument-changed",
    {"«{name}» — аргумент алгоритма, его нельзя менять.",
     "“{name}” is an argument of the algorithm, so it cannot be changed."},
    {"Скопируйте его в новую величину или напишите перед ним в заголовке «аргрез».",
     "Copy it into a new variable, or mark it “аргрез” in the header."}};
inline constexpr Wording kCheckResultOutsideFunction{
    "check-result-outside-function",
    {"«знач» есть только у алгоритма, который возвращает значение.",
     "Only an algorithm that returns a value has “знач”."},
    {"Укажите тип значения в заголовке: алг цел имя.", "State the type of the value in the header: алг цел name."}};
inline constexpr Wording kCheckLengthOutsideString{
    "check-length-outside-string",
    {"«дс» можно писать только в квадратных скобках после имени строки.",
     "“дс” can stand only in square brackets after the name of a string."},
    {"Например: с[2:дс]. В других местах длину даёт длин(с).",
     "For example: с[2:дс]. Elsewhere, длин(с) gives the length."}};
inline constexpr Wording kCheckWholeTable{"check-whole-table",
                                          {"«{name}» — таблица, а здесь нужен один её элемент.",
                                           "“{name}” is a table, but one of its elements is needed here."},
                                          {"Укажите номер: {name}[1]. Всю таблицу обходят циклом «для».",
                                           "Give an index: {name}[1]. A “для” loop goes through the whole table."}};
inline constexpr Wording kCheckNotIndexable{
    "check-not-indexable",
    {"«{name}» — не таблица и не строка, а {found}.", "“{name}” is neither a table nor a string, but {found}."},
    {"Уберите квадратные скобки или объявите таблицу.", "Remove the square brackets, or declare a table."}};
inline constexpr Wording kCheckIndexCount{
    "check-index-count",
    {"Для «{name}» {wanted|нужен|нужно|нужно} {wanted} {wanted|индекс|индекса|индексов}, а здесь их {given}.",
     "“{name}” needs {wanted} {wanted|index|indices}, but has {given} here."},
    {"Индексов столько, сколько пар границ в объявлении; у строки индекс один.",
     "There is one index for each pair of bounds in the declaration, and one for a string."}};
inline constexpr Wording kCheckSliceOfTable{
    "check-slice-of-table",
    {"Из таблицы «{name}» нельзя вырезать часть.", "A part cannot be cut out of the table “{name}”."},
    {"Двоеточие в скобках бывает только у строк. Элементы таблицы берут по одному.",
     "A colon in brackets is only for strings. A table's elements are taken one at a time."}};
inline constexpr Wording kCheckVariableCalled{
    "check-variable-called",
    {"«{name}» — величина, а круглые скобки ставят после имени алгоритма.",
     "“{name}” is a variable, but round brackets follow the name of an algorithm."},
    {"Элемент таблицы пишут в квадратных скобках, а умножение — через «*».",
     "An element of a table takes square brackets, and multiplying takes “*”."}};

// Calls

inline constexpr Wording kCheckVariableAsCommand{
    "check-variable-as-command",
    {"«{name}» — величина, а не команда.", "“{name}” is a variable, not a command."},
    {"Чтобы изменить её, напишите «{name} := …», а чтобы напечатать — «вывод {name}».",
     "To change it, write “{name} := …”; to print it, “вывод {name}”."}};
inline constexpr Wording kCheckResultUnused{
    "check-result-unused",
    {"«{name}» даёт значение, а здесь оно никуда не идёт.", "“{name}” gives a value, but here the value goes nowhere."},
    {"Проверьте его в «если» или «нц пока», присвойте величине или напечатайте через «вывод».",
     "Test it in “если” or “нц пока”, assign it to a variable, or print it with “вывод”."}};
inline constexpr Wording kCheckProcedureAsValue{
    "check-procedure-as-value",
    {"«{name}» — команда: она не даёт значения.", "“{name}” is a command: it gives no value."},
    {"Команду пишут на отдельной строке. Условия Робота выглядят так: «справа свободно», «сверху стена».",
     "A command stands on a line of its own. The Robot's conditions look like “справа свободно” and “сверху стена”."}};
inline constexpr Wording kCheckIndexedAlgorithm{
    "check-indexed-algorithm",
    {"«{name}» — алгоритм, квадратные скобки после него не ставят.",
     "“{name}” is an algorithm, so square brackets cannot follow it."},
    {"Значения алгоритму передают в круглых скобках.", "Values are given to an algorithm in round brackets."}};
inline constexpr Wording kCheckTakesNoArguments{
    "check-takes-no-arguments",
    {"Алгоритму «{name}» не нужны значения в скобках.", "The algorithm “{name}” takes no values in brackets."},
    {"Уберите скобки. Чтобы повторить команду, нужен цикл: «нц 3 раза», команда, «кц».",
     "Remove the brackets. To repeat a command, use a loop: “нц 3 раза”, the command, “кц”."}};
inline constexpr Wording kCheckArgumentCount{
    "check-argument-count",
    {"Алгоритму «{name}» нужно {wanted} {wanted|значение|значения|значений} в скобках, а передано {given}.",
     "The algorithm “{name}” takes {wanted} {wanted|value|values} in brackets, but is given {given}."},
    {"Сверьтесь с его заголовком: значения идут в том же порядке, через запятую.",
     "Look at its header: the values come in the same order, separated by commas."}};
inline constexpr Wording kCheckAdviceHeader{"check-advice-header",
                                            {"Его заголовок: {header}.", "Its header is: {header}."}};
inline constexpr Wording kCheckArgumentType{
    "check-argument-type",
    {"Параметр «{parameter}» — это {wanted}, а здесь {found}.",
     "The parameter “{parameter}” is {wanted}, but this is {found}."},
    {"Проверьте порядок значений в скобках.", "Check the order of the values in brackets."}};
inline constexpr Wording kCheckArgumentNotVariable{
    "check-argument-not-variable",
    {"В параметр «{parameter}» алгоритм записывает результат, поэтому здесь нужно имя величины.",
     "The algorithm writes a result into the parameter “{parameter}”, so the name of a variable is needed here."},
    {"Число, выражение или элемент таблицы не подойдут: объявите отдельную величину.",
     "A number, an expression or an element of a table will not do: declare a separate variable."}};
inline constexpr Wording kCheckArgumentNotTable{
    "check-argument-not-table",
    {"Параметр «{parameter}» — таблица, поэтому здесь нужно имя таблицы.",
     "The parameter “{parameter}” is a table, so the name of a table is needed here."},
    {"Напишите одно имя, без скобок.", "Write the name alone, without brackets."}};
inline constexpr Wording kCheckArgumentExactType{
    "check-argument-exact-type",
    {"У параметра «{parameter}» тип «{wanted}», а у «{name}» — «{found}».",
     "The parameter “{parameter}” has the type “{wanted}”, but “{name}” has “{found}”."},
    {"У таблиц и результатов типы должны совпадать точно.", "For tables and results the types must match exactly."}};

// Other statements

inline constexpr Wording kCheckExitInIntroduction{
    "check-exit-in-introduction",
    {"«выход» стоит вне алгоритма, выходить неоткуда.",
     "This “выход” is outside any algorithm, so there is nothing to leave."},
    {"Чтобы закончить программу, напишите «стоп».", "To end the program, write “стоп”."}};
inline constexpr Wording kCheckInputIntoSubstring{
    "check-input-into-substring",
    {"Нельзя ввести часть строки.", "A part of a string cannot be read in."},
    {"Введите значение в отдельную величину, а потом присвойте его.",
     "Read the value into a separate variable, and then assign it."}};
inline constexpr Wording kCheckMisplacedFile{
    "check-misplaced-file",
    {"Сам файл нельзя ни ввести, ни вывести.", "A file itself can be neither read in nor printed."},
    {"Файл пишут первым, а после запятой — значения: вывод ф, \"текст\".",
     "The file comes first, and the values after a comma: вывод ф, \"текст\"."}};
inline constexpr Wording kCheckWidthOfNonNumber{"check-width-of-non-number",
                                                {"Ширину через двоеточие задают только числам, а здесь {found}.",
                                                 "Only numbers take a width after a colon, but this is {found}."},
                                                {"Уберите двоеточие и ширину.", "Remove the colon and the width."}};
inline constexpr Wording kCheckDigitsOfInteger{
    "check-digits-of-integer",
    {"У целого числа нет знаков после точки.", "A whole number has no digits after the point."},
    {"Оставьте только ширину: вывод н:5.", "Keep only the width: вывод н:5."}};
inline constexpr Wording kCheckFormatType{"check-format-type",
                                          {"Ширина и число знаков — целые числа, а здесь {found}.",
                                           "A width and a count of digits are whole numbers, but this is {found}."},
                                          {"Например: вывод х:8:2.", "For example: вывод х:8:2."}};

}  // namespace kletka::msg
