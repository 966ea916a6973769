#include <algorithm>
#include <utility>

#include "interpreter/mending/repair.h"
#include "interpreter/mending/token.h"

namespace kletka::mending {

void SourceMap::add(Span repaired, Span original) { links_.push_back({repaired, original}); }

Span SourceMap::original(Span repaired) const {
  const auto originalOfCharacter = [this, repaired](int column) {
    const auto next = std::partition_point(links_.begin(), links_.end(), [&](const Link& link) {
      return std::pair(link.repaired.line, link.repaired.column) <= std::pair(repaired.line, column);
    });
    if (next == links_.begin() || next[-1].repaired.line != repaired.line) return Span{repaired.line, column, 1};
    const Link& link = next[-1];
    // Letters correspond one to one only if the repair kept their number.
    if (link.repaired.length != link.original.length) return link.original;
    return Span{link.original.line, link.original.column + column - link.repaired.column, 1};
  };
  Span first = originalOfCharacter(repaired.column);
  if (repaired.length > 0) return spanning(first, originalOfCharacter(repaired.column + repaired.length - 1));
  first.length = 0;
  return first;
}

}  // namespace kletka::mending
