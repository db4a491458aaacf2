// glslang's C interface, over the C++ one.

#include <glslang/Include/glslang_c_interface.h>

#include <new>

#include "replacement/common/messages.h"
#include "replacement/glslang/c_includer.h"
#include "replacement/glslang/intermediate.h"
#include "replacement/glslang/spirv.h"
#include "replacement/glslang/stages.h"

namespace {

using glslang::TShader;
using glslang_ext::replacement::is_stage;
using glslang_ext::replacement::ParseRequest;
using glslang_ext::replacement::text_of;

glslang::SpvOptions to_spv_options(const glslang_spv_options_t& given) {
  return {given.generate_debug_info,
          given.strip_debug_info,
          given.disable_optimizer,
          given.optimize_size,
          given.optimize_performance,
          given.disassemble,
          given.validate,
          given.emit_nonsemantic_shader_debug_info,
          given.emit_nonsemantic_shader_debug_source,
          given.compile_only,
          given.optimize_allow_expanded_id_bound,
          given.compiler_signature,
          given.command_line_arguments,
          given.current_working_directory};
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): the header names these.
struct glslang_shader_s final : TShader {
  explicit glslang_shader_s(const glslang_input_t& input) : TShader(static_cast<EShLanguage>(input.stage)) {
    setEnvInput(static_cast<glslang::EShSource>(input.language), stage, static_cast<glslang::EShClient>(input.client),
                100);
    setEnvClient(static_cast<glslang::EShClient>(input.client),
                 static_cast<glslang::EShTargetClientVersion>(input.client_version));
    setEnvTarget(static_cast<glslang::EShTargetLanguage>(input.target_language),
                 static_cast<glslang::EShTargetLanguageVersion>(input.target_language_version));
    read(input.code);
  }

  void read(const char* text) {
    intermediate->source.take(&text, nullptr, nullptr, 1);
    has_includes = false;
  }

  ParseRequest request(const glslang_input_t& input, Includer* includer) const {
    return {stage,
            environment,
            own_preamble.c_str(),
            overrideVersion,
            compileOnly,
            reinterpret_cast<const TBuiltInResource*>(input.resource),
            input.default_version,
            input.force_default_version_and_profile != 0,
            static_cast<EShMessages>(input.messages),
            includer};
  }

  std::string own_preamble;
  std::string preprocessed;
  /// After preprocessing, parsing reads the program's own text again, so that messages can show it.
  bool has_includes = false;
};

struct glslang_program_s final : glslang::TProgram {
  glslang::TIntermediate* find(glslang_stage_t stage) const {
    const auto language = static_cast<EShLanguage>(stage);
    return is_stage(language) ? getIntermediate(language) : nullptr;
  }

