#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace kletka::course {

/// What a pupil's NAME.work.xml holds for one task. The pupil can edit all of it.
struct WorkbookEntry {
  std::string program;  ///< The latest text, with LF line ends. May be blank.
  std::optional<int> storedMark;
};

/// By task id. Kumir also writes entries for lessons and for the course itself.
using Workbook = std::map<std::string, WorkbookEntry, std::less<>>;

/// Throws InputError.
Workbook readWorkbook(std::string_view bytes);

}  // namespace kletka::course
