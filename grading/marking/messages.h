#pragma once

#include "base/wording.h"

namespace kletka::msg {

// The whole run

inline constexpr Wording kGradeNothingFound{
    "grade-nothing-found",
    {"Не найдено ни одной работы.", "No submission was found."},
    {"Работы — это программы .kum и .txt или тетради .work.xml, в папках или в архивах .zip.",
     "Submissions are .kum and .txt programs or .work.xml workbooks, in folders or .zip archives."}};
inline constexpr Wording kGradeNoAssignment{
    "grade-no-assignment",
    {"Не сказано, какую задачу проверять.", "No task was chosen to mark."},
    {"Выберите задачу или курс «Практикума».", "Choose a task or a «Практикум» course."}};
inline constexpr Wording kGradeTaskTwice{"grade-task-twice",
                                         {"Задача «{name}» названа дважды.", "The task «{name}» is named twice."},
                                         {"Работы распределяются по именам задач, поэтому имена должны различаться.",
                                          "Files are matched to tasks by name, so the names must differ."}};
inline constexpr Wording kGradeSeveralCourses{
    "grade-several-courses",
    {"Здесь несколько разных курсов: {files}.", "There are several different courses here: {files}."},
    {"Укажите в --course свой файл .kurs.xml (архив сначала распакуйте): в копии ученика тесты могут быть изменены.",
     "Give --course your own .kurs.xml, unpacked if it is in an archive: a pupil's copy may have edited tests."}};

inline constexpr Wording kGradeCourseIncomplete{
    "grade-course-incomplete",
    {"Рядом с файлом курса не хватает: {files}. Поэтому нельзя проверить {count} {count|задание|задания|заданий}.",
     "Missing beside the course's file: {files}. So {count} {count|task|tasks} cannot be marked."},
    {"Добавьте папку курса целиком, с заготовками и полями.",
     "Add the course's whole folder, with its templates and fields."}};

inline constexpr Wording kGradeAssignmentTooLarge{
    "grade-assignment-too-large", {"На этот файл не хватило памяти.", "There was not enough memory for this file."}};

// Files that are not marked

inline constexpr Wording kGradeOnlyCompanions{
    "grade-only-companions",
    {"Среди сданного нет программы.", "There is no program in what was handed in."},
    {"Откройте файл сами. Возможно, вместо программы .kum сдали обстановку .fil.",
     "Open the file yourself. A .fil field may have been handed in instead of the .kum program."}};
inline constexpr Wording kGradeWorkbookWithoutCourse{
    "grade-workbook-without-course",
    {"Похоже на тетрадь «Практикума», а курс не указан.",
     "This looks like a «Практикум» workbook, and no course was given."},
    {"Тетради проверяются по файлу курса .kurs.xml.", "Workbooks are marked by the course's .kurs.xml file."}};
inline constexpr Wording kGradeBlank{"grade-blank",
                                     {"Файл пуст.", "The file is empty."},
                                     {"Возможно, программу забыли сохранить.", "The program may not have been saved."}};
inline constexpr Wording kGradeNoCommands{
    "grade-no-commands",
    {"В программе нет ни одной команды.", "The program has no commands."},
    {"Возможно, программу забыли сохранить.", "The program may not have been saved."}};
inline constexpr Wording kGradeBlankWorkbook{"grade-blank-workbook",
                                             {"В тетради нет решений.", "The workbook holds no answers."}};
inline constexpr Wording kGradeWhichTask{
    "grade-which-task",
    {"По имени файла и папки не понять, какая это задача.",
     "The names of the file and its folders do not say which task this is."},
    {"Добавьте имя или номер задачи в имя файла или папки либо проверяйте задачи по одной.",
     "Put the task's name or number into the file's or a folder's name, or mark one task at a time."}};
inline constexpr Wording kGradeOtherCourse{
    "grade-other-course",
    {"В тетради есть задания, которых нет в курсе: {ids}.", "The workbook answers tasks that the course lacks: {ids}."},
    {"Возможно, это тетрадь от другого курса.", "It may belong to another course."}};
inline constexpr Wording kGradeCourseDefect{
    "grade-course-defect",
    {"Это задание курса нельзя проверить. {why}", "This task of the course cannot be marked. {why}"}};
inline constexpr Wording kGradeCourseFileDefect{"grade-course-file-defect",
                                                {"Это задание курса нельзя проверить ({place}). {why}",
                                                 "This task of the course cannot be marked. {place}: {why}"}};
inline constexpr Wording kGradeGaveUp{"grade-gave-up",
                                      {"Проверка не удалась: не хватило памяти или ошиблась сама Клетка.",
                                       "Marking broke off: memory ran out, or Kletka itself went wrong."},
                                      {"Проверьте эту работу вручную.", "Mark this one by hand."}};

// Answers to a course

inline constexpr Wording kGradeMarkWithoutProgram{
    "grade-mark-without-program",
    {"В тетради есть оценка, но нет программы.", "The workbook has a mark but no program."}};
inline constexpr Wording kGradeUntouched{"grade-untouched",
                                         {"Заготовка осталась без изменений.", "The template is unchanged."}};
inline constexpr Wording kGradeTestPassed{"grade-test-passed",
                                          {"Тест курса пройден на {count} {count|поле|полях|полях}.",
                                           "Passes the course's test on {count} {count|field|fields}."}};
inline constexpr Wording kGradeTestMark{"grade-test-mark",
                                        {"Тест курса поставил {mark}.", "The course's test gave {mark}."}};
inline constexpr Wording kGradeTestStopped{
    "grade-test-stopped",
    {"Команда «стоп» прервала тест до оценки.", "The «стоп» command ended the test before it gave a mark."}};
inline constexpr Wording kGradeAtLine{"grade-at-line", {"Строка {line}. {what}", "Line {line}: {what}"}};
inline constexpr Wording kGradeOnField{"grade-on-field", {"Поле {field}. {what}", "Field {field}. {what}"}};
inline constexpr Wording kGradeTestDoesNotFit{
    "grade-test-does-not-fit",
    {"Тест курса не подходит к программе. {what}", "The course's test does not fit the program. {what}"},
    {"Алгоритмы должны называться так же, как в заготовке.",
     "The algorithms must keep the names that they have in the template."}};

// Captions

inline constexpr Wording kGradeOnlyField{"grade-only-field", {"Поле задачи", "The task's field"}};
inline constexpr Wording kGradeFieldWith{"grade-field-with", {"Поле: {values}", "Field: {values}"}};

// Mistakes. The text heads a group of pupils in a report; the hint tells their teacher what to go over.

inline constexpr Wording kMistakeBlind{
    "mistake-blind",
    {"Программа написана под одну картинку", "The program fits one picture only"},
    {"В ней нет ни одной проверки, а поля бывают разные. Покажите одну программу на двух полях и замените счёт шагов циклом «нц пока».",
     "It never checks anything, though the fields differ. Show one program on two fields, and replace counted steps with a «нц пока» loop."}};
inline constexpr Wording kMistakeCrash{
    "mistake-crash",
    {"Робот врезается в стену", "The Robot hits a wall"},
    {"Разберите, где стоит Робот после каждого цикла и что он знает о стенах перед следующим шагом. Проверьте самое маленькое поле.",
     "Go over where the Robot stands after each loop and what it knows of the walls before its next step. Try the smallest field."}};
inline constexpr Wording kMistakeEndless{
    "mistake-endless",
    {"Цикл не заканчивается", "A loop never ends"},
    {"Спросите про каждый цикл: какая команда в нём сделает условие ложным? У бесконечного поля нет края, идти надо вдоль стены.",
     "Ask of each loop: which command in it will make the condition false? An endless field has no border, so the Robot must follow a wall."}};
inline constexpr Wording kMistakeOutput{"mistake-output", {"Напечатан неверный ответ", "The printed answer is wrong"}};
inline constexpr Wording kMistakeRule{
    "mistake-rule", {"Верно, но не выполнено требование задачи", "Right, but a rule of the task is broken"}};
inline constexpr Wording kMistakeGoal{"mistake-goal", {"Цель не достигнута", "The goal is not reached"}};
inline constexpr Wording kMistakeBorder{"mistake-border",
                                        {"Кузнечик прыгает за границу", "The Grasshopper jumps past a border"}};
inline constexpr Wording kMistakeExtraLines{"mistake-extra-lines",
                                            {"На рисунке лишние линии", "The picture has extra lines"},
                                            {"Чаще всего перо или хвост не подняты перед переходом.",
                                             "Most often the pen or the tail is not lifted before a move."}};
inline constexpr Wording kMistakeMissedLines{"mistake-missed-lines",
                                             {"Рисунок не закончен", "The picture is unfinished"}};
inline constexpr Wording kMistakeOtherLines{"mistake-other-lines",
                                            {"Нарисована другая фигура", "Another figure is drawn"}};
inline constexpr Wording kMistakeShiftedLines{"mistake-shifted-lines",
                                              {"Фигура верна, но сдвинута", "The figure is right, but shifted"}};
inline constexpr Wording kMistakeColour{"mistake-colour", {"Линии не того цвета", "The lines have the wrong colour"}};
inline constexpr Wording kMistakeFinish{
    "mistake-finish",
    {"Робот останавливается не в той клетке", "The Robot stops in the wrong cell"},
    {"Перечитайте вместе конец условия и проследите последний цикл по шагам.",
     "Reread the end of the statement together, and follow the last loop step by step."}};
inline constexpr Wording kMistakeOneCellShort{
    "mistake-one-cell-short",
    {"Не закрашена одна клетка", "One cell is left unpainted"},
    {"Клеток в ряду на одну больше, чем шагов. Первую, последнюю или угловую клетку красят отдельно, вне цикла.",
     "A row has one cell more than it has steps. The first, the last or the corner cell is painted apart, outside the loop."}};
inline constexpr Wording kMistakeMissedPaint{
    "mistake-missed-paint",
    {"Закрашены не все клетки", "Some cells are left unpainted"},
    {"Разбейте путь на участки и сверьте каждый с условием: для каждого участка нужен свой цикл.",
     "Split the route into stretches and compare each with the statement: every stretch needs a loop of its own."}};
inline constexpr Wording kMistakeExtraPaint{
    "mistake-extra-paint",
    {"Закрашены лишние клетки", "Extra cells are painted"},
    {"Отделите участки, где Робот только идёт, от тех, где он красит. Проверка стены должна стоять перед «закрасить».",
     "Separate the stretches where the Robot only walks from those where it paints. The check for a wall belongs before «закрасить»."}};
inline constexpr Wording kMistakeShiftedPaint{
    "mistake-shifted-paint",
    {"Закрашены не те клетки", "The wrong cells are painted"},
    {"Сравните два порядка в цикле: «закрасить, шаг» и «шаг, закрасить». Они сдвигают ряд на клетку.",
     "Compare the two orders in a loop: paint then step, and step then paint. They shift the row by a cell."}};
inline constexpr Wording kMistakeRunTime{"mistake-run-time",
                                         {"Ошибка выполнения. {error}", "A run-time error: {error}"},
                                         {"Выполните программу по шагам и следите за значениями величин.",
                                          "Step through the program and watch the values of its variables."}};
inline constexpr Wording kMistakeByTest{"mistake-by-test", {"{said}", "{said}"}};

}  // namespace kletka::msg
