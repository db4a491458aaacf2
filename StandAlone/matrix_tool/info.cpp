#include "StandAlone/matrix_tool/info.h"

#include <nlohmann/json.hpp>

#include "SPIRV/module/grammar_names.h"
#include "SPIRV/module/inspect.h"
#include "SPIRV/module/source_lines.h"
#include "SPIRV/module/walk.h"
#include "StandAlone/matrix_tool/reflection_json.h"
#include "StandAlone/spelling.h"
#include "StandAlone/table.h"
#include "api/settings.h"

namespace glslx::command {
namespace {

using Json = nlohmann::ordered_json;
using spirv::InstId;
using spirv::MatrixType;
using spirv::ResultId;

class MatrixLister {
 public:
  explicit MatrixLister(const spirv::Inspector& facts) : facts_(facts), module_(facts.module()), lines_(module_) {
    for_each_global_and_local(module_, [&](InstId inst) {
      const spirv::MatrixRole role = spirv::classify(module_[inst].opcode).role;
      if (role == spirv::MatrixRole::Type) add_type(known_matrix(module_, module_[inst].result));
      if (role == spirv::MatrixRole::MulAdd) add_mul_add(inst);
    });
  }

  const Json& json() const { return json_; }

  std::string tables() const {
    if (types_.size() == 1) return "No matrices\n";
    return "Types\n" + as_table(types_) +
           (mul_adds_.size() == 1 ? "No multiply-adds\n" : "Multiply-adds\n" + as_table(mul_adds_));
  }

 private:
  Json size(ResultId constant) const {
    const std::optional<uint64_t> value = facts_.values().value(constant);
    Json result{{"value", value ? Json(*value) : Json()}, {"specialized", facts_.values().is_open(constant)}};
    if (const auto id = facts_.values().spec_id(constant)) result["constantId"] = *id;
    return result;
  }

  void add_type(const MatrixType& type) {
    const char* dialect = spirv::info_of(type.dialect).name;
    const bool asks = facts_.intel_layout(type, type.layout) == spirv::IntelLayout::NeedsNumbering;
    types_.push_back({"%" + std::to_string(type.id), dialect,
                      type.dialect == MatrixDialect::Intel ? "-" : facts_.glsl_name(type.id),
                      facts_.describe(type.id) + (asks ? "  (give --intel-numbering)" : "")});
    json_["types"].push_back({{"id", type.id},
                              {"dialect", dialect},
                              {"component", facts_.describe(type.component)},
                              {"rows", size(type.rows)},
                              {"columns", size(type.columns)},
                              {"scope", facts_.scope_name(type.scope)},
                              {"use", type.use != 0 ? Json(facts_.use_name(type.use)) : Json()},
                              {"type", facts_.describe(type.id)}});
  }

  void add_mul_add(InstId id) {
    const spirv::Instruction& inst = module_[id];
    const spirv::Word flags = mul_add_flags(module_, inst);
    const std::array<MatrixType, 4> parts = mul_add_types(module_, inst);
    Row components;
    for (size_t part = 0; part < 4; ++part) {
      // The operation says whether integers are signed, and not their type.
      const spirv::Instruction& scalar = module_.definition_of(parts[part].component);
      const std::string as_integer =
          ((flags >> part & 1) != 0 ? "si" : "ui") + std::to_string(width_of(module_, scalar));
      components.push_back(scalar.opcode == spirv::Op::TypeInt ? as_integer : facts_.describe(scalar.result));
    }
    const bool saturates = (flags & spirv::CooperativeMatrixOperands::SaturatingAccumulationKHR) != 0;
    const spirv::SourceLine line = lines_.of(id);
    const std::string scope = facts_.scope_name(parts[0].scope);
    mul_adds_.push_back({"%" + std::to_string(inst.result), facts_.number(parts[0].rows),
                         facts_.number(parts[1].columns), facts_.number(parts[0].columns), components[0], components[1],
                         components[2], components[3], scope, saturates ? "yes" : "no",
                         line.line != 0 ? line.file + ":" + std::to_string(line.line) : "-"});
    json_["multiplyAdds"].push_back({{"id", inst.result},
                                     {"opcode", name_of(inst.opcode)},
                                     {"M", size(parts[0].rows)},
                                     {"N", size(parts[1].columns)},
                                     {"K", size(parts[0].columns)},
                                     {"A", components[0]},
                                     {"B", components[1]},
                                     {"C", components[2]},
                                     {"result", components[3]},
                                     {"scope", scope},
                                     {"saturating", saturates},
                                     {"file", line.file},
                                     {"line", line.line}});
  }

  const spirv::Inspector& facts_;
  const spirv::Module& module_;
  spirv::SourceLines lines_;
  std::vector<Row> types_{{"Id", "Dialect", "In GLSL", "Type"}};
  std::vector<Row> mul_adds_{{"Id", "M", "N", "K", "A", "B", "C", "Result", "Scope", "Saturating", "Source"}};
  Json json_{{"types", Json::array()}, {"multiplyAdds", Json::array()}};
};

/// Lists what a host must give to a pipeline.
class InterfaceLister {
 public:
  InterfaceLister(const glslang_ext::Reflection& module, const spirv::Specialization& given, Json& json)
      : module_(module), json_(json) {
    add_workgroup();
    add_constants(given);
    add_bindings();
    add_features();
  }

