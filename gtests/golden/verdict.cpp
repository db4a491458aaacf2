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

std::string refusal_fault(const Compiled& compiled, const std::optional<std::string>& line) {
  if (compiled.status == 0) return "accepted";
  if (compiled.module) return "refused, but a module was written";
  if (!Pattern("^ERROR").found_in(compiled.messages)) return "failed without an ERROR line";
  const std::string first = Pattern(R"(^ERROR: .*?:(\d+):)").capture(compiled.messages).value_or("none");
  if (line && first != *line) return "the first error is on line " + first + ", not " + *line;
  return "";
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
  if (!Pattern(R"(^(valid|error|error \d+)$)").found_in(expect)) return "'// expect:' takes 'valid' or 'error LINE'";
  if (compiled.status < 0) return "died of signal " + std::to_string(-compiled.status);

  const std::string fault =
      expect == "valid" ? module_fault(shader, compiled) : refusal_fault(compiled, Pattern(R"(\d+)").capture(expect));
  return fault.empty() ? message_fault(shader, compiled) : fault;
}

}  // namespace glslx::test
