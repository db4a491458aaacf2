#include <shaderc/shaderc.h>

#include <memory>
#include <vector>

#include "api/upstream_limits.h"
#include "gtests/fuzz/checks.h"
#include "gtests/fuzz/replacement_calls.h"

namespace glslx::test {
namespace {

using namespace glslang_ext;

/// In the order of `glslang_ext::Stage`. The second of each gives way to `#pragma shader_stage`.
constexpr std::pair<shaderc_shader_kind, shaderc_shader_kind> kShadercKinds[] = {
    {shaderc_compute_shader, shaderc_glsl_default_compute_shader},
    {shaderc_vertex_shader, shaderc_glsl_default_vertex_shader},
    {shaderc_tess_control_shader, shaderc_glsl_default_tess_control_shader},
    {shaderc_tess_evaluation_shader, shaderc_glsl_default_tess_evaluation_shader},
    {shaderc_geometry_shader, shaderc_glsl_default_geometry_shader},
    {shaderc_fragment_shader, shaderc_glsl_default_fragment_shader},
    {shaderc_task_shader, shaderc_glsl_default_task_shader},
    {shaderc_mesh_shader, shaderc_glsl_default_mesh_shader},
    {shaderc_raygen_shader, shaderc_glsl_default_raygen_shader},
    {shaderc_intersection_shader, shaderc_glsl_default_intersection_shader},
    {shaderc_anyhit_shader, shaderc_glsl_default_anyhit_shader},
    {shaderc_closesthit_shader, shaderc_glsl_default_closesthit_shader},
    {shaderc_miss_shader, shaderc_glsl_default_miss_shader},
    {shaderc_callable_shader, shaderc_glsl_default_callable_shader}};

class ShadercProgram {
 public:
  explicit ShadercProgram(const Session& session) : session_(session), choices_(session.choices), answers_(session) {
    expected_.include_without_extension = expected_.permissive = true;
    expected_.limits = kShadercLimits;
    set_includer(true);
  }

  void run() {
    set_vulkan();
    constexpr size_t kMostCalls = 24;
    for (size_t call = 0; call < kMostCalls && !choices_.rest().empty(); ++call) make_call();
    for (const Unit& unit : session_.shaders.units()) compile_unit(unit, /*only_preprocess=*/false);
    // A result outlives its options and its compiler.
    options_.reset();
    compiler_.reset();
    for (const auto& [reply, bytes] : replies_)
      session_.report.expect(bytes_of(reply.get()) == bytes, "a result has changed since its compile");
  }

 private:
  template <class Object>
  using Owned = std::unique_ptr<Object, void (*)(Object*)>;

  static std::string bytes_of(shaderc_compilation_result_t reply) {
    const size_t size = shaderc_result_get_length(reply);
    return size != 0 ? std::string(shaderc_result_get_bytes(reply), size) : "";
  }

  void make_call() {
    const std::vector<Unit>& units = session_.shaders.units();
    switch (choices_.below(16)) {
      case 0: break;
      case 1: set_vulkan(); break;
      case 2: set_level(); break;
      case 3: set_binding_base(); break;
      case 4: define_macro(); break;
      case 5: set_includer(!choices_.flag()); break;
      case 6: options_.reset(shaderc_compile_options_clone(options_.get())); break;
      case 7: compile_unit(units[choices_.below(units.size())], /*only_preprocess=*/false); break;
      case 8: compile_unit(units[choices_.below(units.size())], /*only_preprocess=*/true); break;
      case 9:
      case 10: set_rare_option(); break;
      default: set_flag();
    }
  }

  void set_vulkan() {
    const uint32_t minor = choices_.pick({3U, 0U, 1U, 2U, 4U});
    shaderc_compile_options_set_target_env(options_.get(), shaderc_target_env_vulkan, 1U << 22 | minor << 12);
    expected_.vulkan = static_cast<VulkanVersion>(minor);
  }

  void set_level() {
    const auto [level, optimisation] = choices_.pick({std::pair(shaderc_optimization_level_zero, Optimisation::None),
                                                      {shaderc_optimization_level_size, Optimisation::Size},
                                                      {shaderc_optimization_level_performance, Optimisation::Speed}});
    shaderc_compile_options_set_optimization_level(options_.get(), level);
    expected_.optimisation = optimisation;
  }

