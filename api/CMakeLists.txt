file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(glslang-ext-api OBJECT ${sources})
glslang_ext_product_settings(glslang-ext-api CATCHES)
target_compile_definitions(glslang-ext-api PRIVATE GLSLANG_EXT_VERSION="${PROJECT_VERSION}" GLSLANG_EXT_BUILDING)
add_dependencies(glslang-ext-api glslang-ext-grammar)
# No loop of a compile is here.
glslang_ext_optimise_for_size(glslang-ext-api)

function(glslang_ext_add_core target kind)
  add_library(${target} ${kind} $<TARGET_OBJECTS:glslang-ext-api> $<TARGET_OBJECTS:glslang-ext-front-end>
                                $<TARGET_OBJECTS:glslang-ext-back-end> $<TARGET_OBJECTS:glslang-ext-rare-front-end>
                                $<TARGET_OBJECTS:glslang-ext-rare-back-end>)
  target_include_directories(${target} INTERFACE "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
  target_compile_features(${target} INTERFACE cxx_std_17)
endfunction()

function(glslang_ext_export_only target map)
  set(map "${CMAKE_CURRENT_SOURCE_DIR}/${map}")
  target_link_options(${target} PRIVATE "LINKER:--version-script=${map},--no-undefined")
  set_target_properties(${target} PROPERTIES LINK_DEPENDS "${map}")
endfunction()

# glslang-ext::internal is always static, since the commands and the tests call more than the API.
if(GLSLANG_EXT_SHARED)
  glslang_ext_add_core(glslang-ext SHARED)
  glslang_ext_add_core(glslang-ext-internal "STATIC;EXCLUDE_FROM_ALL")
  add_library(glslang-ext::internal ALIAS glslang-ext-internal)
  target_compile_definitions(glslang-ext-api PRIVATE GLSLANG_EXT_SHARED)
  target_compile_definitions(glslang-ext INTERFACE GLSLANG_EXT_SHARED)
  # The C++ structures may grow with each minor release.
  set_target_properties(glslang-ext PROPERTIES VERSION ${PROJECT_VERSION}
                                               SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
  glslang_ext_link_settings(glslang-ext)
  if(CMAKE_EXECUTABLE_FORMAT STREQUAL ELF)
    glslang_ext_export_only(glslang-ext exports.map)
  endif()
  if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    # The name that programs of release 0.1 ask for. It is a whole copy: through a link to the newer library, or a
    # dependency on it, a C++ program would reach functions whose structures have changed.
    glslang_ext_add_core(glslang-ext-0.1 SHARED)
    set_target_properties(glslang-ext-0.1 PROPERTIES OUTPUT_NAME glslang-ext SUFFIX .so.0.1)
    glslang_ext_link_settings(glslang-ext-0.1)
    glslang_ext_export_only(glslang-ext-0.1 exports_0.1.map)
  endif()
else()
  glslang_ext_add_core(glslang-ext STATIC)
  add_library(glslang-ext::internal ALIAS glslang-ext)
  target_link_libraries(glslang-ext INTERFACE "$<$<LINK_LANGUAGE:C>:${GLSLANG_EXT_RUNTIME_LIBRARIES}>")
endif()
add_library(glslang-ext::glslang-ext ALIAS glslang-ext)

# A small static library over a package, which a program loads only if it asks for it.
function(glslang_ext_add_optional name folder)
  set(target glslang-ext-${name})
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_library(${target} STATIC ${sources})
  add_library(glslang-ext::${name} ALIAS ${target})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
  glslang_ext_product_settings(${target} CATCHES)
  add_dependencies(${target} glslang-ext-grammar)
  target_link_libraries(${target} PUBLIC glslang-ext PRIVATE ${ARGN})
endfunction()

if(TARGET SPIRV-Tools-opt)
  glslang_ext_add_optional(spirv-tools spirv_tools SPIRV-Tools-opt)
endif()
if(TARGET glslang::glslang)
  glslang_ext_add_optional(upstream upstream glslang::glslang glslang::glslang-default-resource-limits)
  if(GLSLANG_EXT_GNU_FLAGS)
    # libglslang has no RTTI, which UndefinedBehaviorSanitizer would otherwise link against, in the probe below too.
    target_compile_options(glslang-ext-upstream PRIVATE -fno-rtti)
    set(CMAKE_REQUIRED_FLAGS -fno-rtti)
  endif()
  # Its header hides the setters for HLSL behind a macro, and its package does not say whether the library has them.
  include(CheckCXXSourceCompiles)
  set(CMAKE_REQUIRED_LIBRARIES glslang::glslang)
  file(READ upstream/probe/has_hlsl.cpp probe)
  check_cxx_source_compiles("${probe}" GLSLANG_EXT_UPSTREAM_HAS_HLSL)
  unset(CMAKE_REQUIRED_LIBRARIES)
  unset(CMAKE_REQUIRED_FLAGS)
  target_compile_definitions(glslang-ext-upstream PRIVATE $<$<BOOL:${GLSLANG_EXT_UPSTREAM_HAS_HLSL}>:ENABLE_HLSL>)
endif()
