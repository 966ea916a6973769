#pragma once

#include <vector>

#include "interpreter/mending/draft.h"

/// The rules of mending. The table in mend.cpp gives each its message and its turn.
namespace kletka::mending::rules {

// character_rules.cpp: these see words that are not yet recognised.
void invisibleCharacters(Draft& draft);
void marginMarks(Draft& draft);
void lineNumbers(Draft& draft);
void curlyQuotes(Draft& draft);
void typographicSigns(Draft& draft);
void foreignOperators(Draft& draft);
void gluedHeader(Draft& draft);
void parameterSeparators(Draft& draft);
void jumpBrackets(Draft& draft);

// comment_rules.cpp
void barsForOr(Draft& draft);
/// Doubts the comments after an `если` that lacks its `то`, if they may hold the rest of the condition.
void doubtCommentedCondition(Draft& draft, const Statement& condition);
/// A warning for each `||` that looks like `или` and starts a comment. The words must be recognised.
std::vector<Diagnostic> barsLeftAsComments(Draft& draft);
void heading(Draft& draft);
void contractsInWords(Draft& draft);
void commentedHeader(Draft& draft);
void foreignComments(Draft& draft);

// word_rules.cpp
void gluedWords(Draft& draft);
void respell(Draft& draft, Slip slip);
template <Slip Kind>
void spelling(Draft& draft) {
  respell(draft, Kind);
}

// statement_rules.cpp
void angleBrackets(Draft& draft);
void emptyBrackets(Draft& draft);
void brokenLines(Draft& draft);
void fullStops(Draft& draft);
void commandSeparators(Draft& draft);
void colons(Draft& draft);
void equalsForAssignment(Draft& draft);
void assignmentForEquals(Draft& draft);
void missingThen(Draft& draft);
void missingColon(Draft& draft);
void severalCommands(Draft& draft);

// drawer_rules.cpp
void examNotation(Draft& draft);
void tailDownAtStart(Draft& draft);
void bareArguments(Draft& draft);

// loop_rules.cpp
void repeatBrackets(Draft& draft);
void fillerWords(Draft& draft);
void misplacedLoopWord(Draft& draft);
void oneLineLoops(Draft& draft);
void missingLoopWord(Draft& draft);
void unfinishedLoopHeader(Draft& draft);

// block_rules.cpp
void looseBeginAndEnd(Draft& draft);
void idleBeginAndEnd(Draft& draft);
void elseIfChains(Draft& draft);

// declaration_rules.cpp
void initialValues(Draft& draft);
void declarationsInBlocks(Draft& draft);

// frame_rules.cpp
void missingHeader(Draft& draft);
void missingBegin(Draft& draft);
void misplacedBegin(Draft& draft);
void blocksInIntroduction(Draft& draft);
void missingEnd(Draft& draft);
void illegalTitle(Draft& draft);

// import_rules.cpp
void repeatedImports(Draft& draft);
void misplacedImports(Draft& draft);
void commentedImports(Draft& draft);
void missingImports(Draft& draft);

}  // namespace kletka::mending::rules
