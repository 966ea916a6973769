# Completes what ANTLR generated in FOLDER.

foreach(source KumirLexer.cpp KumirParser.cpp)
  file(READ "${FOLDER}/${source}" code)
  # Older generators write u8"…" where the runtime wants plain strings, and C++20 tells the two apart.
  string(REPLACE "u8\"" "\"" code "${code}")
  # The runtime checks the generated automaton at every start, which is much of the time of a short run.
  string(REPLACE "ATNDeserializer deserializer;" "ATNDeserializationOptions options;
  options.setVerifyATN(false);
  antlr4::atn::ATNDeserializer deserializer(options);" code "${code}")
  file(WRITE "${FOLDER}/${source}" "${code}")
endforeach()

# The tokens as an enum, so that code can name them without ANTLR's headers.
file(READ "${FOLDER}/Kumir.tokens" list)
string(REGEX MATCHALL "\n[A-Za-z]+=[0-9]+" members "\n${list}")
list(JOIN members "," members)

# The keywords: every spelling in each token rule that starts with a letter outside ASCII.
file(READ Kumir.g4 grammar)
string(REGEX MATCHALL "\n[A-Z][A-Za-z]* *: '[^ -~][^;]*" rules "${grammar}")
foreach(rule IN LISTS rules)
  string(REGEX MATCH "[A-Za-z]+" kind "${rule}")
  string(REGEX MATCHALL "'[^']+'" spellings "${rule}")
  list(TRANSFORM spellings REPLACE "'(.+)'" "\n{\"\\1\", TokenKind::${kind}}")
  list(APPEND keywords ${spellings})
endforeach()
list(JOIN keywords "," keywords)

file(WRITE "${FOLDER}/token_kind.h" "// Generated from Kumir.g4.
#pragma once

#include <string_view>

namespace kletka::syntax {
enum class TokenKind : unsigned char {${members}
};

struct KeywordSpelling {
  std::string_view text;
  TokenKind kind;
};

/// Every keyword in the grammar's order, the usual spelling of each first.
inline constexpr KeywordSpelling kKeywords[] = {${keywords}
};
}
")
