#pragma once

#include "base/wording.h"

// Run-time errors. Where Kumir 2 has the error, the Russian text is its own to the letter, misprints included, because
// teachers know it; what we have to add is in the hint.
namespace kletka::msg {

// Values

inline constexpr Wording kRunUnsetVariable{
    "unset-variable",
    {"Нет значения у величины", "The variable has no value"},
    {"Величине «{name}» ещё ничего не присвоено. Дайте ей значение раньше этой строки: {name} := …",
     "Nothing has been assigned to “{name}” yet. Give it a value before this line: {name} := …"}};

inline constexpr Wording kRunUnsetArgumentAdvice{
    "unset-argument-advice",
    {"Строке, которую меняет эта команда, ещё ничего не присвоено. Сначала дайте ей значение, хотя бы \"\".",
     "Nothing has been assigned yet to the string that this command changes. Give it a value first, even \"\"."}};

inline constexpr Wording kRunBadTableSize{
    "bad-table-size",
    {"Неверный размер таблицы", "Wrong table size"},
    {"Границы получились такими: [{lower}:{upper}]. Вторая не может быть меньше первой.",
     "The bounds came out as [{lower}:{upper}]. The second cannot be less than the first."}};

inline constexpr Wording kRunCharIndexPastEnd{
    "character-index-past-end",
    {"Индекс символа больше длины строки", "The character's index is past the end of the string"},
    {"Нужен символ номер {index}, а в строке {length} {length|символ|символа|символов}. Символы нумеруются с 1.",
     "Character number {index} is wanted, but the string has {length} {length|character|characters}. They are numbered from 1."}};

// Arithmetic

inline constexpr Wording kRunIntOverflow{
    "integer-overflow",
    {"Целочисленное переполнение", "Integer overflow"},
    {"{expression} не помещается в цел: целые числа бывают от -2147483648 до 2147483647.",
     "{expression} does not fit a цел: integers run from -2147483648 to 2147483647."}};

inline constexpr Wording kRunDivisionByZero{
    "division-by-zero",
    {"Деление на ноль", "Division by zero"},
    {"Получилось {expression}, а на ноль делить нельзя. Проверьте делитель заранее.",
     "This came to {expression}, and nothing can be divided by zero. Test the divisor first."}};

inline constexpr Wording kRunPowerNotWhole{
    "power-not-whole",
    {"Результат - не целое число", "The result is not a whole number"},
    {"{expression} — дробь. Чтобы получить её, сделайте основание вещественным: 2.0 вместо 2.",
     "{expression} is a fraction. To get it, make the base real: 2.0 instead of 2."}};

inline constexpr Wording kRunBadPower{
    "bad-power",
    {"Ошибка возведения в степень", "The power cannot be computed"},
    {"{expression} либо не существует, либо слишком велико. Отрицательное число можно возводить только в целую степень.",
     "{expression} either does not exist or is too large. A negative number can be raised only to a whole power."}};

inline constexpr Wording kRunNegativeRoot{
    "negative-root",
    {"Нельзя извлечь квадратный корень из отрицательного числа", "A negative number has no square root"},
    {"Под корнем оказалось {value}. Проверьте знак заранее.",
     "The number under the root was {value}. Test its sign first."}};

inline constexpr Wording kRunBadLogarithm{
    "bad-logarithm",
    {"Логарифм от не положительного числа", "Logarithm of a number that is not positive"},
    {"Под логарифмом оказалось {value}, а нужно число больше нуля.",
     "The argument was {value}, and it must be greater than zero."}};

inline constexpr Wording kRunBadExponential{"bad-exponential",
                                            {"Неверный аргумент экспоненты", "Wrong argument of the exponential"},
                                            {"exp({value}) не помещается в вещ: аргумент должен быть не больше 709.",
                                             "exp({value}) does not fit a вещ: the argument must be at most 709."}};

inline constexpr Wording kRunBadAngle{
    "bad-angle",
    {"Неверный аргумент тригонометрической функции", "Wrong argument of a trigonometric function"},
    {"Для угла {value} эта функция не определена.", "This function is not defined for the angle {value}."}};

inline constexpr Wording kRunBadArcArgument{
    "bad-arc-argument",
    {"Неверный аргумент обратной тригонометрической функции", "Wrong argument of an inverse trigonometric function"},
    {"Аргумент равен {value}, а должен быть от -1 до 1.", "The argument is {value}, and it must be from -1 to 1."}};

inline constexpr Wording kRunBadRange{
    "bad-random-range",
    {"Неверный диапазон чисел", "Wrong range of numbers"},
    {"Нет чисел от {low} до {high}: меньшая граница должна стоять первой.",
     "There are no numbers from {low} to {high}: the smaller bound must come first."}};

inline constexpr Wording kRunRangeTooWide{
    "random-range-too-wide",
    {"Слишком широкий диапазон чисел", "The range of numbers is too wide"},
    {"Возьмите границы поближе друг к другу.", "Take bounds that are closer together."}};

inline constexpr Wording kRunNegativeTime{"negative-time",
                                          {"Отрицательное время", "Negative time"},
                                          {"Нельзя ждать {value} мс: нужно число не меньше нуля.",
                                           "One cannot wait {value} ms: the number must be zero or more."}};

// Strings

inline constexpr Wording kRunNotInCp1251{
    "not-in-cp1251",
    {"Символ вне кодировки CP-1251", "The character is not in code page 1251"},
    {"У символа «{character}» нет такого кода. Функция «юникод» знает все символы.",
     "“{character}” has no such code. The function «юникод» knows every character."}};

inline constexpr Wording kRunBadByteCode{"bad-byte-code",
                                         {"Код вне диапазона [0..255]", "The code is outside [0..255]"},
                                         {"Получился код {value}. Для кодов больше 255 есть функция «юнисимвол».",
                                          "The code came out as {value}. For codes above 255 there is «юнисимвол»."}};

inline constexpr Wording kRunBadUnicode{
    "bad-unicode",
    {"Код вне диапазона [0..65535]", "The code is outside [0..65535]"},
    {"Символа с кодом {value} нет.", "There is no character with the code {value}."}};

inline constexpr Wording kRunPositionBelowOne{
    "position-below-one",
    {"Индекс меньше 1", "The index is less than 1"},
    {"Получилось место номер {value}, а символы строки нумеруются с 1.",
     "The position came out as {value}, but the characters of a string are numbered from 1."}};

inline constexpr Wording kRunNegativeCount{
    "negative-count",
    {"Количество удаляемых символов меньше 0", "The number of characters to remove is less than 0"},
    {"Получилось {value}. Последний аргумент — это сколько символов удалить.",
     "It came out as {value}. The last argument is how many characters to remove."}};

// Input

inline constexpr Wording kRunIntInputEnded{
    "integer-input-ended",
    {"Ошибка ввода целого числа: текст закончился", "Cannot read an integer: the text has ended"},
    {"Программа ждёт целое число, а данные уже кончились. Проверьте, сколько значений она читает и сколько их дано.",
     "The program expects an integer, but the input has run out. Check how many values it reads and how many are given."}};

inline constexpr Wording kRunIntInputMalformed{
    "integer-input-malformed",
    {"Ошибка ввода целого числа: число содержит неверный символ", "Cannot read an integer: it has a wrong character"},
    {"Введено «{word}», а нужно целое число. Числа разделяют пробелами, а не запятыми.",
     "The input was “{word}”, but an integer is needed. Separate numbers with spaces, not commas."}};

inline constexpr Wording kRunIntInputTooLarge{
    "integer-input-too-large",
    {"Ошибка ввода: слишком большое целое число", "Input error: the integer is too large"},
    {"Введено «{word}», а целые числа бывают от -2147483648 до 2147483647.",
     "The input was “{word}”, but integers run from -2147483648 to 2147483647."}};

inline constexpr Wording kRunRealInputEnded{
    "real-input-ended",
    {"Ошибка ввода вещественного числа: текст закончился", "Cannot read a real number: the text has ended"},
    {"Программа ждёт число, а данные уже кончились. Проверьте, сколько значений она читает и сколько их дано.",
     "The program expects a number, but the input has run out. Check how many values it reads and how many are given."}};

inline constexpr Wording kRunRealInputMalformed{
    "real-input-malformed",
    {"Ошибка ввода вещественного числа: неверная запись", "Cannot read a real number: it is written wrongly"},
    {"Введено «{word}», а нужно число. Дробную часть отделяют точкой: 2.5.",
     "The input was “{word}”, but a number is needed. A fraction takes a point: 2.5."}};

inline constexpr Wording kRunRealInputExponent{
    "real-input-exponent",
    {"Ошибка ввода вещественного числа: неверная запись экспоненциальной формы",
     "Cannot read a real number: its exponent is written wrongly"},
    {"Введено «{word}», а нужно число, например 2.5 или 2.5e-3.",
     "The input was “{word}”, but a number is needed, such as 2.5 or 2.5e-3."}};

inline constexpr Wording kRunRealInputTooLarge{
    "real-input-too-large",
    {"Ошибка ввода: слишком большое вещественное число", "Input error: the real number is too large"},
    {"Введено «{word}», а вещественные числа не бывают больше 1.79e308.",
     "The input was “{word}”, but real numbers do not exceed 1.79e308."}};

inline constexpr Wording kRunBoolInputUnknown{
    "boolean-input-unknown",
    {"Ошибка ввода логического значения: неизвестное значение", "Cannot read a logical value: unknown value"},
    {"Введите «да» или «нет».", "Type «да» or «нет», or yes or no."}};

inline constexpr Wording kRunColourInputUnknown{
    "colour-input-unknown",
    {"Ошибка ввода цвета: нет цвета «{word}»", "Cannot read a colour: there is no colour “{word}”"},
    {"Введите название цвета, например «синий» или «красный».", "Type a colour's name, such as «синий» or «красный»."}};

inline constexpr Wording kRunColourInputEnded{
    "colour-input-ended",
    {"Ошибка ввода цвета: входные данные закончились", "Cannot read a colour: the input has ended"},
    {"Введите название цвета, например «синий» или «красный».", "Type a colour's name, such as «синий» or «красный»."}};

inline constexpr Wording kRunCharInputEnded{
    "character-input-ended",
    {"Ошибка ввода символа: текст закончился", "Cannot read a character: the text has ended"},
    {"Программа ждёт символ, а данные уже кончились. Проверьте, сколько значений она читает и сколько их дано.",
     "The program expects a character, but the input has run out. Check how many values it reads and how many are given."}};

// Files

inline constexpr Wording kRunFileMissing{
    "file-does-not-exist",
    {"Файл не существует: {path}", "The file does not exist: {path}"},
    {"Проверьте имя файла и папки. Короткое имя ищется в рабочей папке.",
     "Check the names of the file and its folder. A short name is looked up in the working folder."}};

inline constexpr Wording kRunFileUnopenable{
    "file-cannot-be-opened",
    {"Невозможно открыть файл: {path}", "The file cannot be opened: {path}"},
    {"Может быть, это папка, или к файлу нет доступа.", "It may be a folder, or access to it may be denied."}};

inline constexpr Wording kRunFileUnwritable{
    "file-cannot-be-written",
    {"Не удалось записать в файл: {path}", "Could not write to the file: {path}"},
    {"Может быть, на диске нет места, или папку удалили.",
     "The disk may be full, or the folder may have been removed."}};

inline constexpr Wording kRunFileAlreadyOpen{
    "file-already-open",
    {"Файл уже открыт: {path}", "The file is already open: {path}"},
    {"Сначала закройте его командой «закрыть».", "Close it first with «закрыть»."}};

inline constexpr Wording kRunPathForbidden{"file-place-forbidden",
                                           {"Невозможно открыть файл: {path}", "The file cannot be opened: {path}"},
                                           {"Программе можно работать только с файлами в её рабочей папке.",
                                            "A program may use only the files in its working folder."}};

inline constexpr Wording kRunBadFileName{
    "bad-file-name",
    {"Недопустимое имя файла", "This cannot be a file's name"},
    {"В имени не должно быть символа с кодом 0, и оно не бывает длиннее {limit} символов.",
     "A name cannot hold the character with code 0, nor be longer than {limit} characters."}};

inline constexpr Wording kRunBadHandle{"bad-file-handle",
                                       {"Неверный ключ", "Wrong file handle"},
                                       {"Этот файл уже закрыт.", "This file has already been closed."}};

inline constexpr Wording kRunFileNotOpen{"file-not-open",
                                         {"Файл с таким ключем не открыт", "No file is open with this handle"},
                                         {"Этот файл уже закрыт. Откройте его снова или закройте позже.",
                                          "This file has already been closed. Open it again, or close it later."}};

inline constexpr Wording kRunFileOpenForReading{
    "file-open-for-reading",
    {"Файл с таким ключем открыт на чтение", "This file is open for reading"},
    {"Чтобы писать в файл, его нужно «открыть на запись» или «открыть на добавление».",
     "To write to a file, open it with «открыть на запись» or «открыть на добавление»."}};

inline constexpr Wording kRunFileOpenForWriting{
    "file-open-for-writing",
    {"Файл с таким ключем открыт на запись", "This file is open for writing"},
    {"Чтобы читать из файла, закройте его, а потом вызовите «открыть на чтение».",
     "To read a file, close it and then open it with «открыть на чтение»."}};

inline constexpr Wording kRunUnknownEncoding{
    "unknown-file-encoding",
    {"Неизвестная кодировка", "Unknown encoding"},
    {"Кодировки «{name}» нет. Есть utf-8, cp1251, cp866, koi8-r, utf-16 и utf-16be.",
     "There is no encoding “{name}”. There are utf-8, cp1251, cp866, koi8-r, utf-16 and utf-16be."}};

// Limits

inline constexpr Wording kRunMemoryLimit{
    "memory-limit",
    {"Программе не хватило памяти", "The program ran out of memory"},
    {"Таблицы, строки, вывод и закрашенные клетки могут занять не больше {mebibytes} МиБ. Проверьте границы таблиц и циклы, в которых что-то растёт.",
     "Tables, strings, output and paint may take at most {mebibytes} MiB. Check the bounds of tables, and loops in which something grows."}};

}  // namespace kletka::msg
