#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "api/opengl_reflection.h"
#include "glslang-ext/base/stage.h"
#include "glslang_ext/compile.h"
#include "glslang_ext/link.h"

namespace glslx::command {

/// The name that the program runs under. It chooses the upstream command whose arguments, messages and statuses apply.
enum class CommandName : uint8_t { Glslang, Glslc };

/// The path that stands for standard input or output.
constexpr std::string_view kStandardStream = "-";

enum class Product : uint8_t { Module, Assembly, Preprocessed, Dependencies };

/// How the words of a module are written.
enum class WordFormat : uint8_t {
  Binary,
  Numbers,      ///< glslc's `-mfmt=num`.
  Initializer,  ///< glslc's `-mfmt=c`.
  Hex,          ///< glslangValidator's `-x` and `--vn`.
};

struct Input {
  std::string path;
  std::optional<Stage> stage;  ///< Nothing if neither the arguments nor the file's name give one.
  bool pragma_may_set_stage = false;
  std::string output;
  std::string depfile;      ///< Empty if none is wanted.
  std::string rule_target;  ///< The left side of the dependency rule, already escaped.
};

/// What the arguments of either command ask for.
struct Command {
  CommandName name = CommandName::Glslang;
  std::vector<Input> inputs;
  glslang_ext::Options options;
  std::vector<std::string> include_folders;
  /// About the files that options name.
  std::vector<glslang_ext::Diagnostic> argument_warnings;
  std::string listing;  ///< It goes to standard output before the modules are written.

  /// Set if the inputs are compiled together, into one module for each stage.
  std::optional<glslang_ext::Matching> linking;
  Product product = Product::Module;
  bool is_for_vulkan = true;  ///< False for glslangValidator's `-E` without `-V`.
  WordFormat word_format = WordFormat::Binary;
  std::string array_name;
  bool uses_spirv_opt = false;  ///< For `options.optimisation`, in place of our own passes.
  bool validate = false;
  bool print_assembly = false;
  bool lists_reflection = false;
  glslang_ext::ListOptions reflection;

  bool print_file_name = false;
  bool print_diagnostics = true;
  bool json_diagnostics = false;
  bool prints_columns = false;
  bool prints_absolute_paths = false;

  bool has_matrix_option() const {
    const glslang_ext::MatrixOptions& matrices = options.matrices;
    return matrices.target != glslang_ext::MatrixTarget::AsWritten || matrices.subgroup_size != 0 || matrices.device ||
           matrices.integer_dot_product;
  }
  bool runs_spirv_opt() const { return uses_spirv_opt && options.optimisation != glslang_ext::Optimisation::None; }
  bool needs_spirv_tools() const {
    if (product == Product::Module) return runs_spirv_opt() || validate || print_assembly;
    return product == Product::Assembly;
  }
};

/// Why the arguments lead to no compile.
struct Stop {
  enum class Kind : uint8_t { Help, Version, VersionNumber, Listing, UsageError, Unsupported };
  Kind kind;
  std::string message = {};  ///< The listing, the fault, or the thing that is unsupported.
};

constexpr int kExitFailure = 1;

/// The exit status for a shader that is wrong or unsupported.
constexpr int compile_failure(CommandName name) { return name == CommandName::Glslang ? 2 : kExitFailure; }

}  // namespace glslx::command
