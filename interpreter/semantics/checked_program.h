#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "base/diagnostic.h"
#include "interpreter/library/builtins.h"
#include "interpreter/syntax/operators.h"
#include "interpreter/type.h"

/// A program with no errors: every name is resolved, every expression typed, every conversion spelled out.
/// Runs of one operator level are flat lists, so the depth of the tree follows the nesting limit, not the text's
/// length.
namespace kletka::checked {

using VariableId = int;   ///< An index into `Program::variables`.
using AlgorithmId = int;  ///< An index into `Program::algorithms`.
using FileId = int;       ///< An index into `Program::files`; 0 is the text that the caller handed in.

// Expressions

/// A `unique_ptr` whose copy is a copy of the value, so that a whole program can be copied.
template <typename Value>
struct CopyingPtr : std::unique_ptr<Value> {
  CopyingPtr() = default;
  CopyingPtr(std::unique_ptr<Value> owner) : std::unique_ptr<Value>(std::move(owner)) {}
  CopyingPtr(const CopyingPtr& other) : CopyingPtr(other ? std::make_unique<Value>(*other) : nullptr) {}
  CopyingPtr(CopyingPtr&&) noexcept = default;
  CopyingPtr& operator=(const CopyingPtr& other) { return *this = CopyingPtr(other); }
  CopyingPtr& operator=(CopyingPtr&&) noexcept = default;
  ~CopyingPtr() = default;
};

struct Expression;
using ExpressionPtr = CopyingPtr<Expression>;

/// цел, вещ, лог, сим or лит. `нс` is a сим constant.
struct Constant {
  std::variant<std::int32_t, double, bool, char32_t, std::u32string> value;
};

/// A variable, `знач`, or an element of a table. `indices` has one цел for each dimension, evaluated right to left.
/// A table without indices is the whole table, which occurs only as an argument.
struct Access {
  VariableId variable = 0;
  std::vector<Expression> indices;
};

/// One character, `с[first]` (`last` is null), or a slice, `с[first:last]`, of a лит variable or table element.
struct Substring {
  Access string;
  ExpressionPtr first;
  ExpressionPtr last;
};

/// `дс`: the length of the string of the innermost `Substring` in whose `first` or `last` it stands.
struct IndexedLength {};

/// цел to вещ, or сим to лит.
struct Convert {
  ExpressionPtr operand;
};

/// Unary minus, which computes 0 - x. A negated literal is already folded into a `Constant`.
struct Negate {
  ExpressionPtr operand;
};

struct Not {
  ExpressionPtr operand;
};

/// `operands[0] operators[0] operands[1] …`, folded from the left. The operators are all of one level: + and -, * and
/// /, or **. All operands have the type of the result (цел, вещ, or лит for joining), so Divide occurs only with вещ.
/// `1 + 2 + 0.5` is the sum of Convert(1 + 2) and 0.5.
struct Arithmetic {
  std::vector<Expression> operands;
  std::vector<Operator> operators;
};

/// `а < б <= в`: true if every link is. Each operand is evaluated at most once, left to right, stopping at the first
/// false link. All operands have one type: цел, вещ, сим, лит, or (Equal and NotEqual only) лог or файл.
struct Comparison {
  std::vector<Expression> operands;
  std::vector<Operator> operators;
};

/// Two or more лог operands joined by And or by Or, evaluated only as far as needed.
struct Logical {
  Operator op = Operator::And;
  std::vector<Expression> operands;
};

/// An `арг` argument has exactly the parameter's type. For `рез`, `аргрез` and tables it is an `Access` without
/// indices.
struct Call {
  std::variant<AlgorithmId, BuiltinId> callee;
  std::vector<Expression> arguments;
};

struct Expression {
  Type type = Type::Void;  ///< For a whole table, the type of its elements.
  Span span;
  std::variant<Constant, Access, Substring, IndexedLength, Convert, Negate, Not, Arithmetic, Comparison, Logical, Call>
      node;
};

// Statements

struct Statement;
using Block = std::vector<Statement>;

/// The цел bounds of one dimension.
struct Bounds {
  Expression lower;
  Expression upper;
};

/// A literal after `=`. For a scalar, `value` is set. For a table, `items` nest once for each dimension, and a gap has
/// neither. Every value has exactly the variable's type.
struct Initializer {
  std::optional<Constant> value;
  std::vector<Initializer> items;
};

/// Declares one variable. It never stands inside a loop or a branch, so it runs at most once in a call.
struct Declare {
  VariableId variable = 0;
  std::vector<Bounds> bounds;
  std::optional<Initializer> initializer;
};

/// `target` is an `Access` or a `Substring`. `value` has the target's type and is evaluated before the target's
/// indices.
struct Assign {
  Expression target;
  Expression value;
};

struct CallStatement {
  Call call;
};

/// `утв`, `дано` or `надо`.
struct Assert {
  std::vector<Expression> conditions;
};

struct Input {
  ExpressionPtr file;  ///< Null for the plain input.
  /// Each is an `Access` to a scalar or an element; an empty one is `нс`, which skips the rest of the line.
  std::vector<std::optional<Expression>> targets;
};

struct OutputItem {
  Expression value;
  ExpressionPtr width;   ///< цел; only with a цел or вещ value.
  ExpressionPtr digits;  ///< цел; only with a вещ value.
};

struct Output {
  ExpressionPtr file;  ///< Null for the plain output.
  std::vector<OutputItem> items;
};

/// An `если` or a `при`, where `span` and `file` point.
struct Branch {
  Span span;
  FileId file = 0;
  Expression condition;
  Block body;
};

/// `если` (one branch) and `выбор` (one for each `при`): the first true branch runs, or else `otherwise`.
struct Choice {
  std::vector<Branch> branches;
  Block otherwise;
};

struct Forever {};
struct While {
  Expression condition;
};
struct Times {
  Expression count;
};
struct For {
  VariableId counter = 0;
  Expression from;
  Expression to;
  ExpressionPtr step;  ///< Null for 1.
};

struct Loop {
  std::variant<Forever, While, Times, For> head{};
  Block body;
  ExpressionPtr until;  ///< The condition of `кц при`, or null.
  Span end{};           ///< The `кц`.
  FileId endFile = 0;
};

/// `выход`: leaves the innermost loop or, outside loops, the algorithm, skipping `надо`. Never in an introduction.
struct Exit {};
struct Pause {};
struct Stop {};

struct Statement {
  Span span;  ///< A simple statement whole; the opening words of a compound one.
  FileId file = 0;
  std::variant<Declare, Assign, CallStatement, Assert, Input, Output, Choice, Loop, Exit, Pause, Stop> node;
};

// Programs

struct Variable {
  enum class Kind : std::uint8_t { Global, Local, Parameter, Result };

