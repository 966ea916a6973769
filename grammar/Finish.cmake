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
file(WRITE "${FOLDER}/token_kind.h" "// Generated from Kumir.g4.
#pragma once

namespace kletka::syntax {
enum class TokenKind : unsigned char {${members}
};
}
")
