#pragma once

#include <optional>
#include <string_view>

#include "glslang-ext/base/natural.h"

namespace glslx {

/// The number of the format that is nearest to a text such as "1.5e-3", which has no sign or suffix. Nothing if the
/// text is no such number. Many C++ libraries lack `std::from_chars` for this, and `strtod` obeys the locale.
std::optional<double> read_decimal(std::string_view text, BinaryFormat format);

}  // namespace glslx
