# The linter's view of the project. Most of clang-tidy's time goes to library headers, once for each file that it is
# given; so it gets a few large unity files. They are never compiled.
function(kletka_lint_unit name)
  add_library(lint_${name} OBJECT EXCLUDE_FROM_ALL)
  list(TRANSFORM ARGN PREPEND "${PROJECT_SOURCE_DIR}/")
  kletka_sources(lint_${name} ${ARGN})
  set_target_properties(lint_${name} PROPERTIES UNITY_BUILD ON)
  target_link_libraries(lint_${name} PRIVATE kletka_test_support kletka_grammar deps::isl deps::toml deps::pugixml
                                             deps::zip deps::options deps::geometry)
  target_compile_definitions(lint_${name} PRIVATE $<TARGET_PROPERTY:kletka,COMPILE_DEFINITIONS>
                                                  $<TARGET_PROPERTY:kletka_test_support,COMPILE_DEFINITIONS>)
  target_include_directories(lint_${name} SYSTEM PRIVATE "${PROJECT_BINARY_DIR}/generated")
endfunction()

list(TRANSFORM test_areas REPLACE ".+" "tests/\\0/*.cpp" OUTPUT_VARIABLE test_patterns)
kletka_lint_unit(tests tests/support/*.cpp ${test_patterns})
kletka_lint_unit(verifier verifier/*.cpp)
kletka_lint_unit(grading grading/*.cpp)
kletka_lint_unit(interpreter interpreter/*.cpp)
kletka_lint_unit(world base/*.cpp world/*.cpp) # Boost.Geometry cannot follow ANTLR's macros in one unit.
kletka_lint_unit(app app/cli/*.cpp app/web/core/*.cpp)

# Each of these files has an entry point, which takes the name of the file's id.
kletka_lint_unit(programs tests/benchmarks/*.cpp tests/fuzz/*.cpp)
set_target_properties(lint_programs PROPERTIES UNITY_BUILD_UNIQUE_ID KLETKA_FILE_ID)
target_compile_definitions(lint_programs PRIVATE main=KLETKA_FILE_ID LLVMFuzzerTestOneInput=KLETKA_FILE_ID)

add_custom_target(lint_prerequisites)
add_dependencies(lint_prerequisites catalogue_rows kletka_grammar)
