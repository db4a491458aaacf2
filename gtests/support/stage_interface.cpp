#include "gtests/support/stage_interface.h"

#include <algorithm>
#include <map>
#include <span>

namespace glslx::test {
namespace {

/// Each means the same on a block's variable and on each of its members.
constexpr const char* kSlotDecorations[] = {"Component",
                                            "Index",
                                            "Flat",
                                            "NoPerspective",
                                            "Centroid",
                                            "Sample",
                                            "Patch",
                                            "Invariant",
                                            "PerPrimitiveEXT",
                                            "PerVertexKHR",
                                            "Volatile",
                                            "Stream",
                                            "PerViewNV",
                                            "PerTaskNV",
                                            "PassthroughNV",
                                            "OverrideCoverageNV",
                                            "ViewportRelativeNV",
                                            "SecondaryViewportRelativeNV",
                                            "ExplicitInterpAMD"};
/// Only what has an offset is captured.
constexpr const char* kFeedbackDecorations[] = {"Offset", "XfbBuffer", "XfbStride"};

constexpr Listing::Word kStageOpcodes[] = {"OpKill",
                                           "OpTerminateInvocation",
                                           "OpDemoteToHelperInvocation",
                                           "OpEmitVertex",
                                           "OpEndPrimitive",
                                           "OpEmitStreamVertex",
                                           "OpEndStreamPrimitive",
                                           "OpBeginInvocationInterlockEXT",
                                           "OpEndInvocationInterlockEXT",
                                           "OpIgnoreIntersectionKHR",
                                           "OpIgnoreIntersectionNV",
                                           "OpTerminateRayKHR",
                                           "OpTerminateRayNV",
                                           "OpReportIntersectionKHR",
                                           "OpSetMeshOutputsEXT"};

/// Their last operand is a payload or callable data, or the location of one. That of OpEmitMeshTasksEXT is optional.
constexpr Listing::Word kLaunchOpcodes[] = {"OpTraceRayKHR",        "OpTraceNV",           "OpTraceRayMotionNV",
                                            "OpExecuteCallableKHR", "OpExecuteCallableNV", "OpEmitMeshTasksEXT"};

constexpr Listing::Word kPayloadStorages[] = {
    "RayPayloadKHR",   "IncomingRayPayloadKHR", "CallableDataKHR",       "IncomingCallableDataKHR",
    "HitAttributeKHR", "HitObjectAttributeNV",  "HitObjectAttributeEXT", "TaskPayloadWorkgroupEXT"};

/// An input or output variable, or one member of it if it is a block.
struct StageSlot {
  Listing::Word variable;
  Listing::Word block = {};
  std::string member = {};
};

/// A specialized length counts with its default, and an expression as one.
unsigned long locations_in(const Listing& module, Listing::Word type) {
  const auto& [result, opcode, operands] = module.definition(type);
  if (opcode == "OpTypeVector") return module.definition(operands[0]).operands[0] == "64" && operands[1] > "2" ? 2 : 1;
  if (opcode == "OpTypeMatrix") return std::stoul(std::string(operands[1])) * locations_in(module, operands[0]);
  if (opcode == "OpTypeArray") {
    const std::string length = module.constant(operands[1]);
    return (length == "expression" ? 1 : std::stoul(length)) * locations_in(module, operands[0]);
  }
  if (opcode != "OpTypeStruct") return 1;
  unsigned long count = 0;
  for (const Listing::Word member : operands) count += locations_in(module, member);
  return count;
}

class StageSurvey {
 public:
  StageSurvey(const Listing& module, Interface& found) : module_(module), found_(found) {}

  void run() {
    bool is_in_function = false;
    for (const Listing::Instruction& instruction : module_.instructions()) {
      const auto& [id, opcode, operands] = instruction;
      is_es_ |= opcode == "OpSource" && operands[0] == "ESSL";
      if (opcode == "OpEntryPoint") found_.facts.insert("model " + std::string(operands[0]));
      if (opcode.starts_with("OpExecutionMode") && !operands[1].starts_with("LocalSize"))
        add_mode(std::span(operands).subspan(1));
      if (std::ranges::count(kStageOpcodes, opcode) != 0) found_.facts.emplace(opcode);
      if (opcode == "OpVariable" && (operands[1] == "Input" || operands[1] == "Output")) add_variable(id);
      if (opcode == "OpVariable" && is_payload(id)) found_.facts.insert(describe_payload(id));
      if (std::ranges::count(kLaunchOpcodes, opcode) != 0) add_launch(opcode, operands.back());
      is_in_function |= opcode == "OpFunction";
      if (is_in_function) add_uses(instruction);
    }
  }

 private:
  /// What a pointer leads to.
  struct BuiltIns {
    size_t array_depth = 0;  ///< Of the arrays around a block.
    bool is_block = false;
    std::vector<std::string> facts;  ///< One for each member of a block.
  };

  void add_mode(std::span<const Listing::Word> words) {
    std::string fact = "mode";
    for (const Listing::Word word : words) {
      const bool is_id = word.starts_with('%');
      fact += " " + (is_id ? describe_operand(module_, word) : std::string(word));
    }
    found_.facts.insert(fact);
  }

