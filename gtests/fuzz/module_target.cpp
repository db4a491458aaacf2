#include <algorithm>
#include <vector>

#include "SPIRV/module/reader.h"
#include "SPIRV/module/writer.h"
#include "glslang_ext/matrix.h"
#include "glslang_ext/reflect.h"
#include "gtests/fuzz/checks.h"
#include "gtests/fuzz/options.h"
#include "gtests/fuzz/targets.h"

namespace glslx::test {
namespace {

using namespace glslang_ext;

/// Whether a walk from each type ends, if it does not follow references.
bool types_form_trees(const std::vector<ReflectedType>& types) {
  std::vector<size_t> holders(types.size());
  std::vector<std::vector<TypeIndex>> parts(types.size());
  for (size_t index = 0; index < types.size(); ++index) {
    if (types[index].kind == TypeKind::Array) parts[index].push_back(types[index].element);
    for (const StructMember& member : types[index].members) parts[index].push_back(member.type);
    for (const TypeIndex part : parts[index]) ++holders[part];
  }
  std::vector<size_t> walked;
  for (size_t index = 0; index < types.size(); ++index) {
    if (holders[index] == 0) walked.push_back(index);
  }
  for (size_t next = 0; next < walked.size(); ++next) {
    for (const TypeIndex part : parts[walked[next]]) {
      if (--holders[part] == 0) walked.push_back(part);
    }
  }
  return walked.size() == types.size();
}

std::string check_reflection(const Reflection& found) {
  TypeIndex highest = 0;
  for (const ReflectedType& type : found.types) {
    highest = std::max(highest, type.element);
    for (const StructMember& member : type.members) highest = std::max(highest, member.type);
  }
  for (const DescriptorBinding& each : found.descriptors) highest = std::max({highest, each.type, each.element});
  for (const DataBlock& each : found.push_constants) highest = std::max(highest, each.type);
  for (const auto* list : {&found.inputs, &found.outputs}) {
    for (const StageVariable& each : *list) highest = std::max({highest, each.type, each.block.value_or(0)});
  }
  if (highest >= found.types.size()) return "a type is not in the list";
  for (const DescriptorBinding& each : found.descriptors) {
    if (!each.used_members.empty() && each.used_members.back() >= found.types[each.element].members.size()) {
      return "a used member is not in its block";
    }
  }
  return types_form_trees(found.types) ? "" : "a type holds itself";
}

Words whole_words(std::string_view input) {
  return to_words(input.substr(0, input.size() / sizeof(uint32_t) * sizeof(uint32_t)));
}

void check_conversion(const Words& words, const MatrixOptions& options, Report& report) {
  const Result result = convert_matrices(words, options);
  if (!check_messages(result, report)) return;
  Report found;
  if (result.words != words) found.expect_none(invalidity(result.words, VulkanVersion::V1_3));
  if (options.target == MatrixTarget::Emulate || options.target == MatrixTarget::Auto)
    check_emulated(words, result, options, found);
  report.reached.merge(found.reached);
  // Only a valid module is promised anything. Validating is slow, so it comes last.
  if (!found.fault.empty())
    report.expect(!invalidity(words, VulkanVersion::V1_3).empty(), "after a conversion: " + found.fault);
}

}  // namespace

void fuzz_reflection(std::string_view input, Report& report) {
  const Words words = whole_words(input);
  const ReflectResult result = reflect_module(words, {.specialization = {{0, words.size() % 4}, {1, UINT64_MAX}}});
  if (result.reflection) {
    report.expect_none(check_reflection(*result.reflection));
  } else {
    report.expect(!spirv::read(words).module || result.error.find("too large") != std::string::npos,
                  "reflection refuses what the reader takes");
  }
}

void fuzz_module(std::string_view input, Report& report) {
  Choices choices(input);
  const Words words = whole_words(input);
  const spirv::ReadResult read = spirv::read(words);
  if (read.module && words[0] == spirv::kMagicNumber)
    report.expect(spirv::write(*read.module) == words, "writing gives other words");
  fuzz_reflection(input, report);

  MatrixOptions emulation = choose_emulation(choices);
  emulation.intel_numbering = choices.pick({IntelNumbering::Mlir, IntelNumbering::Intel, IntelNumbering::Unknown});
  MatrixOptions plain = emulation;
  plain.device.reset();
  if (!check_messages(verify_matrices(words, plain), report)) return;
  check_conversion(words, emulation, report);
  for (const MatrixTarget target : {MatrixTarget::Khr, MatrixTarget::Nv}) {
    plain.target = target;
    check_conversion(words, plain, report);
  }
}

}  // namespace glslx::test
