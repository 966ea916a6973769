#pragma once

#include <pugixml.hpp>
#include <string_view>

#include "base/wording.h"

namespace kletka::course {

/// A course or a workbook, parsed. Private to this folder.
class XmlFile {
 public:
  /// Takes any encoding. Throws InputError for malformed XML, and `wrongRoot` unless the root is named `rootName`.
  XmlFile(std::string_view bytes, std::string_view rootName, const Wording& wrongRoot);

  pugi::xml_node root() const { return document_.document_element(); }

 private:
  pugi::xml_document document_;
};

/// Names are compared without their namespace prefix, which Kumir writes in some files and not in others.
bool isElement(pugi::xml_node node, std::string_view name);
std::string_view attributeOf(pugi::xml_node node, std::string_view name);

/// The element's text without blanks at either end.
std::string_view textOf(pugi::xml_node node);

}  // namespace kletka::course
