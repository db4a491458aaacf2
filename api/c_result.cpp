#include "api/c_result.h"

#include <memory>

#include "api/c_options.h"
#include "api/reflect_constants.h"

namespace glslang_ext::c {
namespace {

static_assert(GLSLANG_EXT_UNSUPPORTED == static_cast<int>(Status::Unsupported));
static_assert(GLSLANG_EXT_FLOAT_E5M2 == static_cast<int>(ScalarType::FloatE5M2));
static_assert(GLSLANG_EXT_STYLE_GLSLANG_WITH_COLUMN == static_cast<int>(MessageStyle::GlslangWithColumn));

glslang_ext_location location_to_c(const Location& location) {
  return {location.file.c_str(), location.line, location.column, location.length, location.line_text.c_str()};
}

Location location_of(const glslang_ext_location& given) {
  return {std::string(view_of(given.file)), given.line, given.column, given.length,
          std::string(view_of(given.line_text))};
}

/// Owns all that its base points to.
class OwnedResult : public glslang_ext_result {
 public:
  explicit OwnedResult(Result result)
      : glslang_ext_result{},
        result_(std::move(result)),
        reflection_(reflection::reflect_constants(result_.words)),
        constants_(reflection_),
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
    constants_.expose_in(*this);
    has_stage_pragma = result_.stage_pragma.has_value();
    stage_pragma = has_stage_pragma ? result_.stage_pragma->c_str() : "";
  }

 private:
  void expose_diagnostics() {
    for (const Diagnostic& given : result_.diagnostics) {
      std::vector<glslang_ext_note>& notes = notes_.emplace_back();
      for (const Note& note : given.notes) notes.push_back({location_to_c(note.location), note.message.c_str()});
      diagnostics_.push_back({given.severity == Severity::Error, given.name.c_str(), given.message.c_str(),
                              location_to_c(given.location), notes.data(), notes.size()});
    }
    expose(diagnostics_, diagnostics, diagnostic_count);
    for (const Note& note : result_.matrix_notes)
      matrix_notes_.push_back({location_to_c(note.location), note.message.c_str()});
    expose(matrix_notes_, matrix_notes, matrix_note_count);
  }

  Result result_;
  Reflection reflection_;
  Constants constants_;
  std::string messages_;
  std::vector<const char*> files_;
  std::vector<std::vector<glslang_ext_note>> notes_;
  std::vector<glslang_ext_diagnostic> diagnostics_;
  std::vector<glslang_ext_note> matrix_notes_;
};

const char* formatted(const glslang_ext_diagnostic* first, size_t count, uint32_t style, bool colour) {
  ArgumentReader reader;
  std::vector<Diagnostic> diagnostics;
  for (const glslang_ext_diagnostic& given : reader.list(first, count, "diagnostics")) {
    Diagnostic& diagnostic = diagnostics.emplace_back();
    diagnostic.severity = given.is_error ? Severity::Error : Severity::Warning;
    diagnostic.name = view_of(given.name);
    diagnostic.message = view_of(given.message);
    diagnostic.location = location_of(given.location);
    for (const glslang_ext_note& note : reader.list(given.notes, given.note_count, "notes")) {
      diagnostic.notes.push_back({location_of(note.location), std::string(view_of(note.message))});
    }
  }
  const MessageStyle chosen = reader.enumerator(style, MessageStyle::GlslangWithColumn, "style");
  if (!reader.invalid_field().empty()) return nullptr;
  const std::string text = format_diagnostics(diagnostics, chosen, colour);
  char* copy = new char[text.size() + 1];
  std::copy_n(text.c_str(), text.size() + 1, copy);
  return copy;
}

}  // namespace

Constants::Constants(const Reflection& reflection) {
  for (const SpecializationConstant& given : reflection.specialization_constants) {
    constants_.push_back({given.name.c_str(), given.id, static_cast<uint32_t>(given.type), given.default_bits});
  }
  for (size_t axis = 0; axis < workgroup_size_.size(); ++axis)
    workgroup_size_[axis] = to_c(reflection.workgroup_size[axis]);
  for (const MatrixShape& given : reflection.matrices) {
    matrices_.push_back({given.dialect == MatrixDialect::Nv, static_cast<uint32_t>(given.component), to_c(given.scope),
                         to_c(given.rows), to_c(given.columns), to_c(given.use.value_or(Size()))});
  }
}

const glslang_ext_result* hand_over(Result result) { return new OwnedResult(std::move(result)); }

void hand_over(std::vector<Result> given, const glslang_ext_result** results) {
  std::vector<std::unique_ptr<OwnedResult>> owned(given.size());
  for (size_t index = 0; index < given.size(); ++index)
    owned[index] = std::make_unique<OwnedResult>(std::move(given[index]));
  for (size_t index = 0; index < given.size(); ++index) results[index] = owned[index].release();
}

}  // namespace glslang_ext::c

void glslang_ext_release(const glslang_ext_result* result) {
  delete static_cast<const glslang_ext::c::OwnedResult*>(result);
}

const char* glslang_ext_format_diagnostics(const glslang_ext_diagnostic* diagnostics, size_t count, uint32_t style,
                                           bool colour) {
  return glslang_ext::c::or_nothing([&] { return glslang_ext::c::formatted(diagnostics, count, style, colour); });
}

void glslang_ext_release_text(const char* text) { delete[] text; }
