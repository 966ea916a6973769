#include "grading/report/html_page.h"

#include <cstddef>

#include "base/escape.h"
#include "base/paths.h"

namespace kletka::report {

Page::Element::~Element() { page_.html_.append("</").append(tag_).append(">"); }

Page::Element Page::open(const char* tag, Attributes attributes) {
  html_.append("<").append(tag);
  for (const auto& [name, value] : attributes) {
    if (!value.empty()) html_.append(" ").append(name).append("=\"").append(escapeXml(value)).append("\"");
  }
  html_ += '>';
  return {*this, tag};
}

Page::Element Page::openSection(const char* id, const Phrase& heading) {
  html_.append("\n<section id=\"").append(id).append("\">");
  element("h2", {}, heading);
  return {*this, "section"};
}

void Page::text(std::string_view text) { html_ += escapeXml(text); }

std::string Page::anchorOf(const grading::Row& row) const { return "w" + std::to_string(&row - book_.all.front() + 1); }

void Page::link(const grading::Row& row, std::string_view label) {
  if (!row.details) return text(label);
  element("a", {{"href", "#" + anchorOf(row)}}, label);
}

void Page::score(const grading::Row& row) {
  const Standing standing = standingOf(row);
  const std::string classes = "score " + std::string(standingCode(standing));
  element("span", {{"class", classes}}, row.points ? pointsText(row) : "?");
}

void Page::hint(const Message& message) {
  if (const std::string advice = message.hint(language_); !advice.empty()) element("p", {{"class", "hint"}}, advice);
}

void Page::advice(const grading::Row& row) {
  hint(row.details ? row.details->advice.value_or(row.reason) : row.reason);
}

void Page::pupilList(const RowGroup& rows) {
  const Element list = open("ul", {{"class", "pupils"}});
  for (const RowGroup& own : groupedByPupil(rows)) {
    const Element item = open("li");
    if (!hasSeveralTasks()) {
      link(*own.front(), own.front()->pupil);
      continue;
    }
    text(own.front()->pupil);
    const Element tasks = open("small");
    for (const grading::Row* row : own) {
      text(row == own.front() ? " " : ", ");
      link(*row, taskTitleOf(*row));
    }
  }
}

void Page::figure(const Scene& scene, std::string_view caption, bool withLegend) {
  const Element figure = open("figure");
  html_ += drawSvg(scene, {.language = language_, .legend = withLegend});
  element("figcaption", {}, withUnbrokenValues(std::string(caption)));
}

const std::string& taskTitleOf(const grading::Row& row) { return row.taskTitle.empty() ? row.task : row.taskTitle; }

std::string shortPath(std::string_view file) {
  return paths::join(paths::nameOf(paths::folderOf(file)), paths::nameOf(file));
}

}  // namespace kletka::report
