#include "interpreter/mending/comments.h"

#include <algorithm>

#include "interpreter/mending/splitter.h"

namespace kletka::mending {

std::string_view commentBody(const Token& lineEnd) {
  std::string_view body = lineEnd.text;
  if (body.starts_with("/*")) return body.substr(2, body.rfind("*/") - 2);
  body.remove_prefix(std::min(body.size(), body.find_first_not_of(body.substr(0, 1))));
  return body;
}

Tokens commentAsCode(const Token& lineEnd) {
  const std::string_view body = commentBody(lineEnd);
  Tokens code = splitStrictly(body);
  if (!code.empty()) code.pop_back();
  const int shift = lineEnd.origin.column - 1 + static_cast<int>(body.data() - lineEnd.text.data());
  for (Token& token : code) token.origin = {lineEnd.origin.line, token.origin.column + shift, token.origin.length};
  return code;
}

}  // namespace kletka::mending
