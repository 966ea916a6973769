#include "app/cli/framework/command_line.h"

#include <algorithm>
#include <cstdlib>
#include <exception>
#include <new>

#include "app/cli/framework/arguments.h"
#include "app/cli/framework/console.h"
#include "app/cli/framework/messages.h"
#include "app/cli/framework/show_diagnostic.h"
#include "interpreter/vm/machine.h"

namespace kletka::cli {
namespace {

constexpr std::string_view kVersionLine = "kletka " KLETKA_VERSION "\n";

/// Read before parsing, so that a usage error is already in the right language.
Language chosenLanguage(const std::vector<std::string>& words) {
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string given = words[i] == "--lang" && i + 1 < words.size() ? "--lang=" + words[i + 1] : words[i];
    if (given == "--lang=en") return Language::English;
    if (given == "--lang=ru") return Language::Russian;
  }
  for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    const char* locale = std::getenv(variable);
    if (locale == nullptr || *locale == '\0') continue;
    return std::string_view(locale).starts_with("en") ? Language::English : Language::Russian;
  }
  return Language::Russian;
}

/// Removes the command's name from `words`. Options may stand before it; of those only --lang takes a value.
std::string takeCommandName(CommandList commands, std::vector<std::string>& words) {
  auto first = words.begin();
  while (first != words.end() && first->starts_with('-'))
    first += *first == "--lang" && first + 1 != words.end() ? 2 : 1;
  if (first == words.end()) return "";
  std::string name = *first;
  first = words.erase(first);
  const auto isInGroup = [&](const Command* command) { return command->name.starts_with(name + " "); };
  if (first != words.end() && !first->starts_with('-') && std::any_of(commands.begin(), commands.end(), isInGroup)) {
    name += " " + *first;
    words.erase(first);
  }
  return name;
}

ExitStatus runCommand(const Command& command, const std::vector<std::string>& words, Console& console) {
  const Arguments arguments(command, words);
  if (arguments.has("no-jit")) forbidNativeCode();
  if (!arguments.has("help") && !arguments.has("version")) return command.run(arguments, console);
  console.out().write(arguments.has("help") ? commandHelp(command, console.language()) : kVersionLine);
  return ExitStatus::Success;
}

/// For a line that names no command, or only a group such as "task".
ExitStatus showOverview(CommandList commands, const std::vector<std::string>& words, Console& console) {
  constexpr Command kNoCommand{};
  const Arguments arguments(kNoCommand, words);
  const bool wasAskedFor = arguments.has("help") || arguments.has("version");
  Stream& stream = wasAskedFor ? console.out() : console.err();
  stream.write(arguments.has("version") ? kVersionLine : overviewHelp(commands, console.language()));
  return wasAskedFor ? ExitStatus::Success : ExitStatus::BadInput;
}

ExitStatus chooseAndRun(CommandList commands, std::vector<std::string> words, Console& console) {
  std::string name = takeCommandName(commands, words);
  if (name == "help") {
    name = takeCommandName(commands, words);
    words.emplace_back("--help");
  }
  std::vector<const Command*> group;
  std::vector<std::string> names;
  for (const Command* command : commands) {
    if (command->name == name) return runCommand(*command, words, console);
    if (name.empty() || command->name.starts_with(name + " ")) group.push_back(command);
    names.emplace_back(command->name);
  }
  if (!group.empty()) return showOverview(group, words, console);
  const Message unknown(msg::kUsageUnknownCommand, {{"command", name}});
  if (!name.ends_with(".kum")) throw InputError(suggesting(unknown, name, names));
  throw InputError(unknown.withHint(Message(msg::kUsageDidYouMean, {{"name", "kletka run " + name}})));
}

/// Gives `work` a console in the user's language, and turns whatever it throws into a message and an exit status.
template <typename Work>
ExitStatus runShowingErrors(const std::vector<std::string>& words, Work&& work) {
  Console console(chosenLanguage(words));
  try {
    const ExitStatus status = work(console);
    console.out().flush();
    return status;
  } catch (const InputError& error) {
    showError(console, error.diagnostic());
  } catch (const OutputLost& lost) {
    if (!lost.readerLeft) showError(console, {msg::kOutputFailed});
  } catch (const std::bad_alloc&) {
    showError(console, {msg::kOutOfMemory});
    return ExitStatus::LimitReached;
  } catch (const std::exception& error) {
    showError(console, {Message(msg::kInternalError, {{"detail", error.what()}})});
  }
  return ExitStatus::BadInput;
}

}  // namespace

ExitStatus runCommandLine(CommandList commands, const std::vector<std::string>& words) {
  return runShowingErrors(words, [&](Console& console) { return chooseAndRun(commands, words, console); });
}

ExitStatus runCommandLine(const Command& command, const std::vector<std::string>& words) {
  return runShowingErrors(words, [&](Console& console) { return runCommand(command, words, console); });
}

}  // namespace kletka::cli
