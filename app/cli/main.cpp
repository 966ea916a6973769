#include <string>
#include <vector>

#include "app/cli/commands.h"
#include "app/cli/framework/dispatch.h"
#include "app/cli/judges/routing.h"
#include "app/cli/system/interrupt.h"
#include "app/cli/system/platform.h"

int main(int argc, char** argv) {
  namespace cli = kletka::cli;
  std::vector<std::string> words = cli::startProcess(argc, argv);
  cli::installInterruptHandler();
  if (const auto status = cli::runForJudge(cli::kCommands, words)) return static_cast<int>(*status);
  if (!words.empty()) words.erase(words.begin());
  return static_cast<int>(cli::dispatch(cli::kCommands, words));
}
