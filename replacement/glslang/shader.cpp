// TShader. Its state is in its TIntermediate, since the header fixes its fields.

#include "replacement/common/messages.h"
#include "replacement/glslang/intermediate.h"
#include "replacement/glslang/mapping.h"

namespace glslang {

using glslang_ext::replacement::text_of;

TShader::TShader(EShLanguage language)
    : pool(nullptr),
      stage(language),
      compiler(nullptr),
      intermediate(new TIntermediate),
      infoSink(&intermediate->log),
      strings(nullptr),
      lengths(nullptr),
      stringNames(nullptr),
      numStrings(0),
      preamble(""),
      overrideVersion(0),
      environment{} {}

TShader::~TShader() { delete intermediate; }

void TShader::setStrings(const char* const* s, int n) { setStringsWithLengthsAndNames(s, nullptr, nullptr, n); }

void TShader::setStringsWithLengths(const char* const* s, const int* l, int n) {
  setStringsWithLengthsAndNames(s, l, nullptr, n);
}

void TShader::setStringsWithLengthsAndNames(const char* const* s, const int* l, const char* const* names, int n) {
  strings = s;
  lengths = l;
  stringNames = names;
  numStrings = n;
}

bool TShader::parse(const TBuiltInResource* resources, int version, EProfile, bool forces_version, bool,
                    EShMessages messages, Includer& includer) {
  intermediate->source.take(strings, lengths, stringNames, numStrings);
  return intermediate->parse({stage, environment, preamble, overrideVersion, compileOnly, resources, version,
                              forces_version, messages, &includer});
}

bool TShader::preprocess(const TBuiltInResource* resources, int version, EProfile, bool forces_version, bool,
                         EShMessages messages, std::string* text, Includer& includer) {
  intermediate->source.take(strings, lengths, stringNames, numStrings);
  return intermediate->preprocess({stage, environment, preamble, overrideVersion, compileOnly, resources, version,
                                   forces_version, messages, &includer},
                                  *text);
}

const char* TShader::getInfoLog() { return infoSink->info.c_str(); }
const char* TShader::getInfoDebugLog() { return infoSink->debug.c_str(); }

void TShader::setEntryPoint(const char* name) {
  intermediate->settings.entry_point = text_of(name);
  // A program may name it after parsing.
  intermediate->stage.options.entry_point = intermediate->settings.module_entry_point();
  intermediate->forget_module();
}

void TShader::setSourceEntryPoint(const char* name) {
  intermediate->settings.source_entry_point = sourceEntryPointName = text_of(name);
}

void TShader::addProcesses(const std::vector<std::string>& processes) {
  std::vector<std::string>& all = intermediate->settings.processes;
  all.insert(all.end(), processes.begin(), processes.end());
}

void TShader::setOverrideVersion(int version) { overrideVersion = version; }
void TShader::setDebugInfo(bool has_info) { intermediate->settings.has_debugger_info = has_info; }
void TShader::setSourceFile(const char* file) { intermediate->settings.source_file = text_of(file); }
void TShader::addSourceText(const char* text, size_t size) {
  intermediate->settings.source_texts.emplace_back(text_of(text, size));
}

void TShader::setShiftBinding(TResourceType kind, unsigned base) {
  add_shift(intermediate->settings, kind, base, std::nullopt);
}

void TShader::setShiftBindingForSet(TResourceType kind, unsigned base, unsigned set) {
  add_shift(intermediate->settings, kind, base, set);
}

void TShader::setShiftSamplerBinding(unsigned base) { setShiftBinding(EResSampler, base); }
void TShader::setShiftTextureBinding(unsigned base) { setShiftBinding(EResTexture, base); }
void TShader::setShiftImageBinding(unsigned base) { setShiftBinding(EResImage, base); }
void TShader::setShiftUboBinding(unsigned base) { setShiftBinding(EResUbo, base); }
void TShader::setShiftUavBinding(unsigned base) { setShiftBinding(EResUav, base); }
void TShader::setShiftCbufferBinding(unsigned base) { setShiftBinding(EResUbo, base); }
void TShader::setShiftSsboBinding(unsigned base) { setShiftBinding(EResSsbo, base); }
void TShader::setResourceSetBinding(const std::vector<std::string>& words) {
  set_resource_sets(intermediate->settings, words);
}
void TShader::setBindingsPerResourceType() { intermediate->settings.mapping.per_resource_kind = true; }
void TShader::setHlslIoMapping(bool is_on) { intermediate->settings.mapping.hlsl_registers = is_on; }
void TShader::setAutoMapBindings(bool is_on) { intermediate->settings.options.auto_bind = is_on; }
void TShader::setAutoMapLocations(bool is_on) { intermediate->settings.options.auto_locate = is_on; }

void TShader::setInvertY(bool is_on) {
  intermediate->stage.options.invert_y = intermediate->settings.options.invert_y = is_on;
  intermediate->forget_module();
}

void TShader::setNanMinMaxClamp(bool is_on) {
  intermediate->stage.options.nan_clamp = intermediate->settings.options.nan_clamp = is_on;
  intermediate->forget_module();
}

void TShader::setDiscardIsTerminate(bool is_on) {
  intermediate->stage.options.discard_is_terminate = intermediate->settings.options.discard_is_terminate = is_on;
  intermediate->forget_module();
}

void TShader::setNoStorageFormat(bool is_on) { intermediate->settings.options.unknown_image_formats = is_on; }

void TShader::setTextureSamplerTransformMode(EShTextureSamplerTransformMode mode) {
  intermediate->settings.options.combine_samplers = mode == EShTexSampTransUpgradeTextureRemoveSampler;
}

void TShader::addBlockStorageOverride(const char* name, TBlockStorageClass backing) {
  using glslang_ext::BlockStorage;
  std::vector<glslang_ext::BlockBacking>& backings = intermediate->settings.relaxed_rules.backings;
  std::erase_if(backings, [&](const glslang_ext::BlockBacking& each) { return each.block == text_of(name); });
  if (backing != EbsUniform && backing != EbsStorageBuffer && backing != EbsPushConstant) return;
  backings.push_back({std::string(text_of(name)), backing == EbsUniform         ? BlockStorage::Uniform
                                                  : backing == EbsStorageBuffer ? BlockStorage::Buffer
                                                                                : BlockStorage::PushConstant});
}

void TShader::setGlobalUniformBlockName(const char* name) {
  intermediate->settings.relaxed_rules.uniform_block = text_of(name);
}
void TShader::setGlobalUniformSet(unsigned set) { intermediate->settings.relaxed_rules.uniform_set = set; }
void TShader::setGlobalUniformBinding(unsigned binding) {
  intermediate->settings.relaxed_rules.uniform_binding = binding;
}
void TShader::setAtomicCounterBlockName(const char* name) {
  intermediate->settings.relaxed_rules.counter_block = text_of(name);
}
void TShader::setAtomicCounterBlockSet(unsigned set) { intermediate->settings.relaxed_rules.counter_set = set; }

// These have nothing to do in Vulkan GLSL. They are for HLSL, for OpenGL's uniform locations, or for upstream's own
// messages and symbol tables.
void TShader::setDxPositionW(bool) {}
void TShader::setFlattenUniformArrays(bool) {}
void TShader::addUniformLocationOverride(const char*, int) {}
void TShader::setUniformLocationBase(int) {}
void TShader::setEnhancedMsgs() {}
void TShader::setUniqueId(unsigned long long) {}

}  // namespace glslang
