#include "interpreter/library/functions.h"

#include <algorithm>
#include <cstddef>
#include <stdexcept>

#include "interpreter/library/messages.h"

namespace kletka::library {
namespace {

struct BuiltinBinding {
  void (*function)(const Call&);
  Effect effect;
};

constexpr BuiltinBinding kBuiltinBindings[] = {
#define BUILTIN(id, function, executor, effect, ...) {functions::function, Effect::effect},
#include "interpreter/library/builtins.def"
#undef BUILTIN
};

}  // namespace

void perform(BuiltinId id, const Call& call) {
  const BuiltinBinding& binding = kBuiltinBindings[static_cast<std::size_t>(id)];
  call.meter().spend(1);
  if (binding.effect == Effect::Outside) ++call.runtime().outsideReads;
  binding.function(call);
}

Text& Call::variableString(int index) const {
  Text& text = arguments_[index].asText();
  if (!text.isSet()) throw Failure(Message(msg::kRunUnsetVariable).withHint(msg::kRunUnsetArgumentAdvice));
  return text;
}

namespace functions {

void inlined(const Call& /*call*/) { throw std::logic_error("this built-in is an instruction"); }

void timeOfDay(const Call& call) { call.give(call.runtime().host.millisecondsSinceMidnight()); }

void waitFor(const Call& call) {
  if (call.integer(0) < 0) throw Failure({msg::kRunNegativeTime, {{"value", call.integer(0)}}});
  call.runtime().host.sleep(call.integer(0));
}

void setMark(const Call& call) {
  constexpr int kBestMark = 10;
  call.runtime().mark = std::clamp(call.integer(0), 0, kBestMark);
}

}  // namespace functions
}  // namespace kletka::library
