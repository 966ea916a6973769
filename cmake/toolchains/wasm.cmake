# WebAssembly through Debian's emscripten. Pass -DKLETKA_CROSS_PREFIX=$(scripts/cross-libraries wasm).
list(APPEND CMAKE_FIND_ROOT_PATH "${KLETKA_CROSS_PREFIX}")
include(/usr/share/emscripten/cmake/Modules/Platform/Emscripten.cmake)
set(CMAKE_CXX_FLAGS_INIT -fwasm-exceptions)
# At -Os this emscripten turns inlining off and leaves it to Binaryen, which the core's link skips. Every accessor of the
# standard library would stay a function, for the browser to compile and to call.
add_compile_options(-sINLINING_LIMIT=0)
