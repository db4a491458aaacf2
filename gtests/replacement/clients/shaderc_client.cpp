// Calls each function of shaderc's C interface.

#include <shaderc/shaderc.h>

#include <cstring>
#include <functional>

#include "gtests/replacement/clients/scenario.h"
#include "gtests/replacement/clients/shaders.h"

namespace client {
namespace {

using Options = shaderc_compile_options_t;
using Setup = std::function<void(Options)>;
enum class Product : uint8_t { Module, Assembly, Preprocessed };

struct Call {
  const char* text = kCompute;
  shaderc_shader_kind kind = shaderc_compute_shader;
  Setup setup = {};  ///< Without it there are no options.
  Product product = Product::Module;
  const char* entry_point = "main";
};

/// Gives the bytes.
std::string take(Transcript& out, shaderc_compilation_result_t result) {
  out.fact("status", shaderc_result_get_compilation_status(result));
  out.fact("has errors", shaderc_result_get_num_errors(result) != 0 ? 1 : 0);
  out.fact("warnings", static_cast<int64_t>(shaderc_result_get_num_warnings(result)));
  out.log(shaderc_result_get_error_message(result));
  const size_t size = shaderc_result_get_length(result);
  std::string bytes = size != 0 ? std::string(shaderc_result_get_bytes(result), size) : "";
  shaderc_result_release(result);
  return bytes;
}

void add_module(Transcript& out, const std::string& bytes) {
  std::vector<uint32_t> words(bytes.size() / sizeof(uint32_t));
  if (!words.empty()) std::memcpy(words.data(), bytes.data(), bytes.size());
  out.module(words);
}

void compile(Transcript& out, std::string_view name, const Call& call) {
  out.begin(name);
  shaderc_compiler_t compiler = shaderc_compiler_initialize();
  Options options = nullptr;
  if (call.setup) {
    // A clone must own all that it needs.
    Options original = shaderc_compile_options_initialize();
    call.setup(original);
    options = shaderc_compile_options_clone(original);
    shaderc_compile_options_release(original);
  }
  const auto function = call.product == Product::Module     ? shaderc_compile_into_spv
                        : call.product == Product::Assembly ? shaderc_compile_into_spv_assembly
                                                            : shaderc_compile_into_preprocessed_text;
  // The text does not end where its length does.
  const std::string padded = std::string(call.text) + "junk";
  std::string bytes = take(
      out, function(compiler, padded.data(), std::strlen(call.text), call.kind, "a.glsl", call.entry_point, options));
  if (call.product == Product::Assembly) {
    out.fact("assembly", bytes.substr(0, bytes.find("; Generator")));
    bytes = take(out, shaderc_assemble_into_spv(compiler, bytes.data(), bytes.size(), options));
  }
  call.product == Product::Preprocessed ? out.text(bytes) : add_module(out, bytes);
  shaderc_compile_options_release(options);
  shaderc_compiler_release(compiler);
}

/// Calls a function that sets an option.
template <class Function, class... Values>
Setup with(Function function, Values... values) {
  return [=](Options options) { function(options, values...); };
}

Setup operator+(const Setup& first, const Setup& second) {
  return [=](Options options) {
    first(options);
    second(options);
  };
}

Setup macro(std::string_view name, std::string_view value) {
  return with(shaderc_compile_options_add_macro_definition, name.data(), name.size(), value.data(), value.size());
}

Setup vulkan(uint32_t version) {
  return with(shaderc_compile_options_set_target_env, shaderc_target_env_vulkan, version);
}

Setup includer(Transcript& out) {
  const auto resolve = [](void* user_data, const char* path, int type, const char* includer, size_t depth) {
    static_cast<Transcript*>(user_data)->fact(
        "include", std::string(path) + " " + std::to_string(type) + " " + includer + " " + std::to_string(depth));
    const char* text = included_text(path);
    auto* name = new std::string(text != nullptr ? std::string("lib/") + path : "");
    const char* content = text != nullptr ? text : "the archive is closed";
    return new shaderc_include_result{name->data(), name->size(), content, std::strlen(content), name};
  };
  const auto release = [](void* user_data, shaderc_include_result* result) {
    static_cast<Transcript*>(user_data)->fact("release", result->source_name);
    delete static_cast<std::string*>(result->user_data);
    delete result;
  };
  return with(shaderc_compile_options_set_include_callbacks, +resolve, +release, &out);
}

void stages(Transcript& out) {
  const std::string pragma =
      std::string(kVertex).insert(std::strlen("#version 450\n"), "#pragma shader_stage(vertex)\n");
  compile(out, "no options", {});
  compile(out, "vertex", {kVertex, shaderc_vertex_shader});
  compile(out, "fragment", {kFragment, shaderc_fragment_shader});
  compile(out, "inferred stage", {pragma.c_str(), shaderc_glsl_infer_from_source});
  compile(out, "stage not inferred", {kVertex, shaderc_glsl_infer_from_source});
  compile(out, "unknown stage", {"#version 450\n#pragma shader_stage(pixel)\n", shaderc_glsl_infer_from_source});
  compile(out, "pragma before default", {pragma.c_str(), shaderc_glsl_default_compute_shader});
  compile(out, "forced before pragma", {pragma.c_str(), shaderc_compute_shader});
  compile(out, "assembly as a stage", {kCompute, shaderc_spirv_assembly});
  constexpr const char* kAnyStage = R"(#version 460
#extension GL_EXT_ray_tracing : enable
#if defined(GL_MESH_SHADER_EXT) || defined(GL_TASK_SHADER_EXT)
#extension GL_EXT_mesh_shader : enable
#endif
#if defined(GL_GEOMETRY_SHADER)
layout(points) in; layout(points, max_vertices = 1) out;
#elif defined(GL_TESSELLATION_CONTROL_SHADER)
layout(vertices = 3) out;
#elif defined(GL_TESSELLATION_EVALUATION_SHADER)
layout(triangles) in;
#elif defined(GL_MESH_SHADER_EXT)
layout(points, max_vertices = 1, max_primitives = 1) out;
#endif
void main() {})";
  for (int kind = 0; kind <= shaderc_glsl_default_mesh_shader; ++kind) {
    if (kind == shaderc_glsl_infer_from_source || kind == shaderc_spirv_assembly) continue;
    compile(out, "kind " + std::to_string(kind),
            {kAnyStage, static_cast<shaderc_shader_kind>(kind), vulkan(shaderc_env_version_vulkan_1_2)});
  }
}

void messages(Transcript& out) {
  const Setup as_errors = with(shaderc_compile_options_set_warnings_as_errors);
  const Setup suppress = with(shaderc_compile_options_set_suppress_warnings);
  compile(out, "error", {kUndeclared});
  compile(out, "no main", {kNoMain});
  compile(out, "no version", {"void main() {}", shaderc_vertex_shader});
  compile(out, "empty", {"", shaderc_vertex_shader});
  compile(out, "compatibility", {"#version 450 compatibility\nvoid main() {}"});
  compile(out, "warning", {kWarning});
  compile(out, "warning as error", {kWarning, shaderc_compute_shader, as_errors});
  compile(out, "suppressed warning", {kWarning, shaderc_compute_shader, suppress + as_errors});
  compile(out, "entry point", {kCompute, shaderc_compute_shader, {}, Product::Module, "start"});
  compile(out, "entry point in the source", {kNoMain, shaderc_compute_shader, {}, Product::Module, "start"});
}

void code(Transcript& out) {
  const auto compute = [&](std::string_view name, const Setup& setup, const char* text = kCompute) {
    compile(out, name, {text, shaderc_compute_shader, setup});
  };
  const auto level = [](auto value) { return with(shaderc_compile_options_set_optimization_level, value); };
  const Setup debug = with(shaderc_compile_options_set_generate_debug_info);
  compute("macro", macro("WIDTH", "4") + macro(std::string_view("WIDTH!", 5), std::string_view("321", 2)));
  compute("empty macro", macro("EMPTY", {}), "#version 450\nEMPTY void main() {}");
  compute("macro of two lines", macro("WIDTH", "1 + \\\n2"));
  compute("vulkan with a patch version", vulkan(shaderc_env_version_vulkan_1_3 + 280));
  compute("vulkan 1.0", vulkan(0));
  compute("vulkan 1.1", vulkan(shaderc_env_version_vulkan_1_1));
  compute("vulkan 1.4", vulkan(shaderc_env_version_vulkan_1_4));
  compute("unknown vulkan", vulkan(7));
  compute("spirv 1.4", with(shaderc_compile_options_set_target_spirv, shaderc_spirv_version_1_4) +
                           vulkan(shaderc_env_version_vulkan_1_2));
  compute("speed", level(shaderc_optimization_level_performance));
  compute("size", level(shaderc_optimization_level_size));
  compute("not optimised after all", level(shaderc_optimization_level_size) + level(shaderc_optimization_level_zero));
  compute("debug", debug);
  compute("debug and speed", level(shaderc_optimization_level_performance) + debug);
  compute("id bound", with(shaderc_compile_options_set_max_id_bound, 1000U));
  compute("small id bound", with(shaderc_compile_options_set_max_id_bound, 10U));
  compute("small id bound, optimised",
          with(shaderc_compile_options_set_max_id_bound, 10U) + level(shaderc_optimization_level_size));
  compute("nan clamp", with(shaderc_compile_options_set_nan_clamp, true));
  compute("forced version", with(shaderc_compile_options_set_forced_version_profile, 440, shaderc_profile_core),
          kNoVersion);
  compute("forced es", with(shaderc_compile_options_set_forced_version_profile, 310, shaderc_profile_es),
          "void main() {}");
  compute("overridden version", with(shaderc_compile_options_set_forced_version_profile, 460, shaderc_profile_core));
  compute("default limit", {}, kDeepGroup);
  compute("limit", with(shaderc_compile_options_set_limit, shaderc_limit_max_compute_work_group_size_z, 128),
          kDeepGroup);
  compute("hlsl offsets", with(shaderc_compile_options_set_hlsl_offsets, true), kTightBlock);
  compute("options for hlsl", with(shaderc_compile_options_set_source_language, shaderc_source_language_glsl) +
                                  with(shaderc_compile_options_set_hlsl_16bit_types, true) +
                                  with(shaderc_compile_options_set_hlsl_functionality1, true) +
                                  with(shaderc_compile_options_set_hlsl_io_mapping, true));
  compute("preserved bindings",
          with(shaderc_compile_options_set_preserve_bindings, true) + level(shaderc_optimization_level_performance),
          "#version 450\nlayout(binding = 7) uniform sampler2D unused;\nvoid main() {}");
  compile(out, "inverted y", {kVertex, shaderc_vertex_shader, with(shaderc_compile_options_set_invert_y, true)});
  compile(out, "assembly",
          {kCompute, shaderc_compute_shader, vulkan(shaderc_env_version_vulkan_1_1), Product::Assembly});
  compile(out, "preprocessed", {kCompute, shaderc_compute_shader, macro("WIDTH", "5"), Product::Preprocessed});
  compile(out, "preprocessed without a version",
          {kNoVersion, shaderc_compute_shader,
           with(shaderc_compile_options_set_forced_version_profile, 440, shaderc_profile_core), Product::Preprocessed});
  compile(out, "preprocessed without a stage", {kCompute, shaderc_glsl_infer_from_source, {}, Product::Preprocessed});
}

/// Gives each limit a value of its own, and shows some as the defaults of specialization constants.
void limits(Transcript& out) {
  std::string text = "#version 450\n";
  std::string sum = "0";
  int id = 0;
  for (const char* limit :
       {"MaxVertexAttribs", "MaxDrawBuffers", "MinProgramTexelOffset", "MaxClipDistances", "MaxComputeWorkGroupCount.y",
        "MaxComputeWorkGroupSize.z", "MaxComputeImageUniforms", "MaxImageUnits", "MaxCombinedImageUniforms",
        "MaxGeometryOutputVertices", "MaxPatchVertices", "MaxViewports", "MaxTransformFeedbackBuffers",
        "MaxCullDistances", "MaxSamples"}) {
    const std::string number = std::to_string(id++);
    text += "layout(constant_id = " + number + ") const int c" + number + " = gl_" + limit + ";\n";
    sum += " + c" + number;
  }
  text += "layout(binding = 0) buffer Data { int sum; };\nvoid main() { sum = " + sum + "; }";
  compile(out, "each limit", {text.c_str(), shaderc_compute_shader, [](Options options) {
                                for (int limit = 0; limit <= shaderc_limit_max_dual_source_draw_buffers_ext; ++limit)
                                  shaderc_compile_options_set_limit(options, static_cast<shaderc_limit>(limit),
                                                                    100 + limit);
                              }});
}

void bindings(Transcript& out) {
  const Setup automatic = with(shaderc_compile_options_set_auto_bind_uniforms, true) +
                          with(shaderc_compile_options_set_auto_map_locations, true);
  const auto fragment = [&](std::string_view name, const Setup& setup, const char* text = kResources) {
    compile(out, name, {text, shaderc_fragment_shader, setup});
  };
  fragment("automatic", automatic);
  for (int kind = 0; kind <= shaderc_uniform_kind_unordered_access_view; ++kind) {
    fragment("base " + std::to_string(kind),
             automatic + with(shaderc_compile_options_set_binding_base, static_cast<shaderc_uniform_kind>(kind), 20U));
  }
  const auto base = [](shaderc_shader_kind stage, uint32_t value) {
    return with(shaderc_compile_options_set_binding_base_for_stage, stage, shaderc_uniform_kind_buffer, value);
  };
  fragment("base for a stage", automatic + base(shaderc_fragment_shader, 30) + base(shaderc_vertex_shader, 40));
  fragment("base without automatic bindings",
           with(shaderc_compile_options_set_binding_base, shaderc_uniform_kind_texture, 5U), kSeparateSampler);
  fragment("named binding",
           automatic + with(shaderc_compile_options_set_hlsl_register_set_and_binding, "picture", "3", "9"));
  fragment("named binding for a stage",
           automatic + with(shaderc_compile_options_set_hlsl_register_set_and_binding_for_stage, shaderc_vertex_shader,
                            "picture", "3", "9"));
  fragment("combined samplers", with(shaderc_compile_options_set_auto_combined_image_sampler, true), kSeparateSampler);
  compile(out, "relaxed rules",
          {kLooseUniforms, shaderc_vertex_shader,
           automatic + with(shaderc_compile_options_set_vulkan_rules_relaxed, true)});
}

void includes(Transcript& out) {
  compile(out, "includes", {kIncluding, shaderc_compute_shader, includer(out)});
  compile(out, "preprocessed includes", {kIncluding, shaderc_compute_shader, includer(out), Product::Preprocessed});
  compile(out, "missing include", {kIncludingMissing, shaderc_compute_shader, includer(out)});
  compile(out, "error in an include", {kIncludingFault, shaderc_compute_shader, includer(out)});
  compile(out, "no includer", {kIncluding});
  compile(out, "include without the extension",
          {"#version 450\n#include \"inner.glsl\"\nvoid main() {}", shaderc_compute_shader, includer(out)});
}

void others(Transcript& out) {
  out.begin("versions");
  unsigned version = 0;
  unsigned revision = 0;
  shaderc_get_spv_version(&version, &revision);
  out.fact("spirv", std::to_string(version) + " " + std::to_string(revision));
  for (const char* text : {"450", "450core", "310es", "100", "150compatibility", "450es", "110core", "451", "45",
                           "core", "", "450 core", "450corex", " 450", "+450", "0450"}) {
    int number = 0;
    shaderc_profile profile = shaderc_profile_none;
    const bool is_valid = shaderc_parse_version_profile(text, &number, &profile);
    out.fact(text, is_valid ? std::to_string(number) + " " + std::to_string(profile) : "invalid");
  }

  shaderc_compiler_t compiler = shaderc_compiler_initialize();
  out.begin("wrong assembly");
  constexpr std::string_view kWrong = "OpCapability Shader\n  OpNothing";
  take(out, shaderc_assemble_into_spv(compiler, kWrong.data(), kWrong.size(), nullptr));
  out.begin("no file name");
  take(out, shaderc_compile_into_spv(compiler, kNoMain, std::strlen(kNoMain), shaderc_compute_shader, nullptr, "main",
                                     nullptr));
  shaderc_compiler_release(compiler);
  shaderc_result_release(nullptr);
  shaderc_compile_options_release(shaderc_compile_options_clone(nullptr));
}

void common(Transcript& out) {
  for (const Scenarios scenarios : {stages, messages, code, limits, bindings, includes, others}) scenarios(out);
}

void refused(Transcript& out) {
  compile(
      out, "HLSL",
      {kHlsl, shaderc_compute_shader, with(shaderc_compile_options_set_source_language, shaderc_source_language_hlsl)});
  compile(out, "OpenGL",
          {kFragment, shaderc_fragment_shader,
           with(shaderc_compile_options_set_target_env, shaderc_target_env_opengl, 0U)});
}

}  // namespace
}  // namespace client

int main(int argc, char** argv) {
  // Upstream builds its tables again whenever its last compiler has been released.
  shaderc_compiler_t kept = shaderc_compiler_initialize();
  const int status = client::run(argc, argv, client::common, client::refused);
  shaderc_compiler_release(kept);
  return status;
}
