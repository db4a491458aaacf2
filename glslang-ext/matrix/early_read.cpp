#include <algorithm>

#include "glslang-ext/sema/matrix_seams.h"

// The warning for a matrix that is read before it is written. It goes by the order of the source, so any earlier write,
// of one component or on one path, silences it.

namespace glslx {
namespace {

void report(Sema& sema, VariableId id, SourceRange range) {
  Variable& variable = sema.program.variables[id];
  if (!std::exchange(variable.is_unwritten_matrix, false)) return;
  sema.report(Diag::MatrixReadBeforeWritten, range, {variable.name});
  sema.note(Diag::DeclaredHere, variable.range, {variable.name});
}

}  // namespace

void note_early_read(Sema& sema, VariableId variable, SourceRange range) {
  if (!sema.function.is_in_branch_of_loop()) return report(sema, variable, range);
  sema.function.early_reads.push_back({variable, range, sema.program.stmts.size()});
}

/// A branch may skip the read in the first iteration, unless the first write itself depends on it.
void note_first_write(Sema& sema, VariableId variable) {
  const auto read = std::ranges::find(sema.function.early_reads, variable, &EarlyRead::variable);
  if (read != sema.function.early_reads.end() && read->statement == sema.program.stmts.size())
    report(sema, variable, read->range);
  sema.program.variables[variable].is_unwritten_matrix = false;
}

void report_early_reads(Sema& sema) {
  for (const EarlyRead& read : std::exchange(sema.function.early_reads, {})) report(sema, read.variable, read.range);
}

}  // namespace glslx
