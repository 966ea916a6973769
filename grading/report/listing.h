#pragma once

#include "grading/marking/row.h"
#include "grading/report/html_page.h"

namespace kletka::report {

/// A longer program is shown from its start and around its faulty line.
inline constexpr int kMaxListedLines = 200;

/// The pupil's text with line numbers, the faulty line, and each error and repair marked and explained in place.
void writeListing(Page& page, const grading::Details& details, int faultyLine);

}  // namespace kletka::report
