#include "verifier/hint/required_helper.h"

#include <algorithm>
#include <variant>

#include "verifier/task/rules.h"
#include "verifier/verdict/messages.h"

namespace kletka::hint {

bool lacksRequiredHelper(const Verdict& verdict) {
  return std::any_of(verdict.breaches.begin(), verdict.breaches.end(), [](const Diagnostic& breach) {
    if (!breach.message.is(msg::kRuleMissing)) return false;
    const auto& missing = std::get<Message>(breach.message.facts().front().value);
    const auto is = [&](Construct construct) {
      return Message(task::constructWords(construct)).code() == missing.code();
    };
    return is(Construct::Helper) || is(Construct::Parameters) || is(Construct::Function);
  });
}

}  // namespace kletka::hint
