// shaderc's options.

#include "replacement/shaderc/options.h"

#include <charconv>
#include <new>

#include "api/upstream_limits.h"
#include "glslang-ext/lex/version.h"
#include "replacement/common/messages.h"
#include "replacement/common/versions.h"

namespace glslang_ext::replacement {
namespace {

struct KindsOfStage {
  Stage stage;
  shaderc_shader_kind forced;
  shaderc_shader_kind by_default;
};

constexpr KindsOfStage kKindsOfStages[] = {
    {Stage::Compute, shaderc_compute_shader, shaderc_glsl_default_compute_shader},
    {Stage::Vertex, shaderc_vertex_shader, shaderc_glsl_default_vertex_shader},
    {Stage::TessellationControl, shaderc_tess_control_shader, shaderc_glsl_default_tess_control_shader},
    {Stage::TessellationEvaluation, shaderc_tess_evaluation_shader, shaderc_glsl_default_tess_evaluation_shader},
    {Stage::Geometry, shaderc_geometry_shader, shaderc_glsl_default_geometry_shader},
    {Stage::Fragment, shaderc_fragment_shader, shaderc_glsl_default_fragment_shader},
    {Stage::Task, shaderc_task_shader, shaderc_glsl_default_task_shader},
    {Stage::Mesh, shaderc_mesh_shader, shaderc_glsl_default_mesh_shader},
    {Stage::RayGeneration, shaderc_raygen_shader, shaderc_glsl_default_raygen_shader},
    {Stage::Intersection, shaderc_intersection_shader, shaderc_glsl_default_intersection_shader},
    {Stage::AnyHit, shaderc_anyhit_shader, shaderc_glsl_default_anyhit_shader},
    {Stage::ClosestHit, shaderc_closesthit_shader, shaderc_glsl_default_closesthit_shader},
    {Stage::Miss, shaderc_miss_shader, shaderc_glsl_default_miss_shader},
    {Stage::Callable, shaderc_callable_shader, shaderc_glsl_default_callable_shader},
};

std::optional<ResourceKind> to_resource_kind(shaderc_uniform_kind kind) {
  switch (kind) {
    case shaderc_uniform_kind_image: return ResourceKind::Image;
    case shaderc_uniform_kind_sampler: return ResourceKind::Sampler;
    case shaderc_uniform_kind_texture: return ResourceKind::Texture;
    case shaderc_uniform_kind_buffer: return ResourceKind::UniformBuffer;
    case shaderc_uniform_kind_storage_buffer: return ResourceKind::StorageBuffer;
    case shaderc_uniform_kind_unordered_access_view: return ResourceKind::UnorderedAccess;
  }
  return std::nullopt;
}

void add_shift(shaderc_compile_options& options, std::optional<Stage> stage, shaderc_uniform_kind kind, uint32_t base) {
  if (const std::optional<ResourceKind> resource = to_resource_kind(kind)) {
    options.options.bindings.shifts.push_back({*resource, base, stage});
  } else {
    options.wrong_setting = "a binding base was set for an unknown kind of uniform";
  }
}

std::optional<Stage> stage_for_setting(shaderc_compile_options& options, shaderc_shader_kind kind) {
  const std::optional<Stage> stage = read_kind(kind).stage;
  if (!stage) options.wrong_setting = "an option was set for a kind of shader that is no stage";
  return stage;
}

/// Only the name matters in GLSL, where it moves nothing and gives a warning.
void add_register(shaderc_compile_options& options, std::optional<Stage> stage, const char* name) {
  options.options.bindings.named.push_back({std::string(text_of(name)), 0, 0, stage});
}

}  // namespace

KindOfShader read_kind(shaderc_shader_kind kind) {
  for (const KindsOfStage& each : kKindsOfStages) {
    if (kind == each.forced || kind == each.by_default) return {each.stage, kind == each.by_default};
  }
  return {std::nullopt, kind == shaderc_glsl_infer_from_source};
}

}  // namespace glslang_ext::replacement

using namespace glslang_ext;               // NOLINT(google-build-using-namespace)
using namespace glslang_ext::replacement;  // NOLINT(google-build-using-namespace)

