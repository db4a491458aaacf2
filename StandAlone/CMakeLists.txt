include(CheckLinkerFlag)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/(main|tools_linked|tools_absent)\\.cpp$")
add_library(glslang-ext-command-line OBJECT ${sources})
glslang_ext_product_settings(glslang-ext-command-line)
glslang_ext_unite_folders(glslang-ext-command-line)
target_link_libraries(glslang-ext-command-line PRIVATE nlohmann_json::nlohmann_json)
target_compile_definitions(glslang-ext-command-line PRIVATE JSON_NO_IO
                           GLSLANG_EXT_UPSTREAM_DIR="${GLSLANG_EXT_UPSTREAM_DIR}")

add_library(glslang-ext-command-main OBJECT main.cpp)
glslang_ext_product_settings(glslang-ext-command-main)

function(glslang_ext_add_command target tools_source)
  add_executable(${target} $<TARGET_OBJECTS:glslang-ext-command-main> ${tools_source})
  glslang_ext_product_settings(${target})
  target_link_libraries(${target} PRIVATE glslang-ext-command-line glslang-ext)
  set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
endfunction()

# Loading SPIRV-Tools takes longer than most compiles, so only this sibling of the commands links it.
glslang_ext_add_command(glslang-ext-tools tools_linked.cpp)
target_link_libraries(glslang-ext-tools PRIVATE glslang-ext::spirv-tools)

# Without a dynamic loader and relocations, a process starts in less than half the time.
check_linker_flag(CXX "-static;-no-pie" GLSLANG_EXT_CAN_LINK_STATIC)
check_linker_flag(CXX "LINKER:--gc-sections" GLSLANG_EXT_CAN_DROP_SECTIONS)
foreach(command glslangValidator glslc)
  glslang_ext_add_command(${command} tools_absent.cpp)
  add_dependencies(${command} glslang-ext-tools)
  if(GLSLANG_EXT_STATIC AND GLSLANG_EXT_CAN_LINK_STATIC AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    target_link_options(${command} PRIVATE -static -no-pie)
  endif()
  if(GLSLANG_EXT_CAN_DROP_SECTIONS)
    target_link_options(${command} PRIVATE LINKER:--gc-sections)
  endif()
endforeach()
