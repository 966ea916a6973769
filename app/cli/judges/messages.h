#pragma once

#include "base/wording.h"

namespace kletka::msg {
inline constexpr Wording kJudgeAnswerName{"judge-answer-name", {"программа", "program"}};
inline constexpr Wording kJudgeNeedsThreeFiles{
    "judge-needs-three-files",
    {"Чекеру передают три файла: вход теста, ответ участника и ответ жюри.",
     "A checker is given three files: the test's input, the submission and the jury's answer."}};
inline constexpr Wording kJudgeBadKod{"judge-bad-kod",
                                      {"Файл повреждён или записан более новой версией Клетки.",
                                       "The file is damaged, or was written by a newer version of Kletka."},
                                      {"Скомпилируйте программу заново.", "Compile the program again."}};
inline constexpr Wording kJudgeNotExecutable{
    "judge-not-executable", {"Не удалось сделать файл исполняемым.", "The file could not be made executable."}};
inline constexpr Wording kJudgeNoOwnPath{
    "judge-no-own-path",
    {"Клетка не смогла узнать, где лежит она сама, а без этого файл .kod не запустится.",
     "Kletka could not find out where it is installed, and a .kod file needs that to start."},
    {"Проверьте, что компилятору доступна папка /proc.", "Check that the compiler can see /proc."}};
inline constexpr Wording kJudgeSourceIsKod{"judge-source-is-kod",
                                           {"Нужен текст программы, а имя файла кончается на .kod.",
                                            "The program's text is needed, but the file's name ends in .kod."}};

}  // namespace kletka::msg
