#include "SPIRV/rewrite/withdraw.h"

#include "SPIRV/matrix/dialect.h"
#include "SPIRV/module/grammar.h"

namespace glslx::spirv {
namespace {

bool extension_belongs_to(MatrixDialect dialect, std::string_view name) {
  if (name == info_of(dialect).extension) return true;
  if (dialect != MatrixDialect::Khr || name == kNvDialect.extension) return false;
  // Every later extension builds on the KHR type, and INTEL's adds layouts and flags to it.
  return name.find("_cooperative_matrix") != std::string_view::npos || name == kIntelDialect.extension;
}

bool capability_belongs_to(MatrixDialect dialect, Capability capability) {
  const Needs& needs = needs_of(capability);
  for (size_t index = 0; index < needs.extension_count; ++index) {
    if (extension_belongs_to(dialect, needs.extension(index))) return true;
  }
  return implies(capability, info_of(dialect).capability);
}

}  // namespace

void withdraw_declarations(Module& module, MatrixDialect dialect) {
  std::erase_if(module.section(Section::Capabilities), [&](InstId inst) {
    return module[inst].opcode == Op::Capability &&
           capability_belongs_to(dialect, Capability{module.operands(inst)[0]});
  });
  std::erase_if(module.section(Section::Extensions),
                [&](InstId inst) { return extension_belongs_to(dialect, read_string(module.operands(inst))); });
}

void withdraw_extension(Module& module, std::string_view name) {
  const auto is_its_own = [&](Capability capability) { return is_brought_by(capability, name); };
  std::erase_if(module.section(Section::Capabilities), [&](InstId inst) {
    const Capability capability{module.operands(inst)[0]};
    return module[inst].opcode == Op::Capability &&
           (is_its_own(capability) || std::ranges::any_of(needs_of(capability).capabilities(), is_its_own));
  });
  std::erase_if(module.section(Section::Extensions),
                [&](InstId inst) { return read_string(module.operands(inst)) == name; });
}

}  // namespace glslx::spirv