  bool is_payload(Listing::Word id) const {
    const auto& [result, opcode, operands] = module_.definition(id);
    return opcode == "OpVariable" && std::ranges::count(kPayloadStorages, operands[1]) != 0;
  }

  /// Only the instructions of SPV_NV_ray_tracing find a payload by its location.
  std::string describe_payload(Listing::Word variable) const {
    const std::vector<Listing::Word>& pointer = module_.type_of(variable).operands;
    const bool has_locations = module_.declares("OpCapability", "RayTracingNV");
    return std::string(pointer[0]) + (has_locations ? module_.decoration(variable, "Location") : "") + ": " +
           describe_type(module_, pointer[1]);
  }

  void add_launch(Listing::Word opcode, Listing::Word last) {
    if (is_payload(last)) {
      found_.facts.insert(std::string(opcode) + " with " + describe_payload(last));
    } else {
      found_.facts.insert(std::string(opcode) +
                          (opcode.ends_with("NV") ? " with location " + module_.constant(last) : " alone"));
    }
  }

  std::string decoration_of(const StageSlot& slot, Listing::Word name) const {
    const std::string own = slot.block.empty() ? "" : module_.member_decoration(slot.block, slot.member, name);
    return own.empty() ? module_.decoration(slot.variable, name) : own;
  }

  void add_slot(const StageSlot& slot, const std::string& location, const std::string& type) {
    const std::string built_in = decoration_of(slot, "BuiltIn");
    std::string fact = std::string(module_.type_of(slot.variable).operands[0]) + built_in + location;
    for (const char* name : kSlotDecorations) {
      // Zero is what a slot has without the decoration.
      if (const std::string decoration = decoration_of(slot, name); !decoration.ends_with(" 0")) fact += decoration;
    }
    // Desktop GLSL gives built-in inputs no precision. Upstream marks some, even gl_InstanceIndex.
    if (!fact.starts_with("Input BuiltIn") || is_es_) fact += decoration_of(slot, "RelaxedPrecision");
    if (!decoration_of(slot, "Offset").empty()) {
      for (const char* name : kFeedbackDecorations) fact += decoration_of(slot, name);
    }
    fact += ": " + type;
    if (built_in.empty()) {
      found_.facts.insert(fact);
      return;
    }
    found_.declared_built_ins.insert(fact);
    built_ins_[slot.variable].facts.push_back(fact);
  }

  void add_variable(Listing::Word variable) {
    const Listing::Word whole = module_.type_of(variable).operands[1];
    const Listing::Instruction* type = &module_.definition(whole);
    std::string arrays;
    size_t depth = 0;
    for (; type->opcode == "OpTypeArray"; type = &module_.definition(type->operands[0]), ++depth)
      arrays += "[" + module_.constant(type->operands[1]) + "]";
    const std::string location = module_.decoration(variable, "Location");
    if (module_.decoration(type->result, "Block").empty())
      return add_slot({variable}, location, describe_type(module_, whole));

    if (!module_.member_decoration(type->result, "0", "BuiltIn").empty()) built_ins_[variable] = {depth, true, {}};
    const auto number_in = [](const std::string& text) { return std::stoul(text.substr(text.rfind(' '))); };
    unsigned long next = location.empty() ? 0 : number_in(location);
    for (size_t i = 0; i < type->operands.size(); ++i) {
      const StageSlot slot{variable, type->result, std::to_string(i)};
      const std::string own = module_.member_decoration(slot.block, slot.member, "Location");
      if (!own.empty()) next = number_in(own);
      add_slot(slot, own.empty() && location.empty() ? "" : " Location " + std::to_string(next),
               "block" + arrays + " with " + describe_type(module_, type->operands[i]));
      next += locations_in(module_, type->operands[i]);
    }
  }

  void add_uses(const Listing::Instruction& instruction) {
    const auto& [id, opcode, operands] = instruction;
    for (size_t i = 0; i < operands.size(); ++i) {
      const auto entry = built_ins_.find(operands[i]);
      if (entry == built_ins_.end()) continue;
      if (opcode.ends_with("AccessChain")) {
        built_ins_[id] = part_of(entry->second, std::span(operands).subspan(i + 1));
      } else {
        const std::vector<std::string>& facts = entry->second.facts;
        (opcode == "OpStore" ? found_.facts : found_.read_built_ins).insert(facts.begin(), facts.end());
      }
    }
  }

  BuiltIns part_of(BuiltIns whole, std::span<const Listing::Word> indices) const {
    if (!whole.is_block) return whole;
    if (indices.size() <= whole.array_depth) return {whole.array_depth - indices.size(), true, std::move(whole.facts)};
    return {.facts = {whole.facts.at(std::stoul(module_.constant(indices[whole.array_depth])))}};
  }

  const Listing& module_;
  Interface& found_;
  std::map<Listing::Word, BuiltIns> built_ins_;
  bool is_es_ = false;
};

}  // namespace

void add_stage_interface(const Listing& module, Interface& found) { StageSurvey(module, found).run(); }

}  // namespace glslx::test
