#pragma once

#include <optional>
#include <vector>

#include "glslang-ext/base/names.h"
#include "glslang-ext/base/source_loc.h"
#include "glslang-ext/base/store.h"
#include "glslang-ext/tree/ids.h"
#include "glslang-ext/tree/image_format.h"
#include "glslang-ext/tree/qualifiers.h"
#include "glslang-ext/tree/slot.h"

namespace glslx {

struct Variable {
  NameId name{};  ///< None for a block without an instance name and for an unnamed parameter.
  TypeId type{};
  SourceRange range{};
  Storage storage = Storage::Local;
  Direction direction = Direction::In;
  Precision precision = Precision::None;
  TexelFormat format = TexelFormat::Unknown;
  MemoryQualifiers memory{};
  MemoryQualifiers pointee_memory{};  ///< For accesses through the references that it is or holds.
  bool is_const = false;
  bool is_precise = false;
  bool is_nonuniform = false;
  /// False for a local or parameter that only ever names its first value, which then needs no memory.
  bool needs_address = false;
  bool is_used = false;
  bool is_unwritten_matrix = false;  ///< A cooperative local that nothing has written so far.
  bool is_null_initialized = false;  ///< Only for shared variables.
  bool is_by_reference = false;      ///< `spirv_by_reference`.
  bool is_literal = false;           ///< `spirv_literal`.
  ExprId value{};                    ///< Of a `Constant`.
  BuiltinVariableId builtin{};
  IntrinsicId storage_class{};  ///< Of `Storage::Custom`.
  Slice<IntrinsicId> decorations{};
  std::optional<uint32_t> set{};
  std::optional<uint32_t> binding{};
  /// Only for an array in a descriptor heap, which has no binding. Zero stands for the size of a descriptor.
  std::optional<uint32_t> heap_stride{};
  ExprId heap_offset{};  ///< Of a heap block or of such an array, in bytes.
  Slot slot{};           ///< Of an input, an output or an attachment.
  /// For an array declared with `[]`: one more than its largest constant index, and whether it has any other.
  uint32_t implied_length = 0;
  bool is_indexed_at_run_time = false;
  bool has_automatic_number = false;  ///< The compiler chose its binding or its location.

  bool is_in_heap() const { return heap_stride.has_value() || is_heap(storage); }
};

struct Call {
  FunctionId callee;
  SourceRange range;
};

/// The first accesses in a body that only the Vulkan memory model can make coherent.
struct CoherentAccesses {
  SourceRange certain;
  /// The qualifier is on a member of a buffer, so it may be meant for the reference alone.
  SourceRange possible;
};

/// What `[[inline]]` and `[[noinline]]` ask of a driver.
enum class Inlining : uint8_t { Unspecified, Always, Never };

struct Function {
  NameId name{};
  TypeId result{};
  Precision precision = Precision::None;
  MemoryQualifiers result_memory{};  ///< For a reference.
  bool is_precise = false;
  bool is_nonuniform = false;
  Inlining inlining = Inlining::Unspecified;
  bool is_reached = false;  ///< Whether the entry point may call it, or a function that is kept.
  bool is_kept = false;     ///< It is emitted even if nothing calls it.
  SourceRange range{};
  /// The parameters are consecutive variables.
  VariableId first_parameter{};
  uint32_t parameter_count = 0;
  StmtId body{};
  FunctionId next_overload{};
  std::vector<Call> calls{};  ///< Callbacks too.
  /// The first call in its body that all invocations must reach together, such as a barrier.
  SourceRange tangled_call{};
  CoherentAccesses coherent_accesses{};
  IntrinsicId instruction{};
  Slice<IntrinsicId> decorations{};

  VariableId parameter(uint32_t index) const { return VariableId(first_parameter.index + index); }
};

}  // namespace glslx
