#include "api/upstream/info_log.h"

#include <algorithm>
#include <charconv>

#include "api/library_error.h"

namespace glslang_ext::upstream {
namespace {

bool take_label(std::string_view& line, std::string_view label) {
  if (!line.starts_with(label)) return false;
  line.remove_prefix(label.size());
  return true;
}

/// Takes `file:line: ` from the front. The file's name may hold colons too.
Location take_location(std::string_view& line) {
  for (size_t colon = line.find(':'); colon != std::string_view::npos; colon = line.find(':', colon + 1)) {
    Location location;
    const auto [end, error] = std::from_chars(line.data() + colon + 1, line.data() + line.size(), location.line);
    std::string_view rest = line.substr(end - line.data());
    if (error != std::errc() || !take_label(rest, ": ")) continue;
    location.file = line.substr(0, colon);
    line = rest;
    return location;
  }
  return {};
}

}  // namespace

void read_info_log(std::string_view log, bool warnings_as_errors, std::vector<Diagnostic>& diagnostics) {
  while (!log.empty()) {
    std::string_view line = log.substr(0, log.find('\n'));
    log.remove_prefix(std::min(line.size() + 1, log.size()));
    line = line.substr(0, line.find_last_not_of(' ') + 1);
    if (line.empty() || line.ends_with("No code generated.") || line.ends_with("compilation terminated")) continue;

    const bool is_warning = take_label(line, "WARNING: ");
    if (is_warning || take_label(line, "ERROR: ")) {
      const Severity severity = is_warning && !warnings_as_errors ? Severity::Warning : Severity::Error;
      Location location = take_location(line);
      diagnostics.push_back({severity, name_of(LibraryError::Upstream), std::string(line), std::move(location), {}});
    } else if (!diagnostics.empty()) {
      diagnostics.back().notes.push_back({{}, std::string(line)});
    }
  }
}

}  // namespace glslang_ext::upstream
