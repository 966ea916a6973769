#include "app/cli/framework/arguments.h"

#include <algorithm>
#include <boost/program_options/errors.hpp>
#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <charconv>
#include <system_error>

#include "app/cli/framework/messages.h"
#include "app/cli/framework/options.h"
#include "app/cli/system/files.h"
#include "base/diagnostic.h"
#include "base/similar.h"
#include "base/utf.h"

namespace kletka::cli {
namespace {

namespace po = boost::program_options;

std::vector<po::option> splitWords(std::span<const Option> options, std::span<const std::string> words) {
  po::options_description described;
  std::vector<std::string> spellings;
  for (const Option& option : options) {
    const std::string name(option.name);
    spellings.push_back("--" + name);
    described.add_options()(name == "help" ? "help,h" : name.c_str(),
                            new po::untyped_value(option.value == ValueKind::None), "");
  }
  // Options may not be abbreviated: a short form that works today would turn ambiguous when an option is added.
  constexpr int kStyle = po::command_line_style::unix_style & ~po::command_line_style::allow_guessing;
  try {
    return po::command_line_parser({words.begin(), words.end()}).options(described).style(kStyle).run().options;
  } catch (const po::unknown_option& error) {
    const std::string written = error.get_option_name().substr(0, error.get_option_name().find('='));
    throw InputError(suggesting(Message(msg::kUsageUnknownOption, {{"option", written}}), written, spellings));
  } catch (const po::invalid_syntax& error) {
    const bool extra = error.kind() == po::invalid_syntax::extra_parameter;
    throw InputError(
        Message(extra ? msg::kUsageExtraValue : msg::kUsageMissingValue, {{"option", error.get_option_name()}}));
  }
}

void checkChoice(const std::string& written, std::string_view choices) {
  const std::vector<std::string> allowed = splitChoices(choices);
  if (std::find(allowed.begin(), allowed.end(), written) != allowed.end()) return;
  throw InputError(Message(msg::kUsageBadChoice, {{"value", written}, {"choices", choices}}));
}

/// Refuses "plan.pdf" for FILE.svg, since no viewer would open it. A name that promises no other format is fine.
void checkOutputName(const Option& option, const std::string& path) {
  constexpr std::string_view kFormats[] = {".bmp", ".doc", ".docx", ".emf", ".eps", ".gif",  ".jpeg", ".jpg", ".odt",
                                           ".pdf", ".png", ".ps",   ".svg", ".tif", ".tiff", ".webp", ".wmf", ".zip"};
  const std::string_view placeholder = option.placeholder.english;
  const std::size_t dot = placeholder.find('.');
  if (dot == std::string_view::npos) return;
  const std::string_view written = placeholder.substr(dot);
  const std::string name = toLower(path);
  for (const std::string_view format : kFormats) {
    if (format == written || !name.ends_with(format)) continue;
    const Message message(msg::kUsageWrongFormat, {{"option", option.name}, {"written", written}, {"asked", format}});
    throw InputError(Diagnostic{message, {}, path});
  }
}

bool namesSameFile(const std::string& first, const std::string& second) {
  std::error_code ignored;
  return std::filesystem::is_regular_file(toPath(first), ignored) &&
         std::filesystem::equivalent(toPath(first), toPath(second), ignored);
}

bool namesInput(ValueKind kind) { return kind == ValueKind::InputFile || kind == ValueKind::Task; }

}  // namespace

Arguments::Arguments(const Command& command, std::span<const std::string> words) {
  const std::vector<Option> options = allOptions(command);
  for (const po::option& given : splitWords(options, words)) {
    const std::string value = given.value.empty() ? "" : given.value.front();
    const auto option =
        std::find_if(options.begin(), options.end(), [&](const Option& each) { return each.name == given.string_key; });
    if (option == options.end()) {
      operands_.push_back(value);
    } else {
      add(*option, value);
    }
  }
  if (has("help") || has("version")) return;
  checkOperands(command);
  checkOutputs(command);
}

void Arguments::add(const Option& option, const std::string& value) {
  const std::string spelling = "--" + std::string(option.name);
  if (option.value != ValueKind::None) {
    if (value.empty() || value.starts_with("--")) {
      throw InputError(Message(msg::kUsageMissingValue, {{"option", spelling}}));
    }
    if (has(option.name) && !option.repeatable) throw InputError(Message(msg::kUsageRepeated, {{"option", spelling}}));
  }
  if (option.value == ValueKind::Choice) checkChoice(value, option.choices);
  if (option.value == ValueKind::OutputFile) checkOutputName(option, value);
  values_[std::string(option.name)].push_back(value);
}

void Arguments::checkOperands(const Command& command) const {
  const Operands& wanted = command.operands;
  if (!operands_.empty() && !wanted.firstChoices.empty()) checkChoice(operands_.front(), wanted.firstChoices);
  if (operands_.size() < wanted.least) {
    throw InputError(Message(msg::kUsageTooFewOperands, {{"command", command.name}, {"example", command.example}}));
  }
  if (operands_.size() > wanted.most) {
    throw InputError(Message(msg::kUsageExtraOperand, {{"operand", operands_[wanted.most]}}));
  }
}

void Arguments::checkOutputs(const Command& command) const {
  std::vector<std::string> inputs = namesInput(command.operands.value) ? operands_ : std::vector<std::string>();
  std::vector<std::string> outputs;
  for (const Option& option : command.options) {
    for (const std::string& path : values(option.name)) {
      if (namesInput(option.value)) inputs.push_back(path);
      if (option.value == ValueKind::OutputFile) outputs.push_back(path);
    }
  }
  if (std::count(inputs.begin(), inputs.end(), "-") > 1) throw InputError(msg::kUsageInputTwice);
  for (const std::string& output : outputs) {
    const auto isOutput = [&](const std::string& input) { return namesSameFile(input, output); };
    if (std::any_of(inputs.begin(), inputs.end(), isOutput)) {
      throw InputError(Diagnostic{msg::kUsageOverwritesInput, {}, output});
    }
  }
}

std::optional<std::string> Arguments::value(std::string_view option) const {
  const auto found = values_.find(option);
  if (found == values_.end()) return std::nullopt;
  return found->second.back();
}

std::vector<std::string> Arguments::values(std::string_view option) const {
  const auto found = values_.find(option);
  return found == values_.end() ? std::vector<std::string>() : found->second;
}

std::string Arguments::required(std::string_view option) const {
  if (!has(option)) throw InputError(Message(msg::kUsageOptionNeeded, {{"option", option}}));
  return *value(option);
}

std::optional<std::int64_t> Arguments::number(std::string_view option, std::int64_t least, std::int64_t most) const {
  const std::optional<std::string> text = value(option);
  if (!text) return std::nullopt;
  std::int64_t result = 0;
  const char* end = text->data() + text->size();
  const std::from_chars_result parsed = std::from_chars(text->data(), end, result);
  if (parsed.ec == std::errc() && parsed.ptr == end && result >= least && result <= most) return result;
  throw InputError(Message(most == INT64_MAX ? msg::kUsageNumberFrom : msg::kUsageNumberBetween,
                           {{"option", option}, {"value", *text}, {"least", least}, {"most", most}}));
}

void Arguments::refuseTogether(std::string_view first, std::string_view second) const {
  if (has(first) && has(second)) throw InputError(Message(msg::kUsageConflict, {{"first", first}, {"second", second}}));
}

std::vector<std::string> splitChoices(std::string_view choices) {
  std::vector<std::string> result;
  while (!choices.empty()) {
    const std::string_view choice = choices.substr(0, choices.find('|'));
    result.emplace_back(choice);
    choices.remove_prefix(std::min(choice.size() + 1, choices.size()));
  }
  return result;
}

Message suggesting(const Message& message, std::string_view written, const std::vector<std::string>& known) {
  const std::vector<std::string> near = similarNames(written, known, 1);
  return near.empty() ? message : message.withHint(Message(msg::kUsageDidYouMean, {{"name", near.front()}}));
}

}  // namespace kletka::cli
