#include "grading/course/xml.h"

#include <algorithm>
#include <cstddef>
#include <string>

#include "base/diagnostic.h"
#include "base/encoding.h"
#include "base/lines.h"
#include "grading/course/messages.h"

namespace kletka::course {
namespace {

std::string_view withoutPrefix(std::string_view name) { return name.substr(name.find(':') + 1); }

}  // namespace

XmlFile::XmlFile(std::string_view bytes, std::string_view rootName, const Wording& wrongRoot) {
  const std::string text = decodeText(bytes);
  // A program is kept in an attribute, where XML would turn a bare line feed into a space.
  constexpr unsigned kOptions = pugi::parse_default & ~pugi::parse_wconv_attribute;
  const pugi::xml_parse_result result = document_.load_buffer(text.data(), text.size(), kOptions, pugi::encoding_utf8);
  if (result.status == pugi::status_no_document_element) throw InputError(wrongRoot, 1);
  if (!result) {
    const std::string_view before = std::string_view(text).substr(0, static_cast<std::size_t>(result.offset));
    throw InputError(msg::kCourseBadXml, 1 + static_cast<int>(std::count(before.begin(), before.end(), '\n')));
  }
  if (!isElement(root(), rootName)) throw InputError(wrongRoot, 1);
}

bool isElement(pugi::xml_node node, std::string_view name) {
  return node.type() == pugi::node_element && withoutPrefix(node.name()) == name;
}

std::string_view attributeOf(pugi::xml_node node, std::string_view name) {
  for (const pugi::xml_attribute attribute : node.attributes()) {
    if (withoutPrefix(attribute.name()) == name) return attribute.value();
  }
  return {};
}

std::string_view textOf(pugi::xml_node node) { return trimmed(node.child_value()); }

}  // namespace kletka::course
