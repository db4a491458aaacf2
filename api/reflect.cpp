#include "glslang_ext/reflect.h"

#include <algorithm>

#include "SPIRV/module/constant_values.h"
#include "SPIRV/module/inspect.h"
#include "SPIRV/module/reader.h"
#include "SPIRV/module/workgroup.h"

namespace glslang_ext {
namespace {

namespace spv = glslx::spirv;
using spv::Op;

ScalarType scalar_type_of(const spv::Module& module, spv::ResultId type) {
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

Size size_of(const spv::ConstantValues& values, spv::ResultId constant) {
  return {static_cast<uint32_t>(values.value(constant).value_or(0)), values.is_open(constant),
          values.spec_id(constant)};
}

class Reflector {
 public:
  explicit Reflector(const spv::Module& module) : module_(module), values_(module) {}

  Reflection run() {
    for (const spv::InstId id : module_.section(spv::Section::Names)) {
      if (module_[id].opcode == Op::Name) names_[module_.operands(id)[0]] = id;
    }
    std::ranges::transform(workgroup_size(module_), result_.workgroup_size.begin(), [&](spv::WorkgroupExtent extent) {
      return extent.constant != 0 ? size_of(values_, extent.constant) : Size{extent.literal, false, {}};
    });
    for (const spv::InstId id : module_.section(spv::Section::Globals)) read_global(module_[id]);
    std::ranges::stable_sort(result_.specialization_constants, {}, &SpecializationConstant::id);
    return std::move(result_);
  }

 private:
  Size size(const spv::Instruction& inst, size_t index) const {
    return size_of(values_, module_.operands(inst)[index]);
  }

  void read_global(const spv::Instruction& inst) {
    if (const std::optional<spv::Word> id = values_.spec_id(inst.result)) {
      const auto name = names_.find(inst.result);
      result_.specialization_constants.push_back(
          {name != names_.end() ? spv::read_string(module_.operands(name->second).subspan(1)) : "", *id,
           scalar_type_of(module_, inst.type), values_.value(inst.result).value_or(0)});
    }
    const bool is_khr = inst.opcode == Op::TypeCooperativeMatrixKHR;
    if (!is_khr && inst.opcode != Op::TypeCooperativeMatrixNV) return;
    result_.matrices.push_back({is_khr ? MatrixDialect::Khr : MatrixDialect::Nv,
                                scalar_type_of(module_, module_.operands(inst)[0]), size(inst, 1), size(inst, 2),
                                size(inst, 3), is_khr ? std::optional(size(inst, 4)) : std::nullopt});
  }

  const spv::Module& module_;
  const spv::ConstantValues values_;
  std::unordered_map<spv::ResultId, spv::InstId> names_;
  Reflection result_;
};

}  // namespace

std::optional<Reflection> reflect(const std::vector<uint32_t>& words) {
  const spv::ReadResult read = spv::read(words);
  if (!read.module) return std::nullopt;
  return Reflector(*read.module).run();
}

}  // namespace glslang_ext
