#include "interpreter/semantics/type_checker.h"

#include <algorithm>
#include <cstddef>
#include <deque>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_set>
#include <utility>
#include <vector>

#include "base/similar.h"
#include "interpreter/executors/executor.h"
#include "interpreter/semantics/messages.h"
#include "interpreter/semantics/scope.h"
#include "interpreter/semantics/statement_checker.h"

namespace kletka::semantics {
namespace {

/// Kumir 2 has these, and we do not.
constexpr std::string_view kUnsupportedExecutors[] = {"Рисователь", "Вертун",    "Клавиатура",
                                                      "Двойник",    "Паркетчик", "Комплексные числа"};

Message explainUnknownExecutor(std::string_view name) {
  std::vector<std::string> known;
  std::string listed;
  for (const Executor executor : importableExecutors()) {
    listed += (known.empty() ? "" : ", ") + std::string(nameOf(executor));
    known.emplace_back(nameOf(executor));
  }
  const std::vector<Fact> facts{{"executor", shortened(name)}, {"known", listed}};
  if (std::count(std::begin(kUnsupportedExecutors), std::end(kUnsupportedExecutors), name) > 0) {
    return {msg::kCheckUnsupportedExecutor, facts};
  }
  const std::vector<std::string> similar = similarNames(shortened(name), known, 1);
  const Message error(msg::kCheckUnknownExecutor, facts);
  return similar.empty() ? error : error.withHint({msg::kCheckAdviceSimilar, {{"similar", similar.front()}}});
}

/// Gives `unit` the built-in executor that `name` names, or reports why not. `modules` are those of the same file.
void importExecutor(Checking& checking, UnitNames& unit, const syntax::Token& name,
                    const std::unordered_set<std::string_view>& modules) {
  const std::optional<Executor> executor = executorNamed(name.text);
  if (!executor && modules.contains(name.text)) {
    checking.errors.add(name, {msg::kCheckImportOfOwnModule, {{"executor", shown(name)}}});
    return;
  }
  if (!executor) {
    if (!checking.errors.full()) checking.errors.add(name, explainUnknownExecutor(name.text));
    checking.lost.any = true;
    return;
  }
  if (checking.forbids(*executor) && !unit.ofTeacher) {
    checking.errors.add(name, {msg::kCheckForbiddenExecutor, {{"executor", name.text}}});
  }
  const auto conflicts = [&](Executor other) { return conflict(*executor, other); };
  if (const auto other = std::find_if(unit.executors.begin(), unit.executors.end(), conflicts);
      other != unit.executors.end()) {
    checking.errors.add(name, {msg::kCheckExecutorsConflict, {{"executor", name.text}, {"other", nameOf(*other)}}});
  }
  unit.executors.push_back(*executor);
  if (const std::optional<Executor> implied = descriptorOf(*executor).implies) unit.executors.push_back(*implied);
  std::vector<Executor>& used = checking.program.executors;
  if (std::find(used.begin(), used.end(), *executor) == used.end()) used.push_back(*executor);
}

constexpr std::string_view kTestName = "@тестирование";

/// An algorithm may be called from above its definition, so all the headers of a file are read before any statement.
class ProgramChecker {
 public:
  ProgramChecker(syntax::ParsedProgram& parsed, const CompileOptions& options)
      : parsed_(parsed),
        checking_{options, parsed.errors, parsed.lost, {parsed.fileNames}},
        exports_(parsed.trees.size()) {}

  checked::Program run() {
    for (std::size_t i = 0; i < parsed_.trees.size(); ++i) checkFile(parsed_.trees[i], exports_[i]);
    return std::move(checking_.program);
  }

 private:
  struct OpenUnit {
    syntax::Unit& written;
    UnitNames names;
    checked::AlgorithmId firstAlgorithm = 0;
  };

  void checkFile(syntax::ParsedFile& tree, NameTable& exported) {
    const bool isMainText = &tree == &parsed_.trees.back();
    moduleNames_.clear();
    for (const auto* modules : {&tree.modules, &tree.teacherModules}) {
      for (const syntax::Unit& module : *modules) checkModuleName(module);
    }

    NameTable ofModules;
    NameTable ofTeacherModules;
    const UnitNames pupilsModules{.borrowed = {&ofModules}};
    std::deque<OpenUnit> units;  // In the order in which their introductions run.
    for (syntax::Unit& module : tree.modules) {
      publish(open(units, module, {.borrowed = {&ofModules}}), ofModules);
    }
    const OpenUnit& main = open(units, tree.main, {.borrowed = {&ofModules}}, true);
    if (isMainText) {
      if (!tree.main.algorithms.empty()) checking_.program.main = main.firstAlgorithm;
      for (syntax::Unit& module : tree.teacherModules) {
        publish(open(units, module, {.borrowed = {&ofTeacherModules}, .pupil = &pupilsModules, .ofTeacher = true}),
                ofTeacherModules);
      }
      findTest(open(units, tree.teacher, {.borrowed = {&ofTeacherModules}, .pupil = &main.names, .ofTeacher = true}));
    } else {
      exported = ofModules;
      publish(main, exported);
    }
    for (OpenUnit& unit : units) checkStatements(unit);
  }

  void checkModuleName(const syntax::Unit& module) {
    if (module.name->assumed) return;
    if (!moduleNames_.insert(module.name->text).second) {
      checking_.errors.add(*module.name, {msg::kCheckModuleTwice, {{"name", shown(*module.name)}}});
    }
    checkClosingName(module.name, module.endName);
  }

