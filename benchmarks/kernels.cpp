#include "benchmarks/kernels.h"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <stdexcept>

#include "benchmarks/measure.h"
#include "benchmarks/statistics.h"
#include "gtests/support/files.h"
#include "runner/device.h"

namespace glslx::benchmark {
namespace {

constexpr uint32_t kSize = 256;
constexpr int kRounds = 31;
constexpr uint32_t kRunsInRound = 4;

struct Kernel {
  std::vector<uint32_t> module;
  std::array<uint32_t, 3> groups;
  uint32_t tile = 8;
};

/// In CPU milliseconds, one for each round.
struct KernelTimes {
  std::vector<double> creations;
  std::vector<double> runs;
  std::vector<std::byte> output;
};

std::vector<uint32_t> module_for(const char* file, Side side,
                                 glslang_ext::MatrixTarget target = glslang_ext::MatrixTarget::AsWritten) {
  glslang_ext::Options options;
  options.vulkan = glslang_ext::VulkanVersion::V1_3;
  options.matrices.target = target;
  options.matrices.subgroup_size = 8;
  return compile_optimised(side, {{file, test::read_file(std::filesystem::path(SOURCE_FOLDER) / file)}}, options).words;
}

/// The kernels take turns, so that a change in the machine's load falls on all alike.
std::vector<KernelTimes> time_kernels(const runner::Device& device, const std::vector<Kernel>& kernels) {
  // Small whole numbers, as 16-bit floats.
  std::vector<uint16_t> input(size_t{2} * kSize * kSize);
  for (size_t i = 0; i < input.size(); ++i) input[i] = std::array<uint16_t, 3>{0x3C00, 0x4000, 0xC200}[i * i / 5 % 3];
  std::vector<KernelTimes> times(kernels.size());
  for (size_t turn = 0; turn < kRounds * kernels.size(); ++turn) {
    const Kernel& kernel = kernels[turn % kernels.size()];
    KernelTimes& measured = times[turn % kernels.size()];
    if (kernel.module.empty()) throw std::runtime_error("a kernel does not compile");
    std::vector<double> marks;
    measured.output = device.run(
        {.module = kernel.module,
         .input = std::as_bytes(std::span(input)),
         .output_size = sizeof(float) * kSize * kSize,
         .groups = kernel.groups,
         .constants =
             {{0, 8}, {1, kernel.tile}, {2, kernel.tile}, {3, kernel.tile}, {4, kSize}, {5, kSize}, {6, kSize}},
         .runs = kRunsInRound,
         .on_progress = [&] { marks.push_back(process_cpu_ms()); }});
    // lavapipe finishes compiling in the first run.
    double run = INFINITY;
    for (size_t i = 2; i < marks.size(); ++i) run = std::min(run, marks[i] - marks[i - 1]);
    measured.runs.push_back(run);
    measured.creations.push_back(marks[1] - marks[0] - run);
  }
  return times;
}

}  // namespace

bool run_kernels() {
  const runner::Device device(runner::lavapipe_adapter(LAVAPIPE_MANIFEST));
  const char* gemm = "examples/gemm.comp";
  const char* plain = "benchmarks/shaders/plain_gemm.comp";
  const std::array<uint32_t, 3> tiles{kSize / 8, kSize / 8, 1};

  std::printf("Kernels with -O on lavapipe, CPU ms\n  %-36s %11s %9s %7s\n", "", "glslang-ext", "upstream", "ours/up");
  for (const auto& [file, groups] :
       {std::pair(gemm, tiles), {plain, tiles}, {"benchmarks/shaders/softmax.comp", {1, kSize, 1}}}) {
    const auto times =
        time_kernels(device, {{module_for(file, Side::Ours), groups}, {module_for(file, Side::Upstream), groups}});
    for (const auto& [label, field] :
         {std::pair(", pipeline", &KernelTimes::creations), {", run", &KernelTimes::runs}}) {
      std::printf("  %-36s %11.2f %9.2f %7.2f\n", (std::filesystem::path(file).filename().string() + label).c_str(),
                  median(times[0].*field), median(times[1].*field), median_ratio(times[0].*field, times[1].*field));
    }
  }

  std::printf("A product of %ux%u matrices on lavapipe, CPU ms\n  %-8s %9s %9s %9s\n", kSize, kSize, "Tile", "emulated",
              "driver's", "plain");
  bool are_equal = true;
  for (const uint32_t tile : {8U, 16U}) {
    const std::array<uint32_t, 3> groups{kSize / tile, kSize / tile, 1};
    const auto times =
        time_kernels(device, {{module_for(gemm, Side::Ours, glslang_ext::MatrixTarget::Emulate), groups, tile},
                              {module_for(gemm, Side::Ours), groups, tile},
                              {module_for(plain, Side::Ours), tiles}});
    are_equal = are_equal && times[0].output == times[1].output && times[0].output == times[2].output;
    std::printf("  %-8u %9.2f %9.2f %9.2f\n", tile, median(times[0].runs), median(times[1].runs),
                median(times[2].runs));
  }
  std::puts(are_equal ? "  The values are equal" : "  The values differ");
  return are_equal;
}

}  // namespace glslx::benchmark
