#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "grading/marking/grader.h"
#include "grading/marking/row.h"

// A class's rows as a file. The command line and the page both write their reports with this.
namespace kletka::report {

class ClassHints;

enum class Format { Html, Csv, JsonLines };

/// By the name's extension, in any case; none for an unknown one.
std::optional<Format> formatOf(std::string_view fileName);

/// Whether the report shows programs and fields, so that rows must be marked with Assignment::keepDetails.
inline bool needsDetails(Format format) { return format == Format::Html; }

struct Options {
  Language language = Language::Russian;
  std::string title{};
  std::string source{};  ///< What was marked: the folder's or the archive's name.
  std::vector<grading::SkippedFile> skipped{};
  bool withStoredMarks = false;  ///< The CSV has columns for the marks in workbooks.
  /// For `htmlReport`: hints already found for the very rows that it is given. Without them it searches by itself.
  const ClassHints* hints = nullptr;
};

Options optionsFor(const grading::Grader& grader, std::string source, Language language);

/// A report is what `start`, each `add` and `finish` give, in that order. CSV and JSON come a row at a time, so that
/// a class of any size can be streamed; HTML keeps the rows, and comes whole at the end.
class Writer {
 public:
  Writer(Format format, Options options) : format_(format), options_(std::move(options)) {}

  std::string start() const;
  std::string add(const grading::Row& row);
  std::string finish() const;

 private:
  Format format_;
  Options options_;
  std::vector<grading::Row> rows_;
};

/// One object and an LF.
std::string jsonLine(const grading::Row& row, Language language);

/// One page that needs no other file and runs no script.
std::string htmlReport(const std::vector<grading::Row>& rows, const Options& options);

}  // namespace kletka::report
