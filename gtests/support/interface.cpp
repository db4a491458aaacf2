#include "gtests/support/interface.h"

#include "gtests/support/stage_interface.h"

namespace glslx::test {
namespace {

std::string describe_resource(const Listing& module, Listing::Word id) {
  const std::vector<Listing::Word>& pointer = module.type_of(id).operands;
  return std::string(pointer[0]) + module.decoration(id, "DescriptorSet") + module.decoration(id, "Binding") +
         module.decoration(id, "InputAttachmentIndex") + module.decoration(id, "Location") + ": " +
         describe_type(module, pointer[1]);
}

std::string describe_workgroup_size(const Listing& module) {
  std::span<const Listing::Word> sizes;
  for (const auto& [id, opcode, operands] : module.instructions()) {
    if (opcode.starts_with("OpExecutionMode") && (operands[1] == "LocalSize" || operands[1] == "LocalSizeId")) {
      sizes = std::span(operands).subspan(2);
    }
    // The built-in comes later, and overrides the execution mode.
    if (module.decoration(id, "BuiltIn") == " BuiltIn WorkgroupSize") sizes = std::span(operands).subspan(1);
  }
  std::string text = "workgroup size";
  for (const Listing::Word size : sizes)
    text += " " + (size.starts_with('%') ? module.constant(size) : std::string(size));
  return text;
}

}  // namespace

std::string describe_type(const Listing& module, Listing::Word id, bool follow_references) {
  const auto& [result, opcode, operands] = module.definition(id);
  std::string text(opcode.substr(std::string_view("OpType").size()));
  if (text == "Pointer") return follow_references ? "Pointer(" + describe_type(module, operands[1], false) + ")" : text;

  text += "(";
  for (size_t i = 0; i < operands.size(); ++i) {
    if (i > 0) text += " ";
    if (!operands[i].starts_with('%')) {
      text += operands[i];
      continue;
    }
    text += describe_operand(module, operands[i], follow_references);
    for (const char* name : {"Offset", "MatrixStride", "RowMajor"}) {
      text += module.member_decoration(id, std::to_string(i), name);
    }
  }
  return text + ")" + module.decoration(id, "ArrayStride") + module.decoration(id, "BufferBlock");
}

std::string describe_operand(const Listing& module, Listing::Word id, bool follow_references) {
  const bool is_type = module.definition(id).opcode.starts_with("OpType");
  return is_type ? describe_type(module, id, follow_references) : module.constant(id);
}

Interface interface_of(const Listing& module) {
  Interface found;
  found.facts.insert(describe_workgroup_size(module));
  for (const auto& [id, opcode, operands] : module.instructions()) {
    if (opcode == "OpCapability") found.capabilities.emplace(operands[0]);
    if (!module.decoration(id, "SpecId").empty()) {
      found.facts.insert("constant " + describe_type(module, operands[0]) + " = " + module.constant(id));
    }
    if (opcode == "OpVariable" &&
        (operands[1] == "PushConstant" || operands[1] == "TileImageEXT" || operands[1] == "ShaderRecordBufferKHR" ||
         !module.decoration(id, "Binding").empty())) {
      found.facts.insert(describe_resource(module, id));
    }
  }
  add_stage_interface(module, found);
  return found;
}

}  // namespace glslx::test
