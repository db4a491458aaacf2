#include <algorithm>
#include <cctype>

#include "StandAlone/arguments.h"
#include "StandAlone/binding_args.h"
#include "StandAlone/depfile.h"
#include "StandAlone/limit_args.h"

namespace glslx::command {

enum class GlslangAction : uint8_t {
  Stage,
  StandardInput,
  GlslVersion,
  DefaultVersion,
  ListLimits,
  Undefine,
  Preamble,
  DetachedValue,
  Vulkan,
  Client,
  Target,
  EntryPoint,
  SourceEntryPoint,
  DiscardIsTerminate,
  NoDebugInfo,
  DebugLines,
  DebuggerInfo,
  DebuggerInfoWithSource,
  Link,
  Validate,
  Output,
  Hex,
  Array,
  AssemblyForVulkan,
  Assembly,
  Preprocess,
  Depfile,
  Quiet,
  Silent,
  Columns,
  AbsolutePaths,
  RelaxedRules,
  RelaxedErrors,
  UnknownFormats,
  KeepUncalled,
  CompileOnly,
  OptimiseAcross,
  OtherDialect,
  Reflect,
  ReflectUnusedMembers,
  ReflectArraySuffix,
  ReflectIntermediateIo,
  ReflectSeparateBuffers,
  ReflectStrictArrays,
  ReflectUnwrapBlocks,
};

namespace {

using glslang_ext::DebugInfo;
using glslang_ext::ResourceKind;

constexpr uint32_t kOldestDesktopVersion = 110;

// clang-format off
constexpr Option kGlslangOptions[] = {
  heading("Source"),
  {GlslangAction::Stage, "-S", Takes::Next, "STAGE", "The stage, named by its ending, whatever the file's name"},
  {GlslangAction::StandardInput, "--stdin", {}, "", "Read standard input; needs -S"},
  {GlslangAction::GlslVersion, "--glsl-version", Takes::Next, "VERSION",
   "140 to 460, 310es or 320es, in place of the #version line"},
  {GlslangAction::DefaultVersion, "-d", {}, "", "Take a shader without a #version line for GLSL 110"},
  {GlslangAction::DetachedValue, "-I -U -P"},
  {Action::NeedsUpstream, "-D"},  // Alone, it chooses HLSL.
  {Action::Define, "-D", Takes::Joined, "NAME[=VALUE]", "Define a macro"},
  {Action::Define, "--d --define-macro", Takes::Next},
  {GlslangAction::Undefine, "-U", Takes::Joined, "NAME", "Undefine a macro"},
  {GlslangAction::Undefine, "--u --undef-macro", Takes::Next},
  {Action::IncludeFolder, "-I", Takes::Joined, "FOLDER", "Search FOLDER for included files"},
  {GlslangAction::Preamble, "-P", Takes::Joined, "TEXT", "Read TEXT right after the #version line"},
  {GlslangAction::Preamble, "--p --preamble-text", Takes::Next},

  heading("Code"),
  {GlslangAction::Vulkan, "-V -V100", {}, "", "Compile for Vulkan"},
  {GlslangAction::OtherDialect, "-V", Takes::Joined},
  {GlslangAction::Client, "--client", Takes::Next, "vulkan100", "The same as -V"},
  {GlslangAction::Target, "--target-env", Takes::Next, "TARGET",
   "vulkan1.0 to vulkan1.4, or spirv1.0 to spirv1.6; one of each may be given"},
  {GlslangAction::EntryPoint, "-e --entry-point", Takes::Next, "NAME", "Call the module's entry point NAME"},
  {GlslangAction::SourceEntryPoint, "--sep --source-entrypoint", Takes::Next, "NAME", "Start at the function NAME, not at main"},
  {Action::AutoLocate, "--aml --auto-map-locations", {}, "", "Number the inputs and outputs that have no location"},
  {Action::InvertY, "--invert-y --iy", {}, "", "Negate the y of gl_Position"},
  {Action::NanClamp, "--nan-clamp", {}, "", "Make min, max and clamp prefer a number to a NaN"},
  {GlslangAction::DiscardIsTerminate, "--discard-is-terminate", {}, "",
   "Make discard end the invocation; from SPIR-V 1.6 it would demote it"},
  {GlslangAction::DebugLines, "-g", {}, "", "Add source and lines"},
  {GlslangAction::NoDebugInfo, "-g0", {}, "", "Leave out all debug instructions"},
  {GlslangAction::DebuggerInfo, "-gV", {}, "", "Add NonSemantic.Shader.DebugInfo for debuggers"},
  {GlslangAction::DebuggerInfoWithSource, "-gVS", {}, "", "The same as -gV, with the source text"},
  // Upstream optimises only for size.
  {Action::OptimiseForSpeed, "-O", {}, "", "Optimise for speed", Route::Dropped},
  {Action::OptimiseForSize, "-Os", {}, "", "Optimise for size"},
  {Action::DoNotOptimise, "-Od", {}, "", "Do not optimise (the default)"},
  {GlslangAction::Link, "-l --validate-io", {}, "", "Refuse an input that the stage before does not write"},
  {GlslangAction::OptimiseAcross, "--lto", {}, "", "Drop the outputs that the next stage does not declare"},
  {GlslangAction::KeepUncalled, "--ku --keep-uncalled", {}, "", "Also emit the functions that nothing calls"},
  {GlslangAction::CompileOnly, "--no-link", {}, "", "Make a module for a SPIR-V linker, which exports each function"},
  {GlslangAction::Validate, "--spirv-val", {}, "", "Validate the module"},

  heading("Resources"),
  {Action::AutoBind, "--amb --auto-map-bindings", {}, "", "Number the resources that have no binding"},
  {Action::AutoBind, "--auto-map-binding"},
  {BindingAction::NumberEachKind, "--bindings-per-resource-type", {}, "", "With --amb, number each kind by itself"},
  {ResourceKind::Sampler, "--ssb --shift-sampler-binding", Takes::Numbers, "[STAGE] N [SET]...", "Add N to the bindings of samplers; or each N to those in its SET"},
  {ResourceKind::Sampler, "--shift-sampler-bindings", Takes::Numbers, "[STAGE] N [SET]..."},
  {ResourceKind::Texture, "--stb --shift-texture-binding", Takes::Numbers, "[STAGE] N [SET]...", "The same for textures and subpass inputs"},
  {ResourceKind::Texture, "--shift-texture-bindings", Takes::Numbers, "[STAGE] N [SET]..."},
  {ResourceKind::CombinedSampler, "--scsb --shift-combined-sampler-binding", Takes::Numbers, "[STAGE] N [SET]...", "The same for combined image samplers"},
  {ResourceKind::CombinedSampler, "--shift-combined-sampler-bindings", Takes::Numbers, "[STAGE] N [SET]..."},
  {ResourceKind::Image, "--sib --shift-image-binding", Takes::Numbers, "[STAGE] N [SET]...", "The same for storage images"},
  {ResourceKind::Image, "--shift-image-bindings", Takes::Numbers, "[STAGE] N [SET]..."},
  {ResourceKind::UniformBuffer, "--sub --shift-ubo-binding", Takes::Numbers, "[STAGE] N [SET]...", "The same for uniform blocks"},
  {ResourceKind::UniformBuffer, "--shift-ubo-bindings --scb --shift-cbuffer-binding --shift-cbuffer-bindings", Takes::Numbers, "[STAGE] N [SET]..."},
  {ResourceKind::StorageBuffer, "--sbb --shift-ssbo-binding", Takes::Numbers, "[STAGE] N [SET]...", "The same for buffer blocks"},
  {ResourceKind::StorageBuffer, "--shift-ssbo-bindings", Takes::Numbers, "[STAGE] N [SET]..."},
  {ResourceKind::AccelerationStructure, "--sab --shift-as-binding", Takes::Numbers, "[STAGE] N [SET]...", "The same for acceleration structures"},
  {ResourceKind::AccelerationStructure, "--shift-as-bindings", Takes::Numbers, "[STAGE] N [SET]..."},
  {ResourceKind::UnorderedAccess, "--suavb --shift-uav-binding", Takes::Numbers, "[STAGE] N [SET]...", "The same for what can be written, with --hlsl-iomap"},
  {ResourceKind::UnorderedAccess, "--shift-uav-bindings", Takes::Numbers, "[STAGE] N [SET]..."},
  {BindingAction::HlslRegisters, "--hlsl-iomap", {}, "", "Sort the resources for shifts as HLSL's registers do"},
  {BindingAction::HlslRegisters, "--hlsl-iomapper --hlsl-iomapping"},
  {BindingAction::ResourceSets, "--rsb --resource-set-binding", Takes::Registers, "[STAGE] SET",
   "The set of the resources that name none"},
  {BindingAction::ResourceSets, "--resource-set-bindings", Takes::Registers, "[STAGE] SET"},
  {Action::HlslOffsets, "--hlsl-offsets", {}, "", "Pack the members of blocks as HLSL does"},
  {Action::CombineSamplers, "--auto-sampled-textures", {}, "", "Make textures combined image samplers, and drop samplers"},
  {GlslangAction::ListLimits, "-c", {}, "", "Print the default resource limits; a FILE that ends in .conf sets them"},

  heading("Relaxed rules"),
  {GlslangAction::RelaxedRules, "-R", {}, "", "Allow uniforms outside blocks, atomic_uint, gl_VertexID and gl_InstanceID"},
  {BindingAction::UniformBlock, "--sdub --set-default-uniform-block", Takes::NextThree, "NAME SET BINDING",
   "The block that gathers those uniforms"},
  {BindingAction::CounterBlock, "--sacb --set-atomic-counter-block", Takes::NextTwo, "NAME SET",
   "The blocks that gather the counters"},
  {BindingAction::BlockBacking, "--sbs --set-block-storage --set-block-backing", Takes::NextTwo, "NAME STORAGE",
   "Make the block NAME a uniform, buffer or push_constant block"},

  heading("Output"),
  {GlslangAction::Output, "-o", Takes::Next, "FILE", "Write to FILE, not STAGE.spv; - is standard output",
   Route::PassedAsPath},
  {GlslangAction::Hex, "-x", {}, "", "Write the words as hexadecimal text"},
  {GlslangAction::Array, "--vn --variable-name", Takes::Next, "NAME", "Write a C array called NAME"},
  {GlslangAction::AssemblyForVulkan, "-H", {}, "", "Also print SPIR-V assembly; implies -V"},
  {GlslangAction::Assembly, "--spirv-dis", {}, "", "Also print SPIR-V assembly"},
  {GlslangAction::Preprocess, "-E", {}, "", "Only preprocess, to standard output"},
  {GlslangAction::Depfile, "--depfile", Takes::Next, "FILE", "Write a Make rule that lists the files read"},
  {GlslangAction::Reflect, "-q", {}, "", "Print the uniforms, buffers, inputs and outputs that the modules use"},
  {GlslangAction::ReflectUnusedMembers, "--reflect-all-block-variables", {}, "",
   "With -q, also list the members that no code uses"},
  {GlslangAction::ReflectArraySuffix, "--reflect-basic-array-suffix", {}, "",
   "With -q, end the name of an array in [0]"},
  {GlslangAction::ReflectIntermediateIo, "--reflect-intermediate-io", {}, "",
   "With -q, list the first inputs and the last outputs of any stages"},
  {GlslangAction::ReflectSeparateBuffers, "--reflect-separate-buffers", {}, "",
   "With -q, list buffers apart from uniforms"},
  {GlslangAction::ReflectStrictArrays, "--reflect-strict-array-suffix", {}, "",
   "With -q, list one element of a buffer's array of structs"},
  {GlslangAction::ReflectUnwrapBlocks, "--reflect-unwrap-io-blocks", {}, "",
   "With -q, list the members of input and output blocks"},

  heading("Messages"),
  {GlslangAction::Quiet, "--quiet", {}, "", "Do not print the file's name"},
  {GlslangAction::Silent, "-s", {}, "", "Do not print errors or warnings about the shader"},
  {Action::NoWarnings, "-w --suppress-warnings", {}, "", "Do not print warnings"},
  {GlslangAction::RelaxedErrors, "-r --relaxed-errors", {}, "", "Only warn about a missing #extension or default precision"},
  {GlslangAction::Columns, "--error-column", {}, "", "Print the column after the line"},
  {GlslangAction::AbsolutePaths, "--absolute-path", {}, "", "Print the absolute paths of files"},
  {Action::Version, "-v --version", {}, "", "Print the version of glslang that we follow, then our own"},
  {Action::VersionNumber, "-dumpversion -dumpfullversion", {}, "", "Print only the number of that glslang version"},
  {Action::Help, "-h --help", {}, "", "Print this text"},

  // All errors are always reported, and any set or binding is allowed. The last two test upstream itself.
  {Action::None, "-C --enhanced-msgs --relax-set-binding-limits -m -t"},
  // These act only on HLSL.
  {GlslangAction::UnknownFormats, "--no-storage-format --nsf"},
  {Action::None, "-fhlsl_functionality1 --flatten-uniform-array --flatten-uniform-arrays --fua"},
  {Action::None, "--hlsl-dx-position-w --hlsl-dx9-compatible --hlsl-enable-16bit-types"},
  // Only OpenGL has locations for uniforms.
  {Action::None, "-u", Takes::Joined},
  {Action::None, "--uniform-base", Takes::Next},

  {Action::NeedsUpstream, "-G", Takes::Joined},
  {Action::NeedsUpstream, "-i --dump-builtin-symbols"},
};
// clang-format on

/// A C name, or a qualified C++ one.
bool is_array_name(std::string_view name) {
  const auto is_allowed = [](unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '_' || letter == ':';
  };
  return !name.empty() && std::isdigit(static_cast<unsigned char>(name[0])) == 0 &&
         std::ranges::all_of(name, is_allowed);
}

class GlslangParser {
 public:
  GlslangParser(std::span<const Argument> arguments, Command& command) : reader_(arguments), command_(command) {}