shaderc_compile_options::shaderc_compile_options() {
  options.include_without_extension = true;
  options.permissive = true;
  options.limits = kShadercLimits;
}

shaderc_compile_options_t shaderc_compile_options_initialize() { return new (std::nothrow) shaderc_compile_options; }

shaderc_compile_options_t shaderc_compile_options_clone(shaderc_compile_options_t options) {
  return options != nullptr ? new (std::nothrow) shaderc_compile_options(*options)
                            : shaderc_compile_options_initialize();
}

void shaderc_compile_options_release(shaderc_compile_options_t options) { delete options; }

void shaderc_compile_options_add_macro_definition(shaderc_compile_options_t options, const char* name,
                                                  size_t name_length, const char* value, size_t value_length) {
  const std::string_view own_name = text_of(name, name_length);
  std::erase_if(options->options.macros, [&](const Macro& macro) { return macro.name == own_name; });
  options->options.macros.push_back(Macro::define(std::string(own_name), std::string(text_of(value, value_length))));
}

void shaderc_compile_options_set_source_language(shaderc_compile_options_t options, shaderc_source_language lang) {
  options->options.language = lang == shaderc_source_language_hlsl ? Language::Hlsl : Language::Glsl;
}

void shaderc_compile_options_set_generate_debug_info(shaderc_compile_options_t options) {
  options->has_debug_info = true;
}

void shaderc_compile_options_set_optimization_level(shaderc_compile_options_t options,
                                                    shaderc_optimization_level level) {
  options->options.optimisation = level == shaderc_optimization_level_size          ? Optimisation::Size
                                  : level == shaderc_optimization_level_performance ? Optimisation::Speed
                                                                                    : Optimisation::None;
}

void shaderc_compile_options_set_forced_version_profile(shaderc_compile_options_t options, int version,
                                                        shaderc_profile profile) {
  options->options.glsl_version = static_cast<uint32_t>(version);
  options->forced_profile = profile;
}

void shaderc_compile_options_set_include_callbacks(shaderc_compile_options_t options,
                                                   shaderc_include_resolve_fn resolver,
                                                   shaderc_include_result_release_fn result_releaser, void* user_data) {
  options->resolve_include = resolver;
  options->release_include = result_releaser;
  options->include_data = user_data;
}

void shaderc_compile_options_set_suppress_warnings(shaderc_compile_options_t options) {
  options->options.warnings = Warnings::None;
}

void shaderc_compile_options_set_warnings_as_errors(shaderc_compile_options_t options) {
  options->has_warnings_as_errors = true;
}

void shaderc_compile_options_set_target_env(shaderc_compile_options_t options, shaderc_target_env target,
                                            uint32_t version) {
  options->is_for_webgpu = target == shaderc_target_env_webgpu;
  options->options.client = target == shaderc_target_env_vulkan ? Client::Vulkan : Client::OpenGl;
  // As upstream has it, a number with a patch version is unknown, and means Vulkan 1.0.
  const bool is_known = version != 0 && (version & 0xFFF) == 0;
  options->options.vulkan = is_known ? std::optional(to_vulkan_version(version)) : std::nullopt;
}

void shaderc_compile_options_set_target_spirv(shaderc_compile_options_t options, shaderc_spirv_version version) {
  options->options.spirv = to_spirv_version(version);
}

void shaderc_compile_options_set_limit(shaderc_compile_options_t options, shaderc_limit limit, int value) {
  // Both list the limits in the order of TBuiltInResource.
  constexpr int kLast = shaderc_limit_max_dual_source_draw_buffers_ext;
  static_assert(kLast == static_cast<int>(glslx::UpstreamLimit::MaxDualSourceDrawBuffersEXT));
  if (static_cast<unsigned>(limit) > kLast) {
    options->wrong_setting = "limit " + std::to_string(limit) + " is unknown";
  } else {
    set_limit(options->options.limits, static_cast<glslx::UpstreamLimit>(limit), value);
  }
}

