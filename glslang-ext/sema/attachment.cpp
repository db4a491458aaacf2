#include "glslang-ext/sema/attachment.h"

#include "glslang-ext/sema/declaration.h"
#include "glslang-ext/sema/locations.h"

namespace glslx {
namespace {

bool has_dim(const Types& types, TypeId type, ImageDim dim) {
  type = types.innermost(type);
  return types[type].kind == TypeKind::Opaque && types.opaque_of(type).dim == dim;
}

void check_one_kind(Sema& sema, const Variable& variable) {
  VariableId& first = sema.declared.first_attachment;
  if (!first) first = VariableId(sema.program.variables.size());
  if (first.index == sema.program.variables.size() || sema.program.variables[first].storage == variable.storage) return;
  sema.report(Diag::MixedAttachments, variable.range);
  sema.note(Diag::DeclaredHere, sema.program.variables[first].range, {sema.program.variables[first].name});
}

}  // namespace

bool is_attachment(const Types& types, TypeId type) {
  return has_dim(types, type, ImageDim::Subpass) || has_dim(types, type, ImageDim::TileImage);
}

void declare_attachment(Sema& sema, const Qualifiers& qualifiers, Variable variable) {
  const bool is_tile = qualifiers.has(Qualifier::TileImage);
  if (is_tile != has_dim(sema.types, variable.type, ImageDim::TileImage)) {
    if (variable.type != kErrorType)
      sema.report(Diag::AttachmentStorage, variable.range, {variable.name, variable.type});
    variable.type = kErrorType;
    return bind_variable(sema, sema.program.variables.add(variable));
  }
  const QualifierSet own =
      is_tile ? QualifierSet{Qualifier::TileImage, Qualifier::Location}
              : QualifierSet{Qualifier::Uniform, Qualifier::Set, Qualifier::Binding, Qualifier::AttachmentIndex};
  qualifiers.allow_only(sema, own | (kValueQualifiers - Qualifier::NonUniform), "an attachment");
  variable.storage = is_tile ? Storage::TileImage : Storage::UniformConstant;
  variable.slot = qualifiers.slot();
  if (is_tile) {
    check_location_qualifiers(sema, qualifiers, variable);
  } else if (!qualifiers.has(Qualifier::AttachmentIndex) && !qualifiers.has_error() &&
             !sema.has(Feature::OptionalAttachmentIndex)) {
    sema.report(Diag::MissingAttachmentIndex, variable.range);
  }
  check_one_kind(sema, variable);
  bind_variable(sema, add_interface_variable(sema, qualifiers, variable));
}

}  // namespace glslx
