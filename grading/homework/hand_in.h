#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/message.h"
#include "grading/homework/handout.h"

// What a pupil sends back: programs and a name, never marks (docs/homework.md).
namespace kletka::homework {

inline constexpr std::size_t kMaxHandInBytes = std::size_t{1} << 20;

struct HandedAnswer {
  std::string task;  ///< Its name. Empty for a link without a task.
  std::string program;
  std::map<std::string, std::string> files{};  ///< Those that a link's program names, by path.
};

/// All of it is only what the sender claims.
struct HandIn {
  std::string assignment{};  ///< A Handout's id. Empty for a link.
  std::string title{};
  std::string pupil{};  ///< Empty if it names nobody.
  int variant = 0;      ///< 0 if it does not say.
  std::vector<HandedAnswer> answers{};
};

struct WrittenHandIn {
  std::string fileName;
  std::string file;
  std::string message;  ///< The same work as a text for a messenger.
};

/// `programs` are in the order of the tasks; those with nothing written are left out. Throws InputError.
WrittenHandIn writeHandIn(const Handout& handout, const DealtPupil& pupil, const std::vector<std::string>& programs,
                          Language language);

/// A hand-in or a link. With a fault, only the pupil's name may be known.
struct Received : HandIn {
  std::optional<Message> fault{};
};

/// Every hand-in and link in a text, such as a copied chat, or the one that a hand-in's file holds. With `fileName`,
/// the text is known to be meant as a hand-in, and so gives at least one. A plain program among them is a fault.
std::vector<Received> findHandIns(std::string_view text, std::optional<std::string_view> fileName = std::nullopt);

}  // namespace kletka::homework
