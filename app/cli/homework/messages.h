#pragma once

#include "base/wording.h"

namespace kletka::msg {

inline constexpr Wording kAssignmentWritten{
    "assignment-written",
    {"Задание «{title}» записано в {path}. Раздайте эту страницу и сохраните её у себя: по ней проверяются работы.",
     "The assignment “{title}” is in {path}. Hand that page out, and keep it: the work is marked against it."}};
inline constexpr Wording kAssignmentPageWritten{"assignment-page-written",
                                                {"Задание «{title}» записано в {path}. Раздайте только эту страницу.",
                                                 "The assignment “{title}” is in {path}. Hand out only that page."}};
inline constexpr Wording kAssignmentFileShared{
    "assignment-file-shared",
    {"Этот файл нужен и для --{first}, и для --{second}.", "--{first} and --{second} name the same file."},
    {"Дайте файлам разные имена.", "Give the files different names."}};
inline constexpr Wording kAssignmentCopySetAside{"assignment-copy-set-aside",
                                                 {"Копия учителя от прежнего задания сохранена как {path}",
                                                  "The teacher's copy of the earlier assignment is kept as {path}"}};
inline constexpr Wording kHiddenTestsKept{
    "hidden-tests-kept",
    {"В задании «{title}» есть скрытые тесты, поэтому копия учителя сохранена как {path}",
     "«{title}» has hidden tests, so the teacher's copy is kept as {path}"}};
inline constexpr Wording kHomeworkFileWritten{"homework-file-written", {"Записан файл {path}", "Written: {path}"}};
inline constexpr Wording kWorkbookFailed{
    "workbook-failed", {"Не удалось составить таблицу: {detail}", "The workbook could not be made: {detail}"}};
inline constexpr Wording kRegisterRecorded{"register-recorded",
                                           {"Журнал {path}: новых ответов {added}, уже известных {known}.",
                                            "Register {path}: {added} new, {known} known already."}};
inline constexpr Wording kRegisterNothingToDo{
    "register-nothing-to-do",
    {"Не сказано, что изменить.", "Nothing to change was given."},
    {"Что умеет команда, покажет --help.", "--help shows what the command can do."}};
inline constexpr Wording kRegisterScaleLine{
    "register-scale-line",
    {"Шкала: «3» от {three} %, «4» от {four} %, «5» от {five} %. Знак «?» ждёт учителя.",
     "Scale: 3 from {three}%, 4 from {four}%, 5 from {five}%. A “?” waits for the teacher."}};
inline constexpr Wording kRegisterLate{"register-late", {"После срока: {names}.", "Late: {names}."}};
inline constexpr Wording kRegisterMissing{"register-missing", {"Не сдали: {names}.", "Nothing from: {names}."}};
inline constexpr Wording kRegisterWaiting{"register-waiting",
                                          {"Ждут учителя: {names}.", "Waiting for the teacher: {names}."}};
inline constexpr Wording kRegisterUnlisted{"register-unlisted",
                                           {"Нет в списке класса: {names}.", "Not on the class list: {names}."}};

}  // namespace kletka::msg
