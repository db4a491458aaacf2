#pragma once

#include "glslang-ext/sema/node.h"

namespace glslx {

enum class Read : uint8_t { Plain, ToUpdate };

/// The value of an expression: a place is read, and what has no value is reported.
ExprId load(Sema& sema, ExprId id, Read read = Read::Plain);
/// Reports a place that the qualifiers do not let a shader read.
bool check_readable(Sema& sema, ExprId place);
/// Lets `a += b` or an atomic function read a writeonly buffer, as ggml and ncnn do. The block then loses the
/// qualifier, so that the driver is not promised what the shader does not keep.
void allow_read_back(Sema& sema, ExprId place);
/// Reports what cannot be assigned to, and records that the variable is written.
bool check_writable(Sema& sema, ExprId target);
void note_write(Sema& sema, VariableId variable);

bool converts_implicitly(const Sema& sema, Scalar from, Scalar to);
bool converts_implicitly(const Sema& sema, TypeId from, TypeId to);
/// The component type in which a binary operator works, if there is one.
std::optional<Scalar> common_scalar(const Sema& sema, Scalar a, Scalar b);

/// Gives a value other components, as a constructor would, without checking that it may.
ExprId convert_components(Sema& sema, ExprId value, Scalar scalar);
/// Loads `expr` and converts it implicitly. `role` says what needs that type: "the condition".
ExprId coerce(Sema& sema, ExprId id, TypeId type, std::string_view role);

/// Reports a value that is needed before run time, with the reason why it is not known then.
ExprId report_not_static(Sema& sema, ExprId value, std::string_view role);
/// Loads an integer scalar that must be known before run time: a constant or a specialization expression.
ExprId require_static_integer(Sema& sema, ExprId id, std::string_view role);
/// The value of an integer scalar that must be known when compiling.
std::optional<int64_t> require_integer_constant(Sema& sema, ExprId id, std::string_view role);
/// A static integer as an array length or type parameter. A constant below `minimum` is reported.
std::optional<Extent> to_extent(Sema& sema, ExprId id, uint32_t minimum, std::string_view role);

}  // namespace glslx
