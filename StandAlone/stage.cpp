#include "StandAlone/stage.h"

#include <algorithm>

#include "StandAlone/text.h"

namespace glslx::command {
namespace {

/// Removes blanks and then `expected` from the front of `text`, if it is there.
bool consume(std::string_view& text, std::string_view expected) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
  if (!text.starts_with(expected)) return false;
  text.remove_prefix(expected.size());
  return true;
}

}  // namespace

bool is_stage(std::string_view name) {
  return is_one_of(name, "comp vert tesc tese geom frag mesh task rgen rint rahit rchit rmiss rcall");
}

std::string_view glslc_stage(std::string_view name) {
  if (is_stage(name)) return name;
  if (name == "tesscontrol") return "tesc";
  if (name == "tesseval") return "tese";
  if (is_one_of(name, "compute vertex fragment geometry")) return name.substr(0, 4);
  return {};
}

std::optional<std::string_view> find_stage_pragma(std::string_view preprocessed) {
  while (!preprocessed.empty()) {
    std::string_view line = preprocessed.substr(0, preprocessed.find('\n'));
    preprocessed.remove_prefix(std::min(line.size() + 1, preprocessed.size()));
    if (consume(line, "#") && consume(line, "pragma") && consume(line, "shader_stage") && consume(line, "(")) {
      consume(line, "");
      return line.substr(0, line.find_first_of(" \t)"));
    }
  }
  return std::nullopt;
}

}  // namespace glslx::command
