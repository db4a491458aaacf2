/* Compiles a shader from memory and lists what a pipeline must know about it.
   cc example.c $(pkg-config --cflags --libs glslang-ext) */

#include <glslang_ext/compile_c.h>
#include <stdio.h>
#include <string.h>

static const char kShader[] =
    "#version 450\n"
    "#include \"tiles.glsl\"\n"
    "layout(local_size_x = 32) in;\n"
    "layout(constant_id = 7) const uint ROWS = 16;\n"
    "layout(binding = 0) buffer Data { float data[]; };\n"
    "void main() {\n"
    "  coopMatStore(Tile(ROWS, 8)(FILL), data, 0, 8, gl_CooperativeMatrixLayoutRowMajor);\n"
    "}\n";

static const char kTiles[] =
    "#extension GL_KHR_cooperative_matrix : require\n"
    "#extension GL_KHR_memory_scope_semantics : require\n"
    "#define Tile(rows, columns) coopmat<float, gl_ScopeSubgroup, rows, columns, gl_MatrixUseAccumulator>\n";

static bool include(void* user_data, const char* path, const char* includer, bool is_system, glslang_ext_source* file) {
  (void)user_data, (void)includer, (void)is_system;
  file->name = path;
  file->text = kTiles;
  return strcmp(path, "tiles.glsl") == 0;
}

int main(void) {
  const glslang_ext_source source = {.name = "fill.comp", .text = kShader};
  const glslang_ext_macro fill = {.name = "FILL", .value = "1.5"};
  const glslang_ext_options options = {.size = sizeof options,
                                       .vulkan = 13,
                                       .macros = &fill,
                                       .macro_count = 1,
                                       .include = include,
                                       .include_without_extension = true};

  const glslang_ext_result* result = glslang_ext_compile(&source, 1, &options);
  if (result == NULL) return 1;
  fputs(result->messages, stderr);
  const bool succeeded = result->status == GLSLANG_EXT_SUCCESS;
  if (succeeded) printf("%zu words, workgroups of %u\n", result->word_count, result->workgroup_size[0].value);
  for (size_t i = 0; i < result->specialization_constant_count; ++i) {
    printf("constant %u is %s\n", result->specialization_constants[i].id, result->specialization_constants[i].name);
  }
  for (size_t i = 0; i < result->matrix_count; ++i) {
    printf("matrix of %ux%u\n", result->matrices[i].rows.value, result->matrices[i].columns.value);
  }
  glslang_ext_release(result);
  return succeeded ? 0 : 1;
}
