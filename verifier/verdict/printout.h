#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/message.h"

namespace kletka {
struct Executable;
}

// Finds the answer among a program's prompts and labels (docs/task-format.md, "What counts as printed").
namespace kletka::verify {

/// A longer printout is no answer, so no more than one further byte of it need be kept.
inline constexpr std::size_t kMaxPrintoutBytes = std::size_t{1} << 18;

/// All that a run wrote to the console.
struct Printout {
  std::string text{};
};

/// The same program, but its `вывод` also prints сим constants that set off its texts and prompts. In the printout of
/// any other program every number counts as computed. The `Verifier` runs and proves this one if a goal has an output.
Executable withLabelsMarked(const Executable& executable);

/// The printout as the pupil would see it.
std::string plainText(const Printout& printed);

/// For a prover. If a run prints one цел outside prompts, and otherwise only constant items of `вывод` for which this
/// holds, then that цел is its answer.
bool isMereLabel(std::u32string_view item);

/// Nothing if `printed` gives the answer `expected`. `words` are as in `Instance::answerWords`.
std::optional<Message> findMisprint(const Printout& printed, std::string_view expected,
                                    std::span<const std::string> words = {});

/// The answer that a solution printed, without its prompts and labels. Empty if there is none.
std::string answerIn(const Printout& printed);

/// Whether `expected` has any number or word to compare.
bool hasAnswer(std::string_view expected);

/// Adds the words of the answer `expected`, and their opposites, to a sorted list.
void addAnswerWords(std::string_view expected, std::vector<std::string>& words);

}  // namespace kletka::verify
