#pragma once

#include <optional>

#include "SPIRV/rewrite/pointer_path.h"

namespace glslx::spirv {

/// Further variables for a module's storage buffers, each of which shows one as an array of a scalar type.
class BufferAliases {
 public:
  explicit BufferAliases(Editor& editor) : editor_(editor) {}

  Editor& editor() { return editor_; }
  /// It has the binding of `variable`, and the qualifiers of that and of one member of its block.
  ResultId alias_of(ResultId variable, Word member, ResultId scalar);

 private:
  ResultId array_like(ResultId descriptors, ResultId block);

  Editor& editor_;
  std::map<std::array<Word, 3>, ResultId> aliases_;
};

/// A storage buffer or a buffer reference from some pointer on, seen as an array of any scalar type.
class BufferView {
 public:
  /// Nothing if the pointer is into other memory, or does not come straight from a variable.
  static std::optional<BufferView> trace(const Module& module, const Attachments& attachments, ResultId pointer);

  bool is_physical() const { return variable_ == 0; }
  /// What tells it from other views, beside the arguments.
  Words key() const;
  /// Emits the values that a helper must be given. They are a reference, or else the offset in bytes and then the index
  /// of the descriptor, if there is an array of those.
  Words arguments(Editor& editor) const;
  uint32_t argument_count() const { return 1 + descriptor_levels_; }
  /// Takes the values that stand for them, from the start of the list.
  void bind(std::span<const ResultId> values) { bound_ = Words(values.first(argument_count())); }

  /// `index` counts scalars of the type. The view must start at a multiple of their size.
  ResultId pointer_to(BufferAliases& aliases, ResultId scalar, ResultId index) const;
  ResultId load(BufferAliases& aliases, ResultId scalar, ResultId index, const Words& memory) const;
  void store(BufferAliases& aliases, ResultId index, ResultId value, const Words& memory) const;

 private:
  ResultId pointer_ = 0;
  ResultId variable_ = 0;
  PointerPath path_;
  uint32_t descriptor_levels_ = 0;
  /// Zero for an index that is no constant. The others must stay constants, or the device would need dynamic indexing.
  Words constant_descriptor_;
  Word member_ = 0;
  Words bound_;
};

}  // namespace glslx::spirv
