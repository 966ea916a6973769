#pragma once

#include <string>
#include <string_view>

#include "interpreter/mending/vocabulary.h"

namespace kletka::mending {

/// The gravest way in which `written` departs from the entry that it matches.
Slip slipOf(const std::string& written, const Match& match);

/// Folding makes `h` and `н` equal since `H` and `Н` look alike. As names of variables the two are plainly different.
bool differsVisibly(std::string_view written, std::string_view form);

/// `точкаА` and `точкаБ` are two names, not a name and its typo.
bool endsInLabel(std::string_view written);

/// So are `шагх` and `шагу`. Both words are folded.
bool differsInAxis(std::u32string_view written, std::u32string_view key);

/// Whether a folded word is everyday Russian that happens to be one letter from a keyword, as `на` is from `нц`.
bool isEverydayWord(std::u32string_view word);

}  // namespace kletka::mending
