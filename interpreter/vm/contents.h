#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "interpreter/library/slot.h"

/// The contents of a run are all its strings and tables: the part of its state that is not in registers.
namespace kletka::vm {

class Processor;

/// Different digests mean different contents. Equal ones prove nothing.
struct ContentsDigest {
  std::uint64_t hash = 0;
  std::size_t items = 0;  ///< Elements and characters.

  bool operator==(const ContentsDigest&) const = default;
};

ContentsDigest digestContents(const Processor& processor);

class ContentsCopy {
 public:
  explicit ContentsCopy(const Processor& processor);

  bool matches(const Processor& processor) const;

 private:
  std::vector<library::Slot> values_;
  std::vector<char32_t> characters_;
};

}  // namespace kletka::vm
