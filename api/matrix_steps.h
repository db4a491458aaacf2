#pragma once

#include "SPIRV/fit/fit.h"
#include "glslang_ext/compile.h"

namespace glslang_ext {

inline bool changes_or_checks(const MatrixOptions& options) {
  return options.target != MatrixTarget::AsWritten || options.device || !options.settings.empty();
}

bool has_matrices(const glslx::spirv::Module& module);
/// It takes the name in SPIR-V or in Vulkan.
bool is_matrix_extension(std::string_view name);
/// Matrices, tensor layouts or small floats.
bool has_anything_to_retarget(const glslx::spirv::Module& module);

glslx::spirv::Assumptions assumptions_of(const MatrixOptions& options);

struct Retargeted {
  MatrixTarget target = MatrixTarget::AsWritten;
  /// They are about the module as it is afterwards, or about instructions that have been taken out of it.
  glslx::spirv::Findings findings;
  bool has_changed = false;
  /// Their instructions may be of an attempt that was given up, unless the module had them from the start.
  std::vector<glslx::spirv::Remark> remarks;
  bool emulates_subgroup_scope = false;
  /// Any instruction from here on was added. None if the module was not retargeted.
  glslx::spirv::InstId first_added;
};

/// Verifies a module, converts it and checks it against the device, as far as the options ask. `declared` is what the
/// module declares, or will. The caller declares the requirements of the result.
Retargeted retarget(glslx::spirv::Module& module, const glslx::spirv::Requirements& declared,
                    const MatrixOptions& options, glslx::spirv::Notation notation = glslx::spirv::Notation::Spirv);

/// Checks each entry point against the limits and features of the options' device, if they have one. The module has
/// been through `retarget`, and has its declarations.
glslx::spirv::Findings check_pipeline(const glslx::spirv::Module& module, const MatrixOptions& options,
                                      const Retargeted& retargeted);

/// Appends it, unless an earlier one says the same of the same line.
void add_note(Note note, std::vector<Note>& notes);

/// For each finding, the instruction whose line it should be shown at.
std::vector<glslx::spirv::InstId> places_of(const glslx::spirv::Module& module, const glslx::spirv::Findings& findings);

/// The module in which to look up a finding's instruction: the one that the user gave, unless conversion made it.
inline const glslx::spirv::Module& as_given(const glslx::spirv::Module& original, const glslx::spirv::Module& converted,
                                            const glslx::spirv::Finding& finding) {
  return finding.inst.index < original.next_instruction().index ? original : converted;
}

/// Without a location.
Diagnostic to_public(const glslx::spirv::Module& module, const glslx::spirv::Finding& finding);

}  // namespace glslang_ext
