#include "grading/homework/hand_in.h"

#include <algorithm>
#include <iterator>
#include <nlohmann/json.hpp>
#include <utility>

#include "base/diagnostic.h"
#include "base/lines.h"
#include "grading/homework/class_list.h"
#include "grading/homework/messages.h"
#include "grading/homework/packing.h"
#include "grading/homework/stored.h"
#include "grading/intake/name_words.h"
#include "grading/intake/program_files.h"

namespace kletka::homework {
namespace {

constexpr StoredFormat kHandInFormat{"hand-in", 1, msg::kHandInDamaged, msg::kHandInNewer};
constexpr std::size_t kNowhere = std::string_view::npos;

constexpr std::string_view kInFileName = " - ";
constexpr std::string_view kInHeading = " · ";
constexpr Phrase kHeadingStart{"Клетка · ", "Kletka · "};

/// How packed work stands in a text: `kletka1:DIGITS:end`, or a link's `#v1=DIGITS`.
struct Marker {
  std::string_view start;
  char afterVersion;
  bool mayBeWrapped;  ///< It stands in the middle of a long line.
};
constexpr Marker kMessageMarker{"kletka", ':', false};
constexpr Marker kLinkMarker{"#v", '=', true};
constexpr std::string_view kMessageEnd = ":end";
/// What mail puts into a long line.
constexpr std::string_view kWrapping = " \t\r\n>";

/// They bound the work that one text can cause.
constexpr std::size_t kMostInOneText = 2000;
constexpr std::size_t kMostUnpackedBytes = std::size_t{32} << 20;

bool isUntouched(const std::string& program) {
  return trimmed(program).empty() || (program.find('|') == kNowhere && grading::hasNoCommands(program));
}

Received faulty(Message why) { return {{}, std::move(why)}; }

std::string textAt(const json::Value& object, const char* key) {
  const auto found = object.find(key);
  return found != object.end() && found->is_string() ? found->get<std::string>() : std::string();
}

Received readHandIn(std::string_view text) {
  const std::optional<json::Value> value = parseObject(text);
  if (!value) return faulty(msg::kHandInDamaged);
  Received received{{.pupil = tidyName(textAt(*value, "pupil"))}};
  try {
    requireFormat(*value, kHandInFormat);
    if (!isSealedBy(*value, "seal")) throw InputError(msg::kHandInEdited);
    received.assignment = value->at("assignment");
    received.title = tidyName(textAt(*value, "title"));
    received.variant = value->at("variant");
    if (received.assignment.empty() || value->at("answers").size() > kMaxHandoutTasks) {
      throw InputError(msg::kHandInDamaged);
    }
    for (const json::Value& answer : value->at("answers")) {
      received.answers.push_back({answer.at("task"), answer.at("program")});
    }
  } catch (const InputError& error) {
    received.fault = error.diagnostic().message;
  } catch (const json::Value::exception&) {
    received.fault = msg::kHandInDamaged;
  }
  return received;
}

bool isPersonsName(std::string_view name) { return grading::nameKindOf(name) >= grading::NameKind::Surname; }

/// The task that a link carries is the sender's, so only its name is taken.
Received readLink(std::string_view text) {
  const std::optional<json::Value> value = parseObject(text);
  if (!value || !value->contains("program") || !value->at("program").is_string()) {
    return faulty(msg::kHandInLinkDamaged);
  }
  const json::Value task = value->value("task", json::Value());
  Received received{{.answers = {{textAt(task, "name"), textAt(*value, "program")}}}};
  if (const auto files = value->find("files"); files != value->end() && files->is_object()) {
    for (const auto& file : files->items()) {
      if (file.value().is_string()) received.answers.front().files[file.key()] = file.value().get<std::string>();
    }
  }
  // A work is called after its task until the pupil renames it.
  const std::string name = tidyName(textAt(*value, "name"));
  if (isPersonsName(name) && textAt(task, "source").find(name) == kNowhere) received.pupil = name;
  return received;
}

/// From the line for people that stands before a message.
std::string nameInHeading(std::string_view before) {
  for (const std::string_view start : {kHeadingStart.russian, kHeadingStart.english}) {
    const std::size_t at = before.rfind(start);
    if (at == kNowhere) continue;
    const std::string_view rest = before.substr(at + start.size());
    return tidyName(rest.substr(0, std::min(rest.find(kInHeading), rest.find('\n'))));
  }
  return {};
}

/// «ученик 01: LINK» on one line, or Telegram's «ученик 01, [date]» on the line above.
std::string nameBeforeLink(std::string_view before) {
  const std::size_t address = before.find_last_of(" \t\n");
  std::string_view line = trimmed(before.substr(0, address == kNowhere ? 0 : address));
  line.remove_prefix(line.rfind('\n') + 1);
  if (line.starts_with('[')) line.remove_prefix(line.find(']') + 1);
  const std::string name = tidyName(line.substr(0, line.find_first_of(":,")));
  constexpr std::size_t kMostWords = 3;
  return isPersonsName(name) && grading::wordsOf(name).size() <= kMostWords ? name : std::string();
}

bool hasWord(std::string_view text, std::string_view word) {
  const auto endsWord = [text](std::size_t at) { return at >= text.size() || trimmed(text.substr(at, 1)).empty(); };
  for (std::size_t at = text.find(word); at != kNowhere; at = text.find(word, at + 1)) {
    if ((at == 0 || endsWord(at - 1)) && endsWord(at + word.size())) return true;
  }
  return false;
}

/// Mail and messengers escape the signs of an address. An escaped blank or line break becomes a carriage return, which
/// a link passes over and which parts no words.
std::string withLinkSignsUnescaped(std::string_view text) {
  constexpr std::pair<std::string_view, char> kEscapes[] = {{"%23", '#'},  {"%3D", '='},  {"%3d", '='},  {"%20", '\r'},
                                                            {"%0D", '\r'}, {"%0d", '\r'}, {"%0A", '\r'}, {"%0a", '\r'}};
  std::string plain;
  plain.reserve(text.size());
  while (!text.empty()) {
    const auto isHere = [text](const auto& escape) { return text.starts_with(escape.first); };
    const auto* found =
        text.front() == '%' ? std::find_if(std::begin(kEscapes), std::end(kEscapes), isHere) : std::end(kEscapes);
    const bool isEscape = found != std::end(kEscapes);
    plain += isEscape ? found->second : text.front();
    text.remove_prefix(isEscape ? found->first.size() : 1);
  }
  return plain;
}

/// Goes through a text once, from one piece of packed work to the next.
class TextScanner {
 public:
  explicit TextScanner(std::string_view text) : rest_(text) {}

