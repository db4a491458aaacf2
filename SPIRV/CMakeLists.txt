file(GLOB sources CONFIGURE_DEPENDS */*.cpp */*.h)
file(GLOB generator_sources CONFIGURE_DEPENDS grammar/*.cpp grammar/*.h)
list(REMOVE_ITEM sources ${generator_sources})

# It runs once, so compiling it quickly matters more than running it quickly.
add_executable(generate_grammar ${generator_sources})
target_compile_options(generate_grammar PRIVATE -O0)
target_include_directories(generate_grammar PRIVATE "${PROJECT_SOURCE_DIR}")
target_link_libraries(generate_grammar PRIVATE nlohmann_json::nlohmann_json)

set(generated_dir "${PROJECT_BINARY_DIR}/generated")
set(generated "${generated_dir}/SPIRV/module/enums.h" "${generated_dir}/SPIRV/module/grammar_tables.inc")
set(grammars
    "${GLSLANG_EXT_GRAMMAR_DIR}/spirv.core.grammar.json"
    "${CMAKE_CURRENT_SOURCE_DIR}/grammar/supplement.grammar.json"
    "${GLSLANG_EXT_GRAMMAR_DIR}/extinst.glsl.std.450.grammar.json")
add_custom_command(
  OUTPUT ${generated}
  COMMAND "${CMAKE_COMMAND}" -E make_directory "${generated_dir}/SPIRV/module"
  COMMAND generate_grammar "${generated_dir}" ${grammars}
  DEPENDS generate_grammar ${grammars}
  COMMENT "Generating the SPIR-V tables"
  VERBATIM)

add_library(glslang-ext-back-end OBJECT ${sources} ${generated})
set_target_properties(glslang-ext-back-end PROPERTIES LINKER_LANGUAGE CXX)
glslang_ext_product_settings(glslang-ext-back-end)
glslang_ext_unite_folders(glslang-ext-back-end)
