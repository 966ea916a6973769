add_library(kletka_interpreter STATIC)
kletka_sources(kletka_interpreter *.cpp)
set_source_files_properties(executors/table.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # A test replaces it.
target_link_libraries(kletka_interpreter PUBLIC kletka_world kletka_grammar)
