# WebAssembly, with conda-forge's Emscripten and node.
set(toolchain_packages emscripten)
include("${CMAKE_CURRENT_LIST_DIR}/pinned.cmake")
file(GLOB emscripten_root "${toolchain_prefix}/lib/emscripten-*")
set(CMAKE_CROSSCOMPILING_EMULATOR "${toolchain_prefix}/bin/node")
include("${emscripten_root}/cmake/Modules/Platform/Emscripten.cmake")
# The tests throw.
set(CMAKE_CXX_FLAGS_INIT -fwasm-exceptions)
# Linking with optimisation would first build another set of Emscripten's own libraries.
set(CMAKE_EXE_LINKER_FLAGS_RELEASE_INIT -O0)
