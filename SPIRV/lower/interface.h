#pragma once

#include <optional>
#include <vector>

#include "SPIRV/lower/constant.h"
#include "SPIRV/lower/context.h"
#include "SPIRV/lower/debugger_info.h"
#include "SPIRV/lower/intrinsic.h"
#include "SPIRV/lower/place.h"
#include "SPIRV/lower/type.h"

namespace glslx::spirv {

/// The global variables, and the entry point with its execution modes.
class InterfaceLowering : LoweringPart {
 public:
  InterfaceLowering(LoweringContext& context, TypeLowering& type_ids, ConstantLowering& constants,
                    IntrinsicLowering& intrinsics, std::optional<DebuggerInfo>& debugger)
      : LoweringPart(context),
        type_ids_(type_ids),
        constants_(constants),
        intrinsics_(intrinsics),
        debugger_(debugger) {}

  /// What a host reads from the module whether or not the shader uses it: resources, specialization constants, inputs
  /// and outputs.
  void declare_host_visible();
  void declare_workgroup_size(ResultId entry);
  /// Once every global is made.
  void declare_entry_point(ResultId entry);

  /// The variable, made on first use.
  ResultId global(VariableId id, ResultId initializer = 0);
  bool is_made(VariableId id) const { return globals_.get(id) != 0; }
  /// For an array or a block in a descriptor heap. Its `global` is the heap.
  HeapView heap_view(VariableId id);
  StorageClass storage_class(const Variable& variable) const;
  /// Whether it is a built-in that must be read anew each time.
  bool is_volatile_input(const Variable& variable) const;
  /// What any variable in memory has, global or not.
  void decorate_variable(ResultId id, const Variable& variable);

 private:
  // descriptor_heap.cpp
  ResultId heap_of(const Variable& variable);
  ResultId descriptor_type(const Variable& array);

  TypeLowering& type_ids_;
  ConstantLowering& constants_;
  IntrinsicLowering& intrinsics_;
  std::optional<DebuggerInfo>& debugger_;
  SideTable<VariableId, ResultId> globals_;
  SideTable<VariableId, HeapView> heap_views_;
  ResultId resource_heap_ = 0;
  ResultId sampler_heap_ = 0;
  std::vector<ResultId> listed_;  ///< In the entry point.
};

}  // namespace glslx::spirv
