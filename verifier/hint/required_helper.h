#pragma once

#include "verifier/verdict/verdict.h"

namespace kletka::hint {

/// Whether the task asks for a helper algorithm of some kind that the answer has not got. No edit writes one, so there
/// is no fix to look for.
bool lacksRequiredHelper(const Verdict& verdict);

}  // namespace kletka::hint
