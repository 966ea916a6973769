#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/message.h"
#include "verifier/task/task.h"

// An assignment as it is handed out: tasks without solutions, and the teacher's choices (docs/homework.md).
namespace kletka::homework {

inline constexpr int kMaxVariants = 8;
inline constexpr std::size_t kMaxHandoutTasks = 200;
/// With the page around it.
inline constexpr std::size_t kMaxHandoutBytes = std::size_t{64} << 20;

/// Each level includes those before it.
enum class HintLevel : std::uint8_t { None, What, Where, Why, Change };
inline constexpr std::string_view kHintLevels[] = {"none", "what", "where", "why", "change"};

enum class Deal : std::uint8_t { ByName, ByChoice };
inline constexpr std::string_view kDeals[] = {"name", "choice"};

struct Choices {
  std::string title{};
  std::string date{};
  bool checking = true;
  HintLevel hints = HintLevel::Why;
  int variants = 1;
  Deal deal = Deal::ByName;
};

struct HandedTask {
  std::string name;
  std::string title;
  std::string source;  ///< The task file of variant 1.
  bool turns = false;  ///< Otherwise it is the same in every variant.
};

struct DealtPupil {
  std::string name;
  int variant = 1;
};

struct Handout : Choices {
  std::string id{};  ///< The checksum of all the rest. Hand-ins name it.
  std::vector<DealtPupil> pupils{};
  std::vector<HandedTask> tasks{};
  bool lacksTests = false;  ///< It is the pupils' copy of the assignment `id`, and cannot mark.
};

/// Variants go round the class list, which may be empty. An empty title becomes one in `language`. A hint would tell
/// whether an answer is right, so there are none without checking. Throws InputError.
Handout makeHandout(const std::vector<Task>& tasks, Choices choices, const std::vector<std::string>& classList,
                    Language language);

/// What the teacher should know before handing it out.
std::vector<Message> warningsAbout(const Handout& handout);

std::string writeHandout(const Handout& handout);

/// From its text, or from a page that carries it. Throws InputError.
Handout readAnyCopy(std::string_view bytes);
/// The same, but refuses a copy that cannot mark.
Handout readHandout(std::string_view bytes);

/// Pupils who may not check themselves get only the first test of a task, as an example. The others are left out
/// whole: with their inputs known, a digest of the answers would hide nothing.
Handout pupilsCopy(Handout handout);

/// The teacher's page with the pupils' copy in it, and without its lesson and every solution. Throws InputError.
std::string pupilsPage(std::string teachersPage, const Handout& handout);

/// The name as the class list spells it, and the pupil's variant. `chosen` counts only where pupils choose.
DealtPupil dealTo(const Handout& handout, std::string_view name, std::optional<int> chosen);

/// Variant 1 is the task itself, 2 to 4 its turns, and 5 to 8 the same of its mirror image. Nothing for a task of a
/// kind that does not turn.
std::optional<Task> variantOf(const Task& task, int variant);

/// The variant that a name such as `wall-gap@90` stands for.
int variantNamedBy(std::string taskName);

/// Throws InputError if this version cannot read the task.
Task taskOf(const HandedTask& task, int variant = 1);

}  // namespace kletka::homework
