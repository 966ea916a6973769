# kletka_embed(TARGET FUNCTION FILE...) compiles files into TARGET. They are reached through
#   std::span<const kletka::EmbeddedFile> kletka::FUNCTION();
# which the target declares itself. See base/embedded_file.h.
function(kletka_embed target function)
  set(output "${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp")
  set(script "${PROJECT_SOURCE_DIR}/cmake/WriteEmbedded.cmake")
  add_custom_command(
    OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${output}" "-DFUNCTION=${function}" "-DFILES=${ARGN}" -P "${script}"
    DEPENDS ${ARGN} "${script}"
    COMMENT "Embedding ${function}"
    VERBATIM)
  # In a library of its own: a target with a generated source is not compiled until all that it links is built.
  add_library(${function} OBJECT "${output}")
  target_include_directories(${function} PRIVATE "${PROJECT_SOURCE_DIR}")
  target_sources(${target} PRIVATE $<TARGET_OBJECTS:${function}>)
endfunction()
