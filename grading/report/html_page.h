#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

#include "grading/marking/row.h"
#include "grading/report/class_hints.h"
#include "grading/report/gradebook.h"

namespace kletka::report {

/// The HTML report while it is being written. Markup comes only from string literals, and all else is escaped.
class Page {
 public:
  /// `{"class", "score"}`
  using Attributes = std::initializer_list<std::pair<const char*, std::string_view>>;

  /// Closes its element when it goes out of scope.
  class [[nodiscard]] Element {
   public:
    Element(const Element&) = delete;
    Element& operator=(const Element&) = delete;
    ~Element();

   private:
    friend class Page;
    Element(Page& page, const char* tag) : page_(page), tag_(tag) {}

    Page& page_;
    const char* tag_;
  };

  Page(const Gradebook& book, const ClassHints& hints, Language language)
      : book_(book), hints_(hints), language_(language) {}

  const Gradebook& book() const { return book_; }
  const ClassHints& hints() const { return hints_; }
  Language language() const { return language_; }
  bool hasSeveralTasks() const { return book_.byTask.size() > 1; }

  Element open(const char* tag, Attributes attributes = {});
  /// A section of the report under its heading.
  Element openSection(const char* id, const Phrase& heading);

  void text(std::string_view text);
  void text(const Phrase& phrase) { text(phrase.in(language_)); }
  void text(const Message& message) { text(withUnbrokenValues(message.text(language_))); }

  template <typename Text>
  void element(const char* tag, Attributes attributes, const Text& content) {
    const Element element = open(tag, attributes);
    text(content);
  }

  /// For the project's own markup and styles.
  void trusted(std::string_view markup) { html_ += markup; }

  /// The id of a row's card.
  std::string anchorOf(const grading::Row& row) const;
  /// Leads to the row's card, if it has one.
  void link(const grading::Row& row, std::string_view label);
  /// The points in a square, which differs by standing in shape as well as in colour.
  void score(const grading::Row& row);
  /// The message's hint as a paragraph, if it has one.
  void hint(const Message& message);
  /// What to do about the row, as a paragraph, if anything is known.
  void advice(const grading::Row& row);
  /// "ученик 01, ученик 02", or with several tasks "ученик 01: 1-A, 1-B".
  void pupilList(const RowGroup& rows);
  void figure(const Scene& scene, std::string_view caption, bool withLegend);

  std::string take() { return std::move(html_); }

 private:
  const Gradebook& book_;
  const ClassHints& hints_;
  Language language_;
  std::string html_;
};

/// The file and its folder. A report is passed on, and the rest of the path is the teacher's own business.
std::string shortPath(std::string_view file);

/// The task as the teacher knows it; its name only if it has no title.
const std::string& taskTitleOf(const grading::Row& row);

}  // namespace kletka::report
