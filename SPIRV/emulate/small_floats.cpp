#include "SPIRV/emulate/small_floats.h"

#include <algorithm>

#include "SPIRV/emulate/float_codes.h"
#include "SPIRV/module/inspect.h"
#include "SPIRV/rewrite/bits.h"
#include "SPIRV/rewrite/materialize.h"
#include "SPIRV/rewrite/merge_types.h"
#include "SPIRV/rewrite/understood.h"
#include "SPIRV/rewrite/withdraw.h"

namespace glslx::spirv {
namespace {

/// The formats of the types that are emulated.
using FloatFormats = std::map<ResultId, FloatFormat>;

/// No bit cast of a float with fewer than 8 bits is longer.
constexpr uint64_t kMostRepackedComponents = 1024;

ResultId scalar_of(const Module& module, ResultId type) {
  return is_vector_type(module.opcode_of(type)) ? module.operands_of(type)[0] : type;
}

bool computes_with(const Module& module, const FloatFormats& formats, const Instruction& inst) {
  bool touches = formats.contains(scalar_of(module, inst.type));
  for_each_id_operand(module, inst,
                      [&](ResultId id) { touches |= formats.contains(scalar_of(module, module.type_of(id))); });
  const Op opcode = inst.opcode == Op::SpecConstantOp ? static_cast<Op>(module.operands(inst)[0]) : inst.opcode;
  if (!touches || is_constant(opcode) || is_non_semantic(module, inst)) return false;
  switch (info_of(opcode).opcode_class) {
    case OpcodeClass::Composite:
    case OpcodeClass::Memory:
    case OpcodeClass::Function:
    case OpcodeClass::ControlFlow:
    case OpcodeClass::Miscellaneous: return false;
    default: return opcode != Op::Select;
  }
}

/// Rewrites the instructions that compute with small floats, whose types are integers already.
class FloatRewriter {
 public:
  FloatRewriter(Editor& editor, const FloatFormats& formats)
      : editor_(editor), module_(editor.module()), builder_(editor.builder()), formats_(formats) {}

  void rewrite(InstId id) {
    const Instruction inst = module_[id];
    if (!computes_with(module_, formats_, inst)) return;
    const Words operands(module_.operands(inst));
    ResultId value = 0;
    switch (inst.opcode) {
      case Op::FConvert:
      case Op::ConvertFToS:
      case Op::ConvertFToU:
      case Op::ConvertSToF:
      case Op::ConvertUToF: value = convert_as_decorated(inst, operands[0]); break;
      case Op::Bitcast:
        if (width(inst.type) % 8 == 0 && width(module_.type_of(operands[0])) % 8 == 0) return;
        value = repack(operands[0], inst.type);
        break;
      case Op::BitcastExtractEXT: value = extract_codes(inst.type, operands[0], operands[1]); break;
      case Op::Dot:
      case Op::FDot2MixAcc16VALVE:
      case Op::FDot2MixAcc32VALVE:
      case Op::FDot4MixAcc32VALVE: value = dot(inst.type, operands); break;
      default: break;
    }
    if (value == 0) return editor_.refuse(id, {"this use of bfloat16 or of a smaller float is not emulated"});
    // A rounding mode and the like are for floats.
    for (const InstId decoration : editor_.attachments().annotations(inst.result)) detach(module_, decoration);
    module_.rewrite(id, Op::CopyObject, {value});
  }

