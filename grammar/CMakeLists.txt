include(Antlr)

set(generated "${CMAKE_CURRENT_BINARY_DIR}/generated")
set(folder "${generated}/grammar")
set(sources "${folder}/KumirLexer.cpp" "${folder}/KumirParser.cpp")

# The grammar is named relative to its folder, which keeps the checkout's path out of the generated files.
add_custom_command(
  OUTPUT ${sources} "${folder}/KumirLexer.h" "${folder}/KumirParser.h" "${folder}/token_kind.h"
  COMMAND ${antlr_command} -Dlanguage=Cpp -encoding UTF-8 -Werror -no-listener -no-visitor -package kletka::grammar
          -o "${folder}" Kumir.g4
  COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${folder}" -P Finish.cmake
  DEPENDS Kumir.g4 Finish.cmake
  WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
  COMMENT "Generating the lexer and the parser"
  VERBATIM)

# One header of the 4.9 runtime, which we do not need, fails to compile as C++20 with clang and libstdc++. The generated
# headers look for the runtime's list of headers beside themselves first, and find this copy,
# which lacks it and the XPath headers that include the original list.
file(READ "${KLETKA_ANTLR_INCLUDE_DIR}/antlr4-runtime.h" headers)
string(REGEX REPLACE "#include \"(misc/InterpreterDataReader.h|tree/xpath/[A-Za-z.]+)\"" "" headers "${headers}")
file(CONFIGURE OUTPUT "${folder}/antlr4-runtime.h" CONTENT "${headers}" @ONLY)

add_library(kletka_grammar STATIC ${sources})
set_target_properties(kletka_grammar PROPERTIES UNITY_BUILD OFF)
target_include_directories(kletka_grammar SYSTEM PUBLIC "${generated}")
target_link_libraries(kletka_grammar PUBLIC deps::antlr)
target_compile_options(kletka_grammar PRIVATE -w)
