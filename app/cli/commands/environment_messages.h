#pragma once

#include "base/wording.h"

namespace kletka::msg {

inline constexpr Wording kEnvironmentWrongName{
    "environment-wrong-name",
    {"Здесь сохраняется обстановка исполнителя {executor}, а такие файлы хранят обстановку исполнителя {other}.",
     "This saves an environment of {executor}, and such files hold one of {other}."},
    {"Дайте файлу имя на {extension}.", "Give the file a name that ends in {extension}."}};
inline constexpr Wording kEnvironmentOfOther{
    "environment-of-other",
    {"Это обстановка исполнителя {other}, а программа написана для исполнителя {executor}.",
     "This is an environment of {other}, and the program is for {executor}."},
    {"Ей нужен файл {extension}.", "It needs a {extension} file."}};
inline constexpr Wording kEnvironmentSaved{"environment-saved",
                                           {"Обстановка записана в {file}.", "The environment is saved as {file}."}};

}  // namespace kletka::msg
