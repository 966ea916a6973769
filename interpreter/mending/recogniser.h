#pragma once

#include <vector>

#include "base/diagnostic.h"
#include "interpreter/mending/own_names.h"
#include "interpreter/mending/token.h"

namespace kletka::mending {

/// Groups words into the keywords and names that they spell, however badly, and notes each one's entry and slip. No
/// text changes: that is left to the rules. Words with no reading stay as they are, and so do words with two, for which
/// a doubt is added. The result points into `names`.
Tokens recognise(const Tokens& tokens, const OwnNames& names, std::vector<Diagnostic>& doubts);

}  // namespace kletka::mending
