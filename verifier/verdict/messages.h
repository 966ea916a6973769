#pragma once

#include "base/wording.h"

namespace kletka::msg {

// Parts of sentences

inline constexpr Wording kVerifyBoth{"verify-both", {"{first} и {second}", "{first} and {second}"}};
inline constexpr Wording kVerifyCellsInDirection{
    "verify-cells-in-direction", {"{count} {count|шаг|шага|шагов} {way}", "{count} {count|step|steps} {way}"}};

// What went wrong on one field

inline constexpr Wording kVerifyCrash{
    "verify-crash",
    {"Робот разбился в строке {line}: {where} стена.", "The Robot crashed on line {line}: there is a wall {where}."},
    {"Выполните программу по шагам: там ли стоит Робот перед этой командой, где вы задумали?",
     "Step through the program: is the Robot where you meant it to be before this command?"}};
inline constexpr Wording kVerifyEndless{
    "verify-endless",
    {"Цикл в строке {line} никогда не кончится.", "The loop on line {line} never ends."},
    {"Проверьте, что в цикле меняется то, от чего зависит его условие.",
     "Check that the loop changes something that its condition depends on."}};
inline constexpr Wording kVerifyDrifts{"verify-drifts",
                                       {"Цикл в строке {line} никогда не кончится: Робот без конца уходит {way}.",
                                        "The loop on line {line} never ends: the Robot walks {way} for ever."},
                                       {"У бесконечного поля нет края, который остановил бы Робота.",
                                        "An endless field has no border to stop the Robot."}};
inline constexpr Wording kVerifyWaitsForWall{
    "verify-waits-for-wall",
    {"Цикл в строке {line} никогда не кончится: {where} нет стены, и Робот без конца уходит {way}.",
     "The loop on line {line} never ends: there is no wall {where}, so the Robot walks {way} for ever."},
    {"У бесконечного поля нет края, а стены {where} на этом пути не встретится.",
     "An endless field has no border, and on this way there will never be a wall {where}."}};
inline constexpr Wording kVerifyStandsStill{
    "verify-stands-still",
    {"Цикл в строке {line} никогда не кончится: Робот стоит на месте, и условие не меняется.",
     "The loop on line {line} never ends: the Robot stands still, so the condition does not change."},
    {"Чтобы условие изменилось, в цикле должно что-то меняться.",
     "For the condition to change, something must change in the loop."}};
inline constexpr Wording kVerifyWalksInCircles{
    "verify-walks-in-circles",
    {"Цикл в строке {line} никогда не кончится: Робот ходит по одним и тем же клеткам.",
     "The loop on line {line} never ends: the Robot keeps walking the same cells."},
    {"Выполните цикл по шагам и посмотрите, где Робот возвращается в прежнюю клетку.",
     "Step through the loop, and see where the Robot comes back to an earlier cell."}};
inline constexpr Wording kVerifyNoInput{
    "verify-no-input",
    {"В строке {line} программа ждёт ввода, а вводить нечего.",
     "On line {line} the program waits for input, and there is none."},
    {"В этой задаче ничего не вводят: всё нужное есть в условии и на поле.",
     "Nothing is typed in for this task: all that is needed is in the statement and on the field."}};
inline constexpr Wording kVerifyWrongFinish{
    "verify-wrong-finish",
    {"Робот остановился не там: до нужной клетки {way}.",
     "The Robot stopped in the wrong place: the right cell is {way}."},
    {"Проследите по рисунку, где путь Робота разошёлся с задуманным.",
     "Follow the trail in the picture to see where it left the way you meant."}};
inline constexpr Wording kVerifyNothingPainted{
    "verify-nothing-painted",
    {"Робот ничего не закрасил, а нужно закрасить {missing} {missing|клетку|клетки|клеток}.",
     "The Robot painted nothing, but {missing} {missing|cell needs|cells need} painting."},
    {"Клетку, в которой стоит Робот, закрашивает команда «закрасить».",
     "The command «закрасить» paints the cell where the Robot stands."}};
inline constexpr Wording kVerifyExtra{"verify-extra",
                                      {"Робот закрасил {extra} {extra|лишнюю клетку|лишние клетки|лишних клеток}.",
                                       "The Robot painted {extra} extra {extra|cell|cells}."},
                                      {"Найдите лишние клетки на рисунке.", "Find the extra cells in the picture."}};
inline constexpr Wording kVerifyMissing{
    "verify-missing",
    {"Робот не закрасил {missing} {missing|нужную клетку|нужные клетки|нужных клеток}.",
     "The Robot left {missing} {missing|cell|cells} unpainted."},
    {"Найдите пропущенные клетки на рисунке.", "Find the missed cells in the picture."}};
inline constexpr Wording kVerifyExtraAndMissing{
    "verify-extra-and-missing",
    {"Робот закрасил {extra} {extra|лишнюю клетку|лишние клетки|лишних клеток} и пропустил {missing} {missing|нужную|нужные|нужных}.",
     "The Robot painted {extra} extra {extra|cell|cells} and missed {missing}."},
    {"Найдите эти клетки на рисунке.", "Find these cells in the picture."}};
inline constexpr Wording kVerifyNothingPrinted{
    "verify-nothing-printed",
    {"Программа не напечатала ответ, а нужно: {expected}.",
     "The program printed no answer; the right one is {expected}."},
    {"Ответ печатает команда «вывод».", "The command «вывод» prints the answer."}};
inline constexpr Wording kVerifyWrongOutput{
    "verify-wrong-output",
    {"Программа напечатала {printed}, а нужно {expected}.",
     "The program printed {printed}; the right answer is {expected}."},
    {"Найдите ответ сами, а потом выполните программу по шагам и сравните.",
     "Work the answer out yourself, then step through the program and compare."}};
inline constexpr Wording kVerifyFurtherOutput{
    "verify-further-output",
    {"Программа напечатала лишнее: {printed}, а нужно только {expected}.",
     "The program printed too much: {printed}, where the answer is just {expected}."},
    {"Подписи печатать можно, а другие числа нельзя.", "Labels may be printed, but no other numbers."}};
inline constexpr Wording kVerifyShortOutput{"verify-short-output",
                                            {"Программа напечатала только {printed}, а нужно {expected}.",
                                             "The program printed only {printed}; the right answer is {expected}."},
                                            {"Числа подряд сливаются в одно: ставьте между ними \" \" или нс.",
                                             "Numbers in a row run into one: put \" \" or нс between them."}};

// Why there is no proof, or no answer

inline constexpr Wording kVerifyPointsNotProved{"verify-points-not-proved",
                                                {"Не удалось доказать, что ошибка остаётся небольшой на всех полях.",
                                                 "It could not be proved that the error stays small on all fields."}};
inline constexpr Wording kVerifyOutOfSteps{
    "verify-out-of-steps",
    {"Программа не закончила работу за {steps} {steps|шаг|шага|шагов} {field}.",
     "The program did not finish in {steps} {steps|step|steps} {field}."},
    {"Возможно, она зациклилась, но доказать это не удалось. Такую работу должен посмотреть учитель.",
     "It may be in an endless loop, but that could not be proved. A person should look at it."}};
inline constexpr Wording kVerifyOutOfMemory{
    "verify-out-of-memory",
    {"Программе не хватило {mebibytes} МиБ памяти {field}.",
     "The program ran out of its {mebibytes} MiB of memory {field}."},
    {"Проверьте размеры таблиц и строк и не печатает ли она без конца.",
     "Check the sizes of its tables and strings, and whether it prints without end."}};
inline constexpr Wording kVerifyTooLongToConfirm{
    "verify-too-long-to-confirm",
    {"По расчёту программа ошибается {field}, но подтвердить это запуском нельзя: он слишком долог.",
     "By calculation the program goes wrong {field}, but that run is too long to confirm it."},
    {"Скорее всего, в программе стоит очень большое число там, где нужен цикл «пока».",
     "Most likely the program has a very large number where it needs a «пока» loop."}};
inline constexpr Wording kVerifyNotConfirmed{
    "verify-not-confirmed",
    {"По расчёту программа ошибается {field}, но запуск этого не подтвердил.",
     "By calculation the program goes wrong {field}, but a run did not confirm it."},
    {"Это ошибка самой Клетки. Пожалуйста, пришлите разработчикам программу и задачу.",
     "This is a fault in Kletka itself. Please send the program and the task to the developers."}};
inline constexpr Wording kVerifyTooLargeToRun{"verify-too-large-to-run",
                                              {"Запуск {field} не удалось довести до конца: поле слишком велико.",
                                               "The run {field} could not be finished: the field is too large."}};

inline constexpr Wording kVerifyNothingRun{
    "verify-nothing-run", {"Ни один запуск не удалось довести до конца.", "No run could be finished."}};
inline constexpr Wording kVerifyLeftOutCalls{"verify-left-out-calls",
                                             {"Рекурсии не хватило {limit} вложенных вызовов {field}.",
                                              "The recursion used up its {limit} nested calls {field}."}};
inline constexpr Wording kVerifyRecursionUnsettled{
    "verify-recursion-unsettled",
    {"Рекурсии не хватило вызовов {field}, и неизвестно, кончилась бы она или нет.",
     "The recursion used up its calls {field}, and it is not known whether it would have ended."},
    {"Такую работу должен посмотреть учитель.", "A person should look at it."}};
inline constexpr Wording kVerifyLeftOutOverflow{
    "verify-left-out-overflow", {"Число не поместилось в цел {field}.", "A number did not fit in a цел {field}."}};

// What the points leave out

inline constexpr Wording kVerifyLeftOut{
    "verify-left-out",
    {"Не {count|учтено|учтены|учтено} {count} очень {count|большое поле|больших поля|больших полей}. {why}",
     "{count} very large {count|field was|fields were} left out. {why}"}};
inline constexpr Wording kVerdictNoOverflow{
    "verdict-no-overflow",
    {"Исключение — поля настолько огромные, что счётчики программы не поместятся в цел.",
     "The exception is fields so vast that the program's counters do not fit in a цел."}};

// A verdict in one line

inline constexpr Wording kVerifySummaryWithProviso{"verify-summary-with-proviso",
                                                   {"{verdict} {proviso}", "{verdict} {proviso}"}};
inline constexpr Wording kVerifyProved{
    "verify-proved",
    {"Доказано: программа верна на всех полях задачи.", "Proved: the program is right on every field of the task."}};
inline constexpr Wording kVerifyPassed{
    "verify-passed",
    {"Программа верна на {count} {count|проверенном поле|проверенных полях|проверенных полях}; доказательства для всех полей нет.",
     "The program is right on the {count} {count|field|fields} tried; there is no proof for all fields."}};
inline constexpr Wording kVerifyOnSuchField{"verify-on-such-field",
                                            {"на таком поле: {values}", "on this field: {values}"}};
inline constexpr Wording kVerifySummaryFailed{"verify-summary-failed",
                                              {"{fault} Это видно {field}.", "{fault} This shows {field}."}};
inline constexpr Wording kVerifySummaryGrows{"verify-summary-grows",
                                             {"{fault} Чем больше поле, тем больше ошибок; это видно {field}.",
                                              "{fault} The error grows with the lengths; this shows {field}."}};
inline constexpr Wording kVerifySummaryCompileError{
    "verify-summary-compile-error", {"Ошибка в строке {line}. {error}", "An error on line {line}: {error}"}};

// A verdict in brief

inline constexpr Wording kVerdictScore{"verdict-score",
                                       {"{points} {points|балл|балла|баллов}", "{points} {points|point|points}"}};
inline constexpr Wording kVerdictScoreSoFar{
    "verdict-score-so-far",
    {"{points} {points|балл|балла|баллов} на проверенных полях", "{points} {points|point|points} on the fields tried"}};
inline constexpr Wording kVerdictScoreUnknown{"verdict-score-unknown", {"Неверно", "Wrong"}};
inline constexpr Wording kVerdictTitleProved{"verdict-title-proved",
                                             {"{score}: решение верно", "{score}: the answer is right"}};
inline constexpr Wording kVerdictTitlePassed{"verdict-title-passed",
                                             {"{score}: ошибок не найдено", "{score}: no fault found"}};
inline constexpr Wording kVerdictTitleSmallest{
    "verdict-title-smallest",
    {"{score}: вот самое маленькое поле с ошибкой", "{score}: here is the smallest field where it goes wrong"}};
inline constexpr Wording kVerdictTitleFailing{
    "verdict-title-failing", {"{score}: вот поле с ошибкой", "{score}: here is a field where it goes wrong"}};
inline constexpr Wording kVerdictTitleGrave{
    "verdict-title-grave",
    {"{score}: на этом поле ошибка уже слишком велика", "{score}: on this field the mistake is too big to forgive"}};
inline constexpr Wording kVerdictTitleUndecided{"verdict-title-undecided",
                                                {"Проверка не дала ответа", "The check gave no answer"}};
inline constexpr Wording kVerdictLabelSmall{"verdict-label-small", {"Маленькое поле", "The small field"}};
inline constexpr Wording kVerdictLabelGrave{"verdict-label-grave", {"Почему не 1 балл?", "Why not 1 point?"}};

// In full: the captions of fields

inline constexpr Wording kVerdictExample{"verdict-example", {"Например, при {values}:", "For example, with {values}:"}};
inline constexpr Wording kVerdictExampleWord{"verdict-example-word",
                                             {"Например, на поле {values}:", "For example, on the field {values}:"}};
inline constexpr Wording kVerdictSmallest{
    "verdict-smallest", {"Самое маленькое поле с ошибкой: {values}", "The smallest failing field: {values}"}};
inline constexpr Wording kVerdictSmallestFound{
    "verdict-smallest-found",
    {"Самое маленькое из найденных полей с ошибкой: {values}", "The smallest failing field found: {values}"}};
inline constexpr Wording kVerdictGrows{
    "verdict-grows", {"На поле побольше и ошибок больше: {values}", "On a larger field the error grows: {values}"}};
inline constexpr Wording kVerdictWorse{
    "verdict-worse", {"На поле побольше ошибка серьёзнее: {values}", "On a larger field the fault is worse: {values}"}};

// In full: a right program

inline constexpr Wording kVerdictForAll{"verdict-for-all", {"При любых {bounds}", "For all {bounds}"}};
inline constexpr Wording kVerdictForAllWords{
    "verdict-for-all-words",
    {"На каждом поле, какое можно сложить из звеньев задачи", "On every field that the task's pieces can make"}};
inline constexpr Wording kVerdictOnOnlyField{"verdict-on-only-field",
                                             {"На единственном поле задачи", "On the task's only field"}};
inline constexpr Wording kVerdictPromiseNothing{
    "verdict-promise-nothing",
    {"Робот не разобьётся, ничего не закрасит и остановится.", "the Robot does not crash, paints nothing and stops."}};
inline constexpr Wording kVerdictPromiseFinish{
    "verdict-promise-finish",
    {"Робот не разобьётся и остановится в нужной клетке.", "the Robot does not crash, and stops in the right cell."}};
inline constexpr Wording kVerdictPromisePaint{"verdict-promise-paint",
                                              {"Робот не разобьётся, закрасит ровно нужные клетки и остановится.",
                                               "the Robot does not crash, paints just the right cells and stops."}};
inline constexpr Wording kVerdictPromiseBoth{
    "verdict-promise-both",
    {"Робот не разобьётся, закрасит ровно нужные клетки и остановится где нужно.",
     "the Robot does not crash, paints just the right cells and stops where it must."}};
inline constexpr Wording kVerdictPassed{"verdict-passed",
                                        {"Проверено: программа верна на {count} {count|поле|полях|полях}.",
                                         "Passed: the program is right on {count} {count|field|fields}."}};
inline constexpr Wording kVerdictNoProof{
    "verdict-no-proof", {"Доказательства для всех полей нет. {reason}", "There is no proof for all fields. {reason}"}};

// In full: a wrong program, or no answer

inline constexpr Wording kVerdictFailed{"verdict-failed", {"Программа неверна.", "The program is wrong."}};
inline constexpr Wording kVerdictOneFieldIsEnough{
    "verdict-one-field-is-enough",
    {"Достаточно одного такого поля, чтобы потерять все баллы.", "One such field is enough to lose all the points."}};
inline constexpr Wording kVerdictTooManyCells{
    "verdict-too-many-cells",
    {"Если хоть на одном поле лишних или пропущенных клеток больше {limit}, баллов не ставят.",
     "More than {limit} extra or missed cells on even one field earn no points."}};
inline constexpr Wording kVerdictNoPartial{"verdict-no-partial",
                                           {"В этой задаче за почти верное решение баллов не ставят.",
                                            "This task gives no points for a nearly right answer."}};
inline constexpr Wording kVerdictSmallEverywhere{
    "verdict-small-everywhere",
    {"Но доказано, что на любом поле лишних клеток не больше {limit} и пропущенных не больше {limit}.",
     "But it is proved that on every field at most {limit} cells are extra and at most {limit} are missed."}};
inline constexpr Wording kVerdictSmallSoFar{
    "verdict-small-so-far",
    {"На проверенных полях (их {count}) лишних клеток не больше {limit} и пропущенных не больше {limit}.",
     "On the fields tried ({count} of them) at most {limit} cells are extra and at most {limit} are missed."}};
inline constexpr Wording kVerdictPointsUnknown{"verdict-points-unknown",
                                               {"Выбрать между 0 и 1 баллом не удалось. {reason}",
                                                "Whether it earns 0 or 1 point could not be settled. {reason}"}};
inline constexpr Wording kVerdictUndecided{"verdict-undecided",
                                           {"Проверка не закончена: неизвестно, верна ли программа.",
                                            "Undecided: it is not known whether the program is right."}};
inline constexpr Wording kVerdictNotCompiled{
    "verdict-not-compiled",
    {"Программу не удалось запустить: в ней есть ошибки.", "The program could not be run: it has errors."}};
inline constexpr Wording kVerdictPoints{"verdict-points",
                                        {"Баллы: {points} из {most}.", "Points: {points} of {most}."}};

// Listed fields and tests

inline constexpr Wording kVerifyRightOnListed{
    "verify-right-on-listed",
    {"Программа верна на {count|этом|этих|этих} {count} {count|поле|полях|полях}; других полей в задаче нет.",
     "The program is right on {count|this|these} {count} {count|field|fields}; the task has no others."}};
inline constexpr Wording kVerdictOnEachListed{"verdict-on-each-listed", {"На каждом из них", "On each of them"}};
inline constexpr Wording kVerdictFirstListed{"verdict-first-listed",
                                             {"Первое поле с ошибкой: {values}", "The first failing field: {values}"}};
inline constexpr Wording kVerdictWorseListed{
    "verdict-worse-listed",
    {"На другом поле ошибка серьёзнее: {values}", "On another field the fault is worse: {values}"}};
inline constexpr Wording kVerdictPromiseNoCrash{
    "verdict-promise-no-crash", {"Робот не разобьётся и остановится.", "the Robot does not crash, and stops."}};
inline constexpr Wording kVerdictPromiseOutput{
    "verdict-promise-output", {"Программа напечатает верный ответ.", "The program prints the right answer."}};
inline constexpr Wording kVerifyPassedTests{
    "verify-passed-tests",
    {"Программа прошла все тесты: {count} из {count}.", "The program passes all the tests: {count} of {count}."}};
inline constexpr Wording kVerdictTitleTest{"verdict-title-test",
                                           {"{score}: вот тест с ошибкой", "{score}: here is a test that it fails"}};
inline constexpr Wording kVerdictTest{"verdict-test", {"Тест {values}", "Test {values}"}};
inline constexpr Wording kVerdictFailedTests{
    "verdict-failed-tests",
    {"{count|Не пройден|Не пройдено|Не пройдено} {count} {count|тест|теста|тестов} из {total}: № {numbers}.",
     "{count} of {total} tests failed: {numbers}."}};
inline constexpr Wording kVerdictTestRule{
    "verdict-test-rule",
    {"Как в задании 16 ОГЭ: за один непройденный тест ставят 1 балл, за два и больше — 0.",
     "As in ОГЭ task 16, one failed test earns 1 point, and two or more earn 0."}};
inline constexpr Wording kVerifySummaryTests{
    "verify-summary-tests", {"{fault} Это видно {field}. {tests}", "{fault} This shows {field}. {tests}"}};
inline constexpr Wording kTranscriptInput{"transcript-input", {"Ввод:", "Input:"}};
inline constexpr Wording kTranscriptExpected{"transcript-expected", {"Верный ответ:", "The right answer:"}};
inline constexpr Wording kTranscriptPrinted{"transcript-printed", {"Программа напечатала:", "The program printed:"}};
inline constexpr Wording kReadingsRadiation{"readings-radiation",
                                            {"Радиация по строкам, начиная с клетки x = {x}, y = {y}:",
                                             "Radiation, row by row from the cell x = {x}, y = {y}:"}};
inline constexpr Wording kReadingsTemperature{"readings-temperature",
                                              {"Температура по строкам, начиная с клетки x = {x}, y = {y}:",
                                               "Temperature, row by row from the cell x = {x}, y = {y}:"}};

// The rules of a task

inline constexpr Wording kVerifyCeiling{
    "verify-ceiling",
    {"Похоже, программа работает, только пока ей хватает числа {number} (строка {line}): с числом {lowered} на его месте она верна на коротких полях и ошибается на длинных.",
     "The program seems to work only while the number {number} (line {line}) is enough: with {lowered} in its place it is right on short fields and wrong on long ones."},
    {"Поле в задаче может быть любой длины, но такое длинное не запустить, поэтому работу должен посмотреть учитель. Обычно вместо большого числа нужен цикл «нц пока».",
     "The task has fields of any length, but one that long cannot be run, so a teacher must look at this. A «нц пока» loop is usually needed in place of a large number."}};
inline constexpr Wording kVerifyCeilingProduct{
    "verify-ceiling-product",
    {"{number} — произведения чисел в заголовках циклов", "{number}, the product of the counts of its loops"}};
inline constexpr Wording kVerifyRightOnOnlyField{"verify-right-on-only-field",
                                                 {"Программа верна на этом поле; других полей в задаче нет.",
                                                  "The program is right on this field; the task has no others."}};
inline constexpr Wording kRuleMissing{
    "rule-missing",
    {"По условию нужно использовать {construct}.", "The task asks for {construct}."},
    {"Перепишите программу так, как просит условие.", "Rewrite the program as the task asks."}};
inline constexpr Wording kRuleIdle{
    "rule-idle",
    {"По условию нужно использовать {construct}, но здесь это ничего не меняет в работе программы.",
     "The task asks for {construct}, but here it makes no difference to what the program does."},
    {"Засчитывается только то, без чего программа работала бы неверно.",
     "Only what the program would go wrong without is counted."}};
inline constexpr Wording kRuleForbidden{
    "rule-forbidden",
    {"По условию нельзя использовать {construct}.", "The task rules out {construct}."},
    {"Перепишите программу так, как просит условие.", "Rewrite the program as the task asks."}};
inline constexpr Wording kRuleTooLong{
    "rule-too-long",
    {"В программе {count} {count|команда|команды|команд}, а по условию можно не больше {limit}.",
     "The program has {count} {count|command|commands}, and the task allows at most {limit}."},
    {"Повторяющиеся команды можно заменить циклом или вспомогательным алгоритмом.",
     "A loop or a helper algorithm can take the place of repeated commands."}};
inline constexpr Wording kVerifySummaryRule{"verify-summary-rule",
                                            {"Результат верный, но требование задачи не выполнено. {fault}",
                                             "The result is right, but a rule of the task is broken. {fault}"}};
inline constexpr Wording kVerdictTitleRule{
    "verdict-title-rule",
    {"{score}: результат верный, но не выполнено требование", "{score}: the result is right, but a rule is broken"}};
inline constexpr Wording kVerdictBrokenRule{"verdict-broken-rule",
                                            {"Результат верный, но программа написана не так, как требует задача.",
                                             "The result is right, but the program is not written as the task asks."}};
inline constexpr Wording kVerdictRuleCost{"verdict-rule-cost",
                                          {"За такое решение ставят 1 балл.", "Such an answer earns 1 point."}};

// A counterexample for Kumir

inline constexpr Wording kVerifyFilNoField{
    "verify-fil-no-field", {"Эта ошибка не связана ни с каким полем.", "This fault has nothing to do with any field."}};

inline constexpr Wording kVerifyFilTooLarge{
    "verify-fil-too-large",
    {"Поле размером {width} на {height} не поместится в файл: сторона бывает не больше {limit} клеток.",
     "A field of {width} by {height} does not fit in a file: a side has at most {limit} cells."}};
inline constexpr Wording kVerifyFilHasBorder{
    "verify-fil-has-border",
    {"У поля в КуМире есть край, а в задаче его нет, поэтому там ошибка выглядит иначе: Робот дойдёт до края поля.",
     "A field in Kumir has a border and the task's has none, so the fault looks different there: the Robot reaches the border."}};
inline constexpr Wording kVerifyFilRandom{
    "verify-fil-random",
    {"Программа использует случайные числа, поэтому в КуМире ошибка появится не при каждом запуске.",
     "The program draws random numbers, so in Kumir the fault will not show in every run."}};

}  // namespace kletka::msg
