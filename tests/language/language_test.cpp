#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <string>

#include "interpreter/library/sandbox.h"
#include "interpreter/vm/machine.h"
#include "tests/support/language_case.h"
#include "world/files/field_file.h"

namespace kletka::test {
namespace {

std::string withoutFinalLineFeed(std::string text) {
  if (text.ends_with('\n')) text.pop_back();
  return text;
}

std::string endingOf(const Outcome& outcome) {
  if (!outcome.error) return "ok";
  const std::string place = ":" + std::to_string(outcome.error->span.line) + " ";
  return place + (outcome.status == RunStatus::Endless ? "endless" : outcome.error->message.text(Language::Russian));
}

void expectRun(const LanguageCase& expected, const vm::Bytecode& bytecode) {
  Field field = expected.field.empty() ? Field::room(7, 7) : readField(expected.field);
  Sandbox host(expected.input);
  const Outcome outcome = run(bytecode, field, host, {.limits = {.steps = 10'000'000}, .test = expected.test});

  EXPECT_EQ(endingOf(outcome), expected.ending);
  EXPECT_EQ(withoutFinalLineFeed(host.output()), withoutFinalLineFeed(expected.output));
  if (expected.mark) {
    EXPECT_EQ(outcome.mark, expected.mark);
  }
  if (expected.robot) {
    EXPECT_EQ(std::to_string(field.robot().x) + " " + std::to_string(field.robot().y), *expected.robot);
  }
  if (expected.painted) {
    EXPECT_EQ(static_cast<int>(field.painted().size()), *expected.painted);
  }
}

class Kumir : public testing::TestWithParam<std::filesystem::path> {};

TEST_P(Kumir, DoesWhatItsCommentsSay) {
  const LanguageCase expected(GetParam());
  const Compilation compilation = expected.compiled();
  ASSERT_EQ(placesAndCodes(compilation.errors), expected.errors);
  EXPECT_EQ(placesAndCodes(compilation.repairs), expected.repairs);

  std::string hints;
  for (const Diagnostic& error : compilation.errors) hints += error.message.hint(Language::Russian) + "\n";
  for (const std::string& hint : expected.hints) EXPECT_PRED_FORMAT2(testing::IsSubstring, hint, hints);

  if (compilation.ok()) expectRun(expected, *compilation.bytecode);
}

std::string caseName(const testing::TestParamInfo<std::filesystem::path>& info) {
  std::string name = info.param.parent_path().filename().string() + "_" + info.param.stem().string();
  std::replace(name.begin(), name.end(), '-', '_');
  return name;
}

INSTANTIATE_TEST_SUITE_P(Cases, Kumir, testing::ValuesIn(languageCaseFiles()), caseName);

}  // namespace
}  // namespace kletka::test
