#pragma once

#include "base/wording.h"

namespace kletka::msg {

inline constexpr Wording kClassroomNoPage{
    "classroom-no-page",
    {"В этой сборке нет страницы для урока, и рядом с программой нет файла kletka.html.",
     "This build has no classroom page in it, and there is no kletka.html beside the program."},
    {"Соберите страницу командой scripts/web или положите kletka.html из выпуска в папку {folder}.",
     "Build the page with scripts/web, or put a release's kletka.html into {folder}."}};

inline constexpr Wording kClassroomForeignPage{
    "classroom-foreign-page",
    {"Этот файл — не страница Клетки, или он повреждён.", "This file is not Kletka's page, or it is damaged."},
    {"Соберите страницу заново командой scripts/web.", "Build the page again with scripts/web."}};

inline constexpr Wording kClassroomWritten{"classroom-written",
                                           {"Страница записана: {path}", "The page is written: {path}"}};

inline constexpr Wording kClassroomNoBrowser{
    "classroom-no-browser",
    {"Браузер не запустился: откройте этот файл сами.", "No browser would start: open that file yourself."}};

}  // namespace kletka::msg