  std::optional<Stop> parse() {
    while (reader_.advance()) read_argument();
    // As upstream has it, the options that adjust the relaxed rules do not turn them on.
    if (is_relaxed_) relaxed_rules(command_);
    if (!is_relaxed_) command_.options.relaxed_rules.reset();
    if (!reader_.reason_to_stop()) check_mode();
    if (!reader_.has_failed()) add_inputs();
    return reader_.reason_to_stop();
  }

 private:
  void read_argument() {
    const Argument& argument = reader_.current();
    reader_.require_value();
    if (read_shared_option(reader_, command_)) return;
    if (const auto* action = argument.action<GlslangAction>()) {
      read_option(*action, argument.value);
    } else if (argument.text().starts_with('-')) {
      reader_.fail(std::string(argument.text()) + ": unrecognized command-line option");
    } else if (extension_of(argument.text()) == "conf") {
      set_limits_from_file(argument.text(), reader_, command_);
    } else {
      paths_.push_back(argument.text());
    }
  }

  void read_option(GlslangAction action, std::string_view value) {
    glslang_ext::Options& options = command_.options;
    switch (action) {
      case GlslangAction::Stage:
        stage_ = stage_of_ending(value);
        if (!stage_) reader_.invalid_value();
        break;
      case GlslangAction::StandardInput: paths_.push_back(kStandardStream); break;
      case GlslangAction::GlslVersion: read_glsl_version(value); break;
      case GlslangAction::DefaultVersion: options.default_glsl_version = kOldestDesktopVersion; break;
      case GlslangAction::ListLimits: command_.listing = list_limits({}, command_.name); break;
      case GlslangAction::DiscardIsTerminate: options.discard_is_terminate = true; break;
      case GlslangAction::Undefine: options.macros.push_back({std::string(value), std::nullopt}); break;
      case GlslangAction::Preamble: options.preamble.append(value).append("\n"); break;
      case GlslangAction::DetachedValue:
        reader_.fail("the value of " + quote(reader_.current().text()) + " must follow it without a space");
        break;
      case GlslangAction::Vulkan: vulkan_ = true; break;
      case GlslangAction::Client: read_client(value); break;
      case GlslangAction::Target: read_target(value); break;
      case GlslangAction::EntryPoint: options.entry_point = value; break;
      case GlslangAction::SourceEntryPoint: options.source_entry_point = value; break;
      case GlslangAction::NoDebugInfo: options.debug_info = DebugInfo::None; break;
      case GlslangAction::DebugLines: add_debug_info(DebugInfo::Lines); break;
      case GlslangAction::DebuggerInfo: add_debug_info(DebugInfo::Debugger); break;
      case GlslangAction::DebuggerInfoWithSource: add_debug_info(DebugInfo::DebuggerWithSource); break;
      case GlslangAction::Link: matching_ = glslang_ext::Matching::Pipeline; break;
      case GlslangAction::Validate: command_.validate = true; break;
      case GlslangAction::Output: output_ = value; break;
      case GlslangAction::Hex: command_.word_format = WordFormat::Hex; break;
      case GlslangAction::Array:
        command_.word_format = WordFormat::Hex;
        command_.array_name = value;
        if (!is_array_name(value)) reader_.invalid_value();
        break;
      case GlslangAction::AssemblyForVulkan: vulkan_ = command_.print_assembly = true; break;
      case GlslangAction::Assembly: command_.print_assembly = true; break;
      case GlslangAction::Preprocess: command_.product = Product::Preprocessed; break;
      case GlslangAction::Depfile: depfile_ = value; break;
      case GlslangAction::Quiet: quiet_ = true; break;
      case GlslangAction::Silent: command_.print_diagnostics = false; break;
      case GlslangAction::Columns: command_.prints_columns = true; break;
      case GlslangAction::AbsolutePaths: command_.prints_absolute_paths = true; break;
      case GlslangAction::RelaxedRules: is_relaxed_ = true; break;
      case GlslangAction::RelaxedErrors: options.relaxed_errors = true; break;
      case GlslangAction::UnknownFormats: options.unknown_image_formats = true; break;
      case GlslangAction::KeepUncalled: options.keep_uncalled = true; break;
      case GlslangAction::CompileOnly: options.compile_only = true; break;
      case GlslangAction::OptimiseAcross: options.link_time_optimisation = true; break;
      case GlslangAction::Reflect: command_.lists_reflection = true; break;
      case GlslangAction::ReflectUnusedMembers: command_.reflection.lists_unused_members = true; break;
      case GlslangAction::ReflectArraySuffix: command_.reflection.has_basic_suffixes = true; break;
      case GlslangAction::ReflectIntermediateIo: command_.reflection.lists_any_stage_io = true; break;
      case GlslangAction::ReflectSeparateBuffers: command_.reflection.separates_buffers = true; break;
      case GlslangAction::ReflectStrictArrays: command_.reflection.has_strict_suffixes = true; break;
      case GlslangAction::ReflectUnwrapBlocks: command_.reflection.unwraps_io_blocks = true; break;
      case GlslangAction::OtherDialect: reader_.fail("the only version for -V is 100"); break;
    }
  }

