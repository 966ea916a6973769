#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "interpreter/syntax/token.h"
#include "interpreter/type.h"

/// A program as it was written, before names and types are looked at. Its nodes are plain values that point
/// to the tokens they were read from, which a `ParsedProgram` keeps alive.
namespace kletka::syntax {

/// The place just before a character. Lines and columns are counted as in `Span`.
struct Position {
  int line = 0;
  int column = 0;
  int file = 0;  ///< As `Token::file`.

  bool operator==(const Position&) const = default;
};

/// The text from `begin` up to `end`, over any number of lines. With `ВКЛЮЧИТЬ` the two may lie in different files.
struct Range {
  Position begin{};
  Position end{};

  bool operator==(const Range&) const = default;
};

struct Expression {
  enum class Kind : std::uint8_t {
    Literal,     ///< `token` is a number, a text, `да`, `нет`, `нс` or `дс`.
    Name,        ///< `token` is a name or `знач`, as for the next three.
    Call,        ///< `operands` are the arguments.
    Element,     ///< `operands` are the indices.
    Slice,       ///< Likewise, with a colon between the last two.
    Brackets,    ///< One operand, as for the next two.
    Sign,        ///< `token` is the sign.
    Not,         ///< Its operand is a sum; inside a `Comparison` the type checker may let it reach further.
    Arithmetic,  ///< Two or more operands of one level, as for the next two.
    Comparison,
    Logical,
  };

  Kind kind = Kind::Literal;
  Span span{};
  const Token* token = nullptr;  ///< The first one.
  std::vector<Expression> operands;
  std::vector<const Token*> operators;  ///< Those between the operands of a run.
};

/// What stands after `=` in a declaration. `token` is a literal, or `{` before `items`; null for a gap in a list.
struct Initializer {
  const Token* token = nullptr;
  bool negated = false;
  std::vector<Initializer> items;
};

/// A variable or a parameter, with the type and mode that it has taken over from its neighbours.
struct Declarator {
  const Token* name = nullptr;
  Type type = Type::Void;
  bool table = false;
  Mode mode = Mode::In;
  std::vector<Expression> bounds;  ///< Lower and upper in turn.
  std::optional<Initializer> initializer;
};

struct Statement;
using Block = std::vector<Statement>;

/// A part of a statement: a line that opens a block (`если`, `при`, `иначе`, `нц`), a `кц`, or an item of `вывод`.
struct Clause {
  const Token* token = nullptr;
  Span span{};
  std::vector<Expression> expressions;
  Block body;
  Range bodyRange{};  ///< All between the words that open the body and the word that closes it, blanks included.
};

struct Statement {
  enum class Kind : std::uint8_t {
    Declaration,  ///< `variables`.
    Assignment,   ///< `expressions` are the target and the value.
    Call,         ///< `expressions` holds one `Name` or `Call`.
    Assertion,    ///< `утв`, `дано` or `надо` with its `expressions`.
    Input,        ///< `expressions`.
    Output,       ///< One clause for each item: its value and formats.
    Exit,
    Pause,
    Stop,
    Choice,   ///< One clause for each condition, then one without expressions for `иначе`.
    Forever,  ///< This and the loops below have two clauses: the head with the body, and the `кц`.
    While,
    Times,
    For,  ///< The head's expressions are the counter, the two ends and perhaps the step.
  };

  Kind kind = Kind::Stop;
  Span span{};  ///< What a message points at: a simple statement whole, the opening words of a compound one.
  const Token* token = nullptr;  ///< The first one.
  Range range{};                 ///< The whole statement, through its `кц` or `все`.
  std::vector<Expression> expressions;
  std::vector<Declarator> variables;
  std::vector<Clause> clauses;
};

struct Algorithm {
  const Token* keyword = nullptr;  ///< Assumed if the header was faulty, and then nothing else is known of it.
  Span span{};
  const Token* name = nullptr;
  Type result = Type::Void;
  std::vector<Declarator> parameters;
  Block contracts;
  Block body;
  Range bodyRange{};  ///< All between `нач` and `кон`.
  const Token* end = nullptr;
  const Token* endName = nullptr;
};

/// The main program, the teacher's part or a module.
struct Unit {
  const Token* name = nullptr;  ///< Of a module, as is `endName`.
  const Token* endName = nullptr;
  std::vector<const Token*> imports;  ///< Names, and texts for files.
  Block introduction;
  std::vector<Algorithm> algorithms;
};

/// The main text or a file that it uses, with whatever they include.
struct ParsedFile {
  Unit main{};
  Unit teacher{};
  std::vector<Unit> modules;
  std::vector<Unit> teacherModules;
};

}  // namespace kletka::syntax
