#pragma once

#include <vector>

#include "SPIRV/module/module.h"

namespace glslx::spirv {

/// Whether the result depends on the operands alone, and nothing else happens. What is not listed is not pure.
bool is_pure(const Module& module, const Instruction& inst);

/// Whether all that it does beyond being pure is to read memory or an image, in a way that others cannot notice.
/// Derivatives and interpolation count, since they read the neighbouring invocations. Such an instruction may be
/// removed, but never moved or shared. The caller must know that the memory is not volatile.
bool only_reads(const Module& module, const Instruction& inst);

/// Whether it tells a debugger about the source, so that copying or moving its code would mislead that.
bool is_for_debugger(const Module& module, const Instruction& inst);

/// Whether any variable or member has the decoration.
bool has_any_decoration(const Module& module, Decoration decoration);

/// What a chain of access chains starts from.
ResultId chain_base(const Module& module, ResultId pointer);

/// Knows the loads that may give another value each time, although nothing stores.
class VolatileLoads {
 public:
  explicit VolatileLoads(const Module& module);
  bool contains(const Instruction& inst) const;

 private:
  const Module& module_;
  std::vector<ResultId> inputs_;
  /// A pointer into other memory can pass through calls, so one volatile variable stands for them all.
  bool has_other_memory_ = false;
};

}  // namespace glslx::spirv
