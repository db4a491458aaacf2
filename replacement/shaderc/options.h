#pragma once

#include <shaderc/shaderc.h>

#include <optional>
#include <string>

#include "glslang_ext/compile.h"

struct shaderc_compile_options {  // NOLINT(readability-identifier-naming)
  shaderc_compile_options();

  glslang_ext::Options options;
  shaderc_profile forced_profile = shaderc_profile_none;
  bool is_for_webgpu = false;
  bool has_debug_info = false;
  bool has_warnings_as_errors = false;
  std::optional<uint32_t> max_id_bound;
  shaderc_include_resolve_fn resolve_include = nullptr;
  shaderc_include_result_release_fn release_include = nullptr;
  void* include_data = nullptr;
  /// A setter cannot fail, so each compile reports what one of them could not take.
  std::string wrong_setting;
};

namespace glslang_ext::replacement {

struct KindOfShader {
  std::optional<Stage> stage;
  bool follows_pragma = false;
};

/// Has neither for a kind that is no GLSL.
KindOfShader read_kind(shaderc_shader_kind kind);

}  // namespace glslang_ext::replacement
