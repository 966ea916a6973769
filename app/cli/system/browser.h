#pragma once

#include <filesystem>

namespace kletka::cli {

/// Shows a local page in the user's browser: the program that $BROWSER names, or else the system's choice. No shell
/// sees the path. False if no browser could be started.
bool openInBrowser(const std::filesystem::path& page);

/// The user's own folder for files that can be made again; it need not exist yet. Empty if the system names none.
std::filesystem::path cacheFolder();

}  // namespace kletka::cli
