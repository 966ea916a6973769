add_executable(kletka)
kletka_sources(kletka *.cpp)
target_compile_definitions(kletka PRIVATE KLETKA_VERSION="${PROJECT_VERSION}")
target_link_libraries(kletka PRIVATE kletka_grading deps::options deps::xlsx Threads::Threads)
if(KLETKA_STATIC)
  target_link_options(kletka PRIVATE -static)
endif()

set(KLETKA_PAGE "" CACHE FILEPATH "The classroom page to carry inside the program (scripts/web builds it)")
kletka_embed(kletka embeddedPage ${KLETKA_PAGE})

include(Install)
