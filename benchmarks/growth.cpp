#include "benchmarks/growth.h"

#include <cmath>
#include <cstdio>

#include "benchmarks/measure.h"
#include "gtests/support/files.h"
#include "gtests/support/text.h"

namespace glslx::benchmark {
namespace {

constexpr size_t kSmallCount = 1000;
constexpr int kRepeats = 7;

/// Each text is repeated, with @ for its number and $ for the next.
struct Growing {
  const char* name;
  const char* global;
  const char* statement;
};
constexpr Growing kGrowing[] = {
    {"Functions", "int f@(int x) { int y = x * @; if (y > v[1]) y -= v[2]; return y; }\n", "sum = f@(sum);\n"},
    {"Statements", "", "int t@ = sum * v[@]; if (t@ > @) sum += t@; if (sum == $) break;\n"},
    {"Constants", "const ivec2 c@ = ivec2(@, $) * 3;\n", "v[@] = c@[sum];\n"},
    {"Macros", "#define M@(x) ((x) + @)\n", "sum ^= M@(sum);\n"}};

Cost least_cost(const Growing& kind, size_t count, const char* level) {
  const test::TempDir folder;
  const std::string source = "#version 450\nlayout(binding = 0) buffer B { int v[]; };\n" +
                             test::numbered(kind.global, count) +
                             "void main() {\nint sum = v[0];\nwhile (sum != 0) {\n" +
                             test::numbered(kind.statement, count) + "}\nv[0] = sum;\n}\n";
  const Job job{0, command::Dialect::Glslc, {folder.write("a.comp", source), level}};
  Cost least{INFINITY, INFINITY};
  for (int i = 0; i < kRepeats; ++i) {
    const Cost cost = measure_cold(job, Side::Ours);
    least = {std::min(least.cpu_ms, cost.cpu_ms), std::min(least.peak_mb, cost.peak_mb)};
  }
  return least;
}

}  // namespace

void run_growth() {
  std::printf("Growth from %zu to %zu\n  %-16s %23s %23s\n", kSmallCount, 10 * kSmallCount, "", "CPU ms", "Peak MB");
  for (const Growing& kind : kGrowing) {
    for (const char* level : {"-O0", "-O"}) {
      const Cost small = least_cost(kind, kSmallCount, level);
      const Cost large = least_cost(kind, 10 * kSmallCount, level);
      std::printf("  %-12s %-3s %7.1f %7.1f %6.1fx %7.1f %7.1f %6.1fx\n", kind.name, level, small.cpu_ms, large.cpu_ms,
                  large.cpu_ms / small.cpu_ms, small.peak_mb, large.peak_mb, large.peak_mb / small.peak_mb);
    }
  }
}

}  // namespace glslx::benchmark
