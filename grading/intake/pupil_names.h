#pragma once

#include <string>
#include <vector>

#include "grading/intake/path_reading.h"

namespace kletka::grading {

/// For each reading, the name that its pupil goes by: one spelling for all of a pupil's files, and different names for
/// namesakes, as "Иванов (9А)" and "Иванов (9Б)".
std::vector<std::string> namePupils(const std::vector<PathToRead>& files, const std::vector<PathReading>& readings);

}  // namespace kletka::grading
