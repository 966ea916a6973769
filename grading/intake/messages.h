#pragma once

#include "base/wording.h"

namespace kletka::msg {

// Archives

inline constexpr Wording kArchiveBroken{"archive-broken",
                                        {"Архив повреждён.", "The archive is damaged."},
                                        {"Попросите прислать его ещё раз.", "Ask for it to be sent again."}};
inline constexpr Wording kArchiveEmpty{"archive-empty", {"Архив пуст.", "The archive is empty."}};
inline constexpr Wording kArchiveEncrypted{
    "archive-encrypted",
    {"Файл в архиве закрыт паролем.", "The file in the archive is protected by a password."},
    {"Распакуйте архив сами и проверьте папку.", "Unpack the archive yourself and mark the folder."}};
inline constexpr Wording kArchiveMethod{
    "archive-method",
    {"Файл в архиве сжат необычным способом.", "The file in the archive is packed in an unusual way."},
    {"Распакуйте архив сами и проверьте папку.", "Unpack the archive yourself and mark the folder."}};
inline constexpr Wording kArchiveTooLarge{
    "archive-too-large",
    {"В распакованном виде архив больше {limit} МиБ.", "The archive unpacks to over {limit} MiB."},
    {"Если так и должно быть, распакуйте его сами и проверьте папку.",
     "If that is as it should be, unpack it yourself and mark the folder."}};
inline constexpr Wording kArchiveTooManyEntries{
    "archive-too-many-entries",
    {"В архиве больше {limit} файлов.", "The archive holds over {limit} files."},
    {"Если так и должно быть, распакуйте его сами и проверьте папку.",
     "If that is as it should be, unpack it yourself and mark the folder."}};
inline constexpr Wording kArchiveTooDeep{
    "archive-too-deep",
    {"Архивы вложены друг в друга глубже {limit} уровней.", "Archives are nested more than {limit} deep."},
    {"Распакуйте внешний архив сами и проверьте папку.", "Unpack the outer archive yourself and mark the folder."}};

// Files that cannot be read

inline constexpr Wording kGradeFileTooLarge{"grade-file-too-large",
                                            {"Файл больше {limit} МиБ.", "The file is over {limit} MiB."},
                                            {"Проверьте, тот ли это файл.", "Check that it is the right file."}};
inline constexpr Wording kGradeNotRegularFile{"grade-not-regular-file",
                                              {"Это не обычный файл.", "This is not an ordinary file."}};
inline constexpr Wording kGradeDocument{
    "grade-document",
    {"Это не текст программы, а снимок, документ или архив не в формате zip.",
     "This is a picture, a document or an archive other than zip, not a program's text."},
    {"Откройте файл сами или попросите сдать программу как .kum или .txt.",
     "Open it yourself, or ask for the program as .kum or .txt."}};
inline constexpr Wording kGradeIncludesTooLarge{
    "grade-includes-too-large",
    {"Вместе с включёнными файлами программа больше {limit} МиБ.",
     "With the files that it includes, the program is over {limit} MiB."},
    {"Файл считается столько раз, сколько его включают.", "A file counts as many times as it is included."}};
inline constexpr Wording kGradeForeignFile{
    "grade-foreign-file",
    {"Файл «{file}» похож на работу другого ученика, включать его нельзя.",
     "The file “{file}” seems to be another pupil's work, and cannot be included."},
    {"Если файл свой, положите его вместе с программой в отдельную папку с именем ученика.",
     "If it is the pupil's own, put it and the program into a folder named after the pupil."}};
// Why a file has no row

inline constexpr Wording kSkippedLitter{
    "skipped-litter", {"Скрытый, служебный или временный файл", "A hidden, system or temporary file"}};
inline constexpr Wording kSkippedCompanion{
    "skipped-companion",
    {"Не программа: обстановка, задача, отчёт или заметка", "Not a program: a field, a task, a report or a note"}};
inline constexpr Wording kSkippedCourseFile{"skipped-course-file", {"Файл курса", "A course's file"}};
inline constexpr Wording kSkippedHelper{
    "skipped-helper",
    {"Проверен в составе программы, которая его включает", "Marked as part of the program that includes it"}};
inline constexpr Wording kSkippedRemark{
    "skipped-remark", {"Текст из Moodle, в котором нет программы", "Text typed into Moodle that holds no program"}};

}  // namespace kletka::msg
