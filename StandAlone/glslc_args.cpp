#include "StandAlone/arguments.h"
#include "StandAlone/depfile.h"
#include "StandAlone/stage.h"

namespace glslx::command {
namespace {

using glslang_ext::DebugInfo;
using glslang_ext::Optimisation;

constexpr std::string_view kUpstreamGlslcOptions =
    "-fauto-combined-image-sampler -fcbuffer-binding-base -fhlsl-16bit-types -fhlsl-functionality1 "
    "-fhlsl_functionality1 -fhlsl-iomap -fhlsl-offsets -fimage-binding-base -finvert-y -flimit-file -fnan-clamp "
    "-fpreserve-bindings -fresource-set-binding -fsampler-binding-base -fssbo-binding-base -ftexture-binding-base "
    "-fuav-binding-base -fubo-binding-base --show-limits ";

bool is_upstream_glslc_option(std::string_view option) {
  return is_one_of(option, kUpstreamGlslcOptions) || option.starts_with("-flimit=") || option.starts_with("-std=") ||
         option.starts_with("-fentry-point=");
}

/// The name that -c and -S give: in the working folder, and keeping the extension only if it tells the stage.
std::string derived_name(std::string_view path, std::string_view ending) {
  const std::string_view name = file_name_of(path);
  return std::string(is_stage(extension_of(name)) ? name : without_extension(name)).append(ending);
}

class GlslcParser {
 public:
  GlslcParser(std::span<char* const> arguments, Command& command) : reader_(arguments), command_(command) {}

  std::optional<Stop> parse() {
    while (reader_.advance()) read_argument();
    choose_product();
    check_combination();
    for (Input& input : command_.inputs) name_outputs(input);
    return reader_.reason_to_stop();
  }

 private:
  void read_argument() {
    const std::string_view option = reader_.current();
    if (!option.starts_with('-') || option == kStandardStream) {
      add_input(option);
      return;
    }
    if (read_source_option(option) || read_code_option(option) || read_output_option(option) ||
        read_message_option(option) || read_own_option(reader_, command_)) {
      return;
    }
    if (is_upstream_glslc_option(option)) {
      reader_.unsupported_option();
    } else {
      reader_.fail("unknown argument: " + quote(option));
    }
  }

  /// The value of `-Xvalue` or `-X value`.
  std::optional<std::string_view> value_of(std::string_view letter) {
    return reader_.current() == letter ? reader_.take_value() : reader_.after(letter);
  }

  bool read_source_option(std::string_view option) {
    if (const auto definition = reader_.after("-D")) {
      define_macro(reader_, *definition, command_);
    } else if (const auto folder = value_of("-I")) {
      command_.include_folders.emplace_back(*folder);
    } else if (const auto stage = reader_.after("-fshader-stage=")) {
      stage_ = glslc_stage(*stage);
      if (stage_.empty()) reader_.fail("stage not recognized: " + quote(*stage));
    } else if (const auto language = value_of("-x")) {
      language_ = *language;
      if (!is_one_of(language_, "glsl hlsl ")) reader_.invalid_value(language_);
    } else {
      // A compute shader has no locations to assign, and its entry point is always `main`.
      return is_one_of(option, "-fauto-map-locations -fentry-point=main ");
    }
    return true;
  }

  bool read_code_option(std::string_view option) {
    if (const auto environment = reader_.after("--target-env=")) {
      read_environment(*environment);
    } else if (const auto version = reader_.after("--target-spv=")) {
      command_.options.spirv = parse_spirv_version(*version, "spv");
      if (!command_.options.spirv) reader_.invalid_value(*version);
    } else if (is_one_of(option, "-O -Os ")) {
      command_.options.optimisation = option == "-O" ? Optimisation::Speed : Optimisation::Size;
    } else if (const auto level = reader_.after("-O")) {
      if (*level != "0") reader_.invalid_value(*level);
      command_.options.optimisation = Optimisation::None;
    } else if (option == "-g") {
      command_.options.debug_info = DebugInfo::Lines;
    } else if (option == "-fauto-bind-uniforms") {
      command_.options.auto_bind = true;
    } else {
      return false;
    }
    return true;
  }

