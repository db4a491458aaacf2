#include "glslang-ext/parse/keyword.h"

#include "glslang-ext/builtins/name_index.h"
#include "glslang-ext/sema/matrix_seams.h"
#include "glslang-ext/sema/qualifier.h"
#include "glslang-ext/tree/nodes.h"

namespace glslx {
namespace {

struct Row {
  char name[24];
  Keyword keyword;
};

constexpr Keyword word(KeywordKind kind, uint32_t value = 0) { return {kind, Feature::Core, value}; }
constexpr Keyword qualifier(Qualifier which, Feature feature = Feature::Core) {
  return {KeywordKind::Qualifier, feature, static_cast<uint32_t>(which)};
}
constexpr Keyword precision(Precision which) { return word(KeywordKind::Precision, static_cast<uint32_t>(which)); }
constexpr Keyword generic(GenericType which, Feature feature) {
  return {KeywordKind::GenericType, feature, static_cast<uint32_t>(which)};
}
constexpr Keyword intrinsic(IntrinsicKind which) {
  return {KeywordKind::Intrinsic, Feature::SpirvIntrinsics, static_cast<uint32_t>(which)};
}
constexpr Keyword discard(StmtKind which, Feature feature) {
  return {KeywordKind::Discard, feature, static_cast<uint32_t>(which)};
}
constexpr Keyword kUnusable = word(KeywordKind::Unusable);

constexpr Row kRows[] = {
    {"void", word(KeywordKind::Type, kVoidType.index)},
    {"true", word(KeywordKind::Bool, 1)},
    {"false", word(KeywordKind::Bool, 0)},
    {"precision", word(KeywordKind::DefaultPrecision)},
    {"layout", word(KeywordKind::Layout)},
    {"struct", word(KeywordKind::Struct)},
    {"if", word(KeywordKind::If)},
    {"else", word(KeywordKind::Else)},
    {"switch", word(KeywordKind::Switch)},
    {"case", word(KeywordKind::Case)},
    {"default", word(KeywordKind::Default)},
    {"for", word(KeywordKind::For)},
    {"while", word(KeywordKind::While)},
    {"do", word(KeywordKind::Do)},
    {"break", word(KeywordKind::Break)},
    {"continue", word(KeywordKind::Continue)},
    {"return", word(KeywordKind::Return)},
    {"discard", discard(StmtKind::Discard, Feature::Core)},
    {"demote", discard(StmtKind::Demote, Feature::Demote)},
    {"terminateInvocation", discard(StmtKind::Terminate, Feature::Terminate)},
    {"lowp", precision(Precision::Low)},
    {"mediump", precision(Precision::Medium)},
    {"highp", precision(Precision::High)},
    {"const", qualifier(Qualifier::Const)},
    {"in", qualifier(Qualifier::In)},
    {"out", qualifier(Qualifier::Out)},
    {"inout", qualifier(Qualifier::InOut)},
    {"uniform", qualifier(Qualifier::Uniform)},
    {"buffer", qualifier(Qualifier::Buffer, Feature::StorageBuffer)},
    {"shared", qualifier(Qualifier::Shared)},
    {"resourceheap", qualifier(Qualifier::ResourceHeap, Feature::HeapBlocks)},
    {"samplerheap", qualifier(Qualifier::SamplerHeap, Feature::HeapBlocks)},
    {"coherent", qualifier(Qualifier::Coherent, Feature::MemoryQualifiers)},
    {"volatile", qualifier(Qualifier::Volatile)},
    {"restrict", qualifier(Qualifier::Restrict, Feature::MemoryQualifiers)},
    {"readonly", qualifier(Qualifier::ReadOnly, Feature::MemoryQualifiers)},
    {"writeonly", qualifier(Qualifier::WriteOnly, Feature::MemoryQualifiers)},
    {"devicecoherent", qualifier(Qualifier::DeviceCoherent, Feature::MemoryScope)},
    {"queuefamilycoherent", qualifier(Qualifier::QueueFamilyCoherent, Feature::MemoryScope)},
    {"workgroupcoherent", qualifier(Qualifier::WorkgroupCoherent, Feature::MemoryScope)},
    {"subgroupcoherent", qualifier(Qualifier::SubgroupCoherent, Feature::MemoryScope)},
    {"nonprivate", qualifier(Qualifier::NonPrivate, Feature::MemoryScope)},
    {"precise", qualifier(Qualifier::Precise, Feature::GpuShader5)},
    {"nontemporal", qualifier(Qualifier::NonTemporal, Feature::NonTemporal)},
    {"nonuniformEXT", qualifier(Qualifier::NonUniform, Feature::NonUniform)},
    {"rayPayloadEXT", qualifier(Qualifier::Payload, Feature::RayData)},
    {"rayPayloadNV", qualifier(Qualifier::Payload, Feature::RayTracingNv)},
    {"rayPayloadInEXT", qualifier(Qualifier::IncomingPayload, Feature::RayData)},
    {"rayPayloadInNV", qualifier(Qualifier::IncomingPayload, Feature::RayTracingNv)},
    {"callableDataEXT", qualifier(Qualifier::CallableData, Feature::RayData)},
    {"callableDataNV", qualifier(Qualifier::CallableData, Feature::RayTracingNv)},
    {"callableDataInEXT", qualifier(Qualifier::IncomingCallableData, Feature::RayData)},
    {"callableDataInNV", qualifier(Qualifier::IncomingCallableData, Feature::RayTracingNv)},
    {"hitAttributeEXT", qualifier(Qualifier::HitAttribute, Feature::RayData)},
    {"hitAttributeNV", qualifier(Qualifier::HitAttribute, Feature::RayTracingNv)},
    {"hitObjectAttributeEXT", qualifier(Qualifier::HitObjectAttribute, Feature::Reorder)},
    {"hitObjectAttributeNV", qualifier(Qualifier::HitObjectAttributeNv, Feature::ReorderNv)},
    {"shadercallcoherent", qualifier(Qualifier::ShaderCallCoherent, Feature::RayTracing)},
    {"ignoreIntersectionEXT", discard(StmtKind::IgnoreIntersection, Feature::RayTracing)},
    {"terminateRayEXT", discard(StmtKind::TerminateRay, Feature::RayTracing)},

    {"spirv_instruction", intrinsic(IntrinsicKind::Instruction)},
    {"spirv_type", intrinsic(IntrinsicKind::Type)},
    {"spirv_storage_class", intrinsic(IntrinsicKind::StorageClass)},
    {"spirv_execution_mode", intrinsic(IntrinsicKind::ExecutionMode)},
    {"spirv_execution_mode_id", intrinsic(IntrinsicKind::ExecutionModeId)},
    {"spirv_decorate", intrinsic(IntrinsicKind::Decorate)},
    {"spirv_decorate_id", intrinsic(IntrinsicKind::DecorateId)},
    {"spirv_decorate_string", intrinsic(IntrinsicKind::DecorateString)},
    {"spirv_by_reference", qualifier(Qualifier::ByReference, Feature::SpirvIntrinsics)},
    {"spirv_literal", qualifier(Qualifier::Literal, Feature::SpirvIntrinsics)},
    {"invariant", qualifier(Qualifier::Invariant)},
    {"centroid", qualifier(Qualifier::Centroid)},
    {"flat", qualifier(Qualifier::Flat)},
    {"smooth", qualifier(Qualifier::Smooth)},
    {"noperspective", qualifier(Qualifier::NoPerspective, Feature::NoPerspective)},
    {"pervertexEXT", qualifier(Qualifier::PerVertex, Feature::Barycentric)},
    {"pervertexNV", qualifier(Qualifier::PerVertex, Feature::BarycentricNv)},
    {"__explicitInterpAMD", qualifier(Qualifier::Explicit, Feature::ExplicitVertex)},
    {"perprimitiveEXT", qualifier(Qualifier::PerPrimitive, Feature::MeshExt)},
    {"perprimitiveNV", qualifier(Qualifier::PerPrimitive, Feature::MeshNv)},
    {"perviewNV", qualifier(Qualifier::PerView, Feature::MeshNv)},
    {"taskNV", qualifier(Qualifier::PerTask, Feature::MeshNv)},
    {"taskPayloadSharedEXT", qualifier(Qualifier::TaskPayload, Feature::MeshExt)},
    {"patch", qualifier(Qualifier::Patch, Feature::Tessellation)},
    {"sample", qualifier(Qualifier::Sample, Feature::SampleQualifier)},
    {"tileImageEXT", qualifier(Qualifier::TileImage, Feature::TileImage)},
    {"attribute", qualifier(Qualifier::Attribute)},
    {"varying", qualifier(Qualifier::Varying)},
    {"coopmat", generic(GenericType::CoopMat, Feature::MatrixKhr)},
    {"fcoopmatNV", generic(GenericType::FloatMatrixNv, Feature::MatrixNv)},
    {"icoopmatNV", generic(GenericType::SignedMatrixNv, Feature::IntegerMatrixNv)},
    {"ucoopmatNV", generic(GenericType::UnsignedMatrixNv, Feature::IntegerMatrixNv)},
    {"coopvecNV", generic(GenericType::CoopVector, Feature::CoopVector)},
    {"vector", generic(GenericType::Vector, Feature::LongVector)},
    {"tensorLayoutNV", generic(GenericType::TensorLayout, Feature::Matrix2)},
    {"tensorViewNV", generic(GenericType::TensorView, Feature::Matrix2)},
    {"tensorARM", generic(GenericType::StorageTensor, Feature::StorageTensor)},
    {"subroutine", {KeywordKind::Unusable, Feature::Subroutines}},
    {"atomic_uint", {KeywordKind::Unusable, Feature::AtomicCounters}},
    {"resource", {KeywordKind::Unusable, Feature::AtomicCounters}},
    // clang-format off
    {"common", kUnusable}, {"partition", kUnusable},
    {"active", kUnusable}, {"asm", kUnusable}, {"class", kUnusable}, {"union", kUnusable}, {"enum", kUnusable},
    {"typedef", kUnusable}, {"template", kUnusable}, {"this", kUnusable}, {"goto", kUnusable},
    {"inline", kUnusable}, {"noinline", kUnusable}, {"public", kUnusable}, {"static", kUnusable}, {"extern", kUnusable},
    {"external", kUnusable}, {"interface", kUnusable}, {"long", kUnusable}, {"short", kUnusable}, {"half", kUnusable},
    {"fixed", kUnusable}, {"unsigned", kUnusable}, {"superp", kUnusable}, {"input", kUnusable}, {"output", kUnusable},
    {"hvec2", kUnusable}, {"hvec3", kUnusable}, {"hvec4", kUnusable}, {"fvec2", kUnusable}, {"fvec3", kUnusable},
    {"fvec4", kUnusable}, {"filter", kUnusable}, {"sizeof", kUnusable}, {"cast", kUnusable}, {"namespace", kUnusable},
    {"using", kUnusable}, {"sampler3DRect", kUnusable},
    // clang-format on
};

constexpr NameIndex<std::size(kRows)> kIndex(kRows);

}  // namespace

SmallVector<std::string_view> generic_type_names() {
  SmallVector<std::string_view> names;
  for (const Row& row : kRows) {
    if (row.keyword.kind == KeywordKind::GenericType) names.push_back(row.name);
  }
  return names;
}

Keyword classify_word(std::string_view word, Types& types, bool has_counters) {
  if (has_counters && word == "atomic_uint")
    return {KeywordKind::Type, Feature::AtomicCounters,
            types.opaque(OpaqueType{.kind = OpaqueKind::AtomicCounter}).index};
  if (const Row* row = kIndex.find(kRows, word)) return row->keyword;
  if (const std::optional<BasicName> name = parse_basic_name(word)) {
    return {KeywordKind::Type, feature_of(*name), types.basic(name->scalar, name->rows, name->columns).index};
  }
  if (const std::optional<OpaqueType> type = parse_opaque_name(word)) {
    return {KeywordKind::Type, feature_of(*type), types.opaque(*type).index};
  }
  if (word == "accelerationStructureNV")
    return {KeywordKind::Type, Feature::RayTracingNv,
            types.opaque(OpaqueType{.kind = OpaqueKind::AccelerationStructure}).index};
  return {KeywordKind::None};
}

}  // namespace glslx
