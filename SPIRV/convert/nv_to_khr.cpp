#include "SPIRV/convert/translation.h"
#include "SPIRV/module/inspect.h"
#include "SPIRV/rewrite/materialize.h"

namespace glslx::spirv {
namespace {

void prepare_nv(Editor& editor, const Inspector& /*facts*/) {
  // KHR has a length only at run time.
  materialize_lengths(editor, [&](const MatrixType& type) { return editor.uint_product(type.rows, type.columns); });
}

void translate_nv(Editor& editor, const Inspector& before, InstId id) {
  const Instruction& inst = before.module()[id];
  if (classify(inst.opcode).role == MatrixRole::MulAdd)
    return rewrite_mul_add(editor, id, mul_add_flags(before.module(), inst));
  MatrixAccess access = matrix_access(before.module(), inst);
  const ResultId column_major = editor.number(word(CooperativeMatrixLayout::ColumnMajorKHR));
  const ResultId row_major = editor.number(word(CooperativeMatrixLayout::RowMajorKHR));
  access.layout = editor.select(access.layout, column_major, row_major);
  rewrite_access(editor, id, MatrixDialect::Khr, access);
}

}  // namespace

Translation nv_to_khr() { return {MatrixDialect::Nv, MatrixDialect::Khr, prepare_nv, khr_type_like, translate_nv}; }

}  // namespace glslx::spirv
