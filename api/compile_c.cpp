#include "glslang_ext/compile_c.h"

#include <algorithm>
#include <cstring>
#include <span>

#include "api/c_fallback.h"
#include "api/guarded.h"
#include "api/reflect_constants.h"
#include "glslang_ext/link.h"

namespace glslang_ext {
namespace {

static_assert(GLSLANG_EXT_STAGE_CALLABLE == static_cast<int>(Stage::Callable));
static_assert(GLSLANG_EXT_MATRICES_AUTO == static_cast<int>(MatrixTarget::Auto));
static_assert(GLSLANG_EXT_OPTIMISE_SIZE == static_cast<int>(Optimisation::Size));
static_assert(GLSLANG_EXT_UNSUPPORTED == static_cast<int>(Status::Unsupported));
static_assert(GLSLANG_EXT_FLOAT_E5M2 == static_cast<int>(ScalarType::FloatE5M2));
// An earlier release's caller may have left anything in its padding.
static_assert(offsetof(glslang_ext_options, glsl_version) % alignof(glslang_ext_options) == 0);

constexpr DebugInfo kDebugInfos[] = {DebugInfo::Names, DebugInfo::None, DebugInfo::Lines, DebugInfo::Debugger,
                                     DebugInfo::DebuggerWithSource};
constexpr Warnings kWarningLevels[] = {Warnings::Default, Warnings::None, Warnings::All};
/// The number of version 1.0.
constexpr uint32_t kFirstVersion = 10;

std::string_view view_of(const char* text) { return text != nullptr ? text : ""; }

Source source_of(const glslang_ext_source& source) {
  const bool has_length = source.length != 0 && source.text != nullptr;
  return {view_of(source.name), has_length ? std::string_view(source.text, source.length) : view_of(source.text)};
}

bool is_sound(const glslang_ext_device& device) {
  if ((device.matrices == nullptr && device.matrix_count != 0) ||
      (device.extensions == nullptr && device.extension_count != 0))
    return false;
  return std::all_of(device.matrices, device.matrices + device.matrix_count,
                     [](const auto& each) { return each.list <= GLSLANG_EXT_LIST_FLEXIBLE; });
}

/// The field that has no valid value, or nothing.
std::string_view invalid_field(const glslang_ext_options& options) {
  const auto is_version = [](uint32_t number, auto last) {
    return number == 0 || (number >= kFirstVersion && number <= kFirstVersion + static_cast<uint32_t>(last));
  };
  if (options.size < offsetof(glslang_ext_options, device)) return "size";
  if (options.stage > GLSLANG_EXT_STAGE_CALLABLE) return "stage";
  if (!is_version(options.vulkan, VulkanVersion::V1_4)) return "vulkan";
  if (!is_version(options.spirv, SpirvVersion::V1_6)) return "spirv";
  if (options.debug_info >= std::size(kDebugInfos)) return "debug_info";
  if (options.optimisation > GLSLANG_EXT_OPTIMISE_SIZE) return "optimisation";
  if (options.matrix_target > GLSLANG_EXT_MATRICES_AUTO) return "matrix_target";
  if (options.device != nullptr && !is_sound(*options.device)) return "device";
  if (options.glsl_version > UINT16_MAX) return "glsl_version";
  if (options.macros == nullptr && options.macro_count != 0) return "macros";
  return options.warnings >= std::size(kWarningLevels) ? "warnings" : "";
}

std::optional<IncludedFile> call_include(const glslang_ext_options& options, const IncludeRequest& request) {
  glslang_ext_source file{};
  const std::string path(request.path);
  if (!options.include(options.user_data, path.c_str(), std::string(request.includer).c_str(), request.is_system,
                       &file)) {
    return std::nullopt;
  }
  IncludedFile copy{file.name != nullptr ? file.name : path, std::string(source_of(file).text)};
  if (options.release_include != nullptr) options.release_include(options.user_data, &file);
  return copy;
}

Device device_of(const glslang_ext_device& given) {
  Device device{"",
                given.subgroup_size,
                {},
                {},
                {},
                given.largest_flexible_dimension,
                given.has_reductions,
                given.has_conversions,
                given.has_per_element_operations,
                given.has_tensor_addressing,
                given.has_block_loads};
  for (size_t i = 0; i < given.extension_count; ++i) device.extensions.emplace_back(view_of(given.extensions[i]));
  for (size_t i = 0; i < given.matrix_count; ++i) {
    const glslang_ext_device_matrix& entry = given.matrices[i];
    (entry.list == GLSLANG_EXT_LIST_KHR  ? device.khr
     : entry.list == GLSLANG_EXT_LIST_NV ? device.nv
                                         : device.flexible)
        .push_back({entry.m, entry.n, entry.k, entry.a_type, entry.b_type, entry.c_type, entry.result_type, entry.scope,
                    entry.saturating_accumulation, entry.workgroup_invocations});
  }
  return device;
}

/// The result refers to `given`.
Options options_of(const glslang_ext_options& given) {
  Options options;
  options.stage = static_cast<Stage>(given.stage);
  options.language = given.is_hlsl ? Language::Hlsl : Language::Glsl;
  options.client = given.is_opengl ? Client::OpenGl : Client::Vulkan;
  if (given.fallback != nullptr) options.fallback = given.fallback->compile;
  if (given.vulkan != 0) options.vulkan = static_cast<VulkanVersion>(given.vulkan - kFirstVersion);
  if (given.spirv != 0) options.spirv = static_cast<SpirvVersion>(given.spirv - kFirstVersion);
  for (size_t i = 0; i < given.macro_count; ++i) {
    Macro& macro = options.macros.emplace_back();
    macro.name = view_of(given.macros[i].name);
    if (given.macros[i].value != nullptr) macro.value = given.macros[i].value;
  }
  options.preamble = view_of(given.preamble);
  if (given.include != nullptr)
    options.include = [&given](const IncludeRequest& request) { return call_include(given, request); };
  if (given.entry_point != nullptr) options.entry_point = given.entry_point;
  options.debug_info = kDebugInfos[given.debug_info];
  options.warnings = kWarningLevels[given.warnings];
  options.warnings_as_errors = given.warnings_as_errors;
  options.include_without_extension = given.include_without_extension;
  options.auto_bind = given.auto_bind;
  options.permissive = given.permissive;
  options.glsl_version = static_cast<uint32_t>(given.glsl_version);
  options.auto_locate = given.auto_locate;
  options.invert_y = given.invert_y;
  options.nan_clamp = given.nan_clamp;
  options.discard_is_terminate = given.discard_is_terminate;
  options.stage_from_pragma = given.stage_from_pragma;
  options.optimisation = static_cast<Optimisation>(given.optimisation);
  options.matrices.target = static_cast<MatrixTarget>(given.matrix_target);
  options.matrices.subgroup_size = given.subgroup_size;
  if (given.device != nullptr) options.matrices.device = device_of(*given.device);
  return options;
}

glslang_ext_location to_c(const Location& location) {
  return {location.file.c_str(), location.line, location.column, location.length, location.line_text.c_str()};
}

glslang_ext_size to_c(const Size& size) {
  return {size.value, size.is_specialized, size.constant_id.has_value(), size.constant_id.value_or(0)};
}

/// Owns all that its base points to.
class OwnedResult : public glslang_ext_result {
 public:
  explicit OwnedResult(Result result)
      : glslang_ext_result{},
        result_(std::move(result)),
        reflection_(reflection::reflect_constants(result_.words)),
        messages_(format_diagnostics(result_.diagnostics, MessageStyle::Glslc)) {
    status = static_cast<uint32_t>(result_.status);
    is_from_upstream = result_.compiler == Compiler::Upstream;
    expose(result_.words, words, word_count);
    vulkan = kFirstVersion + static_cast<uint32_t>(result_.vulkan);
    spirv = kFirstVersion + static_cast<uint32_t>(result_.spirv);
    matrix_target = static_cast<uint32_t>(result_.matrix_target);
    stage = static_cast<uint32_t>(result_.stage);
    text = result_.text.c_str();
    messages = messages_.c_str();
    for (const std::string& file : result_.included_files) files_.push_back(file.c_str());
    expose(files_, included_files, included_file_count);
    expose_diagnostics();
    expose_reflection();
  }

