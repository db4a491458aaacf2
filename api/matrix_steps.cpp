#include "api/matrix_steps.h"

#include "SPIRV/convert/convert.h"
#include "SPIRV/emulate/emulate.h"
#include "SPIRV/matrix/device.h"
#include "SPIRV/matrix/verify.h"
#include "SPIRV/module/grammar_names.h"

namespace glslang_ext {
namespace {

namespace spv = glslx::spirv;

spv::DeviceMatrices matrices_of(const Device& device) {
  spv::DeviceMatrices result{.shapes = {},
                             .largest_flexible_size = device.largest_flexible_dimension,
                             .features = {},
                             .extensions = device.extensions};
  for (const std::vector<DeviceMatrix>* list : {&device.khr, &device.flexible, &device.nv}) {
    for (const DeviceMatrix& entry : *list) {
      result.shapes.push_back({list == &device.nv ? glslx::MatrixDialect::Nv : glslx::MatrixDialect::Khr,
                               list == &device.flexible,
                               {entry.m, entry.n, entry.k},
                               {entry.a_type, entry.b_type, entry.c_type, entry.result_type},
                               entry.scope,
                               entry.saturating_accumulation,
                               entry.workgroup_invocations});
    }
  }
  using spv::Capability;
  for (const auto& [is_present, feature] :
       {std::pair(device.has_reductions, Capability::CooperativeMatrixReductionsNV),
        std::pair(device.has_conversions, Capability::CooperativeMatrixConversionsNV),
        std::pair(device.has_per_element_operations, Capability::CooperativeMatrixPerElementOperationsNV),
        std::pair(device.has_tensor_addressing, Capability::CooperativeMatrixTensorAddressingNV),
        std::pair(device.has_block_loads, Capability::CooperativeMatrixBlockLoadsNV)}) {
    if (is_present) result.features.push_back(feature);
  }
  return result;
}

Retargeted take_to(MatrixTarget target, spv::Module& module, const MatrixOptions& options) {
  Retargeted result{target, {}};
  spv::Assumptions assumptions = assumptions_of(options);
  const uint32_t subgroup_size =
      options.subgroup_size == 0 && options.device ? options.device->subgroup_size : options.subgroup_size;
  if (target == MatrixTarget::Emulate) {
    emulate_matrices(module, assumptions, {subgroup_size}, result.findings);
    result.has_changed = true;
  } else if (target != MatrixTarget::AsWritten) {
    result.has_changed =
        convert_matrices(module, target == MatrixTarget::Khr ? glslx::MatrixDialect::Khr : glslx::MatrixDialect::Nv,
                         assumptions, subgroup_size, result.findings);
  }
  // A choice must hold for the sizes that the pipeline gets, and not merely for some.
  assumptions.takes_defaults |= options.target == MatrixTarget::Auto;
  if (options.device && result.findings.error_count() == 0) {
    check_against_device(spv::Inspector(module, assumptions), matrices_of(*options.device), result.findings);
  }
  return result;
}

Retargeted choose_target(spv::Module& module, const MatrixOptions& options) {
  for (const MatrixTarget target : {MatrixTarget::Khr, MatrixTarget::Nv}) {
    spv::Module attempt = module;
    Retargeted result = take_to(target, attempt, options);
    if (result.findings.error_count() != 0) continue;
    module = std::move(attempt);
    return result;
  }
  return take_to(MatrixTarget::Emulate, module, options);
}

}  // namespace

bool has_matrices(const spv::Module& module) {
  const auto has = [&](glslx::MatrixDialect dialect) { return static_cast<bool>(first_matrix_type(module, dialect)); };
  return has(glslx::MatrixDialect::Khr) || has(glslx::MatrixDialect::Nv) || has(glslx::MatrixDialect::Intel);
}

spv::Assumptions assumptions_of(const MatrixOptions& options) {
  return {static_cast<spv::Numbering>(options.intel_numbering), options.specialization,
          !options.specialization.empty()};
}

Retargeted retarget(spv::Module& module, const spv::Requirements& declared, const MatrixOptions& options) {
  Retargeted result;
  verify_matrices(spv::Inspector(module, assumptions_of(options)), declared, result.findings);
  // Only matrices need the memory model, and they will be gone.
  if (options.target == MatrixTarget::Emulate) result.findings.drop(spv::FindingId::MemoryModel);
  if (!has_matrices(module)) return result;
  if (options.target == MatrixTarget::Auto && !options.device) {
    result.findings.report(spv::FindingId::CannotConvert, {},
                           {"the dialect can be chosen only for a device: give --device"});
  }
  if (result.findings.error_count() != 0) return result;

  const Retargeted converted =
      options.target == MatrixTarget::Auto ? choose_target(module, options) : take_to(options.target, module, options);
  result.target = converted.target;
  result.has_changed = converted.has_changed;
  result.findings.append(converted.findings);
  return result;
}

std::vector<spv::InstId> places_of(const spv::Module& module, const spv::Findings& findings) {
  std::vector<spv::InstId> places;
  if (findings.all().empty()) return places;
  const spv::IdTable<spv::InstId> uses = first_uses_of_types(module);
  for (const spv::Finding& finding : findings.all()) {
    const spv::InstId use = finding.inst ? uses.get(module[finding.inst].result) : spv::InstId();
    places.push_back(use ? use : finding.inst);
  }
  return places;
}

Diagnostic to_public(const spv::Module& module, const spv::Finding& finding) {
  const std::string subject = finding.inst ? name_of(module[finding.inst].opcode) + ": " : "";
  return {is_error(finding.id) ? Severity::Error : Severity::Warning,
          std::string(name_of(finding.id)),
          subject + finding.message,
          {},
          {}};
}

}  // namespace glslang_ext
