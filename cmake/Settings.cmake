# How this project's code is compiled. None of it reaches a project that includes this one.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

# MSVC is also true for clang-cl. A compiler of neither family gets no flags.
set(GLSLANG_EXT_GNU_FLAGS OFF)
if(MSVC)
  # Warnings 4244 and 4267 are about narrowing, which GCC's -Wextra allows too; 5030 is about GCC's attributes.
  add_compile_options(/W3 /wd4244 /wd4267 /wd5030 $<$<BOOL:${GLSLANG_EXT_WERROR}>:/WX> /permissive- /utf-8 /bigobj)
  # The tables are built while compiling, by macros that need the standard's preprocessor.
  add_compile_options("$<$<CXX_COMPILER_ID:MSVC>:/Zc:preprocessor;/Zc:__cplusplus;/constexpr:steps10000000>")
  add_compile_definitions(_CRT_SECURE_NO_WARNINGS)
elseif(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang|IntelLLVM")
  set(GLSLANG_EXT_GNU_FLAGS ON)
  add_compile_options(-Wall -Wextra $<$<BOOL:${GLSLANG_EXT_WERROR}>:-Werror>)
  # This finds a string that is too long for MSVC.
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Woverlength-strings>)
endif()
if(WIN32)
  add_compile_definitions(NOMINMAX=1 WIN32_LEAN_AND_MEAN)
endif()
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

  # Without unity, precompile the headers that nearly every file gets anyway, through ours or through GoogleTest's.
  list(LENGTH sources count)
  if(NOT GLSLANG_EXT_UNITY AND CMAKE_CXX_COMPILER_ID STREQUAL Clang AND count GREATER 3)
    target_precompile_headers(${target} PRIVATE <algorithm> <array> <memory> <optional> <span> <string> <vector>)
    if(target MATCHES "_tests$")
      target_precompile_headers(${target} PRIVATE <gmock/gmock.h>)
    endif()
  endif()
endfunction()

# Settings for the code that users run. With CATCHES, it catches what the user's code or an allocation throws, unless
# the user builds without exceptions.
function(glslang_ext_product_settings target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "CATCHES" "" "")
  # One section a function lets the linker drop what a program does not call. Without contraction, constants fold to
  # the same bits on every processor.
  if(GLSLANG_EXT_GNU_FLAGS)
    target_compile_options(${target} PRIVATE -fno-fast-math -ffp-contract=off)
    # mingw's linker is slow with many sections, and keeps those that have unwind tables.
    target_compile_options(${target} PRIVATE "$<$<NOT:$<BOOL:${MINGW}>>:-ffunction-sections;-fdata-sections>")
    if(NOT arg_CATCHES)
      # Emscripten refuses -fno-exceptions beside a user's -fwasm-exceptions.
      target_compile_options(${target} PRIVATE $<$<NOT:$<BOOL:${EMSCRIPTEN}>>:-fno-exceptions> -fno-rtti)
    endif()
  elseif(MSVC)
    target_compile_options(${target} PRIVATE /Gy /Gw /fp:precise $<$<CXX_COMPILER_ID:Clang>:/clang:-ffp-contract=off>)
  endif()
  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/api/include"
                                               "${PROJECT_BINARY_DIR}/generated")
  # An engine may link the static library into a shared one of its own.
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden
                                             VISIBILITY_INLINES_HIDDEN ON)
  glslang_ext_unite_folders(${target})
endfunction()

set(GLSLANG_EXT_USES_PROFILE OFF)
# Another compiler would need a tool of its own to read the counts, and other counters or sanitizers would mix with ours.
if(GLSLANG_EXT_PROFILE_GUIDED AND CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_BUILD_TYPE STREQUAL Release
   AND CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT CMAKE_CROSSCOMPILING AND NOT CMAKE_CONFIGURATION_TYPES
   AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize|-fprofile|-coverage")
  set(GLSLANG_EXT_USES_PROFILE ON)
endif()

# Adds the code in which a compile spends its time. With a profile, it has a twin that counts; see training/.
function(glslang_ext_add_hot_code target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;DEPENDS")
  set(twins ${target})
  if(GLSLANG_EXT_USES_PROFILE)
    list(APPEND twins ${target}-counting)
  endif()
  foreach(twin IN LISTS twins)
    add_library(${twin} OBJECT ${arg_SOURCES})
    glslang_ext_product_settings(${twin})
    if(arg_DEPENDS)
      add_dependencies(${twin} ${arg_DEPENDS})
    endif()
    # A folder is one large unit, in which GCC's usual budget runs out before it has inlined the small functions.
    target_compile_options(${twin} PRIVATE $<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=70>)
  endforeach()
  if(GLSLANG_EXT_USES_PROFILE)
    # Clang's tools get the commands of the twin, since they refuse GCC's options for using a profile.
    set_target_properties(${target} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  endif()
endfunction()

# For code that an ordinary compile hardly runs.
function(glslang_ext_optimise_for_size target)
  if(GLSLANG_EXT_GNU_FLAGS)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-Os>)
  elseif(MSVC)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:/Os>)
  endif()
endfunction()

# For a program or a shared library that users get. It loses what it does not call, and needs none of mingw's DLLs.
function(glslang_ext_link_settings target)
  if(MINGW)
    target_link_options(${target} PRIVATE -static)
  elseif(APPLE)
    target_link_options(${target} PRIVATE LINKER:-dead_strip)
  elseif(GLSLANG_EXT_GNU_FLAGS AND CMAKE_EXECUTABLE_FORMAT STREQUAL ELF)
    target_link_options(${target} PRIVATE LINKER:--gc-sections)
  endif()
endfunction()

# What a C program must link beside the static library.
set(GLSLANG_EXT_RUNTIME_LIBRARIES ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(FILTER GLSLANG_EXT_RUNTIME_LIBRARIES INCLUDE REGEX "^(stdc\\+\\+|c\\+\\+|m)$")
list(REMOVE_DUPLICATES GLSLANG_EXT_RUNTIME_LIBRARIES)
