#include "glslang-ext/sema/qualifier.h"

#include <algorithm>
#include <bit>

#include "glslang-ext/base/letter_case.h"
#include "glslang-ext/sema/convert.h"
#include "glslang-ext/sema/static_value.h"
#include "glslang-ext/sema/suggest.h"

namespace glslx {
namespace {

/// The names of layout qualifiers are not case-sensitive.
bool is_same_word(std::string_view written, const char* listed) {
  // The first letter settles most rows, without measuring them.
  return to_lower(written[0]) == to_lower(listed[0]) &&
         std::ranges::equal(written, std::string_view(listed), {}, to_lower, to_lower);
}

const LayoutName* find_layout_name(std::string_view name, Stage stage) {
  for (const LayoutName& row : layout_names()) {
    if (is_same_word(name, row.name) && info(row.qualifier).stages.has(stage)) return &row;
  }
  return nullptr;
}

/// GL_EXT_vulkan_glsl_relaxed says to ignore these.
bool is_opengl_packing(std::string_view name) { return is_same_word(name, "shared") || is_same_word(name, "packed"); }

void report_unknown_layout(Sema& sema, NameId name, SourceRange range) {
  const std::string_view word = sema.program.names[name];
  Suggestion suggestion(word);
  Stages elsewhere;
  const auto consider = [&](const char* listed, Stages stages) {
    if (stages.has(sema.stage())) suggestion.consider(listed);
    if (is_same_word(word, listed)) elsewhere.add(stages);
  };
  for (const LayoutName& row : layout_names()) consider(row.name, info(row.qualifier).stages);
  for (const StageLayout& row : stage_layouts()) consider(row.name, row.stages);
  if (!elsewhere.empty()) return sema.report_wrong_stage(range, name, elsewhere);
  if (is_same_word(word, "pixel_center_integer")) {
    sema.report(Diag::OpenGlOnly, range, {name, "subtract 0.5 from gl_FragCoord.xy"});
    return;
  }
  sema.report(Diag::UnknownLayoutQualifier, range, {name, info(sema.stage()).name});
  suggestion.offer(sema);
}

std::optional<uint32_t> layout_value(Sema& sema, const LayoutName& row, ExprId expr) {
  if (info(row.qualifier).argument == QualifierArgument::Expression) return expr.index;
  const std::optional<int64_t> value = require_integer_constant(sema, expr, row.name);
  if (!value) return std::nullopt;
  const int minimum = info(row.qualifier).argument == QualifierArgument::Size ? 1 : 0;
  const bool is_alignment = info(row.qualifier).argument == QualifierArgument::Alignment;
  if (*value < minimum || *value > INT32_MAX) {
    sema.report(Diag::ExtentOutOfRange, sema[expr].range, {row.name, minimum, *value});
  } else if (is_alignment && !std::has_single_bit(static_cast<uint64_t>(*value))) {
    sema.report(Diag::NotPowerOfTwo, sema[expr].range, {row.name, *value});
  } else {
    return static_cast<uint32_t>(*value);
  }
  return std::nullopt;
}

bool is_decoration(Qualifier qualifier) {
  return qualifier == Qualifier::Decorate || qualifier == Qualifier::DecorateId;
}

/// The type whose `precision` statement governs `type`, or none if it takes no precision.
TypeId precision_key(const Types& types, TypeId type) {
  type = types.innermost(type);
  if (types[type].kind == TypeKind::Opaque) return types.opaque_of(type).is_for_rays() ? TypeId() : type;
  if (!kPrecisionScalars.has(types[type].scalar)) return {};
  return is_float(types[type].scalar) ? kFloatType : kIntType;
}

}  // namespace

const Qualifiers::Use* Qualifiers::find(Qualifier qualifier) const {
  if (!has(qualifier)) return nullptr;
  const Use* last = nullptr;
  for (const Use& use : uses_) {
    if (use.qualifier == qualifier) last = &use;
  }
  return last;
}

void Qualifiers::add(const Use& use) {
  uses_.push_back(use);
  present_.add(use.qualifier);
}

Qualifiers Qualifiers::without(QualifierSet dropped) const {
  Qualifiers kept;
  kept.has_error_ = has_error_;
  for (const Use& use : uses_) {
    if (!dropped.has(use.qualifier)) kept.add(use);
  }
  return kept;
}

std::optional<uint32_t> Qualifiers::value(Qualifier qualifier) const {
  const Use* use = find(qualifier);
  return use != nullptr ? std::optional(use->value) : std::nullopt;
}

SourceRange Qualifiers::range(Qualifier qualifier) const {
  const Use* use = find(qualifier);
  return use != nullptr ? use->range : SourceRange();
}

MemoryQualifiers Qualifiers::memory() const {
  MemoryQualifiers memory;
  for (const Use& use : uses_) {
    if (has(use.qualifier)) memory.add(info(use.qualifier).memory);
  }
  return memory;
}

MemoryQualifiers Qualifiers::pointee_memory(const Type& type) const {
  if (!type.contains.has(Contains::Reference)) return {};
  MemoryQualifiers memory;
  for (const Use& use : uses_) memory.add(info(use.qualifier).memory);
  return memory & kCarriedQualifiers;
}

Slot Qualifiers::slot() const {
  const auto number = [&](Qualifier qualifier) { return value(qualifier).value_or(Slot::kNone); };
  Slot slot{number(Qualifier::Location),        number(Qualifier::Component), number(Qualifier::Index),
            number(Qualifier::AttachmentIndex), number(Qualifier::Stream),    number(Qualifier::XfbBuffer),
            number(Qualifier::XfbOffset),       number(Qualifier::XfbStride)};
  for (const auto& [qualifier, flag] :
       {std::pair(Qualifier::Flat, SlotFlag::Flat), std::pair(Qualifier::NoPerspective, SlotFlag::NoPerspective),
        std::pair(Qualifier::Centroid, SlotFlag::Centroid), std::pair(Qualifier::Sample, SlotFlag::Sample),
        std::pair(Qualifier::Patch, SlotFlag::Patch), std::pair(Qualifier::PerVertex, SlotFlag::PerVertex),
        std::pair(Qualifier::Invariant, SlotFlag::Invariant), std::pair(Qualifier::Explicit, SlotFlag::Explicit),
        std::pair(Qualifier::PerPrimitive, SlotFlag::PerPrimitive), std::pair(Qualifier::PerView, SlotFlag::PerView),
        std::pair(Qualifier::PerTask, SlotFlag::PerTask), std::pair(Qualifier::Passthrough, SlotFlag::Passthrough),
        std::pair(Qualifier::ViewportRelative, SlotFlag::ViewportRelative),
        std::pair(Qualifier::OverrideCoverage, SlotFlag::OverrideCoverage)}) {
    if (has(qualifier)) slot.flags.add(flag);
  }
  return slot;
}

Slice<IntrinsicId> Qualifiers::decorations(Program& program) const {
  SmallVector<IntrinsicId> ids;
  for (const Use& use : uses_) {
    if (is_decoration(use.qualifier)) ids.push_back(IntrinsicId(use.value));
  }
  return ids.empty() ? Slice<IntrinsicId>() : program.intrinsic_lists.add(ids);
}

void Qualifiers::add_keyword(Sema& sema, const Use& use) {
  sema.deferred.has_nonuniform |= use.qualifier == Qualifier::NonUniform;
  sema.deferred.has_precise |= use.qualifier == Qualifier::Precise;
  const QualifierSet rivals = rivals_of(use.qualifier);
  if (!present_.has_any(rivals)) return add(use);
  const Use* earlier = std::ranges::find_if(uses_, [&](const Use& other) { return rivals.has(other.qualifier); });
  sema.report(Diag::ConflictingQualifiers, use.range, {use.range, earlier->range});
  has_error_ = true;
}

/// False if the stage has no such word.
bool Qualifiers::add_stage_layout(Sema& sema, NameId name, ExprId value, SourceRange range) {
  const std::span<const StageLayout> rows = stage_layouts();
  const auto row = std::ranges::find_if(rows, [&](const StageLayout& each) {
    return each.stages.has(sema.stage()) && is_same_word(sema.program.names[name], each.name);
  });
  if (row == rows.end()) return false;
  sema.require(row->feature, range, name);
  if (value) sema.report(Diag::LayoutValue, range, {name, "no value"});
  add({Qualifier::StageLayout, static_cast<uint32_t>(row - rows.begin()), range});
  return true;
}

void Qualifiers::add_layout(Sema& sema, NameId name, ExprId value, SourceRange range) {
  const LayoutName* row = find_layout_name(sema.program.names[name], sema.stage());
  if (row == nullptr && add_stage_layout(sema, name, value, range)) return;
  if (row == nullptr && !value && sema.options.relaxed && is_opengl_packing(sema.program.names[name])) return;
  const bool had_error = std::exchange(has_error_, true);
  if (row == nullptr) return report_unknown_layout(sema, name, range);
  sema.require(row->feature, range, name);
  const bool takes_value = info(row->qualifier).argument != QualifierArgument::None;
  if (takes_value != static_cast<bool>(value)) {
    sema.report(Diag::LayoutValue, range, {name, takes_value ? "a value, as in '= 1'" : "no value"});
    return;
  }
  const std::optional<uint32_t> number = takes_value ? layout_value(sema, *row, value) : row->value;
  if (!number) return;
  add({row->qualifier, *number, range});
  has_error_ = had_error;
}

bool Qualifiers::allow_only(Sema& sema, QualifierSet allowed, std::string_view subject, QualifierSet ignorable) const {
  const QualifierSet strays = present_ - (allowed & qualifiers_of(sema.stage()));
  if (strays.empty()) return true;
  const QualifierSet refused = strays - ignorable - Qualifier::ReferenceAlign;
  for (const Use& use : uses_) {
    if (refused.has(use.qualifier) && !info(use.qualifier).stages.has(sema.stage())) {
      sema.report_wrong_stage(use.range, use.range, info(use.qualifier).stages);
    } else if (refused.has(use.qualifier)) {
      sema.report(Diag::QualifierNotAllowed, use.range, {use.range, subject});
    } else if (!refused.empty() || !strays.has(use.qualifier) ||
               sema.tolerate(Diag::QualifierNotAllowed, use.range, {use.range, subject})) {
      continue;
    }
    mark_faulty();
    return false;
  }
  present_.remove(strays);
  return true;
}

Precision declared_precision(Sema& sema, const Qualifiers& qualifiers, TypeId type, SourceRange range) {
  const TypeId key = precision_key(sema.types, type);
  if (!key) {
    if (qualifiers.has(Qualifier::Precision) && type != kErrorType) {
      sema.report(Diag::TypeWithoutPrecision, qualifiers.range(Qualifier::Precision), {type});
    }
    return Precision::None;
  }
  if (qualifiers.has(Qualifier::Precision)) return qualifiers.value_or(Qualifier::Precision, Precision::None);
  for (auto set = sema.default_precisions.rbegin(); set != sema.default_precisions.rend(); ++set) {
    if (set->type == key) return set->precision;
  }
  if (!sema.program.version.is_es) return Precision::High;
  if (sema.types[key].kind != TypeKind::Opaque) {
    if (sema.stage() != Stage::Fragment) return Precision::High;
    if (key == kIntType) return Precision::Medium;
    sema.report_or_relax(Diag::NoDefaultPrecision, range, {key});
    // One added line mends every declaration, so one message is enough.
    sema.default_precisions.push_back({key, Precision::Medium});
    return Precision::Medium;
  }

  // Only sampler2D, samplerCube and the external samplers have a default. Upstream gives it to their textures too.
  const OpaqueType opaque = sema.types.opaque_of(key);
  const bool is_plain =
      !opaque.is_arrayed && !opaque.is_multisampled && !opaque.is_shadow && opaque.texel == Scalar::Float32;
  if ((opaque.kind == OpaqueKind::CombinedSampler || opaque.kind == OpaqueKind::Texture) && is_plain &&
      (opaque.dim == ImageDim::D2 || opaque.dim == ImageDim::Cube || opaque.is_external()))
    return Precision::Low;
  if (opaque.kind == OpaqueKind::AtomicCounter) return Precision::High;
  sema.report_or_relax(Diag::NoDefaultPrecision, range, {key});
  return Precision::Medium;
}

void set_default_precision(Sema& sema, Precision precision, TypeId type, SourceRange range) {
  if (type == kErrorType) return;
  if (precision_key(sema.types, type) != type) {
    sema.report(Diag::BadPrecisionStatement, range, {type});
    return;
  }
  sema.default_precisions.push_back({type, precision});
}

}  // namespace glslx
