#include "app/cli/grade/outputs.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "app/cli/grade/messages.h"
#include "app/cli/system/files.h"
#include "base/escape.h"
#include "base/paths.h"
#include "grading/report/gradebook.h"
#include "grading/report/labels.h"

namespace kletka::cli {
namespace {

class CsvFile : public RowOutput {
 public:
  CsvFile(const std::string& path, bool withStoredMarks, Language language)
      : file_(path), withStoredMarks_(withStoredMarks), language_(language) {
    file_.write(report::csvHeader(withStoredMarks_, language_));
  }

  void add(const grading::Row& row) override { file_.write(report::csvLine(row, withStoredMarks_, language_)); }
  void finish() override { file_.commit(); }

 private:
  PendingFile file_;
  bool withStoredMarks_;
  Language language_;
};

class JsonLinesFile : public RowOutput {
 public:
  JsonLinesFile(const std::string& path, Language language) : file_(path), language_(language) {}

  void add(const grading::Row& row) override { file_.write(report::jsonLine(row, language_)); }
  void finish() override { file_.commit(); }

 private:
  PendingFile file_;
  Language language_;
};

class HtmlFile : public RowOutput {
 public:
  HtmlFile(const std::string& path, report::HtmlOptions options) : file_(path), options_(std::move(options)) {}

  void add(const grading::Row& row) override { rows_.push_back(row); }
  void finish() override {
    file_.write(report::htmlReport(rows_, options_));
    file_.commit();
  }

 private:
  PendingFile file_;
  report::HtmlOptions options_;
  std::vector<grading::Row> rows_;
};

class PrintedJsonLines : public RowOutput {
 public:
  PrintedJsonLines(Console& console, bool outlastReader) : console_(console), outlastReader_(outlastReader) {}

  void add(const grading::Row& row) override {
    if (lost_) return;
    try {
      console_.out().write(report::jsonLine(row, console_.language()));
    } catch (const OutputLost& lost) {
      if (!outlastReader_) throw;
      lost_ = lost;
    }
  }

  void finish() override {
    if (lost_) throw OutputLost{lost_->readerLeft};
    console_.out().flush();
  }

 private:
  Console& console_;
  bool outlastReader_;
  std::optional<OutputLost> lost_;
};

}  // namespace

ReportFormat reportFormatOf(const std::string& path) {
  if (paths::hasExtension(path, ".html") || paths::hasExtension(path, ".htm")) return ReportFormat::Html;
  if (paths::hasExtension(path, ".csv")) return ReportFormat::Csv;
  if (paths::hasExtension(path, ".jsonl") || paths::hasExtension(path, ".json")) return ReportFormat::JsonLines;
  throw InputError(Diagnostic{msg::kGradeReportFormat, {}, path});
}

std::unique_ptr<RowOutput> reportFile(const std::string& path, bool withStoredMarks,
                                      const report::HtmlOptions& options) {
  const ReportFormat format = reportFormatOf(path);
  if (format == ReportFormat::Html) return std::make_unique<HtmlFile>(path, options);
  if (format == ReportFormat::Csv) return std::make_unique<CsvFile>(path, withStoredMarks, options.language);
  return std::make_unique<JsonLinesFile>(path, options.language);
}

std::unique_ptr<RowOutput> jsonLinesOutput(Console& console, bool outlastReader) {
  return std::make_unique<PrintedJsonLines>(console, outlastReader);
}

void writeSkipped(std::span<const grading::SkippedFile> skipped, const Console& console, Stream& stream) {
  constexpr std::size_t kMostOnTerminal = 10;
  if (skipped.empty()) return;
  const std::string heading = console.word(report::label::kSkipped) + " (" + std::to_string(skipped.size()) + "):";
  stream.writeLine();
  stream.writeLine(stream.style()(Ink::Bold, heading));
  for (const std::span<const grading::SkippedFile> group : report::groupedByReason(skipped)) {
    const std::size_t shown = stream.isTerminal() ? std::min(group.size(), kMostOnTerminal) : group.size();
    stream.writeLine(console.word(group.front().reason) + ':');
    for (const grading::SkippedFile& file : group.first(shown)) stream.writeLine("  " + escapeTerminalLine(file.file));
    if (shown < group.size()) {
      stream.writeLine("  " + console.word(Message(msg::kGradeMoreFiles, {{"count", group.size() - shown}})));
    }
  }
}

}  // namespace kletka::cli
