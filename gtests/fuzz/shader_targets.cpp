// The targets that take one shader.

#include "glslang_ext/matrix.h"
#include "gtests/fuzz/checks.h"
#include "gtests/fuzz/options.h"
#include "gtests/fuzz/targets.h"

namespace glslx::test {

using namespace glslang_ext;

void fuzz_preprocessor(std::string_view input, Report& report) {
  Choices choices(input);
  const Shaders shaders(input);
  const Result result = preprocess(shaders.units()[0].sources, choose_options(choices, shaders));
  if (check_messages(result, report) && !result.included_files.empty()) report.reached.insert("includes");
}

void fuzz_compile(std::string_view input, Report& report) {
  Choices choices(input);
  const Shaders shaders(input);
  Options options = choose_options(choices, shaders);
  options.matrices.target =
      choices.pick({MatrixTarget::AsWritten, MatrixTarget::Khr, MatrixTarget::Nv, MatrixTarget::Emulate});
  options.matrices.subgroup_size = choices.pick({8U, 32U});
  check_compiled(compile(shaders.units()[0].sources, options), input, report);
}

void fuzz_emulate(std::string_view input, Report& report) {
  Choices choices(input);
  const Shaders shaders(input);
  const MatrixOptions matrices = choose_emulation(choices);
  const std::vector<Source>& sources = shaders.units()[0].sources;
  Options options = choose_options(choices, shaders);
  const Result written = compile(sources, options);
  options.matrices = matrices;
  const Result emulated = compile(sources, options);
  const bool is_valid = check_compiled(emulated, input, report);
  if (written.status != Status::Success || may_have_intrinsics(input)) return;
  if (is_valid) check_emulated(written.words, emulated, matrices, report);

  const Result converted = convert_matrices(written.words, matrices);
  if (check_messages(converted, report) && converted.words != emulated.words &&
      report.expect_none(invalidity(converted.words, written.vulkan)))
    check_emulated(written.words, converted, matrices, report);
  // The optimiser runs before the conversion of a module and after that of a shader, and may remove what is refused.
  if (options.optimisation != Optimisation::None) return;
  report.expect(converted.status == emulated.status, "only one of the shader and its module is emulated:\n" +
                                                         messages_of(emulated) + messages_of(converted));
}

}  // namespace glslx::test
