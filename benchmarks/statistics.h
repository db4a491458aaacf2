#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

/// Each needs at least one value.
namespace glslx::benchmark {

inline double mean(const std::vector<double>& values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

inline double median(const std::vector<double>& values) {
  std::vector<double> sorted = values;
  std::ranges::sort(sorted);
  return (sorted[(sorted.size() - 1) / 2] + sorted[sorted.size() / 2]) / 2;
}

inline double largest(const std::vector<double>& values) { return std::ranges::max(values); }

}  // namespace glslx::benchmark