 private:
  const FloatFormat* format(ResultId type) const {
    const auto found = formats_.find(scalar_of(module_, type));
    return found != formats_.end() ? &found->second : nullptr;
  }
  Word width(ResultId type) const {
    return format(type) != nullptr ? format(type)->width : width_of(module_, scalar_of(module_, type));
  }
  /// Zero if it is specialized.
  uint64_t component_count(ResultId type) const {
    if (!is_vector_type(module_.opcode_of(type))) return 1;
    const Word count = module_.operands_of(type)[1];
    return module_.opcode_of(type) == Op::TypeVector ? count : integer_constant(module_, count).value_or(0);
  }
  ResultId length_of(ResultId vector) {
    const Word count = module_.operands_of(vector)[1];
    return module_.opcode_of(vector) == Op::TypeVector ? editor_.number(count) : editor_.as_uint(count);
  }
  Words components_of(ResultId value) {
    const ResultId type = module_.type_of(value);
    if (!is_vector_type(module_.opcode_of(type))) return {value};
    Words components;
    for (Word at = 0; at < component_count(type); ++at)
      components.push_back(editor_.extract(value, scalar_of(module_, type), at));
    return components;
  }
  ResultId join_components(ResultId type, const Words& components) {
    return is_vector_type(module_.opcode_of(type)) ? builder_.emit(Op::CompositeConstruct, type, components)
                                                   : components[0];
  }

  /// Calls a helper that applies `rule` to each component of its first argument.
  ResultId map(std::string_view name, List<Word> key, ResultId type, List<ResultId> arguments,
               const std::function<ResultId(ResultId component, const Words& parameters)>& rule) {
    return editor_.call(type, name, key, arguments, [=, this](const Words& parameters) {
      if (!is_vector_type(module_.opcode_of(type))) return rule(parameters[0], parameters);
      const ResultId source = editor_.spill(parameters[0]);
      const ResultId from = scalar_of(module_, module_.type_of(parameters[0]));
      const ResultId result = builder_.add_local(type);
      editor_.for_range(length_of(type), [&](ResultId at) {
        const ResultId value = rule(editor_.load(editor_.element(source, from, at)), parameters);
        editor_.store(editor_.element(result, scalar_of(module_, type), at), value);
      });
      return editor_.load(result);
    });
  }

  ResultId convert_as_decorated(const Instruction& inst, ResultId value) {
    const Attachments& attachments = editor_.attachments();
    const Word rounding = attachments.find(inst.result, Decoration::FPRoundingMode).value_or(word(FPRoundingMode::RTE));
    const Narrowing narrowing{attachments.has(inst.result, Decoration::SaturatedToLargestFloat8NormalConversionEXT),
                              rounding == word(FPRoundingMode::RTZ)};
    if (rounding != word(FPRoundingMode::RTE) && !narrowing.truncates) return 0;
    return convert(inst.opcode, value, inst.type, narrowing);
  }

  ResultId convert(Op opcode, ResultId value, ResultId type, Narrowing narrowing = {}) {
    const FloatFormat* from = format(module_.type_of(value));
    const FloatFormat* to = format(type);
    if ((to != nullptr && !to->can_narrow()) || width(type) == 0 || width(module_.type_of(value)) == 0) return 0;
    const ResultId scalar = scalar_of(module_, type);
    const auto rule = [=, this](ResultId component, const Words& /*parameters*/) {
      const ResultId bits = from != nullptr ? widen_code(editor_, *from, to_bits(editor_, component))
                                            : to_float32_bits(editor_, component, opcode == Op::ConvertSToF);
      if (to != nullptr) return from_bits(editor_, narrow_to_code(editor_, *to, bits, narrowing), scalar);
      return from_float32(opcode, bits, scalar, *from, narrowing);
    };
    return map("float_convert", {word(opcode), narrowing.saturates, narrowing.truncates}, type, {value}, rule);
  }

  /// To a type that the device has.
  ResultId from_float32(Op opcode, ResultId bits, ResultId scalar, const FloatFormat& from, Narrowing narrowing) {
    const bool is_half =
        opcode == Op::FConvert && width(scalar) == 16 && !encoding_of(module_, module_.definition_of(scalar));
    const bool fits_half = from.top != FloatFormat::Top::Ieee && from.top != FloatFormat::Top::ExponentOnly;
    // The device may round as it likes, or flush a subnormal half.
    if (is_half && !fits_half) return from_bits(editor_, narrow_to_code(editor_, kHalfFormat, bits, narrowing), scalar);
    if (opcode == Op::FConvert && width(scalar) == 64) return float32_bits_to_double(editor_, bits);
    const ResultId single = builder_.float_type(32);
    const ResultId value = from_bits(editor_, bits, single);
    if (scalar == single) return value;
    const ResultId converted = builder_.emit(opcode, scalar, {value});
    if (narrowing.saturates) builder_.decorate(converted, Decoration::SaturatedToLargestFloat8NormalConversionEXT);
    return converted;
  }

