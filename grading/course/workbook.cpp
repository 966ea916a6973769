#include "grading/course/workbook.h"

#include <charconv>
#include <cstddef>
#include <system_error>

#include "base/encoding.h"
#include "base/lines.h"
#include "grading/course/messages.h"
#include "grading/course/xml.h"

namespace kletka::course {
namespace {

std::optional<int> parseMark(std::string_view text) {
  int mark = 0;
  const char* end = text.data() + text.size();
  const std::from_chars_result parsed = std::from_chars(text.data(), end, mark);
  if (parsed.ec != std::errc{} || parsed.ptr != end) return std::nullopt;
  return mark;
}

/// Character references can bring back the carriage returns and the malformed characters that decoding removed.
std::string programText(std::string_view attribute) {
  const std::string valid = decode(attribute, Encoding::Utf8);
  std::string text;
  for (std::size_t i = 0; i < valid.size(); ++i) {
    if (valid[i] != '\r') {
      text += valid[i];
    } else if (valid[i + 1] != '\n') {
      text += '\n';
    }
  }
  return text;
}

}  // namespace

Workbook readWorkbook(std::string_view bytes) {
  const XmlFile file(bytes, "COURSE", msg::kCourseNotWorkbook);
  Workbook workbook;
  const auto entryFor = [&](pugi::xml_node node) -> WorkbookEntry& {
    return workbook[std::string(trimmed(attributeOf(node, "testId")))];
  };
  for (const pugi::xml_node node : file.root().children()) {
    if (isElement(node, "USER_PRG")) entryFor(node).program = programText(attributeOf(node, "prg"));
    if (!isElement(node, "MARKS")) continue;
    for (const pugi::xml_node mark : node.children()) {
      if (isElement(mark, "MARK")) entryFor(mark).storedMark = parseMark(trimmed(attributeOf(mark, "mark")));
    }
  }
  return workbook;
}

}  // namespace kletka::course
