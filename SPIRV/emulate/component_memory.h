#pragma once

#include "SPIRV/emulate/tiles.h"
#include "SPIRV/rewrite/array_access.h"

namespace glslx::spirv {

/// The memory behind the pointer of an access, seen as an array of the matrix's components, of which any lane may reach
/// any one.
class ComponentMemory {
 public:
  /// Nothing after a refusal.
  static std::optional<ComponentMemory> trace(Editor& editor, InstId inst, const MatrixAccess& access);

  /// What tells it from other accesses, beside the arguments.
  Words key() const;
  /// Emits the values that a helper must be given.
  Words arguments(Editor& editor) const { return buffer_ ? buffer_->arguments(editor) : array_.arguments(); }
  /// In a helper, takes the first parameters for them.
  void bind(std::span<const ResultId> parameters);

  ResultId load(Tiles& tiles, ResultId component, ResultId index) const;

  struct Address {
    ResultId index;
    ResultId is_stored;
  };
  void store(Tiles& tiles, const Tile& tile, ResultId registers,
             const std::function<Address(const Cell&)>& address_of) const;

 private:
  std::optional<BufferView> buffer_;
  Words memory_;
  ArrayAccess array_;  ///< For shared memory, which has no second view.
};

}  // namespace glslx::spirv
