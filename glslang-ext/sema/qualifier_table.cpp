#include "glslang-ext/sema/qualifier_table.h"

#include <array>

#include "glslang-ext/tree/image_format.h"

namespace glslx {
namespace {

constexpr QualifierInfo kQualifierInfo[] = {
#define QUALIFIER(name, group, argument, stages) {QualifierGroup::group, QualifierArgument::argument, stages},
#define MEMORY(name, group) {QualifierGroup::group, QualifierArgument::None, kAllStages, Memory::name},
#include "glslang-ext/sema/qualifiers.def"
#undef MEMORY
#undef QUALIFIER
};

template <class Test>
constexpr QualifierSet qualifiers_where(Test test) {
  QualifierSet found;
  for (size_t index = 0; index < std::size(kQualifierInfo); ++index) {
    if (test(kQualifierInfo[index])) found.add(static_cast<Qualifier>(index));
  }
  return found;
}

template <QualifierGroup Group>
constexpr QualifierSet kMembersOf = qualifiers_where([](const QualifierInfo& row) { return row.group == Group; });

constexpr auto kQualifiersByStage = [] {
  std::array<QualifierSet, static_cast<size_t>(Stage::Count)> sets;
  for (size_t stage = 0; stage < sets.size(); ++stage)
    sets[stage] = qualifiers_where([&](const QualifierInfo& row) { return row.stages.has(static_cast<Stage>(stage)); });
  return sets;
}();

template <class Enum>
constexpr uint8_t code(Enum value) {
  return static_cast<uint8_t>(value);
}

constexpr LayoutName kLayoutNames[] = {
    {"binding", Qualifier::Binding},
    {"set", Qualifier::Set},
    {"constant_id", Qualifier::ConstantId},
    {"push_constant", Qualifier::PushConstant},
    {"local_size_x", Qualifier::LocalSizeX},
    {"local_size_y", Qualifier::LocalSizeY},
    {"local_size_z", Qualifier::LocalSizeZ},
    {"local_size_x_id", Qualifier::LocalSizeXId},
    {"local_size_y_id", Qualifier::LocalSizeYId},
    {"local_size_z_id", Qualifier::LocalSizeZId},
    {"std140", Qualifier::Packing, code(Packing::Std140)},
    {"std430", Qualifier::Packing, code(Packing::Std430)},
    {"scalar", Qualifier::Packing, code(Packing::Scalar), Feature::ScalarLayout},
    {"row_major", Qualifier::Majorness, code(Majorness::Row)},
    {"column_major", Qualifier::Majorness, code(Majorness::Column)},
    {"buffer_reference", Qualifier::BufferReference, 0, Feature::BufferReference},
    {"buffer_reference_align", Qualifier::ReferenceAlign, 0, Feature::BufferReference},
    {"bank", Qualifier::Bank, 0, Feature::PushConstantBank},
    {"member_offset", Qualifier::BankOffset, 0, Feature::PushConstantBank},
    {"descriptor_heap", Qualifier::Heap, 0, Feature::DescriptorHeap},
    {"descriptor_stride", Qualifier::HeapStride, 0, Feature::DescriptorHeap},
    {"heap_offset", Qualifier::HeapOffset, 0, Feature::HeapBlocks},
    {"descriptor_size", Qualifier::DescriptorSize, 0, Feature::HeapBlocks},
    {"buffer_type", Qualifier::BufferType, 0, Feature::HeapBlocks},
    {"tile_attachmentQCOM", Qualifier::TileAttachment, 0, Feature::TileShading},
    {"shading_rate_xQCOM", Qualifier::TileRateX, 0, Feature::TileShading},
    {"shading_rate_yQCOM", Qualifier::TileRateY, 0, Feature::TileShading},
    {"shading_rate_zQCOM", Qualifier::TileRateZ, 0, Feature::TileShading},
    {"primitive_culling", Qualifier::PrimitiveCulling, 0, Feature::PrimitiveCulling},
    {"shaderRecordEXT", Qualifier::ShaderRecord, 0, Feature::RayTracing},
    {"shaderRecordNV", Qualifier::ShaderRecord, 0, Feature::RayTracingNv},
    {"hitobjectshaderrecordext", Qualifier::HitObjectRecord, code(OpaqueKind::HitObject), Feature::Reorder},
    {"hitobjectshaderrecordnv", Qualifier::HitObjectRecord, code(OpaqueKind::HitObjectNv), Feature::ReorderNv},
    {"offset", Qualifier::Offset},
    {"align", Qualifier::Align},
    {"location", Qualifier::Location},
    {"component", Qualifier::Component, 0, Feature::EnhancedLayouts},
    {"index", Qualifier::Index, 0, Feature::DualSource},
    {"input_attachment_index", Qualifier::AttachmentIndex},
    {"stream", Qualifier::Stream, 0, Feature::Desktop},
    {"xfb_buffer", Qualifier::XfbBuffer, 0, Feature::EnhancedLayouts},
    {"xfb_offset", Qualifier::XfbOffset, 0, Feature::EnhancedLayouts},
    {"xfb_stride", Qualifier::XfbStride, 0, Feature::EnhancedLayouts},
    {"vertices", Qualifier::Vertices},
    {"max_vertices", Qualifier::MaxVertices},
    {"max_primitives", Qualifier::MaxPrimitives},
    {"num_views", Qualifier::ViewCount, 0, Feature::MultiviewOvr},
    {"passthrough", Qualifier::Passthrough, 0, Feature::Passthrough},
    {"viewport_relative", Qualifier::ViewportRelative, 0, Feature::ViewportMask},
    {"secondary_view_offset", Qualifier::SecondaryViewOffset, 0, Feature::StereoView},
    {"override_coverage", Qualifier::OverrideCoverage, 0, Feature::OverrideCoverage},
    {"invocations", Qualifier::Invocations, 0, Feature::GeometryInvocations},
#define FORMAT(qualifier, name, texel, is_in_es) \
  {#qualifier, Qualifier::Format, code(TexelFormat::name), (is_in_es) ? Feature::Core : Feature::Desktop},
#include "glslang-ext/tree/image_format.def"
#undef FORMAT
};

constexpr StageLayout kStageLayouts[] = {
#define LAYOUT(name, target, stages, feature, group, ...) \
  {#name, LayoutTarget::target, stages, Feature::feature, LayoutGroup::group, __VA_ARGS__},
#include "glslang-ext/sema/stage_layouts.def"
#undef LAYOUT
};

}  // namespace

const QualifierInfo& info(Qualifier qualifier) { return kQualifierInfo[static_cast<size_t>(qualifier)]; }

QualifierSet rivals_of(Qualifier qualifier) {
  using Group = QualifierGroup;
  switch (info(qualifier).group) {
    case Group::Repeatable: break;
    case Group::Alone: return qualifier;
    case Group::Passing: return kMembersOf<Group::Storage> | qualifier;
    case Group::Storage: return kMembersOf<Group::Storage> | kMembersOf<Group::Passing>;
    case Group::Coherence: return kMembersOf<Group::Coherence>;
    case Group::Interpolation: return kMembersOf<Group::Interpolation>;
    case Group::Auxiliary: return kMembersOf<Group::Auxiliary>;
  }
  return {};
}

QualifierSet qualifiers_of(Stage stage) { return kQualifiersByStage[static_cast<size_t>(stage)]; }

std::span<const LayoutName> layout_names() { return kLayoutNames; }

std::span<const StageLayout> stage_layouts() { return kStageLayouts; }

}  // namespace glslx
