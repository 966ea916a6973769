#include "interpreter/library/builtins.h"

#include "interpreter/executors/executor.h"

namespace kletka {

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
