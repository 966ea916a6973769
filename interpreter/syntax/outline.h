#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "interpreter/compile_options.h"
#include "interpreter/type.h"

// What can be told of a text that need not compile, such as a course's template.
namespace kletka::syntax {

/// What a text declares and imports, with the files that it names.
struct Outline {
  struct Header {
    std::string name;
    std::vector<Mode> modes{};
    bool inNamedFile = false;
  };

  std::vector<Executor> executors;
  std::vector<std::string> globals;
  std::vector<Header> algorithms;
};

/// Passes over faulty statements. Asks `loader` for every file that the text names.
Outline outlineOf(std::string_view text, const FileLoader& loader);

struct WrittenAlgorithm {
  std::string name;
  int firstLine = 0;
  int lastLine = 0;
  std::string words{};        ///< Its text without layout and comments.
  bool doesAnything = false;  ///< Its body holds more than declarations.
};

/// Those in the text itself, in order.
std::vector<WrittenAlgorithm> algorithmsWrittenIn(std::string_view text);

}  // namespace kletka::syntax
