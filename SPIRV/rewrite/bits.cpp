#include "SPIRV/rewrite/bits.h"

#include "SPIRV/module/inspect.h"

// A half goes through a vector of two, so that it needs no 16-bit integers of the device.

namespace glslx::spirv {

ResultId to_bits(Editor& editor, ResultId value) {
  SpvBuilder& builder = editor.builder();
  const ResultId wanted = editor.uint_type();
  const Instruction type = editor.module().definition_of(editor.module().type_of(value));
  const Word width = width_of(editor.module(), type);
  if (type.result == wanted) return value;
  if (width < 32 && type.opcode == Op::TypeInt) return builder.emit(Op::UConvert, wanted, {value});
  if (width < 32 && encoding_of(editor.module(), type))
    return to_bits(editor, builder.emit(Op::Bitcast, builder.int_type(width, false), {value}));
  if (width < 32) {
    const ResultId zero = builder.scalar_constant(type.result, 0);
    value = builder.emit(Op::CompositeConstruct, builder.vector_type(type.result, 2), {value, zero});
  }
  return builder.emit(Op::Bitcast, wanted, {value});
}

ResultId from_bits(Editor& editor, ResultId bits, ResultId type) {
  SpvBuilder& builder = editor.builder();
  const Module& module = editor.module();
  const Word width = width_of(module, type);
  if (type == editor.uint_type()) return bits;
  if (width == 32) return builder.emit(Op::Bitcast, type, {bits});
  if (module.opcode_of(type) == Op::TypeInt) return builder.emit(Op::SConvert, type, {bits});
  if (encoding_of(module, module.definition_of(type)))
    return builder.emit(Op::Bitcast, type, {from_bits(editor, bits, builder.int_type(width, false))});
  return editor.extract(builder.emit(Op::Bitcast, builder.vector_type(type, 2), {bits}), type, 0);
}

Words to_words(Editor& editor, ResultId value) {
  const ResultId type = editor.module().type_of(value);
  if (width_of(editor.module(), type) <= 32 && pointee_of(editor.module(), type) == 0) return {to_bits(editor, value)};
  const ResultId half = editor.uint_type();
  const ResultId halves = editor.builder().emit(Op::Bitcast, editor.builder().vector_type(half, 2), {value});
  return {editor.extract(halves, half, 0), editor.extract(halves, half, 1)};
}

ResultId from_words(Editor& editor, const Words& words, ResultId type) {
  if (words.size() == 1) return from_bits(editor, words[0], type);
  SpvBuilder& builder = editor.builder();
  return builder.emit(Op::Bitcast, type,
                      {builder.emit(Op::CompositeConstruct, builder.vector_type(editor.uint_type(), 2), words)});
}

}  // namespace glslx::spirv
