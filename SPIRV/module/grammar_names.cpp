#include "SPIRV/module/grammar_names.h"

#include <charconv>

#include "SPIRV/module/module.h"

namespace glslx::spirv {
namespace {

#include "SPIRV/module/grammar_names.inc"

struct NameRow {
  Word value = 0;
  std::string_view name;
};

/// Table 0 has the opcodes, and the others follow in the order of `OperandKind`.
template <class Matches>
std::optional<NameRow> find_name_row(size_t table, Matches matches) {
  std::string_view rest(kNames + kNameStarts[table], kNameStarts[table + 1] - kNameStarts[table]);
  while (!rest.empty()) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    NameRow row{.name = line.substr(line.find(' ') + 1)};
    std::from_chars(line.data(), line.data() + line.size(), row.value);
    if (matches(row)) return row;
    rest.remove_prefix(line.size() + 1);
  }
  return std::nullopt;
}

}  // namespace

std::string name_of(Op opcode) {
  const auto found = find_name_row(0, [&](NameRow row) { return row.value == word(opcode); });
  return found ? std::string(found->name) : "opcode " + std::to_string(word(opcode));
}

std::string name_of(OperandKind kind, Word value) {
  const auto found = find_name_row(word(kind) + 1, [&](NameRow row) { return row.value == value; });
  return found ? std::string(found->name) : std::to_string(value);
}

std::optional<Op> opcode_named(std::string_view name) {
  const auto found = find_name_row(0, [&](NameRow row) { return row.name == name; });
  return found ? std::optional(static_cast<Op>(found->value)) : std::nullopt;
}

std::optional<Word> enumerant_named(OperandKind kind, std::string_view name) {
  const auto found = find_name_row(word(kind) + 1, [&](NameRow row) { return row.name == name; });
  return found ? std::optional(found->value) : std::nullopt;
}

}  // namespace glslx::spirv
