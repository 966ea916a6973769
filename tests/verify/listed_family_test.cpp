// A second kind of family, made here from the interface alone: the core must judge, audit and export it unchanged.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "verifier/authoring/audit.h"
#include "verifier/authoring/course_export.h"
#include "verifier/task/task.h"
#include "verifier/verdict/verify.h"

namespace kletka {
namespace {

/// Three corridors to paint from end to end. Their codes fall as they grow, and are not their lengths, so whatever read
/// a code as a size or as a length would go wrong.
class ListedCorridors final : public task::Family {
 public:
  bool isSmaller(const FieldId& left, const FieldId& right) const override { return placeOf(left) < placeOf(right); }

  std::vector<FieldId> smallest(std::size_t count) const override {
    std::vector<FieldId> fields{idAt(0), idAt(1), idAt(2)};
    fields.resize(std::min(count, fields.size()));
    return fields;
  }

  std::optional<task::Instance> build(const FieldId& field) const override {
    constexpr Coord kWidths[] = {2, 5, 30};
    const Coord width = kWidths[placeOf(field)];
    return task::Instance{field, Field::room(width, 1), {Rect{0, 0, width - 1, 0}}};
  }

  task::Overview overview() const override { return {.asksForPaint = true, .bounds = "1 ≤ field ≤ 3"}; }

  std::vector<task::Length> lengthsOf(const FieldId& field) const override {
    return {{"field", placeOf(field) + 1, {1, 3}}};
  }

  FieldId nearest(const std::vector<std::int64_t>& wanted) const override {
    return idAt(wanted.empty() ? 0 : std::clamp<std::int64_t>(wanted.front(), 1, 3) - 1);
  }

 private:
  static FieldId idAt(std::int64_t place) { return FieldId({100 - place}); }
  static std::int64_t placeOf(const FieldId& field) { return 100 - field.code().front(); }
};

class ListedFamily : public testing::Test {
 protected:
  static std::string programOf(const std::string& body) { return "использовать Робот\nалг\nнач\n" + body + "\nкон\n"; }
  Compilation compiled(const std::string& body) const { return compile(programOf(body), answerOptions(corridors)); }
  std::string nameOf(const std::optional<Failure>& failure) const {
    return failure ? corridors.family->describe(failure->field) : "none";
  }

  const std::string right = "закрасить; нц пока справа свободно; вправо; закрасить; кц";
  const std::string twoCells = "закрасить; вправо; закрасить";
  const Task corridors{
      .name = "corridors", .solution = programOf(right), .family = std::make_shared<ListedCorridors>()};
  const Verifier verifier{corridors};
};

TEST_F(ListedFamily, IsProvedByRunningEveryField) {
  const Verdict verdict = verifier.verify(compiled(right));
  EXPECT_EQ(verdict.kind, VerdictKind::Proved);
  EXPECT_EQ(verdict.fieldsChecked, 3);
}

TEST_F(ListedFamily, ShowsTheSmallestAndTheGraveFailureInItsOwnOrder) {
  const Verdict verdict = verifier.verify(compiled(twoCells));
  EXPECT_EQ(verdict.points, 0);
  EXPECT_EQ(nameOf(verdict.failure), "field = 2");
  EXPECT_TRUE(verdict.failureIsSmallest);
  EXPECT_EQ(nameOf(verdict.graveFailure), "field = 3");
}

TEST_F(ListedFamily, GivesACertainPointForASmallSlip) {
  const Verdict verdict = verifier.verify(compiled("нц пока справа свободно; закрасить; вправо; кц"));
  EXPECT_EQ(verdict.points, 1);
  EXPECT_TRUE(verdict.pointsAreCertain);
}

TEST_F(ListedFamily, SiftsProgramsOnGivenFields) {
  const std::vector<task::Instance>& fields = verifier.firstInstances();
  EXPECT_TRUE(verifier.passes(compiled(right), fields));
  EXPECT_TRUE(verifier.passes(compiled(twoCells), {fields.data(), 1}));
  EXPECT_FALSE(verifier.passes(compiled(twoCells), fields));
  EXPECT_FALSE(verifier.passes(compiled("цел н = 0; нц; н := н + 1; кц"), fields));
}

TEST_F(ListedFamily, IsAuditedAndExported) {
  for (const authoring::Finding& finding : authoring::auditTask(corridors)) {
    EXPECT_EQ(finding.soundness, authoring::Soundness::Sound) << finding.check;
  }
  // Three fields, the template and the course.
  EXPECT_EQ(authoring::exportCourse({corridors}, "course").size(), 5U);
}

TEST_F(ListedFamily, ChoosesAFieldByItsLengths) {
  EXPECT_EQ(corridors.family->describe(std::get<FieldId>(corridors.family->choose({3}))), "field = 3");
  EXPECT_EQ(std::get<task::Length>(corridors.family->choose({4})).range.high, 3);
}

}  // namespace
}  // namespace kletka
