#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "interpreter/executors/executor.h"
#include "interpreter/mending/rules.h"
#include "interpreter/mending/splitter.h"
#include "interpreter/mending/vocabulary.h"

namespace kletka::mending::rules {
namespace {

/// The main program or a module: each has imports of its own.
struct ImportUnit {
  std::size_t top = 0;  ///< The token before which an import may be added.
  std::vector<const Statement*> statements{};
};

std::vector<ImportUnit> importUnitsOf(Draft& draft) {
  const Statements statements = draft.statements();
  std::vector<ImportUnit> units{{statements.empty() ? 0 : statements[0].begin}};
  bool inModule = false;
  for (const Statement& statement : statements) {
    if (statement.is(Keyword::Module)) units.push_back({statement.end});
    if (statement.is(Keyword::Module) || statement.is(Keyword::ModuleEnd)) {
      inModule = statement.is(Keyword::Module);
    } else {
      (inModule ? units.back() : units.front()).statements.push_back(&statement);
    }
  }
  return units;
}

/// The executors that a unit gives orders or questions to and does not import, each with its first use.
std::map<Executor, Span> unimported(const Draft& draft, const ImportUnit& unit) {
  std::map<Executor, Span> used;
  std::set<Executor> imported;
  for (const Statement* statement : unit.statements) {
    // An included text may hold the import; another executor may have its own `вправо`.
    const Token& subject = draft[statement->begin + 1];
    if (statement->is(Keyword::Include)) return {};
    if (statement->is(Keyword::Use) && !subject.is(Kind::String) && !hasRole(subject, Role::Executor)) return {};
    for (std::size_t i = statement->begin; i < statement->end; ++i) {
      const Entry* entry = draft[i].entry;
      if (entry == nullptr) continue;
      if (entry->role == Role::Executor) imported.insert(entry->executor);
      if (callsForImport(*entry)) used.emplace(entry->executor, draft[i].origin);
    }
  }
  for (const Executor executor : imported) {
    std::erase_if(used, [&](const auto& use) { return use.first == executor || conflict(use.first, executor); });
  }
  return used;
}

Tokens importOf(Executor executor, Span origin) {
  return {makeKeyword(Keyword::Use, origin), makeStandardName(nameOf(executor), executor, origin)};
}

}  // namespace

void repeatedImports(Draft& draft) {
  for (const ImportUnit& unit : importUnitsOf(draft)) {
    std::set<std::string> seen;
    for (const Statement* statement : unit.statements) {
      if (!statement->is(Keyword::Use) || statement->size() != 2 || seen.insert(draft.last(*statement).text).second)
        continue;
      draft.eraseStatement(*statement);
      draft.report(draft.spanOf(*statement), draft.last(*statement).text);
    }
  }
}

void misplacedImports(Draft& draft) {
  for (const ImportUnit& unit : importUnitsOf(draft)) {
    bool atTop = true;
    for (const Statement* statement : unit.statements) {
      atTop = atTop && (statement->is(Keyword::Use) || statement->is(Keyword::Include));
      if (atTop || !statement->is(Keyword::Use) || statement->size() != 2) continue;
      draft.eraseStatement(*statement);
      draft.insertStatement(unit.top, draft.copy(statement->begin, statement->end));
      draft.report(draft.spanOf(*statement), draft.last(*statement).text);
    }
  }
}

void commentedImports(Draft& draft) {
  const ImportUnit main = importUnitsOf(draft).front();
  for (const auto& missing : unimported(draft, main)) {
    const std::u32string wanted = folded("использовать " + std::string(nameOf(missing.first)));
    for (std::size_t i = 0; i < main.top; ++i) {
      const Tokens code = commentAsCode(draft[i]);
      if (!draft[i].is(Kind::LineEnd) || folded(textOf(code, 0, code.size())) != wanted) continue;
      draft.insertStatement(i, importOf(missing.first, draft[i].origin));
      draft.rewrite(i, "");
      draft.report(draft[i].origin, "", nameOf(missing.first));
      break;
    }
  }
}

void missingImports(Draft& draft) {
  for (const ImportUnit& unit : importUnitsOf(draft)) {
    for (const auto& [executor, firstUse] : unimported(draft, unit)) {
      draft.insertStatement(unit.top, importOf(executor, firstUse));
      draft.report(firstUse, nameOf(executor), nameOf(executor));
    }
  }
}

}  // namespace kletka::mending::rules
