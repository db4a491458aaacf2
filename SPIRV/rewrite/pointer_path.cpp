#include "SPIRV/rewrite/pointer_path.h"

#include "SPIRV/module/inspect.h"

namespace glslx::spirv {
namespace {

/// The instruction that derives a pointer from an earlier one, or none.
InstId step_back(const Module& module, ResultId pointer) {
  const Instruction& inst = module.definition_of(pointer);
  if (!is_access_chain(inst.opcode) && inst.opcode != Op::CopyObject) return {};
  return module.operands(inst)[0] != pointer ? module.definition(pointer) : InstId();
}

}  // namespace

ResultId root_of(const Module& module, ResultId pointer) {
  // The bound ends a cycle, which no valid module has.
  for (Word steps = 0; step_back(module, pointer) && steps < module.id_bound(); ++steps)
    pointer = module.operands_of(pointer)[0];
  return pointer;
}

PointerPath follow_pointer(const Module& module, const Attachments& attachments, ResultId pointer) {
  PointerPath path;
  path.root = root_of(module, pointer);
  for (; pointer != path.root; pointer = module.operands_of(pointer)[0]) {
    const Operands step = module.operands_of(pointer).subspan(1);
    for (size_t at = step.size(); at-- > 0;) path.indices.push_back(step[at]);
    path.is_nonuniform |= attachments.has(pointer, Decoration::NonUniform);
  }
  std::ranges::reverse(path.indices);
  ResultId type = pointee_of(module, module.type_of(path.root));
  if (storage_of(module, module.type_of(path.root)) == StorageClass::StorageBuffer &&
      is_array_type(module.opcode_of(type)) && !path.indices.empty())
    path.is_nonuniform |= attachments.has(path.indices[0], Decoration::NonUniform);
  for (const ResultId index : path.indices) {
    path.containers.push_back(type);
    const bool is_struct = module.opcode_of(type) == Op::TypeStruct;
    type = module.operands_of(type)[is_struct ? integer_constant(module, index).value_or(0) : 0];
  }
  return path;
}

ResultId byte_offset(Editor& editor, const PointerPath& path) {
  const Module& module = editor.module();
  const Attachments& attachments = editor.attachments();
  ResultId offset = editor.number(0);
  // Of the member that the path is in. They count only if that is made of matrices.
  Word matrix_stride = 0;
  bool is_row_major = false;
  for (uint32_t at = 0; at < path.indices.size(); ++at) {
    const ResultId type = path.containers[at];
    const Op kind = module.opcode_of(type);
    if (kind == Op::TypeStruct) {
      const auto member = static_cast<Word>(integer_constant(module, path.indices[at]).value_or(0));
      const std::optional<Word> stride = attachments.find(type, Decoration::MatrixStride, member);
      matrix_stride = stride.value_or(0);
      is_row_major = stride && attachments.annotation(type, Decoration::RowMajor, member);
      offset = editor.add_number(offset, attachments.find(type, Decoration::Offset, member).value_or(0));
      continue;
    }
    const ResultId part = module.operands_of(type)[0];
    Word stride = is_row_major ? matrix_stride : packed_size(module, part);
    if (kind == Op::TypeMatrix)
      stride = is_row_major ? packed_size(module, module.operands_of(part)[0]) : matrix_stride;
    // An array of descriptors has no stride.
    if (is_array_type(kind)) stride = attachments.find(type, Decoration::ArrayStride).value_or(0);
    offset = editor.add(offset, editor.multiply_by(editor.as_uint(path.indices[at]), stride));
  }
  return offset;
}

bool PointerPath::has_integer_indices(const Module& module) const {
  return std::ranges::all_of(indices,
                             [&](ResultId index) { return module.opcode_of(module.type_of(index)) == Op::TypeInt; });
}

Words aligned_to(Words memory, Word bytes) {
  if (memory.size() > 1 && (memory[0] & MemoryAccess::Aligned) != 0) memory[1] = std::min(memory[1], bytes);
  return memory;
}

Word packed_size(const Module& module, ResultId type) {
  if (module.opcode_of(type) != Op::TypeVector) return width_of(module, type) / 8;
  return width_of(module, module.operands_of(type)[0]) / 8 * module.operands_of(type)[1];
}

}  // namespace glslx::spirv
