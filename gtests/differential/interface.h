#pragma once

#include <set>
#include <string>

#include "gtests/support/spirv.h"

namespace glslx::test {

/// What a host program sees of a valid module. Each fact is a line of text that is free of ids and names.
struct Interface {
  std::set<std::string> capabilities;
  std::set<std::string> facts;  ///< Resources with their layouts, specialization constants, the workgroup size.
};

Interface interface_of(const Words& module);

/// The facts that only one side has and the capabilities that only ours needs, one a line; empty if there are none.
std::string interface_difference(const Interface& ours, const Interface& upstream);

}  // namespace glslx::test
