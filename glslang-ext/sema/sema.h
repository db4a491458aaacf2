#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "glslang-ext/base/diagnostic.h"
#include "glslang-ext/base/source_map.h"
#include "glslang-ext/builtins/feature.h"
#include "glslang-ext/builtins/function.h"
#include "glslang-ext/sema/extension_state.h"
#include "glslang-ext/sema/function_state.h"
#include "glslang-ext/sema/interface_state.h"
#include "glslang-ext/sema/options.h"
#include "glslang-ext/sema/relaxed_state.h"
#include "glslang-ext/sema/scope.h"
#include "glslang-ext/tree/program.h"

namespace glslx {

/// What every failed check gives. Later checks accept it in silence, so that one mistake makes one message.
inline constexpr ExprId kErrorExpr{0};

/// An argument of a message. It becomes text only if the message is reported.
struct MessageArgument {
  enum class Kind : uint8_t { Text, Number, Type, Name, Extent, Source };

  MessageArgument(std::string_view value) : kind(Kind::Text), text(value) {}
  MessageArgument(const char* value) : kind(Kind::Text), text(value) {}
  MessageArgument(const std::string& value) : kind(Kind::Text), text(value) {}
  template <std::integral Integer>
  MessageArgument(Integer value) : kind(Kind::Number), number(static_cast<int64_t>(value)) {}
  MessageArgument(TypeId value) : kind(Kind::Type), number(value.index) {}
  MessageArgument(NameId value) : kind(Kind::Name), number(value.index) {}
  MessageArgument(Extent value) : kind(Kind::Extent), extent(value) {}
  /// Quotes the source.
  MessageArgument(SourceRange value) : kind(Kind::Source), range(value) {}

  Kind kind;
  std::string_view text;
  int64_t number = 0;
  Extent extent;
  SourceRange range;
};
using MessageArguments = List<MessageArgument>;

/// What `precision` statements have set. It is scoped like a declaration.
struct DefaultPrecision {
  TypeId type;
  Precision precision;
};

/// A use of something that the default target lacks.
struct VersionNeed {
  uint8_t spirv_minor;
  SourceRange range;
  std::string subject;
  size_t report_count = 0;  ///< How many messages came before it.
};

/// What can be checked only once the whole shader is known.
struct DeferredChecks {
  std::vector<Call> callbacks;  ///< Functions given to matrix operations, which must not reach a barrier.
  std::vector<Call> initializer_calls;
  CoherentAccesses initializer_accesses;
  std::vector<ExprId> precise_returns;
  bool has_precise = false;
  bool has_nonuniform = false;
  bool has_calls_by_location = false;  ///< Those of GL_NV_ray_tracing, whose variables must keep their locations.
  bool has_refused_ray_data = false;   ///< A call may then miss its variable through no fault of its own.
  std::vector<VersionNeed> version_needs;
  SourceRange memory_model_range;    ///< The first construct that needs the Vulkan memory model.
  SourceRange subgroup_scope_range;  ///< The first memory operation of that scope.
  SourceRange interlock_call;        ///< The call that begins the critical section of a fragment shader.
};

/// The overloads of built-in functions. Those of a row are made when it is first called.
struct BuiltinOverloads {
  std::vector<BuiltinOverload> all;
  SideTable<BuiltinId, Slice<BuiltinOverload>> of_row;
};

/// The state of type checking, which the parser drives. The rules are functions over it, one file for each subject.
class Sema {
 public:
  Sema(Program& tree, const SemaOptions& given, const SourceMap& source_map, Diagnostics& diagnostics);

