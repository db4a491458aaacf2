# Gets the packages that the chosen options need, and provides:
#
# Always
#   GLSLANG_EXT_GRAMMAR_DIR, GLSLANG_EXT_JSON_DIR   the grammar files of SPIRV-Headers; the headers of nlohmann_json
# With GLSLANG_EXT_DEVICE_QUERY, and else for the commands if the package is there
#   GLSLANG_EXT_VULKAN_DIR                          the Vulkan headers
# For the commands of a top-level build for this Linux machine, and else if the package is there
#   SPIRV-Tools-opt                                 an imported target that brings all of SPIRV-Tools
#   GLSLANG_EXT_SPIRV_TOOLS_DIR                     the folder of spirv-val, spirv-dis and spirv-as
# With GLSLANG_EXT_UPSTREAM, and else if the package is there
#   glslang::glslang, glslang::glslang-default-resource-limits
# With GLSLANG_EXT_EXAMPLES, GLSLANG_EXT_TESTS or GLSLANG_EXT_BENCHMARKS
#   Vulkan::Vulkan                                  the loader and its headers
#   GLSLANG_EXT_LAVAPIPE_ICD                        lavapipe's manifest, for VK_DRIVER_FILES or VK_ADD_DRIVER_FILES
# With GLSLANG_EXT_BENCHMARKS or GLSLANG_EXT_TESTS
#   GLSLANG_EXT_UPSTREAM_GLSLC, GLSLANG_EXT_UPSTREAM_GLSLANG   upstream's glslc and glslangValidator
# With GLSLANG_EXT_TESTS
#   GTest::gtest, GTest::gtest_main, GTest::gmock
#   OpenSSL::Crypto, PCRE2::8BIT                    hashes of kernels' buffers; patterns in test shaders
#   GLSLANG_EXT_LAYER_DIR                           the folder of the validation layer's manifest

include("${CMAKE_CURRENT_LIST_DIR}/KnownGood.cmake")

set(packages spirv-headers nlohmann_json)
set(optional "")
set(pinned OFF)
# The packages' libraries are for the machine that builds, and for its usual C++ library.
set(can_link_packages ON)
if(CMAKE_CROSSCOMPILING OR WIN32 OR (is_linux AND CMAKE_CXX_FLAGS MATCHES "-stdlib=libc\\+\\+"))
  set(can_link_packages OFF)
endif()
if(GLSLANG_EXT_COMMANDS AND PROJECT_IS_TOP_LEVEL AND is_linux AND can_link_packages)
  list(APPEND packages spirv-tools)
endif()
# A project that includes this one may have either target already.
if(NOT TARGET SPIRV-Tools-opt AND can_link_packages)
  list(APPEND optional spirv-tools)
endif()
if(NOT TARGET glslang::glslang AND GLSLANG_EXT_UPSTREAM)
  list(APPEND packages glslang)
elseif(NOT TARGET glslang::glslang AND can_link_packages)
  list(APPEND optional glslang)
endif()
if(GLSLANG_EXT_DEVICE_QUERY)
  list(APPEND packages libvulkan-headers)
elseif(GLSLANG_EXT_COMMANDS)
  list(APPEND optional libvulkan-headers)
endif()
if(GLSLANG_EXT_EXAMPLES OR GLSLANG_EXT_TESTS OR GLSLANG_EXT_BENCHMARKS)
  list(APPEND packages libvulkan-headers libvulkan-loader mesa-lavapipe)
endif()
if(GLSLANG_EXT_BENCHMARKS OR GLSLANG_EXT_TESTS)
  # Golden disassembly and the comparisons with upstream depend on exact versions.
  set(pinned ON)
  list(APPEND packages glslang shaderc)
endif()
if(GLSLANG_EXT_TESTS)
  list(APPEND packages gtest openssl pcre2 vulkan-validation-layers)
endif()
if(GLSLANG_EXT_MLIR)
  list(APPEND packages mlir)
endif()
glslang_ext_get_packages(PINNED ${pinned} PACKAGES ${packages} OPTIONAL ${optional})

# Imports from one prefix only, whatever an earlier configuration left in the cache. Another project's choice stands.
macro(glslang_ext_import name prefix)
  if(PROJECT_IS_TOP_LEVEL)
    unset(${name}_DIR CACHE)
  endif()
  find_package(${name} CONFIG REQUIRED PATHS "${prefix}" NO_DEFAULT_PATH)