  /// A bit cast to or from floats of fewer than 8 bits, which lie in memory order without gaps.
  ResultId repack(ResultId value, ResultId type) {
    const Word from_width = std::min(width(module_.type_of(value)), 32U);
    const Word to_width = std::min(width(type), 32U);
    const uint64_t count = component_count(module_.type_of(value));
    if (count == 0 || count > kMostRepackedComponents || from_width == 0 || to_width == 0 ||
        count * width(module_.type_of(value)) != component_count(type) * width(type))
      return 0;
    Words source;
    for (const ResultId component : components_of(value)) source.append(to_words(editor_, component));
    Words components;
    Words words;
    for (Word start = 0; start < source.size() * from_width; start += to_width) {
      ResultId bits = editor_.number(0);
      for (Word at = start / from_width; at * from_width < start + to_width; ++at) {
        const Word position = at * from_width;
        bits = editor_.bit_or(bits, position < start ? editor_.shift_right(source[at], start - position)
                                                     : editor_.shift_left(source[at], position - start));
      }
      words.push_back(to_width < 8 ? editor_.mask(bits, (1U << to_width) - 1) : bits);
      if (words.size() * to_width == width(type))
        components.push_back(from_words(editor_, std::exchange(words, {}), scalar_of(module_, type)));
    }
    return join_components(type, components);
  }

  ResultId extract_codes(ResultId type, ResultId base, ResultId offset) {
    if (format(type) == nullptr || module_.opcode_of(scalar_of(module_, module_.type_of(base))) != Op::TypeInt)
      return 0;
    const auto rule = [=, this](ResultId component, const Words& parameters) {
      const ResultId shifted =
          builder_.emit(Op::ShiftRightLogical, module_.type_of(component), {component, parameters[1]});
      const ResultId code = editor_.mask(to_words(editor_, shifted)[0], (1U << width(type)) - 1);
      return from_bits(editor_, code, scalar_of(module_, type));
    };
    return map("float_extract", {}, type, {base, editor_.as_uint(offset)}, rule);
  }

  ResultId as_float(ResultId type, ResultId value) {
    if (module_.type_of(value) == type) return value;
    const bool is_emulated = format(type) != nullptr || format(module_.type_of(value)) != nullptr;
    return is_emulated ? convert(Op::FConvert, value, type) : builder_.emit(Op::FConvert, type, {value});
  }

  /// Two vectors and perhaps an addend, in float32.
  ResultId dot(ResultId type, const Words& operands) {
    const ResultId vector = module_.type_of(operands[0]);
    if (!is_vector_type(module_.opcode_of(vector)) ||
        !is_vector_type(module_.opcode_of(module_.type_of(operands[1]))) ||
        component_count(vector) != component_count(module_.type_of(operands[1])) || width(type) == 0 ||
        (format(type) != nullptr && !format(type)->can_narrow()) ||
        std::ranges::any_of(operands, [&](ResultId each) { return width(module_.type_of(each)) == 0; }))
      return 0;
    return editor_.call(type, "float_dot", {}, operands, [=, this](const Words& parameters) {
      const ResultId single = builder_.float_type(32);
      constexpr Word kMinusZero = 1U << 31;  // It changes no sum, not even in its sign.
      const ResultId sum = editor_.spill(parameters.size() > 2 ? as_float(single, parameters[2])
                                                               : builder_.scalar_constant(single, kMinusZero));
      const Words vectors{editor_.spill(parameters[0]), editor_.spill(parameters[1])};
      editor_.for_range(length_of(vector), [&](ResultId at) {
        Words factors;
        for (const size_t side : {0, 1}) {
          const ResultId scalar = scalar_of(module_, module_.type_of(parameters[side]));
          factors.push_back(as_float(single, editor_.load(editor_.element(vectors[side], scalar, at))));
        }
        const ResultId product = builder_.emit(Op::FMul, single, factors);
        editor_.store(sum, builder_.emit(Op::FAdd, single, {editor_.load(sum), product}));
      });
      return as_float(type, editor_.load(sum));
    });
  }

