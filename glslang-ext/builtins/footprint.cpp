#include "glslang-ext/builtins/footprint.h"

#include <string_view>
#include <utility>

namespace glslx {

void declare_footprints(Names& names, Types& types) {
  if (types.footprints[0]) return;
  for (const uint32_t axes : {2U, 3U}) {
    Struct footprint{.name = names.intern(axes == 2 ? "gl_TextureFootprint2DNV" : "gl_TextureFootprint3DNV"),
                     .range = {}};
    const auto add = [&](std::string_view name, uint32_t size) {
      footprint.members.push_back({.name = names.intern(name),
                                   .type = vector_type(Scalar::Uint32, size),
                                   .range = {},
                                   .precision = Precision::High});
    };
    add("anchor", axes);
    add("offset", axes);
    add("mask", 2);
    add("lod", 1);
    add("granularity", 1);
    types.footprints[axes - 2] = types.declare_struct(std::move(footprint));
  }
}

}  // namespace glslx
