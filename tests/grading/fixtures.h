#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "grading/marking/grader.h"

namespace kletka::test {

/// Paths and their bytes.
using Files = std::map<std::string, std::string>;

grading::FileSet fileSetOf(const Files& files);
std::vector<grading::Row> markAll(const Files& files, grading::Assignment assignment);
/// Against the library's `wall-gap`, keeping details.
std::vector<grading::Row> markWallGap(const Files& files);

/// A whole program around these statements.
std::string robotProgram(std::string_view body);

/// Answers to `wall-gap`, named by their points.
std::string twoPointAnswer();
std::string onePointAnswer();
std::string zeroPointAnswer();

struct ZipItem {
  std::string name;
  std::string bytes;
  std::uint16_t flags = 0;
  std::uint16_t method = 8;  ///< Only 8 is really deflated.
  std::string extra{};
  std::optional<std::uint32_t> claimedSize{};
  bool wrongChecksum = false;
};

/// Written here byte by byte, so that a test can make the faulty archives that no library would.
std::string zipOf(const std::vector<ZipItem>& items);

/// A course of our own in "course/". Task 11, «Угол»: reach Б on two fields. Task 12, «Сумма»: add two numbers that
/// come from input files. Both lie in lesson 1.
Files smallCourse();

/// A program for task 11 around these statements.
std::string cornerAnswer(std::string_view body);

std::string workbookOf(const std::map<std::string, std::string>& programs,
                       const std::map<std::string, int>& marks = {});

}  // namespace kletka::test
