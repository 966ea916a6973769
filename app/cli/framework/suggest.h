#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "app/cli/framework/messages.h"
#include "base/message.h"
#include "base/similar.h"

namespace kletka::cli {

/// `message` with the nearest of `known` as its hint, if any is near `written`.
inline Message suggesting(const Message& message, std::string_view written, const std::vector<std::string>& known) {
  const std::vector<std::string> near = similarNames(written, known, 1);
  return near.empty() ? message : message.withHint(Message(msg::kUsageDidYouMean, {{"name", near.front()}}));
}

}  // namespace kletka::cli
