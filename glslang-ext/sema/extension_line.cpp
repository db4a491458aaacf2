#include "glslang-ext/sema/extension_line.h"

#include "glslang-ext/builtins/footprint.h"
#include "glslang-ext/sema/mesh.h"

namespace glslx {
namespace {

void bind_footprint_types(Sema& sema, SourceRange range) {
  declare_footprints(sema.program.names, sema.types);
  for (const TypeId type : sema.types.footprints) {
    sema.scopes.bind_global(sema.types.struct_of(type).name,
                            {.kind = SymbolKind::Type, .index = type.index, .range = range});
  }
}

}  // namespace

void apply_extension_line(Sema& sema, Extension extension, ExtensionBehavior behavior, SourceRange range) {
  sema.set_extension(extension, behavior, range);
  if (extension == Extension::EXT_mesh_shader || extension == Extension::NV_mesh_shader)
    note_mesh_extension(sema, extension, behavior, range);
  if (sema.has(Feature::Footprint)) bind_footprint_types(sema, range);
}

}  // namespace glslx
