#include "StandAlone/arguments.h"
#include "StandAlone/depfile.h"
#include "StandAlone/limit_args.h"
#include "api/upstream_limits.h"

namespace glslx::command {

enum class GlslcAction : uint8_t {
  Stage,
  Language,
  GlslVersion,
  Environment,
  SpirvVersion,
  DebugLines,
  UnknownLevel,
  Limits,
  LimitFile,
  PreserveBindings,
  ListLimits,
  Output,
  CompileEach,
  Assembly,
  Preprocess,
  WordFormat,
  OnlyDependencies,
  AlsoDependencies,
  Depfile,
  RuleTarget,
  WarningsAsErrors,
};

namespace {

using glslang_ext::DebugInfo;
using glslang_ext::Optimisation;
using glslang_ext::ResourceKind;

// clang-format off
constexpr Option kGlslcOptions[] = {
  heading("Source"),
  {GlslcAction::Stage, "-fshader-stage=", Takes::Joined, "STAGE", "The stage of the files that follow"},
  {GlslcAction::Language, "-x", Takes::JoinedOrNext, "glsl", "Take the files that follow as GLSL"},
  {GlslcAction::GlslVersion, "-std=", Takes::Joined, "VERSION", "Such as 450, 450core or 310es, in place of the #version line"},
  {Action::Define, "-D", Takes::Joined, "NAME[=VALUE]", "Define a macro"},
  {Action::IncludeFolder, "-I", Takes::JoinedOrNext, "FOLDER", "Search FOLDER for included files"},

  heading("Code"),
  {GlslcAction::Environment, "--target-env=", Takes::Joined, "TARGET", "vulkan1.0 (the default) to vulkan1.4"},
  {GlslcAction::SpirvVersion, "--target-spv=", Takes::Joined, "VERSION",
   "spv1.0 to spv1.6; by default the newest that the Vulkan version promises"},
  {Action::AutoLocate, "-fauto-map-locations", {}, "", "Number the inputs and outputs that have no location"},
  {Action::InvertY, "-finvert-y", {}, "", "Negate the y of gl_Position"},
  {Action::NanClamp, "-fnan-clamp", {}, "", "Make min, max and clamp prefer a number to a NaN"},
  {GlslcAction::DebugLines, "-g", {}, "", "Add source and lines"},
  {Action::OptimiseForSpeed, "-O", {}, "", "Optimise for speed"},
  {Action::OptimiseForSize, "-Os", {}, "", "Optimise for size"},
  {Action::DoNotOptimise, "-O0", {}, "", "Do not optimise (the default)"},
  {GlslcAction::UnknownLevel, "-O", Takes::Joined},

  heading("Resources"),
  {Action::AutoBind, "-fauto-bind-uniforms", {}, "", "Number the resources that have no binding"},
  {ResourceKind::Sampler, "-fsampler-binding-base", Takes::Numbers, "[STAGE] N", "Add N to the bindings of samplers"},
  {ResourceKind::Texture, "-ftexture-binding-base", Takes::Numbers, "[STAGE] N", "The same for textures and subpass inputs"},
  {ResourceKind::Image, "-fimage-binding-base", Takes::Numbers, "[STAGE] N", "The same for storage images"},
  {ResourceKind::UniformBuffer, "-fubo-binding-base -fcbuffer-binding-base", Takes::Numbers, "[STAGE] N", "The same for uniform blocks"},
  {ResourceKind::StorageBuffer, "-fssbo-binding-base", Takes::Numbers, "[STAGE] N", "The same for buffer blocks"},
  {ResourceKind::UnorderedAccess, "-fuav-binding-base", Takes::Numbers, "[STAGE] N", "The same for what can be written, with -fhlsl-iomap"},
  {BindingAction::HlslRegisters, "-fhlsl-iomap", {}, "", "Sort the resources for these as HLSL's registers do"},
  {BindingAction::ResourceSets, "-fresource-set-binding", Takes::Registers, "REGISTER SET BINDING"},
  {Action::HlslOffsets, "-fhlsl-offsets", {}, "", "Pack the members of blocks as HLSL does"},
  {Action::CombineSamplers, "-fauto-combined-image-sampler", {}, "", "Make textures combined image samplers, and drop samplers"},
  {GlslcAction::PreserveBindings, "-fpreserve-bindings", {}, "", "Keep all unused resources when optimising"},
  {GlslcAction::Limits, "-flimit=", Takes::Joined, "'NAME VALUE...'", "Set resource limits"},
  {GlslcAction::LimitFile, "-flimit-file", Takes::Next, "FILE", "Set the limits that FILE lists"},
  {GlslcAction::ListLimits, "--show-limits", {}, "", "Print the default limits"},

  heading("Output"),
  {GlslcAction::Output, "-o", Takes::JoinedOrNext, "FILE", "Write to FILE, not a.spv; - is standard output"},
  {GlslcAction::CompileEach, "-c", {}, "", "Compile each file to NAME.spv"},
  {GlslcAction::Assembly, "-S", {}, "", "Write SPIR-V assembly to NAME.spvasm"},
  {GlslcAction::Preprocess, "-E", {}, "", "Only preprocess, to standard output"},
  {GlslcAction::WordFormat, "-mfmt=", Takes::Joined, "bin|c|num",
   "Write the words as binary, a C initialiser or a list of numbers"},
  {GlslcAction::OnlyDependencies, "-M -MM", {}, "", "Only print a Make rule that lists the files read"},
  {GlslcAction::AlsoDependencies, "-MD", {}, "", "Also write that rule to OUTPUT.d"},
  {GlslcAction::Depfile, "-MF", Takes::Next, "FILE", "Write the rule to FILE"},
  {GlslcAction::RuleTarget, "-MT", Takes::Next, "TARGET", "Make TARGET the rule's target"},

  heading("Messages"),
  {Action::NoWarnings, "-w", {}, "", "Do not print warnings"},
  {GlslcAction::WarningsAsErrors, "-Werror", {}, "", "Treat warnings as errors"},
  {Action::Version, "--version", {}, "", "Print the version of shaderc that we follow, then our own"},
  {Action::VersionNumber, "-dumpversion -dumpfullversion", {}, "", "Print only the number of that shaderc version"},
  {Action::Help, "-h --help", {}, "", "Print this text"},

  heading("Many compiles in one process"),
  {BatchAction::JobList, "--batch", Takes::EqualsOrNext, "JOBS",
   "Compile the list JOBS, which has the arguments of one compile on each line"},
  {BatchAction::ThreadCount, "-j", Takes::JoinedOrNext, "N", "Run the jobs on N threads, by default one for each core"},

  // These act only on HLSL.
  {Action::None, "-fentry-point=", Takes::Joined},
  {Action::None, "-fhlsl-16bit-types -fhlsl-functionality1 -fhlsl_functionality1"},
};
// clang-format on

/// The name that -c and -S give, in the working folder. Upstream keeps only the extensions of the six older stages.
std::string derived_name(std::string_view path, std::string_view ending) {
  const std::string_view name = file_name_of(path);
  const std::optional<Stage> stage = stage_of_ending(extension_of(name));
  const bool keeps_extension = stage && !kMeshStages.has(*stage) && !kRayStages.has(*stage);
  return std::string(keeps_extension ? name : without_extension(name)).append(ending);
}

class GlslcParser {
 public:
  GlslcParser(std::span<const Argument> arguments, Command& command) : reader_(arguments), command_(command) {}

