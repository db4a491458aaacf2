#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "glslang_ext/binding_options.h"
#include "glslang_ext/export.h"
#include "glslang_ext/matrix_options.h"
#include "glslang_ext/resource_limits.h"

/// Compiles Vulkan GLSL to SPIR-V. There is no global state: any number of threads may call at once.
/// Nothing here reads a file but through the include callback, and `compile` and `preprocess` let no exception out.
namespace glslang_ext {

enum class VulkanVersion : uint8_t { V1_0, V1_1, V1_2, V1_3, V1_4 };
enum class SpirvVersion : uint8_t { V1_0, V1_1, V1_2, V1_3, V1_4, V1_5, V1_6 };

/// The newest SPIR-V that every device of a Vulkan version accepts.
GLSLANG_EXT_API SpirvVersion default_spirv_version(VulkanVersion vulkan);

/// One string of a shader. The name appears in messages and is the includer of its `#include` lines.
struct Source {
  std::string_view name;
  std::string_view text;
};

/// Defines a macro, or undefines it if there is no value, so `Macro{"FAST"}` undefines. Prefer the two named ways.
struct Macro {
  /// As `-Dname=value`. The name may carry a parameter list.
  static Macro define(std::string name, std::string value = "") { return {std::move(name), std::move(value)}; }
  /// As `-Uname`.
  static Macro undefine(std::string name) { return {std::move(name), std::nullopt}; }

  std::string name;
  std::optional<std::string> value;
};

struct IncludeRequest {
  std::string_view path;      ///< As written in the directive.
  std::string_view includer;  ///< The name of the file that holds the directive.
  bool is_system = false;     ///< True for `<path>`.
  uint32_t depth = 1;         ///< 1 for a directive in the shader itself, 2 for one in a file that it includes.
};

struct IncludedFile {
  std::string name;  ///< Identifies the file in messages, in `Result::included_files` and for `#pragma once`.
  std::string text;
};

/// Returns nothing if there is no such file.
using IncludeCallback = std::function<std::optional<IncludedFile>(const IncludeRequest&)>;

enum class DebugInfo : uint8_t {
  None,   ///< No debug instructions at all.
  Names,  ///< Names of variables, functions, types and members.
  Lines,  ///< Names, the source text and line numbers.
  /// Names, and lines, scopes, variables and types as NonSemantic.Shader.DebugInfo, which RenderDoc and Nsight read.
  Debugger,
  DebuggerWithSource,
};

enum class Optimisation : uint8_t { None, Speed, Size };

enum class Warnings : uint8_t {
  None,
  Default,
  All,  ///< Also code that is legal but probably wrong.
};

enum class Stage : uint8_t {
  Compute,
  Vertex,
  TessellationControl,
  TessellationEvaluation,
  Geometry,
  Fragment,
  Task,
  Mesh,
  RayGeneration,
  Intersection,
  AnyHit,
  ClosestHit,
  Miss,
  Callable,
};
/// `Hlsl` and `OpenGl` need a `Fallback`.
enum class Language : uint8_t { Glsl, Hlsl };
enum class Client : uint8_t { Vulkan, OpenGl };

struct Options;
struct Result;

/// Compiles what glslang-ext does not, such as `upstream::compile` from upstream.h. It is never given a shader in which
/// glslang-ext found an error.
using Fallback = Result (*)(const std::vector<Source>& sources, const Options& options);

struct Options {
  Stage stage = Stage::Compute;
  Language language = Language::Glsl;
  Client client = Client::Vulkan;
  Fallback fallback = nullptr;

