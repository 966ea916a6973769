#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "interpreter/type.h"

namespace kletka {

/// Who offers a built-in algorithm. `Standard` ones are always there; the others have a name for `использовать`.
enum class Executor : std::uint8_t { Standard, Strings, Files, Robot, Maze };

/// The name after `использовать`; empty for `Standard`.
constexpr std::string_view nameOf(Executor executor) {
  constexpr std::string_view kNames[] = {"", "Строки", "Файлы", "Робот", "Лабиринт"};
  return kNames[static_cast<int>(executor)];
}

inline constexpr Executor kImportable[] = {Executor::Robot, Executor::Strings, Executor::Files, Executor::Maze};

constexpr std::optional<Executor> executorNamed(std::string_view name) {
  for (const Executor executor : kImportable) {
    if (nameOf(executor) == name) return executor;
  }
  return std::nullopt;
}

/// What a built-in touches besides its arguments.
enum class Effect : std::uint8_t {
  Pure,          ///< Nothing, though it may fail.
  ReadsField,    ///< Looks at the field.
  ChangesField,  ///< Moves the Robot or paints.
  Writes,        ///< Changes something that the program cannot read back: the mark, the time.
  Outside,       ///< Depends on files, the clock or random numbers, so a loop that calls it never counts as repeating.
};

enum class BuiltinId : std::uint8_t {
#define BUILTIN(id, ...) id,
#include "interpreter/library/builtins.def"
#undef BUILTIN
};

struct BuiltinParameter {
  Type type = Type::Void;
  std::string_view name{};
  Mode mode = Mode::In;
};

/// One row of builtins.def. No built-in takes a table.
struct Builtin {
  BuiltinId id;
  Executor executor;
  Effect effect;
  Type result;
  std::string_view name;  ///< UTF-8, words separated by one space.
  std::array<BuiltinParameter, 4> slots{};

  constexpr std::span<const BuiltinParameter> parameters() const {
    std::size_t count = 0;
    while (count < slots.size() && slots[count].type != Type::Void) ++count;
    return {slots.data(), count};
  }
  constexpr bool isTeacherOnly() const { return name.front() == '@'; }
};

/// Every built-in, in the order of `BuiltinId`.
std::span<const Builtin> builtins();
const Builtin& builtin(BuiltinId id);
/// The built-in of exactly that name, or null. Names are unique across executors.
const Builtin* findBuiltin(std::string_view name);

/// The header as a program would write it: `цел лит_в_цел(лит строка, рез лог успех)`.
std::string signatureOf(const Builtin& builtin);

}  // namespace kletka
