#pragma once

#include <string>
#include <vector>

#include "grading/marking/row.h"

// A gradebook as files. CSV and JSON are made a row at a time, so that a class of any size can be streamed.
namespace kletka::report {

/// One object and an LF.
std::string jsonLine(const grading::Row& row, Language language);

/// The byte order mark and the column names. Russian Excel opens the header and the lines as they are.
std::string csvHeader(bool withStoredMarks, Language language);
std::string csvLine(const grading::Row& row, bool withStoredMarks, Language language);

struct HtmlOptions {
  Language language = Language::Russian;
  std::string title{};                          ///< Grader::title().
  std::string source{};                         ///< What was marked: the folder's or the archive's name.
  std::vector<grading::SkippedFile> skipped{};  ///< Grader::skipped().
};

/// One page that needs no other file and runs no script. Rows should carry their evidence.
std::string htmlReport(const std::vector<grading::Row>& rows, const HtmlOptions& options);

}  // namespace kletka::report
