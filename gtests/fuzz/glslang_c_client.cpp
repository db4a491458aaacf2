#include <glslang/Include/glslang_c_interface.h>
#include <glslang/Public/resource_limits_c.h>

#include <deque>

#include "gtests/fuzz/glslang_client.h"

namespace glslx::test {
namespace {

class CClient final : public GlslangClient {
 public:
  CClient(const Session& session, GlslangEnvironment environment) : session_(session), answers_(session) {
    for (const glslang_ext::Unit& unit : session.shaders.units()) {
      Shader& shader = shaders_.emplace_back();
      shader.text = unit.sources[0].text;
      glslang_input_t& input = shader.input;
      input.language = GLSLANG_SOURCE_GLSL;
      input.stage = static_cast<glslang_stage_t>(language_of(unit.stage));
      input.client = GLSLANG_CLIENT_VULKAN;
      input.client_version = static_cast<glslang_target_client_version_t>(environment.vulkan);
      input.target_language = GLSLANG_TARGET_SPV;
      input.target_language_version = static_cast<glslang_target_language_version_t>(environment.spirv);
      input.code = shader.text.c_str();
      input.default_version = 100;
      input.default_profile = GLSLANG_NO_PROFILE;
      input.messages = static_cast<glslang_messages_t>(environment.messages);
      input.resource = glslang_default_resource();
      // Without callbacks, the library would read the files that the input names.
      input.callbacks = {include, include, release};
      input.callbacks_ctx = &answers_;
      shader.handle = glslang_shader_create(&input);
    }
  }

  ~CClient() override {
    glslang_program_delete(program_);
    for (const Shader& shader : shaders_) glslang_shader_delete(shader.handle);
  }

  bool set(size_t index, const Setter& setter) override {
    glslang_shader_t* shader = shaders_[index].handle;
    const auto resource = static_cast<glslang_resource_type_t>(setter.resource);
    const std::string set_text = std::to_string(setter.set);
    const char* const sets[] = {set_text.c_str()};
    switch (setter.kind) {
      using enum Setter::Kind;
      case Shift: glslang_shader_shift_binding(shader, resource, setter.number); break;
      case ShiftForSet: glslang_shader_shift_binding_for_set(shader, resource, setter.number, setter.set); break;
      case DefaultSet: glslang_shader_set_resource_set_binding(shader, sets, 1); break;
      case PerResourceKind: glslang_shader_set_options(shader, GLSLANG_SHADER_BINDINGS_PER_RESOURCE_TYPE); break;
      case InvertY: glslang_shader_set_invert_y(shader, setter.number != 0); break;
      case AutoBind: glslang_shader_set_options(shader, GLSLANG_SHADER_AUTO_MAP_BINDINGS); break;
      case AutoLocate: glslang_shader_set_options(shader, GLSLANG_SHADER_AUTO_MAP_LOCATIONS); break;
      case RelaxedRules: glslang_shader_set_options(shader, GLSLANG_SHADER_VULKAN_RULES_RELAXED); break;
      case UniformBlock:
        glslang_shader_set_default_uniform_block_name(shader, setter.text);
        glslang_shader_set_default_uniform_block_set_and_binding(shader, setter.set, setter.number);
        break;
      case EntryPoint:
        glslang_shader_set_source_entry_point(shader, "main");
        glslang_shader_set_entry_point(shader, setter.text);
        break;
      case Preamble: glslang_shader_set_preamble(shader, setter.text); break;
      case Version: glslang_shader_set_glsl_version(shader, static_cast<int>(setter.number)); break;
      default: return false;
    }
    return true;
  }

  Logged preprocess(size_t index) override { return read(glslang_shader_preprocess, shaders_[index]); }
  Logged parse(size_t index) override { return read(glslang_shader_parse, shaders_[index]); }
  void add_to_program(size_t index) override { glslang_program_add_shader(program_, shaders_[index].handle); }
  Logged link(EShMessages messages) override { return logged(glslang_program_link(program_, messages)); }

  Logged map(bool by_name) override {
    if (!by_name) return logged(glslang_program_map_io(program_));
    glslang_mapper_t* mapper = glslang_glsl_mapper_create();
    glslang_resolver_t* resolver = glslang_glsl_resolver_create(program_, shaders_[0].input.stage);
    const int succeeds = glslang_program_map_io_with_resolver_and_mapper(program_, resolver, mapper);
    glslang_glsl_resolver_delete(resolver);
    glslang_glsl_mapper_delete(mapper);
    return logged(succeeds);
  }

  void inspect() override {
    session_.report.expect(glslang_program_get_info_debug_log(program_) != nullptr, "the debug log is null");
  }

  std::string generate(EShLanguage stage, glslang::SpvOptions options, Words& words) override {
    glslang_spv_options_t given{};
    given.generate_debug_info = options.generateDebugInfo;
    given.strip_debug_info = options.stripDebugInfo;
    given.disable_optimizer = options.disableOptimizer;
    given.optimize_size = options.optimizeSize;
    given.optimize_performance = options.optimizePerformance;
    given.emit_nonsemantic_shader_debug_info = options.emitNonSemanticShaderDebugInfo;
    given.emit_nonsemantic_shader_debug_source = options.emitNonSemanticShaderDebugSource;
    glslang_program_SPIRV_generate_with_options(program_, static_cast<glslang_stage_t>(stage), &given);
    words.resize(glslang_program_SPIRV_get_size(program_));
    glslang_program_SPIRV_get(program_, words.data());
    const char* messages = glslang_program_SPIRV_get_messages(program_);
    return messages != nullptr ? messages : "";
  }

 private:
  struct Shader {
    std::string text;
    glslang_input_t input{};
    glslang_shader_t* handle = nullptr;
  };
  using Held = Answers<glsl_include_result_t>;

  static glsl_include_result_t* include(void* answers, const char* path, const char*, size_t) {
    return static_cast<Held*>(answers)->give(path, [](const std::string& name, const std::string& text) {
      return glsl_include_result_t{name.empty() ? nullptr : name.c_str(), text.data(), text.size()};
    });
  }

  static int release(void* answers, glsl_include_result_t* one) {
    static_cast<Held*>(answers)->release(one);
    return 0;
  }

  Logged read(decltype(&glslang_shader_parse) step, const Shader& shader) {
    const bool succeeds = step(shader.handle, &shader.input) != 0;
    answers_.expect_released();
    return {succeeds, glslang_shader_get_info_log(shader.handle)};
  }

  Logged logged(int succeeds) const { return {succeeds != 0, glslang_program_get_info_log(program_)}; }

  const Session& session_;
  Held answers_;
  std::deque<Shader> shaders_;
  glslang_program_t* program_ = glslang_program_create();
};

}  // namespace

std::unique_ptr<GlslangClient> make_c_client(const Session& session, GlslangEnvironment environment) {
  return std::make_unique<CClient>(session, environment);
}

}  // namespace glslx::test
