#include "glslang-ext/sema/image_rules.h"

#include <algorithm>

#include "glslang-ext/builtins/image.h"
#include "glslang-ext/sema/call.h"
#include "glslang-ext/sema/convert.h"
#include "glslang-ext/sema/memory_order.h"
#include "glslang-ext/sema/static_value.h"

namespace glslx {
namespace {

bool check_offset(Sema& sema, const BuiltinFunction& row, ImageRole role, ExprId offset) {
  constexpr std::string_view kRole = "a texel offset";
  const Expr expr = sema[offset];
  const bool is_gather = row.image_rule == ImageRule::TextureGather || row.image_rule == ImageRule::PatternGather;
  if (!expr.is_static()) {
    if (row.image_rule == ImageRule::PatternGather) return true;
    if (is_gather && role == ImageRole::Offset) return sema.require(Feature::GpuShader5, expr.range, expr.range);
    if (role == ImageRole::Offset && sema.has(Feature::RunTimeOffset))
      return sema.require(Feature::RunTimeOffset, expr.range, expr.range);
    if (!row.image_traits.has(ImageTrait::Gradient) && sema.has(Feature::RunTimeOffsetsNv))
      return sema.require(Feature::RunTimeOffsetsNv, expr.range, expr.range);
    if (row.feature == Feature::GatherBiasLod) return sema.tolerate(Diag::NotConstant, expr.range, {kRole});
    sema.report(Diag::NotConstant, expr.range, {kRole});
    if (role == ImageRole::Offset) sema.note(Diag::RunTimeOffset, {});
    return false;
  }
  // GLSL names no limit for the offsets of a gather.
  return is_gather || check_component_range(sema, offset, kRole, sema.options.limits.min_program_texel_offset,
                                            sema.options.limits.max_program_texel_offset);
}

bool check_texel_access(Sema& sema, const BuiltinFunction& row, ExprId image) {
  const ImageRuleInfo& rule = info(row.image_rule);
  const Expr expr = sema[image];
  const PlaceInfo place = sema.program.locate(image);
  if (rule.access != TexelAccess::Write && !check_readable(sema, image)) return false;
  if (rule.access != TexelAccess::Read && place.memory.has(Memory::ReadOnly)) {
    sema.report(Diag::NotWritable, expr.range, {expr.range, "it is readonly"});
  } else if (rule.is_atomic() && place.storage == Storage::UniformConstant &&
             !allows_atomic(sema.program.variables[place.root].format, row)) {
    // A parameter takes its format from each caller, and a heap block from its member, so lowering checks those.
    sema.report(atomic_half_count(row) == 0 ? Diag::AtomicImageFormat : Diag::AtomicHalfFormat, expr.range);
  } else {
    return true;
  }
  sema.note_declaration(image);
  return false;
}

Rule order_rule(TexelAccess access) {
  if (access == TexelAccess::Read) return Rule::AtomicLoad;
  return access == TexelAccess::Write ? Rule::AtomicStore : Rule::Atomic;
}

}  // namespace

ExprId image_call(Sema& sema, BuiltinId function, TypeId result, List<ExprId> arguments, SourceRange range) {
  const BuiltinFunction& row = builtin_function(function);
  const ImageRuleInfo& rule = info(row.image_rule);
  const Expr image = sema[arguments[0]];
  const OpaqueType type = sema.types.opaque_of(image.type);
  const bool lacks_sampler = type.kind == OpaqueKind::Texture;
  const bool is_buffer_fetch = type.dim == ImageDim::Buffer && row.image_rule == ImageRule::TextureFetch;
  if (lacks_sampler && !is_buffer_fetch && !sema.require(Feature::Samplerless, range, range)) return kErrorExpr;
  if (lacks_gradients(row, type) && !sema.tolerate(Diag::UnspecifiedOverload, image.range, {row.name, image.type})) {
    return kErrorExpr;
  }
  // VUID-StandaloneSpirv-TileAttachmentQCOM-10697.
  if (rule.access == TexelAccess::Query && image.is_place() &&
      sema.program.locate(arguments[0]).storage == Storage::TileAttachment)
    sema.report(Diag::TileAttachmentQuery, range, {row.name});
  if (rule.handle == ImageHandle::Storage && rule.access != TexelAccess::Query) {
    if (!image.is_place()) return sema.report(Diag::NeedsAddress, image.range, {image.type});
    if (!check_texel_access(sema, row, arguments[0])) return kErrorExpr;
  }

  const ImageRoles roles = image_roles(row, type, sema.type_of(arguments[arguments.size() > 1 ? 1 : 0]).scalar);
  Exprs operands;
  for (size_t index = 0; index < arguments.size(); ++index) {
    const ImageRole role = roles[index];
    if (role == ImageRole::Order) {
      operands.append(
          check_atomic_order(sema, order_rule(rule.access), Storage::UniformConstant, arguments.subspan(index), range));
      break;
    }
    const bool is_offset = role == ImageRole::Offset || role == ImageRole::Offsets;
    if (is_offset && !check_offset(sema, row, role, arguments[index])) return kErrorExpr;
    if (role == ImageRole::Component && !check_component_range(sema, arguments[index], "the component", 0, 3))
      return kErrorExpr;
    operands.push_back(arguments[index]);
  }

  const ExprId call = make_builtin_call(sema, function, result, operands, range);
  const bool gives_texel = (rule.result == ImageResult::Texel || rule.result == ImageResult::Filtered) &&
                           !row.image_traits.has(ImageTrait::Sparse);
  if (call != kErrorExpr && gives_texel && kPrecisionScalars.has(type.texel)) {
    // A sampler that is put together on the spot has the precision of its texture.
    const bool is_constructed = image.kind == ExprKind::Operation;
    sema.program.exprs[call].precision =
        is_constructed ? sema[sema.program.operand(image, 0)].precision : image.precision;
  }
  return call;
}

ExprId reject_image_argument(Sema& sema, BuiltinId function, List<ExprId> arguments, SourceRange range) {
  const BuiltinFunction& row = builtin_function(function);
  if (arguments.empty()) return sema.report(Diag::NoMatchingOverload, range, {row.name, ""});
  const Expr image = sema[arguments[0]];
  sema.report(Diag::BadImageArgument, image.range, {row.name, image.type});
  if (sema.types[image.type].kind != TypeKind::Opaque) return kErrorExpr;
  OpaqueType type = sema.types.opaque_of(image.type);
  if (type.kind == OpaqueKind::Texture && info(row.image_rule).handle == ImageHandle::Sampled) {
    type.kind = OpaqueKind::CombinedSampler;
    sema.note(Diag::CombineWithSampler, {}, {name_of(type)});
  }
  return kErrorExpr;
}

}  // namespace glslx
