#pragma once

#include "verifier/verdict/verify.h"
#include "verifier/verdict/view.h"

namespace kletka {

/// `viewOf` for a pupil to look at. The smallest failing field is often too bare to read, so a failure on the task's
/// own picture goes before it, and captions name the lengths in words. It costs a run, so bulk marking does without.
VerdictView readableViewOf(const Verifier& verifier, const Compilation& compilation, const Verdict& verdict);

}  // namespace kletka
