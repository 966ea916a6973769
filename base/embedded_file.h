#pragma once

#include <string_view>

namespace kletka {

/// A file that the build compiled into the program (cmake/Embed.cmake).
struct EmbeddedFile {
  std::string_view name;
  std::string_view bytes;
};

}  // namespace kletka
