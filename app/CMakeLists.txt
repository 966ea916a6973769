add_subdirectory(web)
if(NOT EMSCRIPTEN)
  add_subdirectory(cli)
endif()
