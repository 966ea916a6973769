#pragma once

#include <cstddef>
#include <exception>
#include <optional>
#include <string>

#include "base/encoding.h"
#include "interpreter/host.h"
#include "interpreter/library/meter.h"
#include "interpreter/library/slot.h"
#include "interpreter/library/text.h"
#include "interpreter/type.h"

namespace kletka::library {

/// The host has no more input yet. Nothing was consumed, so the same read can be tried again.
class InputPending : public std::exception {};

/// What `ввод` reads from: the host's console, or the bytes of a file. Every read may throw InputPending or RunError.
class Reader {
 public:
  Reader(Host& console, Meter& meter) : meter_(meter), console_(&console) {}
  Reader(std::string bytes, Meter& meter);
  Reader(const Reader&) = delete;
  Reader& operator=(const Reader&) = delete;
  ~Reader() { meter_.release(bytes_.size()); }

  /// For a file. Without an encoding, the one detected in its bytes is used.
  void setEncoding(std::optional<Encoding> encoding) { encoding_ = encoding.value_or(detected_); }
  void rewind();

  /// A цел, вещ, лог or сим.
  Slot readScalar(Type type);
  void readLine(Text& line);
  void skipLine();
  /// One word, or a string in quotes. False at the end of the text.
  bool readQuoted(Text& text);

  bool isAtEnd();
  /// Consumes blanks and line ends; true if anything follows them.
  bool hasData();

 private:
  void begin();
  std::optional<char32_t> peek();
  std::optional<char32_t> next();
  bool hasBytes(std::size_t count);
  void skipSeparators();
  void takeWord(Text& word);

  Meter& meter_;
  Host* console_ = nullptr;  ///< Null for a file, and once the host's input has ended.
  bool isFile_ = false;
  bool isPastStart_ = false;  ///< What the console has read is dropped, so position 0 may not be its start.
  std::string bytes_;
  std::size_t position_ = 0;
  std::size_t start_ = 0;  ///< Where the current read began.
  std::size_t peekedBytes_ = 0;
  Encoding detected_ = Encoding::Utf8;
  Encoding encoding_ = Encoding::Utf8;
  bool wordEndedLine_ = false;  ///< The last read consumed a line feed as the separator after its word.
};

}  // namespace kletka::library
