add_library(kletka_base STATIC)
kletka_sources(kletka_base *.cpp)
target_link_libraries(kletka_base PUBLIC deps::fmt deps::utf8)
