#pragma once

#include "SPIRV/matrix/inspector.h"
#include "SPIRV/rewrite/editor.h"

namespace glslx::spirv {

/// What is particular to converting from one dialect to another. Each step may refuse through the editor.
struct Translation {
  MatrixDialect from;
  MatrixDialect to;
  /// Before uses are inferred, rewrites within the old dialect what the new one has no instruction for.
  void (*prepare)(Editor& editor, const Inspector& facts);
  ResultId (*make_type)(Editor& editor, const MatrixType& old, Use use);
  /// Rewrites a load, store or multiply-add whose values have their new types. `before` has the old ones.
  void (*translate)(Editor& editor, const Inspector& before, InstId id);
};

Translation nv_to_khr();
Translation khr_to_nv();
Translation intel_to_khr();

/// A KHR type with the component, scope and sizes of a type of another dialect.
ResultId khr_type_like(Editor& editor, const MatrixType& old, Use use);
/// Rewrites a load or a store for another dialect.
void rewrite_access(Editor& editor, InstId id, MatrixDialect to, const MatrixAccess& access);
/// Rewrites a multiply-add as a KHR one.
void rewrite_mul_add(Editor& editor, InstId id, Word flags);

}  // namespace glslx::spirv
