#include "interpreter/library/builtins.h"

namespace kletka {
namespace builtin_table {

using enum Type;
using enum Mode;

constexpr Builtin kRows[] = {
#define BUILTIN(id, function, executor, effect, result, name, ...) \
  {BuiltinId::id, Executor::executor, Effect::effect, result, name, {{__VA_ARGS__}}},
#include "interpreter/library/builtins.def"
#undef BUILTIN
};

}  // namespace builtin_table

std::span<const Builtin> builtins() { return builtin_table::kRows; }

const Builtin& builtin(BuiltinId id) { return builtin_table::kRows[static_cast<std::size_t>(id)]; }

const Builtin* findBuiltin(std::string_view name) {
  for (const Builtin& row : builtin_table::kRows) {
    if (row.name == name) return &row;
  }
  return nullptr;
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
