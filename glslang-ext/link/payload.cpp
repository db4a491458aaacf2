#include "glslang-ext/link/payload.h"

#include <string>

#include "glslang-ext/link/equivalence.h"

namespace glslx {
namespace {

std::string payload_phrase(const Program& program, const Variable& payload) {
  const Types& types = program.types;
  const NameId name = types.is_block(payload.type) ? types.struct_of(types.innermost(payload.type)).name : payload.name;
  return "the payload " + quoted(program.names[name]);
}

/// A `taskNV` block is matched by offsets, which follow from these and the types.
bool lies_alike(const Program& task, TypeId written, const Program& mesh, TypeId read) {
  if (!task.types.is_block(written) || !mesh.types.is_block(read))
    return task.types.is_block(written) == mesh.types.is_block(read);
  const Struct& a = task.types.struct_of(task.types.innermost(written));
  const Struct& b = mesh.types.struct_of(mesh.types.innermost(read));
  for (size_t index = 0; index < a.members.size(); ++index) {
    const Member& one = a.members[index];
    const Member& other = b.members[index];
    if (one.offset != other.offset || one.align != other.align || one.majorness != other.majorness) return false;
  }
  return a.packing == b.packing;
}

}  // namespace

std::vector<Mismatch> match_payload(const Program& task, const Program& mesh, const LinkRules& rules) {
  if (!mesh.entry_point.task_payload) return {};
  const Variable& read = mesh.variables[mesh.entry_point.task_payload];
  const Severity severity = !read.is_used ? (rules.is_pipeline ? Severity::Warning : Severity::Lint)
                            : rules.is_pipeline && !rules.is_permissive ? Severity::Error
                                                                        : Severity::Warning;
  const std::string subject = payload_phrase(mesh, read);
  if (!task.entry_point.task_payload) {
    return {{MismatchId::InputWithoutOutput, severity, read.range,
             subject + " has no value, because " + stage_phrase(task) + " declares none", start_of(task)}};
  }
  const Variable& written = task.variables[task.entry_point.task_payload];
  if (Equivalence(task, mesh).holds(written.type, read.type) && lies_alike(task, written.type, mesh, read.type))
    return {};
  return {{MismatchId::InputTypeDiffers,
           severity,
           read.range,
           subject + " has another type or layout than in " + stage_phrase(task),
           {written.range, payload_phrase(task, written) + " is declared here"}}};
}

}  // namespace glslx
