#include <algorithm>
#include <cctype>

#include "StandAlone/arguments.h"
#include "StandAlone/depfile.h"
#include "StandAlone/stage.h"

namespace glslx::command {
namespace {

using glslang_ext::DebugInfo;
using glslang_ext::Optimisation;

/// Options that ask for what always holds here: one compute shader is linked, has no locations to assign, and all
/// its errors are reported.
constexpr std::string_view kImpliedOptions = "-C -l --aml --auto-map-locations --enhanced-msgs ";

constexpr std::string_view kUpstreamOptions =
    "-D -R -c -d -fhlsl_functionality1 -i -m -q -r -t -dumpversion -dumpfullversion --absolute-path "
    "--auto-sampled-textures --bindings-per-resource-type --discard-is-terminate --dump-builtin-symbols --error-column "
    "--flatten-uniform-array --flatten-uniform-arrays --fua --glsl-version --invert-y --iy --keep-uncalled --ku --lto "
    "--nan-clamp --no-link --no-storage-format --nsf --relax-set-binding-limits --relaxed-errors "
    "--resource-set-binding --resource-set-bindings --rsb --sab --sacb --sbb --scb --scsb --sdub "
    "--set-atomic-counter-block --set-block-backing --set-default-uniform-block --sib --ssb --stb --suavb --sub "
    "--uniform-base --validate-io ";

bool is_upstream_option(std::string_view option) {
  return is_one_of(option, kUpstreamOptions) || option.starts_with("--hlsl-") || option.starts_with("--reflect-") ||
         option.starts_with("--shift-") || option.starts_with("-G") || option.starts_with("-V") ||
         option.starts_with("-u");
}

/// Upstream reads long options in either case.
std::string normalise(std::string_view argument) {
  std::string option(argument);
  if (!option.starts_with("--")) return option;
  for (char& letter : option) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return option;
}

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
  GlslangParser(std::span<char* const> arguments, Command& command) : reader_(arguments), command_(command) {}

  std::optional<Stop> parse() {
    while (reader_.advance()) read_argument();
    if (!reader_.reason_to_stop()) check_mode();
    if (!reader_.reason_to_stop()) add_input();
    return reader_.reason_to_stop();
  }

 private:
  void read_argument() {
    if (!reader_.current().starts_with('-')) {
      paths_.push_back(reader_.current());
      return;
    }
    const std::string option = normalise(reader_.current());
    if (read_source_option(option) || read_code_option(option) || read_output_option(option) ||
        read_message_option(option) || read_own_option(reader_, command_) || is_one_of(option, kImpliedOptions)) {
      return;
    }
    if (is_upstream_option(option)) {
      reader_.unsupported_option();
    } else {
      reader_.fail(std::string(reader_.current()) + ": unrecognized command-line option");
    }
  }

  /// The value of `-Xvalue`, or the argument after one of the long spellings.
  std::optional<std::string_view> value_of(std::string_view option, std::string_view letter, std::string_view longs) {
    if (is_one_of(option, longs)) return reader_.take_value();
    if (option.size() > letter.size()) return reader_.after(letter);
    return std::nullopt;
  }

  bool read_source_option(std::string_view option) {
    if (const auto definition = value_of(option, "-D", "--d --define-macro ")) {
      define_macro(reader_, *definition, command_);
    } else if (const auto name = value_of(option, "-U", "--u --undef-macro ")) {
      command_.options.macros.push_back({std::string(*name), std::nullopt});
    } else if (const auto text = value_of(option, "-P", "--p --preamble-text ")) {
      command_.options.preamble.append(*text).append("\n");
    } else if (const auto folder = value_of(option, "-I", "")) {
      command_.include_folders.emplace_back(*folder);
    } else if (is_one_of(option, "-I -U -P ")) {
      reader_.fail("the value of " + quote(option) + " must follow it without a space");
    } else if (option == "-S") {
      stage_ = reader_.take_value();
      if (!is_stage(stage_)) reader_.invalid_value(stage_);
    } else if (option == "--stdin") {
      paths_.push_back(kStandardStream);
    } else {
      return false;
    }
    return true;
  }

