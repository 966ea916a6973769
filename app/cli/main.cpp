#include <string>
#include <vector>

#include "app/cli/commands.h"
#include "app/cli/framework/command_line.h"
#include "app/cli/judges/judges.h"
#include "app/cli/system/files.h"
#include "app/cli/system/interrupt.h"
#include "app/cli/system/platform.h"

// NOLINTNEXTLINE(bugprone-exception-escape): runCommandLine catches everything; before it, only allocation can fail
int main(int argc, char** argv) {
  namespace cli = kletka::cli;
  std::vector<std::string> words = cli::startProcess(argc, argv);
  cli::installInterruptHandler();
  if (const auto status = cli::runForJudge(cli::kCommands, words)) return static_cast<int>(*status);
  if (!words.empty()) words.erase(words.begin());
  // A double click, perhaps with a file dropped on the program: its console would close before anyone could read it.
  const bool namesNoCommand = words.empty() || (words.size() == 1 && cli::toPath(words[0]).is_absolute());
  if (namesNoCommand && cli::ownsItsConsole()) words.insert(words.begin(), "classroom");
  return static_cast<int>(cli::runCommandLine(cli::kCommands, words));
}
