add_library(kletka_checker STATIC)
kletka_sources(kletka_checker *.cpp)
target_link_libraries(kletka_checker PUBLIC kletka_interpreter deps::json
                                     PRIVATE deps::isl deps::toml deps::pugixml deps::zip)

file(GLOB task_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/programs/tasks/*.toml")
kletka_embed(kletka_checker embeddedTasks ${task_files})
kletka_embed(kletka_checker embeddedReportStyle "${CMAKE_CURRENT_SOURCE_DIR}/report/report.css")
