#include "StandAlone/json_report.h"

#include <nlohmann/json.hpp>

namespace glslx::command {
namespace {

using Json = nlohmann::ordered_json;

Json as_json(const glslang_ext::Location& location) {
  return {{"file", location.file},
          {"line", location.line},
          {"column", location.column},
          {"length", location.length},
          {"line_text", location.line_text}};
}

Json as_json(const glslang_ext::Diagnostic& diagnostic) {
  Json notes = Json::array();
  for (const glslang_ext::Note& note : diagnostic.notes) {
    notes.push_back({{"message", note.message}, {"location", as_json(note.location)}});
  }
  return {{"severity", diagnostic.severity == glslang_ext::Severity::Error ? "error" : "warning"},
          {"name", diagnostic.name},
          {"message", diagnostic.message},
          {"location", as_json(diagnostic.location)},
          {"notes", notes}};
}

}  // namespace

std::string json_report(std::span<const Job> jobs) {
  Json all = Json::array();
  for (const Job& job : jobs) {
    for (const glslang_ext::Diagnostic& diagnostic : job.diagnostics) all.push_back(as_json(diagnostic));
    if (!job.fault) continue;
    glslang_ext::Diagnostic fault;
    fault.name = name_of(job.fault->kind);
    fault.message = job.fault->message;
    fault.location.file = job.name;
    all.push_back(as_json(fault));
  }
  // Source lines and paths need not be UTF-8, but JSON must be.
  return all.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace glslx::command