  void set_binding_base() {
    const auto [kind, resource] =
        choices_.pick({std::pair(shaderc_uniform_kind_storage_buffer, ResourceKind::StorageBuffer),
                       {shaderc_uniform_kind_buffer, ResourceKind::UniformBuffer},
                       {shaderc_uniform_kind_image, ResourceKind::Image},
                       {shaderc_uniform_kind_sampler, ResourceKind::Sampler},
                       {shaderc_uniform_kind_texture, ResourceKind::Texture},
                       {shaderc_uniform_kind_unordered_access_view, ResourceKind::UnorderedAccess}});
    BindingShift& shift = expected_.bindings.shifts.emplace_back();
    shift = {resource, choices_.pick({10U, 0U, 1U, UINT32_MAX})};
    if (!choices_.flag()) return shaderc_compile_options_set_binding_base(options_.get(), kind, shift.shift);
    const size_t stage = choices_.below(std::size(kShadercKinds));
    shift.stage = static_cast<glslang_ext::Stage>(stage);
    shaderc_compile_options_set_binding_base_for_stage(options_.get(), kShadercKinds[stage].first, kind, shift.shift);
  }

  /// The name's string ends after the call, and a later definition takes the place of an earlier one.
  void define_macro() {
    const std::string name = choices_.pick({"N", "F(x)", "highp", "float", "GL_a", "1"});
    const std::string value = choices_.pick({"", "4", "double", "x ## x", "(", "N"});
    shaderc_compile_options_add_macro_definition(options_.get(), name.data(), name.size(), value.data(), value.size());
    std::erase_if(expected_.macros, [&](const glslang_ext::Macro& each) { return each.name == name; });
    expected_.macros.push_back(glslang_ext::Macro::define(name, value));
  }

  void set_includer(bool has_one) {
    using Held = Answers<shaderc_include_result>;
    const shaderc_include_resolve_fn resolve = [](void* answers, const char* path, int, const char*, size_t) {
      return static_cast<Held*>(answers)->give(path, [](const std::string& name, const std::string& text) {
        return shaderc_include_result{name.data(), name.size(), text.data(), text.size(), nullptr};
      });
    };
    const auto release = [](void* answers, shaderc_include_result* one) { static_cast<Held*>(answers)->release(one); };
    shaderc_compile_options_set_include_callbacks(options_.get(), has_one ? resolve : nullptr, release, &answers_);
    expected_.include = has_one ? session_.shaders.includer() : IncludeCallback();
  }

  void set_flag() {
    const auto [setter, field] =
        choices_.pick({std::pair(&shaderc_compile_options_set_auto_bind_uniforms, &expected_.auto_bind),
                       {&shaderc_compile_options_set_auto_map_locations, &expected_.auto_locate},
                       {&shaderc_compile_options_set_auto_combined_image_sampler, &expected_.combine_samplers},
                       {&shaderc_compile_options_set_hlsl_io_mapping, &expected_.bindings.hlsl_registers},
                       {&shaderc_compile_options_set_hlsl_offsets, &expected_.hlsl_offsets},
                       {&shaderc_compile_options_set_preserve_bindings, &expected_.preserve_bindings},
                       {&shaderc_compile_options_set_invert_y, &expected_.invert_y},
                       {&shaderc_compile_options_set_nan_clamp, &expected_.nan_clamp},
                       {&shaderc_compile_options_set_vulkan_rules_relaxed, &is_relaxed_}});
    *field = !choices_.flag();
    setter(options_.get(), *field);
  }

  void set_rare_option() {
    shaderc_compile_options_t options = options_.get();
    switch (choices_.below(7)) {
      case 0: has_debug_info_ = true; return shaderc_compile_options_set_generate_debug_info(options);
      case 1: expected_.warnings = Warnings::None; return shaderc_compile_options_set_suppress_warnings(options);
      case 2: may_refuse_more_ = true; return shaderc_compile_options_set_warnings_as_errors(options);
      case 3: may_refuse_more_ = true; return shaderc_compile_options_set_max_id_bound(options, 64);
      case 4: {
        const auto minor = static_cast<uint32_t>(choices_.below(7));
        expected_.spirv = static_cast<SpirvVersion>(minor);
        return shaderc_compile_options_set_target_spirv(options,
                                                        static_cast<shaderc_spirv_version>(1 << 16 | minor << 8));
      }
      case 5: {
        const auto [version, profile] = choices_.pick({std::pair(460, shaderc_profile_core),
                                                       {140, shaderc_profile_none},
                                                       {310, shaderc_profile_es},
                                                       {320, shaderc_profile_es}});
        expected_.glsl_version = version;
        return shaderc_compile_options_set_forced_version_profile(options, version, profile);
      }
      default:
        expected_.limits.max_draw_buffers = choices_.pick({1, 0, 64, -1, INT32_MAX});
        return shaderc_compile_options_set_limit(options, shaderc_limit_max_draw_buffers,
                                                 expected_.limits.max_draw_buffers);
    }
  }

