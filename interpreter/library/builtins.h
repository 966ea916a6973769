#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "interpreter/type.h"

namespace kletka {

namespace library {
class Call;
}

/// Who offers a built-in algorithm. `Standard` ones are always there; the others have a name for `использовать`.
enum class Executor : std::uint8_t {
#define EXECUTOR(id) id,
#include "interpreter/executors/executors.def"
#undef EXECUTOR
};

/// The name after `использовать`; empty for `Standard`.
std::string_view nameOf(Executor executor);
/// All but `Standard`, the Robot first.
std::vector<Executor> importableExecutors();
std::optional<Executor> executorNamed(std::string_view name);

/// What a built-in touches besides its arguments.
enum class Effect : std::uint8_t {
  Pure,          ///< Nothing, though it may fail.
  ReadsState,    ///< Looks at an executor's state.
  ChangesState,  ///< Changes it, as a move of the Robot does.
  Writes,        ///< Changes something that the program cannot read back: the mark, the time.
  Outside,       ///< Depends on files, the clock or random numbers, so a loop that calls it never counts as repeating.
};

/// A position in `builtins()`. Only the built-ins that the compiler or the prover may know need a name here.
enum class BuiltinId : std::uint16_t {
// In the order of executors.def.
// clang-format off
#define BUILTIN(id, ...) id,
#include "interpreter/library/builtins.def"
#include "interpreter/executors/robot/builtins.def"
#include "interpreter/executors/maze/builtins.def"
// clang-format on
#undef BUILTIN
};

struct BuiltinParameter {
  Type type = Type::Void;
  std::string_view name{};
  Mode mode = Mode::In;
};

/// A built-in algorithm. None takes a table.
struct Builtin {
  /// Gives its result or throws library::RunError.
  void (*function)(const library::Call&);
  Effect effect;
  Type result;
  std::string_view name;  ///< UTF-8, words separated by one space.
  std::array<BuiltinParameter, 4> slots{};
  // `builtins()` fills these in, so a descriptor may leave them out.
  Executor executor{};
  BuiltinId id{};

  constexpr std::span<const BuiltinParameter> parameters() const {
    std::size_t count = 0;
    while (count < slots.size() && slots[count].type != Type::Void) ++count;
    return {slots.data(), count};
  }
  constexpr bool isTeacherOnly() const { return name.front() == '@'; }
};

/// Makes a `Builtin` of a row of a builtins.def, where `Type` and `Mode` are in scope.
#define KLETKA_BUILTIN_ROW(id, function, executor, effect, result, name, ...) \
  {function, Effect::effect, result, name, {{__VA_ARGS__}}, Executor::executor},

/// The built-ins of all executors.
std::span<const Builtin> builtins();
const Builtin& builtin(BuiltinId id);
/// The built-in of exactly that name, or null. Executors may share a name: then it is that of an executor which
/// `isPreferred`, or failing that the first.
const Builtin* findBuiltin(std::string_view name, const std::function<bool(Executor)>& isPreferred = {});

/// The header as a program would write it: `цел лит_в_цел(лит строка, рез лог успех)`.
std::string signatureOf(const Builtin& builtin);

}  // namespace kletka
