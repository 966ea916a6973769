#include "verifier/task/document.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/lines.h"
#include "base/utf.h"
#include "verifier/task/messages.h"
#include "verifier/task/suggestion.h"
#include "verifier/task/toml_library.h"

namespace kletka::task {
namespace {

/// A task nests four deep. What lies deeper is never looked at, so it is not copied.
constexpr int kCopiedDepth = 6;

Entry copyEntry(const toml::node& node, std::string_view key, int depth) {
  Entry entry{Entry::Kind::Other, std::string(key), static_cast<int>(node.source().begin.line)};
  if (depth > kCopiedDepth) return entry;
  if (const auto* text = node.as_string()) {
    entry.kind = Entry::Kind::Text;
    entry.text = text->get();
  } else if (const auto* integer = node.as_integer()) {
    entry.kind = Entry::Kind::Integer;
    entry.number = integer->get();
    entry.text = std::to_string(entry.number);
  } else if (const auto* flag = node.as_boolean()) {
    entry.kind = Entry::Kind::Flag;
    entry.number = flag->get() ? 1 : 0;
  } else if (const auto* list = node.as_array()) {
    entry.kind = Entry::Kind::List;
    for (const toml::node& item : *list) entry.items.push_back(copyEntry(item, shortened(key), depth + 1));
  } else if (const auto* table = node.as_table()) {
    entry.kind = Entry::Kind::Table;
    for (const auto& item : *table) entry.items.push_back(copyEntry(item.second, item.first.str(), depth + 1));
    std::stable_sort(entry.items.begin(), entry.items.end(),
                     [](const Entry& left, const Entry& right) { return left.line < right.line; });
  }
  return entry;
}

/// TOML knows only the plain space, but text copied from a page or a document is full of others.
std::string withPlainSpaces(std::string_view text) {
  std::string plain;
  plain.reserve(text.size());
  while (!text.empty()) {
    const char32_t character = takeCharacter(text);
    appendUtf8(plain, isBlank(character) && character != '\t' ? U' ' : character);
  }
  return plain;
}

void refuseDeepKeys(const std::vector<std::string_view>& lines) {
  for (std::size_t index = 0; index < lines.size(); ++index) {
    if (std::count(lines[index].begin(), lines[index].end(), '.') > kMaxDotsOnLine) {
      throw InputError(Message(msg::kTaskTooManyDots, {{"limit", kMaxDotsOnLine}}), static_cast<int>(index) + 1);
    }
  }
}

bool mentions(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

/// The library's description only helps to choose our own.
Message syntaxAdvice(std::string_view description, std::string_view line) {
  if (mentions(description, "redefine")) return msg::kTaskAdviceRepeatedKey;
  if (mentions(description, "representable") || mentions(description, "maximum length")) return msg::kTaskAdviceNumber;
  if (mentions(description, "escape")) return msg::kTaskAdviceBackslash;
  if (mentions(description, "parsing string")) return msg::kTaskAdviceOpenString;
  if (mentions(line, "“") || mentions(line, "”") || mentions(line, "= «")) return msg::kTaskAdviceQuotes;
  if (mentions(description, "parsing array")) return msg::kTaskAdviceList;
  if (mentions(description, "parsing inline table")) return msg::kTaskAdviceTable;
  return msg::kTaskAdviceKeyAndValue;
}

}  // namespace

Entry parseDocument(std::string_view text) {
  const std::string plain = withPlainSpaces(text);
  const std::vector<std::string_view> lines = splitLines(plain);
  refuseDeepKeys(lines);
  try {
    return copyEntry(toml::parse(plain), "", 0);
  } catch (const toml::parse_error& error) {
    const std::size_t line = std::min<std::size_t>(error.source().begin.line, lines.size());
    const std::string_view written = line > 0 ? trimmed(lines[line - 1]) : "";
    const Message message(msg::kTaskSyntax, {{"text", shortened(written, 60)}});
    throw InputError(message.withHint(syntaxAdvice(error.description(), written)), static_cast<int>(line));
  }
}

std::string escapeToml(std::string_view text, bool keepLines) {
  std::string escaped;
  for (const char c : text) {
    const auto code = static_cast<unsigned char>(c);
    if (c == '"' || c == '\\') escaped += '\\';
    const bool isControl = (code < ' ' && !(keepLines && c == '\n')) || code == 0x7F;
    escaped += isControl ? fmt::format("\\u{:04X}", code) : std::string(1, c);
  }
  return escaped;
}

void Entry::fail(const Message& message) const { throw InputError(message, line); }

void Entry::expect(Kind wanted, const Wording& otherwise) const {
  if (kind != wanted) fail(Message(otherwise, {{"key", shortened(key)}}));
}

const std::string& Entry::asText() const {
  expect(Kind::Text, msg::kTaskNeedsText);
  return text;
}

std::int64_t Entry::asInteger() const {
  expect(Kind::Integer, msg::kTaskNeedsInteger);
  return number;
}

bool Entry::asFlag() const {
  expect(Kind::Flag, msg::kTaskNeedsFlag);
  return number != 0;
}

const std::vector<Entry>& Entry::asList() const {
  expect(Kind::List, msg::kTaskNeedsList);
  return items;
}

const std::string& Entry::asFormula() const {
  if (kind != Kind::Integer) expect(Kind::Text, msg::kTaskNeedsFormula);
  return text;
}

void Entry::expectKeys(const std::vector<std::string>& known) const {
  expect(Kind::Table, msg::kTaskNeedsTable);
  for (const Entry& item : items) {
    if (std::find(known.begin(), known.end(), item.key) != known.end()) continue;
    const Message unknown(msg::kTaskUnknownKey, {{"key", shortened(item.key)}, {"known", joinedWithCommas(known)}});
    item.fail(countCharacters(item.key) > 1 ? withNearNames(unknown, item.key, known) : unknown);
  }
}

const Entry* Entry::find(std::string_view name) const {
  const auto found = std::find_if(items.begin(), items.end(), [&](const Entry& item) { return item.key == name; });
  return found == items.end() ? nullptr : &*found;
}

const Entry& Entry::require(std::string_view name) const {
  const Entry* found = find(name);
  if (!found) fail(Message(msg::kTaskMissingKey, {{"key", name}, {"table", key}}));
  return *found;
}

}  // namespace kletka::task
