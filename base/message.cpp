#include "base/message.h"

#include <algorithm>

#include "base/utf.h"

namespace kletka {
namespace {

/// Russian has forms for one, a few and many; English for one and many.
std::size_t pluralFormIndex(std::int64_t count, Language language) {
  if (language == Language::English) return count == 1 ? 0 : 1;
  const std::int64_t lastTwo = count < 0 ? -(count % 100) : count % 100;
  const std::int64_t last = lastTwo % 10;
  if (lastTwo / 10 == 1 || last == 0 || last > 4) return 2;
  return last == 1 ? 0 : 1;
}

std::string_view pluralForm(std::string_view forms, std::size_t index) {
  for (; index > 0 && forms.find('|') != std::string_view::npos; --index) forms.remove_prefix(forms.find('|') + 1);
  return forms.substr(0, forms.find('|'));
}

std::string wordFact(const Fact& fact, std::string_view forms, Language language) {
  if (const auto* number = std::get_if<std::int64_t>(&fact.value)) {
    return forms.empty() ? std::to_string(*number) : std::string(pluralForm(forms, pluralFormIndex(*number, language)));
  }
  if (const auto* nested = std::get_if<Message>(&fact.value)) return nested->text(language);
  return std::get<std::string>(fact.value);
}

/// Whether a placeholder between these two texts is a sentence of its own, with another after it.
bool standsAsSentence(std::string_view before, std::string_view after) {
  if (!before.empty() && !before.ends_with(". ") && !before.ends_with(": ")) return false;
  if (after.size() < 2 || !after.starts_with(' ')) return false;
  after.remove_prefix(1);
  const char32_t first = takeCharacter(after);
  return toLower(first) != first;
}

/// Some rows of the catalogue end without a full stop, and need one when another sentence follows.
std::string withFullStop(std::string sentence) {
  const bool isClosed = sentence.empty() || sentence.ends_with('.') || sentence.ends_with('!') ||
                        sentence.ends_with('?') || sentence.ends_with("…");
  if (!isClosed) sentence += '.';
  return sentence;
}

std::string fillPlaceholders(std::string_view pattern, const std::vector<Fact>& facts, Language language) {
  std::string result;
  for (std::size_t open = pattern.find('{'); open != std::string_view::npos; open = pattern.find('{')) {
    result += pattern.substr(0, open);
    pattern.remove_prefix(open + 1);
    const std::size_t close = pattern.find('}');
    const std::string_view inside = pattern.substr(0, close);
    const std::string_view name = inside.substr(0, inside.find('|'));
    const auto fact = std::find_if(facts.begin(), facts.end(), [&](const Fact& each) { return each.name == name; });
    if (close == std::string_view::npos || fact == facts.end()) {
      result += '{';
      continue;
    }
    const std::string worded = wordFact(*fact, inside.substr(std::min(name.size() + 1, inside.size())), language);
    pattern.remove_prefix(close + 1);
    const bool isSentence = std::holds_alternative<Message>(fact->value) && standsAsSentence(result, pattern);
    result += isSentence ? withFullStop(worded) : worded;
  }
  return result += pattern;
}

}  // namespace

Message::Message(const Wording& wording) : wording_(&wording) {}

Message::Message(const Wording& wording, std::vector<Fact> facts) : wording_(&wording), facts_(std::move(facts)) {}

Message Message::withHint(Message advice) const {
  Message result(*wording_, facts_);
  result.advice_.push_back(std::move(advice));
  return result;
}

std::string Message::text(Language language) const {
  return fillPlaceholders(wording_->text.in(language), facts_, language);
}

std::string Message::hint(Language language) const {
  if (!advice_.empty()) return advice_.front().text(language);
  return fillPlaceholders(wording_->hint.in(language), facts_, language);
}

}  // namespace kletka
