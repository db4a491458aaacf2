// Calls each function of glslang's C interface.

#include <glslang/Include/glslang_c_interface.h>
#include <glslang/Public/resource_limits_c.h>

#include <cstring>
#include <functional>
#include <optional>

#include "gtests/replacement/clients/scenario.h"
#include "gtests/replacement/clients/shaders.h"

namespace client {
namespace {

/// The test makes these files in the working directory.
constexpr const char* kIncludingFiles = R"(#version 450
#extension GL_GOOGLE_include_directive : require
#include "folder/first.glsl"
layout(local_size_x = BESIDE, local_size_y = ABOVE) in;
void main() {})";

using Setup = std::function<void(glslang_shader_t*)>;

struct Unit {
  const char* text = kCompute;
  glslang_stage_t stage = GLSLANG_STAGE_COMPUTE;
  Setup setup = {};
};

struct Build {
  std::vector<Unit> units = {{}};
  std::function<void(glslang_input_t&)> edit_input = {};
  std::optional<glslang_spv_options_t> spirv = {};
  const char* edited_text = nullptr;  ///< Takes the place of the preprocessed text.
  bool maps_across_stages = false;
};

glsl_include_result_t* find(void* out, const std::string& request, const char* path, bool is_here) {
  static_cast<Transcript*>(out)->fact("include", request);
  const char* text = is_here ? included_text(path) : nullptr;
  return text != nullptr ? new glsl_include_result_t{strdup(path), text, std::strlen(text)} : nullptr;
}

glsl_include_callbacks_t callbacks() {
  return {[](void* out, const char* path, const char* includer, size_t depth) {
            return find(out, std::string("system ") + path + " " + includer + " " + std::to_string(depth), path, true);
          },
          [](void* out, const char* path, const char* includer, size_t depth) {
            return find(out, std::string("local ") + path + " " + includer + " " + std::to_string(depth), path,
                        path != std::string_view("inner.glsl"));
          },
          [](void* out, glsl_include_result_t* result) {
            static_cast<Transcript*>(out)->fact("release", result->header_name);
            std::free(const_cast<char*>(result->header_name));
            delete result;
            return 0;
          }};
}

glslang_input_t input_for(Transcript& out, const Unit& unit) {
  return {GLSLANG_SOURCE_GLSL,
          unit.stage,
          GLSLANG_CLIENT_VULKAN,
          GLSLANG_TARGET_VULKAN_1_1,
          GLSLANG_TARGET_SPV,
          GLSLANG_TARGET_SPV_1_3,
          unit.text,
          100,
          GLSLANG_NO_PROFILE,
          0,
          0,
          GLSLANG_MSG_DEFAULT_BIT,
          glslang_default_resource(),
          callbacks(),
          &out};
}

bool parse(Transcript& out, glslang_shader_t* shader, const glslang_input_t& input, const char* edited_text) {
  int is_parsed = glslang_shader_preprocess(shader, &input);
  out.fact("preprocessed", is_parsed);
  if (is_parsed != 0) {
    out.text(glslang_shader_get_preprocessed_code(shader));
    if (edited_text != nullptr) glslang_shader_set_preprocessed_code(shader, edited_text);
    is_parsed = glslang_shader_parse(shader, &input);
  }
  out.fact("parsed", is_parsed);
  out.log(glslang_shader_get_info_log(shader));
  out.fact("debug log", glslang_shader_get_info_debug_log(shader));
  return is_parsed != 0;
}

bool link(Transcript& out, glslang_program_t* program, const Build& build) {
  int is_linked = glslang_program_link(program, GLSLANG_MSG_SPV_RULES_BIT | GLSLANG_MSG_VULKAN_RULES_BIT);
  if (is_linked != 0 && build.maps_across_stages) {
    glslang_resolver_t* resolver = glslang_glsl_resolver_create(program, build.units.front().stage);
    glslang_mapper_t* mapper = glslang_glsl_mapper_create();
    is_linked = glslang_program_map_io_with_resolver_and_mapper(program, resolver, mapper);
    glslang_glsl_mapper_delete(mapper);
    glslang_glsl_resolver_delete(resolver);
  } else if (is_linked != 0) {
    is_linked = glslang_program_map_io(program);
  }
  out.fact("linked", is_linked);
  out.log(glslang_program_get_info_log(program));
  out.fact("debug log", glslang_program_get_info_debug_log(program));
  return is_linked != 0;
}

void generate(Transcript& out, glslang_program_t* program, const Unit& unit,
              std::optional<glslang_spv_options_t> options) {
  if (options) {
    glslang_program_set_source_file(program, unit.stage, "a.glsl");
    glslang_program_add_source_text(program, unit.stage, unit.text, std::strlen(unit.text));
    glslang_program_SPIRV_generate_with_options(program, unit.stage, &*options);
  } else {
    glslang_program_SPIRV_generate(program, unit.stage);
  }
  std::vector<unsigned> words(glslang_program_SPIRV_get_size(program));
  glslang_program_SPIRV_get(program, words.data());
  out.fact("same words", std::equal(words.begin(), words.end(), glslang_program_SPIRV_get_ptr(program)) ? 1 : 0);
  const char* messages = glslang_program_SPIRV_get_messages(program);
  out.fact("messages", messages != nullptr ? messages : "null");
  out.module(words);
}

void compile(Transcript& out, std::string_view name, const Build& build) {
  out.begin(name);
  std::vector<glslang_shader_t*> shaders;
  glslang_program_t* program = glslang_program_create();
  bool is_parsed = true;
  for (const Unit& unit : build.units) {
    glslang_input_t input = input_for(out, unit);
    if (build.edit_input) build.edit_input(input);
    glslang_shader_t* shader = shaders.emplace_back(glslang_shader_create(&input));
    if (unit.setup) unit.setup(shader);
    is_parsed = parse(out, shader, input, build.edited_text) && is_parsed;
    glslang_program_add_shader(program, shader);
  }
  if (is_parsed && link(out, program, build)) {
    for (const Unit& unit : build.units) generate(out, program, unit, build.spirv);
  }
  glslang_program_delete(program);
  for (glslang_shader_t* shader : shaders) glslang_shader_delete(shader);
}

void inputs(Transcript& out) {
  compile(out, "plain", {});
  compile(out, "error", {{{kUndeclared}}});
  compile(out, "warning", {{{kWarning}}});
  compile(out, "no main", {{{kNoMain}}});
  compile(out, "wrong directive", {{{"#version 450\n#error stop\n"}}});
  compile(out, "includes", {{{kIncluding}}});
  compile(out, "missing include", {{{kIncludingMissing}}});
  compile(out, "error in an include", {{{kIncludingFault}}});
  compile(out, "no callbacks", {{{kIncluding}}, [](glslang_input_t& input) { input.callbacks = {}; }});
  compile(out, "includes from files", {{{kIncludingFiles}}, [](glslang_input_t& input) { input.callbacks = {}; }});
  compile(out, "edited text", {.edited_text = kTightBlock});
  compile(out, "two stages", {{{kVertex, GLSLANG_STAGE_VERTEX}, {kFragment, GLSLANG_STAGE_FRAGMENT}}});
  compile(out, "default version", {{{kNoVersion}}, [](glslang_input_t& input) { input.default_version = 450; }});
  compile(out, "forced version", {{{}}, [](glslang_input_t& input) {
                                    input.default_version = 460;
                                    input.force_default_version_and_profile = 1;
                                  }});
  compile(out, "no target", {{{}}, [](glslang_input_t& input) {
                               input.client_version = {};
                               input.target_language_version = {};
                             }});
  glslang_resource_t deep = *glslang_default_resource();
  std::string config = "MaxComputeWorkGroupSizeZ 128";
  glslang_decode_resource_limits(&deep, config.data());
  compile(out, "default limit", {{{kDeepGroup}}});
  compile(out, "limit", {{{kDeepGroup}}, [&](glslang_input_t& input) { input.resource = &deep; }});
}

void settings(Transcript& out) {
  static constexpr int kAutomatic = GLSLANG_SHADER_AUTO_MAP_BINDINGS | GLSLANG_SHADER_AUTO_MAP_LOCATIONS;
  const auto one = [&](std::string_view name, const Unit& unit) { compile(out, name, {{unit}}); };
  one("preamble and names", {kCompute, GLSLANG_STAGE_COMPUTE, [](glslang_shader_t* shader) {
                               glslang_shader_set_preamble(shader, "#define WIDTH 6\n");
                               glslang_shader_set_source_entry_point(shader, "main");
                               glslang_shader_set_entry_point(shader, "start");
                               glslang_shader_set_glsl_version(shader, 460);
                             }});
  one("shifts", {kResources, GLSLANG_STAGE_FRAGMENT, [](glslang_shader_t* shader) {
                   const char* set = "2";
                   glslang_shader_set_options(shader, kAutomatic | GLSLANG_SHADER_BINDINGS_PER_RESOURCE_TYPE);
                   glslang_shader_shift_binding(shader, GLSLANG_RESOURCE_TYPE_IMAGE, 10);
                   glslang_shader_shift_binding_for_set(shader, GLSLANG_RESOURCE_TYPE_UBO, 20, 1);
                   glslang_shader_set_resource_set_binding(shader, &set, 1);
                 }});
  one("relaxed rules", {kLooseUniforms, GLSLANG_STAGE_VERTEX, [](glslang_shader_t* shader) {
                          glslang_shader_set_options(shader, kAutomatic | GLSLANG_SHADER_VULKAN_RULES_RELAXED);
                          glslang_shader_set_default_uniform_block_name(shader, "Loose");
                          glslang_shader_set_default_uniform_block_set_and_binding(shader, 2, 3);
                          glslang_shader_set_invert_y(shader, true);
                        }});
  const Setup automatic = [](glslang_shader_t* shader) { glslang_shader_set_options(shader, kAutomatic); };
  compile(out, "numbers across stages",
          {.units = {{"#version 450\nout vec4 tint;\nout vec2 uv;\nvoid main() { tint = vec4(1); uv = vec2(0); }",
                      GLSLANG_STAGE_VERTEX, automatic},
                     {kResources, GLSLANG_STAGE_FRAGMENT, automatic}},
           .maps_across_stages = true});

  glslang_spv_options_t options{};
  compile(out, "zeroed options", {.spirv = options});
  options.generate_debug_info = options.validate = true;
  compile(out, "debug", {.spirv = options});
  options = {};
  options.strip_debug_info = options.optimize_size = true;
  compile(out, "size", {.spirv = options});
}

void common(Transcript& out) {
  inputs(out);
  settings(out);
  out.begin("others");
  glslang_version_t version{};
  glslang_get_version(&version);
  out.fact("version", version.major * 10000 + version.minor * 100 + version.patch);
  out.fact("writable limits", glslang_resource()->max_lights);
  const char* limits = glslang_default_resource_string();
  out.fact("limits", limits);
  std::free(const_cast<char*>(limits));
  glslang_shader_delete(nullptr);
  glslang_program_delete(nullptr);
}

void refused(Transcript& out) {
  compile(out, "HLSL",
          {{{kHlsl, GLSLANG_STAGE_COMPUTE,
             [](glslang_shader_t* shader) { glslang_shader_set_entry_point(shader, "main"); }}},
           [](glslang_input_t& input) { input.language = GLSLANG_SOURCE_HLSL; }});
  compile(out, "OpenGL", {{{kFragment, GLSLANG_STAGE_FRAGMENT}}, [](glslang_input_t& input) {
                            input.client = GLSLANG_CLIENT_OPENGL;
                            input.client_version = GLSLANG_TARGET_OPENGL_450;
                          }});
}

}  // namespace
}  // namespace client

int main(int argc, char** argv) {
  if (glslang_initialize_process() == 0) return 1;
  const int status = client::run(argc, argv, client::common, client::refused);
  glslang_finalize_process();
  return status;
}
