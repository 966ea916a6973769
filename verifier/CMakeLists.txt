add_library(kletka_verifier STATIC)
kletka_sources(kletka_verifier *.cpp)
target_link_libraries(kletka_verifier PUBLIC kletka_interpreter deps::json PRIVATE deps::isl deps::pugixml deps::toml)

file(GLOB task_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/programs/tasks/*.toml")
if(EMSCRIPTEN)
  # The library holds solutions, so the page carries it apart from the core (app/web/vite-plugins.ts).
  set(task_files "")
endif()
kletka_embed(kletka_verifier embeddedTasks ${task_files})
