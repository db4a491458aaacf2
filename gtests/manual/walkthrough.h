#pragma once

#include "gtests/manual/page.h"

namespace glslx::test {

/// Goes through the blocks of a page in a new folder, as a reader would, and tells what is not as the page says. That
/// includes a message of the validation layer, and a warning from a command that succeeds, unless the page shows it.
PageFaults walk_through(const Page& page);

}  // namespace glslx::test
