add_library(kletka_interpreter STATIC)
kletka_sources(kletka_interpreter *.cpp)
target_link_libraries(kletka_interpreter PUBLIC kletka_world PRIVATE kletka_grammar)
