#include "interpreter/semantics/scope.h"

#include <algorithm>
#include <cstddef>

#include "interpreter/executors/executor.h"
#include "interpreter/semantics/messages.h"

namespace kletka::semantics {
namespace {

/// Keeps the search for near names quick in a program of any size.
constexpr std::size_t kMaxSuggestedFrom = 2000;

Meaning findIn(const NameTable& table, std::string_view name) {
  const auto found = table.find(name);
  return found == table.end() ? Meaning{} : found->second;
}

Meaning findInUnit(const UnitNames& unit, std::string_view name) {
  if (const Meaning own = findIn(unit.own, name); own.isKnown()) return own;
  for (const NameTable* table : unit.borrowed) {
    if (const Meaning borrowed = findIn(*table, name); borrowed.isKnown()) return borrowed;
  }
  return {};
}

template <typename Item, typename Wanted>
bool isListed(const std::vector<Item>& items, const Wanted& wanted) {
  return std::find(items.begin(), items.end(), wanted) != items.end();
}

}  // namespace

bool Checking::forbids(Executor executor) const {
  return options.allowedExecutors && descriptorOf(executor).needsPermission &&
         !isListed(*options.allowedExecutors, executor);
}

std::string_view Checking::spellingOf(const Builtin& row) const {
  for (const Renaming& renaming : options.renamings) {
    if (renaming.builtin == row.id) return renaming.name;
  }
  return row.name;
}

const Builtin* Checking::findBuiltin(std::string_view name, const std::function<bool(Executor)>& isPreferred) const {
  for (const Renaming& renaming : options.renamings) {
    if (renaming.name == name) return &builtin(renaming.builtin);
  }
  const Builtin* row = kletka::findBuiltin(name, isPreferred);
  return row != nullptr && spellingOf(*row) == name ? row : nullptr;
}

bool Scope::imports(Executor executor) const {
  if (executor == Executor::Standard || isListed(unit_.executors, executor)) return true;
  if (isSealed()) return isListed(checking_.options.testExecutors, executor);
  return unit_.pupil != nullptr && isListed(unit_.pupil->executors, executor);
}

/// Leaves out Строки and Файлы where they are not imported, since the program's own names hide those.
Meaning Scope::findOwn(std::string_view name) const {
  if (const Meaning local = findIn(locals_, name); local.isKnown()) return local;
  const Builtin* builtin = checking_.findBuiltin(name, [this](Executor executor) { return imports(executor); });
  if (builtin && imports(builtin->executor) && (unit_.ofTeacher || !builtin->isTeacherOnly())) {
    return {.builtin = builtin};
  }
  return findInUnit(unit_, name);
}

Meaning Scope::findDeclared(std::string_view name) const {
  const Meaning own = findOwn(name);
  return own.isKnown() || unit_.pupil == nullptr ? own : findInUnit(*unit_.pupil, name);
}

Meaning Scope::find(std::string_view name) const {
  const Builtin* builtin = checking_.findBuiltin(name);
  const bool offered = builtin != nullptr && builtin->executor != Executor::Standard &&
                       !descriptorOf(builtin->executor).needsImport &&
                       (unit_.ofTeacher || !checking_.forbids(builtin->executor)) &&
                       !(isSealed() && isListed(checking_.options.answerNames, name));
  const Meaning declared = offered && isSealed() ? findOwn(name) : findDeclared(name);
  return declared.isKnown() || !offered ? declared : Meaning{.builtin = builtin};
}

std::optional<Executor> Scope::rivalOf(Executor executor) const {
  for (const Executor other : importableExecutors()) {
    if (imports(other) && conflict(executor, other)) return other;
  }
  return std::nullopt;
}

Meaning Scope::resolve(const syntax::Token& name, bool asCommand, bool hasArguments) {
  if (checking_.ambiguous.contains(name.text)) return {};
  const Meaning meaning = find(name.text);
  if (meaning.isKnown() || checking_.errors.full() || checking_.lost.covers(name.text)) return meaning;
  // One missing declaration or import is one error, but each misspelt command is its own.
  if (!asCommand && !undeclared_.insert(name.text).second) return meaning;
  // `вправо` is the Robot's, and `вправо(120)` is the Turtle's.
  const Builtin* builtin = checking_.findBuiltin(name.text, [&](Executor executor) {
    const Builtin* row = findBuiltin(name.text, [&](Executor owner) { return owner == executor; });
    return row->parameters().empty() != hasArguments && !rivalOf(executor) && !checking_.forbids(executor);
  });
  const Message error = explainUnknownName(*this, name.text, asCommand, builtin);
  checking_.errors.add(name, error);
  if (!error.is(msg::kCheckNeedsImport) && !error.is(msg::kCheckForbiddenExecutor)) return meaning;
  unit_.executors.push_back(builtin->executor);
  return find(name.text);
}

void Scope::bind(const syntax::Token& name, Meaning meaning) {
  NameTable& table = owner_ ? locals_ : unit_.own;
  const Meaning taken = isSealed() ? findOwn(name.text) : findDeclared(name.text);
  if (!taken.isAlgorithm() && table.emplace(name.text, meaning).second) return;
  const Fact written{"name", shown(name)};
  if (taken.builtin) {
    checking_.errors.add(name, {msg::kCheckNameOfBuiltin, {written}});
  } else if (taken.algorithm) {
    const int line = checking_.program.algorithms[*taken.algorithm].span.line;
    checking_.errors.add(name, {msg::kCheckNameOfAlgorithm, {written, {"line", line}}});
  } else if (taken.variable) {
    checking_.errors.add(name, {msg::kCheckDeclaredTwice, {written, {"line", variable(*taken.variable).span.line}}});
  }
  checking_.ambiguous.insert(name.text);
}

checked::VariableId Scope::addVariable(const syntax::Token& name, Type type, int dimensions,
                                       checked::Variable::Kind kind) {
  std::vector<checked::Variable>& variables = checking_.program.variables;
  variables.push_back({std::string(name.text), type, dimensions, kind, Mode::In, owner_.value_or(-1), name.span,
                       name.file, unit_.ofTeacher});
  return static_cast<checked::VariableId>(variables.size()) - 1;
}

std::vector<std::string> Scope::visibleNames() const {
  std::vector<std::string> names;
  // In the order of the program, so that suggestions do not depend on how a hash table is laid out.
  const auto offer = [&](const auto& declarations) {
    const std::size_t first = declarations.size() - std::min(declarations.size(), kMaxSuggestedFrom);
    for (std::size_t i = first; i < declarations.size(); ++i) {
      if (find(declarations[i].name).isKnown()) names.emplace_back(declarations[i].name);
    }
  };
  offer(checking_.program.variables);
  offer(checking_.program.algorithms);
  for (const Builtin& row : builtins()) {
    const std::string_view name = checking_.spellingOf(row);
    if (find(name).builtin == &row) names.emplace_back(name);
  }
  return names;
}

}  // namespace kletka::semantics
