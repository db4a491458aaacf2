#include "gtests/fuzz/replacement_calls.h"
#include "gtests/fuzz/targets.h"

namespace glslx::test {

void fuzz_replacement(std::string_view input, Report& report) {
  Choices choices(input);
  input = input.substr(0, input.find('\0'));
  const Shaders shaders(input);
  const Session session{input, choices, shaders, report};
  switch (choices.below(4)) {
    case 0: return call_shaderc(session);
    case 1: return call_glslang(session, GlslangInterface::C);
    case 2: return call_glslang(session, GlslangInterface::Cpp);
    default: return call_glslang_handles(session);
  }
}

}  // namespace glslx::test
