add_executable(kletka)
kletka_sources(kletka *.cpp)
target_compile_definitions(kletka PRIVATE KLETKA_VERSION="${PROJECT_VERSION}")
target_link_libraries(kletka PRIVATE kletka_checker deps::options Threads::Threads)
if(KLETKA_STATIC)
  target_link_options(kletka PRIVATE -static)
endif()

include(Install)
