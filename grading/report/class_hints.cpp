#include "grading/report/class_hints.h"

#include <algorithm>
#include <limits>
#include <set>
#include <utility>

#include "interpreter/fingerprint.h"
#include "verifier/hint/messages.h"
#include "verifier/hint/required_helper.h"

namespace kletka::report {
namespace {

/// A class shares one budget, and what an easy row leaves goes to those after it. A large class gets more.
constexpr std::int64_t kClassBudget = 1'800'000;
constexpr std::int64_t kLeastRowBudget = 60'000;
constexpr std::int64_t kWorkOfRow = 1000;

bool deservesHint(const grading::Row& row) {
  using grading::RowVerdict;
  if (row.rightForVariant > 0) return false;
  return row.verdict == RowVerdict::Failed || row.verdict == RowVerdict::CompileError ||
         row.verdict == RowVerdict::Undecided;
}

CompileOptions optionsOf(const grading::Details& details) {
  const auto load = [&details](const std::string& path) {
    const auto file = details.files.find(path);
    return file == details.files.end() ? std::nullopt : std::optional(file->second);
  };
  return answerOptions(*details.task, {.loader = load});
}

}  // namespace

std::string_view nearnessCode(Nearness nearness) {
  constexpr std::string_view kCodes[] = {"one_step", "few_steps", "far_off"};
  return kCodes[static_cast<std::size_t>(nearness)];
}

Nearness RowHint::nearness() const {
  if (!fix) return Nearness::FarOff;
  const bool isOneEdit = fix->corrections.size() == 1 && fix->corrections.front().mistake != hint::Mistake::Other;
  return isOneEdit ? Nearness::OneStep : Nearness::FewSteps;
}

Message RowHint::label() const {
  if (!fix) return msg::kHintFarOff;
  if (nearness() == Nearness::OneStep) return msg::kHintOneStep;
  return {msg::kHintFewSteps, {{"count", fix->corrections.size()}}};
}

ClassHints::ClassHints(const RowGroup& rows) : rows_(rows) {
  std::set<std::pair<std::string, std::optional<std::uint64_t>>> known;
  for (const grading::Row* row : rows) {
    if (!row->details || !row->details->task) continue;
    if (deservesHint(*row)) wrong_.push_back(row);
    // A task of tests has no proofs. Whatever a reference suggests is verified anew.
    const bool isReference =
        row->verdict == grading::RowVerdict::Proved || (row->isRight() && !row->details->task->tests.empty());
    if (isReference && known.emplace(row->details->task->name, fingerprintOf(row->details->program)).second) {
      references_[row->details->task->name].push_back(row->details->program);
    }
  }
  budget_ = std::max(kClassBudget, kLeastRowBudget * static_cast<std::int64_t>(wrong_.size()));
}

void ClassHints::begin(const grading::Row& row) {
  const grading::Details& details = *row.details;
  const auto earlier = wrong_.begin() + static_cast<std::ptrdiff_t>(done());
  const auto twin = std::find_if(wrong_.begin(), earlier, [&](const grading::Row* other) {
    return other->details->task->name == details.task->name && other->details->program == details.program &&
           other->details->files == details.files;
  });
  if (twin != earlier) return end(row, hints_.at(*twin));

  const Verifier& verifier = verifiers_.try_emplace(details.task->name, *details.task).first->second;
  const CompileOptions options = optionsOf(details);
  // An undecided verdict is the dearest there is, and says nothing that the search could use.
  const Compilation answer = compile(details.program, options);
  const Verdict verdict = row.verdict == grading::RowVerdict::Undecided ? Verdict{} : verifier.verify(answer);
  isAboutRules_ = hint::lackedHelper(verdict) || (verdict.failure && verdict.failure->kind == FailureKind::BrokenRule);
  const auto rowsLeft = static_cast<std::int64_t>(total() - done());
  // Most rows need little, so one may take a few even shares.
  const std::int64_t share = std::min(budget_, 3 * budget_ / rowsLeft);
  search_.emplace(verifier, answer, verdict,
                  hint::FixOptions{options, references_[details.task->name],
                                   std::clamp(share, kLeastRowBudget, hint::kFullBudget)});
}

void ClassHints::end(const grading::Row& row, RowHint hint) {
  hints_.emplace(&row, std::move(hint));
  if (search_) budget_ = std::max<std::int64_t>(0, budget_ - search_->spent());
  search_.reset();
}

bool ClassHints::advance(std::int64_t work) {
  while (done() < total()) {
    const grading::Row& row = *wrong_[done()];
    if (search_) {
      const std::int64_t before = search_->spent();
      const bool isOver = search_->advance(work);
      work -= search_->spent() - before;
      if (isOver) end(row, {search_->fix(), isAboutRules_});
    } else {
      begin(row);
      work -= kWorkOfRow;
    }
    if (work <= 0) break;
  }
  return done() == total();
}

void ClassHints::finish() { advance(std::numeric_limits<std::int64_t>::max()); }

const RowHint* ClassHints::of(const grading::Row& row) const {
  const auto found = hints_.find(&row);
  if (found == hints_.end()) return nullptr;
  // Neither errors in the text nor a broken rule say how near the answer is.
  const RowHint& hint = found->second;
  return !hint.fix && (hint.isAboutRules || row.verdict == grading::RowVerdict::CompileError) ? nullptr : &hint;
}

std::vector<LessonGroup> ClassHints::groups() const {
  std::vector<LessonGroup> groups;
  std::map<std::string, std::size_t> byText;
  const auto add = [&](const Message& lesson, const grading::Row* row) {
    const auto [entry, isNew] = byText.emplace(lesson.text(Language::English), groups.size());
    if (isNew) groups.push_back({lesson, {}});
    RowGroup& rows = groups[entry->second].rows;
    if (rows.empty() || rows.back() != row) rows.push_back(row);
  };
  for (const grading::Row* row : rows_) {
    const RowHint* hint = of(*row);
    if (hint != nullptr && hint->fix) {
      for (const hint::Correction& correction : hint->fix->corrections) add(lessonOf(correction.mistake), row);
    } else if (row->mistake) {
      add(*row->mistake, row);
    }
  }
  std::stable_sort(groups.begin(), groups.end(), [](const LessonGroup& a, const LessonGroup& b) {
    return groupedByPupil(a.rows).size() > groupedByPupil(b.rows).size();
  });
  return groups;
}

}  // namespace kletka::report
