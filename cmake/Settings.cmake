# Compiler settings, and the functions that apply them to the project's own targets.

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

if(KLETKA_SANITIZE)
  set(KLETKA_STATIC OFF)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()
if(KLETKA_FUZZERS AND NOT KLETKA_LINT)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# kletka_sources(TARGET PATTERN...): gives TARGET the matching files below the current folder, and our warnings.
function(kletka_sources target)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
  target_sources(${target} PRIVATE ${sources})
  target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}")
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wno-missing-field-initializers
                                           $<$<BOOL:${KLETKA_WERROR}>:-Werror>)
  # Library templates take most of the compiler's time, and in one unit each is instantiated once.
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${KLETKA_UNITY} UNITY_BUILD_BATCH_SIZE 0)
endfunction()
