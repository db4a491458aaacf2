#pragma once

#include <cstddef>
#include <functional>

namespace glslang_ext {

/// Calls `work(index)` for each index below `count`, starting them in order. With no threads given, it takes one for
/// each core. The calling thread is one of them, and it makes do if the system refuses others.
void for_each_in_parallel(size_t count, unsigned thread_count, const std::function<void(size_t)>& work);

}  // namespace glslang_ext