  std::string name;  ///< `знач` for a result.
  Type type = Type::Void;
  int dimensions = 0;  ///< 0 for a scalar.
  Kind kind = Kind::Local;
  Mode mode = Mode::In;    ///< Of a parameter.
  AlgorithmId owner = -1;  ///< -1 for a global.
  Span span{};
  FileId file = 0;
  bool ofTeacher = false;  ///< Declared in the teacher's part, so not for showing to the pupil.
};

struct Parameter {
  VariableId variable = 0;
  std::vector<Bounds> bounds;  ///< Of a table: made of constants, globals and earlier parameters.
};

struct Algorithm {
  std::string name;  ///< May be empty for the main algorithm.
  Type resultType = Type::Void;
  std::optional<VariableId> result;
  std::vector<Parameter> parameters;
  std::vector<VariableId> locals;  ///< Those that the body declares, in order.
  Block preconditions;             ///< `дано`: `Assert` statements.
  Block postconditions;            ///< `надо`: `Assert` statements.
  Block body;
  Span span{};  ///< The `алг`.
  Span end{};   ///< The `кон`.
  FileId file = 0;
  bool ofTeacher = false;
};

struct Program {
  std::vector<std::string> files;  ///< As `Diagnostic::file` names them: the first is empty.
  std::vector<Variable> variables;
  std::vector<Algorithm> algorithms;
  /// The introductions of the modules, the main program and the teacher's part, in the order in which they run.
  Block introduction;
  std::optional<AlgorithmId> main;
  std::optional<AlgorithmId> test;  ///< `@тестирование`: a procedure or a цел function, without parameters.
  std::vector<Executor> executors;  ///< Those that any `использовать` names, each once.
};

}  // namespace kletka::checked