  bool read_code_option(std::string_view option) {
    if (is_one_of(option, "-V -V100 ")) {
      vulkan_ = true;
    } else if (option == "--client") {
      read_client(reader_.take_value());
    } else if (option == "--target-env") {
      read_target(reader_.take_value());
    } else if (is_one_of(option, "-e --entry-point ")) {
      command_.options.entry_point = reader_.take_value();
    } else if (is_one_of(option, "--source-entrypoint --sep ")) {
      if (reader_.take_value() != "main") reader_.unsupported("a source entry point other than 'main'");
    } else if (is_one_of(option, "--amb --auto-map-binding --auto-map-bindings ")) {
      command_.options.auto_bind = true;
    } else if (option == "-g0") {
      command_.options.debug_info = DebugInfo::None;
    } else if (is_one_of(option, "-g -gV -gVS ")) {
      const DebugInfo for_debugger = option == "-gV" ? DebugInfo::Debugger : DebugInfo::DebuggerWithSource;
      command_.options.debug_info =
          std::max(command_.options.debug_info, option == "-g" ? DebugInfo::Lines : for_debugger);
    } else if (is_one_of(option, "-O -Os ")) {
      command_.options.optimisation = option == "-O" ? Optimisation::Speed : Optimisation::Size;
    } else if (option == "-Od") {
      command_.options.optimisation = Optimisation::None;
    } else if (option == "--spirv-val") {
      command_.validate = true;
    } else {
      return false;
    }
    return true;
  }

  bool read_output_option(std::string_view option) {
    if (option == "-o") {
      output_ = reader_.take_value();
    } else if (option == "--depfile") {
      depfile_ = reader_.take_value();
    } else if (option == "-E") {
      command_.product = Product::Preprocessed;
    } else if (is_one_of(option, "-H --spirv-dis ")) {
      command_.print_assembly = true;
      vulkan_ = vulkan_ || option == "-H";
    } else if (option == "-x") {
      command_.word_format = WordFormat::Hex;
    } else if (is_one_of(option, "--vn --variable-name ")) {
      command_.word_format = WordFormat::Hex;
      command_.array_name = reader_.take_value();
      if (!is_array_name(command_.array_name)) reader_.invalid_value(command_.array_name);
    } else {
      return false;
    }
    return true;
  }

  bool read_message_option(std::string_view option) {
    if (option == "--quiet") {
      quiet_ = true;
    } else if (option == "-s") {
      command_.print_diagnostics = false;
    } else if (is_one_of(option, "-w --suppress-warnings ")) {
      command_.options.warnings = glslang_ext::Warnings::None;
    } else if (is_one_of(option, "-h --help ")) {
      reader_.stop(Stop::Kind::Help);
    } else if (is_one_of(option, "-v --version ")) {
      reader_.stop(Stop::Kind::Version);
    } else {
      return false;
    }
    return true;
  }

  void read_client(std::string_view client) {
    if (client == "vulkan100") {
      vulkan_ = true;
    } else if (client == "opengl100") {
      reader_.unsupported("OpenGL");
    } else {
      reader_.invalid_value(client);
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
      reader_.invalid_value(target);
    }
  }

  void check_mode() {
    const bool preprocess = command_.product == Product::Preprocessed;
    if (paths_.empty()) {
      reader_.stop(Stop::Kind::Help);
    } else if (!output_.empty() && (preprocess || !vulkan_)) {
      reader_.fail(preprocess ? "-E prints to standard output and takes no -o" : "-o needs -V");
    } else if (!vulkan_ && command_.options.spirv) {
      reader_.fail("a SPIR-V version needs -V or a Vulkan version too");
    } else if (!vulkan_ && !preprocess) {
      reader_.unsupported("checking a shader by OpenGL's rules (add -V for Vulkan's)");
    } else if (paths_.size() > 1) {
      reader_.unsupported("linking several files");
    }
  }

