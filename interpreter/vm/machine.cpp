#include "interpreter/vm/machine.h"

#include "interpreter/vm/driver.h"
#include "interpreter/vm/inspect.h"

namespace kletka {

Machine::Machine(const vm::Bytecode& bytecode, Field& field, Host& host, const RunOptions& options)
    : driver_(std::make_unique<vm::Driver>(bytecode, field, host, options)) {}
Machine::Machine(Machine&& other) noexcept = default;
Machine& Machine::operator=(Machine&& other) noexcept = default;
Machine::~Machine() = default;

Halt Machine::resume(std::int64_t steps) { return driver_->resume(steps); }
Halt Machine::step() { return driver_->step(); }

bool Machine::isFinished() const { return driver_->isFinished(); }
const Outcome& Machine::outcome() const { return driver_->outcome(); }
std::int64_t Machine::steps() const { return driver_->steps(); }

Place Machine::place() const { return vm::placeOf(driver_->processor().bytecode(), driver_->processor().next()); }
int Machine::depth() const { return static_cast<int>(driver_->processor().calls().size()); }
std::vector<CallView> Machine::calls(int most) const { return vm::viewCalls(driver_->processor(), most); }
std::vector<VariableView> Machine::globals() const { return vm::viewGlobals(driver_->processor()); }

Outcome run(const vm::Bytecode& bytecode, Field& field, Host& host, const RunOptions& options) {
  vm::Driver driver(bytecode, field, host, options);
  while (!driver.isFinished()) driver.resume(kUnlimitedSteps);
  return driver.outcome();
}

}  // namespace kletka