  /// Returns `kErrorExpr`, which is what most callers go on to return.
  ExprId report(Diag id, SourceRange range, MessageArguments arguments = {});
  /// For a mistake that upstream accepts and whose meaning is plain: an error, or a warning if the options are
  /// permissive. True for a warning, after which the caller must see to it that the module is correct.
  bool tolerate(Diag id, SourceRange range, MessageArguments arguments = {});
  /// `tolerate` if the mistake is tolerable, else `report`.
  bool report_or_tolerate(bool is_tolerable, Diag id, SourceRange range, MessageArguments arguments = {});
  /// An error, or a warning if the options relax errors.
  void report_or_relax(Diag id, SourceRange range, MessageArguments arguments);
  void report_wrong_stage(SourceRange range, const MessageArgument& subject, Stages stages);
  /// Adds to the latest report.
  void note(Diag id, SourceRange range, MessageArguments arguments = {});
  /// Points at the declaration behind a place or a load, if it has one.
  void note_declaration(ExprId expr);
  /// While the parser skips a syntax error, what it passes on is not worth a message.
  void mute(bool is_muted) { is_muted_ = is_muted; }
  /// Records that a name is unknown, reserved or badly declared. True the first time, which alone gets a message.
  bool mark_reported(NameId name) { return std::exchange(reported_names_[name], 1) == 0; }
  bool was_reported(NameId name) const { return reported_names_.get(name) != 0; }
  void move_latest_report(size_t count) { diagnostics_.move_latest(count); }
  bool is_stopped() const { return diagnostics_.is_stopped(); }
  bool has_errors() const { return diagnostics_.has_errors(); }

  void set_extension(Extension extension, ExtensionBehavior behavior, SourceRange range);
  bool has(Feature feature) const { return extensions_.has(feature); }
  /// Reports that `subject` needs the feature, unless the shader has it.
  bool require(Feature feature, SourceRange range, const MessageArgument& subject);
  /// The same for what came with SPIR-V 1.`minor`. If the target may still rise, that waits for `settle_target`.
  bool require_spirv(uint8_t minor, SourceRange range, const MessageArgument& subject);
  void report_version_need(const VersionNeed& need);
  /// Reports an 8- or 16-bit type of which the shader has enabled only the storage.
  bool require_arithmetic(TypeId type, SourceRange range) {
    return !types[type].scalars.has_any(extensions_.storage_only()) || report_storage_only(type, range, false);
  }
  /// The same for a compound assignment, in which upstream lets it pass. The type then has its arithmetic.
  bool require_arithmetic_to_update(TypeId type, SourceRange range) {
    return !types[type].scalars.has_any(extensions_.storage_only()) || report_storage_only(type, range, true);
  }
  bool was_missed(Feature feature) const { return extensions_.was_missed(feature); }
  bool is_storage_only(Scalar scalar) const { return extensions_.storage_only().has(scalar); }
  void require_vulkan_memory_model(SourceRange range);

  /// Goes on with a unit that sees no declaration and no extension of those before.
  void forget_names(LanguageVersion version);
  void open_scope();
  void close_scope();
  /// Reports a name that is reserved or already declared in this scope.
  bool declare(NameId name, Symbol symbol);
  void check_reserved(NameId name, SourceRange range);
  bool is_reserved(NameId name) const;

  Stage stage() const { return program.entry_point.stage; }
  Expr operator[](ExprId id) const { return program[id]; }
  Type type_of(ExprId id) const { return types[program[id].type]; }
  Constant constant_of(ExprId id) const { return program.constants[program[id].constant()]; }

  Program& program;
  Types& types;
  const SourceMap& sources;
  const SemaOptions& options;

  Scopes scopes;
  std::vector<DefaultPrecision> default_precisions;
  FunctionState function;
  InterfaceState declared;
  RelaxedState gathered;
  DeferredChecks deferred;
  BuiltinOverloads builtin_overloads;
  /// The values of the numbers read so far that need no extension, by their spelling.
  SideTable<NameId, ConstantId> literals;

 private:
  std::vector<std::string> render(MessageArguments arguments) const;
  std::string describe(const MessageArgument& subject) const;
  bool assume_extension(Feature feature, SourceRange range, const MessageArgument& subject);
  bool report_storage_only(TypeId type, SourceRange range, bool is_tolerable);
  void report_as(Severity severity, Diag id, SourceRange range, MessageArguments arguments);

  Diagnostics& diagnostics_;
  bool is_muted_ = false;
  bool is_latest_dropped_ = false;
  ExtensionState extensions_;
  SideTable<NameId, uint8_t> reported_names_;
  std::vector<size_t> precision_marks_;
};

}  // namespace glslx
