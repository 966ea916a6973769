#pragma once

#include "base/wording.h"

namespace kletka::msg {

inline constexpr Wording kGradeSeveralCourses{
    "grade-several-courses",
    {"Здесь несколько разных курсов: {files}.", "There are several different courses here: {files}."},
    {"Укажите в --course свой файл .kurs.xml (архив сначала распакуйте): в копии ученика тесты могут быть изменены.",
     "Give --course your own .kurs.xml, unpacked if it is in an archive: a pupil's copy may have edited tests."}};

inline constexpr Wording kGradeAssignmentTooLarge{
    "grade-assignment-too-large", {"На этот файл не хватило памяти.", "There was not enough memory for this file."}};

}  // namespace kletka::msg
