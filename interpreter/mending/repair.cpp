#include "interpreter/mending/repair.h"

#include <utility>

#include "interpreter/mending/draft.h"
#include "interpreter/mending/messages.h"
#include "interpreter/mending/rules.h"
#include "interpreter/mending/splitter.h"

namespace kletka::mending {
namespace {

/// What a rule works on.
enum class Level { Characters, Words };

struct Rule {
  Level level;
  const Wording* message;  ///< Carries the code.
  void (*apply)(Draft&);
};

/// Every repair, in the order in which they are made. A rule may count on those above it.
constexpr Rule kRules[] = {
    {Level::Characters, &msg::kRepairInvisible, rules::invisibleCharacters},
    {Level::Characters, &msg::kRepairMargin, rules::marginMarks},
    {Level::Characters, &msg::kRepairLineNumber, rules::lineNumbers},
    {Level::Characters, &msg::kRepairHeading, rules::heading},
    {Level::Characters, &msg::kRepairCommentedHeader, rules::commentedHeader},
    {Level::Characters, &msg::kRepairGluedWords, rules::gluedHeader},
    {Level::Characters, &msg::kRepairOperator, rules::barsForOr},
    {Level::Characters, &msg::kRepairQuotes, rules::curlyQuotes},
    {Level::Characters, &msg::kRepairTypographicSign, rules::typographicSigns},
    {Level::Characters, &msg::kRepairOperator, rules::foreignOperators},
    {Level::Characters, &msg::kRepairParameterSeparator, rules::parameterSeparators},

    {Level::Words, &msg::kRepairContractInWords, rules::contractsInWords},
    {Level::Words, &msg::kRepairGluedWords, rules::gluedWords},
    {Level::Words, &msg::kRepairCase, rules::spelling<Slip::Case>},
    {Level::Words, &msg::kRepairYo, rules::spelling<Slip::Yo>},
    {Level::Words, &msg::kRepairLookAlike, rules::spelling<Slip::LookAlike>},
    {Level::Words, &msg::kRepairSpacing, rules::spelling<Slip::Spacing>},
    {Level::Words, &msg::kRepairExamWord, rules::spelling<Slip::ExamWord>},
    {Level::Words, &msg::kRepairSynonym, rules::spelling<Slip::Synonym>},
    {Level::Words, &msg::kRepairWordOrder, rules::spelling<Slip::WordOrder>},
    {Level::Words, &msg::kRepairTypo, rules::spelling<Slip::Typo>},

    {Level::Words, &msg::kRepairAngleBrackets, rules::angleBrackets},
    {Level::Words, &msg::kRepairEmptyBrackets, rules::emptyBrackets},
    {Level::Words, &msg::kRepairComment, rules::foreignComments},
    {Level::Words, &msg::kRepairRepeatBrackets, rules::repeatBrackets},
    {Level::Words, &msg::kRepairBrokenLine, rules::brokenLines},
    {Level::Words, &msg::kRepairFullStop, rules::fullStops},
    {Level::Words, &msg::kRepairSeparator, rules::commandSeparators},
    {Level::Words, &msg::kRepairColon, rules::colons},
    {Level::Words, &msg::kRepairAssignment, rules::equalsForAssignment},
    {Level::Words, &msg::kRepairComparison, rules::assignmentForEquals},

    {Level::Words, &msg::kRepairFiller, rules::fillerWords},
    {Level::Words, &msg::kRepairLoopWordPlace, rules::misplacedLoopWord},
    {Level::Words, &msg::kRepairOneLineLoop, rules::oneLineLoops},
    {Level::Words, &msg::kRepairMissingLoopWord, rules::missingLoopWord},
    {Level::Words, &msg::kRepairLoopHeader, rules::unfinishedLoopHeader},
    {Level::Words, &msg::kRepairMissingThen, rules::missingThen},
    {Level::Words, &msg::kRepairMissingColon, rules::missingColon},
    {Level::Words, &msg::kRepairBeginEnd, rules::looseBeginAndEnd},
    {Level::Words, &msg::kRepairIdleBeginEnd, rules::idleBeginAndEnd},
    {Level::Words, &msg::kRepairElseIf, rules::elseIfChains},

    {Level::Words, &msg::kRepairRepeatedImport, rules::repeatedImports},
    {Level::Words, &msg::kRepairImportPlace, rules::misplacedImports},
    {Level::Words, &msg::kRepairMissingHeader, rules::missingHeader},
    {Level::Words, &msg::kRepairMissingBegin, rules::missingBegin},
    {Level::Words, &msg::kRepairBeginPlace, rules::misplacedBegin},
    {Level::Words, &msg::kRepairTitle, rules::illegalTitle},
    {Level::Words, &msg::kRepairIntroduction, rules::blocksInIntroduction},
    {Level::Words, &msg::kRepairMissingEnd, rules::missingEnd},
    {Level::Words, &msg::kRepairCommentedImport, rules::commentedImports},
    {Level::Words, &msg::kRepairMissingImport, rules::missingImports},

    {Level::Words, &msg::kRepairInitialValue, rules::initialValues},
    {Level::Words, &msg::kRepairDeclarationPlace, rules::declarationsInBlocks},
    {Level::Words, &msg::kRepairSeveralCommands, rules::severalCommands},
};

void applyRules(Level level, Draft& draft) {
  for (const Rule& rule : kRules)
    if (rule.level == level) draft.apply(*rule.message, rule.apply);
}

}  // namespace

RepairedProgram repairProgram(std::string_view text, const std::vector<std::string>& namedFiles) {
  PupilsPart part = splitLeniently(text);
  Draft draft(std::move(part.tokens), namedFiles);
  applyRules(Level::Characters, draft);
  draft.recogniseWords();
  applyRules(Level::Words, draft);
  return std::move(draft).finish(part.rest);
}

std::vector<Diagnostic> findWarnings(std::string_view text, const std::vector<std::string>& namedFiles) {
  if (text.find("||") == std::string_view::npos) return {};
  Draft draft(splitLeniently(text).tokens, namedFiles);
  draft.recogniseWords();
  return rules::barsLeftAsComments(draft);
}

std::vector<std::string_view> repairCodes() {
  std::vector<std::string_view> codes;
  for (const Rule& rule : kRules) codes.push_back(rule.message->code);
  return codes;
}

}  // namespace kletka::mending
