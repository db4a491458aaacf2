// The check of a module's form after each pass. The optimiser's own assertion is not in release builds.

#include <gmock/gmock.h>

#include "SPIRV/module/reader.h"
#include "SPIRV/passes/passes.h"
#include "api/pipeline.h"
#include "gtests/support/compile.h"
#include "gtests/support/shader_file.h"

namespace glslx::spirv {
namespace {

using glslang_ext::DebugInfo;
using glslang_ext::MatrixTarget;
using glslang_ext::Optimisation;

/// Keeps the first fault, since later passes only inherit it.
struct FormWatcher {
  void operator()(std::string_view pass, const Module& module) {
    ++passes_seen;
    if (!fault.empty()) return;
    if (const std::string found = find_broken_form(module); !found.empty())
      fault = "after " + std::string(pass) + ": " + found;
  }

  int passes_seen = 0;
  std::string fault;
};

/// Gives the result of the last variant.
glslang_ext::Result compile_watched(const std::vector<glslang_ext::Source>& sources,
                                    const glslang_ext::Options& given) {
  struct Variant {
    Optimisation optimisation;
    DebugInfo debug_info;
    MatrixTarget matrices;
  };
  const auto analysis = analyse(sources, given, nullptr);
  glslang_ext::Result result;
  for (const Variant& variant : {Variant{Optimisation::Speed, DebugInfo::None, MatrixTarget::Emulate},
                                 Variant{Optimisation::Speed, DebugInfo::Lines, MatrixTarget::Khr},
                                 Variant{Optimisation::Size, DebugInfo::DebuggerWithSource, MatrixTarget::AsWritten},
                                 Variant{Optimisation::Speed, DebugInfo::Names, MatrixTarget::AsWritten}}) {
    glslang_ext::Options options = given;
    options.optimisation = variant.optimisation;
    options.debug_info = variant.debug_info;
    options.matrices.target = variant.matrices;
    options.matrices.subgroup_size = 8;
    FormWatcher watcher;
    result = generate(*analysis, options, std::ref(watcher));
    EXPECT_EQ(watcher.fault, "");
    EXPECT_TRUE(result.words.empty() || watcher.passes_seen != 0);
  }
  return result;
}

TEST(Form, HoldsAfterEachPassOnEachTestShader) {
  int optimised = 0;
  for (const test::ShaderFile& shader : test::all_test_shaders()) {
    const std::vector<std::string> verdicts = shader.values("expect");
    if (!verdicts.empty() && verdicts[0].starts_with("error")) continue;
    SCOPED_TRACE(shader.path().string());
    optimised += shader.library_job().compile(compile_watched).words.empty() ? 0 : 1;
  }
  EXPECT_GT(optimised, 100);
}

TEST(Form, AFaultIsFoundAndNamesThePassThatShowsIt) {
  Module module = read(test::compile_valid("#version 460\nshared int s;\nvoid main() { s += 2; }")).module.value();
  FormWatcher watcher;
  optimise(module, Goal::Speed, [&](std::string_view pass, const Module& seen) {
    if (pass == "constant folding") {
      // As a faulty pass would, this puts the load after its use.
      std::vector<InstId>& body = module.functions()[0].blocks[0].instructions;
      std::swap(body[0], body[1]);
    }
    watcher(pass, seen);
  });
  EXPECT_THAT(watcher.fault, testing::ContainsRegex("^after constant folding: OpIAdd .* is not dominated"));
}

}  // namespace
}  // namespace glslx::spirv