  bool read_output_option(std::string_view option) {
    if (const auto output = value_of("-o")) {
      output_ = *output;
    } else if (const auto format = reader_.after("-mfmt=")) {
      read_word_format(*format);
    } else if (option == "-c") {
      compile_each_ = true;
    } else if (option == "-S") {
      assembly_ = true;
    } else if (option == "-E") {
      preprocess_ = true;
    } else if (is_one_of(option, "-M -MM ")) {
      only_dependencies_ = true;
    } else if (option == "-MD") {
      also_dependencies_ = true;
    } else if (option == "-MF") {
      depfile_ = reader_.take_value();
    } else if (option == "-MT") {
      rule_target_ = reader_.take_value();
    } else {
      return false;
    }
    return true;
  }

  bool read_message_option(std::string_view option) {
    if (option == "-w") {
      command_.options.warnings = glslang_ext::Warnings::None;
    } else if (option == "-Werror") {
      command_.options.warnings_as_errors = true;
    } else if (is_one_of(option, "-h --help ")) {
      reader_.stop(Stop::Kind::Help);
    } else if (option == "--version") {
      reader_.stop(Stop::Kind::Version);
    } else {
      return false;
    }
    return true;
  }

  void read_environment(std::string_view environment) {
    if (const auto vulkan = parse_vulkan_version(environment == "vulkan" ? "vulkan1.0" : environment)) {
      command_.options.vulkan = *vulkan;
    } else if (is_one_of(environment, "opengl opengl4.5 opengl_compat ")) {
      reader_.unsupported("OpenGL");
    } else {
      reader_.invalid_value(environment);
    }
  }

  void read_word_format(std::string_view format) {
    has_word_format_ = true;
    if (format == "bin") {
      command_.word_format = WordFormat::Binary;
    } else if (format == "num") {
      command_.word_format = WordFormat::Numbers;
    } else if (format == "c") {
      command_.word_format = WordFormat::Initializer;
    } else {
      reader_.invalid_value(format);
    }
  }

  void add_input(std::string_view path) {
    const std::string_view extension = extension_of(path);
    if ((language_.empty() ? extension : language_) == "hlsl") reader_.unsupported("HLSL");
    if (stage_.empty() && extension == "spvasm") reader_.unsupported("assembling SPIR-V");

    Input& input = command_.inputs.emplace_back();
    input.path = path;
    input.argument = path.data();
    input.pragma_may_set_stage = stage_.empty();
    input.stage = stage_.empty() && is_stage(extension) ? extension : stage_;
  }

  void choose_product() {
    if (assembly_) command_.product = Product::Assembly;
    if (preprocess_) command_.product = Product::Preprocessed;
    if (only_dependencies_) {
      command_.product = Product::Dependencies;
      command_.options.warnings = glslang_ext::Warnings::None;
    }
    if (command_.options.optimisation != Optimisation::None && command_.options.debug_info != DebugInfo::Lines) {
      command_.options.debug_info = DebugInfo::None;
    }
  }

  void check_combination() {
    const bool names_rule = !depfile_.empty() || !rule_target_.empty();
    if (command_.inputs.empty()) reader_.fail("no input files");
    if (only_dependencies_ && also_dependencies_) reader_.fail("give either -M or -MD, not both");
    if (names_rule && !only_dependencies_ && !also_dependencies_) reader_.fail("-MF and -MT need -M or -MD");
    if (has_word_format_ && command_.product != Product::Module) reader_.fail("-mfmt cannot be used with -S, -E or -M");
    if (command_.inputs.size() <= 1) return;

    if (links()) reader_.fail("several files cannot be linked; add -c to compile each");
    if (!output_.empty()) reader_.fail("cannot specify -o when generating multiple output files");
    if (names_rule) reader_.fail("-MF and -MT take only one input file");
  }

