#include "replacement/common/shared_library.h"

#ifdef _WIN32
#include <windows.h>
#else
#include <dlfcn.h>
#endif

namespace glslang_ext::replacement {

#ifdef _WIN32

std::string SharedLibrary::file_name(const std::string& name) { return name + ".dll"; }

// No copy is shipped for Windows. The Vulkan SDK has one on PATH.
SharedLibrary::SharedLibrary(const std::string&, const std::string& name)
    : handle_(LoadLibraryA(file_name(name).c_str())) {}

SharedLibrary::AnyFunction SharedLibrary::address_of(const char* name) const {
  return handle_ != nullptr ? reinterpret_cast<AnyFunction>(GetProcAddress(static_cast<HMODULE>(handle_), name))
                            : nullptr;
}

#else

std::string SharedLibrary::file_name(const std::string& name) {
#ifdef __APPLE__
  return "lib" + name + ".dylib";
#else
  return "lib" + name + ".so";
#endif
}

// A run path would do as well, but a preloaded library that has one would choose the program's C++ runtime for it.
SharedLibrary::SharedLibrary(const std::string& folder, const std::string& name) {
  if (Dl_info self{}; dladdr(reinterpret_cast<void*>(&file_name), &self) != 0 && self.dli_fname != nullptr) {
    const std::string path = self.dli_fname;
    if (const size_t slash = path.rfind('/'); slash != std::string::npos)
      handle_ = dlopen((path.substr(0, slash + 1) + folder + "/" + file_name(name)).c_str(), RTLD_NOW | RTLD_LOCAL);
  }
  if (handle_ == nullptr) handle_ = dlopen(file_name(name).c_str(), RTLD_NOW | RTLD_LOCAL);
}

SharedLibrary::AnyFunction SharedLibrary::address_of(const char* name) const {
  return handle_ != nullptr ? reinterpret_cast<AnyFunction>(dlsym(handle_, name)) : nullptr;
}

#endif

}  // namespace glslang_ext::replacement
