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
  /// Resources with their layouts, specialization constants, execution modes, inputs and outputs. Of the built-in
  /// variables, only the outputs that the code writes are here.
  Facts facts;
  Facts read_built_ins;
  Facts declared_built_ins;
};

Interface interface_of(const Listing& module);

/// A type with its layout. References may form cycles, so only the first one on a path is followed.
std::string describe_type(const Listing& module, Listing::Word id, bool follow_references = true);
/// A type or a constant.
std::string describe_operand(const Listing& module, Listing::Word id, bool follow_references = true);

}  // namespace glslx::test