  bool links() const { return command_.product == Product::Module && !compile_each_; }

  void name_outputs(Input& input) const {
    const std::string derived = derived_name(input.path, command_.product == Product::Assembly ? ".spvasm" : ".spv");
    if (only_dependencies_ && !depfile_.empty()) {
      input.output = depfile_;
    } else if (!output_.empty()) {
      input.output = output_;
    } else if (only_dependencies_ || preprocess_) {
      input.output = kStandardStream;
    } else {
      input.output = links() ? "a.spv" : derived;
    }

    // With -M, the -o file holds the rule and so is not its target.
    const std::string_view target = output_.empty() || only_dependencies_ ? derived : output_;
    input.rule_target = rule_target_.empty() ? escape_for_make(target) : std::string(rule_target_);
    if (also_dependencies_) input.depfile = depfile_.empty() ? std::string(target) + ".d" : std::string(depfile_);
  }

  ArgumentReader reader_;
  Command& command_;
  std::string_view stage_;     ///< Applies to the files that follow.
  std::string_view language_;  ///< Applies to the files that follow.
  std::string_view output_;
  std::string_view depfile_;
  std::string_view rule_target_;
  bool compile_each_ = false;
  bool assembly_ = false;
  bool preprocess_ = false;
  bool only_dependencies_ = false;
  bool also_dependencies_ = false;
  bool has_word_format_ = false;
};

}  // namespace

std::optional<Stop> parse_glslc_arguments(std::span<char* const> arguments, Command& command) {
  command.name = CommandName::Glslc;
  command.options.include_without_extension = true;
  return GlslcParser(arguments, command).parse();
}

std::string_view glslc_help() {
  return R"(Usage: glslc [option]... FILE...
       glslc [option]... --batch JOBS [-j N]

glslang-ext: compiles Vulkan GLSL compute shaders to SPIR-V. A FILE of - is standard input.
JOBS has the arguments of one compile on each line. They run on N threads, by default one for each core.

Source
  -fshader-stage=compute  Take the files that follow as compute shaders, whatever their names
  -DNAME[=VALUE]          Define a macro
  -I FOLDER               Search FOLDER for included files
Code
  --target-env=TARGET     vulkan1.0 (the default) to vulkan1.4
  --target-spv=VERSION    spv1.0 to spv1.6; by default the newest that the Vulkan version promises
  -fauto-bind-uniforms    Number the resources that have no binding
  -g                      Add source and lines
  -O, -Os, -O0            Optimise for speed; for size; not at all (the default)
  --spirv-opt             Optimise with SPIRV-Tools, not with our own passes
Matrices
  --matrix-dialect=khr|nv|emulate|auto
                          Convert them; auto picks the first that the device can run
  --subgroup-size=N       The size that the pipeline will run with
  --device FILE           Refuse matrices that the device lacks; see spirv-matrix device
Output
  -o FILE                 Write to FILE, not a.spv; - is standard output
  -c                      Compile each file to NAME.spv
  -S                      Write SPIR-V assembly to NAME.spvasm
  -E                      Only preprocess, to standard output
  -mfmt=bin|c|num         Write the words as binary, a C initialiser or a list of numbers
  -M                      Only print a Make rule that lists the files read
  -MD                     Also write that rule to OUTPUT.d
  -MF FILE, -MT TARGET    Choose the rule's file; its target
Messages
  -w, -Wall               No warnings; also warn about legal code that is probably wrong
  -Werror                 Treat warnings as errors
  --diagnostics-format=json
                          Print the messages as JSON
  --no-fallback           Never hand a shader to upstream glslc
  --verbose               Say which compiler compiles
  --version, --help
)";
}

}  // namespace glslx::command
