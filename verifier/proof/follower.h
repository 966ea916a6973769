#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "interpreter/semantics/checked_program.h"
#include "interpreter/syntax/operators.h"
#include "verifier/proof/loop.h"
#include "verifier/proof/symbolic_robot.h"

namespace kletka::proof {

/// The deepest nesting of statements, expressions and calls together. It bounds the prover's own stack.
inline constexpr int kMaxProofDepth = 100;

/// Operations on the цел operands at the top of the paths' stacks. Each replaces its operands by its result.
class Calculator {
 public:
  /// `nonLinear` is the reason to give for what cannot be followed.
  Calculator(Exploration& exploration, Diagnostic nonLinear)
      : exploration_(exploration), solver_(exploration.solver), nonLinear_(std::move(nonLinear)) {}

  /// +, -, * or **.
  Paths apply(Operator op, Paths paths);
  Paths negate(Paths paths);
  Paths magnitude(Paths paths);
  Paths minimum(Paths paths) { return choose(Operator::LessOrEqual, std::move(paths)); }
  Paths maximum(Paths paths) { return choose(Operator::GreaterOrEqual, std::move(paths)); }
  Paths quotient(Paths paths) { return divide(std::move(paths), false); }
  Paths remainder(Paths paths) { return divide(std::move(paths), true); }

 private:
  std::optional<Affine> combine(Operator op, const Piece& where, const Affine& left, const Affine& right);
  Paths choose(Operator prefersFirst, Paths paths);
  Paths divide(Paths paths, bool wantsRemainder);
  Paths watchOverflow(Paths paths);

  Exploration& exploration_;
  Solver& solver_;
  Diagnostic nonLinear_;
};

/// Cuts `path` by whether `difference op 0` holds, and adds the parts to `branches`.
void branchOnSign(Solver& solver, Path path, Operator op, const Affine& difference, Branches& branches);

/// Runs a program on all fields at once. Each function takes the paths that reach a piece of the program and returns
/// those that go on after it; runs that end there go to the journal. Calls are followed into their bodies.
class PathFollower {
 public:
  PathFollower(const checked::Program& program, Exploration& exploration);

  /// The runs that reach the end of the program or a `стоп`.
  Paths run();

  /// `message` at the statement that is being followed.
  Diagnostic here(Message message) const;

 private:
  struct Site {
    Span span{};
    checked::FileId file = 0;
  };

  /// A number whose denominator is known in advance: a цел, or a цел divided by a literal.
  struct Fraction {
    const checked::Expression* numerator;
    Integer denominator = 1;
  };

  // Statements.
  Paths execute(const checked::Block& block, Paths paths);
  Paths execute(const checked::Declare& declare, Paths paths);
  Paths execute(const checked::Assign& assign, Paths paths);
  Paths execute(const checked::CallStatement& statement, Paths paths);
  Paths execute(const checked::Assert& assertion, Paths paths);
  Paths execute(const checked::Input& input, const Paths& paths);
  Paths execute(const checked::Output& output, Paths paths);
  Paths execute(const checked::Choice& choice, Paths paths);
  Paths execute(const checked::Loop& loop, Paths paths);
  Paths execute(checked::Exit exit, Paths paths);
  static Paths execute(checked::Pause pause, Paths paths);
  Paths execute(checked::Stop stop, Paths paths);
  /// Notes the item at the top of the stacks as part of the answer.
  Paths print(const checked::Expression& item, Paths paths);
  Paths enterLoop(const checked::Loop& loop, Paths paths);
  Branches beginPass(const checked::Loop& loop, Paths paths);
  Branches beginPass(const checked::For& head, Paths paths);
  Passed pass(const checked::Loop& loop, Site site, Paths paths);

  // Expressions. `evaluate` pushes the value; `test` sorts the paths by a лог.
  Paths evaluate(const checked::Expression& expression, Paths paths);
  Paths evaluateNode(const checked::Expression& expression, Paths paths);
  Paths read(checked::VariableId variable, Paths paths);
  Paths compute(const checked::Arithmetic& arithmetic, Paths paths);
  Branches test(const checked::Expression& condition, Paths paths);
  Branches testNode(const checked::Expression& condition, Paths paths);
  Branches test(const checked::Logical& logical, Paths paths);
  Branches test(const checked::Comparison& comparison, Paths paths);
  Branches popTruth(Paths paths);
  Affine valueOf(const checked::Constant& constant);
  static std::optional<Fraction> fractionOf(const checked::Expression& expression);

  // Calls. A function's result is pushed.
  Paths call(const checked::Call& call, Paths paths);
  Paths callAlgorithm(checked::AlgorithmId id, const std::vector<checked::Expression>& arguments, Paths paths);
  Paths bindParameters(const checked::Algorithm& algorithm, const std::vector<checked::Expression>& arguments,
                       Paths paths);
  Paths runBody(const checked::Algorithm& algorithm, Paths paths);
  Paths callBuiltin(BuiltinId id, const std::vector<checked::Expression>& arguments, Paths paths);
  Paths callNumeric(BuiltinId id, const std::vector<checked::Expression>& arguments, Paths paths);
  Paths roundDown(const checked::Expression& argument, Paths paths);
  /// Nothing, and `paths` untouched, unless `call` is one of the Robot's лог sensors.
  std::optional<Branches> sense(const checked::Call& call, Paths& paths);

  /// Gives up on `paths`, so that none go on.
  Paths refuse(const Paths& paths, const Message& reason);
  Paths refuseType(const Paths& paths, Type type);
  void addVariable(checked::VariableId variable, Paths& paths);
  Calculator calculator() { return {exploration_, here(msg::kProofNonLinear)}; }

  /// `follow(paths)` one level deeper, unless there are no paths or the nesting is too deep.
  template <typename Follow>
  auto descend(Paths paths, const Follow& follow) -> decltype(follow(Paths{})) {
    if (depth_ == kMaxProofDepth) paths = refuse(paths, msg::kProofTooDeep);
    if (paths.empty()) return {};
    solver_.budget().spend(4 * paths.size());
    ++depth_;
    auto result = follow(std::move(paths));
    --depth_;
    return result;
  }

  const checked::Program& program_;
  Exploration& exploration_;
  Solver& solver_;
  SymbolicRobot robot_;
  /// By variable: its place on the stack. With no recursion, one place for each is enough.
  std::vector<std::size_t> slots_;
  std::vector<bool> active_;  ///< By algorithm.
  Paths* exited_ = nullptr;   ///< Where `выход` sends its paths.
  std::map<std::u32string, Integer> textNumbers_;
  Site site_;
  int depth_ = 0;
  std::optional<Site> numberedLabel_;  ///< A label with a digit in it, which is the answer if nothing else is.
};

}  // namespace kletka::proof
