# This machine, with conda-forge's Clang and libc++.
set(toolchain_packages clangxx libcxx-devel)
include("${CMAKE_CURRENT_LIST_DIR}/pinned.cmake")
set(CMAKE_C_COMPILER "${toolchain_prefix}/bin/clang")
set(CMAKE_CXX_COMPILER "${toolchain_prefix}/bin/clang++")
# As in MSVC's library, iterators are then no pointers. The number of steps is MSVC's default.
set(CMAKE_CXX_FLAGS_INIT "-stdlib=libc++ -D_LIBCPP_ABI_USE_WRAP_ITER_IN_STD_STRING_VIEW -D_LIBCPP_ABI_USE_WRAP_ITER_IN_STD_ARRAY")
string(APPEND CMAKE_CXX_FLAGS_INIT " -fconstexpr-steps=100000")
