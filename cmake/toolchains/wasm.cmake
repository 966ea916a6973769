# WebAssembly through Debian's emscripten. Pass -DKLETKA_CROSS_PREFIX=$(scripts/cross-libraries wasm).
list(APPEND CMAKE_FIND_ROOT_PATH "${KLETKA_CROSS_PREFIX}")
include(/usr/share/emscripten/cmake/Modules/Platform/Emscripten.cmake)
set(CMAKE_CXX_FLAGS_INIT -fwasm-exceptions)
