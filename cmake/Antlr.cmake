# Finds the ANTLR generator and its C++ runtime, and checks that they belong together.
# Sets antlr_command and defines the target deps::antlr.

set(KLETKA_ANTLR_COMMAND "" CACHE STRING "The ANTLR generator: a program or a .jar (default: antlr4 on the PATH)")
set(antlr_advice "On Debian, install antlr4 and libantlr4-runtime-dev; scripts/run installs everything that is missing.")

if(KLETKA_ANTLR_COMMAND MATCHES "\\.jar$")
  find_program(KLETKA_JAVA java REQUIRED NO_CMAKE_FIND_ROOT_PATH)
  set(antlr_command "${KLETKA_JAVA}" -jar "${KLETKA_ANTLR_COMMAND}")
elseif(KLETKA_ANTLR_COMMAND)
  set(antlr_command ${KLETKA_ANTLR_COMMAND})
else()
  find_program(KLETKA_ANTLR_PROGRAM NAMES antlr4 antlr NO_CMAKE_FIND_ROOT_PATH)
  if(NOT KLETKA_ANTLR_PROGRAM)
    message(FATAL_ERROR "The ANTLR generator was not found. ${antlr_advice} Or set KLETKA_ANTLR_COMMAND.")
  endif()
  set(antlr_command "${KLETKA_ANTLR_PROGRAM}")
endif()

find_path(KLETKA_ANTLR_INCLUDE_DIR antlr4-runtime.h PATH_SUFFIXES antlr4-runtime DOC "The folder of antlr4-runtime.h")
find_library(KLETKA_ANTLR_LIBRARY antlr4-runtime DOC "The ANTLR C++ runtime library")
if(NOT EXISTS "${KLETKA_ANTLR_INCLUDE_DIR}/antlr4-runtime.h" OR NOT EXISTS "${KLETKA_ANTLR_LIBRARY}")
  message(FATAL_ERROR "The ANTLR C++ runtime was not found. ${antlr_advice} "
                      "Or set KLETKA_ANTLR_INCLUDE_DIR and KLETKA_ANTLR_LIBRARY.")
endif()

# Starting Java is slow, so the generator is asked for its version only when the command changes.
if(NOT antlr_command STREQUAL KLETKA_ANTLR_ASKED)
  execute_process(COMMAND ${antlr_command} OUTPUT_VARIABLE banner ERROR_VARIABLE banner)
  if(NOT banner MATCHES "Version (4\\.[0-9]+)")
    message(FATAL_ERROR "'${antlr_command}' did not answer as the ANTLR 4 generator does. ${antlr_advice}\n${banner}")
  endif()
  set(KLETKA_ANTLR_VERSION "${CMAKE_MATCH_1}" CACHE INTERNAL "")
  set(KLETKA_ANTLR_ASKED "${antlr_command}" CACHE INTERNAL "")
endif()

# Runtimes before 4.10 state no version in their headers. They all read the code of the generators 4.7 to 4.9.
set(antlr_runtime_version "4.9 or older")
if(EXISTS "${KLETKA_ANTLR_INCLUDE_DIR}/Version.h")
  file(STRINGS "${KLETKA_ANTLR_INCLUDE_DIR}/Version.h" minor REGEX "define ANTLRCPP_VERSION_MINOR")
  string(REGEX REPLACE ".* ([0-9]+).*" "4.\\1" antlr_runtime_version "${minor}")
elseif(EXISTS "${KLETKA_ANTLR_INCLUDE_DIR}/atn/SerializedATNView.h")
  set(antlr_runtime_version 4.10)
endif()
set(antlr_wanted_runtime "${KLETKA_ANTLR_VERSION}")
if(KLETKA_ANTLR_VERSION MATCHES "^4\\.[789]$")
  set(antlr_wanted_runtime "4.9 or older")
endif()
if(NOT antlr_runtime_version STREQUAL antlr_wanted_runtime)
  message(FATAL_ERROR
    "The ANTLR generator is version ${KLETKA_ANTLR_VERSION}, but the C++ runtime in ${KLETKA_ANTLR_INCLUDE_DIR} is "
    "${antlr_runtime_version}, and the code of one does not compile with the other. Get a generator and a runtime of one "
    "version (antlr.org has both; conda-forge has antlr and antlr-cpp-runtime) and name them:\n"
    "  -DKLETKA_ANTLR_COMMAND=/path/to/antlr4 (or /path/to/antlr-complete.jar)\n"
    "  -DKLETKA_ANTLR_INCLUDE_DIR=/path/to/include/antlr4-runtime\n"
    "  -DKLETKA_ANTLR_LIBRARY=/path/to/lib/libantlr4-runtime.a\n")
endif()

add_library(deps::antlr INTERFACE IMPORTED GLOBAL)
target_include_directories(deps::antlr INTERFACE "${KLETKA_ANTLR_INCLUDE_DIR}")
target_link_libraries(deps::antlr INTERFACE "${KLETKA_ANTLR_LIBRARY}")
if(WIN32)
  target_compile_definitions(deps::antlr INTERFACE ANTLR4CPP_STATIC)
  target_link_libraries(deps::antlr INTERFACE ole32)
elseif(NOT CMAKE_CROSSCOMPILING AND KLETKA_ANTLR_VERSION VERSION_LESS 4.11)
  kletka_dependency(uuid PACKAGE uuid-dev HEADER uuid/uuid.h LIBRARIES uuid)
  target_link_libraries(deps::antlr INTERFACE deps::uuid)
endif()
