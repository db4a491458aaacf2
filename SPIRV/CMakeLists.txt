set(generator_source "${CMAKE_CURRENT_SOURCE_DIR}/grammar/generate_grammar.cpp")
file(GLOB sources CONFIGURE_DEPENDS */*.cpp */*.h)
list(REMOVE_ITEM sources "${generator_source}")

# It runs once, so compiling it quickly matters more than running it quickly.
if(CMAKE_CROSSCOMPILING)
  find_program(GLSLANG_EXT_HOST_COMPILER NAMES c++ g++ clang++ REQUIRED NO_CMAKE_FIND_ROOT_PATH
               DOC "Compiles for the machine that builds")
  set(generator "${CMAKE_CURRENT_BINARY_DIR}/generate-grammar$<$<BOOL:${CMAKE_HOST_WIN32}>:.exe>")
  add_custom_command(
    OUTPUT "${generator}"
    COMMAND "${GLSLANG_EXT_HOST_COMPILER}" -std=c++20 "-I${GLSLANG_EXT_JSON_DIR}" "${generator_source}" -o "${generator}"
    DEPENDS "${generator_source}"
    VERBATIM)
else()
  set(generator glslang-ext-generate-grammar)
  add_executable(${generator} "${generator_source}")
  target_compile_options(${generator} PRIVATE $<$<BOOL:${GLSLANG_EXT_GNU_FLAGS}>:-O0>)
  target_include_directories(${generator} SYSTEM PRIVATE "${GLSLANG_EXT_JSON_DIR}")
endif()

set(generated_dir "${PROJECT_BINARY_DIR}/generated")
set(generated enums.h grammar_names.inc grammar_tables.inc)
list(TRANSFORM generated PREPEND "${generated_dir}/SPIRV/module/")
set(grammars
    "${GLSLANG_EXT_GRAMMAR_DIR}/spirv.core.grammar.json"
    "${CMAKE_CURRENT_SOURCE_DIR}/grammar/supplement.grammar.json"
    "${GLSLANG_EXT_GRAMMAR_DIR}/extinst.glsl.std.450.grammar.json")
add_custom_command(
  OUTPUT ${generated}
  COMMAND "${CMAKE_COMMAND}" -E make_directory "${generated_dir}/SPIRV/module"
  COMMAND ${generator} "${generated_dir}" ${grammars}
  DEPENDS ${generator} ${grammars}
  COMMENT "Generating the SPIR-V tables"
  VERBATIM)
add_custom_target(glslang-ext-grammar DEPENDS ${generated})

# What an ordinary compile hardly runs is compiled for size.
set(rare_sources ${sources})
set(rare_lowering abort concatenate debugger_[a-z]+ descriptor_heap handle heap_layout image_processing intrinsic mesh position
                  ray uncalled stage_requirements storage_tensor vector)
set(rare_others "module/(constant_values|grammar_names|reader|source_lines|text|workgroup)|builder/source_ranges")
string(APPEND rare_others "|passes/(check_form|mesh_counts)")
list(JOIN rare_lowering "|" rare_lowering)
list(FILTER rare_sources INCLUDE REGEX "/((matrix|rewrite|convert|emulate|fit|reflect)/[^/]+|(lower/(${rare_lowering})|${rare_others})\\.cpp)$")
list(REMOVE_ITEM sources ${rare_sources})
glslang_ext_add_hot_code(glslang-ext-back-end SOURCES ${sources} DEPENDS glslang-ext-grammar)
add_library(glslang-ext-rare-back-end OBJECT ${rare_sources})
glslang_ext_optimise_for_size(glslang-ext-rare-back-end)
glslang_ext_product_settings(glslang-ext-rare-back-end)
add_dependencies(glslang-ext-rare-back-end glslang-ext-grammar)
