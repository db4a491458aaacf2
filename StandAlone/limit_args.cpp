#include "StandAlone/limit_args.h"

#include <cstring>

#include "StandAlone/fault.h"
#include "StandAlone/files.h"
#include "api/upstream_limits.h"
#include "glslang-ext/base/outside_text.h"

namespace glslx::command {
namespace {

using glslang_ext::ResourceLimits;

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
    set_limit(command.options.limits, limit, values[limit]);
    if (info(limit).is_switch && values[limit] == 0) {
      reader.unsupported("the limit " + quote(info(limit).name + std::string(" 0")));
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
