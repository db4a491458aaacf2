#include "gtests/support/accesses.h"

#include <algorithm>
#include <set>

namespace glslx::test {
namespace {

using Word = Listing::Word;

constexpr size_t kNoControls = SIZE_MAX;

/// Positions count the result type. The first row whose name starts the opcode holds, with the rows of that name after
/// it.
struct AccessForm {
  Word opcode;
  size_t operand;
  bool reads;
  bool writes;
  size_t controls = kNoControls;
};

constexpr AccessForm kAccessForms[] = {
    {"OpLoad", 1, true, false, 2},
    {"OpStore", 0, false, true, 2},
    {"OpCopyMemory", 0, false, true, 2},
    {"OpCopyMemory", 1, true, false, 2},
    {"OpAtomicLoad", 1, true, false, 2},
    {"OpAtomicStore", 0, false, true, 1},
    {"OpAtomic", 1, true, true, 2},
    {"OpImageRead", 1, true, false, 3},
    {"OpImageWrite", 0, false, true, 3},
    {"OpImageFetch", 1, true, false},
    {"OpImageSample", 1, true, false},
    {"OpImageGather", 1, true, false},
    {"OpImageDrefGather", 1, true, false},
    {"OpImageSparseRead", 1, true, false, 3},
    {"OpImageSparseFetch", 1, true, false},
    {"OpImageSparseSample", 1, true, false},
    {"OpImageSparseGather", 1, true, false},
    {"OpImageSparseDrefGather", 1, true, false},
    {"OpCooperativeMatrixLoad", 1, true, false, 4},
    {"OpCooperativeMatrixStoreTensor", 0, false, true, 3},
    {"OpCooperativeMatrixStore", 0, false, true, 4},
    {"OpCooperativeVectorLoad", 1, true, false, 3},
    {"OpCooperativeVectorStore", 0, false, true, 3},
    {"OpCooperativeVectorMatrixMulAdd", 3, true, false},
    {"OpCooperativeVectorMatrixMulAdd", 6, true, false},
    {"OpCooperativeVectorMatrixMul", 3, true, false},
    {"OpCooperativeVectorOuterProductAccumulate", 0, true, true},
    {"OpCooperativeVectorReduceSumAccumulate", 0, true, true},
};

bool is_handle(const Listing::Instruction& type) {
  return type.opcode == "OpTypeImage" || type.opcode == "OpTypeSampler" || type.opcode == "OpTypeSampledImage";
}

bool is_reference(const Listing::Instruction& type) {
  return type.opcode == "OpTypePointer" && type.operands[0] == "PhysicalStorageBuffer";
}

size_t control_count(Word atomic) { return atomic == "OpAtomicCompareExchange" ? 3 : 2; }

}  // namespace

Accesses::Accesses(const Listing& module) : module_(module) {
  std::unordered_map<Word, std::vector<Word>> parameters;
  Word function;
  for (const Listing::Instruction& instruction : module.instructions()) {
    if (instruction.opcode == "OpFunction") function = instruction.result;
    if (instruction.opcode == "OpFunctionParameter") parameters[function].push_back(instruction.result);
    if (!function.empty()) add_accesses(instruction);
  }
  std::set<std::pair<Word, Word>> passed;
  for (const auto& [result, opcode, operands] : module.instructions()) {
    if (opcode != "OpFunctionCall") continue;
    for (size_t i = 2; i < operands.size(); ++i) passed.emplace(parameters.at(operands[1]).at(i - 2), operands[i]);
  }
  arguments_.insert(passed.begin(), passed.end());
}

void Accesses::add_accesses(const Listing::Instruction& instruction) {
  const auto& [result, opcode, operands] = instruction;
  // That reads descriptors, and not the memory that the decorations speak of.
  if (opcode == "OpLoad" && module_.type_of(operands[1]).operands[0] == "UniformConstant") return;
  Word name;
  for (const AccessForm& form : kAccessForms) {
    if (name.empty() ? !opcode.starts_with(form.opcode) : form.opcode != name) continue;
    name = form.opcode;
    std::span controls = std::span(operands).subspan(std::min(form.controls, operands.size()));
    if (name.starts_with("OpAtomic")) controls = controls.first(control_count(opcode));
    accesses_.push_back({&instruction, operands[form.operand], form.reads, form.writes, controls});
  }
}

std::vector<Origin> Accesses::origins_of(Word value) const {
  std::vector<Word> visited;
  std::vector<Origin> found;
  trace({value}, visited, found);
  return found;
}

void Accesses::trace(Origin origin, std::vector<Word>& visited, std::vector<Origin>& found) const {
  // Each value counts once, so that calls which double do not multiply the work.
  if (std::ranges::count(visited, origin.root) != 0) return;
  visited.push_back(origin.root);

  const auto& [result, opcode, operands] = module_.definition(origin.root);
  std::vector<Word> sources;
  if (opcode == "OpFunctionParameter" && !is_reference(module_.type_of(result))) {
    origin.parameters.push_back(result);
    for (auto [entry, end] = arguments_.equal_range(result); entry != end; ++entry) sources.push_back(entry->second);
  } else if (opcode == "OpAccessChain" || opcode == "OpInBoundsAccessChain") {
    origin.indices.insert(origin.indices.begin(), operands.begin() + 2, operands.end());
    sources = {operands[1]};
  } else if (opcode == "OpCopyObject" || opcode == "OpImage" || opcode == "OpImageTexelPointer" ||
             (opcode == "OpLoad" && is_handle(module_.type_of(result)))) {
    sources = {operands[1]};
  } else if (opcode == "OpSampledImage") {
    sources = {operands[1], operands[2]};
  } else if (module_.type_of(result).opcode == "OpTypePointer") {
    found.push_back(origin);
  }
  for (const Word source : sources) {
    origin.root = source;
    trace(origin, visited, found);
  }
}

Path Accesses::path_of(const Origin& origin) const {
  Path path{{}, module_.type_of(origin.root).operands[1]};
  for (const Word index : origin.indices) {
    const auto& [type, opcode, operands] = module_.definition(path.type);
    if (opcode == "OpTypeStruct") path.members.push_back({type, module_.constant(index)});
    if (opcode == "OpTypeMatrix") path.enters_matrix = true;
    path.type = operands.at(opcode == "OpTypeStruct" ? std::stoul(path.members.back().index) : 0);
  }
  return path;
}

bool Accesses::is_decorated(const Origin& origin, Word name) const {
  const auto has = [&](Word id) { return !module_.decoration(id, name).empty(); };
  if (has(origin.root) || std::ranges::any_of(origin.parameters, has)) return true;

  Path path = path_of(origin);
  if (const Listing::Instruction& whole = module_.definition(path.type); whole.opcode == "OpTypeStruct") {
    for (size_t i = 0; i < whole.operands.size(); ++i) path.members.push_back({path.type, std::to_string(i)});
  }
  return std::ranges::any_of(path.members, [&](const Path::Member& member) {
    return !module_.member_decoration(member.structure, member.index, name).empty();
  });
}

}  // namespace glslx::test
