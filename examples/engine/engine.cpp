// What an engine does while its user waits: compiles shader variants on several threads through one call, whatever
// their stage, and runs them. Each kernel is taken to the matrices that the device has, or emulated. A vertex and a
// fragment shader then draw what the last kernel computed. Each pipeline's layout comes from reflection.

#include <glslang_ext/compile.h>
#include <glslang_ext/reflect.h>

#include <algorithm>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <future>
#include <map>
#include <sstream>
#include <stdexcept>

#include "layout.h"
#include "runner/device.h"

namespace {

namespace fs = std::filesystem;

struct Variant {
  const char* file;
  glslang_ext::Stage stage;
  int bias;
  uint32_t odd_size = 0;  ///< A size that no device lists, in place of those of the device's tile.
};
constexpr Variant kVariants[] = {{"layer.comp", glslang_ext::Stage::Compute, 0},
                                 {"layer.comp", glslang_ext::Stage::Compute, 10},
                                 {"layer.comp", glslang_ext::Stage::Compute, -3, 12},
                                 {"cells.vert", glslang_ext::Stage::Vertex, 0},
                                 {"tint.frag", glslang_ext::Stage::Fragment, 0}};

/// The library opens no file itself, so this could as well read from an archive.
std::optional<glslang_ext::IncludedFile> load(const fs::path& folder, std::string_view name) {
  const std::ifstream file(folder / name);
  if (!file) return std::nullopt;
  std::ostringstream text;
  text << file.rdbuf();
  return glslang_ext::IncludedFile{std::string(name), text.str()};
}

glslang_ext::Device describe(const runner::Adapter& adapter) {
  glslang_ext::Device device;
  device.subgroup_size = adapter.subgroup_size;
  const auto number = [](auto value) { return static_cast<uint32_t>(value); };
  for (const VkCooperativeMatrixPropertiesKHR& each : adapter.matrices) {
    device.khr.push_back({each.MSize, each.NSize, each.KSize, number(each.AType), number(each.BType),
                          number(each.CType), number(each.ResultType), number(each.scope),
                          each.saturatingAccumulation != 0});
  }
  return device;
}

/// M, N and K.
std::array<uint32_t, 3> sizes_of(const Variant& variant, const runner::Choice& choice) {
  if (variant.odd_size != 0) return {variant.odd_size, variant.odd_size, variant.odd_size};
  return {choice.tile.MSize, choice.tile.NSize, choice.tile.KSize};
}

glslang_ext::Result compile(const fs::path& folder, const Variant& variant, const runner::Choice& choice) {
  const auto shader = load(folder, variant.file);
  if (!shader) throw std::runtime_error("cannot read " + (folder / variant.file).string());

  glslang_ext::Options options;
  options.stage = variant.stage;
  options.vulkan = glslang_ext::VulkanVersion::V1_3;
  options.macros = {{"BIAS", std::to_string(variant.bias)}};
  options.include = [&](const glslang_ext::IncludeRequest& request) { return load(folder, request.path); };
  options.optimisation = glslang_ext::Optimisation::Speed;
  options.matrices.target = glslang_ext::MatrixTarget::Auto;
  options.matrices.device = describe(choice.adapter);
  // The choice depends on the sizes that the pipeline will set.
  const auto [m, n, k] = sizes_of(variant, choice);
  options.matrices.specialization = {{1, m}, {2, n}, {3, k}};
  return glslang_ext::compile({{shader->name, shader->text}}, options);
}

using Modules = std::map<glslang_ext::Stage, std::vector<uint32_t>>;

struct Tile {
  uint32_t rows = 0;
  uint32_t columns = 0;
  std::vector<std::byte> values;
};

/// Runs layer.comp into `tile`, and compares that with the CPU's.
bool run_layer(const runner::Device& device, const runner::Choice& choice, const std::vector<uint32_t>& module,
               const Variant& variant, Tile& tile) {
  const auto [m, n, k] = sizes_of(variant, choice);

  // Reflection says which id each constant has, and where the buffers go.
  const glslang_ext::Reflection reflection = glslang_ext::reflect(module).value();
  const std::map<std::string, uint32_t> sizes{{"M", m}, {"N", n}, {"K", k}};
  std::map<uint32_t, uint32_t> constants{
      {reflection.workgroup_size[0].constant_id.value(), choice.adapter.subgroup_size}};
  for (const auto& constant : reflection.specialization_constants) {
    if (sizes.contains(constant.name)) constants[constant.id] = sizes.at(constant.name);
  }

  // Input i is i % 5, as a 16-bit float.
  constexpr uint16_t kHalves[] = {0x0000, 0x3C00, 0x4000, 0x4200, 0x4400};
  std::vector<uint16_t> inputs(size_t{m + n} * k);
  for (size_t i = 0; i < inputs.size(); ++i) inputs[i] = kHalves[i % 5];
  std::vector<float> expected(size_t{m} * n, static_cast<float>(variant.bias));
  for (size_t i = 0; i < expected.size(); ++i) {
    for (size_t j = 0; j < k; ++j)
      expected[i] += static_cast<float>((i / n * k + j) % 5 * ((m * k + j * n + i % n) % 5));
  }

  const runner::Bindings bindings{.layout = engine::layout_of({reflection}),
                                  .input = engine::slot_of(reflection, "Inputs"),
                                  .output = engine::slot_of(reflection, "Outputs")};
  tile = {m, n,
          device.run({.module = module,
                      .input = std::as_bytes(std::span(inputs)),
                      .output_size = std::span(expected).size_bytes(),
                      .constants = constants,
                      .bindings = bindings})};
  return std::ranges::equal(tile.values, std::as_bytes(std::span(expected)));
}

/// Draws a disc for each value, and writes the picture as a binary PPM file.
void draw_tile(const runner::Device& device, const Modules& modules, const Tile& tile, const fs::path& path) {
  constexpr uint32_t kPixelsPerValue = 32;
  const VkExtent2D size{tile.columns * kPixelsPerValue, tile.rows * kPixelsPerValue};
  const std::vector<uint32_t>& vertex = modules.at(glslang_ext::Stage::Vertex);
  const std::vector<uint32_t>& fragment = modules.at(glslang_ext::Stage::Fragment);
  const std::vector stages{glslang_ext::reflect(vertex).value(), glslang_ext::reflect(fragment).value()};
  runner::Bindings bindings{.layout = engine::layout_of(stages), .input = engine::slot_of(stages[0], "Tile")};
  engine::set_push_constant(stages[0], "cells", std::array{tile.columns, tile.rows}, bindings.push_constants);
  engine::set_push_constant(stages[1], "radius", 0.9F, bindings.push_constants);
  const runner::Picture picture = device.draw({.vertex = vertex,
                                               .fragment = fragment,
                                               .input = tile.values,
                                               .size = size,
                                               .vertices = 6,
                                               .instances = tile.rows * tile.columns,
                                               .bindings = bindings});
  std::ofstream file(path, std::ios::binary);
  file << "P6\n" << size.width << " " << size.height << "\n255\n";
  for (size_t at = 0; at < picture.pixels.size(); at += 4)
    file.write(reinterpret_cast<const char*>(&picture.pixels[at]), 3);
  if (!file.flush()) throw std::runtime_error("cannot write " + path.string());
  std::printf("Wrote %s\n", path.string().c_str());
}

bool run(const fs::path& folder, const fs::path& picture, const char* lavapipe_manifest) {
  const runner::Choice choice = runner::choose_half_tile(lavapipe_manifest);
  std::printf("Device: %s\n", choice.adapter.name.c_str());
  const runner::Device device(choice.adapter);

  std::vector<std::future<glslang_ext::Result>> pending;
  for (const Variant& variant : kVariants)
    pending.push_back(std::async(std::launch::async, compile, folder, variant, choice));

  bool all_passed = true;
  Modules modules;
  Tile tile;
  for (size_t i = 0; i < pending.size(); ++i) {
    const Variant& variant = kVariants[i];
    const glslang_ext::Result result = pending[i].get();
    std::fputs(format_diagnostics(result.diagnostics, glslang_ext::MessageStyle::Glslc).c_str(), stderr);
    const bool passed =
        result.status == glslang_ext::Status::Success &&
        (variant.stage != glslang_ext::Stage::Compute || run_layer(device, choice, result.words, variant, tile));
    std::printf("%s: %s with BIAS=%d, compiled by glslang-ext%s\n", passed ? "PASS" : "FAIL", variant.file,
                variant.bias, result.matrix_target == glslang_ext::MatrixTarget::Emulate ? ", emulated" : "");
    all_passed = all_passed && passed;
    modules[variant.stage] = result.words;
  }
  if (all_passed) draw_tile(device, modules, tile, picture);
  return all_passed;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3 && argc != 4) {
    std::fputs("usage: engine SHADER_FOLDER PICTURE.ppm [LAVAPIPE_MANIFEST.json]\n", stderr);
    return 2;
  }
  try {
    return run(argv[1], argv[2], argv[3]) ? 0 : 1;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "engine: %s\n", error.what());
    return 1;
  }
}
