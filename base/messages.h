#pragma once

#include "base/wording.h"

namespace kletka::msg {

inline constexpr Wording kFileIsPicture{
    "file-is-picture",
    {"Это не текст, а картинка или фотография ({format}).", "This is a picture or a photo ({format}), not text."},
    {"Нужен сам файл, сохранённый из КуМира или Блокнота, а не его снимок.",
     "Use the file itself, as saved by Kumir or Notepad, not a picture of it."}};

inline constexpr Wording kFileIsDocument{
    "file-is-document",
    {"Это не простой текст, а документ ({format}).", "This is a document ({format}), not plain text."},
    {"Откройте документ, скопируйте текст в КуМир или Блокнот и сохраните его оттуда.",
     "Open the document, copy the text into Kumir or Notepad, and save it from there."}};

inline constexpr Wording kFileIsArchive{
    "file-is-archive",
    {"Это не текст, а архив ({format}).", "This is an archive ({format}), not text."},
    {"Распакуйте архив и выберите нужный файл из него.", "Unpack the archive and choose the file from it."}};

inline constexpr Wording kFileIsShortcut{
    "file-is-shortcut",
    {"Это не сам файл, а ярлык Windows.", "This is a Windows shortcut, not the file itself."},
    {"Найдите файл, на который указывает ярлык, и возьмите его.", "Find the file that the shortcut points to."}};

inline constexpr Wording kFileIsBinary{
    "file-is-binary",
    {"В этом файле не текст, а двоичные данные.", "This file holds binary data, not text."},
    {"Проверьте, тот ли это файл. Если тот, он испорчен: сохраните его заново.",
     "Check that it is the right file. If it is, it is damaged: save it again."}};

}  // namespace kletka::msg
