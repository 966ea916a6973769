#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "interpreter/vm/native/convention.h"

namespace kletka::vm::native {

/// The slot of the frame that each hardware register of one kind holds a copy of.
struct Bank {
  static constexpr std::size_t kSize = 8;
  static constexpr std::int32_t kEmpty = -1;

  /// kSize if no register holds it.
  std::size_t find(std::int32_t slot) const;
  void forget(std::int32_t slot);

  std::array<std::int32_t, kSize> slots{kEmpty, kEmpty, kEmpty, kEmpty, kEmpty, kEmpty, kEmpty, kEmpty};
};

struct Holdings {
  /// Keeps what both hold alike, for a place where two paths meet.
  void meet(const Holdings& other);

  Bank words;
  Bank reals;
};

/// Follows, while code is being written, which slots it has in hardware registers. Every result is stored in the frame
/// too, so the code can stop anywhere with nothing to save, and may spoil a register before it knows that it can go on.
class RegisterCache {
 public:
  explicit RegisterCache(x86::Assembler& code) : code_(code) {}

  const Holdings& held() const { return held_; }
  /// Without code: for a label, or after a call.
  void assume(const Holdings& holdings) { held_ = holdings; }
  /// Loads what is missing. `shift` is added to the wanted slots, for those of a callee's frame.
  void arrange(const Holdings& wanted, std::int32_t shift = 0);
  /// These slots keep their registers, and no other slot gets one of those.
  void reserve(const Holdings& holdings) { reserved_ = holdings; }
  void forget(std::int32_t slot);

  // Reading changes no holding.

  /// A 32-bit register, or memory.
  asmjit::Operand integer(std::int32_t slot) const;
  /// The register that holds the slot, or else `spare`, loaded with it. The result is as wide as `spare`.
  x86::Gp inRegister(std::int32_t slot, const x86::Gp& spare);
  x86::Xmm inRegister(std::int32_t slot, const x86::Xmm& spare);
  void load(const x86::Gp& target, std::int32_t slot);
  void load(const x86::Xmm& target, std::int32_t slot);

  /// Where to work out a new value for `slot` without spoiling the slot `kept`.
  x86::Gp wordFor(std::int32_t slot, std::int32_t kept = Bank::kEmpty) const;
  x86::Xmm realFor(std::int32_t slot, std::int32_t kept = Bank::kEmpty) const;
  /// The upper half of a 32-bit register must be clear. These leave the flags alone.
  void store(std::int32_t slot, const x86::Gp& value);
  void store(std::int32_t slot, const x86::Xmm& value);

 private:
  std::size_t placeFor(std::int32_t slot, Bank Holdings::*bank) const;
  std::size_t occupy(std::int32_t slot, Bank Holdings::*bank);

  x86::Assembler& code_;
  Holdings held_;
  Holdings reserved_;
  std::size_t lastOccupied_ = 0;
};

}  // namespace kletka::vm::native
