#pragma once

#include <cstdint>

#include "benchmarks/job_list.h"

namespace glslx::benchmark {

enum class Side : uint8_t { Ours, Upstream };

struct Cost {
  double cpu_ms = 0;
  double peak_mb = 0;  ///< Known only for a process.
};

/// Compiles with a new process of the side's command. A job that gives no module throws.
Cost measure_cold(const Job& job, Side side);

/// Compiles with the side's library in a copy of this process, which must not have compiled yet. Loading the library
/// is not counted. A job that gives no module throws.
Cost measure_first(const Job& job, Side side);

/// Compiles with the side's library in this process. A job that gives no module throws.
Cost measure_warm(const Job& job, Side side);

/// How many jobs a second, by the clock, the side's library compiles on so many threads.
double measure_rate(const std::vector<Job>& jobs, Side side, unsigned thread_count);

}  // namespace glslx::benchmark
