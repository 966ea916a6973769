#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "interpreter/compile.h"
#include "interpreter/semantics/checked_program.h"

// A program as a flat list of pieces, about one for a line, so that an edit is a splice and a variant is a few bytes.
namespace kletka::hint {

/// No fix is looked for in a longer program.
inline constexpr std::size_t kMaxPieces = 250;
inline constexpr std::size_t kMaxListedBytes = 50'000;

enum class Role : std::uint8_t {
  Frame,  ///< Whatever stands outside the bodies of algorithms.
  Begin,
  Finish,
  Declaration,
  Command,  ///< A move of the Robot, or `закрасить`.
  Call,     ///< Of one of the program's own procedures, without arguments.
  Other,    ///< Any other simple statement.
  If,       ///< With its `то`.
  Switch,
  Case,
  Else,
  Fi,
  While,
  Times,
  For,
  Forever,
  LoopEnd,
  Until,
};

constexpr bool isSimple(Role role) { return role >= Role::Command && role <= Role::Other; }
constexpr bool opensLoop(Role role) { return role >= Role::While && role <= Role::Forever; }
constexpr bool opensBlock(Role role) { return role == Role::If || role == Role::Switch || opensLoop(role); }
constexpr bool closesBlock(Role role) { return role == Role::Fi || role == Role::LoopEnd || role == Role::Until; }
constexpr bool hasCondition(Role role) {
  return role == Role::If || role == Role::Case || role == Role::While || role == Role::Until;
}

/// A condition that only asks the Robot's sensors. A `не` is folded into its sensor.
struct Question {
  std::vector<BuiltinId> sensors;
  Operator joint = Operator::And;
};

/// `справа стена` for `справа свободно`. Nothing for a built-in that is no sensor.
std::optional<BuiltinId> oppositeSensor(BuiltinId sensor);

struct Piece {
  Role role = Role::Frame;
  std::string text{};
  std::string conditionText{};
  Span span{};             ///< Where the pupil wrote it; no line for a piece that an edit brings.
  int meaning = 0;         ///< Equal for pieces that differ only in spelling.
  BuiltinId command{};     ///< Of a Command.
  Question question{};     ///< No sensors if the condition is of another kind.
  bool needsText = false;  ///< It has no checked form below, so a variant that holds it is compiled from text.

  checked::Block code{};  ///< A simple statement, or a counted loop without its body.
  std::optional<checked::Expression> condition{};
  checked::AlgorithmId algorithm = -1;  ///< That a Begin opens, or a Call calls.
};

using PieceId = std::uint32_t;
/// A variant of the program.
using Draft = std::vector<PieceId>;

/// The part of one line that belongs to a piece. Only `если` and a `то` on a later line make two for one piece.
struct Fragment {
  PieceId piece = 0;
  Span span{};
};

/// How the pieces of a draft nest. A *gap* is the place just before the piece of the same index.
struct Shape {
  std::vector<int> end;     ///< For a piece that starts a statement, the index after the statement; otherwise 0.
  std::vector<int> parent;  ///< The piece that opens the innermost block or body around it, or that it closes; or -1.
  std::vector<int> depth;   ///< As the piece would be indented.
  std::vector<char> takesStatement;  ///< Whether a statement may stand in that gap.
};

/// A variant with a `пауза` in every gap that takes one. That of gap `i` stands on line `firstLine + 2 * i`.
struct Marked {
  Executable executable;
  int firstLine = 1;
};

/// One step of a hash that is the same on every machine.
constexpr std::uint64_t mixedWith(std::uint64_t hash, std::int64_t value) {
  hash = (hash + static_cast<std::uint64_t>(value) + 1) * 0x9E3779B97F4A7C15ULL;
  return hash ^ (hash >> 29U);
}

/// The pieces of one program, and all that edits have brought so far.
class Listing {
 public:
  /// `compilation` has no errors. Nothing if the program is too long.
  static std::optional<Listing> of(const Compilation& compilation, const CompileOptions& options);

  const Piece& operator[](PieceId id) const { return pieces_[id]; }
  const Draft& original() const { return original_; }
  const std::vector<Fragment>& fragments() const { return fragments_; }
  const checked::Program& skeleton() const { return skeleton_; }
  const CompileOptions& options() const { return options_; }

  // These make a piece when it is first asked for.

  PieceId command(BuiltinId command);
  PieceId call(checked::AlgorithmId procedure);
  /// `нц 5 раз`
  PieceId times(int count);
  /// `LoopEnd` or `Fi`.
  PieceId closer(Role role);
  PieceId asking(Role role, const Question& question);
  /// A piece with the condition of `model` in another role.
  PieceId recast(PieceId model, Role role);
  PieceId written(Role role, const std::string& text);
  PieceId withCondition(Role role, const std::string& condition);
  /// A piece of another program.
  PieceId adopt(const Piece& piece);

  /// Nothing if the blocks do not match, or a declaration stands inside one.
  std::optional<Shape> shapeOf(const Draft& draft) const;
  /// Equal for drafts of the same meaning.
  std::uint64_t hashOf(const Draft& draft) const;

  bool needsText(const Draft& draft) const;
  /// `draft` must have a shape. The result is not `ok()` if the draft has errors.
  Executable build(const Draft& draft) const;
  Marked buildWithMarks(const Draft& draft, const Shape& shape) const;

 private:
  class Reader;

  PieceId add(Piece piece);
  template <typename Make>
  PieceId remembered(Role role, std::uint64_t detail, Make make);
  int meaningOf(const Piece& piece);
  Executable assemble(const Draft& draft, bool marks) const;
  checked::Block assembleBlock(const Draft& draft, std::size_t& at, bool marks) const;
  checked::Statement assembleChoice(const Draft& draft, std::size_t& at, bool marks) const;
  checked::Statement assembleLoop(const Draft& draft, std::size_t& at, bool marks) const;

  CompileOptions options_;     ///< Strict, since the pieces come from the mended text.
  checked::Program skeleton_;  ///< Without the bodies that the pieces stand for.
  std::deque<Piece> pieces_;   ///< References to them stay valid.
  Draft original_;
  std::vector<Fragment> fragments_;
  std::size_t fixedPieces_ = 0;  ///< Frames and declarations, on which the checked forms of the others rest.
  bool includesIntoBody_ = false;
  std::map<std::string, int> meanings_;
  std::map<std::string, PieceId> madeByText_;
  std::map<std::uint64_t, PieceId> madeByKey_;
};

}  // namespace kletka::hint
