#pragma once

#include "glslang-ext/sema/node.h"

namespace glslx {

/// Reports a value that is needed before run time, with the reason why it is not known then.
ExprId report_not_static(Sema& sema, ExprId value, std::string_view role);
/// Loads an integer scalar that must be known before run time: a constant or a specialization expression.
ExprId require_static_integer(Sema& sema, ExprId id, std::string_view role);
/// The value of an integer scalar that must be known when compiling.
std::optional<int64_t> require_integer_constant(Sema& sema, ExprId id, std::string_view role);
/// Reports a component of a constant integer scalar or vector that is out of range. Any other value passes.
bool check_component_range(Sema& sema, ExprId value, std::string_view role, int64_t lowest, int64_t highest);
/// A static integer as an array length or type parameter. A constant below `minimum` is reported.
std::optional<Extent> to_extent(Sema& sema, ExprId id, uint32_t minimum, std::string_view role);

}  // namespace glslx
