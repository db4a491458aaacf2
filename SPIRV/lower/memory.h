#pragma once

#include <functional>
#include <optional>
#include <unordered_map>

#include "SPIRV/builder/control_flow.h"
#include "SPIRV/lower/context.h"
#include "SPIRV/lower/operation.h"
#include "SPIRV/lower/place.h"

namespace glslx::spirv {

/// Addresses, loads and stores within one function. Values never have a layout, so it converts from and to the form
/// that a block gives them.
class MemoryLowering : LoweringPart {
 public:
  MemoryLowering(LoweringContext& context, TypeLowering& type_ids, ConstantLowering& constants, ControlFlow& flow)
      : LoweringPart(context),
        type_ids_(type_ids),
        constants_(constants),
        ops_(context, type_ids, constants),
        flow_(flow) {}

  // place.cpp
  Place temporary(TypeId id);
  /// Only memory can be indexed at run time. A constant goes into a read-only variable that drivers know as a table.
  Place spill(Value value);
  void select_member(Place& place, uint32_t index);
  void select_element(Place& place, Value index, std::optional<uint64_t> known_index);
  ResultId pointer(Place& place);
  /// `handle` points to the image, and `address` is the coordinate and the sample.
  ResultId texel_pointer(const Place& image, TypeId texel, ResultId handle, List<ResultId> address);
  /// The one source of memory-access operands, for plain and matrix loads and stores.
  Words access_operands(const Place& place, Access access);

  // descriptor_heap.cpp
  /// Goes on from the descriptor of a block in a heap to the block.
  Place enter_buffer(const Place& descriptor, TypeId block);

  // concatenate.cpp
  /// A vector or matrix of the operands' components, in order, whatever their specialized lengths turn out to be.
  ResultId concatenate(TypeId result, List<Value> operands);

  // memory.cpp
  Value load(Place& place);
  void store(Place& place, Value value);
  Value load_element(const Place& array, Value index);
  /// `==` or `!=` on any type. Long arrays are compared in memory.
  ResultId compare(Operation operation, Value left, Value right);

 private:
  ResultId pointer_into_heap(const Place& place);
  ResultId pointee_type(const Place& place);
  ResultId load_whole(Place& place);
  void store_whole(Place& place, ResultId value);
  ResultId load_by_parts(const Place& place);
  void store_by_parts(const Place& place, Value value);
  void store_swizzled(Place& place, Value value);
  /// `value` is what the place holds, or is to hold. See position.cpp.
  Value invert_y(const Place& place, Value value);
  /// Counts through the components of all `parts`, which are scalars and vectors.
  Value component_at(List<Value> parts, Value index);
  Place part_of(Place whole, uint32_t index);
  Place element_of(Place array, Value index);
  /// Whether the parts of an aggregate are better visited by a loop than one by one.
  bool needs_loop(TypeId id) const;
  void for_each_index(TypeId array, const std::function<void(Value)>& body);

  TypeLowering& type_ids_;
  ConstantLowering& constants_;
  const Operations ops_;
  ControlFlow& flow_;
  /// The variables that hold constants which are indexed at run time.
  std::unordered_map<ResultId, ResultId> constant_tables_;
};

}  // namespace glslx::spirv
