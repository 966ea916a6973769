#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.h"

namespace kletka::task {

/// The most full stops on one line. Dotted keys nest tables, and the TOML library frees them by recursion.
inline constexpr int kMaxDotsOnLine = 500;

/// A value of a TOML file. The accessors throw InputError, naming the key and the line, for a value of another kind.
struct Entry {
  enum class Kind : std::uint8_t { Text, Integer, Flag, List, Table, Other };

  Kind kind = Kind::Other;
  std::string key{};  ///< For an item of a list, the list's key.
  int line = 0;
  std::string text{};          ///< Also an Integer's digits.
  std::int64_t number = 0;     ///< Also a Flag's truth.
  std::vector<Entry> items{};  ///< Of a List or a Table, in the order of the file.

  const std::string& asText() const;
  std::int64_t asInteger() const;
  bool asFlag() const;
  const std::vector<Entry>& asList() const;
  /// A string or a plain integer.
  const std::string& asFormula() const;

  /// Refuses anything but a table whose keys are all among `known`.
  void expectKeys(const std::vector<std::string>& known) const;
  /// Null if the table has no such key.
  const Entry* find(std::string_view name) const;
  const Entry& require(std::string_view name) const;

  [[noreturn]] void fail(const Message& message) const;

 private:
  void expect(Kind wanted, const Wording& otherwise) const;
};

/// The root table of a decoded text. Throws InputError if it is not TOML.
Entry parseDocument(std::string_view text);

/// `text` for use between TOML's double quotes; with `keepLines`, between tripled ones.
std::string escapeToml(std::string_view text, bool keepLines);

}  // namespace kletka::task
