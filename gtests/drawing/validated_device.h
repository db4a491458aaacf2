#pragma once

#include <functional>

#include "runner/device.h"

/// Looks up a command of an extension, which the loader does not export.
#define DEVICE_COMMAND(device, name) reinterpret_cast<PFN_##name>(vkGetDeviceProcAddr((device).handle(), #name))

namespace glslx::test {

/// Gives `work` lavapipe under the Khronos validation layer, opened on first use. It throws if the layer cannot be
/// loaded, or reports an error.
void run_validated(const std::function<void(const runner::Device&)>& work);

}  // namespace glslx::test
