#pragma once

#include <pthread.h>

#include <cstddef>
#include <stdexcept>

#include "gtests/support/paths.h"

namespace glslx::test {

#ifdef NDEBUG
inline constexpr size_t kPromisedStackKb = 512;
#else
inline constexpr size_t kPromisedStackKb = 2048;
#endif

/// Calls `work` on a thread with the smallest stack that the limits promise to fit.
template <class Work>
void on_small_stack(Work work) {
#ifdef __EMSCRIPTEN__
  // There are no threads, and the link options make the only stack this small.
  work();
#else
  const auto start = [](void* argument) -> void* {
    (*static_cast<Work*>(argument))();
    return nullptr;
  };
  // Sanitizers pad every frame.
  const size_t bytes = size_t{kSanitizers.empty() ? kPromisedStackKb : 8192U} << 10;
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_t thread{};
  const bool has_started =
      pthread_attr_setstacksize(&attributes, bytes) == 0 && pthread_create(&thread, &attributes, start, &work) == 0;
  pthread_attr_destroy(&attributes);
  if (!has_started) throw std::runtime_error("cannot start a thread");
  pthread_join(thread, nullptr);
#endif
}

}  // namespace glslx::test
