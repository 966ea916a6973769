#pragma once

#include "base/wording.h"

namespace kletka::msg {

inline constexpr Wording kCourseBadXml{
    "course-bad-xml",
    {"Файл повреждён: нарушена разметка XML.", "The file is damaged: its XML is malformed."},
    {"Возможно, он скопирован не до конца или его правили вручную.",
     "It may have been cut short in copying, or edited by hand."}};
inline constexpr Wording kCourseNotCourse{
    "course-not-course",
    {"Это не курс «Практикума».", "This is not a «Практикум» course."},
    {"Нужен файл с именем вида ИМЯ.kurs.xml.", "A file named like NAME.kurs.xml is needed."}};
inline constexpr Wording kCourseNotWorkbook{
    "course-not-workbook",
    {"Это не тетрадь «Практикума».", "This is not a «Практикум» workbook."},
    {"КуМир сохраняет тетрадь под именем вида ИМЯ.work.xml.", "Kumir saves a workbook as NAME.work.xml."}};
inline constexpr Wording kCourseNoTasks{
    "course-no-tasks",
    {"В курсе нет ни одного задания с заготовкой программы.", "The course has no task with a program template."}};
inline constexpr Wording kCourseMissingFile{
    "course-missing-file",
    {"Не найден файл «{file}».", "The file «{file}» was not found."},
    {"Рядом с файлом .kurs.xml должны лежать папки курса с заготовками и полями.",
     "The course's folders of templates and fields must lie beside the .kurs.xml file."}};
inline constexpr Wording kCourseNoTest{
    "course-no-test",
    {"В заготовке «{file}» нет алгоритма @тестирование.", "The template «{file}» has no @тестирование algorithm."}};
inline constexpr Wording kCourseOtherExecutor{"course-other-executor",
                                              {"Заданию нужен исполнитель «{name}», а в Клетке его нет.",
                                               "The task needs the executor «{name}», which Kletka lacks."}};
inline constexpr Wording kCourseCommandsDiffer{
    "course-commands-differ",
    {"В обстановках «{first}» и «{file}» у исполнителя разные команды, и одна программа не подойдёт к обеим.",
     "The executor has different commands in «{first}» and «{file}», so no program fits both."}};
inline constexpr Wording kCourseUnknownTask{
    "course-unknown-task",
    {"В курсе нет задания «{name}».", "The course has no task «{name}»."},
    {"Укажите номер или название задания, например «{example}».", "Give a task's id or title, such as «{example}»."}};
inline constexpr Wording kCourseTitleTwice{
    "course-title-twice",
    {"В курсе несколько заданий с названием «{name}».", "Several tasks of the course are titled «{name}»."},
    {"Укажите номер: {first} или {second}.", "Give the id: {first} or {second}."}};
inline constexpr Wording kCourseMainRenamed{"course-main-renamed",
                                            {"Главный алгоритм назван «{name}», как в заготовке курса.",
                                             "The main algorithm is named «{name}», as in the course's template."}};
inline constexpr Wording kCourseNameTaken{
    "course-name-taken",
    {"Имя «{name}» занято: в этом задании так называется готовый алгоритм.",
     "The name «{name}» is taken: in this task it is a ready-made algorithm."},
    {"Верните строки заготовки и выберите другое имя.", "Put back the template's lines, and choose another name."}};
inline constexpr Wording kCourseProtectedChanged{
    "course-protected-changed",
    {"Алгоритм «{name}» дан в заготовке целиком, и менять его нельзя.",
     "The template gives the algorithm «{name}» whole, and it may not be changed."},
    {"Верните его, как было, и пишите только в свободных строках.",
     "Put it back as it was, and write only on the free lines."}};
inline constexpr Wording kCourseArgumentChanged{
    "course-argument-changed",
    {"В заголовке алгоритма «{name}» аргумент из заготовки заменён на «рез» или «аргрез».",
     "In the header of «{name}», an argument of the template has become «рез» or «аргрез»."},
    {"Верните заголовок из заготовки.", "Put back the template's header."}};

}  // namespace kletka::msg
