# `cmake --install`: the program, and the manual pages and completion that it writes from its own options.
include(GNUInstallDirs)

install(TARGETS kletka)
install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/kletka")
if(CMAKE_CROSSCOMPILING)
  return()
endif()

function(kletka_install_manual kind language folder name)
  set(file "${PROJECT_BINARY_DIR}/manual-${kind}-${language}")
  install(CODE "execute_process(COMMAND \"$<TARGET_FILE:kletka>\" manual ${kind} --lang ${language}
                                OUTPUT_FILE \"${file}\" COMMAND_ERROR_IS_FATAL ANY)")
  install(FILES "${file}" DESTINATION "${folder}" RENAME "${name}")
endfunction()

kletka_install_manual(man en "${CMAKE_INSTALL_MANDIR}/man1" kletka.1)
kletka_install_manual(man ru "${CMAKE_INSTALL_MANDIR}/ru/man1" kletka.1)
kletka_install_manual(bash ru "${CMAKE_INSTALL_DATADIR}/bash-completion/completions" kletka)
kletka_install_manual(zsh ru "${CMAKE_INSTALL_DATADIR}/zsh/site-functions" _kletka)
