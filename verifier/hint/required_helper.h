#pragma once

#include <optional>

#include "verifier/task/task.h"
#include "verifier/verdict/verdict.h"

namespace kletka::hint {

/// The kind of helper algorithm that the task asks for and the answer has not got, the most demanding first. No edit
/// writes one, so there is no fix to look for.
std::optional<Construct> lackedHelper(const Verdict& verdict);

}  // namespace kletka::hint
