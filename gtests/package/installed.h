#pragma once

#include <gmock/gmock.h>

#include <string>

#include "gtests/support/files.h"

namespace glslx::test {

/// Runs a script that must succeed, and gives all that it printed. `$PREFIX` is `prefix`.
std::string sh(const TempDir& folder, const std::string& script, const std::filesystem::path& prefix = {});

/// Holds both archives unpacked, as "tar" and "deb/usr".
const TempDir& archives();

/// Holds "build", where examples/engine has built a shared library of the project through FetchContent.
const TempDir& fetched_engine();

/// Checks the output of examples/engine.
void expect_engine_passes(const std::string& output);

}  // namespace glslx::test
