// Preloaded before a libshaderc, this adds up the CPU time that a program spends in it, and prints that at the end.

#include <dlfcn.h>
#include <shaderc/shaderc.h>

#include <atomic>
#include <cstdint>
#include <cstdio>
#include <ctime>

namespace {

struct Totals {
  ~Totals() {
    if (compiles != 0)
      std::fprintf(stderr, "shaderc: %d compiles, %.2f ms\n", compiles.load(), static_cast<double>(nanoseconds) / 1e6);
  }

  std::atomic<int> compiles = 0;
  std::atomic<int64_t> nanoseconds = 0;
} totals;

int64_t thread_nanoseconds() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return now.tv_sec * 1'000'000'000 + now.tv_nsec;
}

/// Calls the next library's function of that name.
template <class Function, class... Arguments>
auto timed(const char* name, Arguments... arguments) {
  auto* next = reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
  const int64_t start = thread_nanoseconds();
  const auto result = next(arguments...);
  totals.nanoseconds += thread_nanoseconds() - start;
  return result;
}

}  // namespace

shaderc_compiler_t shaderc_compiler_initialize() { return timed<decltype(shaderc_compiler_initialize)>(__func__); }

shaderc_compilation_result_t shaderc_compile_into_spv(shaderc_compiler_t compiler, const char* source_text,
                                                      size_t source_text_size, shaderc_shader_kind shader_kind,
                                                      const char* input_file_name, const char* entry_point_name,
                                                      shaderc_compile_options_t additional_options) {
  ++totals.compiles;
  return timed<decltype(shaderc_compile_into_spv)>(__func__, compiler, source_text, source_text_size, shader_kind,
                                                   input_file_name, entry_point_name, additional_options);
}