  std::optional<Stop> parse() {
    while (reader_.advance()) read_argument();
    choose_product();
    check_combination();
    for (Input& input : command_.inputs) name_outputs(input);
    return reader_.reason_to_stop();
  }

 private:
  void read_argument() {
    const Argument& argument = reader_.current();
    if (!argument.text().starts_with('-') || argument.text() == kStandardStream) return add_input(argument.text());
    // A batch has taken its own options out by now, and nothing else has them.
    if (argument.option == nullptr || argument.action<BatchAction>() != nullptr) {
      return reader_.fail("unknown argument: " + quote(argument.text()));
    }
    reader_.require_value();
    if (!read_shared_option(reader_, command_)) read_option(*argument.action<GlslcAction>(), argument.value);
  }

  void read_option(GlslcAction action, std::string_view value) {
    switch (action) {
      case GlslcAction::Stage:
        stage_ = stage_of_glslc_name(value);
        if (!stage_) reader_.fail("stage not recognized: " + quote(value));
        break;
      case GlslcAction::Language:
        language_ = value;
        if (!is_one_of(value, "glsl hlsl")) reader_.invalid_value();
        break;
      case GlslcAction::GlslVersion: read_glsl_version(value); break;
      case GlslcAction::Environment: read_environment(value); break;
      case GlslcAction::SpirvVersion:
        command_.options.spirv = parse_spirv_version(value, "spv");
        if (!command_.options.spirv) reader_.invalid_value();
        break;
      case GlslcAction::DebugLines: command_.options.debug_info = DebugInfo::Lines; break;
      case GlslcAction::UnknownLevel: reader_.invalid_value(); break;
      case GlslcAction::Limits: set_limits(value, "-flimit", reader_, command_); break;
      case GlslcAction::LimitFile: set_limits_from_file(value, reader_, command_); break;
      case GlslcAction::ListLimits:
        reader_.stop(Stop::Kind::Listing, list_limits(glslang_ext::kShadercLimits, command_.name));
        break;
      case GlslcAction::PreserveBindings: command_.options.preserve_bindings = true; break;
      case GlslcAction::Output: output_ = value; break;
      case GlslcAction::CompileEach: compile_each_ = true; break;
      case GlslcAction::Assembly: assembly_ = true; break;
      case GlslcAction::Preprocess: preprocess_ = true; break;
      case GlslcAction::WordFormat: read_word_format(value); break;
      case GlslcAction::OnlyDependencies: only_dependencies_ = true; break;
      case GlslcAction::AlsoDependencies: also_dependencies_ = true; break;
      case GlslcAction::Depfile: depfile_ = value; break;
      case GlslcAction::RuleTarget: rule_target_ = value; break;
      case GlslcAction::WarningsAsErrors: command_.options.warnings_as_errors = true; break;
    }
  }

