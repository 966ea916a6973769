#include "interpreter/library/builtins.h"

#include <algorithm>
#include <stdexcept>

#include "interpreter/executors/executor.h"
#include "interpreter/library/functions.h"
#include "interpreter/library/messages.h"

namespace kletka::library {

Text& Call::variableString(int index) const {
  Text& text = arguments_[index].asText();
  if (!text.isSet()) throw Failure(Message(msg::kRunUnsetVariable).withHint(msg::kRunUnsetArgumentAdvice));
  return text;
}

std::int32_t checkedInt(std::int64_t number) {
  const auto value = static_cast<std::int32_t>(number);
  if (value != number) throw Failure({msg::kRunIntOverflow, {{"expression", std::to_string(number)}}});
  return value;
}

namespace functions {

void inlined(const Call& /*call*/) { throw std::logic_error("this built-in is an instruction"); }

void timeOfDay(const Call& call) { call.give(call.runtime().host.millisecondsSinceMidnight()); }

void waitFor(const Call& call) {
  if (call.integer(0) < 0) throw Failure({msg::kRunNegativeTime, {{"value", call.integer(0)}}});
  call.runtime().host.sleep(call.integer(0));
}

void setMark(const Call& call) {
  constexpr int kBestMark = 10;
  call.runtime().mark = std::clamp(call.integer(0), 0, kBestMark);
}

using enum Type;
using enum Mode;

constexpr Builtin kLibraryBuiltins[] = {
#define BUILTIN KLETKA_BUILTIN_ROW
#include "interpreter/library/builtins.def"
#undef BUILTIN
};

constexpr std::span<const Builtin> builtinsOf(Executor executor) {
  const auto isIts = [executor](const Builtin& row) { return row.executor == executor; };
  const Builtin* const first = std::find_if(std::begin(kLibraryBuiltins), std::end(kLibraryBuiltins), isIts);
  return {first, static_cast<std::size_t>(std::count_if(first, std::end(kLibraryBuiltins), isIts))};
}

}  // namespace functions
}  // namespace kletka::library

namespace kletka {

using library::functions::builtinsOf;

constexpr ExecutorDescriptor kStandardExecutor{
    .builtins = builtinsOf(Executor::Standard), .needsImport = false, .needsPermission = false};
constexpr ExecutorDescriptor kStringsExecutor{
    .name = "Строки", .builtins = builtinsOf(Executor::Strings), .needsImport = false, .needsPermission = false};
constexpr ExecutorDescriptor kFilesExecutor{
    .name = "Файлы", .builtins = builtinsOf(Executor::Files), .needsImport = false, .needsPermission = false};

std::span<const Builtin> builtins() {
  static const std::vector<Builtin> kAll = [] {
    std::vector<Builtin> all;
    for (std::size_t executor = 0; executor < executorTable().size(); ++executor) {
      for (Builtin row : executorTable()[executor]->builtins) {
        row.executor = static_cast<Executor>(executor);
        row.id = static_cast<BuiltinId>(all.size());
        all.push_back(row);
      }
    }
    return all;
  }();
  return kAll;
}

const Builtin& builtin(BuiltinId id) { return builtins()[static_cast<std::size_t>(id)]; }

const Builtin* findBuiltin(std::string_view name, const std::function<bool(Executor)>& isPreferred) {
  const Builtin* first = nullptr;
  for (const Builtin& row : builtins()) {
    if (row.name != name) continue;
    if (!isPreferred || isPreferred(row.executor)) return &row;
    if (!first) first = &row;
  }
  return first;
}

std::string signatureOf(const Builtin& builtin) {
  std::string text(keywordOf(builtin.result));
  if (!text.empty()) text += ' ';
  text += builtin.name;
  Mode mode = Mode::In;
  std::string_view separator = "(";
  for (const BuiltinParameter& parameter : builtin.parameters()) {
    text += separator;
    if (parameter.mode != mode) text.append(keywordOf(parameter.mode)).append(" ");
    text.append(keywordOf(parameter.type)).append(" ").append(parameter.name);
    mode = parameter.mode;
    separator = ", ";
  }
  if (!builtin.parameters().empty()) text += ')';
  return text;
}

}  // namespace kletka
