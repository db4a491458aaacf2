#include "SPIRV/emulate/tensor_state.h"

#include "SPIRV/module/inspect.h"

namespace glslx::spirv {
namespace {

constexpr Word kMostDimensions = 5;

// A struct has one member for each dimension in each of its lists, and then its single values.
enum class LayoutList : uint8_t { BlockSize, Dimension, Stride, Offset, Span, ClampValue };
enum class ViewList : uint8_t { Dimension, Stride, Clip };
constexpr Word kClipValues = 4;

Word member_count(const Emulation& emulation, ResultId type) {
  const Word dimensions = dimension_count(emulation, type);
  return emulation.editor.module().opcode_of(type) == Op::TypeTensorLayoutNV
             ? word(LayoutList::ClampValue) * dimensions + 1
             : word(ViewList::Clip) * dimensions + kClipValues;
}

/// A layout or a view whose members are read and replaced.
class TensorValue {
 public:
  TensorValue(Emulation& emulation, ResultId type, ResultId value)
      : editor_(emulation.editor), type_(type), value_(value), dimensions_(dimension_count(emulation, type)) {}

  ResultId value() const { return value_; }
  Word dimensions() const { return dimensions_; }

  template <class List>
  Words get(List list, std::optional<Word> count = std::nullopt) {
    Words values;
    for (Word at = 0; at < count.value_or(dimensions_); ++at)
      values.push_back(editor_.extract(value_, editor_.uint_type(), word(list) * dimensions_ + at));
    return values;
  }

  template <class List>
  void set(List list, const Words& values) {
    for (Word at = 0; at < values.size(); ++at)
      value_ = editor_.builder().emit(Op::CompositeInsert, type_, {values[at], value_, word(list) * dimensions_ + at});
  }

