#pragma once

#include "grammar/KumirParser.h"
#include "interpreter/syntax/ast.h"

namespace kletka::syntax {

/// Builds a simple statement as soon as the parser has read it up to its `End`.
Statement buildSimple(const grammar::KumirParser::SimpleContext& simple, const Token& end);

/// Builds the program around its simple statements, which are given in the order of the text.
ParsedFile buildTree(const grammar::KumirParser::ProgramContext& program, Block simples);

}  // namespace kletka::syntax
