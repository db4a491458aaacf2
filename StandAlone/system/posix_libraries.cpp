// This is apart from posix.cpp, because glibc warns of dlopen in a static program even if nothing calls it.

#include <dlfcn.h>

#include "StandAlone/system/system.h"

namespace glslx::command::os {

void* find_library_function(const char* library, const char* function) {
  void* loaded = dlopen(library, RTLD_NOW);
  return loaded != nullptr ? dlsym(loaded, function) : nullptr;
}

}  // namespace glslx::command::os
