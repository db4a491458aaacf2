#include "glslang-ext/link/mismatch.h"

namespace glslx {

std::string_view name_of(MismatchId id) {
  static constexpr char kNames[][28] = {
#define MISMATCH(name) #name,
#include "glslang-ext/link/mismatches.def"
#undef MISMATCH
  };
  return kNames[static_cast<size_t>(id)];
}

std::string stage_phrase(const Program& program) {
  return std::string("the ").append(info(program.entry_point.stage).name).append(" stage");
}

Note start_of(const Program& program) {
  return {program.functions[program.entry_point.function].range, stage_phrase(program) + " starts here"};
}

std::string quoted(std::string_view name) { return std::string("'").append(name).append("'"); }

}  // namespace glslx
