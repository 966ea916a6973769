#include "verifier/hint/ladder.h"

#include <cstddef>

#include "verifier/hint/messages.h"
#include "verifier/hint/required_helper.h"

namespace kletka::hint {
namespace {

Message adviceOnWriting(Construct helper) {
  Message lacking(msg::kHintWriteHelper);
  if (helper == Construct::Helper) return lacking;
  return lacking.withHint(helper == Construct::Function ? msg::kHintWriteFunction : msg::kHintWriteParameters);
}

Message excuseFor(const Verdict& verdict) {
  if (verdict.kind == VerdictKind::CompileError) return msg::kHintErrorsFirst;
  if (const std::optional<Construct> helper = lackedHelper(verdict)) return adviceOnWriting(*helper);
  return verdict.failure && verdict.failure->kind == FailureKind::BrokenRule ? msg::kHintRewrite : msg::kHintNoFix;
}

}  // namespace

std::string_view codeOf(RungKind kind) {
  constexpr std::string_view kCodes[] = {"what", "where", "why", "change"};
  return kCodes[static_cast<std::size_t>(kind)];
}

Message sentenceWithPlace(const Correction& correction) {
  return {correction.isAfter ? msg::kHintAfterLine : msg::kHintOnLine,
          {{"line", correction.span.line}, {"sentence", sentenceOf(correction.mistake)}}};
}

Rung firstRung(const Compilation& compilation, const Verdict& verdict, const VerdictView& view) {
  Rung rung{RungKind::What, msg::kHintRungWhat};
  if (verdict.isRight()) {
    rung.remarks.push_back({msg::kHintNotNeeded});
  } else if (!compilation.ok()) {
    rung.remarks.push_back(compilation.errors.front());
  } else if (!view.failures.empty()) {
    rung.field = view.failures.front();
    rung.remarks.push_back(view.failures.front().failure.explanation);
  } else {
    rung.remarks.push_back(view.obstacle.value_or(Diagnostic{view.breaches.empty() ? view.summary : view.headline}));
  }
  rung.remarks.insert(rung.remarks.end(), view.breaches.begin(), view.breaches.end());
  return rung;
}

std::vector<Rung> ladderOf(const Compilation& compilation, const Verdict& verdict, const VerdictView& view,
                           const std::optional<Fix>& fix) {
  const Rung what = firstRung(compilation, verdict, view);
  if (verdict.isRight()) return {what};
  Rung where{RungKind::Where, msg::kHintRungWhere};
  if (!fix) {
    where.remarks.push_back({excuseFor(verdict)});
    return {what, where};
  }

  Rung why{RungKind::Why, msg::kHintRungWhy};
  const std::vector<Correction>& corrections = fix->corrections;
  std::vector<Diagnostic> places;
  for (std::size_t index = 0; index < corrections.size(); ++index) {
    const Correction& each = corrections[index];
    why.remarks.push_back({corrections.size() > 1 ? sentenceWithPlace(each) : sentenceOf(each.mistake), each.span});
    if (index > 0 && corrections[index - 1].span.line == each.span.line) continue;
    places.push_back({{each.isAfter ? msg::kHintLookAfter : msg::kHintLookAt, {{"line", each.span.line}}}, each.span});
  }
  if (places.size() > 1) where.remarks.push_back({{msg::kHintSeveralPlaces, {{"count", places.size()}}}});
  where.remarks.insert(where.remarks.end(), places.begin(), places.end());
  const Rung change{.kind = RungKind::Change,
                    .title = msg::kHintRungChange,
                    .remarks = {Diagnostic{fix->isProved ? msg::kHintFixProved : msg::kHintFixPassed}},
                    .diff = fix->diff};
  return {what, where, why, change};
}

}  // namespace kletka::hint
