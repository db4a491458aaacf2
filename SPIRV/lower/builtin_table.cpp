#include "SPIRV/lower/builtin_table.h"

#include <algorithm>

namespace glslx::spirv {
namespace {

using Glsl = GlslStd450;

constexpr Word kBufferMemory = MemorySemantics::UniformMemory;
constexpr Word kSharedMemory = MemorySemantics::WorkgroupMemory;
constexpr Word kImageMemory = MemorySemantics::ImageMemory;
constexpr Word kAllMemory = kBufferMemory | kSharedMemory | kImageMemory;

/// The last code given also serves the classes after it.
template <class... Codes>
constexpr BuiltinLowering by(Routine routine, Codes... codes) {
  BuiltinLowering row{routine, {static_cast<uint16_t>(codes)...}};
  for (size_t i = std::max<size_t>(sizeof...(codes), 1); i < row.codes.size(); ++i) row.codes[i] = row.codes[i - 1];
  return row;
}

constexpr BuiltinLowering op(auto... opcodes) { return by(Routine::Instruction, opcodes...); }
constexpr BuiltinLowering ext(auto... instructions) { return by(Routine::Extended, instructions...); }
constexpr BuiltinLowering atomic(auto... opcodes) { return by(Routine::Atomic, opcodes...); }
constexpr BuiltinLowering pair(Op opcode) { return by(Routine::Pair, opcode); }
constexpr BuiltinLowering pair(Glsl instruction) { return by(Routine::ExtendedPair, instruction); }
constexpr BuiltinLowering narrow(Op first, auto... others) { return by(Routine::NarrowBits, first, others...); }
constexpr BuiltinLowering narrow(Glsl first, auto... others) {
  return by(Routine::ExtendedNarrowBits, first, others...);
}
constexpr BuiltinLowering group(Op opcode) { return by(Routine::Group, opcode); }

constexpr BuiltinLowering scan(GroupOperation operation, auto... opcodes) {
  return {Routine::Scan, op(opcodes...).codes, static_cast<uint8_t>(operation)};
}
constexpr BuiltinLowering scan_each(GroupOperation operation, auto... opcodes) {
  return {Routine::ScanEachComponent, op(opcodes...).codes, static_cast<uint8_t>(operation)};
}
constexpr BuiltinLowering amd(AmdSet set, auto... instructions) {
  return {Routine::ExtendedAmd, op(instructions...).codes, static_cast<uint8_t>(set)};
}
constexpr BuiltinLowering gather(uint8_t mode) { return {Routine::Image, {}, mode}; }
constexpr BuiltinLowering quad_swap(uint8_t direction) {
  return {Routine::QuadSwap, op(Op::GroupNonUniformQuadSwap).codes, direction};
}
constexpr BuiltinLowering read_clock(Scope scope) {
  return {Routine::Clock, op(Op::ReadClockKHR).codes, static_cast<uint8_t>(scope)};
}
constexpr BuiltinLowering barrier(Op opcode, Scope scope, Word memory) {
  return {Routine::Barrier, op(opcode).codes, static_cast<uint8_t>(scope), static_cast<uint16_t>(memory)};
}

constexpr BuiltinLowering kLowerings[] = {
#define FUNCTION(name, signature, scalars, feature, rule, lowering, ...) lowering,
#include "glslang-ext/builtins/functions.def"
#undef FUNCTION
};

}  // namespace

const BuiltinLowering& lowering_of(BuiltinId id) { return kLowerings[id.index]; }

}  // namespace glslx::spirv
