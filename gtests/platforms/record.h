#pragma once

#include <string>
#include <vector>

namespace glslx::test {

/// The compiler, C++ library, processor and system that this program was built with and for.
std::string platform_name();

/// Further arguments with which each shader is compiled.
inline constexpr const char* kRecordedModes[] = {"",
                                                 "-O",
                                                 "-Os",
                                                 "-g",
                                                 "-gVS",
                                                 "--matrix-dialect=emulate --subgroup-size=8",
                                                 "--matrix-dialect=khr -O",
                                                 "--matrix-dialect=nv"};

/// A line for each shader in Test/ in each mode, and for each generated shader of constants. Tabs part its name, its
/// mode, "module" or "none", and hashes of the output and of the messages.
std::vector<std::string> record_compiles();

}  // namespace glslx::test
