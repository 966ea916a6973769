#pragma once

#include <string>

#include "base/message.h"
#include "interpreter/library/table.h"

namespace kletka::vm {

class Processor;

/// Why the processor's next instruction cannot be done. The dispatch loop only notices that it cannot; the cause is
/// worked out here, from the operands, so that explaining costs a correct program nothing.
Message explainFault(const Processor& processor);

/// `1:3, 0:9`.
std::string boundsText(const library::Table& table);

}  // namespace kletka::vm
