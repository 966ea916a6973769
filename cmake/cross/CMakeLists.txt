# The third-party libraries for WebAssembly and Windows, built by scripts/cross-libraries from the folders in SOURCES.
cmake_minimum_required(VERSION 3.20)
project(KletkaCrossLibraries LANGUAGES C CXX)

# The ANTLR 4.9 runtime is not valid C++17.
set(CMAKE_CXX_STANDARD 14)
add_compile_options(-w -ffunction-sections -fdata-sections)

file(GLOB_RECURSE antlr_sources "${SOURCES}/antlr/runtime/src/*.cpp")
add_library(antlr4-runtime STATIC ${antlr_sources})
target_include_directories(antlr4-runtime PRIVATE "${SOURCES}/antlr/runtime/src")
set_target_properties(antlr4-runtime PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
if(WIN32)
  # It includes <windows.h>, whose macros clash with the other files.
  set_source_files_properties("${SOURCES}/antlr/runtime/src/support/guid.cpp" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
install(DIRECTORY "${SOURCES}/antlr/runtime/src/" DESTINATION include/antlr4-runtime FILES_MATCHING PATTERN *.h)

add_library(pugixml STATIC "${SOURCES}/pugixml/src/pugixml.cpp")
install(FILES "${SOURCES}/pugixml/src/pugixml.hpp" "${SOURCES}/pugixml/src/pugiconfig.hpp" DESTINATION include)

file(GLOB zlib_sources "${SOURCES}/zlib/*.c")
list(FILTER zlib_sources EXCLUDE REGEX "/gz[a-z]*\\.c$")
add_library(z STATIC ${zlib_sources})
install(FILES "${SOURCES}/zlib/zlib.h" "${SOURCES}/zlib/zconf.h" DESTINATION include)

install(TARGETS antlr4-runtime pugixml z DESTINATION lib)

if(WIN32)
  file(GLOB options_sources "${SOURCES}/boost/libs/program_options/src/*.cpp")
  add_library(boost_program_options STATIC ${options_sources})
  target_include_directories(boost_program_options PRIVATE "${KLETKA_CROSS_PREFIX}/include")

  file(GLOB asmjit_sources "${SOURCES}/asmjit/src/asmjit/core/*.cpp" "${SOURCES}/asmjit/src/asmjit/x86/*.cpp")
  add_library(asmjit STATIC ${asmjit_sources})
  target_compile_definitions(asmjit PRIVATE ASMJIT_STATIC ASMJIT_NO_FOREIGN ASMJIT_NO_COMPILER)
  install(DIRECTORY "${SOURCES}/asmjit/src/asmjit" DESTINATION include FILES_MATCHING PATTERN *.h)

  install(TARGETS boost_program_options asmjit DESTINATION lib)
endif()
