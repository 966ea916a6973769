cmake_minimum_required(VERSION 3.20)
project(Kletka VERSION 0.1.0 DESCRIPTION "Interpreter, verifier and grader for the Robot of Kumir" LANGUAGES C CXX)

option(KLETKA_TESTS "Build the tests" ON)
option(KLETKA_BENCHMARKS "Build the benchmarks" OFF)
option(KLETKA_FUZZERS "Build the libFuzzer targets (needs clang)" OFF)
option(KLETKA_STATIC "Link libraries statically, which halves the start-up time" ON)
option(KLETKA_UNITY "Compile each folder as one file: faster from scratch, slower after an edit" ON)
option(KLETKA_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(KLETKA_LINT "Lay the sources out for clang-tidy (scripts/test tidy)" OFF)
option(KLETKA_WERROR "Treat compiler warnings as errors" OFF)

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(Settings)
include(Dependencies)
include(Embed)

# Each library may use only those above it.
add_subdirectory(grammar)
add_subdirectory(world)
add_subdirectory(interpreter)
add_subdirectory(checker)
add_subdirectory(app)

if(KLETKA_TESTS OR KLETKA_BENCHMARKS OR KLETKA_FUZZERS)
  enable_testing()
  add_subdirectory(tests)
endif()