  void read_glsl_version(std::string_view text) {
    if (text.ends_with("core") && !text.ends_with("escore")) text.remove_suffix(std::string_view("core").size());
    command_.options.glsl_version = parse_glsl_version(text).value_or(0);
    if (command_.options.glsl_version == 0) reader_.invalid_value();
  }

  void read_environment(std::string_view environment) {
    if (const auto vulkan = parse_vulkan_version(environment == "vulkan" ? "vulkan1.0" : environment)) {
      command_.options.vulkan = *vulkan;
    } else if (is_one_of(environment, "opengl opengl4.5 opengl_compat")) {
      reader_.unsupported("OpenGL");
    } else {
      reader_.invalid_value();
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
      reader_.invalid_value();
    }
  }

  void add_input(std::string_view path) {
    const std::string_view extension = extension_of(path);
    if ((language_.empty() ? extension : language_) == "hlsl") reader_.unsupported("HLSL");
    if (!stage_ && extension == "spvasm") reader_.unsupported("assembling SPIR-V");

    Input& input = command_.inputs.emplace_back();
    input.path = path;
    input.pragma_may_set_stage = !stage_;
    input.stage = stage_ ? stage_ : stage_of_ending(extension);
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
  std::optional<Stage> stage_;  ///< Applies to the files that follow.
  std::string_view language_;   ///< Applies to the files that follow.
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

OptionTable glslc_options() { return {kGlslcOptions, own_options()}; }

std::optional<Stop> parse_glslc_arguments(std::span<const Argument> arguments, Command& command) {
  command.options.include_without_extension = true;
  command.options.limits = glslang_ext::kShadercLimits;
  return GlslcParser(arguments, command).parse();
}

std::string glslc_help() {
  return R"(Usage: glslc [option]... FILE...
       glslc [option]... --batch JOBS [-j N]

glslang-ext: compiles Vulkan GLSL to SPIR-V. A FILE of - is standard input.
A STAGE is a file ending, such as frag or rgen, or one of these:
  compute vertex tesscontrol tesseval geometry fragment task mesh raygen intersect anyhit closest miss callable
)" + describe_options(glslc_options());
}

}  // namespace glslx::command
