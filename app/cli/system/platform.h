#pragma once

#include <cstdio>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What Windows and POSIX do differently. Each has its own implementation file.
namespace kletka::cli {

/// Sets up the standard streams and returns the command line in UTF-8, the program's name first.
std::vector<std::string> startProcess(int argc, char** argv);

/// Empty when the system will not say.
std::filesystem::path executablePath();

/// True when the program was opened by a double click, so that its console will vanish with it.
bool ownsItsConsole();

bool isTerminal(std::FILE* stream);

/// Whether the stream is a terminal that understands colour and cursor codes.
bool acceptsEscapeCodes(std::FILE* stream);

struct TerminalSize {
  int columns = 100;
  int rows = 30;
};

/// The defaults above when the stream is not a terminal.
TerminalSize terminalSize(std::FILE* stream);

/// Writes UTF-8 text. False if the stream no longer takes it.
bool writeText(std::FILE* stream, std::string_view text);

/// What standard input has ready, waiting until there is some. A terminal gives UTF-8. Empty at the end.
std::string readStandardInput();

/// Shows a local page in the user's browser: the program that $BROWSER names, or else the system's choice. No shell
/// sees the path. False if no browser could be started.
bool openInBrowser(const std::filesystem::path& page);

/// The user's own folder for a page that their browser is to open; it need not exist yet. It is the same every time,
/// since Firefox keeps a page's saved work by its path. Empty if the system names none.
std::filesystem::path pageFolder();

}  // namespace kletka::cli
