#include <glslang/Public/ResourceLimits.h>

#include <memory>
#include <vector>

#include "gtests/fuzz/checks.h"
#include "gtests/fuzz/glslang_client.h"

namespace glslx::test {
namespace {

using OwnedHandle = std::unique_ptr<void, decltype(&ShDestruct)>;

Logged checked_step(int result, ShHandle handle, Report& report) {
  Logged step{result != 0, ShGetInfoLog(handle)};
  report.expect(step.succeeds != step.has_error(), "the result of a handle's call contradicts its log:\n" + step.log);
  check_printable(step.log, report);
  return step;
}

/// The text lasts only for the call, and has no null character at its end.
Logged compile_with(ShHandle compiler, std::string_view source, int version, Report& report) {
  const std::vector<char> text(source.begin(), source.end());
  const char* const strings[] = {text.data()};
  const int lengths[] = {static_cast<int>(text.size())};
  const auto rules = static_cast<EShMessages>(EShMsgSpvRules | EShMsgVulkanRules);
  return checked_step(
      ShCompile(compiler, strings, 1, lengths, EShOptNone, GetDefaultResources(), 0, version, false, rules), compiler,
      report);
}

}  // namespace

void call_glslang_handles(const Session& session) {
  Report& report = session.report;
  const int version = session.choices.pick({460, 100, 140, 310});
  std::vector<OwnedHandle> owners;
  std::vector<ShHandle> compilers;
  bool are_compiled = true;
  for (const glslang_ext::Unit& unit : session.shaders.units()) {
    compilers.push_back(owners.emplace_back(ShConstructCompiler(language_of(unit.stage), 0), ShDestruct).get());
    // A handle forgets its earlier shader.
    if (session.choices.flag()) compile_with(compilers.back(), session.input, version, report);
    are_compiled &= compile_with(compilers.back(), unit.sources[0].text, version, report).succeeds;
  }

  const OwnedHandle linker(ShConstructLinker(EShExVertexFragment, 0), ShDestruct);
  const auto link_all = [&] {
    return checked_step(ShLinkExt(linker.get(), compilers.data(), static_cast<int>(compilers.size())), linker.get(),
                        report);
  };
  const Logged first = link_all();
  report.expect(are_compiled || !first.succeeds, "a handle links that did not compile");
  report.expect(link_all().log == first.log, "linking the same handles again gives another log than:\n" + first.log);
  if (first.succeeds) report.reached.insert("glslang's handles");
}

}  // namespace glslx::test
