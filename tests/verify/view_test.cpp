#include <gtest/gtest.h>

#include <cstdint>
#include <optional>
#include <string>

#include "verifier/task/family.h"
#include "verifier/task/library.h"
#include "verifier/verdict/messages.h"
#include "verifier/verdict/view.h"

namespace kletka::test {
namespace {

class ViewOfVerdict : public ::testing::Test {
 protected:
  Failure failureOf(FailureKind kind, std::int64_t extraCount = 0) const {
    return {.kind = kind,
            .field = task_.family->example(),
            .explanation = {Message(msg::kVerifyExtra, {{"extra", extraCount}})},
            .extraCount = extraCount};
  }

  VerdictView view(const Verdict& verdict) const { return viewOf(task_, compile("алг\nнач\nкон"), verdict); }

  /// The codes of a full report's sentences, in order.
  std::string report(const Verdict& verdict) const {
    const VerdictView shown = view(verdict);
    std::string codes;
    const auto add = [&](const std::optional<Message>& message) {
      if (message) codes.append(codes.empty() ? "" : " ").append(message->code().substr(message->code().find('-') + 1));
    };
    if (shown.example) add(shown.example->caption);
    for (const ShownFailure& failure : shown.failures) add(failure.caption);
    if (shown.obstacle) add(shown.obstacle->message);
    add(shown.headline);
    for (const Message& ground : shown.grounds) add(ground);
    if (shown.reason) add(shown.reason->message);
    add(shown.proviso);
    add(shown.points);
    return codes;
  }

  std::string title(const Verdict& verdict) const { return view(verdict).title.text(Language::English); }

  const Diagnostic noProof_{msg::kVerifyPointsNotProved};

 private:
  Task task_ = task::libraryTask("wall-passage");
};

TEST_F(ViewOfVerdict, AProofNamesWhatItPromisesAndWhatItLeavesOut) {
  const Verdict verdict{.kind = VerdictKind::Proved, .points = 2, .pointsAreCertain = true, .assumesNoOverflow = true};
  EXPECT_EQ(view(verdict).tone, Tone::Good);
  EXPECT_EQ(title(verdict), "2 points: the answer is right");
  EXPECT_EQ(report(verdict), "example proved for-all promise-finish no-overflow points");
}

TEST_F(ViewOfVerdict, APassIsNeverCalledAProof) {
  const Verdict verdict{.kind = VerdictKind::Passed, .points = 2, .fieldsChecked = 7, .reason = noProof_};
  EXPECT_EQ(title(verdict), "2 points: no fault found");
  EXPECT_EQ(report(verdict), "example passed no-proof points");
  EXPECT_EQ(view(verdict).remarks.size(), 2U);
}

TEST_F(ViewOfVerdict, TheOnlyFieldIsNotCalledTheSmallest) {
  const Task task = task::libraryTask("long-stripe");
  Verdict verdict{.kind = VerdictKind::Failed, .points = 0, .pointsAreCertain = true};
  verdict.failure = failureOf(FailureKind::WrongPaint, 1);
  verdict.failureIsSmallest = true;
  EXPECT_EQ(title(verdict), "0 points: here is the smallest field where it goes wrong");
  verdict.failure->field = task.family->example();
  EXPECT_EQ(viewOf(task, compile("алг\nнач\nкон"), verdict).title.text(Language::English),
            "0 points: here is a field where it goes wrong");
}

TEST_F(ViewOfVerdict, OnePointSaysHowSureItIs) {
  Verdict verdict{
      .kind = VerdictKind::Failed, .points = 1, .failure = failureOf(FailureKind::WrongPaint, 1), .reason = noProof_};
  EXPECT_EQ(view(verdict).tone, Tone::Partial);
  EXPECT_EQ(title(verdict), "1 point on the fields tried: here is a field where it goes wrong");
  EXPECT_EQ(report(verdict), "smallest-found failed small-so-far no-proof points");

  verdict.points.reset();
  EXPECT_EQ(view(verdict).tone, Tone::Bad);
  EXPECT_EQ(title(verdict), "Wrong: here is a field where it goes wrong");
  EXPECT_EQ(report(verdict), "smallest-found failed small-so-far points-unknown");

  verdict.points = 1;
  verdict.pointsAreCertain = verdict.failureIsSmallest = true;
  verdict.reason.reset();
  EXPECT_EQ(title(verdict), "1 point: here is the smallest field where it goes wrong");
  EXPECT_EQ(report(verdict), "smallest failed small-everywhere points");
}

TEST_F(ViewOfVerdict, NoPointsNameTheRuleThatTookThem) {
  Verdict verdict{.kind = VerdictKind::Failed,
                  .points = 0,
                  .pointsAreCertain = true,
                  .failure = failureOf(FailureKind::WrongPaint, 1)};
  EXPECT_EQ(report(verdict), "smallest-found failed no-partial points");
  verdict.graveFailure = failureOf(FailureKind::WrongPaint, kForgivenCells + 1);
  EXPECT_EQ(report(verdict), "smallest-found grows failed too-many-cells points");
  verdict.graveFailure = failureOf(FailureKind::Crash);
  EXPECT_EQ(report(verdict), "smallest-found worse failed one-field-is-enough points");
  EXPECT_EQ(view(verdict).failures.back().title.text(Language::Russian),
            "0 баллов: на этом поле ошибка уже слишком велика");
}

TEST_F(ViewOfVerdict, NoAnswerGivesNoPoints) {
  const Verdict undecided{.kind = VerdictKind::Undecided, .reason = Diagnostic{msg::kVerifyNothingRun}};
  EXPECT_EQ(view(undecided).tone, Tone::Open);
  EXPECT_EQ(report(undecided), "nothing-run undecided");
  EXPECT_EQ(report({.kind = VerdictKind::CompileError}), "not-compiled");
}

}  // namespace
}  // namespace kletka::test
