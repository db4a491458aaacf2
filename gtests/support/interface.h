#pragma once

#include <set>
#include <string>

#include "gtests/support/listing.h"

namespace glslx::test {

/// Each fact is a line of text that is free of ids and names.
using Facts = std::set<std::string>;

/// What a host program sees of a valid module.
struct Interface {
  Facts capabilities;
  Facts facts;  ///< Resources with their layouts, specialization constants, the workgroup size.
};

Interface interface_of(const Listing& module);

}  // namespace glslx::test
