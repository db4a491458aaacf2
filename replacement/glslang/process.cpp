// What glslang's interface says about the library itself. There is nothing to start or to end.

#include <glslang/Public/ShaderLang.h>
#include <glslang/SPIRV/GlslangToSpv.h>
#include <glslang/build_info.h>

#include "replacement/common/versions.h"
#include "replacement/glslang/stages.h"

#define SPELL(number) #number
#define SPELL_VERSION(major, minor, patch) SPELL(major) "." SPELL(minor) "." SPELL(patch)
/// Programs check the version, so it is that of the headers.
#define FOLLOWED_VERSION \
  "glslang Khronos. " SPELL_VERSION(GLSLANG_VERSION_MAJOR, GLSLANG_VERSION_MINOR, GLSLANG_VERSION_PATCH)

int ShInitialize() { return 1; }
int ShFinalize() { return 1; }

namespace glslang {

bool InitializeProcess() { return true; }
void FinalizeProcess() {}

/// No installed header has it, but upstream's command does not load without it. There are no pools to count.
GLSLANG_EXPORT void OS_DumpMemoryCounters() {}  // NOLINT(readability-identifier-naming)

Version GetVersion() {
  return {GLSLANG_VERSION_MAJOR, GLSLANG_VERSION_MINOR, GLSLANG_VERSION_PATCH, GLSLANG_VERSION_FLAVOR};
}

const char* GetEsslVersionString() { return "OpenGL ES GLSL 3.20 " FOLLOWED_VERSION; }
const char* GetGlslVersionString() { return "4.60 " FOLLOWED_VERSION; }

// Those of the release that is followed. Our modules name no generator.
int GetKhronosToolId() { return 8; }
int GetSpirvGeneratorVersion() { return 11; }

void GetSpirvVersion(std::string& text) {
  static_assert(glslang_ext::replacement::kSpirvVersion == 0x00010600 && glslang_ext::replacement::kSpirvRevision == 1);
  text = "0x00010600, Revision 1";
}

const char* StageName(EShLanguage stage) {
  constexpr const char* kNames[EShLangCount] = {"vertex",
                                                "tessellation control",
                                                "tessellation evaluation",
                                                "geometry",
                                                "fragment",
                                                "compute",
                                                "ray-generation",
                                                "intersection",
                                                "any-hit",
                                                "closest-hit",
                                                "miss",
                                                "callable",
                                                "task",
                                                "mesh"};
  return glslang_ext::replacement::is_stage(stage) ? kNames[stage] : "unknown stage";
}

}  // namespace glslang

#undef FOLLOWED_VERSION
#undef SPELL_VERSION
#undef SPELL
