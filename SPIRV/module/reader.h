#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>

#include "SPIRV/module/module.h"

namespace glslx::spirv {

/// The first instruction starts after these.
inline constexpr size_t kHeaderWords = 5;

struct ReadError {
  size_t offset = 0;  ///< In words: the instruction or header field at fault.
  std::string message;
};

struct ReadResult {
  /// An instruction that the grammar lacks keeps all its words as operands, so an id may be used and have no
  /// definition.
  std::optional<Module> module;
  ReadError error;  ///< Set if there is no module.
};

/// Reads the binary form, in either byte order. It checks the layout, each operand count, and that each id is within
/// the bound and defined once; it does not check types. Writing the module gives the same words in this machine's
/// order.
/// A module that is cut off is refused. One that has types or functions needs no entry point: it may be a library.
/// Where `is_checked_later` says so for an opcode, an instruction may lack operands or have too many.
ReadResult read(std::span<const Word> words, bool (*is_checked_later)(Op) = nullptr);

}  // namespace glslx::spirv
