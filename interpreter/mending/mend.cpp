#include "interpreter/mending/mend.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "interpreter/mending/draft.h"
#include "interpreter/mending/messages.h"
#include "interpreter/mending/rules.h"
#include "interpreter/mending/splitter.h"
#include "interpreter/mending/token.h"

namespace kletka::mending {
namespace {

/// What a rule works on.
enum class Level { Characters, Words };

struct Rule {
  Level level;
  const Wording* message;  ///< Carries the code.
  void (*apply)(Draft&);
};

/// Every rule, in the order in which they are applied. A rule may count on those above it.
constexpr Rule kRules[] = {
    {Level::Characters, &msg::kMendInvisible, rules::invisibleCharacters},
    {Level::Characters, &msg::kMendMargin, rules::marginMarks},
    {Level::Characters, &msg::kMendLineNumber, rules::lineNumbers},
    {Level::Characters, &msg::kMendHeading, rules::heading},
    {Level::Characters, &msg::kMendCommentedHeader, rules::commentedHeader},
    {Level::Characters, &msg::kMendGluedWords, rules::gluedHeader},
    {Level::Characters, &msg::kMendOperator, rules::barsForOr},
    {Level::Characters, &msg::kMendQuotes, rules::curlyQuotes},
    {Level::Characters, &msg::kMendTypographicSign, rules::typographicSigns},
    {Level::Characters, &msg::kMendOperator, rules::foreignOperators},
    {Level::Characters, &msg::kMendParameterSeparator, rules::parameterSeparators},
    {Level::Characters, &msg::kMendJumpBrackets, rules::jumpBrackets},

    {Level::Words, &msg::kMendContractInWords, rules::contractsInWords},
    {Level::Words, &msg::kMendGluedWords, rules::gluedWords},
    {Level::Words, &msg::kMendCase, rules::spelling<Slip::Case>},
    {Level::Words, &msg::kMendYo, rules::spelling<Slip::Yo>},
    {Level::Words, &msg::kMendLookAlike, rules::spelling<Slip::LookAlike>},
    {Level::Words, &msg::kMendSpacing, rules::spelling<Slip::Spacing>},
    {Level::Words, &msg::kMendExamWord, rules::spelling<Slip::ExamWord>},
    {Level::Words, &msg::kMendSynonym, rules::spelling<Slip::Synonym>},
    {Level::Words, &msg::kMendWordOrder, rules::spelling<Slip::WordOrder>},
    {Level::Words, &msg::kMendTypo, rules::spelling<Slip::Typo>},

    {Level::Words, &msg::kMendExamNotation, rules::examNotation},
    {Level::Words, &msg::kMendTailDown, rules::tailDownAtStart},
    {Level::Words, &msg::kMendAngleBrackets, rules::angleBrackets},
    {Level::Words, &msg::kMendEmptyBrackets, rules::emptyBrackets},
    {Level::Words, &msg::kMendComment, rules::foreignComments},
    {Level::Words, &msg::kMendRepeatBrackets, rules::repeatBrackets},
    {Level::Words, &msg::kMendBrokenLine, rules::brokenLines},
    {Level::Words, &msg::kMendFullStop, rules::fullStops},
    {Level::Words, &msg::kMendSeparator, rules::commandSeparators},
    {Level::Words, &msg::kMendColon, rules::colons},
    {Level::Words, &msg::kMendBareArguments, rules::bareArguments},
    {Level::Words, &msg::kMendAssignment, rules::equalsForAssignment},
    {Level::Words, &msg::kMendComparison, rules::assignmentForEquals},

    {Level::Words, &msg::kMendFiller, rules::fillerWords},
    {Level::Words, &msg::kMendLoopWordPlace, rules::misplacedLoopWord},
    {Level::Words, &msg::kMendOneLineLoop, rules::oneLineLoops},
    {Level::Words, &msg::kMendMissingLoopWord, rules::missingLoopWord},
    {Level::Words, &msg::kMendLoopHeader, rules::unfinishedLoopHeader},
    {Level::Words, &msg::kMendMissingThen, rules::missingThen},
    {Level::Words, &msg::kMendMissingColon, rules::missingColon},
    {Level::Words, &msg::kMendBeginEnd, rules::looseBeginAndEnd},
    {Level::Words, &msg::kMendIdleBeginEnd, rules::idleBeginAndEnd},
    {Level::Words, &msg::kMendElseIf, rules::elseIfChains},

    {Level::Words, &msg::kMendRepeatedImport, rules::repeatedImports},
    {Level::Words, &msg::kMendImportPlace, rules::misplacedImports},
    {Level::Words, &msg::kMendMissingHeader, rules::missingHeader},
    {Level::Words, &msg::kMendMissingBegin, rules::missingBegin},
    {Level::Words, &msg::kMendBeginPlace, rules::misplacedBegin},
    {Level::Words, &msg::kMendTitle, rules::illegalTitle},
    {Level::Words, &msg::kMendIntroduction, rules::blocksInIntroduction},
    {Level::Words, &msg::kMendMissingEnd, rules::missingEnd},
    {Level::Words, &msg::kMendCommentedImport, rules::commentedImports},
    {Level::Words, &msg::kMendMissingImport, rules::missingImports},

    {Level::Words, &msg::kMendInitialValue, rules::initialValues},
    {Level::Words, &msg::kMendDeclarationPlace, rules::declarationsInBlocks},
    {Level::Words, &msg::kMendSeveralCommands, rules::severalCommands},
};

void applyRules(Level level, Draft& draft) {
  for (const Rule& rule : kRules)
    if (rule.level == level) draft.apply(*rule.message, rule.apply);
}

/// The exam's notation is no slip, so one report stands for all that it takes to translate it.
void foldExamNotation(std::vector<Diagnostic>& mends) {
  constexpr const Wording* kOfTranslation[] = {&msg::kMendCase,          &msg::kMendYo,
                                               &msg::kMendSynonym,       &msg::kMendRepeatBrackets,
                                               &msg::kMendBareArguments, &msg::kMendFullStop,
                                               &msg::kMendMissingHeader, &msg::kMendMissingImport,
                                               &msg::kMendMissingEnd,    &msg::kMendSeveralCommands};
  const auto isExam = [](const Diagnostic& mend) { return mend.message.is(msg::kMendExamNotation); };
  if (std::none_of(mends.begin(), mends.end(), isExam)) return;
  std::erase_if(mends, [&](const Diagnostic& mend) {
    return std::any_of(std::begin(kOfTranslation), std::end(kOfTranslation),
                       [&](const Wording* wording) { return mend.message.is(*wording); });
  });
}

}  // namespace

void SourceMap::add(Span mended, Span original) { links_.push_back({mended, original}); }

Span SourceMap::original(Span mended) const {
  const auto originalOfCharacter = [this, mended](int column) {
    const auto next = std::partition_point(links_.begin(), links_.end(), [&](const Link& link) {
      return std::pair(link.mended.line, link.mended.column) <= std::pair(mended.line, column);
    });
    if (next == links_.begin() || next[-1].mended.line != mended.line) return Span{mended.line, column, 1};
    const Link& link = next[-1];
    // Letters correspond one to one only if mending kept their number.
    if (link.mended.length != link.original.length) return link.original;
    return Span{link.original.line, link.original.column + column - link.mended.column, 1};
  };
  Span first = originalOfCharacter(mended.column);
  if (mended.length > 0) return spanning(first, originalOfCharacter(mended.column + mended.length - 1));
  first.length = 0;
  return first;
}

MendedProgram mendProgram(std::string_view text, const std::vector<std::string>& namedFiles,
                          const CompileOptions& options) {
  PupilsPart part = splitLeniently(text);
  Draft draft(std::move(part.tokens), namedFiles, options);
  applyRules(Level::Characters, draft);
  draft.recogniseWords();
  applyRules(Level::Words, draft);
  MendedProgram program = std::move(draft).finish(part.rest);
  foldExamNotation(program.mends);
  return program;
}

std::vector<Diagnostic> findWarnings(std::string_view text, const std::vector<std::string>& namedFiles) {
  if (text.find("||") == std::string_view::npos) return {};
  Draft draft(splitLeniently(text).tokens, namedFiles);
  draft.recogniseWords();
  return rules::barsLeftAsComments(draft);
}

std::vector<std::string_view> ruleCodes() {
  std::vector<std::string_view> codes;
  for (const Rule& rule : kRules) codes.push_back(rule.message->code);
  return codes;
}

}  // namespace kletka::mending
