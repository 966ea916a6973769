#pragma once

#include "base/wording.h"

namespace kletka::msg {

inline constexpr Wording kDiskMissing{"disk-missing",
                                      {"Нет такого файла или папки.", "There is no such file or folder."},
                                      {"Проверьте имя и текущую папку.", "Check the name and the current folder."}};
inline constexpr Wording kDiskIsFolder{"disk-is-folder",
                                       {"Это папка, а нужен файл.", "This is a folder, and a file is needed."}};
inline constexpr Wording kDiskForbidden{"disk-forbidden",
                                        {"Нет прав на чтение этого файла.", "You may not read this file."}};
inline constexpr Wording kDiskUnreadable{"disk-unreadable",
                                         {"Не удалось прочитать файл.", "The file could not be read."}};
inline constexpr Wording kDiskTooLarge{
    "disk-too-large",
    {"Файл слишком велик: он больше {size}.", "The file is too large: it is over {size}."},
    {"Проверьте, тот ли это файл.", "Check that it is the right file."}};
inline constexpr Wording kSizeInMebibytes{"size-in-mebibytes", {"{count} МиБ", "{count} MiB"}};
inline constexpr Wording kSizeInKibibytes{"size-in-kibibytes", {"{count} КиБ", "{count} KiB"}};
inline constexpr Wording kDiskNoFolder{
    "disk-no-folder",
    {"Не удалось записать файл: нет такой папки.", "The file could not be written: there is no such folder."}};
inline constexpr Wording kDiskFull{
    "disk-full", {"Не удалось записать файл: на диске нет места.", "The file could not be written: the disk is full."}};
inline constexpr Wording kDiskUnwritable{
    "disk-unwritable",
    {"Не удалось записать файл.", "The file could not be written."},
    {"Проверьте, что в эту папку можно писать и что файл не открыт в другой программе.",
     "Check that you may write to that folder and that no other program holds the file."}};

}  // namespace kletka::msg