  std::vector<unsigned> words;
  std::string messages;
};
// NOLINTEND(readability-identifier-naming)

void glslang_get_version(glslang_version_t* version) {
  const glslang::Version followed = glslang::GetVersion();
  *version = {followed.major, followed.minor, followed.patch, followed.flavor};
}

int glslang_initialize_process() { return glslang::InitializeProcess() ? 1 : 0; }
void glslang_finalize_process() { glslang::FinalizeProcess(); }

glslang_shader_t* glslang_shader_create(const glslang_input_t* input) {
  if (input == nullptr || input->code == nullptr || !is_stage(static_cast<EShLanguage>(input->stage))) return nullptr;
  return new (std::nothrow) glslang_shader_t(*input);
}

void glslang_shader_delete(glslang_shader_t* shader) { delete shader; }
void glslang_shader_set_preamble(glslang_shader_t* shader, const char* s) { shader->own_preamble = text_of(s); }
void glslang_shader_set_source_entry_point(glslang_shader_t* shader, const char* s) { shader->setSourceEntryPoint(s); }
void glslang_shader_set_entry_point(glslang_shader_t* shader, const char* s) { shader->setEntryPoint(s); }
void glslang_shader_set_invert_y(glslang_shader_t* shader, bool y) { shader->setInvertY(y); }
void glslang_shader_set_glsl_version(glslang_shader_t* shader, int version) { shader->setOverrideVersion(version); }

void glslang_shader_shift_binding(glslang_shader_t* shader, glslang_resource_type_t res, unsigned base) {
  shader->setShiftBinding(static_cast<glslang::TResourceType>(res), base);
}

void glslang_shader_shift_binding_for_set(glslang_shader_t* shader, glslang_resource_type_t res, unsigned base,
                                          unsigned set) {
  shader->setShiftBindingForSet(static_cast<glslang::TResourceType>(res), base, set);
}

void glslang_shader_set_options(glslang_shader_t* shader, int options) {
  if ((options & GLSLANG_SHADER_AUTO_MAP_BINDINGS) != 0) shader->setAutoMapBindings(true);
  if ((options & GLSLANG_SHADER_AUTO_MAP_LOCATIONS) != 0) shader->setAutoMapLocations(true);
  if ((options & GLSLANG_SHADER_VULKAN_RULES_RELAXED) != 0) shader->setEnvInputVulkanRulesRelaxed();
  if ((options & GLSLANG_SHADER_BINDINGS_PER_RESOURCE_TYPE) != 0) shader->setBindingsPerResourceType();
}

void glslang_shader_set_default_uniform_block_set_and_binding(glslang_shader_t* shader, unsigned set,
                                                              unsigned binding) {
  shader->setGlobalUniformSet(set);
  shader->setGlobalUniformBinding(binding);
}

void glslang_shader_set_default_uniform_block_name(glslang_shader_t* shader, const char* name) {
  shader->setGlobalUniformBlockName(name);
}

void glslang_shader_set_resource_set_binding(glslang_shader_t* shader, const char* const* bindings,
                                             unsigned num_bindings) {
  shader->setResourceSetBinding({bindings, bindings + num_bindings});
}

int glslang_shader_preprocess(glslang_shader_t* shader, const glslang_input_t* input) {
  const auto includer = glslang_ext::replacement::includer_for(*input);
  shader->has_includes =
      shader->getIntermediate()->preprocess(shader->request(*input, includer.get()), shader->preprocessed);
  return shader->has_includes ? 1 : 0;
}

int glslang_shader_parse(glslang_shader_t* shader, const glslang_input_t* input) {
  const auto includer = glslang_ext::replacement::includer_for(*input);
  return shader->getIntermediate()->parse(shader->request(*input, shader->has_includes ? nullptr : includer.get())) ? 1
                                                                                                                    : 0;
}

const char* glslang_shader_get_preprocessed_code(glslang_shader_t* shader) { return shader->preprocessed.c_str(); }

void glslang_shader_set_preprocessed_code(glslang_shader_t* shader, const char* code) {
  shader->preprocessed = text_of(code);
  shader->read(shader->preprocessed.c_str());
}

const char* glslang_shader_get_info_log(glslang_shader_t* shader) { return shader->getInfoLog(); }
const char* glslang_shader_get_info_debug_log(glslang_shader_t* shader) { return shader->getInfoDebugLog(); }

glslang_program_t* glslang_program_create() { return new (std::nothrow) glslang_program_t; }
void glslang_program_delete(glslang_program_t* program) { delete program; }
void glslang_program_add_shader(glslang_program_t* program, glslang_shader_t* shader) { program->addShader(shader); }

int glslang_program_link(glslang_program_t* program, int messages) {
  return program->link(static_cast<EShMessages>(messages)) ? 1 : 0;
}

void glslang_program_add_source_text(glslang_program_t* program, glslang_stage_t stage, const char* text, size_t len) {
  if (glslang::TIntermediate* found = program->find(stage))
    found->settings.source_texts.emplace_back(text_of(text, len));
}

void glslang_program_set_source_file(glslang_program_t* program, glslang_stage_t stage, const char* file) {
  if (glslang::TIntermediate* found = program->find(stage)) found->settings.source_file = text_of(file);
}

int glslang_program_map_io(glslang_program_t* program) { return program->mapIO() ? 1 : 0; }

int glslang_program_map_io_with_resolver_and_mapper(glslang_program_t* program, glslang_resolver_t* resolver,
                                                    glslang_mapper_t* mapper) {
  return program->mapIO(reinterpret_cast<glslang::TIoMapResolver*>(resolver),
                        reinterpret_cast<glslang::TIoMapper*>(mapper))
             ? 1
             : 0;
}

void glslang_program_SPIRV_generate(glslang_program_t* program, glslang_stage_t stage) {
  glslang_program_SPIRV_generate_with_options(program, stage, nullptr);
}

void glslang_program_SPIRV_generate_with_options(glslang_program_t* program, glslang_stage_t stage,
                                                 glslang_spv_options_t* spv_options) {
  spv::SpvBuildLogger logger;
  program->words.clear();
  if (const glslang::TIntermediate* found = program->find(stage)) {
    program->words = glslang_ext::replacement::generate_module(
        *found, spv_options != nullptr ? to_spv_options(*spv_options) : glslang::SpvOptions(), logger);
  } else {
    logger.error("the program has no such stage, or has not been linked");
  }
  program->messages = logger.getAllMessages();
}

size_t glslang_program_SPIRV_get_size(glslang_program_t* program) { return program->words.size(); }
void glslang_program_SPIRV_get(glslang_program_t* program, unsigned* words) {
  std::ranges::copy(program->words, words);
}
unsigned* glslang_program_SPIRV_get_ptr(glslang_program_t* program) { return program->words.data(); }

const char* glslang_program_SPIRV_get_messages(glslang_program_t* program) {
  return program->messages.empty() ? nullptr : program->messages.c_str();
}

const char* glslang_program_get_info_log(glslang_program_t* program) { return program->getInfoLog(); }
const char* glslang_program_get_info_debug_log(glslang_program_t* program) { return program->getInfoDebugLog(); }

glslang_mapper_t* glslang_glsl_mapper_create() {
  return reinterpret_cast<glslang_mapper_t*>(glslang::GetGlslIoMapper());
}
void glslang_glsl_mapper_delete(glslang_mapper_t* mapper) { delete reinterpret_cast<glslang::TIoMapper*>(mapper); }

glslang_resolver_t* glslang_glsl_resolver_create(glslang_program_t* program, glslang_stage_t stage) {
  return reinterpret_cast<glslang_resolver_t*>(program->getGlslIoResolver(static_cast<EShLanguage>(stage)));
}

void glslang_glsl_resolver_delete(glslang_resolver_t* resolver) {
  delete reinterpret_cast<glslang::TIoMapResolver*>(resolver);
}
