# The benchmarks use the first four libraries as well, so those need no test package.
add_library(test-system STATIC files.cpp process.cpp)
target_include_directories(test-system PUBLIC "${PROJECT_SOURCE_DIR}" "${PROJECT_BINARY_DIR}/generated")

add_library(test-jobs STATIC library_job.cpp)
target_link_libraries(test-jobs PUBLIC test-system glslang-ext-command-line $<TARGET_OBJECTS:glslang-ext-without-tools>)
add_dependencies(test-jobs glslang-ext-without-tools)

add_library(test-upstream INTERFACE)
target_link_libraries(test-upstream INTERFACE test-jobs glslang-ext::upstream SPIRV-Tools-opt)

if(NOT TARGET vulkan-runner)
  add_subdirectory("${PROJECT_SOURCE_DIR}/examples/engine/runner" runner)
endif()

if(NOT GLSLANG_EXT_TESTS)
  return()
endif()

string(REGEX MATCH "-fsanitize=[^ ]+" sanitizers "${CMAKE_CXX_FLAGS}")
configure_file(paths.h.in paths.h.configured @ONLY)
file(GENERATE OUTPUT "${PROJECT_BINARY_DIR}/generated/gtests/support/paths.h"
     INPUT "${CMAKE_CURRENT_BINARY_DIR}/paths.h.configured")

add_library(test-support STATIC accesses.cpp compile.cpp difference.cpp interface.cpp isolated.cpp kernel.cpp listing.cpp
                                memory_use.cpp mutate.cpp pattern.cpp shader_file.cpp spirv.cpp stage_interface.cpp
                                vulkan_rules.cpp waiver.cpp)
target_compile_options(test-support PRIVATE -O0)
glslang_ext_unite_folders(test-support)
target_link_libraries(test-support PUBLIC test-jobs vulkan-runner SPIRV-Tools-opt GTest::gmock
                      PRIVATE OpenSSL::Crypto PCRE2::8BIT)
# CTest starts a process for each test, and most need neither Vulkan nor OpenSSL.
target_link_options(test-support INTERFACE LINKER:--as-needed)
