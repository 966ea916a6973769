#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/encoding.h"

namespace kletka::cli {

/// Turns standard input into UTF-8 piece by piece. The first piece that is not plain ASCII settles the encoding.
class InputDecoder {
 public:
  /// The text of `bytes`, but for an unfinished last character, which waits for the next piece.
  std::string feed(std::string_view bytes);
  /// What was still waiting when the input ended.
  std::string finish();

 private:
  std::optional<Encoding> encoding_;
  std::string waiting_;
};

}  // namespace kletka::cli
