#include "glslang-ext/sema/sema.h"

#include <algorithm>

#include "glslang-ext/sema/derivative_group.h"
#include "glslang-ext/tree/print.h"

namespace glslx {
namespace {

/// The start of a stretch of source, short enough for a sentence.
std::string quote(std::string_view text) {
  constexpr size_t kLongest = 60;
  const size_t end = std::min(text.find('\n'), kLongest);
  return end >= text.size() ? std::string(text) : std::string(text.substr(0, end)) + "...";
}

}  // namespace

Sema::Sema(Program& tree, const SemaOptions& given, const SourceMap& source_map, Diagnostics& diagnostics)
    : program(tree),
      types(tree.types),
      sources(source_map),
      options(given),
      diagnostics_(diagnostics),
      extensions_(tree.version) {
  program.exprs.add({.type = kErrorType});
  program.storage_only_scalars = extensions_.storage_only();
}

std::vector<std::string> Sema::render(MessageArguments arguments) const {
  using Kind = MessageArgument::Kind;
  std::vector<std::string> texts;
  for (const MessageArgument& argument : arguments) {
    const auto index = static_cast<uint32_t>(argument.number);
    switch (argument.kind) {
      case Kind::Text: texts.emplace_back(argument.text); break;
      case Kind::Number: texts.push_back(std::to_string(argument.number)); break;
      case Kind::Type: texts.push_back(print(program, TypeId(index))); break;
      case Kind::Name: texts.emplace_back(NameId(index) ? program.names[NameId(index)] : "(unnamed)"); break;
      case Kind::Extent: texts.push_back(print(program, argument.extent)); break;
      case Kind::Source: texts.push_back(quote(sources.text(argument.range))); break;
    }
  }
  return texts;
}

/// Code is quoted, and a phrase is not.
std::string Sema::describe(const MessageArgument& subject) const {
  if (subject.text.find(' ') != std::string_view::npos) return std::string(subject.text);
  return "'" + render({subject})[0] + "'";
}

void Sema::report_as(Severity severity, Diag id, SourceRange range, MessageArguments arguments) {
  is_latest_dropped_ = is_muted_;
  if (is_muted_) return;
  const std::vector<std::string> texts = render(arguments);
  diagnostics_.report_as(severity, id, range, std::vector<std::string_view>(texts.begin(), texts.end()));
}

ExprId Sema::report(Diag id, SourceRange range, MessageArguments arguments) {
  report_as(severity_of(id), id, range, arguments);
  return kErrorExpr;
}

bool Sema::tolerate(Diag id, SourceRange range, MessageArguments arguments) {
  report_as(options.is_permissive ? Severity::Warning : Severity::Error, id, range, arguments);
  if (!options.is_permissive) note(Diag::PermissiveAccepts, {});
  return options.is_permissive;
}

bool Sema::report_or_tolerate(bool is_tolerable, Diag id, SourceRange range, MessageArguments arguments) {
  if (is_tolerable) return tolerate(id, range, arguments);
  report(id, range, arguments);
  return false;
}

void Sema::report_or_relax(Diag id, SourceRange range, MessageArguments arguments) {
  report_as(diagnostics_.is_relaxed() ? Severity::Warning : Severity::Error, id, range, arguments);
}

void Sema::report_wrong_stage(SourceRange range, const MessageArgument& subject, Stages stages) {
  report(Diag::WrongStage, range, {describe(subject), glslx::describe(stages)});
}

void Sema::note(Diag id, SourceRange range, MessageArguments arguments) {
  if (is_latest_dropped_) return;
  const std::vector<std::string> texts = render(arguments);
  diagnostics_.note(id, range, std::vector<std::string_view>(texts.begin(), texts.end()));
}

void Sema::note_declaration(ExprId expr) {
  for (Expr step = program[expr]; step.is_place() || step.kind == ExprKind::Load;) {
    if (step.kind == ExprKind::Variable) {
      const Variable& variable = program.variables[step.variable()];
      if (variable.range.begin) note(Diag::DeclaredHere, variable.range, {variable.name});
      return;
    }
    const Expr whole = program[program.operand(step, 0)];
    if (step.kind == ExprKind::Member) {
      const Member& member = types.struct_of(whole.type).members[step.payload];
      if (member.range.begin) note(Diag::DeclaredHere, member.range, {member.name});
      return;
    }
    step = whole;
  }
}

void Sema::set_extension(Extension extension, ExtensionBehavior behavior, SourceRange range) {
  if (behavior != ExtensionBehavior::Disable)
    program.extension_lines.push_back({extension, range, sources.text(range) != "all"});
  extensions_.set(extension, behavior);
  program.storage_only_scalars = program.storage_only_scalars & extensions_.storage_only();
}

/// With relaxed errors, the shader goes on as if it had enabled the extension.
bool Sema::assume_extension(Feature feature, SourceRange range, const MessageArgument& subject) {
  const FeatureGate& gate = gate_of(feature);
  if (gate.extensions().empty()) return false;
  const Extension extension = gate.extensions()[0];
  // The line that enables one of these also chooses between them.
  if (extension == Extension::EXT_mesh_shader || extension == Extension::NV_mesh_shader) return false;
  if (program.version.is_es && name_of(extension).starts_with("GL_ARB_")) return false;
  report_or_relax(Diag::NeedsExtension, range, {describe(subject), name_of(extension)});
  set_extension(extension, ExtensionBehavior::Enable, range);
  return true;
}

bool Sema::require(Feature feature, SourceRange range, const MessageArgument& subject) {
  const FeatureGate& gate = gate_of(feature);
  if (program.version.at_least(gate.desktop, gate.es)) return true;
  const Extension* warned = nullptr;
  for (const Extension& extension : gate.extensions()) {
    if (extensions_.warns(extension)) {
      warned = &extension;
    } else if (extensions_.is_enabled(extension)) {
      return true;
    }
  }
  if (warned != nullptr) {
    report(Diag::WarnedExtensionUsed, range, {describe(subject), name_of(*warned)});
    return true;
  }
  if (diagnostics_.is_relaxed() && assume_extension(feature, range, subject)) return true;

  const bool is_tolerable = is_often_assumed(feature);
  const bool is_tolerated = is_tolerable && options.is_permissive;
  // One added line mends every use of the feature, so one message is enough.
  if (is_muted_ || was_missed(feature)) return is_tolerated;
  extensions_.mark_missed(feature);
  const auto was_suggested = [&](Extension each) { return extensions_.was_suggested(each); };
  if (std::ranges::any_of(gate.extensions(), was_suggested)) return is_tolerated;
  const uint16_t version = program.version.is_es ? gate.es : gate.desktop;
  std::string_view extension = gate.extensions().empty() ? "" : name_of(gate.extensions()[0]);
  // Such an extension brings a later GLSL to an earlier one, and is not meant for ESSL.
  if (program.version.is_es && gate.desktop != 0 && extension.starts_with("GL_ARB_")) extension = {};
  if (version != 0) {
    report_or_tolerate(is_tolerable, Diag::NeedsVersion, range,
                       {describe(subject), version, program.version.is_es ? " es" : ""});
    if (!extension.empty()) note(Diag::OrExtension, {}, {extension});
  } else if (!extension.empty()) {
    report_or_tolerate(is_tolerable, Diag::NeedsExtension, range, {describe(subject), extension});
    extensions_.mark_suggested(gate.extensions()[0]);
  } else {
    report(Diag::NotInEs, range, {describe(subject)});
  }
  return is_tolerated;
}

bool Sema::require_spirv(uint8_t minor, SourceRange range, const MessageArgument& subject) {
  if (program.target.spirv_minor >= minor) return true;
  VersionNeed need{minor, range, describe(subject), diagnostics_.all().size()};
  if (!options.may_raise_target) {
    report_version_need(need);
    return false;
  }
  if (!is_muted_) deferred.version_needs.push_back(std::move(need));
  return true;
}

void Sema::report_version_need(const VersionNeed& need) {
  report(Diag::NeedsSpirv, need.range,
         {need.subject, need.spirv_minor, Target::first_vulkan_minor_with(need.spirv_minor)});
}

bool Sema::report_storage_only(TypeId type, SourceRange range, bool is_tolerable) {
  if (types[type].contains.has(Contains::Cooperative)) return true;
  for (const Scalar scalar : kSmallScalars) {
    if (!types[type].scalars.has(scalar) || !extensions_.storage_only().has(scalar)) continue;
    const Feature arithmetic = arithmetic_feature(scalar);
    if (is_muted_ || was_missed(arithmetic) || was_missed(feature_of(BasicName{scalar}))) break;
    const std::string_view extension = name_of(gate_of(arithmetic).extensions()[0]);
    if (report_or_tolerate(is_tolerable, Diag::StorageOnlyType, range, {scalar_type(scalar), extension})) {
      extensions_.grant_arithmetic(scalar);
      program.storage_only_scalars.remove(scalar);
      return true;
    }
    extensions_.mark_missed(arithmetic);
    break;
  }
  return false;
}

void Sema::require_vulkan_memory_model(SourceRange range) {
  if (!program.modes.has(Mode::VulkanMemoryModel)) deferred.memory_model_range = range;
  program.modes.add({Mode::VulkanMemoryModel, Mode::StorageBuffer});
}

void Sema::forget_names(LanguageVersion version) {
  program.version = version;
  extensions_ = ExtensionState(version);
  scopes = {};
  default_precisions.clear();
  precision_marks_.clear();
}

void Sema::open_scope() {
  scopes.open();
  precision_marks_.push_back(default_precisions.size());
}

void Sema::close_scope() {
  scopes.close();
  default_precisions.resize(precision_marks_.back());
  precision_marks_.pop_back();
}

bool Sema::is_reserved(NameId name) const {
  return name && program.names[name].starts_with("gl_") && !has(Feature::SpirvIntrinsics);
}

void Sema::check_reserved(NameId name, SourceRange range) {
  if (is_reserved(name)) report(Diag::ReservedName, range, {name});
}

bool Sema::declare(NameId name, Symbol symbol) {
  if (!name) return false;
  const Symbol earlier = scopes.find(name);
  if (scopes.is_in_current_scope(earlier)) {
    // The name of a block means nothing inside the shader, so it cannot be taken for the variable.
    const bool is_harmless = earlier.kind == SymbolKind::Variable && symbol.kind == SymbolKind::BlockName;
    report_or_tolerate(is_harmless, Diag::Redefinition, symbol.range, {name});
    note(Diag::DeclaredHere, earlier.range, {name});
    return false;
  }
  if (symbol.kind != SymbolKind::BlockMember) check_reserved(name, symbol.range);
  // In ESSL the built-ins share the global scope.
  const auto is_there = [&](BuiltinId id) {
    const BuiltinFunction& row = builtin_function(id);
    return has(row.feature) && (!row.needs_derivatives() || may_use_derivatives(*this));
  };
  if (program.version.is_es && scopes.is_global() &&
      std::ranges::any_of(find_builtin_functions(program.names[name], stage()), is_there)) {
    report(Diag::EsBuiltinOverload, symbol.range, {name});
  }
  scopes.bind(name, symbol);
  return true;
}

}  // namespace glslx
