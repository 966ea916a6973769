#pragma once

#include <cstdio>
#include <string>
#include <string_view>
#include <vector>

#include "app/cli/system/platform.h"
#include "base/message.h"
#include "base/terminal_style.h"
#include "world/picture/scene.h"

namespace kletka::cli {

/// Thrown when standard output takes no more.
struct OutputLost {
  bool readerLeft;  ///< As after `| head`, which needs no message.
};

/// Standard output or standard error. Only `writeForeign` and `writeProgram` escape: see base/escape.h.
class Stream {
 public:
  explicit Stream(std::FILE* file);

  void write(std::string_view text);
  void writeLine(std::string_view text = "");
  /// For text out of a user's file or program: a terminal gets it escaped, a file or pipe exactly.
  void writeForeign(std::string_view text);
  /// As writeForeign, but a file or pipe also gets the byte order mark without which Kumir 2 misreads a program.
  void writeProgram(std::string_view text);
  void flush();

  bool isTerminal() const { return isTerminal_; }
  TerminalSize size() const { return terminalSize(file_); }
  /// Colours only on a terminal, and never under NO_COLOR.
  const TerminalStyle& style() const { return style_; }

 private:
  void check(bool succeeded) const;

  std::FILE* file_;
  bool isTerminal_;
  TerminalStyle style_;
};

/// Where a command talks to the user, and in which language.
class Console {
 public:
  explicit Console(Language language) : language_(language) {}

  Language language() const { return language_; }
  Stream& out() { return out_; }
  /// Flushes standard output first, so that the two keep their order on a shared screen.
  Stream& err();

  /// The message's text in the user's language, safe to print.
  std::string word(const Message& message) const;
  std::string word(const Phrase& phrase) const { return std::string(phrase.in(language_)); }

  /// The scene as text that fits the stream.
  std::string draw(const Scene& scene, const Stream& stream) const;
  static std::string draw(const picture::DisplayList& list, const Stream& stream);

 private:
  Language language_;
  Stream out_{stdout};
  Stream err_{stderr};
};

/// One line of text broken at spaces; a word that is longer than `width` stands alone.
std::vector<std::string_view> wrapped(std::string_view text, int width);

}  // namespace kletka::cli
