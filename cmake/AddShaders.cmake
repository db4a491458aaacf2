# glslang_ext_add_shaders(<target> SHADERS <file>... [EMBED] [VARIANT <name>] [TARGET_ENV <vulkan1.N>]
#                         [DEFINES <NAME[=VALUE]>...] [INCLUDE_DIRECTORIES <folder>...] [OPTIONS <argument>...]
#                         [OUTPUT_DIRECTORY <folder>])
#
# Compiles shaders before <target> is built, and again when they or their includes change. docs/library.md has the rest.

cmake_policy(PUSH)
cmake_policy(VERSION 3.20...3.25)

function(glslang_ext_add_shaders target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "EMBED" "VARIANT;TARGET_ENV;OUTPUT_DIRECTORY"
                        "SHADERS;DEFINES;INCLUDE_DIRECTORIES;OPTIONS")
  if(arg_UNPARSED_ARGUMENTS OR NOT arg_SHADERS)
    message(FATAL_ERROR "glslang_ext_add_shaders takes a target, then SHADERS and the files.")
  endif()
  if(NOT TARGET glslang-ext::glslangValidator)
    message(FATAL_ERROR "glslang_ext_add_shaders needs the commands, and this glslang-ext was built without them.")
  endif()
  if(NOT TARGET ${target})
    add_custom_target(${target} ALL)
  endif()

  if(NOT arg_OUTPUT_DIRECTORY)
    set(arg_OUTPUT_DIRECTORY shaders)
  endif()
  get_filename_component(folder "${arg_OUTPUT_DIRECTORY}" ABSOLUTE BASE_DIR "${CMAKE_CURRENT_BINARY_DIR}")

  set(arguments -V --quiet ${arg_OPTIONS})
  if(arg_TARGET_ENV)
    list(APPEND arguments --target-env ${arg_TARGET_ENV})
  endif()
  foreach(define IN LISTS arg_DEFINES)
    list(APPEND arguments "-D${define}")
  endforeach()
  foreach(include IN LISTS arg_INCLUDE_DIRECTORIES)
    get_filename_component(include "${include}" ABSOLUTE)
    list(APPEND arguments "-I${include}")
  endforeach()

  set(outputs "")
  foreach(shader IN LISTS arg_SHADERS)
    get_filename_component(shader "${shader}" ABSOLUTE)
    get_filename_component(name "${shader}" NAME)
    if(DEFINED arg_VARIANT)
      string(APPEND name ".${arg_VARIANT}")
    endif()
    set(output "${folder}/${name}.spv")
    set(format "")
    if(arg_EMBED)
      string(MAKE_C_IDENTIFIER "${name}" array)
      set(output "${folder}/${name}.h")
      set(format --vn ${array})
    endif()
    add_custom_command(
      OUTPUT "${output}"
      COMMAND "${CMAKE_COMMAND}" -E make_directory "${folder}"
      COMMAND glslang-ext::glslangValidator ${arguments} ${format} --depfile "${output}.d" -o "${output}" "${shader}"
      DEPENDS "${shader}" glslang-ext::glslangValidator
      DEPFILE "${output}.d"
      COMMENT "Compiling ${name}"
      VERBATIM)
    list(APPEND outputs "${output}")
  endforeach()

  # A rule belongs to a target of its own folder, which the user's target need not be.
  string(MD5 key "${outputs}")
  string(SUBSTRING ${key} 0 8 key)
  add_custom_target(${target}-shaders-${key} DEPENDS ${outputs})
  add_dependencies(${target} ${target}-shaders-${key})

  get_target_property(type ${target} TYPE)
  if(arg_EMBED AND type STREQUAL INTERFACE_LIBRARY)
    target_include_directories(${target} INTERFACE "$<BUILD_INTERFACE:${folder}>")
  elseif(arg_EMBED AND NOT type STREQUAL UTILITY)
    target_include_directories(${target} PRIVATE "${folder}")
  endif()
endfunction()

cmake_policy(POP)