  void add_debug_info(DebugInfo level) { command_.options.debug_info = std::max(command_.options.debug_info, level); }

  void read_glsl_version(std::string_view text) {
    command_.options.glsl_version = parse_glsl_version(text).value_or(0);
    if (command_.options.glsl_version == 0) reader_.invalid_value();
  }

  void read_client(std::string_view client) {
    if (client == "vulkan100") {
      vulkan_ = true;
    } else if (client == "opengl100") {
      reader_.unsupported("OpenGL");
    } else {
      reader_.invalid_value();
    }
  }

  void read_target(std::string_view target) {
    if (const auto vulkan = parse_vulkan_version(target)) {
      command_.options.vulkan = *vulkan;
      vulkan_ = true;
    } else if (const auto spirv = parse_spirv_version(target, "spirv")) {
      command_.options.spirv = spirv;
    } else if (target == "opengl") {
      reader_.unsupported("OpenGL");
    } else {
      reader_.invalid_value();
    }
  }

  void check_mode() {
    const bool preprocess = command_.product == Product::Preprocessed;
    if (paths_.empty()) {
      reader_.stop(command_.listing.empty() ? Stop::Kind::Help : Stop::Kind::Listing, command_.listing);
    } else if (!output_.empty() && (preprocess || !vulkan_)) {
      reader_.fail(preprocess ? "-E prints to standard output and takes no -o" : "-o needs -V");
    } else if (!vulkan_ && command_.options.spirv) {
      reader_.fail("a SPIR-V version needs -V or a Vulkan version too");
    } else if (!vulkan_ && !preprocess) {
      reader_.unsupported("checking a shader by OpenGL's rules (add -V for Vulkan's)");
    }
  }

