// Any text as a maze: it is read or refused, survives being saved, and a whole walk agrees with single moves.

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string>

#include "base/diagnostic.h"
#include "base/encoding.h"
#include "world/files/field_file.h"
#include "world/walk/walker.h"

namespace kletka {
namespace {

void checkWalk(const Field& start, WalkRule rule) {
  Field whole = start;
  const WalkStatus status = Walk(whole, rule).advance(2000);
  Field stepped = start;
  const std::int64_t moves = status == WalkStatus::NoExit ? 200 : whole.moves();
  while (stepped.moves() < moves && !isAtExit(stepped) && moveByRule(stepped, rule)) {
  }
  if (isAtExit(stepped) != (status == WalkStatus::AtExit)) std::abort();
  if (status != WalkStatus::NoExit && stepped.robot() != whole.robot()) std::abort();
}

}  // namespace
}  // namespace kletka

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace kletka;
  FieldFile file;
  try {
    file = readFieldFile(decode({reinterpret_cast<const char*>(data), size}, Encoding::Utf8));
  } catch (const InputError&) {
    return 0;
  }
  // A .fil is small whatever its area; searching a large one would only slow the fuzzer down.
  if (file.field.width() * file.field.height() > 2500) return 0;
  const std::string saved = writeField(file.field, file.format);
  const FieldFile again =
      readFieldFile(saved, file.format == FieldFormat::Izp && file.field.entrance() ? std::optional(file.field.robot())
                                                                                    : std::nullopt);
  if (again.format != file.format || writeField(again.field, again.format) != saved) std::abort();
  for (const WalkRule rule : {WalkRule::Bug, WalkRule::RightHand, WalkRule::LeftHand}) checkWalk(file.field, rule);
  return 0;
}
