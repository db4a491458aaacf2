# The Vulkan layer, and its manifest. docs/layer.md says how to switch it on.

file(STRINGS "${GLSLANG_EXT_VULKAN_DIR}/vulkan/vulkan_core.h" lines
     REGEX "^typedef struct Vk|^ +VK_STRUCTURE_TYPE_[A-Z0-9_]+ = [0-9]|^#define VK_EXT_shader_float8 ")
if(NOT lines MATCHES "VK_EXT_shader_float8")
  message(STATUS "No Vulkan layer: it needs headers that have VK_EXT_shader_float8")
  return()
endif()

# The size of each structure, for copying a pNext chain. Its name is that of its sType but for case and underscores.
string(REGEX MATCHALL "VK_STRUCTURE_TYPE_[A-Z0-9_]+ = [0-9]+" types "${lines}")
string(REGEX MATCHALL "struct Vk[A-Za-z0-9]+" structures "${lines}")
foreach(structure IN LISTS structures)
  string(TOUPPER "${structure}" key)
  string(REPLACE "STRUCT VK" "" key "${key}")
  string(REPLACE "struct " "" structure_${key} "${structure}")
endforeach()
set(rows "")
foreach(type IN LISTS types)
  string(REGEX REPLACE "VK_STRUCTURE_TYPE|_| = .*" "" key "${type}")
  # A provisional type has its name only under a macro.
  string(REGEX REPLACE ".* " "" number "${type}")
  if(DEFINED structure_${key})
    string(APPEND rows "{static_cast<VkStructureType>(${number}), sizeof(${structure_${key}})},\n")
  endif()
endforeach()
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/generated/layer/structure_sizes.inc" CONTENT "${rows}")

set(target glslang-ext-layer)
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(${target} MODULE ${sources})
glslang_ext_command_settings(${target})
glslang_ext_link_settings(${target})
target_link_libraries(${target} PRIVATE glslang-ext-command-line glslang-ext-vulkan-queries)
set_target_properties(${target} PROPERTIES OUTPUT_NAME VkLayer_glslang_ext LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
if(CMAKE_EXECUTABLE_FORMAT STREQUAL ELF)
  # The program may hold another release of the library.
  target_link_options(${target} PRIVATE "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
  set_target_properties(${target} PROPERTIES LINK_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
endif()

# The manifest names the library by a relative path, so the tree works wherever it is unpacked.
function(glslang_ext_write_manifest file folder library_folder)
  file(RELATIVE_PATH library "${folder}" "${library_folder}/${CMAKE_SHARED_MODULE_PREFIX}VkLayer_glslang_ext${CMAKE_SHARED_MODULE_SUFFIX}")
  math(EXPR version "${PROJECT_VERSION_MAJOR} * 10000 + ${PROJECT_VERSION_MINOR} * 100 + ${PROJECT_VERSION_PATCH}")
  configure_file(manifest.json.in "${file}" @ONLY)
endfunction()

set(manifest VkLayer_glslang_ext.json)
set(manifest_dir vulkan/implicit_layer.d)
glslang_ext_write_manifest("${PROJECT_BINARY_DIR}/share/${manifest_dir}/${manifest}"
                           "${PROJECT_BINARY_DIR}/share/${manifest_dir}" "${PROJECT_BINARY_DIR}/lib")
if(GLSLANG_EXT_INSTALL)
  include(GNUInstallDirs)
  glslang_ext_write_manifest("${CMAKE_CURRENT_BINARY_DIR}/${manifest}" "${CMAKE_INSTALL_FULL_DATADIR}/${manifest_dir}"
                             "${CMAKE_INSTALL_FULL_LIBDIR}/glslang-ext")
  install(TARGETS ${target} DESTINATION "${CMAKE_INSTALL_LIBDIR}/glslang-ext")
  install(FILES "${CMAKE_CURRENT_BINARY_DIR}/${manifest}" DESTINATION "${CMAKE_INSTALL_DATADIR}/${manifest_dir}")
endif()