 private:
  template <class T>
  static void expose(const std::vector<T>& items, const T*& first, size_t& count) {
    first = items.data();
    count = items.size();
  }

  void expose_diagnostics() {
    for (const Diagnostic& given : result_.diagnostics) {
      std::vector<glslang_ext_note>& notes = notes_.emplace_back();
      for (const Note& note : given.notes) notes.push_back({to_c(note.location), note.message.c_str()});
      diagnostics_.push_back({given.severity == Severity::Error, given.name.c_str(), given.message.c_str(),
                              to_c(given.location), notes.data(), notes.size()});
    }
    expose(diagnostics_, diagnostics, diagnostic_count);
  }

  void expose_reflection() {
    for (const SpecializationConstant& given : reflection_.specialization_constants) {
      constants_.push_back({given.name.c_str(), given.id, static_cast<uint32_t>(given.type), given.default_bits});
    }
    expose(constants_, specialization_constants, specialization_constant_count);
    for (size_t axis = 0; axis < 3; ++axis) workgroup_size[axis] = to_c(reflection_.workgroup_size[axis]);
    for (const MatrixShape& given : reflection_.matrices) {
      matrices_.push_back({given.dialect == MatrixDialect::Nv, static_cast<uint32_t>(given.component),
                           to_c(given.scope), to_c(given.rows), to_c(given.columns), to_c(given.use.value_or(Size()))});
    }
    expose(matrices_, matrices, matrix_count);
  }

