#pragma once

#include <optional>

#include "SPIRV/matrix/view.h"
#include "SPIRV/rewrite/editor.h"

namespace glslx::spirv {

/// The array that a matrix is loaded from or stored to, seen as scalars. A pointer into a buffer cannot be passed to a
/// function or moved, so a helper makes its access chains anew from the variable and the indices.
class ArrayAccess {
 public:
  /// Nothing after a refusal.
  static std::optional<ArrayAccess> trace(Editor& editor, InstId inst, const MatrixAccess& access);

  /// The memory that a matrix covers, from the pointer on.
  struct Footprint {
    Word lines;
    Word line_bytes;
    Word stride;  ///< In elements.
  };

  /// Whether some of it certainly lies on another member of a struct or on padding, where no index can reach.
  bool strays(const Module& module, const Footprint& footprint) const;

  ResultId scalar_type() const { return scalar_; }
  /// What tells it from other accesses, beside the arguments.
  Words key() const;
  /// The values that a helper must be given.
  Words arguments() const;
  /// In a helper, takes the parameters that stand for them.
  void bind(std::span<const ResultId> parameters);

  /// These reach the scalar that lies `scalars` after the start of the element that lies `elements` after the pointer.
  /// A load takes NonReadable from the memory, since a store reads too where it fills only part of a scalar.
  ResultId load(Editor& editor, ResultId elements, ResultId scalars) const;
  void store(Editor& editor, ResultId elements, ResultId scalars, ResultId value) const;
  /// `pointee` is the type of the scalars, or that of the elements.
  ResultId pointer_to(Editor& editor, ResultId elements, ResultId scalars, ResultId pointee) const;

  /// These count components of any type of up to 32 bits in place of the array's scalars.
  ResultId load_component(Editor& editor, ResultId type, ResultId elements, ResultId components) const;
  /// If the component is only part of a scalar, the rest is read and written back, unless `merges_atomically`.
  void store_component(Editor& editor, ResultId elements, ResultId components, ResultId value) const;
  bool merges_atomically(const Module& module) const;

 private:
  /// An array around the one that the pointer points into.
  struct OuterArray {
    uint32_t position;  ///< Of the index into it.
    ResultId stride;    ///< In scalars.
  };

  // `containers` has the type that each index goes into.
  void find_unreadable(Editor& editor, const Words& containers);
  bool find_outer_arrays(Editor& editor, const Words& containers);
  ResultId carry(Editor& editor, Words& chain, ResultId elements, ResultId scalars) const;
  bool can_reach(const Module& module, Word scalar) const;
  bool is_physical() const { return storage_ == StorageClass::PhysicalStorageBuffer; }

  StorageClass storage_{};
  ResultId root_ = 0;  ///< A variable, or the pointer itself if it is physical.
  Words indices_;
  SmallVector<uint32_t> passed_;          ///< The positions of the indices that a helper is given.
  SmallVector<OuterArray> outer_arrays_;  ///< From the inside out.
  Words limits_;  ///< The lengths of the innermost array and those around it. Zero where there is none to keep to.
  SmallVector<InstId> unreadable_;  ///< The NonReadable decorations of the memory.
  ResultId scalar_ = 0;
  Word scalar_bytes_ = 0;
  Word vector_size_ = 1;
  bool is_nonuniform_ = false;
  Words memory_;
};

}  // namespace glslx::spirv
