#pragma once

#include <functional>
#include <span>
#include <vector>

#include "glslang-ext/base/extension.h"
#include "glslang-ext/base/names.h"
#include "glslang-ext/base/target.h"
#include "glslang-ext/tree/constant.h"
#include "glslang-ext/tree/declarations.h"
#include "glslang-ext/tree/entry_point.h"
#include "glslang-ext/tree/intrinsic.h"
#include "glslang-ext/tree/layout.h"
#include "glslang-ext/tree/nodes.h"
#include "glslang-ext/tree/spec_expr.h"
#include "glslang-ext/tree/type.h"

namespace glslx {

/// Choices that hold for the whole module.
enum class Mode : uint8_t {
  StorageBuffer,  ///< The storage class, even before SPIR-V 1.3.
  VulkanMemoryModel,
  VariablePointers,
  ReplicatedComposites,
  PromoteUint32Indices,
  /// What two extensions share is asked of SPV_EXT_cooperative_matrix_maintenance1, and not of its NV forerunner.
  MatrixMaintenance,
  DerivativesNv,     ///< The derivative group is asked of the NV extension, and not of its KHR successor.
  PrimitiveCulling,  ///< `layout(primitive_culling);`
  OpacityMicromap,   ///< The shader names its ray flag.
  RayTracingNv,      ///< The stage is that of SPV_NV_ray_tracing, and not of its KHR successor.
  ImageProcessing,   ///< Some texture holds the weights of a filter, or is for block matching.
  InvariantOutputs,  ///< `#pragma STDGL invariant(all)`.
  Library,           ///< The module is for a SPIR-V linker. Its entry function is empty.
  Count,
};

/// An `#extension` that turns one on.
struct ExtensionLine {
  Extension extension;
  SourceRange range;
  bool is_named;  ///< `#extension all : warn` gives a line for each extension, but asks for none.
};

/// Where a place lies.
struct PlaceInfo {
  VariableId root;  ///< None behind a reference or a buffer's descriptor.
  Storage storage = Storage::Local;
  MemoryQualifiers memory;
};

/// The typed tree of one shader: what the front end makes and lowering reads.
struct Program {
  Program(Names& name_table, LanguageVersion language, Target environment, Stage stage = Stage::Compute)
      : names(name_table), version(language), target(environment), entry_point{stage} {}
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;

  /// By value, because adding a node moves the table.
  Expr operator[](ExprId id) const { return exprs[id]; }
  std::span<const ExprId> operands(const Expr& expr) const { return expr_lists[expr.operands]; }
  ExprId operand(const Expr& expr, uint32_t index) const { return operands(expr)[index]; }
  std::span<const StmtId> children(const Stmt& stmt) const { return stmt_lists[stmt.children]; }
  PlaceInfo locate(ExprId place) const;
  /// Whether `test` holds for an expression or for any below it.
  bool any_node(ExprId root, const std::function<bool(const Expr&)>& test) const;
  /// The `?:` that is the last operand of this one, but for conversions; or none.
  ExprId next_choice(const Expr& choice) const;
  /// The value of an extent if no pipeline changes it.
  uint64_t default_of(Extent extent) const;
  /// The first line of any unit that turns the extension on by its name, or null.
  const ExtensionLine* line_asking_for(Extension extension) const;

  Names& names;
  LanguageVersion version;
  Target target;

  Types types;
  Constants constants;
  SpecExprs spec_exprs;
  Layouts layouts{types, constants, spec_exprs};

  Store<ExprId, Expr> exprs;
  Store<StmtId, Stmt> stmts;
  Pool<ExprId> expr_lists;
  Pool<StmtId> stmt_lists;
  Pool<uint32_t> hint_counts;
  Store<VariableId, Variable> variables;
  Store<FunctionId, Function> functions;
  Store<IntrinsicId, Intrinsic> intrinsics;
  Pool<IntrinsicId> intrinsic_lists;

  std::vector<VariableId> globals;
  std::vector<StmtId> global_initializers;         ///< They run at the start of the entry point.
  SideTable<VariableId, uint32_t> binding_shifts;  ///< What the options have added to each binding.
  EntryPoint entry_point;
  Flags<Mode> modes;
  std::vector<ExtensionLine> extension_lines;
  /// The 8- and 16-bit types whose arithmetic extension was never enabled. A device may lack more than their storage.
  ScalarSet storage_only_scalars;
};

}  // namespace glslx