  std::optional<Stage> stage_of(std::string_view path) {
    const std::string_view extension = extension_of(path);
    if (extension == "hlsl") reader_.unsupported("HLSL");
    if (stage_) return stage_;

    const std::optional<Stage> stage =
        stage_of_ending(extension == "glsl" ? extension_of(without_extension(path)) : extension);
    if (path == kStandardStream) reader_.fail("must provide -S when --stdin is given");
    if (!stage) reader_.fail("the name " + quote(path) + " gives no stage: end it in one, such as .frag, or add -S");
    return stage;
  }

  void add_inputs() {
    // As upstream has it, standard input takes the place of all files.
    if (std::ranges::count(paths_, kStandardStream) != 0) paths_ = {kStandardStream};
    for (const std::string_view path : paths_) add_input(path);

    if (command_.product == Product::Module) {
      if (command_.lists_reflection && command_.options.debug_info == DebugInfo::None)
        reader_.fail("-q lists names, which -g0 leaves out");
      if (paths_.size() > 1) command_.linking = matching_;
      command_.print_file_name = !quiet_ && command_.print_diagnostics;
    } else if (!vulkan_) {
      command_.is_for_vulkan = false;
      // Upstream's -E does not define this macro, because it cannot be given with -V.
      command_.options.macros.insert(command_.options.macros.begin(), {"VULKAN", std::nullopt});
    }
  }

