find_package(GTest REQUIRED)
kletka_dependency(rapidcheck PACKAGE librapidcheck-dev HEADER rapidcheck.h LIBRARIES rapidcheck)

add_library(kletka_test_support STATIC)
kletka_sources(kletka_test_support support/*.cpp)
target_compile_definitions(kletka_test_support PRIVATE KLETKA_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                       KLETKA_BINARY="$<TARGET_FILE:kletka>")
target_link_libraries(kletka_test_support PUBLIC kletka_grading GTest::gmock deps::rapidcheck Threads::Threads)

# kletka_test_program(NAME SHARDS FOLDER...): CTest runs the shards side by side.
function(kletka_test_program name shards)
  list(TRANSFORM ARGN APPEND /*.cpp)
  add_executable(${name}_test)
  kletka_sources(${name}_test ${ARGN})
  target_link_libraries(${name}_test PRIVATE kletka_test_support GTest::gmock_main)
  # What the tests exercise is optimised; optimising their own code would take longer than running it.
  target_compile_options(${name}_test PRIVATE -O0)
  if(catalogue/*.cpp IN_LIST ARGN)
    add_dependencies(${name}_test catalogue_rows)
    target_include_directories(${name}_test SYSTEM PRIVATE "${PROJECT_BINARY_DIR}/generated")
  endif()
  foreach(shard RANGE 1 ${shards})
    math(EXPR index "${shard} - 1")
    add_test(NAME ${name}-${shard} COMMAND ${name}_test --gtest_brief=1)
    set_tests_properties(${name}-${shard} PROPERTIES TIMEOUT 900
                         ENVIRONMENT "RC_PARAMS=seed=1;GTEST_TOTAL_SHARDS=${shards};GTEST_SHARD_INDEX=${index}")
  endforeach()
endfunction()

if(KLETKA_TESTS)
  set(patterns base world interpreter verifier grading app/cli app/web/core)
  list(TRANSFORM patterns REPLACE ".+" "${PROJECT_SOURCE_DIR}/\\0/*messages.h")
  file(GLOB_RECURSE message_headers CONFIGURE_DEPENDS ${patterns})
  set(catalogue "${PROJECT_BINARY_DIR}/generated/catalogue_rows.h")
  add_custom_command(
    OUTPUT "${catalogue}"
    COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${catalogue}" "-DHEADERS=${message_headers}"
            -P "${PROJECT_SOURCE_DIR}/cmake/ListMessages.cmake"
    DEPENDS ${message_headers}
    VERBATIM)
  add_custom_target(catalogue_rows DEPENDS "${catalogue}")

  # Every folder that holds a *_test.cpp is one program, FOLDER_test. A unity build joins them as all_test, apart from
  # the one that links its own table of executors.
  file(GLOB test_files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */*_test.cpp)
  list(TRANSFORM test_files REPLACE "/.*" "" OUTPUT_VARIABLE test_areas)
  list(REMOVE_DUPLICATES test_areas)
  if(KLETKA_UNITY)
    list(REMOVE_ITEM test_areas executors)
    kletka_test_program(all 6 ${test_areas})
    kletka_test_program(executors 1 executors)
  else()
    foreach(area IN LISTS test_areas)
      kletka_test_program(${area} 1 ${area})
    endforeach()
  endif()

  if(KLETKA_LINT)
    include(Lint)
  endif()
endif()

if(KLETKA_BENCHMARKS)
  find_package(benchmark REQUIRED)
  file(GLOB benchmarks CONFIGURE_DEPENDS benchmarks/*_benchmark.cpp)
  foreach(source IN LISTS benchmarks)
    cmake_path(GET source STEM name)
    add_executable(${name})
    kletka_sources(${name} "${source}")
    target_link_libraries(${name} PRIVATE kletka_test_support benchmark::benchmark)
  endforeach()
endif()

if(KLETKA_FUZZERS)
  file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*_fuzzer.cpp)
  foreach(source IN LISTS fuzzers)
    cmake_path(GET source STEM name)
    add_executable(${name})
    kletka_sources(${name} "${source}")
    target_link_libraries(${name} PRIVATE $<IF:$<STREQUAL:${name},task_fuzzer>,kletka_verifier,kletka_interpreter>)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  endforeach()
endif()
