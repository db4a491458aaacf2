#include "StandAlone/matrix_tool/info.h"

#include <nlohmann/json.hpp>

#include "SPIRV/module/grammar_names.h"
#include "SPIRV/module/inspect.h"
#include "SPIRV/module/source_lines.h"
#include "SPIRV/module/walk.h"

namespace glslx::command {
namespace {

using Json = nlohmann::ordered_json;
using spirv::InstId;
using spirv::MatrixType;
using spirv::ResultId;
using Row = std::vector<std::string>;

std::string as_table(const std::vector<Row>& rows) {
  std::vector<size_t> widths(rows[0].size());
  for (const Row& row : rows) {
    for (size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
  }
  std::string text;
  for (const Row& row : rows) {
    for (size_t i = 0; i < row.size(); ++i) text += "  " + row[i] + std::string(widths[i] - row[i].size(), ' ');
    text.erase(text.find_last_not_of(' ') + 1) += '\n';
  }
  return text;
}

class Lister {
 public:
  explicit Lister(const spirv::Inspector& facts) : facts_(facts), module_(facts.module()), lines_(module_) {
    for_each_global_and_local(module_, [&](InstId inst) {
      const spirv::MatrixRole role = spirv::classify(module_[inst].opcode).role;
      if (role == spirv::MatrixRole::Type) add_type(known_matrix(module_, module_[inst].result));
      if (role == spirv::MatrixRole::MulAdd) add_mul_add(inst);
    });
  }

  std::string json() const { return json_.dump(2, ' ', false, Json::error_handler_t::replace) + "\n"; }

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
  std::vector<Row> types_{{"Id", "Dialect", "Type"}};
  std::vector<Row> mul_adds_{{"Id", "M", "N", "K", "A", "B", "C", "Result", "Scope", "Saturating", "Source"}};
  Json json_{{"types", Json::array()}, {"multiplyAdds", Json::array()}};
};

}  // namespace

std::string matrix_info(const spirv::Inspector& facts, bool as_json) {
  const Lister lister(facts);
  return as_json ? lister.json() : lister.tables();
}

}  // namespace glslx::command
