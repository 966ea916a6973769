#pragma once

#include <string>

#include "verifier/task/instance.h"
#include "verifier/task/task.h"
#include "verifier/verdict/verify.h"

namespace kletka::authoring {

inline Verdict judge(const Task& task, const std::string& program) {
  return Verifier(task).verify(compile(program, answerOptions(task)));
}

/// A program without loops or sensors that solves this one field.
std::string programForPicture(const task::Instance& instance);

}  // namespace kletka::authoring
