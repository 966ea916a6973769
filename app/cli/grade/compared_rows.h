#pragma once

#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "app/cli/grade/outputs.h"
#include "grading/marking/copies.h"

namespace kletka::cli {

/// Holds rows back until their copies can be named, and then passes them on in order. The outputs must outlive it.
class ComparedRows {
 public:
  explicit ComparedRows(std::span<const std::unique_ptr<RowOutput>> outputs) : outputs_(outputs) {}

  void add(grading::Row row) {
    rows_.push_back(std::move(row));
    if (rows_.size() == grading::kRowsComparedAtOnce) flush();
  }

  void flush() {
    std::vector<grading::Row> rows = std::exchange(rows_, {});
    grading::nameCopies(rows);
    for (const grading::Row& row : rows) {
      for (const std::unique_ptr<RowOutput>& output : outputs_) output->add(row);
    }
  }

 private:
  std::span<const std::unique_ptr<RowOutput>> outputs_;
  std::vector<grading::Row> rows_;
};

}  // namespace kletka::cli
