#pragma once

#ifdef __has_feature
#if __has_feature(address_sanitizer)
#include <sanitizer/lsan_interface.h>
#define GLSLX_CHECKS_LEAKS
#endif
#endif

namespace glslx::test {

/// Gives `validate()`. The validator of SPIRV-Tools leaks its state if it throws, so the leak check ignores the call.
template <class Validate>
auto ignoring_validator_leaks(Validate validate) {
#ifdef GLSLX_CHECKS_LEAKS
  const __lsan::ScopedDisabler disabler;
#endif
  return validate();
}

}  // namespace glslx::test
