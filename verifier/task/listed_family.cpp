#include "verifier/task/listed_family.h"

#include <algorithm>
#include <map>
#include <utility>

#include "base/lines.h"
#include "base/utf.h"
#include "verifier/task/messages.h"
#include "verifier/verdict/printout.h"

namespace kletka::task {

ListedFamily::ListedFamily(Kind kind, std::vector<ListedField> fields) : kind_(kind), fields_(std::move(fields)) {
  std::int64_t number = 0;
  std::string answers;
  for (ListedField& field : fields_) {
    field.instance.id = FieldId({++number});
    answers += field.instance.output.value_or("") + '\n';
  }
  verify::addAnswerWords(answers, answerWords_);
}

const ListedField& ListedFamily::at(const FieldId& field) const {
  return fields_.at(static_cast<std::size_t>(field.code().at(0) - 1));
}

std::vector<FieldId> ListedFamily::smallest(std::size_t count) const {
  std::vector<FieldId> ids;
  for (std::size_t index = 0; index < std::min(count, fields_.size()); ++index)
    ids.push_back(fields_[index].instance.id);
  return ids;
}

std::optional<Instance> ListedFamily::build(const FieldId& field) const {
  Instance instance = posed(at(field));
  instance.answerWords = answerWords_;
  return instance;
}

Overview ListedFamily::overview() const {
  Overview overview{.varies = kind_ == Kind::Tests || fields_.size() > 1,
                    .paintIsFree = true,
                    .listed = static_cast<int>(fields_.size())};
  for (const auto& [name, instance, endless] : fields_) {
    overview.endless = overview.endless || endless;
    overview.asksForPaint = overview.asksForPaint || !instance.goal.empty();
    overview.asksForFinish = overview.asksForFinish || instance.finish || !instance.finishArea.empty();
    overview.asksForOutput = overview.asksForOutput || instance.output;
    overview.paintIsFree = overview.paintIsFree && instance.paintIsFree;
  }
  return overview;
}

std::string ListedFamily::describe(const FieldId& field) const {
  if (kind_ == Kind::Drawings && fields_.size() == 1) return "";
  const std::string& name = at(field).name;
  return name.empty() ? "№ " + std::to_string(field.code().front()) : "«" + name + "»";
}

Message ListedFamily::onField(const FieldId& field) const {
  if (kind_ == Kind::Drawings) return Family::onField(field);
  std::string input(trimmed(at(field).instance.input));
  std::replace(input.begin(), input.end(), '\n', ' ');
  return {input.empty() ? msg::kTaskOnTest : msg::kTaskOnTestWith,
          {{"number", field.code().front()}, {"input", shortened(input)}}};
}

std::vector<Length> ListedFamily::lengthsOf(const FieldId& field) const {
  if (kind_ == Kind::Drawings && fields_.size() == 1) return {};
  return {{kind_ == Kind::Tests ? "test" : "field", field.code().at(0), {1, std::ssize(fields_)}}};
}

FieldId ListedFamily::nearest(const std::vector<std::int64_t>& wanted) const {
  return FieldId({std::clamp<std::int64_t>(wanted.empty() ? 1 : wanted.front(), 1, std::ssize(fields_))});
}

std::optional<StrayGoal> ListedFamily::findStrayGoal() const {
  for (const auto& [name, instance, endless] : fields_) {
    for (const Rect cells : instance.goal) {
      if (!endless && cells.clippedTo(instance.field.bounds()) != cells) return StrayGoal{instance.id};
    }
  }
  return std::nullopt;
}

ListedField listedFieldOf(Field drawing, std::string name, bool endless) {
  Instance instance{{}, std::move(drawing)};
  CellSet marked;
  const std::map<Cell, CellLabels> labelled = instance.field.labels();
  for (auto [cell, labels] : labelled) {
    if (std::exchange(labels.marked, false)) marked.insert(cell);
    if (labels.upperLetter == kFinishLetter || labels.lowerLetter == kFinishLetter)
      instance.finishArea.push_back(Rect::of(cell));
    for (char32_t* letter : {&labels.upperLetter, &labels.lowerLetter}) {
      if (*letter == kFinishLetter) *letter = 0;
    }
    instance.field.setLabels(cell, labels);
  }
  instance.goal = marked.rects();
  if (instance.finishArea.size() == 1) instance.finish = std::exchange(instance.finishArea, {}).front().topLeft();
  return {std::move(name), std::move(instance), endless};
}

Instance posed(const ListedField& field) {
  Instance instance = field.instance;
  if (field.endless) instance.field = withoutBorder(instance.field);
  return instance;
}

}  // namespace kletka::task
