#include "verifier/verdict/advice/readable_view.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "verifier/task/family.h"
#include "verifier/verdict/advice/field_words.h"
#include "verifier/verdict/advice/messages.h"
#include "verifier/verdict/messages.h"

namespace kletka {

VerdictView readableViewOf(const Verifier& verifier, const Compilation& compilation, const Verdict& verdict) {
  if (verifier.task().exercise) return viewOf(verifier.task(), compilation, verdict);
  const Task& task = verifier.task();
  VerdictView view = viewOf(task, compilation, verdict);
  const task::Overview overview = task.family->overview();
  std::vector<ShownFailure>& failures = view.failures;
  if (failures.empty() || !overview.varies || overview.listed > 0) return view;
  if (failures.front().failure.kind == FailureKind::BrokenRule) return view;

  for (ShownFailure& shown : failures) {
    for (const Wording* caption :
         {&msg::kVerdictSmallest, &msg::kVerdictSmallestFound, &msg::kVerdictGrows, &msg::kVerdictWorse}) {
      if (!shown.caption || !shown.caption->is(*caption)) continue;
      shown.caption = Message(*caption, {verify::fieldInWords("values", task, shown.field)});
    }
  }

  const FieldId example = task.family->example();
  const auto isExample = [&](const ShownFailure& shown) { return shown.field == example; };
  if (std::any_of(failures.begin(), failures.end(), isExample)) return view;
  FieldVerdict onExample = verifier.tryField(compilation, example);
  if (onExample.failure) {
    view.title = Message(msg::kFieldTitleStatement, view.title.facts());
    const Message caption(msg::kFieldOfStatement, {verify::fieldInWords("values", task, example)});
    failures.insert(failures.begin(),
                    {{example, caption}, std::move(*onExample.failure), view.title, msg::kFieldLabelStatement});
  } else if (std::optional<Message>& caption = failures.front().caption;
             caption && !onExample.undecided && !failures.front().failure.seed) {
    caption = Message(msg::kFieldUnlikeStatement, {{"caption", *caption}});
  }
  return view;
}

}  // namespace kletka
