#include "grading/marking/row.h"

#include <algorithm>
#include <cstddef>

namespace kletka::grading {
namespace {

struct VerdictNames {
  std::string_view code;
  Phrase label;
};

/// In the order of RowVerdict.
constexpr VerdictNames kVerdictNames[] = {
    {"proved", {"доказано", "proved"}},
    {"passed", {"верно на тестах", "passed"}},
    {"failed", {"ошибка", "failed"}},
    {"undecided", {"не выяснено", "undecided"}},
    {"compile_error", {"ошибка записи", "syntax"}},
    {"unreadable", {"не прочитано", "unreadable"}},
    {"unmatched", {"нет задачи", "no task"}},
    {"not_answered", {"нет ответа", "no answer"}},
};

}  // namespace

std::string_view verdictCode(RowVerdict verdict) { return kVerdictNames[static_cast<std::size_t>(verdict)].code; }

std::string_view verdictLabel(RowVerdict verdict, Language language) {
  return kVerdictNames[static_cast<std::size_t>(verdict)].label.in(language);
}

bool Row::storedMarkDiffers() const {
  if (!storedPoints || !points) return false;
  // Kumir writes 0 or 1 for a task that is not solved, depending on its version and on how the run ended.
  return std::max(*storedPoints, 1) != std::max(*points, 1);
}

}  // namespace kletka::grading
