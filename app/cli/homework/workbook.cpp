// The register's tables as .xlsx, by libxlsxwriter.

#include <xlsxwriter.h>

#include <cstddef>
#include <filesystem>
#include <random>
#include <string>
#include <system_error>
#include <variant>
#include <vector>

#include "app/cli/homework/homework_files.h"
#include "app/cli/homework/messages.h"
#include "app/cli/system/files.h"
#include "base/diagnostic.h"
#include "base/escape.h"

namespace kletka::cli {
namespace {

[[noreturn]] void failWorkbook(const std::string& detail) {
  throw InputError(Message(msg::kWorkbookFailed, {{"detail", detail}}));
}

/// The library writes only to a named file, so it gets a folder that nobody else can enter.
class PrivateFolder {
 public:
  PrivateFolder() {
    std::error_code error;
    path_ = std::filesystem::temp_directory_path(error) / ("kletka-" + std::to_string(std::random_device()()));
    if (error || !std::filesystem::create_directory(path_, error)) failWorkbook(error.message());
    std::filesystem::permissions(path_, std::filesystem::perms::owner_all, error);
  }
  PrivateFolder(const PrivateFolder&) = delete;
  PrivateFolder& operator=(const PrivateFolder&) = delete;
  ~PrivateFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

struct CellFormats {
  lxw_format* heading;
  lxw_format* text;
};

CellFormats addFormats(lxw_workbook* workbook) {
  const CellFormats formats{workbook_add_format(workbook), workbook_add_format(workbook)};
  // With "@", a cell stays text even after it has been edited.
  format_set_num_format(formats.heading, "@");
  format_set_num_format(formats.text, "@");
  format_set_bold(formats.heading);
  format_set_text_wrap(formats.heading);
  return formats;
}

lxw_error addTable(lxw_workbook* workbook, const homework::Table& table, const CellFormats& formats) {
  constexpr double kNameWidth = 28;
  constexpr double kWidth = 16;
  lxw_worksheet* sheet = workbook_add_worksheet(workbook, table.name.c_str());
  if (sheet == nullptr) return LXW_ERROR_MEMORY_MALLOC_FAILED;
  if (table.rows.front().size() > LXW_COL_MAX) return LXW_ERROR_WORKSHEET_INDEX_OUT_OF_RANGE;
  worksheet_freeze_panes(sheet, 1, 1);
  worksheet_set_column(sheet, 0, 0, kNameWidth, nullptr);
  if (const auto last = static_cast<lxw_col_t>(table.rows.front().size() - 1); last > 0) {
    worksheet_set_column(sheet, 1, last, kWidth, nullptr);
  }
  for (lxw_row_t row = 0; row < table.rows.size(); ++row) {
    for (std::size_t index = 0; index < table.rows[row].size(); ++index) {
      const homework::TableCell& cell = table.rows[row][index];
      const auto column = static_cast<lxw_col_t>(index);
      lxw_error error = LXW_NO_ERROR;
      if (const auto* text = std::get_if<std::string>(&cell)) {
        error = worksheet_write_string(sheet, row, column, escapeTerminal(*text).c_str(),
                                       row == 0 ? formats.heading : formats.text);
      } else if (const auto* number = std::get_if<double>(&cell)) {
        error = worksheet_write_number(sheet, row, column, *number, nullptr);
      }
      if (error != LXW_NO_ERROR) return error;
    }
  }
  return LXW_NO_ERROR;
}

}  // namespace

std::string workbookBytes(const std::vector<homework::Table>& tables) {
  const PrivateFolder folder;
  const std::string path = fromPath(folder.path() / "register.xlsx");
  lxw_workbook* workbook = workbook_new(path.c_str());
  if (workbook == nullptr) failWorkbook(lxw_strerror(LXW_ERROR_MEMORY_MALLOC_FAILED));
  const CellFormats formats = addFormats(workbook);
  lxw_error error = LXW_NO_ERROR;
  for (const homework::Table& table : tables) {
    if (error == LXW_NO_ERROR) error = addTable(workbook, table, formats);
  }
  const lxw_error closing = workbook_close(workbook);
  if (error == LXW_NO_ERROR) error = closing;
  if (error != LXW_NO_ERROR) failWorkbook(lxw_strerror(error));
  return readFile(path, homework::kMaxRegisterBytes);
}

}  // namespace kletka::cli
