#include "gtests/fuzz/checks.h"

#include <algorithm>
#include <set>
#include <stdexcept>

#include "SPIRV/module/reader.h"
#include "SPIRV/module/requirements.h"
#include "glslang-ext/base/stage.h"
#include "glslang_ext/matrix.h"
#include "glslang_ext/reflect.h"
#include "gtests/support/files.h"

namespace glslx::test {
namespace {

using namespace glslang_ext;

/// The extensions that emulation removes. A valid module that lacks one has none of its types and instructions.
std::set<std::string> emulated_extensions(const Words& words) {
  std::set<std::string> found;
  for (const auto& name : declarations_of(*spirv::read(words).module).extensions) {
    for (const char* part : {"cooperative_matrix", "joint_matrix", "tensor_addressing", "bfloat16", "float8", "ocp_"}) {
      if (std::string_view(name).find(part) != std::string_view::npos) found.emplace(name);
    }
  }
  return found;
}

/// What a host's pipeline layout and specialization rely on. Emulation may add a second variable at a binding.
std::set<std::string> facts_for_host(const Reflection& module) {
  using std::to_string;
  std::set<std::string> facts = {"the entry point " + module.entry_point.name};
  for (const DescriptorBinding& each : module.descriptors) {
    facts.insert("set " + to_string(each.set) + ", binding " + to_string(each.binding) + ", descriptor type " +
                 to_string(static_cast<uint32_t>(each.descriptor_type)) + ", count " + to_string(each.count.value));
  }
  for (const DataBlock& each : module.push_constants)
    facts.insert(to_string(each.size) + " bytes of push constants at " + to_string(each.offset));
  for (const SpecializationConstant& each : module.specialization_constants)
    facts.insert("constant " + to_string(each.id) + " with the default " + to_string(each.default_bits));
  const auto& [x, y, z] = module.workgroup_size;
  facts.insert("a workgroup of " + to_string(x.value) + "x" + to_string(y.value) + "x" + to_string(z.value));
  return facts;
}

void check_same_for_host(const Reflection& before, const Reflection& after, Report& report) {
  const std::set<std::string> old_facts = facts_for_host(before);
  const std::set<std::string> new_facts = facts_for_host(after);
  for (const std::string& fact : old_facts) report.expect(new_facts.contains(fact), "emulation loses " + fact);
  for (const std::string& fact : new_facts) report.expect(old_facts.contains(fact), "emulation adds " + fact);
}

void check_fits_device(const Result& after, const MatrixOptions& options, Report& report) {
  const Result verdict = verify_matrices(after.words, options);
  report.expect(verdict.status == Status::Success, "the device refuses what was made for it:\n" + messages_of(verdict));
  report.reached.insert(options.device->name);
  const bool keeps_matrices = !reflect(after.words)->matrices.empty();
  if (keeps_matrices) report.reached.insert(after.matrix_target == MatrixTarget::Emulate ? "some kept" : "all kept");
  for (const glslang_ext::Note& note : after.matrix_notes) {
    if (note.message.starts_with("split")) report.reached.insert("split");
  }
}

}  // namespace

std::string messages_of(const Result& result) { return format_diagnostics(result.diagnostics, MessageStyle::Glslc); }

std::string invalidity(const Words& module, VulkanVersion vulkan) {
  try {
    return validation_error(module, vulkan);
  } catch (const std::out_of_range& error) {
    // It has found a fault, and cannot read the debug information with which it would show the place.
    return std::string("invalid SPIR-V, on which the validator throws: ") + error.what();
  }
}

std::string first_difference(const Words& found, const Words& expected) {
  if (found == expected) return "";
  if (found.empty() || expected.empty()) return found.empty() ? "no module" : "a module where none is due";
  const std::vector<std::string> ours = split_lines(disassemble(found));
  const std::vector<std::string> theirs = split_lines(disassemble(expected));
  const auto [one, other] = std::ranges::mismatch(ours, theirs);
  return one == ours.end() || other == theirs.end() ? "other words" : "'" + *one + "' in place of '" + *other + "'";
}

void check_printable(std::string_view messages, Report& report) {
  report.expect(messages.find('\x1B') == std::string_view::npos, "a message can send commands to a terminal");
}

bool check_messages(const Result& result, Report& report) {
  const bool has_error =
      std::ranges::count(result.diagnostics, glslang_ext::Severity::Error, &glslang_ext::Diagnostic::severity) != 0;
  const std::string text = messages_of(result);
  report.expect(has_error != (result.status == Status::Success), "the status contradicts the messages:\n" + text);
  report.expect(!has_error || result.words.empty(), "a failure gives a module");
  check_printable(text + format_notes(result.matrix_notes, MessageStyle::Glslc), report);
  return result.status == Status::Success;
}

bool check_compiled(const Result& result, std::string_view input, Report& report) {
  if (!check_messages(result, report)) return false;
  const std::optional<Reflection> module = reflect(result.words);
  if (may_have_intrinsics(input) || !report.expect(module.has_value(), "the module cannot be read")) return false;
  report.expect(module->entry_point.stage == result.stage, "the module is of another stage");
  report.reached.insert(info(static_cast<Stage>(result.stage)).file_ending);
  return report.expect_none(invalidity(result.words, result.vulkan));
}

void check_emulated(const Words& before, const Result& after, const MatrixOptions& options, Report& report) {
  const std::optional<Reflection> old_module = reflect(before);
  const std::optional<Reflection> new_module = reflect(after.words);
  // Reflection refuses a module whose types are too large to list.
  if (!old_module || !report.expect(new_module.has_value(), "the emulated module cannot be reflected")) return;
  check_same_for_host(*old_module, *new_module, report);
  if (options.target == MatrixTarget::Auto) return check_fits_device(after, options, report);

  for (const std::string& name : emulated_extensions(after.words)) report.expect(false, "emulation leaves " + name);
  report.reached.merge(emulated_extensions(before));
  constexpr uint32_t kWorkgroupScope = 2;
  bool has_workgroup_scope = false;
  for (const MatrixShape& matrix : old_module->matrices) {
    has_workgroup_scope |= matrix.scope.value == kWorkgroupScope;
    report.reached.insert(matrix.scope.value == kWorkgroupScope
                              ? "workgroup scope"
                              : "subgroups of " + std::to_string(options.subgroup_size));
  }
  // The shader's own arrays may be as long as a matrix's `length()`, which only emulation settles.
  if (old_module->shared_memory.is_specialized) return;
  // 8 KiB, and the padding before it.
  const uint64_t allowance = has_workgroup_scope ? 8192 + 16 : 0;
  report.expect(new_module->shared_memory.value <= old_module->shared_memory.value + allowance,
                "emulation adds more shared memory than it promises");
}

}  // namespace glslx::test
