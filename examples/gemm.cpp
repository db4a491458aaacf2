// The host side of gemm.comp: picks a device and a tile size, runs the module, and checks it against the CPU. Then it
// runs the same module with its matrices emulated.

#include <algorithm>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <random>
#include <stdexcept>

#include "glslang_ext/matrix.h"
#include "runner/device.h"

namespace {

constexpr uint32_t kM = 128;
constexpr uint32_t kN = 192;
constexpr uint32_t kK = 256;

/// An input value, for the CPU and as a 16-bit float. Their sums are exact in any order, so the check needs no
/// tolerance.
struct Element {
  float value;
  uint16_t half;
};
constexpr std::array<Element, 7> kElements = {
    {{-3, 0xC200}, {-2, 0xC000}, {-1, 0xBC00}, {0.5, 0x3800}, {1, 0x3C00}, {2, 0x4000}, {3, 0x4200}}};

std::vector<uint32_t> read_module(const std::string& path) {
  constexpr uint32_t kMagicNumber = 0x07230203;
  std::vector<uint32_t> words(std::filesystem::file_size(path) / sizeof(uint32_t));
  std::ifstream file(path, std::ios::binary);
  file.read(reinterpret_cast<char*>(words.data()), std::ssize(std::as_bytes(std::span(words))));
  if (!file || words.empty() || words[0] != kMagicNumber) throw std::runtime_error("cannot read SPIR-V from " + path);
  return words;
}

std::vector<float> multiply_on_device(const runner::Choice& choice, std::span<const uint32_t> module,
                                      const std::vector<Element>& inputs) {
  std::vector<uint16_t> halves(inputs.size());
  std::transform(inputs.begin(), inputs.end(), halves.begin(), [](const Element& element) { return element.half; });

  const auto& [adapter, tile] = choice;
  std::vector<float> product(size_t{kM} * kN);
  const std::vector<std::byte> output = runner::Device(adapter).run({
      .module = module,
      .input = std::as_bytes(std::span(halves)),
      .output_size = std::span(product).size_bytes(),
      .groups = {kN / tile.NSize, kM / tile.MSize, 1},
      .constants =
          {{0, adapter.subgroup_size}, {1, tile.MSize}, {2, tile.NSize}, {3, tile.KSize}, {4, kM}, {5, kN}, {6, kK}},
  });
  std::memcpy(product.data(), output.data(), output.size());
  return product;
}

size_t count_wrong(const std::vector<Element>& inputs, const std::vector<float>& product) {
  const std::span a = std::span(inputs).first(size_t{kM} * kK);
  const std::span b = std::span(inputs).subspan(a.size());
  size_t wrong = 0;
  for (size_t row = 0; row < kM; ++row) {
    for (size_t column = 0; column < kN; ++column) {
      float sum = 0;
      for (size_t k = 0; k < kK; ++k) sum += a[row * kK + k].value * b[k * kN + column].value;
      if (product[row * kN + column] != sum) ++wrong;
    }
  }
  return wrong;
}

bool run_example(const char* module_path, const char* lavapipe_manifest) {
  const std::vector<uint32_t> module = read_module(module_path);
  const runner::Choice choice = runner::choose_half_tile(lavapipe_manifest);
  std::printf("Device: %s\n", choice.adapter.name.c_str());
  std::printf("Multiplying %ux%u by %ux%u in tiles of %ux%ux%u\n", kM, kK, kK, kN, choice.tile.MSize, choice.tile.NSize,
              choice.tile.KSize);

  std::minstd_rand random;
  std::vector<Element> inputs(size_t{kM + kN} * kK);
  for (Element& element : inputs) element = kElements[random() % kElements.size()];

  const std::vector<float> product = multiply_on_device(choice, module, inputs);
  const size_t wrong = count_wrong(inputs, product);
  std::printf("%s: %zu of %zu values equal the CPU's\n", wrong == 0 ? "PASS" : "FAIL", product.size() - wrong,
              product.size());

  glslang_ext::MatrixOptions options;
  options.target = glslang_ext::MatrixTarget::Emulate;
  options.subgroup_size = choice.adapter.subgroup_size;
  const glslang_ext::Result emulated = glslang_ext::convert_matrices(module, options);
  std::fputs(format_diagnostics(emulated.diagnostics, glslang_ext::MessageStyle::Glslc).c_str(), stderr);
  const bool is_equal = !emulated.words.empty() && multiply_on_device(choice, emulated.words, inputs) == product;
  std::puts(is_equal ? "PASS: with emulated matrices, the values are the same" : "FAIL: emulation gives other values");
  return wrong == 0 && is_equal;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3) {
    std::fputs("usage: gemm MODULE.spv LAVAPIPE_MANIFEST.json\n", stderr);
    return 2;
  }
  try {
    return run_example(argv[1], argv[2]) ? 0 : 1;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "gemm: %s\n", error.what());
    return 1;
  }
}
