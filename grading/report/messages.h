#pragma once

#include "base/wording.h"

namespace kletka::msg {

inline constexpr Wording kReportPupils{"report-pupils",
                                       {"{count} {count|ученик|ученика|учеников}", "{count} {count|pupil|pupils}"}};
inline constexpr Wording kReportAnswers{"report-answers",
                                        {"{count} {count|работа|работы|работ}", "{count} {count|answer|answers}"}};
inline constexpr Wording kReportFiles{"report-files",
                                      {"{count} {count|файл|файла|файлов}", "{count} {count|file|files}"}};
inline constexpr Wording kReportSkipped{"report-skipped", {"пропущено файлов: {count}", "files skipped: {count}"}};
inline constexpr Wording kReportRepairs{"report-repairs",
                                        {"{count} {count|описка|описки|описок}", "{count} {count|slip|slips}"}};
inline constexpr Wording kReportStored{"report-stored", {"в тетради {mark}", "stored: {mark}"}};
inline constexpr Wording kReportLinesLeftOut{
    "report-lines-left-out", {"… ещё {count} {count|строка|строки|строк}", "… {count} more {count|line|lines}"}};
inline constexpr Wording kReportExamRule{
    "report-exam-rule",
    {"2 балла — программа верна на всех полях задачи. 1 балл — Робот всегда останавливается где нужно и не разбивается, а лишних и пропущенных клеток не больше чем по десять. «Доказано» — верно при любых длинах; «верно на тестах» — на всех испытанных полях. Описки исправлены и баллов не снижают.",
     "2 points: right on every field of the task. 1 point: the Robot always stops where it should and never crashes, with at most ten extra and ten missed cells. “Proved” holds for all lengths; “passed” holds for the fields that were tried. Slips of the pen are repaired and cost nothing."}};
inline constexpr Wording kReportCourseRule{
    "report-course-rule",
    {"Оценка за задание — наименьшая из тех, что тест курса поставил на его полях, от 0 до 10. Авария, ошибка выполнения и вечный цикл дают 1. Уголок отмечает задания, где в тетради записана другая оценка.",
     "A task's mark is the least that the course's test gave on its fields, from 0 to 10. A crash, a run-time error or an endless loop gives 1. A corner flags a task whose workbook holds another mark."}};
inline constexpr Wording kReportForHuman{"report-for-human",
                                         {"Эти работы не удалось оценить по существу. Посмотрите их сами.",
                                          "These could not be judged on their merits. Please look at them yourself."}};
inline constexpr Wording kReportUnconfirmed{
    "report-unconfirmed",
    {"Слева оценка из тетради, справа та, которую программа получает на самом деле. Так бывает и когда программу изменили после проверки.",
     "On the left is the workbook's mark, on the right the one that its program earns. This also happens when a program was changed after it was marked."}};
inline constexpr Wording kReportCopies{
    "report-copies",
    {"Эти программы совпадают по смыслу, и у них общая ошибка или общие необычные места. Это повод посмотреть работы и поговорить с учениками, а не доказательство списывания. Баллы от этого не меняются.",
     "These programs mean the same, and share a mistake or something unusual. That is a reason to read them and talk to the pupils, not proof of copying. It changes no points."}};
inline constexpr Wording kReportSameAs{"report-same-as", {"похожа на: {names}", "resembles: {names}"}};

// Paper

inline constexpr Wording kPaperDealtTo{"paper-dealt-to",
                                       {"Этот вариант решают: {names}", "This variant is for: {names}"}};
inline constexpr Wording kPaperPoints{"paper-points", {"баллы: {points} из {most}", "points: {points} of {most}"}};

}  // namespace kletka::msg

// Column heads and section titles that the terminal, CSV and HTML share.
namespace kletka::report::label {

inline constexpr Phrase kPupil{"Ученик", "Pupil"};
inline constexpr Phrase kTask{"Задача", "Task"};
inline constexpr Phrase kPoints{"Баллы", "Points"};
inline constexpr Phrase kStored{"В тетради", "Stored"};
inline constexpr Phrase kVerdict{"Вердикт", "Verdict"};
inline constexpr Phrase kReason{"Причина", "Reason"};
inline constexpr Phrase kFile{"Файл", "File"};
inline constexpr Phrase kTotal{"Итого", "Total"};
inline constexpr Phrase kForHuman{"Нужен учитель", "Needs a teacher"};
inline constexpr Phrase kSkipped{"Пропущенные файлы", "Skipped files"};
inline constexpr Phrase kCopies{"Похожие программы", "Similar programs"};
inline constexpr Phrase kMarks{"Ведомость", "Marks"};
inline constexpr Phrase kWorks{"Работы", "Programs"};

}  // namespace kletka::report::label