  void add_input(std::string_view path) {
    Input& input = command_.inputs.emplace_back();
    input.path = path;
    input.stage = stage_of(path);
    if (!input.stage) return;
    const std::string module =
        output_.empty() ? std::string(info(*input.stage).file_ending) + ".spv" : std::string(output_);
    input.depfile = depfile_;
    input.rule_target = escape_for_make(module);
    input.output = command_.product == Product::Module ? module : std::string(kStandardStream);
  }

  ArgumentReader reader_;
  Command& command_;
  std::vector<std::string_view> paths_;
  std::optional<Stage> stage_;
  std::string_view output_;
  std::string_view depfile_;
  glslang_ext::Matching matching_ = glslang_ext::Matching::Names;
  bool vulkan_ = false;
  bool quiet_ = false;
  bool is_relaxed_ = false;
};

}  // namespace

// Upstream reads long options in either case.
OptionTable glslang_options() { return {kGlslangOptions, own_options(), /*ignores_case=*/true}; }

std::optional<Stop> parse_glslang_arguments(std::span<const Argument> arguments, Command& command) {
  return GlslangParser(arguments, command).parse();
}

std::string glslang_help() {
  return R"(Usage: glslangValidator -V [option]... FILE...

glslang-ext: compiles Vulkan GLSL to SPIR-V, one module for each stage. Several files of one stage are linked.
A name ends in its stage, which .glsl may follow:
  .comp .vert .tesc .tese .geom .frag .task .mesh .rgen .rint .rahit .rchit .rmiss .rcall
HLSL, OpenGL, -i and --dump-builtin-symbols go to upstream glslangValidator if it is installed.
)" + describe_options(glslang_options());
}

}  // namespace glslx::command