  std::vector<Received> scan() {
    std::vector<Received> found;
    for (std::size_t at = 0; at < rest_.size();) {
      const bool isMessage = rest_[at] == kMessageMarker.start.front();
      const std::optional<Opening> opening = openingAt(at, isMessage ? kMessageMarker : kLinkMarker);
      if (!opening) {
        ++at;
        continue;
      }
      if (found.size() == kMostInOneText || unpacked_ > kMostUnpackedBytes) {
        found.push_back(faulty(msg::kHandInTooMany));
        break;
      }
      const std::string_view before = rest_.substr(0, at);
      rest_.remove_prefix(opening->end);
      at = 0;
      found.push_back(isMessage ? takeMessage(before, opening->isNewer) : takeLink(before, opening->isNewer));
    }
    return found;
  }

 private:
  /// A marker with its version.
  struct Opening {
    std::size_t end;
    bool isNewer;
  };

  std::optional<Opening> openingAt(std::size_t at, const Marker& marker) const {
    if (rest_[at] != marker.start.front()) return std::nullopt;
    const auto next = [&] {
      if (marker.mayBeWrapped) at = rest_.find_first_not_of(kWrapping, at);
      return at < rest_.size() ? rest_[at++] : '\0';
    };
    for (const char wanted : marker.start) {
      if (next() != wanted) return std::nullopt;
    }
    std::string version;
    char byte = next();
    for (; byte >= '0' && byte <= '9'; byte = next()) version += byte;
    if (version.empty() || byte != marker.afterVersion) return std::nullopt;
    return Opening{at, version != "1"};
  }

  std::optional<Unpacked> unpacked(std::string_view digits) {
    std::optional<Unpacked> data = unpack(digits, kMaxHandInBytes);
    // Deflate packs up to a thousand to one, and a failure may have gone all that way.
    unpacked_ += data ? data->text.size() : std::min(kMaxHandInBytes, 1000 * digits.size()) / 8;
    return data;
  }

