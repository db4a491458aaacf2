// glslang's default limits, in C++ and in C.

#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/resource_limits_c.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "glslang-ext/base/upstream_limits.h"

namespace {

using glslx::UpstreamLimit;

static_assert(sizeof(glslang_resource_t) == sizeof(TBuiltInResource), "the C structure has the same fields");

constexpr TBuiltInResource kDefaultResources = [] {
  TBuiltInResource resources{};
#define UPSTREAM_LIMIT(name, field, value) resources.field = value;
#define UPSTREAM_SWITCH(name, field, value) resources.field = (value) != 0;
#include "glslang-ext/base/upstream_limits.def"
#undef UPSTREAM_SWITCH
#undef UPSTREAM_LIMIT
  return resources;
}();

/// Calls `visit(limit, field)` for each.
template <class Visit>
void visit_limits(TBuiltInResource& resources, Visit visit) {
#define UPSTREAM_LIMIT(name, field, value) visit(UpstreamLimit::name, resources.field);
#define UPSTREAM_SWITCH(name, field, value) visit(UpstreamLimit::name, resources.field);
#include "glslang-ext/base/upstream_limits.def"
#undef UPSTREAM_SWITCH
#undef UPSTREAM_LIMIT
}

}  // namespace

const TBuiltInResource* GetDefaultResources() { return &kDefaultResources; }

TBuiltInResource* GetResources() {
  // As upstream has it, the program fills this.
  static TBuiltInResource resources{};
  return &resources;
}

std::string GetDefaultTBuiltInResourceString() { return glslx::write_limits(glslx::UpstreamLimits()); }

void DecodeResourceLimits(TBuiltInResource* resources, char* config) {
  glslx::UpstreamLimits limits;
  visit_limits(*resources, [&](UpstreamLimit limit, int32_t value) { limits[limit] = value; });
  const glslx::LimitFaults faults = glslx::read_limits(config, limits);
  visit_limits(*resources,
               [&]<class Field>(UpstreamLimit limit, Field& field) { field = static_cast<Field>(limits[limit]); });

  // The function has no other way to report a fault.
  for (const std::string_view name : faults.unknown_names)
    std::printf("Warning: '%s' is no resource limit\n", std::string(name).c_str());
  if (!faults.name_without_number.empty())
    std::printf("Error: the limit '%s' needs a number\n", std::string(faults.name_without_number).c_str());
}

glslang_resource_t* glslang_resource() { return reinterpret_cast<glslang_resource_t*>(GetResources()); }

const glslang_resource_t* glslang_default_resource() {
  return reinterpret_cast<const glslang_resource_t*>(GetDefaultResources());
}

const char* glslang_default_resource_string() {
  const std::string text = GetDefaultTBuiltInResourceString();
  // The caller frees it.
  auto* copy = static_cast<char*>(std::malloc(text.size() + 1));
  if (copy != nullptr) std::memcpy(copy, text.c_str(), text.size() + 1);
  return copy;
}

void glslang_decode_resource_limits(glslang_resource_t* resources, char* config) {
  DecodeResourceLimits(reinterpret_cast<TBuiltInResource*>(resources), config);
}
