// Compiles the given shaders in several ways. The build runs it to count which branches of the compiler are usual.

#include <cstdio>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <optional>
#include <string>

#include "glslang_ext/compile.h"

namespace {

namespace fs = std::filesystem;

std::string text_of(const fs::path& file) {
  std::ifstream stream(file, std::ios::binary);
  return {std::istreambuf_iterator<char>(stream), {}};
}

glslang_ext::Options options_for(const fs::path& shader, int format, bool optimises) {
  using glslang_ext::Stage;
  glslang_ext::Options options;
  options.stage = shader.extension() == ".vert"   ? Stage::Vertex
                  : shader.extension() == ".frag" ? Stage::Fragment
                                                  : Stage::Compute;
  options.vulkan = format == 1 ? glslang_ext::VulkanVersion::V1_3 : glslang_ext::VulkanVersion::V1_2;
  options.macros = {{"FORMAT", std::to_string(format)},
                    {"REAL", format == 2 ? "float16_t" : "float"},
                    {"REAL4", format == 2 ? "f16vec4" : "vec4"}};
  options.include_without_extension = true;
  options.include = [folder = shader.parent_path()](const glslang_ext::IncludeRequest& request) {
    return std::optional<glslang_ext::IncludedFile>({std::string(request.path), text_of(folder / request.path)});
  };
  if (optimises) {
    options.optimisation = glslang_ext::Optimisation::Speed;
    options.debug_info = glslang_ext::DebugInfo::None;
  }
  return options;
}

bool compile_each_way(const fs::path& shader) {
  for (int format = 1; format <= 3; ++format) {
    for (const bool optimises : {false, true}) {
      const glslang_ext::Result result =
          glslang_ext::compile({{shader.filename().string(), text_of(shader)}}, options_for(shader, format, optimises));
      std::fputs(format_diagnostics(result.diagnostics, glslang_ext::MessageStyle::Glslc).c_str(), stderr);
      if (result.status != glslang_ext::Status::Success) return false;
    }
  }
  return true;
}

}  // namespace

int main(int argc, char** argv) {
  for (int index = 1; index < argc; ++index) {
    if (!compile_each_way(argv[index])) return 1;
  }
  return 0;
}
