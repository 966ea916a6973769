// Any bytes as a field file: they decode to UTF-8, are read or refused, and what was read can be drawn and survives
// being saved.

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string>

#include "base/diagnostic.h"
#include "base/encoding.h"
#include "base/utf.h"
#include "world/files/field_file.h"
#include "world/picture/scene.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace kletka;
  FieldFile file;
  try {
    const std::string text = decodeText({reinterpret_cast<const char*>(data), size});
    if (!isValidUtf8(text) || text.find('\r') != std::string::npos) std::abort();
    file = readFieldFile(text);
  } catch (const InputError& error) {
    if (!isValidUtf8(error.diagnostic().message.text(Language::Russian))) std::abort();
    return 0;
  }
  if (!isValidUtf8(drawText(Scene{file.field}, {.columns = 40, .rows = 20}))) std::abort();
  if (file.field.grid() != Grid::Square) return 0;
  const std::string saved = writeFil(file.field);
  if (writeFil(readField(saved)) != saved) std::abort();
  return 0;
}
