#pragma once

#include <string>
#include <vector>

#include "app/cli/framework/arguments.h"
#include "app/cli/framework/command.h"
#include "app/cli/framework/console.h"
#include "grading/register/register.h"
#include "grading/register/totals.h"

// The files of a round of homework on a disk. Everything here throws InputError with the file's name.
namespace kletka::cli {

inline constexpr const char* kCopyExtension = ".kletka-assignment";
inline constexpr Phrase kRegisterPlaceholder{"ЖУРНАЛ", "REGISTER"};
inline constexpr Phrase kPagePlaceholder{"ФАЙЛ.html", "FILE.html"};
inline constexpr Phrase kDatePlaceholder{"ГГГГ-ММ-ДД", "YYYY-MM-DD"};
inline constexpr Phrase kTextPlaceholder{"ТЕКСТ", "TEXT"};
inline constexpr Option kSlipsOption{
    "slips",
    {"сохранить листки с разбором, по одному на ученика", "save a slip for each pupil, to print"},
    ValueKind::OutputFile,
    kPagePlaceholder};

/// The classroom page that this program carries, or that lies beside it.
std::string loadPage();

/// What --date says, or else the local date.
std::string chosenDate(const Arguments& arguments);

std::vector<std::string> loadClassList(const std::string& path, const Arguments& arguments);

homework::Register loadRegister(const std::string& path);
/// An empty one, named after the file, if there is no such file yet.
homework::Register loadOrStartRegister(const std::string& path);

/// `path` with the extension of a teacher's copy, and with a number before that if there is such a file already.
std::string freeCopyPathBeside(const std::string& path);

/// Writes the file whole, and says so on standard error.
void saveAndTell(const std::string& path, const std::string& bytes, Console& console);

/// An .xlsx with a sheet for each table.
std::string workbookBytes(const std::vector<homework::Table>& tables);

}  // namespace kletka::cli
