#include "StandAlone/limit_args.h"

#include <algorithm>
#include <cstddef>
#include <cstring>

#include "StandAlone/fault.h"
#include "StandAlone/files.h"
#include "glslang-ext/base/outside_text.h"
#include "glslang-ext/base/upstream_limits.h"

namespace glslx::command {
namespace {

using glslang_ext::ResourceLimits;

/// Where `ResourceLimits` keeps a field of upstream's.
struct OwnLimit {
  char upstream_field[44];
  uint16_t offset;
};

constexpr OwnLimit kOwnLimits[] = {
#define LIMIT(constant, field, upstream, ...) {#upstream, offsetof(ResourceLimits, field)},
#define NAME_X(before, after) #before "X" #after
#define NAME_Y(before, after) #before "Y" #after
#define NAME_Z(before, after) #before "Z" #after
#define LIMIT_XYZ(constant, field, upstream, ...)                           \
  {NAME_X upstream, offsetof(ResourceLimits, field)},                       \
      {NAME_Y upstream, offsetof(ResourceLimits, field) + sizeof(int32_t)}, \
      {NAME_Z upstream, offsetof(ResourceLimits, field) + 2 * sizeof(int32_t)},
#include "glslang-ext/base/resource_limits.def"
#undef LIMIT_XYZ
#undef NAME_Z
#undef NAME_Y
#undef NAME_X
#undef LIMIT
};

/// The bytes of its value. Null for a limit that we do not have.
char* find_own(UpstreamLimit limit, ResourceLimits& limits) {
  std::string field = info(limit).name;
  field[0] = to_lower(field[0]);
  const auto* own =
      std::ranges::find_if(kOwnLimits, [&](const OwnLimit& each) { return field == each.upstream_field; });
  return own != std::end(kOwnLimits) ? reinterpret_cast<char*>(&limits) + own->offset : nullptr;
}

UpstreamLimits to_upstream(ResourceLimits limits) {
  UpstreamLimits values;
  for (uint8_t index = 0; index < static_cast<uint8_t>(UpstreamLimit::Count); ++index) {
    const UpstreamLimit limit{index};
    if (const char* own = find_own(limit, limits)) std::memcpy(&values[limit], own, sizeof(int32_t));
  }
  return values;
}

/// Whether a value of a limit that we do not have would change how upstream compiles.
bool is_beyond_us(UpstreamLimit limit, int32_t value) {
  if (info(limit).is_switch) return value == 0;
  // GL_EXT_mesh_shader has no use for it.
  return limit != UpstreamLimit::MaxMeshViewCountEXT && value != info(limit).default_value;
}

/// As their namesakes do, glslc fails and glslangValidator warns.
void report_unknown(std::string_view name, std::string_view source, ArgumentReader& reader, Command& command) {
  if (command.name == CommandName::Glslc) return reader.fail(quote(source) + ": invalid resource limit " + quote(name));
  glslang_ext::Diagnostic& warning = command.argument_warnings.emplace_back();
  warning.severity = glslang_ext::Severity::Warning;
  warning.name = name_of(Fault::Kind::UnknownLimit);
  warning.message = "the unknown limit " + quote(name) + " is ignored";
  warning.location.file = source;
}

}  // namespace

void set_limits(std::string_view text, std::string_view source, ArgumentReader& reader, Command& command) {
  UpstreamLimits values = to_upstream(command.options.limits);
  const LimitFaults faults = read_limits(text, values);
  for (const std::string_view name : faults.unknown_names) report_unknown(name, source, reader, command);
  if (!faults.name_without_number.empty())
    reader.fail(quote(source) + ": a whole number must follow " + quote(faults.name_without_number));

  for (uint8_t index = 0; index < static_cast<uint8_t>(UpstreamLimit::Count); ++index) {
    const UpstreamLimit limit{index};
    if (char* own = find_own(limit, command.options.limits)) {
      std::memcpy(own, &values[limit], sizeof(int32_t));
    } else if (is_beyond_us(limit, values[limit])) {
      reader.unsupported("the limit " + quote(info(limit).name + (" " + std::to_string(values[limit]))));
    }
  }
}

void set_limits_from_file(std::string_view path, ArgumentReader& reader, Command& command) {
  const FileContents file = read_file(std::string(path));
  if (file.error != 0)
    return reader.fail("cannot read the limits in " + quote(path) + ": " + std::strerror(file.error));
  if (is_utf16(file.text)) return reader.fail(quote(path) + " is UTF-16; save it as UTF-8");
  set_limits(file.text, path, reader, command);
}

std::string list_limits(ResourceLimits limits, CommandName name) {
  return write_limits(to_upstream(limits), /*with_switches=*/name == CommandName::Glslang);
}

}  // namespace glslx::command
