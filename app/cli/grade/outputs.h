#pragma once

#include <memory>
#include <span>
#include <string>

#include "app/cli/framework/console.h"
#include "grading/marking/row.h"
#include "grading/report/report.h"

namespace kletka::cli {

/// Somewhere that rows go. A file that is dropped before `finish` leaves nothing behind.
class RowOutput {
 public:
  virtual ~RowOutput() = default;

  virtual void add(const grading::Row& row) = 0;
  virtual void finish() = 0;
};

/// By the name's extension. Throws InputError for any other.
report::Format reportFormatOf(const std::string& path);

/// Throws InputError at once if the file cannot be written.
std::unique_ptr<RowOutput> reportFile(const std::string& path, const report::Options& options);

/// To standard output, each line as it is added. With `outlastReader`, OutputLost waits for `finish`, so
/// that `| head` does not cost the reports.
std::unique_ptr<RowOutput> jsonLinesOutput(Console& console, bool outlastReader);

/// To standard output, when all rows are known. `skipped` must outlive it.
std::unique_ptr<RowOutput> tableOutput(Console& console, std::span<const grading::SkippedFile> skipped);

/// Counts the files and lists them by reason; a terminal gets only the first few of each. Nothing if there are none.
void writeSkipped(std::span<const grading::SkippedFile> skipped, const Console& console, Stream& stream);

}  // namespace kletka::cli
