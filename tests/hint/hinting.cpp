#include "tests/hint/hinting.h"

#include <gtest/gtest.h>

#include <utility>

#include "interpreter/syntax/format.h"
#include "verifier/task/library.h"

namespace kletka::test {

std::string laidOut(std::string_view statements) {
  return syntax::formatProgram("использовать Робот\nалг\nнач\n" + std::string(statements) + "\nкон\n");
}

Task withoutSolution(std::string_view name) {
  Task task = task::libraryTask(name);
  task.solution.clear();
  return task;
}

Hinting::Hinting(const Task& task, const std::string& text)
    : verifier(task), options(answerOptions(task)), answer(compile(text, options)), verdict(verifier.verify(answer)) {}

std::optional<hint::Fix> Hinting::fix(hint::FixOptions given) const {
  given.compile = options;
  std::optional<hint::Fix> found = hint::findFix(verifier, answer, verdict, std::move(given));
  if (found) {
    const Verdict again = verifier.verify(compile(found->text, options));
    EXPECT_EQ(again.kind, found->isProved ? VerdictKind::Proved : VerdictKind::Passed) << found->text;
  }
  return found;
}

std::string causesOf(const std::optional<hint::Fix>& fix) {
  if (!fix) return "none";
  std::string causes;
  for (const hint::Correction& each : fix->corrections) {
    causes.append(causes.empty() ? "" : ", ").append(sentenceOf(each.mistake).code());
    causes.append(each.isAfter ? " after " : " ").append(std::to_string(each.span.line));
  }
  return causes;
}

}  // namespace kletka::test
