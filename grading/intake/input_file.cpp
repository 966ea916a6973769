#include "grading/intake/input_file.h"

#include <utility>

#include "base/diagnostic.h"
#include "grading/messages.h"

namespace kletka::grading {

InputFile fileInMemory(std::string path, std::string bytes) {
  return {std::move(path), [bytes = std::move(bytes)](const std::string&, std::size_t maxBytes) {
            requireAtMost(bytes.size(), maxBytes);
            return bytes;
          }};
}

InputFile unreadableFile(std::string path, Message why) {
  return {std::move(path),
          [why = std::move(why)](const std::string&, std::size_t) -> std::string { throw InputError(why); }};
}

void requireAtMost(std::uint64_t size, std::size_t maxBytes) {
  if (size > maxBytes) throw InputError(Message(msg::kGradeFileTooLarge, {{"limit", maxBytes >> 20}}));
}

}  // namespace kletka::grading
