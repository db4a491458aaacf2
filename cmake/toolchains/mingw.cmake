# 64-bit Windows, with Debian's g++-mingw-w64-x86-64-posix.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)

find_program(GLSLANG_EXT_WINE wine)
if(GLSLANG_EXT_WINE)
  set(CMAKE_CROSSCOMPILING_EMULATOR "${GLSLANG_EXT_WINE}")
endif()
