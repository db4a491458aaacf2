#pragma once

#include <glslang/Public/ShaderLang.h>
#include <glslang/SPIRV/GlslangToSpv.h>

#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "api/link_stages.h"
#include "replacement/glslang/info_log.h"
#include "replacement/glslang/unit_source.h"

namespace glslang_ext::replacement {

/// What the setters of a `TShader` have been told.
struct ShaderSettings {
  Options options;
  RelaxedRules relaxed_rules;  ///< They hold only if the environment asks for them.
  BindingOptions mapping;      ///< It holds only from `mapIO` on.
  bool has_debugger_info = false;
  std::string entry_point;
  std::string source_entry_point;
  std::vector<std::string> processes;
  std::string source_file;
  std::vector<std::string> source_texts;
  /// A setter cannot fail, so the next step reports what one of them could not take.
  std::string wrong_setting;

  /// As upstream has it, the entry point is renamed only if both names are set.
  std::string module_entry_point() const {
    return entry_point.empty() || source_entry_point.empty() ? "main" : entry_point;
  }
};

/// The arguments of `TShader::parse` and `TShader::preprocess`, with the fields that the header sets inline.
struct ParseRequest {
  EShLanguage stage = EShLangCompute;
  glslang::TEnvironment environment{};
  const char* preamble = nullptr;
  int override_version = 0;
  bool is_compile_only = false;
  const TBuiltInResource* resources = nullptr;
  int default_version = 0;
  bool forces_version = false;
  EShMessages messages = EShMsgDefault;
  /// Null takes the includes that the last step read.
  glslang::TShader::Includer* includer = nullptr;
};

}  // namespace glslang_ext::replacement

namespace glslang {

/// One shader, or one stage of a program. Upstream's installed headers only name this class.
class TIntermediate {
 public:
  TIntermediate() = default;
  TIntermediate(const TIntermediate&) = delete;
  TIntermediate& operator=(const TIntermediate&) = delete;

  /// What another unit could mend, such as a missing `main`, is left for linking to report.
  bool parse(const glslang_ext::replacement::ParseRequest& request);
  bool preprocess(const glslang_ext::replacement::ParseRequest& request, std::string& text);
  bool is_parsed() const { return is_parsed_; }

  /// The module that the options of `stage` ask for. It is kept, since `GlslangToSpv` usually asks for the same.
  const glslang_ext::Result& generate();
  void forget_module() { module_.reset(); }

  glslang_ext::replacement::ShaderSettings settings;
  glslang_ext::replacement::UnitSource source;
  TInfoSink log;
  /// It has no analysis until the shader is parsed.
  glslang_ext::LinkedStage stage;
  /// Threads may link one shader into programs of their own, and generate from it.
  std::mutex mutex;
  /// What `GlslangToSpv` last gave, and for which options.
  std::vector<uint32_t> last_words;
  SpvOptions last_options;

 private:
  /// Gives what `step(sources, options)` does, or the reason why it cannot run.
  template <class Step>
  glslang_ext::Result read(const glslang_ext::replacement::ParseRequest& request, Step step);

  glslang_ext::Options unit_options_;
  std::optional<glslang_ext::Result> module_;
  bool is_parsed_ = false;
};

}  // namespace glslang
