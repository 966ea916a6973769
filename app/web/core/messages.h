#pragma once

#include "base/wording.h"

namespace kletka::msg {

inline constexpr Wording kPageDamagedData{
    "page-damaged-data",
    {"Данные повреждены, открыть их не получается.", "The data is damaged and cannot be opened."},
    {"Если это ссылка, попросите прислать её ещё раз, целиком.", "If it is a link, ask for it again, in full."}};

inline constexpr Wording kPageFieldTooDetailed{
    "page-field-too-detailed",
    {"На этом поле больше {limit} стен, пометок и закрашенных участков: страница столько не нарисует.",
     "This field has more than {limit} walls, labels and painted areas: the page cannot draw so many."},
    {"С такими полями работает программа kletka в командной строке.", "The kletka command handles such fields."}};

inline constexpr Wording kPageFinishOnBlock{
    "page-finish-on-block",
    {"В этой клетке блок: до такого финиша не дойти.", "That cell is a block, so such a finish cannot be reached."},
    {"Выберите свободную клетку или сотрите блок.", "Choose a free cell, or rub the block out."}};

inline constexpr Wording kPageProgramTooLong{
    "page-program-too-long",
    {"В этом файле больше {limit} знаков: для редактора это слишком много.",
     "This file has more than {limit} characters, which is too many for the editor."},
    {"Проверьте, тот ли это файл.", "Check that it is the right file."}};

inline constexpr Wording kPageFileUnread{
    "page-file-unread",
    {"Файл не читается или слишком велик для страницы.", "The file cannot be read, or is too large for the page."},
    {"Откройте его сами и посмотрите, что в нём.", "Open it yourself and see what it holds."}};

inline constexpr Wording kPageCannotMark{
    "page-cannot-mark",
    {"Страница не справилась с этой работой.", "The page could not mark this work."},
    {"Проверьте её командой kletka grade.", "Mark it with kletka grade."}};

inline constexpr Wording kPageOutOfMemory{
    "page-out-of-memory",
    {"Странице не хватило памяти.", "The page ran out of memory."},
    {"Попробуйте то же самое программой kletka в командной строке.", "Try the same with the kletka command."}};

}  // namespace kletka::msg
