#pragma once

#include <glslang/Public/ShaderLang.h>
#include <glslang/SPIRV/GlslangToSpv.h>

#include <array>
#include <cstdint>
#include <memory>
#include <string>

#include "gtests/fuzz/replacement_calls.h"
#include "gtests/support/spirv.h"

namespace glslx::test {

/// In the order of `glslang_ext::Stage`.
inline constexpr std::array kLanguages = {EShLangCompute,  EShLangVertex,    EShLangTessControl, EShLangTessEvaluation,
                                          EShLangGeometry, EShLangFragment,  EShLangTask,        EShLangMesh,
                                          EShLangRayGen,   EShLangIntersect, EShLangAnyHit,      EShLangClosestHit,
                                          EShLangMiss,     EShLangCallable};

inline EShLanguage language_of(glslang_ext::Stage stage) { return kLanguages.at(static_cast<size_t>(stage)); }

struct GlslangEnvironment {
  glslang::EShTargetClientVersion vulkan = {};
  glslang::EShTargetLanguageVersion spirv = {};
  EShMessages messages = EShMsgDefault;
};

/// A call that changes how each shader is compiled.
struct Setter {
  enum class Kind : uint8_t {
    // These count until `mapIO`.
    Shift,
    ShiftForSet,
    DefaultSet,
    PerResourceKind,
    // These count until linking.
    InvertY,
    NanClamp,
    DiscardIsTerminate,
    // These count until parsing.
    AutoBind,
    AutoLocate,
    RelaxedRules,
    UniformBlock,
    BlockBacking,
    CombineSamplers,
    EntryPoint,
    Preamble,
    Version,
  };
  static constexpr size_t kKindsAfterLinking = static_cast<size_t>(Kind::InvertY);
  static constexpr size_t kKindsAfterParsing = static_cast<size_t>(Kind::AutoBind);
  static constexpr size_t kKinds = static_cast<size_t>(Kind::Version) + 1;

  Kind kind = Kind::Shift;
  glslang::TResourceType resource = glslang::EResSampler;
  unsigned number = 0;
  unsigned set = 0;
  const char* text = "";
};

/// What a call returned, and the log that it added to.
struct Logged {
  bool succeeds = false;
  std::string log;

  bool has_error() const { return log.starts_with("ERROR: ") || log.find("\nERROR: ") != std::string::npos; }
};

/// A shader for each unit of the session and one program, through either of glslang's interfaces.
class GlslangClient {
 public:
  virtual ~GlslangClient() = default;

  /// False if the interface has no such call.
  virtual bool set(size_t shader, const Setter& setter) = 0;
  virtual Logged preprocess(size_t shader) = 0;
  virtual Logged parse(size_t shader) = 0;
  virtual void add_to_program(size_t shader) = 0;
  virtual Logged link(EShMessages messages) = 0;
  virtual Logged map(bool by_name) = 0;
  /// Asks for what the interface has beside modules: reflection in C++, and the debug logs.
  virtual void inspect() = 0;
  /// Returns the messages.
  virtual std::string generate(EShLanguage stage, glslang::SpvOptions options, Words& words) = 0;
};

std::unique_ptr<GlslangClient> make_c_client(const Session& session, GlslangEnvironment environment);
std::unique_ptr<GlslangClient> make_cpp_client(const Session& session, GlslangEnvironment environment);

}  // namespace glslx::test