  /// By default Vulkan 1.0. With neither version given, a shader that needs the Vulkan memory model, as every matrix
  /// shader does, gets the oldest target that has all that it uses.
  std::optional<VulkanVersion> vulkan;
  std::optional<SpirvVersion> spirv;  ///< By default, the `default_spirv_version` of the Vulkan version.
  std::vector<Macro> macros;          ///< Applied in order.
  std::string preamble;               ///< Read as if it stood right after `#version`.
  IncludeCallback include;
  bool include_without_extension = false;  ///< Accept `#include` without GL_GOOGLE_include_directive.
  std::string entry_point = "main";        ///< The name that the module gives to `main`. In HLSL, the function.
  bool auto_bind = false;                  ///< Number the resources that have no `binding`.
  DebugInfo debug_info = DebugInfo::Names;
  Warnings warnings = Warnings::Default;
  bool warnings_as_errors = false;
  Optimisation optimisation = Optimisation::None;  ///< It keeps the names that `debug_info` asks for.
  MatrixOptions matrices;
  bool stage_from_pragma = false;  ///< Let `#pragma shader_stage` take the place of `stage`, as shaderc does.
  ResourceLimits limits;
  /// Only warn about the mistakes that upstream glslang accepts and whose meaning is plain.
  bool permissive = false;
  /// Takes the place of the `#version` line, which may then be missing. 310 and 320 are ESSL, and 0 follows the line.
  uint32_t glsl_version = 0;
  bool auto_locate = false;           ///< Number the inputs and outputs that have no `location`.
  bool invert_y = false;              ///< Negate the y of `gl_Position`.
  bool nan_clamp = false;             ///< `min`, `max` and `clamp` prefer a number to a NaN.
  bool discard_is_terminate = false;  ///< From SPIR-V 1.6, `discard` would otherwise demote the invocation.
  BindingOptions bindings;
  std::optional<RelaxedRules> relaxed_rules;
  /// For a shader without a `#version` line. 310 and 320 are ESSL, and with 0 such a shader is an error.
  uint32_t default_glsl_version = 0;
  std::string source_entry_point = "main";  ///< The function of a GLSL shader at which it starts.
  bool hlsl_offsets = false;                ///< Pack the members of uniform and buffer blocks as HLSL does.
  bool combine_samplers = false;            ///< Make each texture a combined image sampler, and drop the samplers.
  bool unknown_image_formats = false;       ///< Only for HLSL: give each storage image the format `Unknown`.
  bool keep_uncalled = false;               ///< Also emit the functions that the entry point does not reach.
  bool preserve_bindings = false;           ///< When optimising, also keep unused resources that have no binding.
  bool relaxed_errors = false;              ///< Only warn about what upstream's `-r` lets pass.
  bool link_time_optimisation = false;      ///< In `link`, drop the outputs that the next stage does not declare.
  /// Make a module without an entry point, for a SPIR-V linker. It exports each function, and imports each that is only
  /// declared.
  bool compile_only = false;
};

enum class Status : uint8_t {
  Success,
  Error,        ///< The shader is wrong.
  Unsupported,  ///< Only upstream glslang compiles it, and there is no fallback. A diagnostic names the reason.
};

enum class Compiler : uint8_t { GlslangExt, Upstream };

enum class Severity : uint8_t { Warning, Error };

/// A stretch of one source line. Lines and columns count from 1, and are 0 where they are not known.
struct Location {
  std::string file;
  uint32_t line = 0;
  uint32_t column = 0;    ///< In bytes.
  uint32_t length = 0;    ///< In bytes.
  std::string line_text;  ///< Empty for a line of many kilobytes.
};

struct Note {
  Location location;
  std::string message;
};

struct Diagnostic {
  Severity severity = Severity::Error;
  std::string name;  ///< Identifies the kind of fault, whatever the wording.
  std::string message;
  Location location;
  std::vector<Note> notes;
};

struct Result {
  Status status = Status::Error;
  Compiler compiler = Compiler::GlslangExt;
  std::vector<uint32_t> words;                 ///< The module, after a successful `compile`.
  VulkanVersion vulkan = VulkanVersion::V1_0;  ///< What the module is for.
  SpirvVersion spirv = SpirvVersion::V1_0;
  std::string text;  ///< The shader, after a successful `preprocess`.
  std::vector<Diagnostic> diagnostics;
  std::vector<std::string> included_files;  ///< Each once, in the order of first inclusion.
  /// What `MatrixOptions::target` led to: `Khr`, `Nv`, or `Emulate` if any matrix is emulated. Never `Auto`. It is
  /// `AsWritten` if that was the target, or if the shader has no matrices. Reflection gives each matrix's dialect.
  MatrixTarget matrix_target = MatrixTarget::AsWritten;
  Stage stage = Stage::Compute;  ///< What the shader was taken for.
  /// The name in the shader's first `#pragma shader_stage`, whether or not it was followed.
  std::optional<std::string> stage_pragma = {};
  /// What `MatrixTarget::Auto` has split or emulated, and why. These are no warnings.
  std::vector<Note> matrix_notes = {};
};

/// Compiles one shader, given as one or several strings.
GLSLANG_EXT_API Result compile(const std::vector<Source>& sources, const Options& options = {});

/// Runs only the preprocessor, which has no fallback.
GLSLANG_EXT_API Result preprocess(const std::vector<Source>& sources, const Options& options = {});

/// How the first line of a message starts.
enum class MessageStyle : uint8_t {
  Glslang,            ///< `ERROR: file:line: `
  Glslc,              ///< `file:line: error: `
  GlslangWithColumn,  ///< `ERROR: file:line:column: `
};

/// The diagnostics as text, each with its source line, a caret range and its notes.
GLSLANG_EXT_API std::string format_diagnostics(const std::vector<Diagnostic>& diagnostics, MessageStyle style,
                                               bool colour = false);

/// The same for notes that belong to no diagnostic.
GLSLANG_EXT_API std::string format_notes(const std::vector<Note>& notes, MessageStyle style, bool colour = false);

/// The release, such as "0.2.0".
GLSLANG_EXT_API std::string_view version();

}  // namespace glslang_ext
