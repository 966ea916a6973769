#include "grading/homework/page_slots.h"

#include <cstddef>

#include "base/diagnostic.h"
#include "grading/homework/messages.h"

namespace kletka::homework {

std::optional<std::string_view> slotOf(std::string_view page, std::string_view id) {
  const std::string opening = R"(<script type="application/json" id=")" + std::string(id) + "\">";
  const std::size_t at = page.find(opening);
  const std::size_t closing = page.find("</script>", at);
  if (closing == std::string_view::npos) return std::nullopt;
  return page.substr(at + opening.size(), closing - at - opening.size());
}

std::string withSlot(std::string page, std::string_view id, std::string_view json) {
  const std::optional<std::string_view> slot = slotOf(page, id);
  if (!slot) throw InputError(msg::kHandoutForeignPage);
  std::string safe;
  for (const char byte : json) safe += byte == '<' ? "\\u003c" : std::string(1, byte);
  page.replace(static_cast<std::size_t>(slot->data() - page.data()), slot->size(), safe);
  return page;
}

}  // namespace kletka::homework
