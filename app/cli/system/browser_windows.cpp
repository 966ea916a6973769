#ifdef _WIN32

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <shellapi.h>

#include <cstdlib>
#include <string>

#include "app/cli/system/browser.h"

namespace kletka::cli {
namespace {

/// ShellExecute starts the program that is registered for a file; no command interpreter takes part.
bool launches(const wchar_t* file, const wchar_t* arguments) {
  constexpr INT_PTR kLastErrorCode = 32;
  return reinterpret_cast<INT_PTR>(ShellExecuteW(nullptr, nullptr, file, arguments, nullptr, SW_SHOWNORMAL)) >
         kLastErrorCode;
}

}  // namespace

bool openInBrowser(const std::filesystem::path& page) {
  const wchar_t* chosen = _wgetenv(L"BROWSER");
  const std::wstring quoted = L'"' + page.wstring() + L'"';
  return (chosen && launches(chosen, quoted.c_str())) || launches(page.c_str(), nullptr);
}

std::filesystem::path cacheFolder() {
  const wchar_t* folder = _wgetenv(L"LOCALAPPDATA");
  return folder ? folder : L"";
}

}  // namespace kletka::cli

#endif
