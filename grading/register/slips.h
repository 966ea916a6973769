#pragma once

#include <string>

#include "grading/register/register.h"

namespace kletka::homework {

/// A slip for each pupil who has something in this assignment, with the teacher's marks and notes. The attempts that
/// count are run again for their pictures.
std::string slipsOf(const Register& book, const Sheet& sheet, Language language);

}  // namespace kletka::homework
