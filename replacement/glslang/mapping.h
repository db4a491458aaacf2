#pragma once

#include "replacement/glslang/intermediate.h"

namespace glslang_ext::replacement {

/// Takes `TShader::setResourceSetBinding`'s list: one set, or triples of a name, a set and a binding.
void set_resource_sets(ShaderSettings& settings, const std::vector<std::string>& words);

void add_shift(ShaderSettings& settings, unsigned kind, uint32_t shift, std::optional<uint32_t> set);

}  // namespace glslang_ext::replacement
