#pragma once

#include <memory>
#include <string>

#include "app/cli/framework/console.h"
#include "checker/grading/row.h"
#include "checker/report/report.h"

namespace kletka::cli {

/// Somewhere that rows go. A file that is dropped before `finish` leaves nothing behind.
class RowOutput {
 public:
  virtual ~RowOutput() = default;

  virtual void add(const grading::Row& row) = 0;
  virtual void finish() = 0;
};

enum class ReportFormat { Html, Csv, JsonLines };

/// By the name's extension. Throws InputError for any other.
ReportFormat reportFormatOf(const std::string& path);

/// Throws InputError at once if the file cannot be written.
std::unique_ptr<RowOutput> reportFile(const std::string& path, bool withStoredMarks,
                                      const report::HtmlOptions& options);

/// To standard output, each line as soon as its turn comes.
std::unique_ptr<RowOutput> jsonLinesOutput(Console& console);

/// To standard output, when all rows are known.
std::unique_ptr<RowOutput> tableOutput(Console& console);

}  // namespace kletka::cli
