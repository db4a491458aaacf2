#include "StandAlone/run/kernel.h"

#include <cstring>

#include "SPIRV/module/reader.h"
#include "SPIRV/module/walk.h"
#include "SPIRV/module/writer.h"
#include "StandAlone/arrays/array.h"
#include "StandAlone/includer.h"
#include "StandAlone/module_file.h"
#include "StandAlone/tools.h"
#include "api/one_entry_point.h"
#include "api/settings.h"
#include "glslang_ext/matrix.h"

namespace glslx::command {
namespace {

using glslang_ext::MatrixTarget;

constexpr uint32_t kSubgroupScope = 3;

bool measures_arrays(const spirv::Module& module) {
  bool measures = false;
  for_each_in_functions(module, [&](spirv::InstId inst) {
    measures |=
        module[inst].opcode == spirv::Op::ArrayLength || module[inst].opcode == spirv::Op::UntypedArrayLengthKHR;
  });
  return measures;
}

std::string_view treatment_of_matrices(const glslang_ext::Result& result, const glslang_ext::Reflection& written,
                                       const glslang_ext::Reflection& built) {
  if (written.matrices.empty()) return "none";
  if (result.matrix_target == MatrixTarget::Emulate) return built.matrices.empty() ? "emulated" : "mixed";
  const auto tells_of_split = [](const glslang_ext::Note& note) { return note.message.starts_with("split"); };
  return std::ranges::any_of(result.matrix_notes, tells_of_split) ? "split" : "device";
}

}  // namespace

std::optional<std::string> KernelFile::read(const std::string& path) {
  name = path == kStandardStream ? "<stdin>" : path;
  FileContents file = path == kStandardStream ? read_standard_input() : read_file(path);
  if (file.error != 0) return std::strerror(file.error);
  sources.push_back(file.identity);
  if (starts_like_module(file.text) || extension_of(path) == "spv")
    return file.text.empty() ? "it is empty" : words_of_module(file.text, words);
  text = std::move(file.text);
  const std::optional<Stage> stage = stage_of_glslc_name(extension_of(path));
  if (stage && stage != Stage::Compute) return "its name says that it is no compute shader, and run takes only those";
  return std::nullopt;
}

Kernel::Kernel(const RunRequest& request, KernelFile& file, const Executor::Traits& device, std::vector<size_t> choices)
    : request_(request),
      file_(file),
      device_(device),
      choices_(std::move(choices)),
      options_(request.compiler.options) {
  if (!options_.vulkan)
    options_.vulkan = static_cast<glslang_ext::VulkanVersion>(std::min(device.usable.vulkan_minor.value_or(0), 3U));
  int64_t& subgroup_size = names.values[std::string(kSubgroupSizeName)] = device.subgroups.usual;
  for (size_t index = 0; index < choices_.size(); ++index) {
    const Parameter& parameter = request.parameters[index];
    if (parameter.kind == Parameter::Kind::SubgroupSize)
      subgroup_size = options_.matrices.subgroup_size = parse_count(value_of(index)).value_or(0);
    if (parameter.kind != Parameter::Kind::Macro) continue;
    options_.macros.push_back(glslang_ext::Macro::define(parameter.name, value_of(index)));
    if (int64_t number = 0; !names.evaluate(value_of(index), number)) names.values[parameter.name] = number;
  }
}

bool Kernel::fail(std::string message) {
  fault = std::move(message);
  return false;
}

bool Kernel::accept(glslang_ext::Result result, std::vector<uint32_t>& words) {
  for (glslang_ext::Diagnostic& diagnostic : result.diagnostics) {
    if (diagnostic.location.file.empty()) diagnostic.location.file = file_.name;
    if (diagnostic.severity == glslang_ext::Severity::Error || options_.warnings != glslang_ext::Warnings::None)
      diagnostics.push_back(std::move(diagnostic));
  }
  words = std::move(result.words);
  return result.status == glslang_ext::Status::Success;
}

glslang_ext::Result Kernel::compile(glslang_ext::Options options) {
  Includer includer(request_.compiler);
  options.include = std::ref(includer);
  glslang_ext::Result result = glslang_ext::compile({{file_.name, file_.text}}, options);
  includer.append_identities(file_.sources);
  return result;
}

bool Kernel::specialize() {
  words_ = file_.words;
  if (words_.empty()) {
    glslang_ext::Options as_written = options_;
    as_written.matrices = {};
    as_written.optimisation = glslang_ext::Optimisation::None;
    as_written.warnings = glslang_ext::Warnings::None;
    if (!accept(compile(as_written), words_)) return false;
  } else if (!options_.macros.empty()) {
    return fail("-D needs a shader, and this is a module");
  }
  return read_entry_point() && set_constants() && reflect() && pick_subgroups();
}

bool Kernel::reflect() {
  glslang_ext::ReflectResult result =
      glslang_ext::reflect_module(words_, {.specialization = options_.matrices.specialization});
  if (result.reflection) reflection_ = std::move(*result.reflection);
  return result.reflection || fail(result.error);
}

bool Kernel::read_entry_point() {
  if (!reflect()) return false;
  const std::vector<glslang_ext::ReflectedEntryPoint>& all = reflection_.entry_points;
  const auto is_wanted = [&](const glslang_ext::ReflectedEntryPoint& each) {
    return each.stage == glslang_ext::Stage::Compute &&
           (request_.entry_point.empty() || each.name == request_.entry_point);
  };
  const auto wanted = std::ranges::find_if(all, is_wanted);
  if (wanted == all.end())
    return fail("it has no entry point " + (request_.entry_point.empty() ? "" : quote(request_.entry_point) + " ") +
                "of a Vulkan compute shader");
  if (std::ranges::count_if(all, is_wanted) > 1)
    return fail("it has several entry points; pick one, such as --entry-point " + wanted->name);
  if (all.size() == 1) return true;
  words_ = glslang_ext::keep_only_entry_point(words_, wanted - all.begin());
  return reflect();
}

void Kernel::name_constant(const glslang_ext::SpecializationConstant& constant, uint64_t bits) {
  Array value{glslang_ext::scalar_of(constant.type).value_or(Scalar::Float32)};
  value.append_bits(bits);
  if (!constant.name.empty() && !is_float(value.type))
    names.values[constant.name] = static_cast<int64_t>(std::min(value.value(0), 0x1p62));
}

void Kernel::name_workgroup_size(bool is_settled) {
  for (size_t axis = 0; axis < reflection_.workgroup_size.size(); ++axis) {
    const glslang_ext::Size& size = reflection_.workgroup_size[axis];
    if (is_settled || !size.is_specialized) names.values[std::string("local_size_") + "xyz"[axis]] = size.value;
  }
}

bool Kernel::set_constants() {
  const std::vector<glslang_ext::SpecializationConstant> constants = settable_constants(reflection_);
  std::map<uint32_t, size_t> pending;  // The parameter of each id.
  for (size_t index = 0; index < choices_.size(); ++index) {
    const Parameter& parameter = request_.parameters[index];
    if (parameter.kind != Parameter::Kind::Constant) continue;
    const glslang_ext::SpecializationConstant* constant = find_constant(constants, parameter.name);
    if (constant == nullptr) return fail(unknown_constant(constants, parameter.name));
    if (const auto [other, is_new] = pending.try_emplace(constant->id, index); !is_new)
      return fail(quote(request_.parameters[other->second].name) + " and " + quote(parameter.name) +
                  " are one constant, so give only one of them");
  }
  name_workgroup_size(/*is_settled=*/false);
  for (const glslang_ext::SpecializationConstant& each : constants) {
    if (!pending.contains(each.id)) name_constant(each, each.default_bits);
  }
  // An expression waits for the constants that it names.
  std::string obstacle;
  const auto try_to_set = [&](const std::pair<const uint32_t, size_t>& entry) {
    const std::string& name = request_.parameters[entry.second].name;
    uint64_t bits = 0;
    const std::optional<std::string> wrong =
        names.evaluate_as(glslang_ext::scalar_of(find_constant(constants, name)->type).value_or(Scalar::Uint8),
                          value_of(entry.second), bits);
    if (wrong && obstacle.empty()) obstacle = "--specialize " + name + ": " + *wrong;
    if (wrong) return false;
    options_.matrices.specialization[entry.first] = bits;
    for (const glslang_ext::SpecializationConstant& each : constants) {
      if (each.id == entry.first) name_constant(each, bits);
    }
    return true;
  };
  while (std::erase_if(pending, try_to_set) != 0) obstacle.clear();
  return pending.empty() || fail(obstacle);
}

bool Kernel::pick_subgroups() {
  const auto& [x, y, z] = reflection_.workgroup_size;
  name_workgroup_size(/*is_settled=*/true);
  SubgroupOffer offer = device_.subgroups;
  const uint32_t given = options_.matrices.subgroup_size;
  if (!offer.can_require_size && given != 0 && given != offer.usual)
    return fail("the device cannot be held to any subgroup size but " + std::to_string(offer.usual));
  const bool is_settled = given != 0 || request_.names_subgroup_size;
  const bool has_matrices =
      std::ranges::any_of(reflection_.matrices, [](const auto& each) { return each.scope.value == kSubgroupScope; });
  if (!is_settled && !has_matrices) return true;
  if (is_settled) offer.usual = offer.smallest = offer.largest = given != 0 ? given : offer.usual;
  subgroups_ = choose_subgroups(offer, {x.value, y.value, z.value});
  subgroups_.requires_size = device_.subgroups.has_choice();
  options_.matrices.subgroup_size = subgroups_.size;
  return true;
}

/// A driver may crash on a module that is not valid.
bool Kernel::validate(const std::vector<uint32_t>& words) {
  if (!has_validator()) return true;
  const glslang_ext::VulkanVersion vulkan = options_.vulkan.value_or(glslang_ext::VulkanVersion::V1_3);
  const glslang_ext::spirv_tools::Outcome outcome =
      available_spirv_tools()->validate(words, {vulkan, glslang_ext::default_spirv_version(vulkan)});
  return outcome.ok || fail("the module is not valid: " + outcome.message);
}

bool Kernel::build(MatrixTarget target, Pipeline& pipeline, DebugOutput& output) {
  glslang_ext::Options options = options_;
  options.matrices.target = target;
  options.matrices.device = device_.usable;
  // With any value, the constants that have none count with their defaults.
  options.matrices.specialization.try_emplace(UINT32_MAX, 0);
  const glslang_ext::Result result =
      file_.words.empty() ? compile(options) : convert_matrices(words_, options.matrices);
  if (!accept(result, pipeline.words) || (!file_.words.empty() && !validate(pipeline.words))) return false;
  for (glslang_ext::Note note : result.matrix_notes) {
    if (note.location.file.empty()) note.location.file = file_.name;
    notes.push_back(std::move(note));
  }

  uint32_t free_binding = 0;
  for (const glslang_ext::DescriptorBinding& each : reflection_.descriptors)
    free_binding = std::max(free_binding, each.set == 0 ? each.binding + 1 : 0);
  spirv::ReadResult read = spirv::read(pipeline.words);
  if (!read.module) return fail(read.error.message);
  if (output.instrument(*read.module, free_binding)) pipeline.words = write(*read.module);
  glslang_ext::ReflectResult built =
      glslang_ext::reflect_module(pipeline.words, {.specialization = options_.matrices.specialization});
  if (!built.reflection) return fail(built.error);
  pipeline.reflection = std::move(*built.reflection);
  pipeline.specialization = options_.matrices.specialization;
  pipeline.subgroups = subgroups_;
  pipeline.measures_buffers = measures_arrays(*read.module);
  matrices_ = treatment_of_matrices(result, reflection_, pipeline.reflection);
  return true;
}

}  // namespace glslx::command