void shaderc_compile_options_set_auto_bind_uniforms(shaderc_compile_options_t options, bool auto_bind) {
  options->options.auto_bind = auto_bind;
}

void shaderc_compile_options_set_auto_combined_image_sampler(shaderc_compile_options_t options, bool upgrade) {
  options->options.combine_samplers = upgrade;
}

void shaderc_compile_options_set_hlsl_io_mapping(shaderc_compile_options_t options, bool hlsl_iomap) {
  options->options.bindings.hlsl_registers = hlsl_iomap;
}

void shaderc_compile_options_set_hlsl_offsets(shaderc_compile_options_t options, bool hlsl_offsets) {
  options->options.hlsl_offsets = hlsl_offsets;
}

void shaderc_compile_options_set_binding_base(shaderc_compile_options_t options, shaderc_uniform_kind kind,
                                              uint32_t base) {
  add_shift(*options, std::nullopt, kind, base);
}

void shaderc_compile_options_set_binding_base_for_stage(shaderc_compile_options_t options,
                                                        shaderc_shader_kind shader_kind, shaderc_uniform_kind kind,
                                                        uint32_t base) {
  add_shift(*options, stage_for_setting(*options, shader_kind), kind, base);
}

void shaderc_compile_options_set_preserve_bindings(shaderc_compile_options_t options, bool preserve_bindings) {
  options->options.preserve_bindings = preserve_bindings;
}

void shaderc_compile_options_set_max_id_bound(shaderc_compile_options_t options, uint32_t max_id_bound) {
  options->max_id_bound = max_id_bound;
}

void shaderc_compile_options_set_auto_map_locations(shaderc_compile_options_t options, bool auto_map) {
  options->options.auto_locate = auto_map;
}

void shaderc_compile_options_set_hlsl_register_set_and_binding_for_stage(shaderc_compile_options_t options,
                                                                         shaderc_shader_kind shader_kind,
                                                                         const char* reg, const char*, const char*) {
  add_register(*options, stage_for_setting(*options, shader_kind), reg);
}

void shaderc_compile_options_set_hlsl_register_set_and_binding(shaderc_compile_options_t options, const char* reg,
                                                               const char*, const char*) {
  add_register(*options, std::nullopt, reg);
}

// These two have no effect on GLSL, and HLSL is an error.
void shaderc_compile_options_set_hlsl_functionality1(shaderc_compile_options_t, bool) {}
void shaderc_compile_options_set_hlsl_16bit_types(shaderc_compile_options_t, bool) {}

void shaderc_compile_options_set_vulkan_rules_relaxed(shaderc_compile_options_t options, bool enable) {
  options->options.relaxed_rules = enable ? std::optional(RelaxedRules()) : std::nullopt;
}

void shaderc_compile_options_set_invert_y(shaderc_compile_options_t options, bool enable) {
  options->options.invert_y = enable;
}

void shaderc_compile_options_set_nan_clamp(shaderc_compile_options_t options, bool enable) {
  options->options.nan_clamp = enable;
}

void shaderc_get_spv_version(unsigned* version, unsigned* revision) {
  *version = kSpirvVersion;
  *revision = kSpirvRevision;
}

bool shaderc_parse_version_profile(const char* str, int* version, shaderc_profile* profile) {
  std::string_view text = text_of(str);
  uint32_t number = 0;
  text.remove_prefix(std::from_chars(text.data(), text.data() + text.size(), number).ptr - text.data());
  if (!glslx::is_es_version(number) && !glslx::is_desktop_version(number)) return false;
  while (text.starts_with(' ')) text.remove_prefix(1);
  constexpr std::pair<std::string_view, shaderc_profile> kProfiles[] = {
      {"", shaderc_profile_none},
      {"core", shaderc_profile_core},
      {"compatibility", shaderc_profile_compatibility},
      {"es", shaderc_profile_es}};
  const auto* found = std::ranges::find(kProfiles, text, &std::pair<std::string_view, shaderc_profile>::first);
  if (found == std::end(kProfiles)) return false;
  *version = static_cast<int>(number);
  *profile = found->second;
  return true;
}
