#pragma once

#include "gtests/manual/page.h"
#include "gtests/support/files.h"

namespace glslx::test {

/// Compiles a block with our command and with upstream's, and tells where they do not do what the page says. The
/// shader may include the files of the folder.
PageFaults wrong_verdicts(const FencedBlock& block, const TempDir& folder);

}  // namespace glslx::test
