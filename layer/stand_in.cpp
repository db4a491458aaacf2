#include "layer/stand_in.h"

#include <string_view>

#include "SPIRV/builder/control_flow.h"
#include "SPIRV/module/requirements.h"
#include "SPIRV/module/writer.h"

namespace glslx::layer {

std::vector<uint32_t> stand_in_for(std::span<const uint32_t> words) {
  using namespace spirv;
  Module module(Target().version_word());
  SpvBuilder builder(module);
  const ResultId main = module.new_id();
  builder.begin_function(main, builder.void_type(), {});
  ControlFlow flow(builder);
  flow.begin_body();
  const uint64_t hash =
      std::hash<std::string_view>()({reinterpret_cast<const char*>(words.data()), words.size_bytes()});
  const ResultId variable = builder.add_local(builder.int_type(32, false));
  for (const uint64_t half : {hash, hash >> 32})
    builder.emit_void(Op::Store, {variable, builder.uint_constant(static_cast<Word>(half))});
  flow.return_from_function(0);
  Words entry_point{word(ExecutionModel::GLCompute), main};
  append_string(entry_point, "main");
  module.append(Section::EntryPoints, Op::EntryPoint, 0, 0, entry_point);
  module.append(Section::ExecutionModes, Op::ExecutionMode, 0, 0, {main, word(ExecutionMode::LocalSize), 1, 1, 1});
  declare(module, requirements_of(module));
  return write(module);
}

}  // namespace glslx::layer
