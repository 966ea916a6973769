#pragma once

#include "base/wording.h"

namespace kletka::msg {

// The expression

inline constexpr Wording kChainEndsEarly{
    "chain-ends-early",
    {"Цепочка кончилась там, где должно быть имя звена.", "The chain ends where the name of a piece should be."},
    {"Пример: chain = \"first (wall | gap)* last\".", "For example: chain = \"first (wall | gap)* last\"."}};
inline constexpr Wording kChainNameExpected{
    "chain-name-expected",
    {"Здесь должно быть имя звена: «{rest}».", "The name of a piece should be here: \"{rest}\"."},
    {"Имена пишут через пробел. В chain бывают ещё скобки и знаки | * + ?.",
     "Names are separated by spaces. In chain there may also be brackets and the signs | * + ?."}};
inline constexpr Wording kChainUnclosed{"chain-unclosed",
                                        {"В цепочке не закрыта скобка.", "A bracket of the chain is not closed."}};
inline constexpr Wording kChainUnopened{
    "chain-unopened", {"В цепочке лишняя закрывающая скобка.", "The chain has a closing bracket too many."}};
inline constexpr Wording kChainUnknownPiece{"chain-unknown-piece",
                                            {"Нет звена «{name}».", "There is no piece \"{name}\"."},
                                            {"Есть такие: {known}.", "These exist: {known}."}};
inline constexpr Wording kChainTooDeep{
    "chain-too-deep",
    {"Скобки в цепочке вложены глубже, чем на {limit}.", "The chain's brackets are nested more than {limit} deep."}};
inline constexpr Wording kChainTooLong{"chain-too-long",
                                       {"В цепочке больше {limit} имён.", "The chain has more than {limit} names."}};
inline constexpr Wording kChainTooManyStates{
    "chain-too-many-states",
    {"Цепочка слишком запутанная: читая её, пришлось бы различать больше {limit} случаев.",
     "The chain is too tangled: reading it would take more than {limit} states."},
    {"Так бывает, когда после повторения (a | b)* отсчитывают много таких же звеньев. Дайте особому звену своё имя.",
     "This happens when many of the same pieces are counted off after (a | b)*. Give the special piece a name of its own."}};

// Pieces

inline constexpr Wording kChainNoPieces{
    "chain-no-pieces",
    {"У цепочки нет звеньев.", "The chain has no pieces."},
    {"Каждое звено — это раздел [piece.ИМЯ].", "Each piece is a [piece.NAME] section."}};
inline constexpr Wording kChainTooManyPieces{"chain-too-many-pieces",
                                             {"Звеньев больше {limit}.", "There are more than {limit} pieces."}};
inline constexpr Wording kChainBadName{
    "chain-bad-name",
    {"Звено не может называться «{name}».", "A piece cannot be named \"{name}\"."},
    {"Имя — это буквы, цифры, «_» и «-». Название для учеников пишут в ключе title.",
     R"(A name is letters, digits, "_" and "-". What pupils see goes in the key title.)"}};
inline constexpr Wording kChainUnusedPiece{
    "chain-unused-piece",
    {"Звена «{name}» нет в цепочке.", "The piece \"{name}\" is not in the chain."},
    {"Впишите его в chain или удалите.", "Add it to chain, or remove it."}};
inline constexpr Wording kChainNoFilters{"chain-no-filters",
                                         {"В звене не бывает условий where и чисел, найденных по датчикам.",
                                          "A piece has no where conditions, and no numbers found from readings."},
                                         {"Узор в цепочке получается чередованием звеньев: (black white)*.",
                                          "In a chain, a pattern comes from pieces in turn: (black white)*."}};
inline constexpr Wording kChainNoDraws{
    "chain-no-draws",
    {"В звене value — одно значение, а не промежуток.", "In a piece, value is one value and not a range."},
    {"Заведите неизвестную: unknown = [\"t = -9..9\"] и value = \"t\".",
     R"(Use an unknown: unknown = ["t = -9..9"] with value = "t".)"}};
inline constexpr Wording kChainNoShift{"chain-no-shift",
                                       {"Звено после «{name}» может начаться в той же клетке, что и оно.",
                                        "The piece after \"{name}\" may start in the same cell as it does."},
                                       {"Сдвиг next не должен быть нулевым ни при каких значениях неизвестных.",
                                        "The shift next must not be zero for any values of the unknowns."}};
inline constexpr Wording kChainOverlap{
    "chain-overlap",
    {"На поле «{word}» звено после «{name}» начинается в той же клетке, что и одно из прежних.",
     R"(On the field "{word}", the piece after "{name}" starts in the same cell as an earlier one.)"},
    {"Проверьте сдвиги next: цепочка не должна возвращаться на своё место.",
     "Check the shifts next: a chain must not come back onto itself."}};

// Words

inline constexpr Wording kChainMayBeEmpty{
    "chain-may-be-empty",
    {"Цепочка может остаться без единого звена, а значит, и без Робота.",
     "The chain may have no piece at all, and so no Robot."},
    {"Звено с ключом robot должно стоять без «*» и «?».", R"(The piece with the key robot must have no "*" or "?".)"}};
inline constexpr Wording kChainNoRobot{"chain-no-robot",
                                       {"На поле «{word}» нет Робота.", "The field \"{word}\" has no Robot."},
                                       {"На каждом поле должно быть ровно одно звено с ключом robot.",
                                        "Every field must have exactly one piece with the key robot."}};
inline constexpr Wording kChainTwoRobots{
    "chain-two-robots",
    {"На поле «{word}» больше одного Робота.", "The field \"{word}\" has more than one Robot."},
    {"На каждом поле должно быть ровно одно звено с ключом robot.",
     "Every field must have exactly one piece with the key robot."}};
inline constexpr Wording kChainNoFinish{
    "chain-no-finish",
    {"На поле «{word}» не сказано, где остановиться, а на других сказано.",
     "The field \"{word}\" does not say where to stop, and others do."},
    {"Ровно одно звено с ключом goal.robot должно быть на каждом поле или ни на одном.",
     "Either every field or none must have exactly one piece with the key goal.robot."}};
inline constexpr Wording kChainTwoFinishes{
    "chain-two-finishes",
    {"На поле «{word}» больше одного звена, где нужно остановиться.",
     "The field \"{word}\" has more than one piece to stop in."},
    {"Ровно одно звено с ключом goal.robot должно быть на каждом поле или ни на одном.",
     "Either every field or none must have exactly one piece with the key goal.robot."}};
inline constexpr Wording kChainBadWord{
    "chain-bad-word",
    {"Не удалось прочитать поле с этого места: «{rest}».", "The field cannot be read from here on: \"{rest}\"."},
    {"Поле пишут так: first plain*3 tooth(d=2) last.", "A field is written so: first plain*3 tooth(d=2) last."}};
inline constexpr Wording kChainValueOutside{
    "chain-value-outside",
    {"В звене «{piece}» не бывает {name} = {value}.", "The piece \"{piece}\" cannot have {name} = {value}."},
    {"Ближайшее возможное значение — {nearest}.", "The nearest possible value is {nearest}."}};
inline constexpr Wording kChainWordTooLong{
    "chain-word-too-long",
    {"Звеньев на поле может быть от 1 до {limit}.", "A field may have from 1 to {limit} pieces."}};
inline constexpr Wording kChainNotAWord{
    "chain-not-a-word",
    {"Поле «{word}» не подходит под цепочку «{chain}».", R"(The field "{word}" does not fit the chain "{chain}".)"},
    {"Самое маленькое из подходящих: {least}.", "The smallest that fits is: {least}."}};

// Why there is no proof

inline constexpr Wording kChainProofTurnsBack{
    "chain-proof-turns-back",
    {"Цепочка этой задачи может повернуть назад, и её поля не разрезать на полосы.",
     "This task's chain may turn back, so its fields cannot be cut into strips."},
    {"Это не ошибка в программе: в такой задаче нельзя доказать ни одно решение.",
     "This is no mistake in the program: on such a task none has a proof."}};
inline constexpr Wording kChainProofReadings{
    "chain-proof-readings",
    {"Звено «{name}» этой задачи задаёт радиацию или температуру, а при этом растёт без конца или заходит на соседей.",
     "This task's piece \"{name}\" gives radiation or temperature, and also grows without end or reaches its neighbours."},
    {"Это не ошибка в программе. Доказательство появится, если задавать их в небольшом звене и только для его клеток.",
     "This is no mistake in the program. Give them in a bounded piece, for its own cells, to make a proof possible."}};
inline constexpr Wording kChainProofPiece{
    "chain-proof-piece",
    {"Звено «{name}» этой задачи может расти без конца, и его не удалось разрезать на одинаковые ряды.",
     "This task's piece \"{name}\" may grow without end, and it could not be cut into equal rows."},
    {"Это не ошибка в программе. Доказательство появится, если дать неизвестным этого звена верхние границы.",
     "This is no mistake in the program. Give the unknowns of this piece upper bounds to make a proof possible."}};
inline constexpr Wording kChainProofTooManyShapes{
    "chain-proof-too-many-shapes",
    {"У звеньев этой задачи слишком много разных видов, чтобы разобрать все.",
     "This task's pieces have too many different shapes to go through them all."},
    {"Это не ошибка в программе. Доказательство появится, если сузить границы неизвестных или убрать верхние.",
     "This is no mistake in the program. Narrow the bounds of the unknowns, or drop the upper ones, to make a proof possible."}};
inline constexpr Wording kChainProofBesideBranch{
    "chain-proof-beside-branch",
    {"В звене «{name}» есть ответвление любой длины, и Робот или соседнее звено задевает его сбоку.",
     "The piece \"{name}\" has a branch of any length, and the Robot or a neighbouring piece touches it from the side."},
    {"Это не ошибка. Такое ответвление доказывается, когда в него входят и выходят только через вход.",
     "This is not a mistake. Such a branch is proved when it is entered and left only by its mouth."}};
inline constexpr Wording kChainProofNumbers{
    "chain-proof-numbers",
    {"Здесь получаются числа, которые зависят от всего поля, и уследить за ними не удалось.",
     "The numbers worked out here depend on the whole field, and they could not be followed."},
    {"Это не ошибка. Доказываются счётчики, к которым прибавляют, а потом печатают их, сравнивают с числом или отсчитывают по ним обратный путь.",
     "This is not a mistake. A proof follows counters that are added to and then printed, compared with a number, or used to count the way back."}};
inline constexpr Wording kChainProofStrings{
    "chain-proof-strings",
    {"Программа работает со строками, а доказательство разрешает их только печатать.",
     "The program computes with strings, and a proof lets them only be printed."}};
inline constexpr Wording kChainProofOutput{
    "chain-proof-output",
    {"Программа печатает не одно целое число с подписью, а что-то ещё.",
     "The program prints something other than one whole number with a label."},
    {"Это не ошибка. Ответ доказывается, когда он один и хранится в величине типа цел.",
     "This is not a mistake. An answer is proved when there is just one, held in a цел."}};
inline constexpr Wording kChainProofLongRun{"chain-proof-long-run",
                                            {"Программа работает слишком долго {field}, чтобы разобрать её по шагам.",
                                             "The program runs too long {field} to be followed step by step."}};

}  // namespace kletka::msg
