// The parameters and the result of the main algorithm, which are read from the input and written to the output.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "interpreter/library/messages.h"
#include "interpreter/library/value_text.h"
#include "interpreter/vm/messages.h"
#include "interpreter/vm/processor.h"

namespace kletka::vm {
namespace {

/// `[2, 1]` for that element of the table.
std::string indicesOfNth(const Table& table, std::size_t position) {
  std::string text = "]";
  for (std::size_t axis = table.axes().size(); axis-- > 0;) {
    const Table::Axis& range = table.axes()[axis];
    text.insert(
        0, (axis == 0 ? "[" : ", ") + std::to_string(range.lower + static_cast<std::int64_t>(position % range.count)));
    position /= range.count;
  }
  return text;
}

/// `slot` already points to the string, for a лит. False if the input is not such a value.
bool readMainValue(library::Reader& reader, Slot& slot, Type type) {
  if (type == Type::String) return reader.readQuoted(slot.asText());
  try {
    slot = reader.readScalar(type);
    return true;
  } catch (const library::Failure& failure) {
    if (failure.message().is(msg::kRunMemoryLimit)) throw;
    return false;
  }
}

}  // namespace

void Processor::readArgument(Slot& argument, const VariableInfo& variable) {
  library::Reader& reader = runtime_.streams.reader(std::nullopt);
  const Table* const table = variable.dimensions > 0 ? &argument.asTable() : nullptr;
  for (; argumentPosition_ < (table ? table->size() : 1); ++argumentPosition_) {
    const auto name = [&] { return table ? variable.name + indicesOfNth(*table, argumentPosition_) : variable.name; };
    const bool isInteractive = runtime_.host.isInteractive();
    if (isInteractive && !std::exchange(hasPrompted_, true)) {
      runtime_.streams.writeToConsole("Введите " + name() + ": ");
    }
    // Someone who answers a prompt does not mean the line feed that ended the previous answer.
    if (isInteractive && variable.type == Type::Char) reader.hasData();
    Slot& value = table ? table->nth(argumentPosition_) : argument;
    if (table && variable.type == Type::String) table->textOf(value);
    if (!readMainValue(reader, value, variable.type)) {
      throw library::Failure({msg::kRunBadMainArgument, {{"name", name()}, {"type", keywordOf(variable.type)}}});
    }
    hasPrompted_ = false;
  }
  argumentPosition_ = 0;
}

void Processor::writeResult(Slot result, const VariableInfo& variable) {
  library::Meter& meter = runtime_.meter;
  std::string text;
  if (variable.dimensions > 0) {
    meter.spend(static_cast<std::int64_t>(result.asTable().size()));
    text = library::literalOf(result.asTable(), meter.spareBytes());
  } else if (variable.type == Type::String ? result.asText().isSet() : result.isSet()) {
    text = library::literalOf(result, variable.type);
  } else {
    return;
  }
  if (runtime_.host.isInteractive()) text.insert(0, variable.name + " = ");
  runtime_.streams.writeToConsole(text + "\n");
}

}  // namespace kletka::vm