  void checkClosingName(const syntax::Token* opening, const syntax::Token* closing) {
    if (!closing || (opening && opening->text == closing->text)) return;
    checking_.errors.add(*closing, {msg::kCheckClosingName, {{"name", shown(*closing)}}});
  }

  /// Reads a unit's imports and headers.
  OpenUnit& open(std::deque<OpenUnit>& units, syntax::Unit& written, UnitNames names, bool isMain = false) {
    const auto first = static_cast<checked::AlgorithmId>(checking_.program.algorithms.size());
    OpenUnit& unit = units.emplace_back(OpenUnit{written, std::move(names), first});
    checkImports(unit);
    for (const syntax::Algorithm& algorithm : written.algorithms) {
      addHeader(unit.names, algorithm, isMain && &algorithm == &written.algorithms.front());
    }
    return unit;
  }

  void checkImports(OpenUnit& unit) {
    std::unordered_set<std::string_view> seen;
    std::unordered_set<std::size_t> files;
    for (const syntax::Token* name : unit.written.imports) {
      if (!seen.insert(name->text).second) {
        checking_.errors.add(*name, {msg::kCheckImportTwice, {{"executor", shown(*name)}}});
      } else if (name->kind == syntax::TokenKind::Name) {
        importExecutor(checking_, unit.names, *name, moduleNames_);
      } else if (const auto used = parsed_.usedTrees.find(name); used != parsed_.usedTrees.end()) {
        if (files.insert(used->second).second) unit.names.borrowed.push_back(&exports_[used->second]);
      } else {
        checking_.lost.any = true;
      }
    }
  }

  void addHeader(UnitNames& unit, const syntax::Algorithm& written, bool mayBeNameless) {
    const auto id = static_cast<checked::AlgorithmId>(checking_.program.algorithms.size());
    checked::Algorithm& algorithm = checking_.program.algorithms.emplace_back();
    algorithm.resultType = written.result;
    algorithm.span = written.span;
    algorithm.end = written.end->span;
    algorithm.file = written.keyword->file;
    algorithm.ofTeacher = unit.ofTeacher;
    if (written.keyword->assumed) {
      checking_.lost.names.insert("знач");
      return;
    }
    checkClosingName(written.name, written.endName);
    if (written.name) {
      algorithm.name = written.name->text;
      Scope(checking_, unit).bind(*written.name, {.algorithm = id});
    } else if (!mayBeNameless || written.result != Type::Void) {
      checking_.errors.add(*written.keyword, msg::kCheckNamelessAlgorithm);
    }

    Scope inside(checking_, unit, id);
    if (written.result != Type::Void) {
      syntax::Token result = *written.keyword;
      result.text = "знач";
      algorithm.result = inside.addVariable(result, written.result, 0, checked::Variable::Kind::Result);
    }
    for (const syntax::Declarator& parameter : written.parameters) {
      if (!checkShape(checking_, parameter)) checking_.ambiguous.insert(written.name->text);
      algorithm.parameters.push_back({addDeclared(inside, parameter, checked::Variable::Kind::Parameter)});
    }
  }

  /// Called before the unit's introduction is checked, while its own names are only algorithms.
  static void publish(const OpenUnit& unit, NameTable& table) {
    for (const auto& entry : unit.names.own) {
      if (!entry.first.starts_with('_')) table.insert(entry);
    }
  }

  void findTest(const OpenUnit& teacher) {
    const auto found = teacher.names.own.find(kTestName);
    if (found == teacher.names.own.end()) return;
    const checked::Algorithm& test = checking_.program.algorithms[found->second.algorithm.value_or(0)];
    if (test.parameters.empty() && (test.resultType == Type::Void || test.resultType == Type::Int)) {
      checking_.program.test = found->second.algorithm;
    }
  }

  void checkStatements(OpenUnit& unit) {
    Scope introduction(checking_, unit.names);
    consume(introduction, unit.written.introduction, checking_.program.introduction);
    checked::AlgorithmId id = unit.firstAlgorithm;
    for (syntax::Algorithm& written : unit.written.algorithms) {
      Scope scope(checking_, unit.names, id);
      checked::Algorithm& algorithm = checking_.program.algorithms[id++];
      for (std::size_t i = 0; i < written.parameters.size(); ++i) {
        declareParameter(scope, written.parameters[i], algorithm.parameters[i]);
      }
      for (const syntax::Statement& contract : written.contracts) {
        const bool given = contract.token->kind == syntax::TokenKind::Given;
        checkStatement(scope, contract, given ? algorithm.preconditions : algorithm.postconditions);
      }
      algorithm.body.reserve(written.body.size());
      consume(scope, written.body, algorithm.body);
    }
  }

  static void consume(Scope& scope, syntax::Block& block, checked::Block& result) {
    for (syntax::Statement& statement : block) {
      checkStatement(scope, statement, result);
      statement = {};
    }
  }

  syntax::ParsedProgram& parsed_;
  Checking checking_;
  std::vector<NameTable> exports_;  ///< For each used file, its public algorithms.
  std::unordered_set<std::string_view> moduleNames_;
};

}  // namespace

checked::Program checkProgram(syntax::ParsedProgram& parsed, const CompileOptions& options) {
  return ProgramChecker(parsed, options).run();
}

}  // namespace kletka::semantics
