#include "SPIRV/emulate/block_size.h"

#include <algorithm>
#include <bit>

#include "SPIRV/module/inspect.h"
#include "SPIRV/rewrite/pointer_path.h"

namespace glslx::spirv {
namespace {

/// The bytes of a type with an explicit layout. Only the last array's length may be specialized.
struct Footprint {
  ResultId end = 0;
  Word scalar_alignment = 1;
  Word std430_alignment = 1;
  bool keeps_std430 = true;
};

class Measurer {
 public:
  explicit Measurer(Editor& editor) : editor_(editor), module_(editor.module()) {}

  Footprint of(ResultId type) {
    if (const auto known = known_.find(type); known != known_.end()) return known->second;
    Footprint found{editor_.number(0)};
    if (++depth_ <= limits::kNesting) found = measure(type);
    --depth_;
    return known_[type] = found;
  }

 private:
  Footprint measure(ResultId type) {
    const Words operands(module_.operands_of(type));
    switch (module_.opcode_of(type)) {
      case Op::TypeStruct: return of_struct(type, operands);
      case Op::TypePointer: return {editor_.number(8), 8, 8};
      case Op::TypeMatrix: return of(operands[0]);
      case Op::TypeArray:
      case Op::TypeRuntimeArray: {
        Footprint array = of(operands[0]);
        const Word stride = editor_.attachments().find(type, Decoration::ArrayStride).value_or(0);
        array.end = operands.size() > 1 ? editor_.multiply_by(editor_.as_uint(operands[1]), stride) : editor_.number(0);
        array.keeps_std430 &= stride % array.std430_alignment == 0;
        return array;
      }
      default: {
        const Word bytes = std::max(packed_size(module_, type), 1U);
        const Word scalar = module_.opcode_of(type) == Op::TypeVector ? packed_size(module_, operands[0]) : bytes;
        return {editor_.number(bytes), std::max(scalar, 1U), std::min(std::bit_ceil(bytes), 4 * std::max(scalar, 1U))};
      }
    }
  }

  Footprint of_struct(ResultId type, const Words& members) {
    const Attachments& attachments = editor_.attachments();
    Footprint whole{editor_.number(0)};
    Word last_offset = 0;
    for (Word index = 0; index < members.size(); ++index) {
      Footprint member = of(members[index]);
      if (module_.opcode_of(members[index]) == Op::TypeMatrix) {
        const Operands matrix = module_.operands_of(members[index]);
        const Word lines =
            attachments.annotation(type, Decoration::RowMajor, index) ? module_.operands_of(matrix[0])[1] : matrix[1];
        member.end = editor_.number(lines * attachments.find(type, Decoration::MatrixStride, index).value_or(0));
      }
      const Word offset = attachments.find(type, Decoration::Offset, index).value_or(0);
      whole.scalar_alignment = std::max(whole.scalar_alignment, member.scalar_alignment);
      whole.std430_alignment = std::max(whole.std430_alignment, member.std430_alignment);
      whole.keeps_std430 &= member.keeps_std430 && offset % member.std430_alignment == 0;
      if (offset >= last_offset) whole.end = editor_.add_number(member.end, last_offset = offset);
    }
    return whole;
  }

  Editor& editor_;
  const Module& module_;
  std::map<ResultId, Footprint> known_;
  uint32_t depth_ = 0;
};

}  // namespace

/// SPIR-V does not say how much padding ends a struct. If the load starts in an array of such blocks, its stride tells.
/// Otherwise the block is padded as in std430, unless its offsets show that it has the scalar layout.
ResultId decode_block_size(Editor& editor, InstId load, ResultId block_type, ResultId array_pointer) {
  const Module& module = editor.module();
  Measurer measurer(editor);
  const Footprint block = measurer.of(block_type);
  const auto padded = [&](Word alignment) {
    return editor.multiply_by(editor.divide_up(block.end, alignment), alignment);
  };
  const Words containers = follow_pointer(module, editor.attachments(), array_pointer).containers;
  const ResultId element = pointee_of(module, module.type_of(array_pointer));
  const Word stride =
      containers.empty() ? 0 : editor.attachments().find(containers.back(), Decoration::ArrayStride).value_or(0);
  const bool is_like_element = stride != 0 && measurer.of(element).end == block.end;
  if (is_like_element && module.opcode_of(element) == Op::TypeStruct) return editor.number(stride);

  const ResultId scalar = padded(block.scalar_alignment);
  if (!block.keeps_std430 || (is_like_element && integer_constant(module, scalar) == stride)) return scalar;
  const ResultId std430 = padded(block.std430_alignment);
  const std::optional<uint64_t> fewest = integer_constant(module, scalar);
  const std::optional<uint64_t> most = integer_constant(module, std430);
  if (fewest && most && fewest != most && !(is_like_element && most == stride)) {
    editor.warn(FindingId::DecodeBlockSize, load,
                {"the decode function's block counts as ", std::to_string(*most), " bytes as in std430, and not as ",
                 std::to_string(*fewest), " as in the scalar layout, since SPIR-V does not tell which it has; ",
                 "load from an array of such blocks, or end the block with a member that pads it"});
  }
  return std430;
}

}  // namespace glslx::spirv
