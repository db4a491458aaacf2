// The build makes one fuzzer from this file for each FUZZ_TARGET.

#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "gtests/fuzz/targets.h"

// A small quarantine and short traces make a run several times faster.
// NOLINTNEXTLINE(readability-identifier-naming, *-reserved-identifier, cert-dcl*)
extern "C" const char* __asan_default_options() { return "quarantine_size_mb=16:malloc_context_size=2"; }

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  glslx::test::Report report;
  glslx::test::FUZZ_TARGET({reinterpret_cast<const char*>(data), size}, report);
  if (report.fault.empty()) return 0;
  std::fprintf(stderr, "FAULT: %s\n", report.fault.c_str());
  std::abort();
}
