# Each client is compiled once. It is linked with upstream's shared library, and with our static one.

set(upstream_dir "${glslang_prefix}/lib")
set(upstream_shaderc "-L${shaderc_prefix}/lib" shaderc)
set(upstream_glslang "-L${upstream_dir}" glslang SPIRV glslang-default-resource-limits)

foreach(client shaderc glslang glslang_c)
  string(REGEX REPLACE "_c$" "" library ${client})
  set(objects ${client}-client-objects)
  add_library(${objects} OBJECT ${client}_client.cpp)
  target_include_directories(${objects} PRIVATE "${PROJECT_SOURCE_DIR}")
  target_include_directories(${objects} SYSTEM PRIVATE "${${library}_prefix}/include")
  target_compile_definitions(${objects} PRIVATE ENABLE_HLSL)
  # libglslang has no RTTI.
  target_compile_options(${objects} PRIVATE -fno-rtti)

  # It has no run path, so LD_LIBRARY_PATH alone chooses the library.
  add_executable(${client}-client $<TARGET_OBJECTS:${objects}>)
  target_link_libraries(${client}-client PRIVATE ${upstream_${library}})
  target_link_options(${client}-client PRIVATE "LINKER:--no-as-needed,-rpath-link,${upstream_dir}")
  add_executable(${client}-client-static $<TARGET_OBJECTS:${objects}>)
  target_link_libraries(${client}-client-static PRIVATE glslang-ext::${library})
  add_dependencies(replacement_tests ${client}-client ${client}-client-static)
endforeach()

add_dependencies(replacement_tests glslang-ext-shared-shaderc glslang-ext-shared-glslang glslang-ext-shared-SPIRV
                 glslang-ext-shared-glslang-default-resource-limits)
target_compile_definitions(replacement_tests PRIVATE CLIENT_DIR="${CMAKE_CURRENT_BINARY_DIR}" ENABLE_OPT=1)
target_link_libraries(replacement_tests PRIVATE glslang-ext::shaderc glslang-ext::glslang)
target_compile_options(replacement_tests PRIVATE -fno-rtti)
