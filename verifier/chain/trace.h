#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "interpreter/library/slot.h"
#include "interpreter/vm/bytecode.h"
#include "verifier/chain/effort.h"
#include "verifier/chain/numbering.h"
#include "verifier/chain/strips.h"
#include "verifier/task/affine.h"
#include "world/field.h"

// One run on the VM, as the Robot's visits to strips and what each visit does with the numbers that it was handed.
namespace kletka::chain {

/// A sum of slots of the VM's stack with whole factors. It has no constant: a run's own numbers supply that.
using Form = task::Affine;

struct FormOrder {
  bool operator()(const Form& left, const Form& right) const;
};

template <typename Value>
using FormMap = std::map<Form, Value, FormOrder>;

/// Both ends included. ±task::kHuge stands for no end.
struct Bracket {
  std::int64_t low = -task::kHuge;
  std::int64_t high = task::kHuge;

  bool operator==(const Bracket&) const = default;
  Bracket shifted(std::int64_t by) const {
    return {low == -task::kHuge ? low : low + by, high == task::kHuge ? high : high + by};
  }
};

/// For each slot that matters, the modulus up to which it does.
class Needs {
 public:
  static constexpr std::int64_t kExact = 0;
  static constexpr std::int64_t kOnlySet = 1;  ///< Only whether it has a value.

  void add(const Form& form, std::int64_t modulus);
  bool fix(const Form& form) const;
  const std::map<task::Symbol, std::int64_t>& bySlot() const { return moduli_; }

 private:
  std::map<task::Symbol, std::int64_t> moduli_;
};

/// From the Robot's coming into a strip until it leaves. Every form is over the slots as they were when it came. Any
/// other state with the same `control` that agrees in `needs` and stays within `guards` makes the same visit.
struct Visit {
  int place = 0;
  Key control{};  ///< The next instruction, the active calls, and what has been printed apart from the answer.
  std::vector<library::Slot> slots{};
  std::map<task::Symbol, Form> written{};
  Needs needs{};
  FormMap<Bracket> guards{};      ///< By how much each form could differ without changing a comparison.
  FormMap<std::int64_t> sums{};   ///< The results that could overflow, each with the most that was added to its form.
  std::optional<Form> printed{};  ///< The answer, if it was printed here.

  /// A form over the slots at the end of the visit, as one over those at its beginning.
  Form pulledBack(const Form& form) const;
  library::Slot slotAt(task::Symbol slot) const;
  std::int64_t valueOf(const Form& form) const;
};

/// The Robot moves into another strip, or looks there for a wall that its own strip does not draw.
struct Contact {
  enum class Kind : std::uint8_t { Move, SeesWay, SeesWall };

  Kind kind;
  int from;
  int to;
  Cell cell;
  Side side;
};

struct Trace {
  std::vector<Visit> visits;  ///< Each but the first begins with a move among the contacts.
  std::vector<Contact> contacts;
  std::optional<std::int64_t> answer;  ///< The one цел printed, if the goal has an output.
};

/// Throws GiveUp if the program has an instruction that a trace cannot follow, or that could tell it where it is.
void requireTraceable(const vm::Bytecode& bytecode);

/// The run must be known to end well. Throws GiveUp.
Trace traceRun(const vm::Bytecode& bytecode, const task::Instance& instance, const StripRow& row, Effort& effort);

}  // namespace kletka::chain
