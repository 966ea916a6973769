#pragma once

#include "base/wording.h"

namespace kletka::msg {

// Archives

inline constexpr Wording kArchiveBroken{"archive-broken",
                                        {"Архив повреждён.", "The archive is damaged."},
                                        {"Попросите прислать его ещё раз.", "Ask for it to be sent again."}};
inline constexpr Wording kArchiveEmpty{"archive-empty", {"Архив пуст.", "The archive is empty."}};
inline constexpr Wording kArchiveEncrypted{
    "archive-encrypted",
    {"Файл в архиве закрыт паролем.", "The file in the archive is protected by a password."},
    {"Распакуйте архив сами и проверьте папку.", "Unpack the archive yourself and mark the folder."}};
inline constexpr Wording kArchiveMethod{
    "archive-method",
    {"Файл в архиве сжат необычным способом.", "The file in the archive is packed in an unusual way."},
    {"Распакуйте архив сами и проверьте папку.", "Unpack the archive yourself and mark the folder."}};
inline constexpr Wording kArchiveTooLarge{
    "archive-too-large",
    {"В распакованном виде архив больше {limit} МиБ.", "The archive unpacks to over {limit} MiB."},
    {"Если так и должно быть, распакуйте его сами и проверьте папку.",
     "If that is as it should be, unpack it yourself and mark the folder."}};
inline constexpr Wording kArchiveTooManyEntries{
    "archive-too-many-entries",
    {"В архиве больше {limit} файлов.", "The archive holds over {limit} files."},
    {"Если так и должно быть, распакуйте его сами и проверьте папку.",
     "If that is as it should be, unpack it yourself and mark the folder."}};
inline constexpr Wording kArchiveTooDeep{
    "archive-too-deep",
    {"Архивы вложены друг в друга глубже {limit} уровней.", "Archives are nested more than {limit} deep."},
    {"Распакуйте внешний архив сами и проверьте папку.", "Unpack the outer archive yourself and mark the folder."}};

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

// Files that are not marked

inline constexpr Wording kGradeFileTooLarge{"grade-file-too-large",
                                            {"Файл больше {limit} МиБ.", "The file is over {limit} MiB."},
                                            {"Проверьте, тот ли это файл.", "Check that it is the right file."}};
inline constexpr Wording kGradeNotRegularFile{"grade-not-regular-file",
                                              {"Это не обычный файл.", "This is not an ordinary file."}};
inline constexpr Wording kGradeDocument{
    "grade-document",
    {"Это не текст программы, а снимок, документ или архив не в формате zip.",
     "This is a picture, a document or an archive other than zip, not a program's text."},
    {"Откройте файл сами или попросите сдать программу как .kum или .txt.",
     "Open it yourself, or ask for the program as .kum or .txt."}};
inline constexpr Wording kGradeOnlyCompanions{
    "grade-only-companions",
    {"Среди сданного нет программы.", "There is no program in what was handed in."},
    {"Откройте файл сами. Возможно, вместо программы .kum сдали обстановку .fil.",
     "Open the file yourself. A .fil field may have been handed in instead of the .kum program."}};
inline constexpr Wording kGradeIncludesTooLarge{
    "grade-includes-too-large",
    {"Вместе с включёнными файлами программа больше {limit} МиБ.",
     "With the files that it includes, the program is over {limit} MiB."},
    {"Файл считается столько раз, сколько его включают.", "A file counts as many times as it is included."}};
inline constexpr Wording kGradeForeignFile{
    "grade-foreign-file",
    {"Файл «{file}» похож на работу другого ученика, включать его нельзя.",
     "The file “{file}” seems to be another pupil's work, and cannot be included."},
    {"Если файл свой, положите его вместе с программой в отдельную папку с именем ученика.",
     "If it is the pupil's own, put it and the program into a folder named after the pupil."}};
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
inline constexpr Wording kGradeCourseFileDefect{
    "grade-course-file-defect",
    {"Это задание курса нельзя проверить. {place}: {why}", "This task of the course cannot be marked. {place}: {why}"}};
inline constexpr Wording kGradeGaveUp{"grade-gave-up",
                                      {"Проверка сорвалась: не хватило памяти или ошиблась сама Клетка.",
                                       "Marking broke off: memory ran out, or Kletka itself went wrong."},
                                      {"Проверьте эту работу вручную.", "Mark this one by hand."}};

// Why a file has no row

inline constexpr Wording kSkippedLitter{
    "skipped-litter", {"Скрытый, служебный или временный файл", "A hidden, system or temporary file"}};
inline constexpr Wording kSkippedCompanion{
    "skipped-companion",
    {"Не программа: обстановка, задача, отчёт или заметка", "Not a program: a field, a task, a report or a note"}};
inline constexpr Wording kSkippedCourseFile{"skipped-course-file", {"Файл курса", "A course's file"}};
inline constexpr Wording kSkippedHelper{
    "skipped-helper",
    {"Проверен в составе программы, которая его включает", "Marked as part of the program that includes it"}};
inline constexpr Wording kSkippedRemark{
    "skipped-remark", {"Текст из Moodle, в котором нет программы", "Text typed into Moodle that holds no program"}};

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
inline constexpr Wording kGradeAtLine{"grade-at-line", {"Строка {line}: {what}", "Line {line}: {what}"}};
inline constexpr Wording kGradeOnField{"grade-on-field", {"Поле {field}. {what}", "Field {field}. {what}"}};
inline constexpr Wording kGradeTestDoesNotFit{
    "grade-test-does-not-fit",
    {"Тест курса не подходит к программе. {what}", "The course's test does not fit the program. {what}"},
    {"Алгоритмы должны называться так же, как в заготовке.",
     "The algorithms must keep the names that they have in the template."}};

// Captions

inline constexpr Wording kGradeOnlyField{"grade-only-field", {"Поле задачи", "The task's field"}};
inline constexpr Wording kGradeFieldWith{"grade-field-with", {"Поле {values}", "Field {values}"}};

}  // namespace kletka::msg