  Result expected_result(const Unit& unit, bool follows_pragma, bool only_preprocess) const {
    Options options = expected_;
    options.stage = unit.stage;
    options.stage_from_pragma = follows_pragma && !only_preprocess;
    if (is_relaxed_) options.relaxed_rules.emplace();
    if (options.optimisation != Optimisation::None) options.debug_info = DebugInfo::None;
    if (has_debug_info_) options.debug_info = DebugInfo::Lines;
    return only_preprocess ? preprocess(unit.sources, options) : compile(unit.sources, options);
  }

  void compile_unit(const Unit& unit, bool only_preprocess) {
    const bool follows_pragma = choices_.flag();
    const auto [forced, by_default] = kShadercKinds[static_cast<size_t>(unit.stage)];
    // A copy of the exact size shows a sanitizer any read past the end.
    const std::vector<char> text(unit.sources[0].text.begin(), unit.sources[0].text.end());
    Owned<shaderc_compilation_result> reply(
        (only_preprocess ? shaderc_compile_into_preprocessed_text : shaderc_compile_into_spv)(
            compiler_.get(), text.data(), text.size(), follows_pragma ? by_default : forced,
            std::string(unit.sources[0].name).c_str(), "main", options_.get()),
        shaderc_result_release);
    answers_.expect_released();
    check_reply(reply.get(), expected_result(unit, follows_pragma, only_preprocess), only_preprocess);
    std::string bytes = bytes_of(reply.get());
    replies_.emplace_back(std::move(reply), std::move(bytes));
  }

  void check_reply(shaderc_compilation_result_t reply, const Result& expected, bool is_text) const {
    Report& report = session_.report;
    const std::string messages = shaderc_result_get_error_message(reply);
    const std::string bytes = bytes_of(reply);
    const bool succeeds = shaderc_result_get_compilation_status(reply) == shaderc_compilation_status_success;
    const size_t errors = shaderc_result_get_num_errors(reply);
    report.expect(succeeds == (errors == 0), "the status contradicts the count of errors:\n" + messages);
    report.expect(messages.empty() == (errors + shaderc_result_get_num_warnings(reply) == 0),
                  "the counts contradict the messages:\n" + messages);
    check_printable(messages, report);
    if (!succeeds) {
      // As upstream does, shaderc refuses the compatibility profile, for which our own interface has a warning.
      const bool has_reason = may_refuse_more_ || messages.find("compatibility") != std::string::npos;
      report.expect(expected.status != Status::Success || has_reason, "only shaderc refuses:\n" + messages);
      report.expect(bytes.empty(), "a failure gives a result");
    } else if (report.expect(expected.status == Status::Success, "only shaderc accepts:\n" + messages_of(expected))) {
      // shaderc does not add a #version line that the shader lacks.
      report.expect(is_text ? expected.text.ends_with(bytes) : to_words(bytes) == expected.words,
                    "shaderc gives another result than our own interface");
      if (!is_text) check_compiled(expected, session_.input, report);
      report.reached.insert(is_text ? "shaderc's text" : "shaderc's module");
    }
  }

  const Session& session_;
  Choices& choices_;
  Answers<shaderc_include_result> answers_;
  Owned<shaderc_compiler> compiler_{shaderc_compiler_initialize(), shaderc_compiler_release};
  Owned<shaderc_compile_options> options_{shaderc_compile_options_initialize(), shaderc_compile_options_release};
  std::vector<std::pair<Owned<shaderc_compilation_result>, std::string>> replies_;
  Options expected_;
  bool is_relaxed_ = false;
  bool has_debug_info_ = false;
  bool may_refuse_more_ = false;
};

}  // namespace

void call_shaderc(const Session& session) { ShadercProgram(session).run(); }

}  // namespace glslx::test
