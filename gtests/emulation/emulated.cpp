#include "gtests/emulation/emulated.h"

#include "SPIRV/module/globals.h"
#include "SPIRV/module/inspect.h"
#include "SPIRV/module/reader.h"
#include "SPIRV/module/walk.h"
#include "SPIRV/module/writer.h"
#include "SPIRV/rewrite/bits.h"

namespace glslx::test {
namespace {

/// Makes the whole workgroup act as one subgroup, which gives lavapipe the subgroup sizes of GPUs.
Words with_shuffles_in_memory(const Words& words, uint32_t size) {
  using namespace spirv;
  Module module = read(words).module.value();
  for (const InstId inst : module.section(Section::Annotations)) {
    if (module.operands(inst)[1] == word(Decoration::BuiltIn) &&
        module.operands(inst)[2] == word(BuiltIn::SubgroupLocalInvocationId))
      module.edit_operands(inst)[2] = word(BuiltIn::SubgroupId);
  }
  Findings findings;
  Editor editor(module, findings);
  SpvBuilder& builder = editor.builder();
  const StorageClass shared = StorageClass::Workgroup;
  const ResultId lanes = builder.add_global(
      Op::Variable, builder.pointer_type(shared, builder.array_type(editor.uint_type(), editor.number(size))),
      {word(shared)});
  add_to_interfaces(module, {lanes});
  const ResultId scope = editor.number(word(Scope::Workgroup));
  const auto shuffle = [&](const spirv::Words& parameters) {
    const auto slot = [&](ResultId lane) {
      return builder.emit(Op::AccessChain, builder.pointer_type(shared, editor.uint_type()), {lanes, lane});
    };
    const spirv::Words barrier{scope, scope,
                               editor.number(MemorySemantics::AcquireRelease | MemorySemantics::WorkgroupMemory)};
    builder.emit_void(Op::ControlBarrier, barrier);
    editor.store(slot(editor.load_builtin(BuiltIn::LocalInvocationIndex)), to_bits(editor, parameters[0]));
    builder.emit_void(Op::ControlBarrier, barrier);
    return from_bits(editor, editor.load(slot(parameters[1])), module.type_of(parameters[0]));
  };
  editor.rewrite_blocks([&](InstId inst) {
    const Op opcode = module[inst].opcode;
    const ResultId first = module.operands(inst)[0];
    if (opcode == Op::Load && editor.attachments().find(first, Decoration::BuiltIn) == word(BuiltIn::SubgroupId))
      module.rewrite(inst, Op::CopyObject, {editor.load_builtin(BuiltIn::LocalInvocationIndex)});
    if (opcode == Op::GroupNonUniformShuffle)
      editor.rewrite_as_call(inst, "shuffle", {}, spirv::Words(module.operands(inst).subspan(1)), shuffle);
    if (opcode == Op::ControlBarrier) module.edit_operands(inst)[0] = module.edit_operands(inst)[1] = scope;
    // Each barrier costs lavapipe's compiler much time.
    if (opcode == Op::LoopMerge) module.edit_operands(inst)[2] = LoopControl::DontUnroll;
  });
  editor.define_helpers();
  return write(module);
}

}  // namespace

Words compile_emulated(const std::string& source, const Emulated& how) {
  glslang_ext::Options options = vulkan13();
  options.optimisation = how.optimises ? glslang_ext::Optimisation::Speed : glslang_ext::Optimisation::None;
  options.matrices.target = glslang_ext::MatrixTarget::Emulate;
  options.matrices.subgroup_size = how.workgroup != 0 ? 0 : tested_subgroup_size();
  options.matrices.integer_dot_product = how.has_dot_product;
  options.warnings_as_errors = how.refuses_warnings;
  std::string text = "#version 460\n";
  for (const char* extension :
       {"KHR_cooperative_matrix", "NV_cooperative_matrix2", "NV_cooperative_matrix_decode_vector",
        "KHR_memory_scope_semantics", "EXT_buffer_reference2", "EXT_scalar_block_layout", "EXT_nonuniform_qualifier",
        "EXT_shared_memory_block", "EXT_long_vector", "EXT_shader_explicit_arithmetic_types", "EXT_bfloat16",
        "EXT_float_e4m3", "EXT_float_e5m2", "EXT_float_e2m1", "EXT_float_e2m3", "EXT_float_e3m2", "EXT_float_ue8m0",
        "EXT_float_mxint8"})
    text += std::string("#extension GL_") + extension + " : require\n";
  const uint32_t size = how.workgroup != 0 ? how.workgroup : tested_subgroup_size();
  text += how.workgroup != 0 ? "#define SCOPE gl_ScopeWorkgroup\n" : "#define SCOPE gl_ScopeSubgroup\n";
  text += how.is_workgroup_specialized ? "layout(local_size_x_id = 100) in;\n"
                                       : "layout(local_size_x = " + std::to_string(size) + ") in;\n";
  Words module = compile_valid(text + source, options);
  EXPECT_THAT(disassemble(module, Ids::Raw), testing::Not(testing::ContainsRegex(kEmulatedAway)));
  if (how.workgroup != 0 || size == lavapipe_subgroup_size()) return module;
  module = with_shuffles_in_memory(module, size);
  EXPECT_EQ(spirv_val_error(module, glslang_ext::VulkanVersion::V1_3), "");
  return module;
}

}  // namespace glslx::test
