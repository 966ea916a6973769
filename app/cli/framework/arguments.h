#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "app/cli/framework/command.h"
#include "base/message.h"

namespace kletka::cli {

/// A command line, parsed and checked against its Command. Options are named without their dashes.
class Arguments {
 public:
  /// Throws InputError for wrong usage. With --help or --version, operands may be missing.
  Arguments(const Command& command, std::span<const std::string> words);

  const std::vector<std::string>& operands() const { return operands_; }

  bool has(std::string_view option) const { return values_.contains(option); }
  std::optional<std::string> value(std::string_view option) const;
  std::vector<std::string> values(std::string_view option) const;

  /// Throws InputError when the option is absent.
  std::string required(std::string_view option) const;
  /// Throws InputError unless the value is a whole number in `least..most`.
  std::optional<std::int64_t> number(std::string_view option, std::int64_t least, std::int64_t most = INT64_MAX) const;
  /// Throws InputError when both are given.
  void refuseTogether(std::string_view first, std::string_view second) const;

 private:
  void add(const Option& option, const std::string& value);
  void checkOperands(const Command& command) const;
  void checkOutputs(const Command& command) const;

  std::vector<std::string> operands_;
  std::map<std::string, std::vector<std::string>, std::less<>> values_;
};

/// "a|b" as {"a", "b"}.
std::vector<std::string> splitChoices(std::string_view choices);

/// `message` with the nearest of `known` as its hint, if any is near `written`.
Message suggesting(const Message& message, std::string_view written, const std::vector<std::string>& known);

}  // namespace kletka::cli
