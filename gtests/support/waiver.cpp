#include "gtests/support/waiver.h"

#include <algorithm>
#include <stdexcept>

namespace glslx::test {
namespace {

DifferenceKind waived_kind(const std::string& text) {
  const Pattern form(R"(^([\w-]+) `[^`]+` at `[^`]+`(?: with `[^`]+`)?: \S)");
  if (const auto kind = parse_difference_kind(form.capture(text).value_or(""))) return *kind;
  throw std::runtime_error("a waiver has the form \"KIND `DETAIL` at `SOURCE`: REASON\", unlike: " + text);
}

/// The text in backquotes that follows a match of `start`.
std::string quoted_after(const std::string& start, const std::string& text) {
  return Pattern("^" + start + " `([^`]+)`").capture(text).value_or("");
}

Pattern selective_pattern(const std::string& expression) {
  Pattern pattern(expression);
  if (pattern.found_in("") || pattern.found_in("void main() {}")) {
    throw std::runtime_error("a waiver must name its cause, but this matches too much: " + expression);
  }
  return pattern;
}

Pattern with_group(std::string expression, const std::string& group) {
  for (size_t at = expression.size(); at > 0 && (at = expression.rfind("$1", at - 1)) != std::string::npos;) {
    expression.replace(at, 2, R"(\Q)" + group + R"(\E)");
  }
  return Pattern(expression);
}

}  // namespace

Waiver::Waiver(const std::string& text)
    : text_(text),
      kind_(waived_kind(text)),
      detail_(selective_pattern(quoted_after(R"(\S+)", text))),
      source_(selective_pattern(quoted_after(R"(\S+ `[^`]+` at)", text))),
      context_(quoted_after(R"(\S+ `[^`]+` at `[^`]+` with)", text)) {}

bool Waiver::covers(const Difference& difference, std::string_view shader) const {
  if (difference.kind != kind_ || !detail_.found_in(difference.detail)) return false;
  const std::string code = without_comments(shader);
  const std::vector<std::string> groups = source_.captures(difference.statement.empty() ? code : difference.statement);
  return std::ranges::any_of(groups,
                             [&](const std::string& group) { return with_group(context_, group).found_in(code); });
}

std::vector<Waiver> waivers_of(const ShaderFile& shader) {
  const std::vector<std::string> comments = shader.values("upstream");
  return {comments.begin(), comments.end()};
}

std::vector<Waiver> witnessed_waivers() {
  std::vector<Waiver> waivers;
  for (const std::string& name : witness_shaders()) {
    for (Waiver& waiver : waivers_of(ShaderFile(name))) waivers.push_back(std::move(waiver));
  }
  return waivers;
}

bool is_waived(const std::vector<Waiver>& waivers, const Difference& difference, std::string_view shader) {
  return std::ranges::any_of(waivers, [&](const Waiver& waiver) { return waiver.covers(difference, shader); });
}

std::string waiver_faults(const std::vector<Waiver>& waivers, const std::vector<Difference>& differences,
                          std::string_view shader) {
  std::string faults;
  for (const Difference& difference : differences) {
    if (!is_waived(waivers, difference, shader)) faults += "not waived: " + describe(difference) + "\n";
  }
  for (const Waiver& waiver : waivers) {
    if (std::ranges::none_of(differences, [&](const Difference& found) { return waiver.covers(found, shader); })) {
      faults += "stale waiver: " + waiver.text() + "\n";
    }
  }
  return faults;
}

}  // namespace glslx::test
