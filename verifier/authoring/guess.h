#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

#include "base/message.h"
#include "verifier/authoring/plan.h"
#include "verifier/task/family.h"

// The families that some drawings may stand for (docs/tasks.md). Each list has the widest guess first.
namespace kletka::authoring {

struct Guess {
  std::shared_ptr<const task::Family> family;
  std::vector<FieldId> fields;       ///< The one that each drawing is meant to be.
  std::size_t model = 0;             ///< The drawing whose columns and rows the messages name.
  std::vector<Message> statement{};  ///< What pupils are told of the field.
  std::vector<Message> notes{};      ///< What each unknown is.
  std::vector<Message> fixed{};
  std::vector<Message> warnings{};
  std::vector<Message> hidden{};  ///< Where the goal moves with a length that the Robot cannot sense.
  bool hasStairs = false;
};

/// All the guesses below, the likeliest first.
std::vector<Guess> guessFamilies(std::span<const Plan> plans, bool hasSolution, Language language);

/// One plan with its runs and stairs stretched has all the others.
std::vector<Guess> guessStretched(std::span<const Plan> plans);

/// The plans have the same walls and marks but for the widths of their columns and rows, some of which may be 0.
/// The Robot and the finish are placed by a rule that holds in all of them.
std::vector<Guess> guessElastic(std::span<const Plan> plans);

/// The plans are one straight corridor, whose parts come in any number and order. Piece titles are in `language`.
std::vector<Guess> guessChains(std::span<const Plan> plans, Language language);

}  // namespace kletka::authoring
