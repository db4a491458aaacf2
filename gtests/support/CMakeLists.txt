# Files and processes. The benchmarks use it too, so it needs no test package.
add_library(test-system STATIC files.cpp process.cpp)
target_include_directories(test-system PUBLIC "${PROJECT_SOURCE_DIR}")

if(NOT GLSLANG_EXT_TESTS)
  return()
endif()

configure_file(paths.h.in paths.h.configured @ONLY)
file(GENERATE OUTPUT "${PROJECT_BINARY_DIR}/generated/gtests/support/paths.h"
     INPUT "${CMAKE_CURRENT_BINARY_DIR}/paths.h.configured")

add_library(test-support STATIC compile.cpp spirv.cpp)
target_compile_options(test-support PRIVATE -O0)
target_link_libraries(test-support PUBLIC test-system glslang-ext SPIRV-Tools-opt GTest::gmock)
target_precompile_headers(test-support PRIVATE <gmock/gmock.h> <gtest/gtest.h> <filesystem>)
