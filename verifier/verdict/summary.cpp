#include "verifier/task/instance.h"
#include "verifier/verdict/messages.h"
#include "verifier/verdict/verify.h"

namespace kletka {
namespace {

Message headlineOf(const Task& task, const Compilation& compilation, const Verdict& verdict) {
  if (!compilation.errors.empty()) {
    const Diagnostic& first = compilation.errors.front();
    return {msg::kVerifySummaryCompileError, {{"line", first.span.line}, {"error", first.message}}};
  }
  if (const Failure* failure = verdict.decisiveFailure()) {
    const bool grew = verdict.graveFailure && failure->kind == FailureKind::WrongPaint;
    return {grew ? msg::kVerifySummaryGrows : msg::kVerifySummaryFailed,
            {{"fault", failure->explanation.message}, {"field", task.family->onField(failure->field)}}};
  }
  if (verdict.kind == VerdictKind::Proved) return msg::kVerifyProved;
  if (verdict.kind == VerdictKind::Undecided && verdict.reason) return verdict.reason->message;
  return {msg::kVerifyPassed, {{"count", verdict.fieldsChecked}}};
}

}  // namespace

std::optional<Message> provisoOf(const Verdict& verdict) {
  if (verdict.assumesNoOverflow) return msg::kVerdictNoOverflow;
  if (!verdict.leftOut) return std::nullopt;
  return Message(msg::kVerifyLeftOut, {{"count", verdict.leftOut->count}, {"why", verdict.leftOut->why}});
}

Message summarize(const Task& task, const Compilation& compilation, const Verdict& verdict) {
  Message headline = headlineOf(task, compilation, verdict);
  const std::optional<Message> proviso = verdict.isRight() ? provisoOf(verdict) : std::nullopt;
  return proviso ? Message(msg::kVerifySummaryWithProviso, {{"verdict", headline}, {"proviso", *proviso}}) : headline;
}

}  // namespace kletka
