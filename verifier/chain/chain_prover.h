#pragma once

#include "interpreter/vm/bytecode.h"
#include "verifier/chain/chain_family.h"
#include "verifier/proof/result.h"

namespace kletka::chain {

/// Decides a program on every field of a chain, by splicing its runs (docs/chain-proofs.md). Of the failing fields that
/// have the fewest pieces and then the least sum of values, any may be given as the smallest.
proof::Result prove(const vm::Bytecode& bytecode, const ChainFamily& family, bool partialCredit);

}  // namespace kletka::chain