  std::string_view stage_of(std::string_view path) {
    const std::string_view extension = extension_of(path);
    if (extension == "hlsl") reader_.unsupported("HLSL");
    if (extension == "conf") reader_.unsupported("a configuration file");
    if (!stage_.empty()) return stage_;

    const std::string_view stage = extension == "glsl" ? extension_of(without_extension(path)) : extension;
    if (path == kStandardStream) reader_.fail("must provide -S when --stdin is given");
    if (!is_stage(stage)) reader_.fail("the name " + quote(path) + " gives no stage: end it in .comp or add -S comp");
    return stage;
  }

  void add_input() {
    Input& input = command_.inputs.emplace_back();
    input.path = paths_.front();
    input.stage = stage_of(paths_.front());
    const std::string_view module = output_.empty() ? "comp.spv" : output_;
    input.depfile = depfile_;
    input.rule_target = escape_for_make(module);

    if (command_.product == Product::Module) {
      input.output = module;
      command_.print_file_name = !quiet_ && command_.print_diagnostics;
      return;
    }
    input.output = kStandardStream;
    // Upstream's -E does not define this macro, because it cannot be given with -V.
    if (!vulkan_) command_.options.macros.insert(command_.options.macros.begin(), {"VULKAN", std::nullopt});
  }

  ArgumentReader reader_;
  Command& command_;
  std::vector<std::string_view> paths_;
  std::string_view stage_;
  std::string_view output_;
  std::string_view depfile_;
  bool vulkan_ = false;
  bool quiet_ = false;
};

}  // namespace

std::optional<Stop> parse_glslang_arguments(std::span<char* const> arguments, Command& command) {
  command.name = CommandName::Glslang;
  return GlslangParser(arguments, command).parse();
}

std::string_view glslang_help() {
  return R"(Usage: glslangValidator -V [option]... FILE

glslang-ext: compiles a Vulkan GLSL compute shader (.comp or .comp.glsl) to SPIR-V.
Other stages, and options not listed here, go to upstream glslangValidator if it is installed.

Source
  -S comp               Take the input as a compute shader, whatever its name
  --stdin               Read standard input; needs -S
  -DNAME[=VALUE]        Define a macro
  -UNAME                Undefine a macro
  -IFOLDER              Search FOLDER for included files
  -PTEXT                Read TEXT right after the #version line
Code
  -V                    Compile for Vulkan
  --target-env TARGET   vulkan1.0 to vulkan1.4, or spirv1.0 to spirv1.6; one of each may be given
  -e NAME               Call the module's entry point NAME
  --amb                 Number the resources that have no binding
  -g, -g0               Add source and lines; leave out all debug instructions
  -gV, -gVS             Add NonSemantic.Shader.DebugInfo for debuggers; with the source text
  -O, -Os, -Od          Optimise for speed; for size; not at all (the default)
  --spirv-val           Validate the module
  --spirv-opt           Optimise with SPIRV-Tools, not with our own passes
Matrices
  --matrix-dialect=khr|nv|emulate|auto
                        Convert them; auto picks the first that the device can run
  --subgroup-size=N     The size that the pipeline will run with
  --device FILE         Refuse matrices that the device lacks; see spirv-matrix device
Output
  -o FILE               Write to FILE, not comp.spv; - is standard output
  -x                    Write the words as hexadecimal text
  --vn NAME             Write a C array called NAME
  -H                    Also print SPIR-V assembly
  -E                    Only preprocess, to standard output
  --depfile FILE        Write a Make rule that lists the files read
Messages
  --quiet               Do not print the file's name
  -s                    Do not print errors or warnings about the shader
  -w, -Wall             No warnings; also warn about legal code that is probably wrong
  --diagnostics-format=json
                        Print the messages as JSON
  --no-fallback         Never hand the shader to upstream glslang
  --verbose             Say which compiler compiles
  --version, --help
)";
}

}  // namespace glslx::command
