# Script behind kletka_embed: writes OUTPUT, in which FUNCTION returns FILES as string literals.
set(rows "")
set(count 0)
foreach(path IN LISTS FILES)
  get_filename_component(name "${path}" NAME)
  file(SIZE "${path}" size)
  file(READ "${path}" bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  string(APPEND rows "      {\"${name}\", {\"${bytes}\", ${size}}},\n")
  math(EXPR count "${count} + 1")
endforeach()
file(WRITE "${OUTPUT}" "#include <array>
#include <span>

#include \"base/embedded_file.h\"

namespace kletka {
std::span<const EmbeddedFile> ${FUNCTION}() {
  static constexpr std::array<EmbeddedFile, ${count}> kFiles{{
${rows}  }};
  return kFiles;
}
}  // namespace kletka
")
