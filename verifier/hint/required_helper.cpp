#include "verifier/hint/required_helper.h"

#include <algorithm>
#include <variant>

#include "verifier/task/rules.h"
#include "verifier/verdict/messages.h"

namespace kletka::hint {

std::optional<Construct> lackedHelper(const Verdict& verdict) {
  for (const Construct construct : {Construct::Function, Construct::Parameters, Construct::Helper}) {
    const auto asksForIt = [construct](const Diagnostic& breach) {
      return breach.message.is(msg::kRuleMissing) &&
             std::get<Message>(breach.message.facts().front().value).code() == task::constructWords(construct).code();
    };
    if (std::any_of(verdict.breaches.begin(), verdict.breaches.end(), asksForIt)) return construct;
  }
  return std::nullopt;
}

}  // namespace kletka::hint
