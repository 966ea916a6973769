#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "interpreter/semantics/checked_program.h"
#include "interpreter/syntax/error_list.h"
#include "interpreter/syntax/recovery.h"

namespace kletka::semantics {

/// What a name stands for. At most one member is set; none for a name that is not known.
struct Meaning {
  std::optional<checked::VariableId> variable{};
  std::optional<checked::AlgorithmId> algorithm{};
  const Builtin* builtin = nullptr;

  bool isAlgorithm() const { return algorithm || builtin != nullptr; }
  bool isKnown() const { return variable || isAlgorithm(); }
};

using NameTable = std::unordered_map<std::string_view, Meaning>;

/// The names of the main program, the teacher's part or a module.
struct UnitNames {
  NameTable own{};
  std::vector<const NameTable*> borrowed{};  ///< The public algorithms of modules and of used files.
  std::vector<Executor> executors{};
  const UnitNames* pupil = nullptr;  ///< What the teacher's part sees besides.
  bool ofTeacher = false;
};

/// What all the parts of the type checker work on.
struct Checking {
  const CompileOptions& options;
  syntax::ErrorList& errors;
  syntax::LostNames lost;
  checked::Program program;
  /// Names declared twice: it is not known which declaration a use means, so uses are not checked.
  std::unordered_set<std::string_view> ambiguous{};

  bool forbids(Executor executor) const;
  /// What `row` is called in this compilation: see `CompileOptions::renamings`.
  std::string_view spellingOf(const Builtin& row) const;
  /// `kletka::findBuiltin` by those names.
  const Builtin* findBuiltin(std::string_view name, const std::function<bool(Executor)>& isPreferred = {}) const;
};

/// The names that can be used at one place: in an introduction, or in the algorithm `owner`.
class Scope {
 public:
  Scope(Checking& checking, UnitNames& unit, std::optional<checked::AlgorithmId> owner = std::nullopt)
      : checking_(checking), unit_(unit), owner_(owner) {}

  Checking& checking() const { return checking_; }
  const UnitNames& unit() const { return unit_; }
  /// Null in an introduction.
  checked::Algorithm* algorithm() const { return owner_ ? &checking_.program.algorithms[*owner_] : nullptr; }
  const checked::Variable& variable(checked::VariableId id) const { return checking_.program.variables[id]; }

  bool imports(Executor executor) const;
  Meaning find(std::string_view name) const;
  /// Like `find`, but reports a name that cannot be used here. `asCommand` tells that it stands as a statement.
  Meaning resolve(const syntax::Token& name, bool asCommand, bool hasArguments);
  /// An imported executor that cannot be used together with this one.
  std::optional<Executor> rivalOf(Executor executor) const;

  /// Gives `name` a meaning from here on, unless it is taken, which is reported.
  void bind(const syntax::Token& name, Meaning meaning);
  /// Adds a variable of this place to the program, without binding its name.
  checked::VariableId addVariable(const syntax::Token& name, Type type, int dimensions, checked::Variable::Kind kind);

  /// Some of the names that `find` knows; all of them unless there are thousands.
  std::vector<std::string> visibleNames() const;

 private:
  /// Whether this is a teacher's part joined to somebody's answer, whose names must not take the place of others.
  bool isSealed() const { return unit_.ofTeacher && checking_.options.teacherSource.has_value(); }
  Meaning findOwn(std::string_view name) const;
  Meaning findDeclared(std::string_view name) const;

  Checking& checking_;
  UnitNames& unit_;
  std::optional<checked::AlgorithmId> owner_;
  NameTable locals_;
  std::unordered_set<std::string_view> undeclared_;  ///< Already reported here.
};

/// Why `name` means nothing in `scope`, with the likeliest remedy. `builtin` is the one of that name, if any.
Message explainUnknownName(const Scope& scope, std::string_view name, bool asCommand, const Builtin* builtin);

}  // namespace kletka::semantics
