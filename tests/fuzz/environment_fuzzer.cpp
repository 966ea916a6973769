// Any bytes as a .vod file and as a .kz file: they are read or refused with a line, and what was read can be drawn and
// survives being saved.

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <string_view>

#include "base/diagnostic.h"
#include "base/encoding.h"
#include "base/utf.h"
#include "interpreter/executors/grasshopper/grasshopper.h"
#include "interpreter/executors/vessels/vessels.h"
#include "world/picture/list_text.h"
#include "world/picture/svg_writer.h"

namespace kletka {
namespace {

template <typename State, typename Setup>
void tryReader(std::string_view text, Setup (*read)(std::string_view), std::string (*write)(const Setup&)) {
  Setup setup;
  try {
    setup = read(text);
  } catch (const InputError& error) {
    const Diagnostic& fault = error.diagnostic();
    if (fault.span.line < 1 || !isValidUtf8(fault.message.text(Language::Russian))) std::abort();
    return;
  }
  if (read(write(setup)) != setup) std::abort();
  const picture::DisplayList list = State(setup).draw();
  if (!isValidUtf8(picture::drawSvg(list, 720, "")) || !isValidUtf8(picture::drawText(list))) std::abort();
}

}  // namespace
}  // namespace kletka

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace kletka;
  std::string text;
  try {
    text = decodeText({reinterpret_cast<const char*>(data), size});
  } catch (const InputError&) {
    return 0;
  }
  tryReader<vessels::Vessels>(text, vessels::readVod, vessels::writeVod);
  tryReader<grasshopper::Grasshopper>(text, grasshopper::readKz, grasshopper::writeKz);
  return 0;
}
