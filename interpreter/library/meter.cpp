#include "interpreter/library/meter.h"

#include <algorithm>

#include "interpreter/library/messages.h"

namespace kletka::library {

std::size_t Meter::usedBytes() const {
  const std::size_t stateBytes = states_.bytes();
  return claimedBytes_ + host_.heldBytes() + (stateBytes - std::min(stateBytes, startingStateBytes_));
}

std::size_t Meter::spareBytes() const { return byteLimit_ - std::min(byteLimit_, usedBytes()); }

void Meter::require(std::uint64_t bytes) const {
  const std::size_t used = usedBytes();
  if (used > byteLimit_ || bytes > byteLimit_ - used) throw RunError(outOfMemory());
}

Message Meter::outOfMemory() const {
  constexpr std::size_t kMebibyte = std::size_t{1} << 20;
  return {msg::kRunMemoryLimit, {{"mebibytes", (byteLimit_ + kMebibyte - 1) / kMebibyte}}};
}

}  // namespace kletka::library
