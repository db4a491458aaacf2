include(CheckLinkerFlag)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/(main|tools_linked|tools_absent)\\.cpp$")
add_library(glslang-ext-command-line STATIC ${sources})
glslang_ext_product_settings(glslang-ext-command-line CATCHES)
target_include_directories(glslang-ext-command-line SYSTEM PRIVATE "${GLSLANG_EXT_JSON_DIR}")
target_link_libraries(glslang-ext-command-line PUBLIC glslang-ext::internal)
target_compile_options(glslang-ext-command-line PRIVATE $<$<CONFIG:Release>:-Os>)
target_compile_definitions(glslang-ext-command-line PRIVATE JSON_NO_IO
                           GLSLANG_EXT_UPSTREAM_DIR="${GLSLANG_EXT_UPSTREAM_DIR}")

add_library(glslang-ext-command-main OBJECT main.cpp)
glslang_ext_product_settings(glslang-ext-command-main CATCHES)
add_library(glslang-ext-without-tools OBJECT tools_absent.cpp)
glslang_ext_product_settings(glslang-ext-without-tools)

# The targets carry the project's name, since an engine may build upstream's beside them.
function(glslang_ext_add_command name)
  set(target glslang-ext-command-${name})
  add_executable(${target} ${ARGN})
  add_executable(glslang-ext::${name} ALIAS ${target})
  glslang_ext_product_settings(${target} CATCHES)
  target_link_libraries(${target} PRIVATE glslang-ext-command-line)
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} EXPORT_NAME ${name}
                                             RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
endfunction()

# Loading SPIRV-Tools takes longer than most compiles, so only this sibling of the commands links it.
if(TARGET glslang-ext-spirv-tools)
  glslang_ext_add_command(glslang-ext-tools tools_linked.cpp $<TARGET_OBJECTS:glslang-ext-command-main>
                          $<TARGET_OBJECTS:glslang-ext-spirv-tools>)
  target_link_libraries(glslang-ext-command-glslang-ext-tools PRIVATE SPIRV-Tools-opt)

  file(GLOB sources CONFIGURE_DEPENDS matrix_tool/*.cpp)
  set(target glslang-ext-command-spirv-matrix)
  glslang_ext_add_command(spirv-matrix ${sources} $<TARGET_OBJECTS:glslang-ext-spirv-tools>
                          $<TARGET_OBJECTS:glslang-ext-without-tools>)
  target_link_libraries(${target} PRIVATE SPIRV-Tools-opt ${CMAKE_DL_LIBS})
  target_include_directories(${target} SYSTEM PRIVATE "${GLSLANG_EXT_JSON_DIR}")
  target_compile_definitions(${target} PRIVATE JSON_NO_IO)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-Os>)
  if(libvulkan-headers_prefix)
    target_include_directories(${target} SYSTEM PRIVATE "${libvulkan-headers_prefix}/include")
    target_compile_definitions(${target} PRIVATE GLSLANG_EXT_HAS_VULKAN_HEADERS)
  endif()
endif()

# Without a dynamic loader and relocations, a process starts in less than half the time.
check_linker_flag(CXX "-static;-no-pie" GLSLANG_EXT_CAN_LINK_STATIC)
foreach(name glslangValidator glslc)
  set(target glslang-ext-command-${name})
  glslang_ext_add_command(${name} $<TARGET_OBJECTS:glslang-ext-command-main> $<TARGET_OBJECTS:glslang-ext-without-tools>)
  target_link_options(${target} PRIVATE LINKER:--gc-sections)
  if(GLSLANG_EXT_STATIC AND GLSLANG_EXT_CAN_LINK_STATIC AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    target_link_options(${target} PRIVATE -static -no-pie)
  endif()
  if(TARGET glslang-ext-spirv-tools)
    add_dependencies(${target} glslang-ext-command-glslang-ext-tools)
  endif()
endforeach()

# Upstream's newer name for glslangValidator, which Meson projects look for first.
add_custom_command(
  TARGET glslang-ext-command-glslangValidator POST_BUILD
  COMMAND "${CMAKE_COMMAND}" -E create_symlink glslangValidator
          "$<TARGET_FILE_DIR:glslang-ext-command-glslangValidator>/glslang"
  VERBATIM)
