#pragma once

#include <functional>
#include <unordered_map>
#include <vector>

#include "SPIRV/builder/spv_builder.h"
#include "SPIRV/module/debug_record.h"
#include "glslang-ext/base/source_map.h"
#include "glslang-ext/tree/program.h"

namespace glslx::spirv {

/// Describes the source to a debugger, as NonSemantic.Shader.DebugInfo. Lowering tells it what it emits.
class DebuggerInfo {
 public:
  /// `extent` gives an unsigned constant, or zero for the length of an unsized array.
  DebuggerInfo(SpvBuilder& builder, const Program& program, Layouts& layouts, const SourceMap& sources, bool with_text,
               std::function<ResultId(Extent)> extent);

  /// `id` is a variable or a specialization constant.
  void declare_global(const Variable& variable, ResultId id);
  /// Once the function's first block is open.
  void begin_function(FunctionId function, ResultId id);
  void declare_local(VariableId id, ResultId pointer);
  void open_scope(SourceLoc loc);
  void close_scope();
  /// Says in each block of the finished module where the scope or the line changes.
  void mark_instructions();

 private:
  using Record = DebugRecord;
  static constexpr Word kPublic = 0x3;

  /// The ids of the three operands that place a record.
  struct Spot {
    ResultId source;
    ResultId line;
    ResultId column;
    friend bool operator==(const Spot&, const Spot&) = default;
  };
  struct ScopeChange {
    uint32_t first_instruction;
    ResultId scope;
  };

  // debugger_info.cpp
  Words words_of(Record record, List<ResultId> operands) const;
  ResultId shared_record(Record record, List<ResultId> operands);
  ResultId new_record(Record record, List<ResultId> operands);
  ResultId number(uint64_t value);
  ResultId name(NameId text);
  ResultId source_named(std::string_view file);
  ResultId source_with_text(FileId id);
  Spot spot_of(SourceLoc loc);
  void note_scope_change();
  ResultId scope_of(InstId inst) const;
  void mark_block(Block& block);

  // debugger_types.cpp
  bool needs_version_101() const;
  ResultId type(TypeId id, LayoutRule rule = {});
  ResultId new_type(TypeId id, LayoutRule rule);
  ResultId scalar_type(Scalar scalar);
  ResultId array_type(TypeId id, LayoutRule rule);
  ResultId struct_type(TypeId id, LayoutRule rule);
  ResultId reference_type(TypeId id);
  ResultId opaque_type(TypeId id);

  SpvBuilder& builder_;
  const Program& program_;
  Layouts& layouts_;
  const SourceMap& sources_;
  const bool with_text_;
  const std::function<ResultId(Extent)> extent_;

  ResultId set_ = 0;
  ResultId main_source_ = 0;
  ResultId unit_ = 0;
  SideTable<FileId, ResultId> files_;
  std::unordered_map<uint64_t, ResultId> types_;
  /// The structs being described, which nothing inside them can refer to yet.
  std::vector<TypeId> open_structs_;
  FunctionId function_;
  std::vector<ResultId> scopes_;
  std::vector<ScopeChange> scope_changes_;
};

}  // namespace glslx::spirv