 private:
  Editor& editor_;
  ResultId type_;
  ResultId value_;
  Word dimensions_;
};

/// The strides of a dense array with these lengths.
Words dense_strides(Editor& editor, const Words& lengths) {
  Words strides = Words::filled(lengths.size(), editor.number(1));
  for (size_t at = lengths.size() - 1; at-- > 0;) strides[at] = editor.multiply(strides[at + 1], lengths[at + 1]);
  return strides;
}

void set_layout_dimensions(Editor& editor, TensorValue& layout, const Words& lengths) {
  Words blocks = layout.get(LayoutList::BlockSize);
  for (Word at = 1; at < blocks.size(); ++at) blocks[at] = editor.quotient_up(lengths[at], blocks[at]);
  layout.set(LayoutList::Dimension, lengths);
  layout.set(LayoutList::Span, lengths);
  layout.set(LayoutList::Offset, Words::filled(lengths.size(), editor.number(0)));
  layout.set(LayoutList::Stride, dense_strides(editor, blocks));
}

/// `given` has an offset and a span for each dimension.
void slice(Editor& editor, TensorValue& layout, const Words& given) {
  Words offsets = layout.get(LayoutList::Offset);
  Words spans;
  for (size_t at = 0; at < offsets.size(); ++at) {
    offsets[at] = editor.add(offsets[at], given[2 * at]);
    spans.push_back(given[2 * at + 1]);
  }
  layout.set(LayoutList::Offset, offsets);
  layout.set(LayoutList::Span, spans);
}

struct Setter {
  Op opcode;
  Op type;
  Word values_per_dimension;
  Word single_values;
};
constexpr Setter kSetters[] = {{Op::CreateTensorLayoutNV, Op::TypeTensorLayoutNV, 0, 0},
                               {Op::TensorLayoutSetBlockSizeNV, Op::TypeTensorLayoutNV, 1, 0},
                               {Op::TensorLayoutSetDimensionNV, Op::TypeTensorLayoutNV, 1, 0},
                               {Op::TensorLayoutSetStrideNV, Op::TypeTensorLayoutNV, 1, 0},
                               {Op::TensorLayoutSliceNV, Op::TypeTensorLayoutNV, 2, 0},
                               {Op::TensorLayoutSetClampValueNV, Op::TypeTensorLayoutNV, 0, 1},
                               {Op::CreateTensorViewNV, Op::TypeTensorViewNV, 0, 0},
                               {Op::TensorViewSetDimensionNV, Op::TypeTensorViewNV, 1, 0},
                               {Op::TensorViewSetStrideNV, Op::TypeTensorViewNV, 1, 0},
                               {Op::TensorViewSetClipNV, Op::TypeTensorViewNV, 0, kClipValues}};

void apply_setter(Editor& editor, Op opcode, TensorValue& tensor, const Words& given) {
  switch (opcode) {
    case Op::CreateTensorLayoutNV:
      return tensor.set(LayoutList::BlockSize, Words::filled(tensor.dimensions(), editor.number(1)));
    case Op::TensorLayoutSetBlockSizeNV: return tensor.set(LayoutList::BlockSize, given);
    case Op::TensorLayoutSetDimensionNV: return set_layout_dimensions(editor, tensor, given);
    case Op::TensorLayoutSetStrideNV: return tensor.set(LayoutList::Stride, given);
    case Op::TensorLayoutSliceNV: return slice(editor, tensor, given);
    case Op::TensorLayoutSetClampValueNV: return tensor.set(LayoutList::ClampValue, given);
    case Op::CreateTensorViewNV:
      return tensor.set(ViewList::Clip,
                        {editor.number(0), editor.number(UINT32_MAX), editor.number(0), editor.number(UINT32_MAX)});
    case Op::TensorViewSetDimensionNV:
      tensor.set(ViewList::Dimension, given);
      return tensor.set(ViewList::Stride, dense_strides(editor, given));
    case Op::TensorViewSetStrideNV: return tensor.set(ViewList::Stride, given);
    default: return tensor.set(ViewList::Clip, given);
  }
}

}  // namespace

Word dimension_count(const Emulation& emulation, ResultId type) {
  return static_cast<Word>(emulation.facts.values().value(emulation.editor.module().operands_of(type)[0]).value_or(0));
}

void check_tensor_types(Emulation& emulation) {
  Editor& editor = emulation.editor;
  const Module& module = editor.module();
  for (const InstId inst : module.section(Section::Globals)) {
    if (!is_tensor_type(module[inst].opcode)) continue;
    const Word dimensions = dimension_count(emulation, module[inst].result);
    const Operands operands = module.operands(inst);
    const bool is_view = module[inst].opcode == Op::TypeTensorViewNV;
    bool is_valid =
        dimensions >= 1 && dimensions <= kMostDimensions && operands.size() == 2 + (is_view ? dimensions : 0);
    for (size_t at = 0; at < operands.size(); ++at) {
      is_valid &= is_constant(module.opcode_of(operands[at])) &&
                  module.opcode_of(module.type_of(operands[at])) == (is_view && at == 1 ? Op::TypeBool : Op::TypeInt);
    }
    if (!is_valid) editor.refuse(inst, {"it must have 1 to 5 dimensions, and the constants that go with them"});
  }
}

TensorLayout read_layout(Emulation& emulation, ResultId value) {
  const ResultId type = emulation.editor.module().type_of(value);
  TensorValue layout(emulation, type, value);
  return {emulation.editor.as_uint(emulation.editor.module().operands_of(type)[1]),
          layout.get(LayoutList::BlockSize),
          layout.get(LayoutList::Dimension),
          layout.get(LayoutList::Stride),
          layout.get(LayoutList::Offset),
          layout.get(LayoutList::Span),
          layout.get(LayoutList::ClampValue, 1)[0]};
}

TensorView read_view(Emulation& emulation, ResultId value) {
  Editor& editor = emulation.editor;
  const ResultId type = editor.module().type_of(value);
  const ResultId has_dimensions = editor.module().operands_of(type)[1];
  Words permutation(editor.module().operands_of(type).subspan(2));
  for (ResultId& each : permutation) each = editor.as_uint(each);
  TensorValue view(emulation, type, value);
  const Words clip = view.get(ViewList::Clip, kClipValues);
  return {has_dimensions,     permutation,       view.get(ViewList::Dimension), view.get(ViewList::Stride),
          {clip[0], clip[2]}, {clip[1], clip[3]}};
}

bool emulate_tensor_setter(Emulation& emulation, InstId id) {
  Editor& editor = emulation.editor;
  Module& module = editor.module();
  const Instruction inst = module[id];
  const Setter* setter = std::ranges::find(kSetters, inst.opcode, &Setter::opcode);
  if (setter == std::end(kSetters)) return false;
  const Word count = setter->values_per_dimension * dimension_count(emulation, inst.type) + setter->single_values;
  const ResultId old = module.operands(inst)[0];
  Words given(module.operands(inst).subspan(1));
  if (module.opcode_of(inst.type) != setter->type || given.size() != count ||
      (count != 0 && module.type_of(old) != inst.type)) {
    editor.refuse(id, {"its operands do not fit its type"});
    return true;
  }
  for (ResultId& each : given) each = editor.as_uint(each);
  TensorValue tensor(emulation, inst.type, count != 0 ? old : editor.builder().null_constant(inst.type));
  apply_setter(editor, inst.opcode, tensor, given);
  module.rewrite(id, Op::CopyObject, {tensor.value()});
  return true;
}

void rewrite_tensor_types(Emulation& emulation) {
  Module& module = emulation.editor.module();
  for (const InstId inst : std::vector(module.section(Section::Globals))) {
    if (!is_tensor_type(module[inst].opcode)) continue;
    const Word count = member_count(emulation, module[inst].result);
    module.rewrite(inst, Op::TypeStruct, Words::filled(count, emulation.editor.uint_type()));
  }
}

}  // namespace glslx::spirv
