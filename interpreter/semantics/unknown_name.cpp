#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "base/similar.h"
#include "base/utf.h"
#include "interpreter/executors/executor.h"
#include "interpreter/semantics/messages.h"
#include "interpreter/semantics/scope.h"

namespace kletka::semantics {
namespace {

/// Longer names get no guesses: they are not slips of the hand, and comparing them is slow.
constexpr std::size_t kLongestGuessedName = 200;

std::optional<Message> explainBuiltin(const Scope& scope, std::string_view name, const Builtin* builtin) {
  // The names of colours are free words, and another executor's commands would be of no use beside this one.
  if (builtin == nullptr || builtin->result == Type::Colour || scope.rivalOf(builtin->executor)) return std::nullopt;
  const std::vector<Fact> facts{{"name", name}, {"executor", nameOf(builtin->executor)}};
  if (builtin->isTeacherOnly() && !scope.unit().ofTeacher) return Message(msg::kCheckTeacherOnly, facts);
  return Message(scope.checking().forbids(builtin->executor) ? msg::kCheckForbiddenExecutor : msg::kCheckNeedsImport,
                 facts);
}

/// For a name that is declared, but out of sight.
std::optional<Message> adviseOnHidden(const Scope& scope, std::string_view name) {
  const checked::Program& program = scope.checking().program;
  for (const checked::Algorithm& algorithm : program.algorithms) {
    if (algorithm.name != name) continue;
    if (algorithm.ofTeacher) return msg::kCheckAdviceTeachers;
    return name.starts_with('_') ? msg::kCheckAdvicePrivate : msg::kCheckAdviceOutsideModule;
  }
  for (const checked::Variable& variable : program.variables) {
    if (variable.name != name || variable.ofTeacher) continue;
    const bool global = variable.kind == checked::Variable::Kind::Global;
    return Message(global ? msg::kCheckAdviceOtherModule : msg::kCheckAdviceOtherAlgorithm,
                   {{"line", variable.span.line}});
  }
  return std::nullopt;
}

/// For words that ran together into one name, or changed places in it.
std::optional<Message> adviseOnMerged(const Scope& scope, std::string_view name, bool asCommand) {
  for (const std::string_view function : {"mod", "div"}) {
    const bool infix = name.find(" " + std::string(function) + " ") != std::string_view::npos;
    if (infix) return Message(msg::kCheckAdviceNotAnOperator, {{"function", function}});
  }
  if (name.ends_with('!') && !asCommand) return msg::kCheckAdviceNotEqual;
  for (std::size_t gap = name.find(' '); gap != std::string_view::npos; gap = name.find(' ', gap + 1)) {
    const std::string_view left = name.substr(0, gap);
    const std::string_view right = name.substr(gap + 1);
    const std::string swapped = std::string(right) + " " + std::string(left);
    if (scope.find(swapped).isKnown()) return Message(msg::kCheckAdviceSimilar, {{"similar", swapped}});
    if (!scope.find(left).isKnown()) continue;
    if (asCommand && isDigit(right.front())) return msg::kCheckAdviceRepeat;
    if (scope.find(right).isKnown() || scope.find(right.substr(0, right.find(' '))).isKnown()) {
      return Message(msg::kCheckAdviceTwoNames, {{"left", left}, {"right", right}});
    }
  }
  return std::nullopt;
}

bool holdsWords(std::string_view name, std::string_view words) {
  return (" " + std::string(name) + " ").find(" " + std::string(words) + " ") != std::string::npos;
}

bool isProcedure(const Scope& scope, const Meaning& meaning) {
  if (meaning.builtin) return meaning.builtin->result == Type::Void;
  return meaning.algorithm && scope.checking().program.algorithms[*meaning.algorithm].resultType == Type::Void;
}

/// For `а` after `цел а б`.
std::optional<Message> adviseOnPart(const Scope& scope, std::string_view name) {
  for (const std::string& whole : scope.visibleNames()) {
    if (scope.find(whole).variable && holdsWords(whole, name)) {
      return Message(msg::kCheckAdvicePartOfName, {{"whole", shortened(whole)}});
    }
  }
  return std::nullopt;
}

/// Lists what the Robot knows, for a command or a condition that the pupil made up.
std::optional<Message> adviseOnRobot(const Scope& scope, std::string_view name, bool asCommand) {
  if (!scope.imports(Executor::Robot)) return std::nullopt;
  if (asCommand) return Message(msg::kCheckAdviceRobotCommand, {{"name", shortened(name)}});
  for (const std::string_view word : {"сверху", "снизу", "слева", "справа", "свободно", "стена", "клетка"}) {
    if (holdsWords(name, word)) return msg::kCheckAdviceRobotCondition;
  }
  return std::nullopt;
}

/// Lists the commands of an imported executor other than the Robot.
std::optional<Message> adviseOnCommands(const Scope& scope) {
  for (const Executor executor : importableExecutors()) {
    if (!isPictured(executor) || !scope.imports(executor)) continue;
    std::string commands;
    for (const Builtin& row : builtins()) {
      if (row.executor != executor || row.result != Type::Void || row.isTeacherOnly()) continue;
      commands.append(commands.empty() ? "" : ", ").append(scope.checking().spellingOf(row));
    }
    return Message(msg::kCheckAdviceCommandsOf, {{"executor", nameOf(executor)}, {"commands", commands}});
  }
  return std::nullopt;
}

/// For the words of an executor that is not imported, and that `explainBuiltin` does not ask to import.
std::optional<Message> adviseOnOtherExecutor(const Scope& scope, std::string_view name, const Builtin* builtin) {
  const bool isColour = builtin ? builtin->result == Type::Colour : name.starts_with("цвет ");
  if (isColour && scope.find("синий").builtin == nullptr) return msg::kCheckAdviceColours;
  const std::optional<Executor> rival = builtin ? scope.rivalOf(builtin->executor) : std::nullopt;
  if (!rival) return std::nullopt;
  return Message(msg::kCheckAdviceOtherExecutor, {{"executor", nameOf(builtin->executor)}, {"other", nameOf(*rival)}});
}

std::optional<Message> adviseOnSpelling(const Scope& scope, std::string_view name, bool asCommand) {
  std::vector<std::string> known = scope.visibleNames();
  const auto isUnfit = [&](const std::string& candidate) {
    return candidate.size() > kLongestGuessedName || (!asCommand && isProcedure(scope, scope.find(candidate)));
  };
  known.erase(std::remove_if(known.begin(), known.end(), isUnfit), known.end());
  const std::u32string looks = withoutLookAlikes(toUtf32(name));
  for (const std::string& candidate : known) {
    if (withoutLookAlikes(toUtf32(candidate)) != looks) continue;
    return Message(msg::kCheckAdviceLookAlike, {{"similar", candidate}});
  }
  using K = syntax::TokenKind;
  // The keywords that can stand alone, as a name does.
  for (const K keyword : {K::Yes, K::No, K::LineFeed, K::Result, K::Exit, K::Stop, K::Pause, K::Else, K::Fi, K::Loop,
                          K::LoopEnd, K::Begin, K::Finish, K::Algorithm}) {
    known.emplace_back(spellingOf(keyword));
  }
  const std::vector<std::string> similar = similarNames(name, known, 2);
  if (similar.empty()) return std::nullopt;
  if (similar.size() == 1) return Message(msg::kCheckAdviceSimilar, {{"similar", similar[0]}});
  return Message(msg::kCheckAdviceSimilarTwo, {{"similar", similar[0]}, {"other", similar[1]}});
}

}  // namespace

Message explainUnknownName(const Scope& scope, std::string_view name, bool asCommand, const Builtin* builtin) {
  if (std::optional<Message> explained = explainBuiltin(scope, name, builtin)) return *explained;
  Message error(asCommand ? msg::kCheckUnknownCommand : msg::kCheckUnknownName, {{"name", shortened(name)}});
  if (!scope.checking().options.advises || name.size() > kLongestGuessedName) return error;
  std::optional<Message> advice = adviseOnHidden(scope, name);
  if (!advice) advice = adviseOnMerged(scope, name, asCommand);
  // Beside the Robot, `вперед` is a guess at its commands; elsewhere a rival's command is just that.
  if (!advice && builtin && builtin->result != Type::Colour && !scope.imports(Executor::Robot))
    advice = adviseOnOtherExecutor(scope, name, builtin);
  if (!advice) advice = adviseOnSpelling(scope, name, asCommand);
  if (!advice) advice = adviseOnPart(scope, name);
  if (!advice) advice = adviseOnRobot(scope, name, asCommand);
  if (!advice) advice = adviseOnOtherExecutor(scope, name, builtin);
  if (!advice && asCommand) advice = adviseOnCommands(scope);
  return advice ? error.withHint(*advice) : error;
}

}  // namespace kletka::semantics
