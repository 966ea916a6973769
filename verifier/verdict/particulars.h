#pragma once

#include <string>
#include <vector>

#include "base/message.h"
#include "verifier/task/instance.h"
#include "verifier/verdict/verdict.h"

// What a picture of a field does not show.
namespace kletka {

/// Lines under a heading. They are a pupil's or a teacher's own text, to be escaped and set in a fixed-width font.
struct Particular {
  Message heading;
  std::string lines;
};

/// The radiation and the temperature of a field, as tables. A large field gives its top left part.
std::vector<Particular> readingsOf(const Field& field);

/// The input, if there is any, and the right answer. Empty if nothing is to be printed.
std::vector<Particular> particularsOf(const task::Instance& instance);

/// The same, and what the program printed.
std::vector<Particular> particularsOf(const Failure& failure);

}  // namespace kletka
