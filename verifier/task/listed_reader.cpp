#include "verifier/task/listed_reader.h"

#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "base/lines.h"
#include "base/utf.h"
#include "verifier/task/layout_builder.h"
#include "verifier/task/layout_reader.h"
#include "verifier/task/listed_family.h"
#include "verifier/task/messages.h"
#include "verifier/task/reader.h"
#include "verifier/task/solved_family.h"
#include "verifier/verdict/printout.h"
#include "world/files/field_file.h"

namespace kletka::task {
namespace {

const std::vector<Entry>& casesOf(const Entry& list) {
  const std::vector<Entry>& items = itemsOf(list, kMaxListed);
  if (items.empty()) list.fail(Message(msg::kTaskEmptyList, {{"key", list.key}}));
  return items;
}

int lineOfSolution(const Entry& root, const Entry& otherwise) {
  const Entry* solution = root.find("solution");
  return (solution ? *solution : otherwise).line;
}

std::string readAnswer(const Entry& output) {
  if (output.kind != Entry::Kind::Integer) output.asText();
  if (!verify::hasAnswer(output.text)) output.fail(msg::kTaskNoAnswer);
  return output.text;
}

Field readFil(const Entry& fil) {
  const std::string& text = fil.asText();
  try {
    FieldFile file = readFieldFile(text);
    if (file.format == FieldFormat::Fil && file.field.width() <= kMaxListedSide &&
        file.field.height() <= kMaxListedSide)
      return std::move(file.field);
  } catch (const InputError& error) {
    const Diagnostic& cause = error.diagnostic();
    fil.fail(Message(msg::kTaskBadFil, {{"line", std::max(cause.span.line, 1)}, {"error", cause.message}}));
  }
  fil.fail(Message(msg::kTaskUnfitDrawing, {{"limit", kMaxListedSide}}));
}

/// The goal is read as that of a layout without unknowns, but for its output, which may be any text.
void readDrawnGoal(Entry goal, ListedField& field) {
  Instance& instance = field.instance;
  goal.expectKeys({"paint", "robot", "output"});
  if (const Entry* output = goal.find("output")) instance.output = readAnswer(*output);
  std::erase_if(goal.items, [](const Entry& item) { return item.key == "output"; });

  LayoutReader reader(kFormat, LayoutReader::Extent::WholeField);
  if (!field.endless) reader.layout().room = Room{instance.field.width(), instance.field.height()};
  reader.readGoal(goal);
  const std::optional<Instance> built = buildLayout(reader.layout(), {});
  const Fact where{"field", Message(msg::kTaskOnlyField)};
  if (!built) goal.fail(Message(msg::kTaskFieldTooLarge, {where, {"rows", kMaxRepeatedRows}, {"far", kMaxValue}}));
  if (built->finish && !built->field.bounds().contains(*built->finish))
    goal.fail(Message(msg::kTaskFinishOutside, {where}));
  instance.goal = built->goal;
  instance.finish = built->finish;
  instance.finishArea = built->finishArea;
  instance.paintIsFree = built->paintIsFree;
}

}  // namespace

void readDrawings(const Entry& root, Task& task) {
  expectTaskKeys(root, {"drawing"});
  const Entry& list = root.require("drawing");
  std::optional<Solution> solution;
  if (task.match.any())
    solution = onLine(lineOfSolution(root, root.require("match")), [&] { return Solution(task, task.match); });
  std::int64_t steps = kSolutionSteps;
  std::vector<ListedField> fields;
  for (const Entry& drawing : casesOf(list)) {
    drawing.expectKeys({"name", "fil", "endless", "goal"});
    const Entry* name = drawing.find("name");
    const Entry* endless = drawing.find("endless");
    ListedField field = listedFieldOf(readFil(drawing.require("fil")), name ? shortened(trimmed(name->asText())) : "",
                                      endless != nullptr && endless->asFlag());
    if (const Entry* goal = drawing.find("goal")) {
      if (solution) goal->fail(msg::kTaskGoalBesideMatch);
      readDrawnGoal(*goal, field);
    } else if (solution) {
      const std::string label = field.name.empty() ? "№ " + std::to_string(fields.size() + 1) : "«" + field.name + "»";
      Instance solved = posed(field);
      onLine(drawing.line, [&] {
        solution->requireGoal(solved, steps, Message(msg::kTaskFieldWith, {{"values", label}}));
      });
      solved.field = std::move(field.instance.field);
      field.instance = std::move(solved);
    }
    fields.push_back(std::move(field));
  }
  task.family = std::make_shared<ListedFamily>(ListedFamily::Kind::Drawings, std::move(fields));
}

void readTests(const Entry& root, Task& task) {
  for (const char* key : {"field", "goal", "unknown", "drawing", "match"}) {
    if (const Entry* entry = root.find(key)) entry->fail(Message(msg::kTaskKeyBesideTests, {{"key", key}}));
  }
  expectTaskKeys(root, {"test"});
  std::optional<Solution> solution;
  std::int64_t steps = kSolutionSteps;
  std::vector<ListedField> fields;
  for (const Entry& test : casesOf(root.require("test"))) {
    test.expectKeys({"input", "output"});
    Instance instance{.id = {}, .field = Field::endless(), .goal = {}, .finish = {}, .paintIsFree = true};
    if (const Entry* input = test.find("input"))
      instance.input = input->kind == Entry::Kind::Integer ? input->text : input->asText();
    if (test.find("output") || task.solution.empty()) {
      instance.output = readAnswer(test.require("output"));
    } else {
      if (!solution) solution = onLine(lineOfSolution(root, test), [&] { return Solution(task, {.output = true}); });
      onLine(test.line, [&] {
        solution->requireGoal(instance, steps, Message(msg::kTaskOnTest, {{"number", fields.size() + 1}}));
      });
    }
    task.tests.push_back({instance.input, instance.output.value_or("")});
    fields.push_back({"", std::move(instance)});
  }
  task.family = std::make_shared<ListedFamily>(ListedFamily::Kind::Tests, std::move(fields));
}

}  // namespace kletka::task
