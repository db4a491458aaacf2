#pragma once

#include "glslang-ext/sema/node.h"

namespace glslx {

enum class Read : uint8_t { Plain, ToUpdate };
/// `Cooperative` is a store of a matrix or a cooperative vector.
enum class Write : uint8_t { Plain, Cooperative };

/// The value of an expression: a place is read, and what has no value is reported.
ExprId load(Sema& sema, ExprId id, Read read = Read::Plain);
/// Stands in for a string that nothing reads, which upstream accepts.
ExprId unused_string(Sema& sema, ExprId string);
/// Reports a place that the qualifiers do not let a shader read.
bool check_readable(Sema& sema, ExprId place);
/// Lets `a += b` or an atomic function read a writeonly buffer, as ggml and ncnn do. The block then loses the
/// qualifier, so that the driver is not promised what the shader does not keep.
void allow_read_back(Sema& sema, ExprId place);
/// Reports what cannot be assigned to, and records that the variable is written.
bool check_writable(Sema& sema, ExprId target, Write write = Write::Plain);
void note_write(Sema& sema, VariableId variable);

}  // namespace glslx
