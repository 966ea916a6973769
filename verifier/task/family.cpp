#include "verifier/task/family.h"

#include <utility>

#include "verifier/proof/messages.h"
#include "verifier/task/messages.h"

namespace kletka::task {

std::optional<std::vector<FieldId>> Family::all(std::size_t limit) const {
  std::vector<FieldId> fields = smallest(limit);
  if (fields.size() == limit) return std::nullopt;
  return fields;
}

std::optional<std::vector<FieldId>> Family::allBelow(const FieldId& field, std::size_t limit) const {
  std::vector<FieldId> fields = smallest(limit + 1);
  std::erase_if(fields, [&](const FieldId& each) { return !isSmaller(each, field); });
  if (fields.size() > limit) return std::nullopt;
  return fields;
}

FieldId Family::another(std::uint64_t seed) const {
  const std::vector<FieldId> fields = spread(kSpreadSize);
  return fields[seed % fields.size()];
}

std::vector<FieldId> Family::firstSample() const { return smallest(kFirstSmallFields); }

std::vector<FieldId> Family::wideSample(const std::set<std::int64_t>& /*constants*/) const {
  return smallest(kAllSmallFields);
}

std::string Family::describe(const FieldId& field) const {
  std::string text;
  for (const Length& length : lengthsOf(field)) {
    text += (text.empty() ? "" : ", ") + length.name + " = " + std::to_string(length.value);
  }
  return text;
}

std::vector<std::int64_t> Family::valuesOf(const FieldId& field) const {
  std::vector<std::int64_t> values;
  for (const Length& length : lengthsOf(field)) values.push_back(length.value);
  return values;
}

FieldId Family::named(std::string_view /*word*/) const { throw InputError(msg::kTaskNotAChain); }

std::variant<FieldId, Length> Family::choose(const std::vector<std::optional<std::int64_t>>& chosen) const {
  std::vector<std::int64_t> wanted;
  for (const Length& length : lengthsOf(example())) wanted.push_back(chosen.at(wanted.size()).value_or(length.value));
  FieldId field = nearest(wanted);
  const std::vector<Length> lengths = lengthsOf(field);
  for (std::size_t index = 0; index < std::min(lengths.size(), wanted.size()); ++index) {
    const Length& got = lengths[index];
    if (chosen[index] && got.value != wanted[index]) return Length{got.name, wanted[index], got.range};
  }
  return field;
}

proof::Result Family::prove(const Executable& /*executable*/, bool /*partialCredit*/) const {
  return proof::NoProof{{msg::kVerifyProofNotTried}};
}

Instance Family::instantiate(const FieldId& field) const {
  if (std::optional<Instance> instance = build(field)) return std::move(*instance);
  throw InputError(
      Message(msg::kTaskFieldTooLarge, {{"field", onField(field)}, {"rows", kMaxRepeatedRows}, {"far", kMaxValue}}));
}

Message Family::onField(const FieldId& field) const {
  const std::string name = describe(field);
  return name.empty() ? Message(msg::kTaskOnlyField) : Message(msg::kTaskFieldWith, {{"values", name}});
}

}  // namespace kletka::task
