add_library(kletka_grading STATIC)
kletka_sources(kletka_grading *.cpp)
target_link_libraries(kletka_grading PUBLIC kletka_verifier PRIVATE deps::pugixml deps::zip)

kletka_embed(kletka_grading embeddedReportStyle "${CMAKE_CURRENT_SOURCE_DIR}/report/report.css")
kletka_embed(kletka_grading embeddedPaperStyle "${CMAKE_CURRENT_SOURCE_DIR}/report/paper.css")
