#include "interpreter/library/input_reader.h"

#include <string_view>
#include <utility>

#include "base/utf.h"
#include "interpreter/library/colour.h"
#include "interpreter/library/messages.h"
#include "interpreter/library/value_text.h"

namespace kletka::library {
namespace {

constexpr char32_t kByteOrderMark = 0xFEFF;

bool isInputSeparator(char32_t character) {
  return character == ' ' || character == '\t' || character == '\r' || character == '\n';
}

/// The length of the UTF-8 sequence that starts with this byte.
std::size_t sequenceLength(unsigned char lead) {
  if (lead < 0xC0) return 1;
  if (lead < 0xE0) return 2;
  return lead < 0xF0 ? 3 : 4;
}

RunError unreadableWord(const Wording& wording, std::u32string_view word) {
  constexpr std::size_t kQuoted = 64;
  return RunError({wording, {{"word", shortened(toUtf8(word.substr(0, kQuoted)))}}});
}

Slot intOfWord(std::u32string_view word) {
  const auto [value, error] = parseInt(word);
  if (error == ParseError::None) return Slot::ofInt(value);
  if (error == ParseError::Empty) throw RunError(msg::kRunIntInputEnded);
  throw unreadableWord(error == ParseError::TooLarge ? msg::kRunIntInputTooLarge : msg::kRunIntInputMalformed, word);
}

Slot realOfWord(std::u32string_view word) {
  const auto [value, error] = parseReal(word);
  if (error == ParseError::None) return Slot::ofReal(value);
  if (error == ParseError::Empty) throw RunError(msg::kRunRealInputEnded);
  if (error == ParseError::TooLarge) throw unreadableWord(msg::kRunRealInputTooLarge, word);
  throw unreadableWord(error == ParseError::Malformed ? msg::kRunRealInputMalformed : msg::kRunRealInputExponent, word);
}

Slot boolOfWord(std::u32string_view word) {
  const std::optional<bool> value = parseBool(word);
  if (!value) throw RunError(msg::kRunBoolInputUnknown);
  return Slot::ofBool(*value);
}

Slot colourOfWord(std::u32string_view word) {
  const std::optional<kletka::Colour> colour = colourNamed(word);
  if (!colour)
    throw word.empty() ? RunError(msg::kRunColourInputEnded) : unreadableWord(msg::kRunColourInputUnknown, word);
  return Slot::ofInt(static_cast<std::int32_t>(*colour));
}

/// A Text that gives its memory back however the read ends.
class ScratchWord : public Text {
 public:
  explicit ScratchWord(Meter& meter) : meter_(meter) {}
  ScratchWord(const ScratchWord&) = delete;
  ScratchWord& operator=(const ScratchWord&) = delete;
  ~ScratchWord() { discard(meter_); }

 private:
  Meter& meter_;
};

}  // namespace

Reader::Reader(std::string bytes, Meter& meter) : meter_(meter), isFile_(true), bytes_(std::move(bytes)) {
  meter_.claim(bytes_.size());
  meter_.spendOnEach(bytes_.size());
  detected_ = encoding_ = detectEncoding(bytes_);
}

void Reader::rewind() {
  meter_.spendOnEach(position_);  // Opening paid for reading it once.
  position_ = 0;
  wordEndedLine_ = false;
}

Slot Reader::readScalar(Type type) {
  begin();
  if (type == Type::Char) {
    const std::optional<char32_t> character = next();
    if (!character) throw RunError(msg::kRunCharInputEnded);
    return Slot::ofChar(*character);
  }
  skipSeparators();
  ScratchWord word(meter_);
  takeWord(word);
  if (type == Type::Colour) return colourOfWord(word.view());
  if (type == Type::Int) return intOfWord(word.view());
  return type == Type::Real ? realOfWord(word.view()) : boolOfWord(word.view());
}

void Reader::readLine(Text& line) {
  // Someone who types a number and Enter does not mean that Enter as an empty line too.
  if (console_ != nullptr && console_->isInteractive() &&
      bytes_.find_first_not_of(" \t\r", position_) + 1 == bytes_.size() && bytes_.ends_with('\n')) {
    position_ = bytes_.size();
  }
  begin();
  line.reset(true);
  for (auto character = next(); character && *character != '\n'; character = next()) {
    if (*character != '\r') line.append({&*character, 1}, meter_);
  }
}

void Reader::skipLine() {
  const bool isDone = wordEndedLine_;
  begin();
  if (isDone) return;
  std::optional<char32_t> character = next();
  while (character && *character != '\n') character = next();
}

bool Reader::readQuoted(Text& text) {
  begin();
  skipSeparators();
  const std::optional<char32_t> quote = peek();
  if (!quote) return false;
  text.reset(true);
  if (*quote != '"' && *quote != '\'') {
    takeWord(text);
    return true;
  }
  next();
  for (auto character = next(); character && character != quote; character = next()) {
    text.append({&*character, 1}, meter_);
  }
  return true;
}

bool Reader::isAtEnd() {
  start_ = position_;
  return !peek();
}

bool Reader::hasData() {
  begin();
  skipSeparators();
  return peek().has_value();
}

void Reader::begin() {
  wordEndedLine_ = false;
  if (!isFile_ && position_ > bytes_.size() / 2) {
    meter_.release(position_);
    bytes_.erase(0, std::exchange(position_, 0));
    isPastStart_ = true;
  }
  start_ = position_;
}

void Reader::skipSeparators() {
  for (auto character = peek(); character && isInputSeparator(*character); character = peek()) next();
}

// As in Kumir 2, a file loses the separator after a word, while the console keeps it.
void Reader::takeWord(Text& word) {
  for (auto character = peek(); character && !isInputSeparator(*character); character = peek()) {
    word.append({&*character, 1}, meter_);
    next();
  }
  if (isFile_) wordEndedLine_ = next() == U'\n';
}

std::optional<char32_t> Reader::next() {
  const std::optional<char32_t> character = peek();
  if (character) position_ += peekedBytes_;
  return character;
}

std::optional<char32_t> Reader::peek() {
  if (!hasBytes(1)) return std::nullopt;
  const auto byteAt = [this](std::size_t offset) { return static_cast<unsigned char>(bytes_[position_ + offset]); };
  char32_t character = kReplacementCharacter;
  peekedBytes_ = 1;
  if (encoding_ == Encoding::Utf8) {
    hasBytes(sequenceLength(byteAt(0)));
    std::string_view rest = std::string_view(bytes_).substr(position_);
    character = takeCharacter(rest);
    peekedBytes_ = bytes_.size() - position_ - rest.size();
  } else if (encoding_ != Encoding::Utf16Le && encoding_ != Encoding::Utf16Be) {
    character = fromCodePage(byteAt(0), encoding_);
  } else if (hasBytes(2)) {
    const std::size_t high = encoding_ == Encoding::Utf16Le ? 1 : 0;
    character = byteAt(high) * 256U + byteAt(1 - high);
    peekedBytes_ = 2;
  }
  if (character != kByteOrderMark || position_ != 0 || isPastStart_) return character;
  position_ = peekedBytes_;
  return peek();
}

bool Reader::hasBytes(std::size_t count) {
  while (bytes_.size() - position_ < count && console_) {
    std::string piece;
    const InputState state = console_->read(piece);
    if (state == InputState::Pending) {
      position_ = start_;
      throw InputPending();
    }
    if (state == InputState::Ended) console_ = nullptr;
    meter_.claim(piece.size());
    meter_.spendOnEach(piece.size());
    bytes_ += piece;
  }
  return bytes_.size() - position_ >= count;
}

}  // namespace kletka::library
