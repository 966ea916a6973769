#include "tests/support/mutants.h"

#include <algorithm>
#include <cstddef>
#include <sstream>
#include <utility>

namespace kletka::test {
namespace {

using Words = std::vector<std::string>;

const Words& robotCommands() {
  static const Words commands{"вверх", "вниз", "влево", "вправо", "закрасить"};
  return commands;
}

const Words& sensorSides() {
  static const Words sides{"сверху", "снизу", "слева", "справа"};
  return sides;
}

/// A program as lines without indentation.
class Listing {
 public:
  explicit Listing(std::string_view program) {
    std::istringstream stream{std::string(program)};
    for (std::string line; std::getline(stream >> std::ws, line);) {
      if (commandIndex(line) < robotCommands().size()) commandLines_.push_back(lines_.size());
      lines_.push_back(line);
    }
  }

  static std::size_t commandIndex(const std::string& line) {
    return std::find(robotCommands().begin(), robotCommands().end(), line) - robotCommands().begin();
  }

  /// A line that holds one of the Robot's commands, or else a spare one.
  std::string& anyCommand(Random& random) {
    return commandLines_.empty() ? spare_ : lines_[pick(random, commandLines_)];
  }

  std::string text() const {
    std::string text;
    for (const std::string& line : lines_) text += line + "\n";
    return text;
  }

 private:
  Words lines_;
  std::vector<std::size_t> commandLines_;
  std::string spare_;
};

/// Replaces one occurrence of one of `words` by another of them.
std::string withWordChanged(std::string text, const Words& words, Random& random) {
  std::vector<std::pair<std::size_t, std::size_t>> places;
  for (const std::string& word : words) {
    for (std::size_t at = text.find(word); at != std::string::npos; at = text.find(word, at + 1))
      places.emplace_back(at, word.size());
  }
  if (places.empty()) return text;
  const auto [at, length] = pick(random, places);
  return text.replace(at, length, pick(random, words));
}

}  // namespace

std::string mutantOf(std::string_view program, Random& random) {
  Listing listing(program);
  std::string& command = listing.anyCommand(random);
  const std::size_t kind = Listing::commandIndex(command);
  const std::string& side = kind < sensorSides().size() ? sensorSides()[kind] : pick(random, sensorSides());
  switch (random.below(10)) {
    case 0:
      command.clear();
      break;
    case 1:
      command += "\n" + pick(random, robotCommands());
      break;
    case 2:
      std::swap(command, listing.anyCommand(random));
      break;
    case 3:
      command = pick(random, robotCommands());
      break;
    case 4:
      command += "\nзакрасить";
      break;
    case 5:
      return withWordChanged(listing.text(), sensorSides(), random);
    case 6:
      return withWordChanged(listing.text(), {" стена", " свободно"}, random);
    case 7:
      return withWordChanged(listing.text(), random.below(2) == 0 ? Words{" и ", " или "} : Words{" 0", " 1", " 2"},
                             random);
    default:
      command = "если " + side + " свободно то\n" + command + "\nвсе";
  }
  return listing.text();
}

std::string withStatement(std::string_view program, const std::string& statement, Random& random) {
  Listing listing(program);
  listing.anyCommand(random) += "\n" + statement;
  return listing.text();
}

}  // namespace kletka::test
