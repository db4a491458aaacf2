# Sets toolchain_prefix to the conda environment that holds the pinned toolchain_packages, which it may install.
# CMake reads a toolchain file again in each of its trial projects, which get the answer from the first.
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES toolchain_prefix)
if(NOT toolchain_prefix)
  include("${CMAKE_CURRENT_LIST_DIR}/../KnownGood.cmake")
  glslang_ext_get_packages(PINNED ON PACKAGES ${toolchain_packages})
  list(GET toolchain_packages 0 first_package)
  set(toolchain_prefix "${${first_package}_prefix}")
endif()
