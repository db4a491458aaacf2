#pragma once

#include <filesystem>

#include "gtests/manual/page.h"

namespace glslx::test {

/// The relative links of a page that lead to no file, or to no heading in it. Other sites are not visited.
PageFaults broken_links(const std::filesystem::path& page);

}  // namespace glslx::test
