#include "api/reflect_constants.h"

#include <algorithm>

#include "SPIRV/module/inspect.h"
#include "SPIRV/module/reader.h"
#include "SPIRV/module/workgroup.h"

namespace glslang_ext::reflection {

ScalarType scalar_type_of(const spv::Module& module, spv::ResultId type) {
  using spv::Op;
  const spv::Instruction& inst = module.definition_of(type);
  if (inst.opcode == Op::TypeBool) return ScalarType::Bool;
  if (const std::optional<spv::FPEncoding> encoding = spv::encoding_of(module, inst)) {
    if (encoding == spv::FPEncoding::BFloat16KHR) return ScalarType::BFloat16;
    if (encoding == spv::FPEncoding::Float8E4M3EXT) return ScalarType::FloatE4M3;
    return encoding == spv::FPEncoding::Float8E5M2EXT ? ScalarType::FloatE5M2 : ScalarType::Other;
  }
  const auto pick = [&](ScalarType for_float, ScalarType with_sign, ScalarType without_sign) {
    if (inst.opcode == Op::TypeFloat) return for_float;
    return module.operands(inst)[1] != 0 ? with_sign : without_sign;
  };
  switch (spv::width_of(module, inst)) {
    case 8: return pick(ScalarType::Other, ScalarType::Int8, ScalarType::Uint8);
    case 16: return pick(ScalarType::Float16, ScalarType::Int16, ScalarType::Uint16);
    case 32: return pick(ScalarType::Float32, ScalarType::Int32, ScalarType::Uint32);
    case 64: return pick(ScalarType::Float64, ScalarType::Int64, ScalarType::Uint64);
    default: return ScalarType::Other;
  }
}

Size SizeReader::operator()(spv::ResultId constant) const {
  return {static_cast<uint32_t>(values.value(constant).value_or(0)), defaults.is_open(constant),
          defaults.spec_id(constant)};
}

Reflection reflect_constants(const spv::Module& module, const SizeReader& size_of) {
  using spv::Op;
  Reflection result;
  std::unordered_map<spv::ResultId, spv::InstId> names;
  for (const spv::InstId id : module.section(spv::Section::Names)) {
    if (module[id].opcode == Op::Name) names[module.operands(id)[0]] = id;
  }
  std::ranges::transform(workgroup_size(module), result.workgroup_size.begin(), [&](spv::WorkgroupExtent extent) {
    return extent.constant != 0 ? size_of(extent.constant) : Size{extent.literal, false, {}};
  });
  for (const spv::InstId id : module.section(spv::Section::Globals)) {
    const spv::Instruction& inst = module[id];
    if (const std::optional<spv::Word> constant_id = size_of.defaults.spec_id(inst.result)) {
      const auto name = names.find(inst.result);
      result.specialization_constants.push_back(
          {name != names.end() ? spv::read_string(module.operands(name->second).subspan(1)) : "", *constant_id,
           scalar_type_of(module, inst.type), size_of.defaults.value(inst.result).value_or(0)});
    }
    const bool is_khr = inst.opcode == Op::TypeCooperativeMatrixKHR;
    if (!is_khr && inst.opcode != Op::TypeCooperativeMatrixNV) continue;
    const spv::Operands words = module.operands(inst);
    result.matrices.push_back({is_khr ? MatrixDialect::Khr : MatrixDialect::Nv, scalar_type_of(module, words[0]),
                               size_of(words[1]), size_of(words[2]), size_of(words[3]),
                               is_khr ? std::optional(size_of(words[4])) : std::nullopt});
  }
  std::ranges::stable_sort(result.specialization_constants, {}, &SpecializationConstant::id);
  return result;
}

Reflection reflect_constants(const spv::Module& module) {
  const spv::ConstantValues defaults(module);
  return reflect_constants(module, {defaults, defaults});
}

Reflection reflect_constants(const std::vector<uint32_t>& words) {
  const spv::ReadResult read = spv::read(words);
  return read.module ? reflect_constants(*read.module) : Reflection();
}

}  // namespace glslang_ext::reflection
