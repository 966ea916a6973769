#pragma once

#include <map>
#include <string>
#include <string_view>

// What `kumir2-bc` writes: a script that starts Kletka on the program kept inside it (docs/judges.md).
namespace kletka::cli {

/// The first argument with which a .kod file starts Kletka; the second is the file itself.
inline constexpr std::string_view kRunKodWord = "--run-kod";

/// A program with all the files that it names.
struct KodProgram {
  std::string text;
  std::map<std::string, std::string> namedFiles{};
  /// It was compiled with `--no-jit`: a judge gives the file itself no options.
  bool forbidsNativeCode = false;
};

/// `runner` is the absolute path of Kletka.
std::string packKod(const KodProgram& program, const std::string& runner);

/// Throws InputError if the bytes are damaged or of a newer format.
KodProgram unpackKod(std::string_view bytes);

}  // namespace kletka::cli
