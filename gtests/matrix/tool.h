#pragma once

#include <gmock/gmock.h>

#include "glslang_ext/matrix.h"
#include "gtests/support/compile.h"
#include "gtests/support/files.h"
#include "gtests/support/paths.h"
#include "gtests/support/process.h"

namespace glslx::test {

inline std::filesystem::path fixture(const std::string& name) {
  return std::filesystem::path(kTestDir) / "modules" / name;
}

inline std::string bytes_of(const Words& words) {
  return {reinterpret_cast<const char*>(words.data()), words.size() * sizeof(uint32_t)};
}

/// Runs spirv-matrix in the folder of the fixtures.
inline ProcessResult spirv_matrix(const std::string& arguments, const std::string& input = {}) {
  std::vector<std::string> command = split_arguments(arguments);
  command.insert(command.begin(), kSpirvMatrix);
  return run_process(command,
                     {.directory = fixture(""),
                      .input = input,
                      .environment = {{"VK_DRIVER_FILES", kLavapipeManifest}, {"LP_NATIVE_VECTOR_WIDTH", "256"}}});
}

/// The names of the modules that index.tsv gives a status.
inline std::vector<std::string> fixtures_that_are(const std::string& status) {
  std::vector<std::string> names;
  for (const std::string& line : split_lines(read_file(fixture("index.tsv")))) {
    if (line.find("\t" + status + "\t") != std::string::npos) names.push_back(line.substr(0, line.find('\t')));
  }
  EXPECT_FALSE(names.empty());
  return names;
}

/// The bytes of a fixture whose assembly has its first `from` replaced.
inline std::string changed_fixture(const std::string& name, std::string_view from, std::string_view to) {
  std::string text = read_file(fixture(name + ".spvasm"));
  return spirv_matrix("as - -o -", text.replace(text.find(from), from.size(), to)).out;
}

inline std::string messages_of(const glslang_ext::Result& result) {
  return format_diagnostics(result.diagnostics, glslang_ext::MessageStyle::Glslc);
}

/// A shader for subgroups of 8 with both dialects, whose `body` starts at line 12.
inline std::string matrix_shader(const std::string& body, const std::string& globals = "") {
  return R"(#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_NV_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_bfloat16 : require
#define Nv fcoopmatNV<16, gl_ScopeSubgroup, 8, 8>
#define Khr(T, rows, columns, use) coopmat<T, gl_ScopeSubgroup, rows, columns, gl_MatrixUse##use>
layout(local_size_x = 16) in; layout(binding = 0) buffer In { float16_t x[]; }; layout(binding = 1) buffer Out { float16_t y[]; };
)" + globals +
         "\nvoid main() {\n" + body + "\n}\n";
}

}  // namespace glslx::test
