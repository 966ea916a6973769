#include "app/cli/commands.h"
#include "app/cli/framework/arguments.h"
#include "app/cli/framework/console.h"
#include "app/cli/framework/help.h"

namespace kletka::cli {
namespace {

ExitStatus printManual(const Arguments& arguments, Console& console) {
  const std::string& kind = arguments.operands().front();
  if (kind == "man") console.out().write(manPage(kCommands, console.language()));
  if (kind == "bash") console.out().write(bashCompletion(kCommands));
  if (kind == "zsh") console.out().write(zshCompletion(kCommands, console.language()));
  return ExitStatus::Success;
}

}  // namespace

constexpr Command kManualCommand{
    .name = "manual",
    .summary = {"Напечатать man-страницу или автодополнение для оболочки.", "Print the man page or shell completion."},
    .operands = {{"man|bash|zsh", "man|bash|zsh"}, 1, 1, ValueKind::Text, "man|bash|zsh"},
    .example = "source <(kletka manual bash)",
    .run = printManual,
};

}  // namespace kletka::cli