  /// Mail wraps and quotes lines, so all up to the end mark is taken. The next message's colon ends a cut one.
  Received takeMessage(std::string_view before, bool isNewer) {
    const std::size_t end = rest_.find(':');
    const bool isWhole = end != kNowhere && rest_.substr(end).starts_with(kMessageEnd);
    const std::optional<Unpacked> data = isNewer ? std::nullopt : unpacked(rest_.substr(0, end));
    if (isWhole) rest_.remove_prefix(end);
    Received received = data ? readHandIn(data->text) : faulty(isNewer ? msg::kHandInNewer : msg::kHandInDamaged);
    if (received.pupil.empty()) received.pupil = nameInHeading(before);
    return received;
  }

  /// A link has no end mark, and may be wrapped and quoted too: its data tells where it ends.
  Received takeLink(std::string_view before, bool isNewer) {
    const auto lengthOf = [this](auto isPart) {
      return static_cast<std::size_t>(std::find_if_not(rest_.begin(), rest_.end(), isPart) - rest_.begin());
    };
    const std::size_t wrapped =
        lengthOf([](char byte) { return isPackedDigit(byte) || kWrapping.find(byte) != kNowhere; });
    const std::optional<Unpacked> data = isNewer ? std::nullopt : unpacked(rest_.substr(0, wrapped));
    rest_.remove_prefix(data ? data->length : lengthOf(isPackedDigit));
    Received received = data ? readLink(data->text) : faulty(isNewer ? msg::kHandInNewer : msg::kHandInLinkDamaged);
    if (std::string name = nameBeforeLink(before); !name.empty()) received.pupil = std::move(name);
    return received;
  }

  std::string_view rest_;
  std::size_t unpacked_ = 0;
};

}  // namespace

WrittenHandIn writeHandIn(const Handout& handout, const DealtPupil& pupil, const std::vector<std::string>& programs,
                          Language language) {
  const std::string name = tidyName(pupil.name);
  if (name.empty()) throw InputError(msg::kClassNoName);
  json::Value value = startStored(kHandInFormat);
  value["pupil"] = name;
  value["title"] = handout.title;
  value["assignment"] = handout.id;
  value["variant"] = pupil.variant;
  value["answers"] = json::Value::array();
  for (std::size_t index = 0; index < std::min(programs.size(), handout.tasks.size()); ++index) {
    if (isUntouched(programs[index])) continue;
    value["answers"].push_back({{"task", handout.tasks[index].name}, {"program", programs[index]}});
  }
  value["seal"] = checksumOf(value);

  WrittenHandIn written{asFileName(name).append(kInFileName) + asFileName(handout.title),
                        writeStored(value, true) + '\n',
                        std::string(kHeadingStart.in(language)).append(name).append(kInHeading) + handout.title};
  if (written.file.size() > kMaxHandInBytes) {
    throw InputError(Message(msg::kHandInTooLarge, {{"limit", kMaxHandInBytes >> 20}}));
  }
  if (handout.variants > 1) {
    const std::string variant = Message(msg::kHandoutVariant, {{"number", pupil.variant}}).text(language);
    written.fileName.append(kInFileName).append(variant);
    written.message.append(kInHeading).append(variant);
  }
  written.fileName += ".kletka";
  written.message.append("\n")
      .append(kMessageMarker.start)
      .append("1:")
      .append(pack(writeStored(value)))
      .append(kMessageEnd);
  return written;
}

std::vector<Received> findHandIns(std::string_view text, std::optional<std::string_view> fileName) {
  // A program inside a hand-in may itself hold a link.
  const bool isFile = trimmed(text).starts_with('{') && text.find("\"kletka\"") != kNowhere;
  std::vector<Received> found =
      isFile ? std::vector{readHandIn(text)} : TextScanner(withLinkSignsUnescaped(text)).scan();
  if (!isFile && !found.empty() && hasWord(text, "алг") && hasWord(text, "нач")) {
    found.push_back(faulty(msg::kHandInLooseProgram));
  }
  if (!fileName) return found;
  if (found.empty()) found.push_back(faulty(msg::kHandInDamaged));
  const std::size_t dash = fileName->find(kInFileName);
  if (found.front().pupil.empty() && dash != kNowhere) found.front().pupil = tidyName(fileName->substr(0, dash));
  return found;
}

}  // namespace kletka::homework
