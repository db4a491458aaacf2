#include "gtests/support/memory_use.h"

#include "gtests/support/accesses.h"

namespace glslx::test {
namespace {

constexpr const char* kMemoryDecorations[] = {"Coherent", "Volatile", "NonReadable", "NonWritable", "Restrict"};

std::string or_plain(const std::string& form) { return form.empty() ? "plain" : form.substr(1); }

bool is_float_arithmetic(Listing::Word opcode) {
  return opcode == "OpFAdd" || opcode == "OpFSub" || opcode == "OpFMul" || opcode == "OpFDiv" || opcode == "OpFMod" ||
         opcode == "OpFNegate" || opcode == "OpDot" || opcode.find("Times") != Listing::Word::npos;
}

/// A variable that holds a reference has RestrictPointer, and a parameter that is one has Restrict.
bool is_restricted_reference(const Listing& module, Listing::Word id) {
  if (!module.decoration(id, "RestrictPointer").empty()) return true;
  return !module.decoration(id, "Restrict").empty() && module.type_of(id).operands[0] == "PhysicalStorageBuffer";
}

std::string place_of(const Listing& module, Listing::Word root) {
  return std::string(module.type_of(root).operands[0]) + module.decoration(root, "DescriptorSet") +
         module.decoration(root, "Binding");
}

/// A block means the same whether its variable or each of its members has a decoration.
void add_resource(const Listing& module, Listing::Word variable, MemoryUse& use) {
  const Listing::Instruction* type = &module.definition(module.type_of(variable).operands[1]);
  while (type->opcode.ends_with("Array")) type = &module.definition(type->operands[0]);
  const bool is_block = type->opcode == "OpTypeStruct";
  for (size_t i = 0; i < (is_block ? type->operands.size() : 1); ++i) {
    const std::string member = std::to_string(i);
    std::string form;
    for (const char* name : kMemoryDecorations) {
      const std::string own = module.decoration(variable, name);
      form += own.empty() ? module.member_decoration(type->result, member, name) : own;
    }
    use[place_of(module, variable) + (is_block ? " member " + member : "")].insert(or_plain(form));
  }
}

/// Vulkan ignores AtomicCounterMemory.
std::string semantics_of(const Listing& module, Listing::Word id) {
  constexpr uint32_t kAtomicCounterMemory = 0x400;
  const std::string value = module.constant(id);
  const bool is_number = value.find_first_not_of("0123456789") == std::string::npos;
  return " semantics " + (is_number ? std::to_string(std::stoul(value) & ~kAtomicCounterMemory) : value);
}

std::string ordering_of(const Listing& module, std::span<const Listing::Word> scope_and_semantics) {
  std::string form = " scope " + module.constant(scope_and_semantics[0]);
  for (const Listing::Word semantics : scope_and_semantics.subspan(1)) form += semantics_of(module, semantics);
  return form;
}

/// The bits of the mask that are about memory, and their scope. Alignments differ, since we follow constant offsets
/// further.
std::string memory_operands_of(const Listing& module, const Access& access) {
  if (access.controls.empty()) return "";
  const Listing::Word mask = access.controls[0];
  const auto has = [&](Listing::Word bit) { return mask.find(bit) != Listing::Word::npos; };
  std::string form;
  for (const char* bit : {"Nontemporal", "NonPrivate", "Available", "Visible"}) {
    if (has(bit)) form += std::string(" ") + bit;
  }
  if (has("Available") || has("Visible")) {
    form +=
        " scope " + module.constant(has("Texel") ? access.controls.back() : access.controls[has("Aligned") ? 2 : 1]);
  }
  return form;
}

void add_access(const Listing& module, const Accesses& accesses, const Access& access, MemoryUse& use) {
  const Listing::Word opcode = access.instruction->opcode;
  const std::string controls =
      opcode.starts_with("OpAtomic") ? ordering_of(module, access.controls) : memory_operands_of(module, access);
  for (const Origin& origin : accesses.origins_of(access.operand)) {
    const Listing::Word storage = module.type_of(origin.root).operands[0];
    // Which values get a variable is up to each compiler.
    if (storage == "Function" || storage == "Private" || storage == "Input") continue;
    std::string form = controls + module.decoration(access.operand, "NonUniform");
    for (const char* name : kMemoryDecorations) {
      if (name == Listing::Word("Restrict") && is_restricted_reference(module, origin.root)) continue;
      // Volatile means the same as a decoration and as an operand.
      const bool is_operand = !access.controls.empty() && access.controls[0].find(name) != Listing::Word::npos;
      if (is_operand || accesses.is_decorated(origin, name)) form += std::string(" ") + name;
    }
    use[std::string(opcode) + " of " + place_of(module, origin.root)].insert(or_plain(form));
  }
}

}  // namespace

MemoryUse memory_use_of(const Listing& module) {
  MemoryUse use;
  std::set<std::string>& references = use["references"];
  for (const auto& [id, opcode, operands] : module.instructions()) {
    if (opcode == "OpMemoryModel") use["memory model"].emplace(operands[1]);
    if (opcode == "OpVariable" && !module.decoration(id, "Binding").empty()) add_resource(module, id, use);
    if (opcode == "OpMemoryBarrier") use["OpMemoryBarrier"].insert(or_plain(ordering_of(module, operands)));
    if (opcode == "OpControlBarrier") {
      use["OpControlBarrier"].insert("execution " + module.constant(operands[0]) +
                                     ordering_of(module, std::span(operands).subspan(1)));
    }
    if (is_float_arithmetic(opcode)) {
      // Each compiler folds other operations away, so one without the decoration says nothing.
      std::set<std::string>& forms = use[std::string(opcode)];
      if (!module.decoration(id, "NoContraction").empty()) forms.insert("NoContraction");
    }
    if (is_restricted_reference(module, id)) references.emplace("Restrict");
  }
  const Accesses accesses(module);
  for (const Access& access : accesses.all()) add_access(module, accesses, access, use);
  return use;
}

}  // namespace glslx::test
