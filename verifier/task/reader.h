#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "base/encoding.h"
#include "verifier/task/task.h"

namespace kletka::task {

/// The newest `format` that can be read.
inline constexpr int kFormat = 2;

/// A task describes a shape in a few lines; a larger file is some other file.
inline constexpr std::size_t kMaxTaskBytes = std::size_t{256} << 10;

/// These bound the work of a proof and of building one field.
inline constexpr std::size_t kMaxUnknowns = 64;
inline constexpr std::size_t kMaxRegions = 1000;  ///< In any one list.

/// Reads a task file in any encoding. Throws InputError with the line and the cause, unless the family has a field
/// and, for all values of the unknowns, the start and the finish lie inside the room.
Task readTask(std::string_view bytes, std::string name, std::optional<Encoding> encoding = {});

}  // namespace kletka::task