endmacro()

# For a package that has no CMake files.
function(glslang_ext_import_library target name prefix)
  glslang_ext_find_library(file ${name} "${prefix}")
  add_library(${target} SHARED IMPORTED)
  set_target_properties(${target} PROPERTIES IMPORTED_LOCATION "${file}" INTERFACE_INCLUDE_DIRECTORIES "${prefix}/include")
endfunction()

# A conda library needs its environment's C++ runtime, which may be newer than the compiler's.
function(glslang_ext_link_runtime target prefix)
  if(EXISTS "${prefix}/conda-meta")
    set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_DIRECTORIES "${prefix}/lib")
  endif()
endfunction()

# A folder that holds the named folders of headers. A cross-build gets copies, since the prefix may be /usr, whose other
# headers would hide the toolchain's.
function(glslang_ext_header_folder result prefix)
  set(folder "${prefix}/include")
  if(CMAKE_CROSSCOMPILING)
    list(TRANSFORM ARGN PREPEND "${folder}/")
    set(folder "${PROJECT_BINARY_DIR}/package-headers")
    file(COPY ${ARGN} DESTINATION "${folder}" NO_SOURCE_PERMISSIONS)
  endif()
  set(${result} "${folder}" PARENT_SCOPE)
endfunction()

set(GLSLANG_EXT_GRAMMAR_DIR "${spirv-headers_prefix}/include/spirv/unified1")
glslang_ext_header_folder(GLSLANG_EXT_JSON_DIR "${nlohmann_json_prefix}" nlohmann)
if(libvulkan-headers_prefix)
  glslang_ext_header_folder(GLSLANG_EXT_VULKAN_DIR "${libvulkan-headers_prefix}" vulkan vk_video)
endif()

if(spirv-tools_prefix)
  set(GLSLANG_EXT_SPIRV_TOOLS_DIR "${spirv-tools_prefix}/bin")
  glslang_ext_import(SPIRV-Tools "${spirv-tools_prefix}")
  glslang_ext_import(SPIRV-Tools-opt "${spirv-tools_prefix}")
endif()

if(mesa-lavapipe IN_LIST packages)
  glslang_ext_find_library(vulkan_loader vulkan "${libvulkan-loader_prefix}")
  add_library(Vulkan::Vulkan SHARED IMPORTED)
  set_target_properties(Vulkan::Vulkan PROPERTIES IMPORTED_LOCATION "${vulkan_loader}"
                        INTERFACE_INCLUDE_DIRECTORIES "${libvulkan-headers_prefix}/include")
  # The driver is loaded into the program, and shares its C++ runtime.
  glslang_ext_link_runtime(Vulkan::Vulkan "${mesa-lavapipe_prefix}")
  file(GLOB manifests "${mesa-lavapipe_prefix}/share/vulkan/icd.d/lvp_icd*.json")
  list(FILTER manifests INCLUDE REGEX "lvp_icd(\\.${CMAKE_SYSTEM_PROCESSOR})?\\.json$")
  list(GET manifests 0 GLSLANG_EXT_LAVAPIPE_ICD)
endif()

if(glslang_prefix)
  glslang_ext_import(glslang "${glslang_prefix}")
  set(GLSLANG_EXT_UPSTREAM_GLSLANG "${glslang_prefix}/bin/glslangValidator")
  set(GLSLANG_EXT_UPSTREAM_GLSLC "${shaderc_prefix}/bin/glslc")
endif()

if(gtest IN_LIST packages)
  glslang_ext_import(GTest "${gtest_prefix}")
  glslang_ext_link_runtime(GTest::gtest "${gtest_prefix}")
  glslang_ext_import_library(OpenSSL::Crypto crypto "${openssl_prefix}")
  glslang_ext_import_library(PCRE2::8BIT pcre2-8 "${pcre2_prefix}")
  set(GLSLANG_EXT_LAYER_DIR "${vulkan-validation-layers_prefix}/share/vulkan/explicit_layer.d")
endif()

if(GLSLANG_EXT_MLIR)
  find_program(GLSLANG_EXT_MLIR_16 mlir-translate-16 REQUIRED NO_CACHE)
  set(GLSLANG_EXT_MLIR_21 "${mlir_prefix}/bin/mlir-translate")
endif()
