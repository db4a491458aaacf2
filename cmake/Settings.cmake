# How this project's code is compiled. None of it reaches a project that includes this one.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
add_compile_options(-Wall -Wextra $<$<BOOL:${GLSLANG_EXT_WERROR}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # GCC 12 sees overlapping copies inside std::string where there are none.
  add_compile_options(-Wno-restrict)
endif()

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

# Settings for the code that users run. With CATCHES, it catches what the user's code or an allocation throws, unless
# the user builds without exceptions.
function(glslang_ext_product_settings target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "CATCHES" "" "")
  # One section a function lets the linker drop what a program does not call. Without contraction, constants fold to
  # the same bits on every processor.
  target_compile_options(${target} PRIVATE -ffunction-sections -fdata-sections -fno-fast-math -ffp-contract=off)
  if(NOT arg_CATCHES)
    target_compile_options(${target} PRIVATE -fno-exceptions -fno-rtti)
  endif()
  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/api/include"
                                               "${PROJECT_BINARY_DIR}/generated")
  # An engine may link the static library into a shared one of its own.
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden
                                             VISIBILITY_INLINES_HIDDEN ON)
  glslang_ext_unite_folders(${target})
endfunction()

# What a C program must link beside the static library.
set(GLSLANG_EXT_RUNTIME_LIBRARIES ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(FILTER GLSLANG_EXT_RUNTIME_LIBRARIES INCLUDE REGEX "^(stdc\\+\\+|c\\+\\+|m)$")
list(REMOVE_DUPLICATES GLSLANG_EXT_RUNTIME_LIBRARIES)
