#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "base/encoding.h"
#include "interpreter/host.h"
#include "interpreter/library/input_reader.h"
#include "interpreter/library/meter.h"

namespace kletka::library {

/// The value of a файл. As in Kumir 2, it stands for a path: opening the same path again gives the same handle.
using Handle = std::int32_t;
inline constexpr Handle kConsoleHandle = 0;

enum class OpenMode : std::uint8_t { Read, Write, Append };

/// The console and the open files of one run. A file is read whole when opened, and written in large pieces.
class Streams {
 public:
  Streams(Host& host, Meter& meter) : host_(host), meter_(meter), console_(host, meter) {}

  /// Hears what is written to the console.
  void echoTo(std::function<void(std::string_view)> listener) { echo_ = std::move(listener); }

  /// `name` made absolute and normalised.
  std::string absolutePath(std::u32string_view name);
  /// The same, for a path that is about to be used: it fails if the host does not allow the place.
  std::string allowedPath(std::u32string_view name);

  Handle open(std::u32string_view name, OpenMode mode);
  void close(Handle handle);
  void closeAll();
  /// Reads from the start again.
  void rewind(Handle handle);
  void setEncoding(std::optional<Encoding> encoding) { encoding_ = encoding; }
  /// Sends plain `ввод` (for Read) or `вывод` to a file, or back to the console if `name` is empty.
  void redirect(std::u32string_view name, OpenMode mode);

  /// Without a handle, these are the plain `ввод` and `вывод`.
  Reader& reader(std::optional<Handle> handle);
  void write(std::optional<Handle> handle, std::u32string_view text);
  void writeToConsole(std::string_view text);

  /// For the algorithms that ask about a file: null if it is open for writing.
  Reader* readerToAsk(Handle handle);

 private:
  struct OpenFile {
    std::string path;
    std::unique_ptr<Reader> reader{};  ///< Null when open for writing.
    std::string unwritten{};
    bool isEmpty = false;
  };

  OpenFile& openFile(Handle handle, const Wording& ifClosed);
  Handle handleOf(const std::string& path);
  void flush(OpenFile& file);

  Host& host_;
  Meter& meter_;
  Reader console_;
  std::function<void(std::string_view)> echo_;
  std::map<std::string, Handle> handles_;
  std::map<Handle, OpenFile> files_;
  std::optional<Encoding> encoding_;
  Handle plainInput_ = kConsoleHandle;
  Handle plainOutput_ = kConsoleHandle;
};

}  // namespace kletka::library
