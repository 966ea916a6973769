#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace kletka {

enum class InputState : std::uint8_t {
  Ready,    ///< More text was given.
  Pending,  ///< None yet: the machine pauses, and asks again when resumed.
  Ended,    ///< There will be no more.
};

enum class PathKind : std::uint8_t { Missing, File, Folder };
enum class WriteMode : std::uint8_t { Replace, Append };

/// The files that a program can reach. Every path handed in is absolute and normalised UTF-8, with `/` between its
/// parts, and has been accepted by `allows`. RunError is a result, never an exception.
class FileSystem {
 public:
  virtual ~FileSystem() = default;

  /// Absolute, with `/` between the parts and none at the end: `/home/class`, `C:/class`.
  virtual std::string workingFolder() const = 0;
  virtual std::string programFolder() const = 0;
  /// False for a place that programs must not touch.
  virtual bool allows(const std::string& path) const = 0;

  virtual PathKind kindOf(const std::string& path) const = 0;
  virtual bool canRead(const std::string& path) const = 0;
  /// For a missing file, whether it could be created.
  virtual bool canWrite(const std::string& path) const = 0;

  /// The first `maxBytes` bytes of the file, or all of a shorter one.
  virtual std::optional<std::string> read(const std::string& path, std::size_t maxBytes) = 0;
  /// Creates the file if it is missing.
  virtual bool write(const std::string& path, std::string_view bytes, WriteMode mode) = 0;
  virtual bool makeFolder(const std::string& path) = 0;
  virtual bool removeFile(const std::string& path) = 0;
  /// Only an empty folder can be removed.
  virtual bool removeFolder(const std::string& path) = 0;
};

/// Everything outside the executors' states that a running program can reach. See library/sandbox.h for one that stays
/// in memory.
class Host {
 public:
  virtual ~Host() = default;

  /// Appends the next piece of the input to `text`: UTF-8, not empty, of any length. Asked only when all is used up.
  virtual InputState read(std::string& text) = 0;
  /// Takes the UTF-8 text of one `вывод`.
  virtual void write(std::string_view text) = 0;
  /// True when a person types the input: the main algorithm's parameters then get prompts and labels.
  virtual bool isInteractive() const { return false; }

  virtual FileSystem& files() = 0;
  /// Bytes of output and files that the host keeps in memory for the run. They count towards its memory limit.
  virtual std::size_t heldBytes() const { return 0; }

  virtual std::int32_t millisecondsSinceMidnight() = 0;
  virtual void sleep(std::int32_t milliseconds) = 0;
  /// 64 uniformly random bits.
  virtual std::uint64_t random() = 0;
};

}  // namespace kletka
