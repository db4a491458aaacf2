#pragma once

#include <string>

namespace glslang_ext::replacement {

/// A library that is loaded at run time, and stays loaded.
class SharedLibrary {
 public:
  /// Looks in `folder` beside the file that holds this code, and then where the system looks.
  SharedLibrary(const std::string& folder, const std::string& name);

  static std::string file_name(const std::string& name);

  /// False if the library or the function is missing.
  template <class Function>
  bool find(const char* name, Function*& function) const {
    function = reinterpret_cast<Function*>(address_of(name));
    return function != nullptr;
  }

 private:
  using AnyFunction = void (*)();
  AnyFunction address_of(const char* name) const;

  void* handle_ = nullptr;
};

}  // namespace glslang_ext::replacement
