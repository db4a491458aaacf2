#include "api/parallel.h"

#include <algorithm>
#include <atomic>
#include <thread>
#include <vector>

#include "api/guarded.h"

namespace glslang_ext {

void for_each_in_parallel(size_t count, unsigned thread_count, const std::function<void(size_t)>& work) {
#if defined(__EMSCRIPTEN__) && !defined(__EMSCRIPTEN_PTHREADS__)
  constexpr size_t kMostThreads = 1;
#else
  constexpr size_t kMostThreads = 256;
#endif
  const size_t wanted =
      std::min({size_t{thread_count != 0 ? thread_count : std::thread::hardware_concurrency()}, count, kMostThreads});
  std::atomic<size_t> next = 0;
  const auto take_work = [&] {
    for (size_t index = next++; index < count; index = next++) work(index);
  };
  std::vector<std::thread> threads;
  const auto start_threads = [&] {
    while (threads.size() + 1 < wanted) threads.emplace_back(take_work);
  };
  guarded(start_threads, [](LibraryError /*error*/, const char* /*message*/) {});
  take_work();
  for (std::thread& thread : threads) thread.join();
}

}  // namespace glslang_ext
