#pragma once

#include "base/wording.h"

namespace kletka::msg {

inline constexpr Wording kGradeNeedsTask{
    "grade-needs-task",
    {"Не сказано, что проверять: нужен --task, --course или --assignment.",
     "Nothing to mark against: --task, --course or --assignment is needed."},
    {"Список задач покажет команда kletka task list.", "kletka task list shows the tasks."}};
inline constexpr Wording kGradeReportFormat{
    "grade-report-format",
    {"По имени файла не понять, какой нужен отчёт.", "The file's name does not say which report is wanted."},
    {"Имя должно кончаться на .html, .csv или .jsonl.", "It must end in .html, .csv or .jsonl."}};
inline constexpr Wording kGradeFolderLink{
    "grade-folder-link",
    {"Это ссылка на постороннюю папку.", "This is a link to a folder elsewhere."},
    {"Чтобы проверить и её, назовите её в команде.", "To mark it too, name it on the command line."}};
inline constexpr Wording kGradeFolderUnreadable{"grade-folder-unreadable",
                                                {"Не удалось открыть папку.", "The folder could not be opened."},
                                                {"Проверьте права на её чтение.", "Check that you may read it."}};
inline constexpr Wording kGradeBrokenLink{
    "grade-broken-link", {"Это ссылка, которая никуда не ведёт.", "This is a link that leads nowhere."}};
inline constexpr Wording kGradeProgress{
    "grade-progress", {"{done} из {total}, осталось {seconds} с", "{done} of {total}, {seconds} s to go"}};
inline constexpr Wording kGradeUnconfirmed{
    "grade-unconfirmed",
    {"Не подтвердилось оценок из тетрадей (≠): {count}.", "Stored marks that were not confirmed (≠): {count}."}};
inline constexpr Wording kGradeMoreFiles{"grade-more-files", {"… и ещё {count}", "… and {count} more"}};
inline constexpr Wording kGradeReportSaved{"grade-report-saved", {"Отчёт: {file}", "Report: {file}"}};
inline constexpr Wording kGradeInterrupted{
    "grade-interrupted", {"Проверка прервана; отчёты не записаны.", "Marking was interrupted; no report was written."}};

}  // namespace kletka::msg
