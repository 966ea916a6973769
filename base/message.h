#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "base/wording.h"

namespace kletka {

struct Fact;

/// Something to tell the user, kept as a catalogue row and facts until a front end words it.
class Message {
 public:
  /// `wording` must be a catalogue row: it is kept by address.
  Message(const Wording& wording);
  Message(const Wording& wording, std::vector<Fact> facts);

  std::string_view code() const { return wording_->code; }
  bool is(const Wording& wording) const { return code() == wording.code; }
  const std::vector<Fact>& facts() const { return facts_; }

  /// A copy whose hint is the text of `advice` instead of the row's own.
  Message withHint(Message advice) const;

  /// Facts go in verbatim: whoever shows the result escapes it for the medium.
  std::string text(Language language) const;
  std::string hint(Language language) const;

 private:
  const Wording* wording_;
  std::vector<Fact> facts_;
  std::vector<Message> advice_;
};

/// A named value that a message mentions: `{"name", written}`, `{"line", 7}`, `{"side", Message(msg::kLeft)}`.
struct Fact {
  Fact(std::string_view name, std::string_view text) : name(name), value(std::string(text)) {}
  Fact(std::string_view name, Message nested) : name(name), value(std::move(nested)) {}
  template <typename Integer, typename = std::enable_if_t<std::is_integral_v<Integer>>>
  Fact(std::string_view name, Integer number) : name(name), value(static_cast<std::int64_t>(number)) {}

  std::string_view name;  ///< A string literal.
  std::variant<std::int64_t, std::string, Message> value;
};

}  // namespace kletka
