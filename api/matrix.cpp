#include "glslang_ext/matrix.h"

#include "SPIRV/module/reader.h"
#include "SPIRV/module/requirements.h"
#include "SPIRV/module/source_lines.h"
#include "SPIRV/module/text.h"
#include "SPIRV/module/writer.h"
#include "api/guarded.h"
#include "api/matrix_steps.h"
#include "api/reflect_constants.h"
#include "api/settings.h"
#include "glslang-ext/base/diagnostic.h"

namespace glslang_ext {
namespace {

namespace spv = glslx::spirv;

Location location_of(spv::SourceLine line) {
  const auto indent = static_cast<uint32_t>(std::min(line.text.find_first_not_of(" \t"), line.text.size()));
  const auto length = static_cast<uint32_t>(line.text.size()) - indent;
  return {std::move(line.file), line.line, length != 0 ? indent + 1 : 0, length, std::move(line.text)};
}

std::vector<Note> notes_for(const spv::Module& original, const std::vector<spv::Remark>& remarks) {
  std::vector<Note> notes;
  if (remarks.empty()) return notes;
  const spv::SourceLines lines(original);
  for (const spv::Remark& remark : remarks) add_note({location_of(lines.of(remark.inst)), remark.message}, notes);
  return notes;
}

void report(const spv::Module& original, const spv::Module& module, const spv::Findings& findings, Result& result) {
  const std::vector<spv::InstId> places = places_of(module, findings);
  std::optional<spv::SourceLines> lines;
  for (size_t index = 0; index < places.size(); ++index) {
    const spv::Finding& finding = findings.all()[index];
    const spv::Module& shown = as_given(original, module, finding);
    Diagnostic& diagnostic = result.diagnostics.emplace_back(to_public(shown, finding));
    if (!finding.inst) continue;
    if (!lines) lines.emplace(module);
    diagnostic.location = location_of(lines->of(places[index]));
    if (is_rule(finding.id) || diagnostic.location.line == 0)
      diagnostic.notes.push_back({{}, assembly_of(shown, shown[finding.inst])});
  }
}

Result retarget_words(const std::vector<uint32_t>& words, MatrixOptions options) {
  spv::ReadResult read = spv::read(words, spv::is_matrix_opcode);
  if (!read.module) {
    return failure(Status::Error, std::string(name_of(spv::FindingId::MalformedModule)),
                   "at word " + std::to_string(read.error.offset) + ": " + read.error.message);
  }
  if (!options.settings.empty()) {
    if (const std::optional<std::string> fault =
            apply_settings(settable_constants(reflection::reflect_constants(*read.module)), options))
      return as_error(LibraryError::InvalidSetting, *fault);
  }
  const spv::Module original = *read.module;
  spv::Module& module = *read.module;
  const Retargeted retargeted = retarget(module, declarations_of(module), options);

  Result result;
  report(original, module, retargeted.findings, result);
  const bool has_failed = retargeted.findings.error_count() != 0;
  if (retargeted.has_changed && !has_failed) declare(module, requirements_of(module));
  const spv::Module& checked = has_failed ? original : module;
  const spv::Findings misfits = check_pipeline(checked, options, retargeted);
  report(original, checked, misfits, result);
  if (has_failed || misfits.error_count() != 0) return result;
  if (module.has_overlong_instruction() || module.id_bound() > glslx::limits::kIdBound) {
    return failure(Status::Error, std::string(name_of(glslx::Diag::SpirvLimit)),
                   "the converted module has more operands or values than SPIR-V allows");
  }
  result.status = Status::Success;
  result.matrix_target = retargeted.target;
  result.matrix_notes = notes_for(original, retargeted.remarks);
  result.words = write(module);
  result.spirv = SpirvVersion{module.target().spirv_minor};
  return result;
}

}  // namespace

Result convert_matrices(const std::vector<uint32_t>& words, const MatrixOptions& options) {
  return guarded([&] { return retarget_words(words, options); }, as_error);
}

Result verify_matrices(const std::vector<uint32_t>& words, const MatrixOptions& options) {
  const auto run = [&] {
    MatrixOptions only_checks = options;
    only_checks.target = MatrixTarget::AsWritten;
    Result result = retarget_words(words, only_checks);
    result.words.clear();
    return result;
  };
  return guarded(run, as_error);
}

}  // namespace glslang_ext
