# The classroom's bridge to the core. scripts/web builds it as WebAssembly; a native build only knows how to compile
# it, for the linters and for editors.
if(NOT EMSCRIPTEN)
  add_library(kletka_core OBJECT EXCLUDE_FROM_ALL)
else()
  add_executable(kletka_core)
  set_target_properties(kletka_core PROPERTIES SUFFIX .mjs)
  # Linking at -O1 leaves out Binaryen's slow passes, which the page's size limit does not need.
  target_link_options(kletka_core PRIVATE
    -O1 --no-entry -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0 -sENVIRONMENT=web -sFILESYSTEM=0
    -sDYNAMIC_EXECUTION=0 "-sINCOMING_MODULE_JS_API=instantiateWasm"
    "-sEXPORTED_FUNCTIONS=_kletkaAttach,_kletkaCall" "-sEXPORTED_RUNTIME_METHODS=UTF8ToString"
    -sTOTAL_STACK=8MB -sINITIAL_MEMORY=32MB -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=1GB)
endif()
kletka_sources(kletka_core core/*.cpp)
target_link_libraries(kletka_core PRIVATE kletka_grading)
