#pragma once

#include "base/wording.h"

// Column heads and section titles that the terminal, CSV and HTML share.
namespace kletka::report::label {

inline constexpr Phrase kPupil{"Ученик", "Pupil"};
inline constexpr Phrase kTask{"Задача", "Task"};
inline constexpr Phrase kPoints{"Баллы", "Points"};
inline constexpr Phrase kStored{"В тетради", "Stored"};
inline constexpr Phrase kVerdict{"Вердикт", "Verdict"};
inline constexpr Phrase kReason{"Причина", "Reason"};
inline constexpr Phrase kFile{"Файл", "File"};
inline constexpr Phrase kTotal{"Итого", "Total"};
inline constexpr Phrase kForHuman{"Нужен учитель", "Needs a teacher"};
inline constexpr Phrase kSkipped{"Пропущенные файлы", "Skipped files"};
inline constexpr Phrase kMarks{"Ведомость", "Marks"};
inline constexpr Phrase kWorks{"Работы", "Programs"};

}  // namespace kletka::report::label
