add_library(kletka_interpreter STATIC)
kletka_sources(kletka_interpreter *.cpp)
set_source_files_properties(executors/table.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # A test replaces it.

# The VM is a unit by itself, so that the rest does not use up the compiler's budget for inlining.
file(GLOB_RECURSE sources *.cpp)
file(GLOB vm_sources vm/*.cpp)
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP compiler)
set_source_files_properties(${vm_sources} PROPERTIES UNITY_GROUP vm)
set_target_properties(kletka_interpreter PROPERTIES UNITY_BUILD_MODE GROUP)

file(GLOB native_sources vm/native/*.cpp)
if(TARGET deps::asmjit)
  set_source_files_properties(${native_sources} PROPERTIES UNITY_GROUP vm)
  target_link_libraries(kletka_interpreter PRIVATE deps::asmjit)
else()
  set_source_files_properties(${native_sources} PROPERTIES HEADER_FILE_ONLY ON)
  target_compile_definitions(kletka_interpreter PUBLIC KLETKA_NO_NATIVE_CODE)
endif()

target_link_libraries(kletka_interpreter PUBLIC kletka_world kletka_grammar)
