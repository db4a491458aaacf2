#pragma once

#include <string_view>

#include "SPIRV/module/grammar.h"
#include "SPIRV/module/module.h"

namespace glslx::spirv {

/// Collects what a module needs, settles the choices that the grammar leaves, and writes the declarations.
class RequirementSet {
 public:
  /// Starts from the capabilities that `module` declares.
  explicit RequirementSet(const Module& module);

  void add(Capability capability);
  void add(NeedsIndex needs);
  /// Adds what an enumerant needs, or what each bit of a mask does.
  void add(OperandKind kind, Word value);
  /// `name` must outlive the set.
  void add_extension(std::string_view name);

  /// Also true if a member declares it implicitly.
  bool has(Capability capability) const;

  /// Picks a capability for each need that lists several, unless the set has one of them by now.
  void settle_choices();
  /// Adds the capabilities to `module`, with the extensions that its version needs for them.
  void declare_in(Module& module) const;

 private:
  void add_enumerant(OperandKind kind, Word value);

  Word version_word_;
  SmallVector<Capability, 32> capabilities_;
  SmallVector<Capability, 64> closure_;  ///< `capabilities_` and all that they imply.
  SmallVector<NeedsIndex, 32> needs_;
  SmallVector<std::string_view, 4> extensions_;
};

}  // namespace glslx::spirv
