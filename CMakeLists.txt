cmake_minimum_required(VERSION 3.25)
project(glslang-ext VERSION 0.1.0 DESCRIPTION "Compiles Vulkan GLSL compute shaders to SPIR-V" LANGUAGES CXX)

option(GLSLANG_EXT_EXAMPLES "Build the examples, which need Vulkan" OFF)
option(GLSLANG_EXT_TESTS "Build the tests, with the pinned packages" OFF)
option(GLSLANG_EXT_BENCHMARKS "Build the benchmarks, with the pinned packages" OFF)
option(GLSLANG_EXT_WERROR "Treat compiler warnings as errors" OFF)
option(GLSLANG_EXT_STATIC "Link the commands statically where the toolchain can" ON)
option(GLSLANG_EXT_UNITY "Compile each source folder as one unit" ON)
set(GLSLANG_EXT_UPSTREAM_DIR "" CACHE PATH "Where the commands look for upstream's, before PATH")
set(GLSLANG_EXT_PREFIXES "" CACHE STRING "Conda environments that already hold pinned packages")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
add_compile_options(-Wall -Wextra $<$<BOOL:${GLSLANG_EXT_WERROR}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # GCC 12 sees overlapping copies inside std::string where there are none.
  add_compile_options(-Wno-restrict)
endif()

include(cmake/Packages.cmake)

# Settings for the code that users run. One section a function lets the linker drop what a program does not call.
function(glslang_ext_product_settings target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "CATCHES" "" "")
  target_compile_options(${target} PRIVATE -ffunction-sections -fdata-sections)
  # Code that calls the user's catches what that throws, unless the user builds without exceptions.
  if(NOT arg_CATCHES)
    target_compile_options(${target} PRIVATE -fno-exceptions -fno-rtti)
  endif()
  target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/api/include"
                                              "${PROJECT_BINARY_DIR}/generated")
endfunction()

# Compiles each folder of a target as one unit. Most of a small file's time goes into the standard headers, so this
# builds, and lints, several times faster. Names in anonymous namespaces must then differ within a folder.
function(glslang_ext_unite_folders target)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  foreach(source IN LISTS sources)
    get_filename_component(folder "${source}" ABSOLUTE)
    string(REGEX REPLACE "^.*/([^/]+)/[^/]+$" "\\1" folder "${folder}")
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${folder})
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${GLSLANG_EXT_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()

add_subdirectory(glslang-ext)
add_subdirectory(SPIRV)
add_subdirectory(api)
add_subdirectory(StandAlone)

if(GLSLANG_EXT_TESTS)
  enable_testing()
endif()
if(GLSLANG_EXT_EXAMPLES)
  add_subdirectory(examples)
endif()
if(GLSLANG_EXT_BENCHMARKS)
  add_subdirectory(benchmarks)
endif()
if(GLSLANG_EXT_TESTS)
  add_subdirectory(gtests)
endif()
