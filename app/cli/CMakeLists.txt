add_executable(kletka)
kletka_sources(kletka *.cpp)
target_compile_definitions(kletka PRIVATE KLETKA_VERSION="${PROJECT_VERSION}")
target_link_libraries(kletka PRIVATE kletka_grading deps::options deps::xlsx Threads::Threads)
if(KLETKA_STATIC)
  target_link_options(kletka PRIVATE -static)
  if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    # A static program registers its unwind tables, and the first exception sorts them: 10 ms for any syntax error.
    # Wrapping leaves those weak calls undefined, so the unwinder uses the table that the linker has sorted.
    set(sorted_unwind LINKER:--eh-frame-hdr,--wrap=__register_frame_info,--wrap=__deregister_frame_info)
    include(CheckLinkerFlag)
    check_linker_flag(CXX "-static;${sorted_unwind}" KLETKA_SORTED_UNWIND) # lld refuses it.
    if(KLETKA_SORTED_UNWIND)
      target_link_options(kletka PRIVATE ${sorted_unwind})
    endif()
  endif()
endif()

set(KLETKA_PAGE "" CACHE FILEPATH "The classroom page to carry inside the program (scripts/web builds it)")
kletka_embed(kletka embeddedPage ${KLETKA_PAGE})

include(Install)
