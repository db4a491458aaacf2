#include "glslang-ext/sema/attachment.h"

#include "glslang-ext/sema/declaration.h"
#include "glslang-ext/sema/locations.h"
#include "glslang-ext/tree/interface.h"

namespace glslx {
namespace {

bool has_dim(const Types& types, TypeId type, ImageDim dim) {
  type = types.innermost(type);
  return types[type].kind == TypeKind::Opaque && types.opaque_of(type).dim == dim;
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
  if (sema.stage() != Stage::Fragment) {
    if (!qualifiers.has_error()) sema.report_wrong_stage(variable.range, variable.type, Stage::Fragment);
  } else if (is_tile) {
    check_location_qualifiers(sema, qualifiers, variable);
  } else if (sema.has(Feature::TileImage)) {
    sema.report(Diag::MixedAttachments, variable.range);
  } else if (!qualifiers.has(Qualifier::AttachmentIndex) && !qualifiers.has_error() &&
             (!sema.has(Feature::OptionalAttachmentIndex) || sema.types[variable.type].is_array())) {
    sema.report(Diag::MissingAttachmentIndex, variable.range);
  }
  bind_variable(sema, add_interface_variable(sema, qualifiers, variable));
}

void check_tile_images(Sema& sema) {
  const Program& program = sema.program;
  for (const VariableId tile_id : program.globals) {
    const Variable& tile = program.variables[tile_id];
    if (tile.storage != Storage::TileImage) continue;
    const ScalarClass texel = class_of(sema.types.opaque_of(sema.types.innermost(tile.type)).texel);
    const uint32_t end = tile.slot.location + location_count(program, tile.type);
    for (const VariableId output_id : program.globals) {
      const Variable& output = program.variables[output_id];
      if (output.storage != Storage::Output || output.slot.location >= end ||
          output.slot.location + location_count(program, output.type) <= tile.slot.location ||
          class_of(sema.types[sema.types.innermost(output.type)].scalar) == texel)
        continue;
      sema.report(Diag::AttachmentType, tile.range, {tile.name, output.name});
      sema.note(Diag::DeclaredHere, output.range, {output.name});
    }
  }
}

}  // namespace glslx
