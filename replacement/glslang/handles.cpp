// glslang's oldest interface, which checks shaders and makes no code.

#include <memory>

#include "replacement/common/messages.h"
#include "replacement/glslang/info_log.h"

namespace {

/// A compiler, a linker or a uniform map.
struct Handle {
  EShLanguage stage = EShLangCount;
  std::unique_ptr<glslang::TShader> shader = {};
  TInfoSink log = {};
};

int refuse_for_opengl(ShHandle handle, std::string_view what) {
  if (handle != nullptr) static_cast<Handle*>(handle)->log.add_error(glslang_ext::replacement::unsupported_text(what));
  return 0;
}

}  // namespace

ShHandle ShConstructCompiler(EShLanguage stage, int) { return new Handle{stage}; }
ShHandle ShConstructLinker(EShExecutable, int) { return new Handle; }
ShHandle ShConstructUniformMap() { return new Handle; }
void ShDestruct(ShHandle handle) { delete static_cast<Handle*>(handle); }

int ShCompile(ShHandle handle, const char* const strings[], int count, const int* lengths, EShOptimizationLevel,
              const TBuiltInResource* resources, int, int version, bool is_forward_compatible, EShMessages messages,
              const char*) {
  if (handle == nullptr) return 0;
  Handle& compiler = *static_cast<Handle*>(handle);
  compiler.shader = std::make_unique<glslang::TShader>(compiler.stage);
  compiler.shader->setStringsWithLengths(strings, lengths, count);
  const bool is_parsed = compiler.shader->parse(resources, version, is_forward_compatible, messages);
  compiler.log.info = std::string(compiler.shader->getInfoLog()) + compiler.shader->getInfoDebugLog();
  return is_parsed ? 1 : 0;
}

int ShLinkExt(ShHandle handle, const ShHandle compilers[], int count) {
  if (handle == nullptr) return 0;
  glslang::TProgram program;
  for (int index = 0; index < count; ++index) {
    const auto* compiler = static_cast<const Handle*>(compilers[index]);
    if (compiler == nullptr || !compiler->shader || compiler->stage >= EShLangCount) return 0;
    program.addShader(compiler->shader.get());
  }
  const bool is_linked = program.link(EShMsgDefault);
  static_cast<Handle*>(handle)->log.info = program.getInfoLog();
  return is_linked ? 1 : 0;
}

const char* ShGetInfoLog(ShHandle handle) {
  return handle != nullptr ? static_cast<Handle*>(handle)->log.info.c_str() : nullptr;
}

// The header gives these no effect.
void ShSetEncryptionMethod(ShHandle) {}
const void* ShGetExecutable(ShHandle) { return nullptr; }

int ShSetVirtualAttributeBindings(ShHandle handle, const ShBindingTable*) {
  return refuse_for_opengl(handle, "binding OpenGL's attributes");
}
int ShSetFixedAttributeBindings(ShHandle handle, const ShBindingTable*) {
  return refuse_for_opengl(handle, "binding OpenGL's attributes");
}
int ShExcludeAttributes(ShHandle handle, int*, int) { return refuse_for_opengl(handle, "binding OpenGL's attributes"); }

int ShGetUniformLocation(ShHandle handle, const char*) {
  refuse_for_opengl(handle, "an OpenGL uniform's location");
  return -1;
}
