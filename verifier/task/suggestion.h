#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/message.h"
#include "base/similar.h"
#include "verifier/task/messages.h"

namespace kletka::task {

inline std::string joinedWithCommas(const std::vector<std::string>& names) {
  std::string text;
  for (const std::string& name : names) text += (text.empty() ? "" : ", ") + name;
  return text;
}

/// `message` with those of `known` that are near `written` as its hint, if there are any.
inline Message withNearNames(const Message& message, std::string_view written, const std::vector<std::string>& known) {
  const std::vector<std::string> near = similarNames(written, known);
  if (near.empty()) return message;
  return message.withHint(Message(msg::kTaskDidYouMean, {{"names", joinedWithCommas(near)}}));
}

}  // namespace kletka::task
