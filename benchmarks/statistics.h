#pragma once

#include <algorithm>
#include <functional>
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

/// A machine's speed drifts, so only values of the same round are divided.
inline double median_ratio(std::vector<double> values, const std::vector<double>& others) {
  std::ranges::transform(values, others, values.begin(), std::divides());
  return median(values);
}

inline double largest(const std::vector<double>& values) { return std::ranges::max(values); }

}  // namespace glslx::benchmark
