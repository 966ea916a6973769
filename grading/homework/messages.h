#pragma once

#include "base/wording.h"

namespace kletka::msg {

// Making an assignment

inline constexpr Wording kHandoutNoTasks{"assignment-no-tasks",
                                         {"В задании нет ни одной задачи.", "The assignment has no tasks."}};
inline constexpr Wording kHandoutTooManyTasks{
    "assignment-too-many-tasks",
    {"В задании может быть не больше {limit} задач.", "An assignment may have at most {limit} tasks."}};
inline constexpr Wording kHandoutTaskTwice{
    "assignment-task-twice",
    {"В задании две задачи с именем «{name}».", "The assignment has two tasks named “{name}”."},
    {"Уберите одну или переименуйте её файл.", "Take one out, or rename its file."}};
inline constexpr Wording kHandoutTaskFault{"assignment-task-fault",
                                           {"Задача «{name}». {why}", "The task “{name}”: {why}"}};
inline constexpr Wording kHandoutNoSuchVariant{
    "assignment-no-such-variant",
    {"Номер варианта должен быть от 1 до {limit}.", "The variant's number must be from 1 to {limit}."}};
inline constexpr Wording kHandoutSameInAllVariants{
    "assignment-same-in-all-variants",
    {"Не поворачиваются и потому одинаковы во всех вариантах: {names}.",
     "These cannot be turned, so they are the same in every variant: {names}."}};
inline constexpr Wording kHandoutTestsOpen{
    "assignment-tests-open",
    {"Ученики увидят все тесты с ответами. Чтобы скрыть тесты, запретите ученикам проверять себя.",
     "Pupils will see every test with its answer. To hide the tests, do not let pupils check their answers."}};
inline constexpr Wording kHandoutTestsWithheld{
    "assignment-tests-withheld",
    {"В странице для учеников есть только первый тест каждой задачи. Остальные — в журнале и в копии учителя: "
     "работы проверяются по ним.",
     "The pupils' page holds only the first test of each task. The others are in the register and in your own copy, "
     "against which the work is marked."}};
inline constexpr Wording kHandoutDefaultTitle{"assignment-default-title", {"Задание {date}", "Assignment {date}"}};
inline constexpr Wording kHandoutVariant{"assignment-variant", {"вариант {number}", "variant {number}"}};
inline constexpr Wording kHandoutFieldOf{"assignment-field-of",
                                         {"Поле {number} из {count}", "Field {number} of {count}"}};
inline constexpr Wording kHomeworkBadDate{"homework-bad-date",
                                          {"«{date}» — не дата.", "“{date}” is not a date."},
                                          {"Напишите год, месяц и день: 2026-09-01.", "Write it like 2026-09-01."}};

// Names

inline constexpr Wording kClassNoName{"class-no-name",
                                      {"Нужны фамилия и имя.", "A name is needed."},
                                      {"Напишите их как в журнале.", "Write it as it is in the register."}};
inline constexpr Wording kClassNameTwice{
    "class-name-twice",
    {"«{name}» стоит в списке класса дважды.", "“{name}” is on the class list twice."},
    {"Если это разные ученики, добавьте отчество или номер.",
     "If they are two pupils, add a middle name or a number."}};
inline constexpr Wording kClassTooLarge{
    "class-too-large",
    {"В списке класса может быть не больше {limit} имён.", "A class list may have at most {limit} names."}};

// Reading what was stored

inline constexpr Wording kHandoutDamaged{
    "assignment-damaged",
    {"Это не задание Клетки, или оно повреждено.", "This is no Kletka assignment, or it is damaged."},
    {"Нужна страница, которую раздали ученикам.", "It takes the page that was handed out."}};
inline constexpr Wording kHandoutEdited{
    "assignment-edited",
    {"Задание изменили после того, как оно было составлено.", "The assignment was changed after it was made."},
    {"Возьмите ту страницу, которую сохранил учитель.", "Use the page that the teacher saved."}};
inline constexpr Wording kHandoutLacksTests{
    "assignment-lacks-tests",
    {"В странице для учеников нет скрытых тестов, поэтому проверить по ней работы нельзя.",
     "The pupils' page lacks the hidden tests, so work cannot be marked against it."},
    {"Нужна копия учителя (файл .kletka-assignment) или журнал с этим заданием.",
     "It takes the teacher's copy (a .kletka-assignment file), or the register with this assignment."}};
inline constexpr Wording kHandoutNewer{
    "assignment-newer",
    {"Задание составлено в более новой Клетке.", "The assignment was made in a newer Kletka."},
    {"Обновите Клетку.", "Update Kletka."}};
inline constexpr Wording kHandoutForeignPage{
    "assignment-foreign-page",
    {"Эта страница — не от этой версии Клетки.", "That page is not of this version of Kletka."}};

inline constexpr Wording kHandInDamaged{
    "hand-in-damaged",
    {"Работа повреждена или скопирована не до конца.", "The hand-in is damaged or was not copied in full."},
    {"Попросите нажать «Сдать» ещё раз.", "Ask for it to be handed in again."}};
inline constexpr Wording kHandInEdited{
    "hand-in-edited",
    {"Работу изменили после того, как её сохранила Клетка.", "The hand-in was changed after Kletka saved it."},
    {"Попросите нажать «Сдать» ещё раз.", "Ask for it to be handed in again."}};
inline constexpr Wording kHandInNewer{"hand-in-newer",
                                      {"Работа сделана в более новой Клетке.", "The work was made in a newer Kletka."},
                                      {"Обновите Клетку.", "Update Kletka."}};
inline constexpr Wording kHandInLinkDamaged{
    "hand-in-link-damaged",
    {"Ссылка повреждена или скопирована не до конца.", "The link is damaged or was not copied in full."},
    {"Попросите прислать её ещё раз.", "Ask for it again."}};
inline constexpr Wording kHandInTooLarge{
    "hand-in-too-large",
    {"Работа больше {limit} МиБ.", "The hand-in is over {limit} MiB."},
    {"Уберите из программ лишнее.", "Take out of the programs what does not belong there."}};
inline constexpr Wording kHandInTooMany{"hand-in-too-many",
                                        {"В одном тексте слишком много работ: эта и следующие не прочитаны.",
                                         "One text holds too much work: this piece and the rest were not read."},
                                        {"Разделите текст на части.", "Split the text."}};
inline constexpr Wording kHandInLooseProgram{
    "hand-in-loose-program",
    {"В переписке есть и программа, вставленная как обычный текст: непонятно, чья она.",
     "The chat also holds a program as plain text, and nothing says whose it is."},
    {"Добавьте её отдельно, с именем ученика.", "Add it by itself, with the pupil's name."}};
inline constexpr Wording kHandInIsPage{
    "hand-in-is-page",
    {"Это сама страница с заданием, программ ученика в ней нет. Нужен файл или текст, который даёт кнопка «Сдать».",
     "This is the assignment's page, which holds no programs. It takes the file or the text that “Hand in” gives."}};

// Marking hand-ins

inline constexpr Wording kHandInForeign{
    "hand-in-foreign",
    {"Это ответ на другое задание: «{title}».", "This answers another assignment: “{title}”."},
    {"Проверьте его по той странице, которую получил ученик. Задание, составленное заново, — уже другое.",
     "Mark it against the page that the pupil got. An assignment that was made anew is another one."}};
inline constexpr Wording kHandInOtherTasks{"hand-in-other-tasks",
                                           {"В работе есть ответы на задачи, которых нет среди проверяемых: {names}.",
                                            "The work answers tasks that are not being marked: {names}."}};
inline constexpr Wording kHandInEmpty{"hand-in-empty",
                                      {"В работе нет ни одной программы.", "The hand-in holds no program."}};
inline constexpr Wording kHandInOtherName{
    "hand-in-other-name", {"Работа подписана другим именем: «{name}». {what}", "It is signed “{name}”. {what}"}};
inline constexpr Wording kGradeOtherVariant{
    "grade-other-variant",
    {"Решение верно для варианта {other}, а проверяется вариант {own}. {what}",
     "The answer is right for variant {other}, and is marked on variant {own}. {what}"},
    {"Выясните, какой вариант был у ученика.", "Find out which variant the pupil had."}};
inline constexpr Wording kGradeOtherVariantPartly{
    "grade-other-variant-partly",
    {"Решение частично верно для варианта {other}, а проверяется вариант {own}. {what}",
     "The answer is partly right for variant {other}, and is marked on variant {own}. {what}"},
    {"Выясните, какой вариант был у ученика.", "Find out which variant the pupil had."}};

}  // namespace kletka::msg