  const std::string& text() const { return text_; }

 private:
  void add_table(const char* title, const std::vector<Row>& rows) {
    if (rows.size() > 1) text_.append(title).append("\n").append(as_table(rows));
  }

  void add_workgroup() {
    std::string sizes;
    bool is_specialized = false;
    for (const glslang_ext::Size& extent : module_.workgroup_size) {
      json_["workgroupSize"].push_back(size_json(extent));
      sizes += (sizes.empty() ? "" : "x") + std::to_string(extent.value);
      is_specialized |= extent.is_specialized;
    }
    json_["sharedMemory"] = size_json(module_.shared_memory);
    if (sizes == "0x0x0") return;
    text_ += "Workgroup size: " + sizes + (is_specialized ? " (specialized)" : "") +
             "\nShared memory: " + std::to_string(module_.shared_memory.value) +
             (module_.shared_memory.is_specialized ? " bytes (specialized)\n" : " bytes\n");
  }

  void add_constants(const spirv::Specialization& given) {
    std::vector<Row> rows{{"Id", "Name", "Type", "Default", given.empty() ? "" : "Given"}};
    json_["specializationConstants"] = Json::array();
    for (const glslang_ext::SpecializationConstant& constant : settable_constants(module_)) {
      const Scalar type = glslang_ext::scalar_of(constant.type).value_or(Scalar::Uint8);
      const std::string value = spell_value(constant.default_bits, type);
      rows.push_back({std::to_string(constant.id), constant.name.empty() ? "-" : constant.name, info(type).name, value,
                      given.contains(constant.id) ? spell_value(given.at(constant.id), type) : ""});
      // JSON has no infinity and no NaN.
      json_["specializationConstants"].push_back({{"id", constant.id},
                                                  {"name", constant.name},
                                                  {"type", info(type).name},
                                                  {"default", Json::accept(value) ? Json::parse(value) : Json(value)}});
    }
    add_table("Specialization constants", rows);
  }

  void add_bindings() {
    std::vector<Row> rows{{"Set", "Binding", "Name", "Access", "Type"}};
    json_["bindings"] = Json::array();
    for (const glslang_ext::DescriptorBinding& each : module_.descriptors) {
      const char* access = each.access.writes  ? (each.access.reads ? "read, write" : "write")
                           : each.access.reads ? "read"
                                               : "none";
      const std::string count = each.is_runtime_sized       ? "[]"
                                : each.type != each.element ? "[" + std::to_string(each.count.value) + "]"
                                                            : "";
      const std::string type = (each.descriptor_type == glslang_ext::DescriptorType::UniformBuffer   ? "uniform "
                                : each.descriptor_type == glslang_ext::DescriptorType::StorageBuffer ? "buffer "
                                                                                                     : "") +
                               spell_block(module_, each.element) + count;
      rows.push_back(
          {std::to_string(each.set), std::to_string(each.binding), each.name.empty() ? "-" : each.name, access, type});
      json_["bindings"].push_back({{"set", each.set},
                                   {"binding", each.binding},
                                   {"name", each.name},
                                   {"reads", each.access.reads},
                                   {"writes", each.access.writes},
                                   {"type", type}});
    }
    add_table("Bindings", rows);
    json_["pushConstants"] = Json::array();
    for (const glslang_ext::DataBlock& block : module_.push_constants) {
      text_ += "Push constants: " + std::to_string(block.size) + " bytes, " + spell_block(module_, block.type) + "\n";
      json_["pushConstants"].push_back(
          {{"offset", block.offset}, {"size", block.size}, {"type", spell_block(module_, block.type)}});
    }
  }

  void add_features() {
    std::vector<Row> rows{{"Feature", "From"}};
    json_["features"] = Json::array();
    for (const glslang_ext::DeviceRequirement& requirement : module_.requirements) {
      if (requirement.alternatives.empty()) continue;
      const auto name_of = [](const glslang_ext::DeviceSupport& each) {
        return each.flag.empty() ? each.member : each.flag;
      };
      const std::string name = name_of(requirement.alternatives[0]);
      std::string sources;
      for (const glslang_ext::DeviceSupport& each : requirement.alternatives) {
        if (name_of(each) != name) continue;
        sources += sources.empty() ? "" : " or ";
        sources +=
            each.extension.empty() ? "Vulkan 1." + std::to_string(static_cast<int>(each.vulkan)) : each.extension;
      }
      const auto says_it = [&](const Row& row) { return row[1] == sources && (name.empty() || row[0] == name); };
      if (std::ranges::any_of(rows, says_it)) continue;
      rows.push_back({name.empty() ? "-" : name, sources});
      json_["features"].push_back(
          {{"feature", name.empty() ? Json() : Json(name)}, {"from", sources}, {"cause", requirement.cause}});
    }
    add_table("Features and extensions", rows);
  }

  const glslang_ext::Reflection& module_;
  Json& json_;
  std::string text_;
};

}  // namespace

std::string module_info(const spirv::Inspector& facts, const glslang_ext::Reflection& reflection,
                        const spirv::Specialization& given, bool as_json) {
  const MatrixLister matrices(facts);
  Json json = matrices.json();
  const InterfaceLister others(reflection, given, json);
  return as_json ? json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n" : matrices.tables() + others.text();
}

}  // namespace glslx::command
