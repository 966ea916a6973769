#include "interpreter/vm/native/register_cache.h"

#include <algorithm>

namespace kletka::vm::native {
namespace {

constexpr x86::Gpq kWordRegisters[Bank::kSize] = {x86::rdi, x86::r8,  x86::r9,  x86::r10,
                                                  x86::r11, x86::r12, x86::r13, x86::r14};

x86::Xmm realRegister(std::size_t place) { return x86::xmm(2 + static_cast<std::uint32_t>(place)); }

}  // namespace

std::size_t Bank::find(std::int32_t slot) const {
  return static_cast<std::size_t>(std::find(slots.begin(), slots.end(), slot) - slots.begin());
}

void Bank::forget(std::int32_t slot) { std::replace(slots.begin(), slots.end(), slot, kEmpty); }

void Holdings::meet(const Holdings& other) {
  for (std::size_t place = 0; place < Bank::kSize; ++place) {
    if (words.slots[place] != other.words.slots[place]) words.slots[place] = Bank::kEmpty;
    if (reals.slots[place] != other.reals.slots[place]) reals.slots[place] = Bank::kEmpty;
  }
}

// A value whose register has just been taken for another is read from the frame.
void RegisterCache::arrange(const Holdings& wanted, std::int32_t shift) {
  const auto fill = [&](Bank& bank, std::size_t place, std::int32_t slot, const auto& target) {
    if (slot == Bank::kEmpty || bank.slots[place] == slot + shift) return;
    load(target, slot + shift);
    bank.slots[place] = slot + shift;
  };
  for (std::size_t place = 0; place < Bank::kSize; ++place) {
    fill(held_.reals, place, wanted.reals.slots[place], realRegister(place));
    fill(held_.words, place, wanted.words.slots[place], kWordRegisters[place]);
  }
}

void RegisterCache::forget(std::int32_t slot) {
  held_.words.forget(slot);
  held_.reals.forget(slot);
}

asmjit::Operand RegisterCache::integer(std::int32_t slot) const {
  const std::size_t place = held_.words.find(slot);
  if (place < Bank::kSize) return kWordRegisters[place].r32();
  return slotAt(kFrame, slot, sizeof(std::int32_t));
}

x86::Gp RegisterCache::inRegister(std::int32_t slot, const x86::Gp& spare) {
  const std::size_t word = held_.words.find(slot);
  const std::size_t real = held_.reals.find(slot);
  if (word < Bank::kSize) return kWordRegisters[word].cloneAs(spare);
  if (real < Bank::kSize) {
    code_.movq(spare.r64(), realRegister(real));
  } else {
    code_.mov(spare, slotAt(kFrame, slot, spare.size()));
  }
  return spare;
}

x86::Xmm RegisterCache::inRegister(std::int32_t slot, const x86::Xmm& spare) {
  const std::size_t word = held_.words.find(slot);
  const std::size_t real = held_.reals.find(slot);
  if (real < Bank::kSize) return realRegister(real);
  if (word < Bank::kSize) {
    code_.movq(spare, kWordRegisters[word]);
  } else {
    code_.movsd(spare, slotAt(kFrame, slot));
  }
  return spare;
}

void RegisterCache::load(const x86::Gp& target, std::int32_t slot) {
  const x86::Gp source = inRegister(slot, target);
  if (source.id() != target.id()) code_.mov(target, source);
}

void RegisterCache::load(const x86::Xmm& target, std::int32_t slot) {
  const x86::Xmm source = inRegister(slot, target);
  if (source.id() != target.id()) code_.movaps(target, source);
}

// Its reserved register; or the one that it has; or else the unreserved ones in turn.
std::size_t RegisterCache::placeFor(std::int32_t slot, Bank Holdings::*bank) const {
  const Bank& reserved = reserved_.*bank;
  if (const std::size_t place = reserved.find(slot); place < Bank::kSize) return place;
  if (const std::size_t place = (held_.*bank).find(slot); place < Bank::kSize) return place;
  std::size_t place = (lastOccupied_ + 1) % Bank::kSize;
  while (reserved.slots[place] != Bank::kEmpty) place = (place + 1) % Bank::kSize;
  return place;
}

std::size_t RegisterCache::occupy(std::int32_t slot, Bank Holdings::*bank) {
  const std::size_t place = placeFor(slot, bank);
  if ((reserved_.*bank).slots[place] == Bank::kEmpty) lastOccupied_ = place;
  forget(slot);
  (held_.*bank).slots[place] = slot;
  return place;
}

x86::Gp RegisterCache::wordFor(std::int32_t slot, std::int32_t kept) const {
  const std::size_t place = placeFor(slot, &Holdings::words);
  return kept != Bank::kEmpty && held_.words.slots[place] == kept ? x86::rax : kWordRegisters[place];
}

x86::Xmm RegisterCache::realFor(std::int32_t slot, std::int32_t kept) const {
  const std::size_t place = placeFor(slot, &Holdings::reals);
  return kept != Bank::kEmpty && held_.reals.slots[place] == kept ? x86::xmm0 : realRegister(place);
}

void RegisterCache::store(std::int32_t slot, const x86::Gp& value) {
  const x86::Gp target = kWordRegisters[occupy(slot, &Holdings::words)];
  code_.mov(slotAt(kFrame, slot), value.r64());
  if (target.id() != value.id()) code_.mov(target, value.r64());
}

void RegisterCache::store(std::int32_t slot, const x86::Xmm& value) {
  const x86::Xmm target = realRegister(occupy(slot, &Holdings::reals));
  code_.movsd(slotAt(kFrame, slot), value);
  if (target.id() != value.id()) code_.movaps(target, value);
}

}  // namespace kletka::vm::native