  Result result_;
  Reflection reflection_;
  std::string messages_;
  std::vector<const char*> files_;
  std::vector<std::vector<glslang_ext_note>> notes_;
  std::vector<glslang_ext_diagnostic> diagnostics_;
  std::vector<glslang_ext_specialization_constant> constants_;
  std::vector<glslang_ext_matrix_shape> matrices_;
};

/// A caller built against an earlier release knows fewer fields.
glslang_ext_options with_all_fields(const glslang_ext_options* given) {
  glslang_ext_options options{};
  options.size = sizeof(options);
  if (given != nullptr) std::memcpy(&options, given, std::clamp(given->size, sizeof(size_t), sizeof(options)));
  return options;
}

Result invalid_argument(std::string_view field) {
  return as_error(LibraryError::InvalidArgument, std::string("'").append(field).append("' has no valid value"));
}

std::vector<Source> sources_of(const glslang_ext_source* sources, size_t count) {
  std::vector<Source> strings(count);
  std::transform(sources, sources + count, strings.begin(), source_of);
  return strings;
}

Result run_for_c(Fallback step, const glslang_ext_source* sources, size_t count, const glslang_ext_options* given) {
  const glslang_ext_options options = with_all_fields(given);
  const std::string_view field = sources == nullptr && count != 0 ? "sources" : invalid_field(options);
  return field.empty() ? step(sources_of(sources, count), options_of(options)) : invalid_argument(field);
}

std::vector<Result> link_for_c(const glslang_ext_unit* units, size_t count, const glslang_ext_options* given) {
  const glslang_ext_options options = with_all_fields(given);
  const std::string_view field = units == nullptr ? "units" : invalid_field(options);
  if (!field.empty()) return {invalid_argument(field)};
  std::vector<Unit> converted;
  for (const glslang_ext_unit& unit : std::span(units, count)) {
    if (unit.stage > GLSLANG_EXT_STAGE_CALLABLE) return {invalid_argument("stage")};
    if (unit.sources == nullptr && unit.source_count != 0) return {invalid_argument("sources")};
    converted.push_back({static_cast<Stage>(unit.stage), sources_of(unit.sources, unit.source_count)});
  }
  return link(converted, options_of(options));
}

const glslang_ext_result* owned_result(Fallback step, const glslang_ext_source* sources, size_t count,
                                       const glslang_ext_options* options) {
  using Pointer = const glslang_ext_result*;
  return guarded([&]() -> Pointer { return new OwnedResult(run_for_c(step, sources, count, options)); },
                 [](LibraryError /*error*/, const char*) -> Pointer { return nullptr; });
}

}  // namespace
}  // namespace glslang_ext

const glslang_ext_result* glslang_ext_compile(const glslang_ext_source* sources, size_t source_count,
                                              const glslang_ext_options* options) {
  return glslang_ext::owned_result(glslang_ext::compile, sources, source_count, options);
}

const glslang_ext_result* glslang_ext_preprocess(const glslang_ext_source* sources, size_t source_count,
                                                 const glslang_ext_options* options) {
  return glslang_ext::owned_result(glslang_ext::preprocess, sources, source_count, options);
}

size_t glslang_ext_link(const glslang_ext_unit* units, size_t unit_count, const glslang_ext_options* options,
                        const glslang_ext_result** results) {
  if (unit_count == 0 || results == nullptr) return 0;
  size_t count = 0;
  const auto run = [&] {
    for (glslang_ext::Result& result : glslang_ext::link_for_c(units, unit_count, options)) {
      results[count] = new glslang_ext::OwnedResult(std::move(result));
      ++count;
    }
  };
  glslang_ext::guarded(run, [&](glslang_ext::LibraryError /*error*/, const char*) {
    while (count != 0) glslang_ext_release(results[--count]);
  });
  return count;
}

void glslang_ext_release(const glslang_ext_result* result) {
  delete static_cast<const glslang_ext::OwnedResult*>(result);
}

const char* glslang_ext_version() { return GLSLANG_EXT_VERSION; }
