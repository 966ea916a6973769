#pragma once

#include <string>
#include <string_view>

#include "grading/league/contest.h"
#include "grading/report/report.h"

namespace kletka::league {

/// The table as a file, for both front ends. `source` is the folder's or the archive's name.
std::string writeReport(const Contest& contest, report::Format format, std::string_view source, Language language);

}  // namespace kletka::league
