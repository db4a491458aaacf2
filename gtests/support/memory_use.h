#pragma once

#include <map>
#include <set>
#include <string>

#include "gtests/support/listing.h"

namespace glslx::test {

/// What a valid module tells a driver about its memory, free of ids, names and the structure of functions. Each
/// subject, such as "OpLoad of StorageBuffer DescriptorSet 0 Binding 1", has the forms in which it occurs, such as
/// "Volatile".
using MemoryUse = std::map<std::string, std::set<std::string>>;

MemoryUse memory_use_of(const Listing& module);

}  // namespace glslx::test
