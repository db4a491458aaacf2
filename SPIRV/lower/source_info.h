#pragma once

#include <vector>

#include "SPIRV/builder/spv_builder.h"
#include "SPIRV/module/writer.h"
#include "glslang-ext/base/extension.h"
#include "glslang-ext/base/source_map.h"

namespace glslx::spirv {

// OpSource and OpLine.

/// With `sources`, each file's text is embedded.
void describe_source(SpvBuilder& builder, LanguageVersion version, const SourceMap* sources);

/// The binary form, with an OpLine for each line of a file that the module has an OpString for.
std::vector<Word> write_with_lines(const Module& module, const SourceMap& sources);

}  // namespace glslx::spirv
