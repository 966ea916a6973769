#pragma once

#include <string>

#include "base/random.h"

namespace kletka::test {

/// A random lawful Robot program, with variables, a function and a procedure, indented by two spaces.
std::string randomRobotProgram(Random& random);

/// The same program with a random choice of the slips that pupils make, piled on each other.
std::string spoiled(const std::string& program, Random& random);

}  // namespace kletka::test
