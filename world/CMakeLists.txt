add_library(kletka_world STATIC)
kletka_sources(kletka_world *.cpp)
target_link_libraries(kletka_world PUBLIC kletka_base PRIVATE deps::geometry)
