#include "gtests/golden/verdict.h"

#include <set>
#include <sstream>

#include "gtests/support/pattern.h"

namespace glslx::test {
namespace {

std::string message_fault(const ShaderFile& shader, const Compiled& compiled) {
  // The file's name and its quoted lines would say the words for the message.
  const Pattern not_message(R"(^\s*\d*\s*\|.*$|\Q)" + shader.path().filename().string() + R"(\E(:\d+)*)");
  const std::string said = not_message.erase_from(compiled.messages);
  for (const std::string& pattern : shader.values("says")) {
    if (!Pattern("(?i)" + pattern).found_in(said)) return "the messages do not say /" + pattern + "/";
  }
  return "";
}

/// Whether the first message with the label, ERROR or WARNING, is missing or on another line.
std::string first_message_fault(const Compiled& compiled, const std::string& label,
                                const std::optional<std::string>& line) {
  if (!Pattern("^" + label).found_in(compiled.messages)) return "there is no " + label + " line";
  const std::string first = Pattern("^" + label + R"(: .*?:(\d+):)").capture(compiled.messages).value_or("none");
  if (line && first != *line) return "the first " + label + " is on line " + first + ", not " + *line;
  return "";
}

std::string refusal_fault(const Compiled& compiled, const std::optional<std::string>& line) {
  if (compiled.status == 0) return "accepted";
  if (compiled.module) return "refused, but a module was written";
  return first_message_fault(compiled, "ERROR", line);
}

std::string module_fault(const ShaderFile& shader, const Compiled& compiled) {
  if (compiled.status != 0) return "refused";
  if (!compiled.module) return "no module was written";
  if (std::string error = validation_error(*compiled.module, shader.vulkan()); !error.empty()) return error;

  const std::string text = disassemble(*compiled.module, Ids::Raw);
  for (const std::string& pattern : shader.values("has")) {
    if (!Pattern(pattern).found_in(text)) return "the module lacks /" + pattern + "/";
  }
  for (const std::string& pattern : shader.values("lacks")) {
    if (Pattern(pattern).found_in(text)) return "the module has /" + pattern + "/";
  }
  return "";
}

std::string report_at(const std::string& name, size_t line) { return name + " on line " + std::to_string(line); }

std::multiset<std::string> stated_reports(const ShaderFile& shader) {
  const Pattern comment("// reports: (.*)");
  std::multiset<std::string> reports;
  size_t number = 0;
  for (const std::string& line : shader.lines()) {
    ++number;
    std::istringstream names(comment.capture(line).value_or(""));
    // A comment on a line of its own is for a next line that cannot carry one.
    for (std::string name; names >> name;) reports.insert(report_at(name, number + (line.starts_with("//") ? 1 : 0)));
  }
  return reports;
}

}  // namespace

std::string reports_fault(const ShaderFile& shader, const std::vector<glslang_ext::Diagnostic>& diagnostics) {
  std::multiset<std::string> awaited = stated_reports(shader);
  if (awaited.empty()) return "";
  std::string faults;
  for (const glslang_ext::Diagnostic& diagnostic : diagnostics) {
    const std::string report = report_at(diagnostic.name, diagnostic.location.line);
    if (!awaited.extract(report)) faults += "unexpected " + report + "\n";
  }
  for (const std::string& report : awaited) faults += "missing " + report + "\n";
  return faults;
}

std::string verdict_fault(const ShaderFile& shader, const Compiled& compiled) {
  const std::string expect = shader.value("expect");
  if (!Pattern(R"(^(valid|silent|(error|warning)( \d+)?)$)").found_in(expect)) {
    return "'// expect:' takes 'valid', 'silent', 'warning LINE' or 'error LINE'";
  }
  if (compiled.status < 0) return "died of signal " + std::to_string(-compiled.status);

  const std::optional<std::string> line = Pattern(R"(\d+)").capture(expect);
  std::string fault = shader.must_compile() ? module_fault(shader, compiled) : refusal_fault(compiled, line);
  if (fault.empty() && expect.starts_with("warning")) fault = first_message_fault(compiled, "WARNING", line);
  if (fault.empty() && expect == "silent" && Pattern("^WARNING").found_in(compiled.messages)) fault = "warned";
  return fault.empty() ? message_fault(shader, compiled) : fault;
}

}  // namespace glslx::test
