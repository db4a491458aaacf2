#include "SPIRV/emulate/tensor_address.h"

#include "SPIRV/module/inspect.h"

namespace glslx::spirv {

TensorAddressing::TensorAddressing(Emulation& emulation, ResultId layout, ResultId view, ResultId columns,
                                   bool is_store)
    : editor_(emulation.editor), layout_(read_layout(emulation, layout)), columns_(columns), is_store_(is_store) {
  if (view != 0) view_ = read_view(emulation, view);
}

/// The end of a clip is never computed, since the default span is the largest integer.
ResultId TensorAddressing::is_accessed(Pair at) {
  ResultId is_in_clip = editor_.truth();
  if (!view_) return is_in_clip;
  for (const size_t axis : {kRowAxis, kColumnAxis}) {
    const ResultId offset = view_->clip_offset[axis];
    const ResultId is_unbounded = editor_.equals(view_->clip_span[axis], UINT32_MAX);
    const ResultId is_before_end = editor_.is_less(editor_.subtract(at[axis], offset), view_->clip_span[axis]);
    is_in_clip = editor_.both(is_in_clip, editor_.compute(Op::UGreaterThanEqual, at[axis], offset));
    is_in_clip = editor_.both(is_in_clip, editor_.either(is_unbounded, is_before_end));
  }
  return is_in_clip;
}

/// The digits of an index, for lengths of which the last counts fastest.
Words TensorAddressing::split_index(ResultId index, const Words& lengths) {
  Words digits = lengths;
  for (size_t at = lengths.size(); at-- > 0;) {
    digits[at] = editor_.modulo(index, lengths[at]);
    if (at != 0) index = editor_.quotient(index, lengths[at]);
  }
  return digits;
}

/// The same for the index of a component. Most tensors are sliced to the matrix's width. A driver folds the test for
/// that, but would not see through the division.
Words TensorAddressing::split_index(ResultId row, ResultId column, ResultId width, const Words& lengths) {
  const ResultId index = editor_.add(editor_.multiply(row, width), column);
  const ResultId is_as_wide = editor_.compute(Op::IEqual, lengths.back(), width);
  const ResultId rest = editor_.select(is_as_wide, row, editor_.quotient(index, lengths.back()));
  Words digits = split_index(rest, Words(std::span(lengths).first(lengths.size() - 1)));
  digits.push_back(editor_.select(is_as_wide, column, editor_.modulo(index, lengths.back())));
  return digits;
}

/// `position` is a constant, which may be specialized.
ResultId TensorAddressing::pick(const Words& values, ResultId position) {
  ResultId picked = values[0];
  for (Word at = 1; at < values.size(); ++at) picked = editor_.select(editor_.equals(position, at), values[at], picked);
  return picked;
}

/// Gives the coordinates in the span.
Words TensorAddressing::through_view(const TensorView& view, Pair at) {
  const std::optional<uint64_t> has_dimensions = integer_constant(editor_.module(), view.has_dimensions);
  const bool may_use_span = has_dimensions != 1U && view.dimension.size() == layout_.span.size();
  Words lengths;
  for (const ResultId source : view.permutation) {
    const ResultId own = pick(view.dimension, source);
    lengths.push_back(may_use_span ? editor_.select(view.has_dimensions, own, pick(layout_.span, source)) : own);
  }
  const Pair clipped{editor_.subtract(at[kRowAxis], view.clip_offset[kRowAxis]),
                     editor_.subtract(at[kColumnAxis], view.clip_offset[kColumnAxis])};
  const Words permuted = split_index(clipped[kRowAxis], clipped[kColumnAxis],
                                     editor_.least(columns_, view.clip_span[kColumnAxis]), lengths);

  Words coordinates = Words::filled(permuted.size(), permuted[0]);
  for (Word axis = 0; axis < coordinates.size(); ++axis) {
    for (Word from = 1; from < permuted.size(); ++from)
      coordinates[axis] =
          editor_.select(editor_.equals(view.permutation[from], axis), permuted[from], coordinates[axis]);
  }
  // Without dimensions of its own, a view's coordinates are those in the span.
  if (may_use_span && has_dimensions == 0U) return coordinates;
  ResultId index = editor_.number(0);
  for (Word axis = 0; axis < coordinates.size(); ++axis)
    index = editor_.add(index, editor_.multiply(coordinates[axis], view.stride[axis]));
  Words in_span = split_index(index, layout_.span);
  for (Word axis = 0; may_use_span && axis < in_span.size(); ++axis)
    in_span[axis] = editor_.select(view.has_dimensions, in_span[axis], coordinates[axis]);
  return in_span;
}

/// The remainder with the period's sign. Vulkan leaves OpSMod undefined for a negative operand.
ResultId TensorAddressing::wrap(ResultId coordinate, ResultId period) {
  const ResultId is_negative = editor_.with_number(Op::SLessThan, coordinate, 0);
  const ResultId distance =
      editor_.select(is_negative, editor_.with_number(Op::BitwiseXor, coordinate, UINT32_MAX), coordinate);
  const ResultId rest = editor_.modulo(distance, period);
  return editor_.select(is_negative, editor_.subtract(editor_.before(period), rest), rest);
}

ResultId TensorAddressing::clamp(ResultId coordinate, ResultId length) {
  ResultId clamped = coordinate;
  const auto for_mode = [&](TensorClampMode mode, const std::function<ResultId()>& make) {
    const ResultId applies = has_mode(mode);
    if (integer_constant(editor_.module(), applies) != 0U) clamped = editor_.select(applies, make(), clamped);
  };
  for_mode(TensorClampMode::ClampToEdge, [&] {
    const ResultId below_end = editor_.least(coordinate, editor_.before(length));
    return editor_.select_number(editor_.with_number(Op::SLessThan, coordinate, 0), 0, below_end);
  });
  for_mode(TensorClampMode::Repeat, [&] { return wrap(coordinate, length); });
  for_mode(TensorClampMode::RepeatMirrored, [&] {
    const ResultId there_and_back = editor_.multiply_by(editor_.before(length), 2);
    const ResultId period = editor_.select_number(editor_.equals(there_and_back, 0), 1, there_and_back);
    const ResultId wrapped = wrap(coordinate, period);
    return editor_.least(wrapped, editor_.subtract(period, wrapped));
  });
  return clamped;
}

TensorElement TensorAddressing::locate(Pair at) {
  const Words in_span =
      view_ ? through_view(*view_, at) : split_index(at[kRowAxis], at[kColumnAxis], columns_, layout_.span);
  // A store is dropped in each mode but the undefined one.
  const ResultId is_unchecked =
      is_store_ ? has_mode(TensorClampMode::Undefined)
                : editor_.with_number(Op::INotEqual, layout_.clamp_mode, word(TensorClampMode::Constant));
  TensorElement element{editor_.truth(), editor_.number(0), {}, {}};
  for (Word axis = 0; axis < in_span.size(); ++axis) {
    ResultId coordinate = editor_.add(in_span[axis], layout_.offset[axis]);
    if (integer_constant(editor_.module(), is_unchecked) != 1U) {
      element.is_inside = editor_.both(element.is_inside, editor_.with_number(Op::SGreaterThanEqual, coordinate, 0));
      element.is_inside = editor_.both(element.is_inside, editor_.is_less(coordinate, layout_.dimension[axis]));
    }
    if (!is_store_) coordinate = clamp(coordinate, layout_.dimension[axis]);
    element.block.push_back(editor_.quotient(coordinate, layout_.block_size[axis]));
    element.in_block.push_back(editor_.modulo(coordinate, layout_.block_size[axis]));
    element.index = editor_.add(element.index, editor_.multiply(element.block.back(), layout_.stride[axis]));
  }
  element.is_inside = editor_.either(is_unchecked, element.is_inside);
  return element;
}

}  // namespace glslx::spirv
