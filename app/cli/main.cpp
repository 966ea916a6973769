#include <string>
#include <vector>

#include "app/cli/commands.h"
#include "app/cli/framework/dispatch.h"
#include "app/cli/system/interrupt.h"
#include "app/cli/system/platform.h"

int main(int argc, char** argv) {
  namespace cli = kletka::cli;
  std::vector<std::string> words = cli::startProcess(argc, argv);
  if (!words.empty()) words.erase(words.begin());
  cli::installInterruptHandler();
  return static_cast<int>(cli::dispatch(cli::kCommands, words));
}
