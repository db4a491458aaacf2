#include "glslang_ext/matrix_c.h"

#include "api/c_options.h"
#include "api/c_result.h"
#include "glslang_ext/matrix.h"

namespace glslang_ext::c {
namespace {

const glslang_ext_result* run_on_module(decltype(&convert_matrices) step, const uint32_t* first, size_t count,
                                        const glslang_ext_options* given) {
  return or_nothing([&] {
    ArgumentReader reader;
    const std::vector<uint32_t> words = reader.words(first, count);
    const Options options = reader.options(given);
    return hand_over(reader.invalid_field().empty() ? step(words, options.matrices) : reader.failure());
  });
}

}  // namespace
}  // namespace glslang_ext::c

const glslang_ext_result* glslang_ext_verify_matrices(const uint32_t* words, size_t word_count,
                                                      const glslang_ext_options* options) {
  return glslang_ext::c::run_on_module(glslang_ext::verify_matrices, words, word_count, options);
}

const glslang_ext_result* glslang_ext_convert_matrices(const uint32_t* words, size_t word_count,
                                                       const glslang_ext_options* options) {
  return glslang_ext::c::run_on_module(glslang_ext::convert_matrices, words, word_count, options);
}
