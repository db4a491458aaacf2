/* Sets each option of release 0.1.0, and reads past the first element of each array in a result. */

#include <glslang_ext/compile_c.h>
#include <stdio.h>
#include <string.h>

static const char kShader[] =
    "#version 450\n"
    "#pragma shader_stage(vertex)\n"
    "#include \"a\"\n"
    "#include \"b\"\n"
    "layout(local_size_x = 8, local_size_z_id = 9) in;\n"
    "layout(constant_id = 1) const int FIRST = ONE;\n"
    "layout(constant_id = 2) const uint SECOND = TWO + THREE;\n"
    "buffer Data { float data[]; };\n"
    "layout(binding = 5) writeonly buffer Sink { float sink[]; };\n"
    "void main() {\n"
    "  Tile(A) a = Tile(A)(FIRST);\n"
    "  Tile(B) b = Tile(B)(SECOND);\n"
    "  coopMatStore(coopMatMulAdd(a, b, Tile(Accumulator)(0)), data, 0, 8, 0);\n"
    "  REST\n"
    "}\n";

static bool include(void* user_data, const char* path, const char* includer, bool is_system, glslang_ext_source* file) {
  (void)user_data, (void)includer, (void)is_system;
  file->name = path;
  file->text = path[0] == 'a' ? "#extension GL_KHR_cooperative_matrix : require\n"
                                "#extension GL_KHR_memory_scope_semantics : require\n"
                              : "#define Tile(use) coopmat<float, gl_ScopeSubgroup, 8, 8, gl_MatrixUse##use>\n";
  return true;
}

static void release(void* user_data, const glslang_ext_source* file) {
  (void)file;
  ++*(int*)user_data;
}

static void print_module(const glslang_ext_result* result) {
  printf("magic %08x, Vulkan %u, SPIR-V %u, dialect %u\n", result->words[0], result->vulkan, result->spirv,
         result->matrix_target);
  printf("workgroup %u, id %u\n", result->workgroup_size[0].value, result->workgroup_size[2].constant_id);
  for (size_t i = 0; i < result->included_file_count; ++i) printf("file %s\n", result->included_files[i]);
  for (size_t i = 0; i < result->specialization_constant_count; ++i) {
    const glslang_ext_specialization_constant* constant = &result->specialization_constants[i];
    if (constant->id != 9) printf("%s = %u\n", constant->name, (unsigned)constant->default_bits);
  }
  unsigned uses = 0;
  for (size_t i = 0; i < result->matrix_count; ++i) uses |= 1U << result->matrices[i].use.value;
  printf("uses %u\n", uses);
}

static void compile(const char* rest) {
  const glslang_ext_source source = {"a.comp", kShader, sizeof kShader - 1};
  const glslang_ext_macro macros[] = {{"ONE", "1"}, {"TWO", "2"}, {"REST", rest}};
  const glslang_ext_device_matrix matrices[] = {{GLSLANG_EXT_LIST_NV, 16, 8, 8, 0, 0, 0, 0, 3, false, 0},
                                                {GLSLANG_EXT_LIST_KHR, 8, 8, 8, 1, 1, 1, 1, 3, false, 0}};
  const glslang_ext_device device = {.subgroup_size = 8, .matrices = matrices, .matrix_count = 2};
  int released = 0;
  const glslang_ext_options options = {.size = sizeof options,
                                       .stage = GLSLANG_EXT_STAGE_COMPUTE,
                                       .vulkan = 12,
                                       .spirv = 14,
                                       .macros = macros,
                                       .macro_count = 3,
                                       .preamble = "#define THREE 3\n",
                                       .include = include,
                                       .release_include = release,
                                       .user_data = &released,
                                       .entry_point = "start",
                                       .debug_info = GLSLANG_EXT_DEBUG_LINES,
                                       .warnings = GLSLANG_EXT_WARNINGS_NONE,
                                       .warnings_as_errors = true,
                                       .include_without_extension = true,
                                       .auto_bind = true,
                                       .optimisation = GLSLANG_EXT_OPTIMISE_SPEED,
                                       .matrix_target = GLSLANG_EXT_MATRICES_AUTO,
                                       .subgroup_size = 8,
                                       .device = &device};
  /* A library that read past the end would find each newer option switched on. */
  struct {
    glslang_ext_options options;
    char beyond[256];
  } padded;
  memset(&padded, 1, sizeof padded);
  memcpy(&padded.options, &options, sizeof options);

  const glslang_ext_result* result = glslang_ext_compile(&source, 1, &padded.options);
  printf("status %u, released %d\n", result->status, released);
  if (result->status == GLSLANG_EXT_SUCCESS) print_module(result);
  for (size_t i = 0; i < result->diagnostic_count; ++i) {
    const glslang_ext_diagnostic* each = &result->diagnostics[i];
    printf("%s %s at %s:%u\n", each->is_error ? "error" : "warning", each->name, each->location.file,
           each->location.line);
    if (i == 0 && each->note_count > 1) printf("%s\n", each->notes[1].message);
  }
  glslang_ext_release(result);
}

int main(void) {
  compile("");
  compile("dala[0] = 1; data[0] = abs(sink[0]);");
  return 0;
}
