#include "app/cli/grade/outputs.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <vector>

#include "app/cli/grade/messages.h"
#include "app/cli/system/files.h"
#include "base/escape.h"
#include "grading/report/gradebook.h"
#include "grading/report/messages.h"

namespace kletka::cli {
namespace {

class ReportFile : public RowOutput {
 public:
  ReportFile(const std::string& path, const report::Options& options)
      : writer_(reportFormatOf(path), options), file_(path) {
    file_.write(writer_.start());
  }

  void add(const grading::Row& row) override { file_.write(writer_.add(row)); }
  void finish() override {
    file_.write(writer_.finish());
    file_.commit();
  }

 private:
  report::Writer writer_;
  PendingFile file_;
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

report::Format reportFormatOf(const std::string& path) {
  if (const std::optional<report::Format> format = report::formatOf(path)) return *format;
  throw InputError(Diagnostic{msg::kGradeReportFormat, {}, path});
}

std::unique_ptr<RowOutput> reportFile(const std::string& path, const report::Options& options) {
  return std::make_unique<ReportFile>(path, options);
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