  Editor& editor_;
  Module& module_;
  SpvBuilder& builder_;
  const FloatFormats& formats_;
};

FloatFormats find_formats(const Module& module, List<SmallFloats> emulated, Findings& findings) {
  FloatFormats formats;
  for (const InstId id : module.section(Section::Globals)) {
    const Instruction& inst = module[id];
    const std::optional<FPEncoding> encoding = encoding_of(module, inst);
    if (encoding && std::ranges::count(emulated, small_floats_of(*encoding)) != 0) {
      if (const std::optional<FloatFormat> format = format_of(*encoding, width_of(module, inst))) {
        formats[inst.result] = *format;
      } else {
        findings.report(FindingId::CannotConvert, id, {"this kind of float is not emulated"});
      }
    } else if (inst.type == 0 && !is_vector_type(inst.opcode) && !is_array_type(inst.opcode) &&
               inst.opcode != Op::TypeStruct && inst.opcode != Op::TypeFunction && inst.opcode != Op::TypePointer) {
      for_each_id_operand(module, inst, [&](ResultId part) {
        if (formats.contains(scalar_of(module, part)))
          findings.report(FindingId::CannotConvert, id, {"bfloat16 and smaller floats are not emulated in this type"});
      });
    }
  }
  return formats;
}

}  // namespace

SmallFloats small_floats_of(FPEncoding encoding) {
  if (encoding == FPEncoding::BFloat16KHR) return SmallFloats::BFloat16;
  const bool is_float8 = encoding == FPEncoding::Float8E4M3EXT || encoding == FPEncoding::Float8E5M2EXT;
  return is_float8 ? SmallFloats::Float8 : SmallFloats::Microscaling;
}

InstId first_small_float(const Module& module, SmallFloats floats) {
  for (const InstId inst : module.section(Section::Globals)) {
    const std::optional<FPEncoding> encoding = encoding_of(module, module[inst]);
    if (encoding && small_floats_of(*encoding) == floats) return inst;
  }
  return {};
}

bool has_small_floats(const Module& module, const SmallFloatExtension& extension) {
  return first_small_float(module, extension.floats) || module.has_extension(extension.spirv);
}

void emulate_small_floats(Module& module, List<SmallFloats> emulated, Findings& findings) {
  if (!is_understood(module, findings)) return;
  const FloatFormats formats = find_formats(module, emulated, findings);
  {
    Editor editor(module, findings);
    materialize_constants(editor, [&](const Instruction& inst) { return computes_with(module, formats, inst); });
  }
  if (findings.error_count() != 0) return;
  for (const auto& [type, format] : formats)
    module.rewrite(module.definition(type), Op::TypeInt, {std::max(format.width, 8U), 0});

  Editor editor(module, findings);
  FloatRewriter rewriter(editor, formats);
  editor.rewrite_blocks([&](InstId inst) { rewriter.rewrite(inst); });
  if (editor.has_failed()) return;
  editor.define_helpers();
  merge_equal_types(module);
  for (const SmallFloatExtension& extension : kSmallFloatExtensions) {
    if (std::ranges::count(emulated, extension.floats) != 0) withdraw_extension(module, extension.spirv);
  }
  // What is left of these products is declared anew.
  withdraw_extension(module, "SPV_VALVE_mixed_float_dot_product");
}

}  // namespace glslx::spirv
