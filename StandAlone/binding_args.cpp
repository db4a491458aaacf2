#include "StandAlone/binding_args.h"

namespace glslx::command {
namespace {

/// The words after the current option's name. A fault in them is a usage error.
class OptionValues {
 public:
  explicit OptionValues(ArgumentReader& reader) : reader_(reader), rest_(reader.current().words.subspan(1)) {}

  size_t count() const { return rest_.size(); }

  std::optional<glslang_ext::Stage> take_stage() {
    const std::optional<Stage> stage = rest_.empty() ? std::nullopt : stage_of_glslc_name(rest_.front());
    if (!stage) return std::nullopt;
    take_word();
    return static_cast<glslang_ext::Stage>(*stage);
  }

  std::string take_word() {
    if (rest_.empty()) {
      reader_.fail(quote(reader_.current().text()) + " must be followed by " + reader_.current().option->value_name);
      return {};
    }
    std::string word = rest_.front();
    rest_ = rest_.subspan(1);
    return word;
  }

  glslang_ext::BlockStorage take_storage() {
    const std::string word = take_word();
    if (word == "buffer") return glslang_ext::BlockStorage::Buffer;
    if (word == "push_constant") return glslang_ext::BlockStorage::PushConstant;
    if (word != "uniform") reader_.fail("invalid value " + quote(word) + " for " + quote(reader_.current().text()));
    return glslang_ext::BlockStorage::Uniform;
  }

  uint32_t take_number() {
    const std::string word = take_word();
    const std::optional<uint32_t> number = parse_count(word);
    if (!number) reader_.fail(quote(reader_.current().text()) + " takes a number below 2^32, not " + quote(word));
    return number.value_or(0);
  }

 private:
  ArgumentReader& reader_;
  std::span<char* const> rest_;
};

void read_shifts(glslang_ext::ResourceKind kind, OptionValues values, glslang_ext::BindingOptions& bindings) {
  const std::optional<glslang_ext::Stage> stage = values.take_stage();
  if (values.count() <= 1) return bindings.shifts.push_back({kind, values.take_number(), stage});
  while (values.count() != 0) bindings.shifts.push_back({kind, values.take_number(), stage, values.take_number()});
}

void read_resource_sets(OptionValues values, glslang_ext::BindingOptions& bindings) {
  const std::optional<glslang_ext::Stage> stage = values.take_stage();
  if (values.count() <= 1) return bindings.default_sets.push_back({values.take_number(), stage});
  while (values.count() != 0)
    bindings.named.push_back({values.take_word(), values.take_number(), values.take_number(), stage});
}

}  // namespace

glslang_ext::RelaxedRules& relaxed_rules(Command& command) {
  std::optional<glslang_ext::RelaxedRules>& rules = command.options.relaxed_rules;
  return rules ? *rules : rules.emplace();
}

bool read_binding_option(ArgumentReader& reader, Command& command) {
  glslang_ext::BindingOptions& bindings = command.options.bindings;
  OptionValues values(reader);
  if (const auto* kind = reader.current().action<glslang_ext::ResourceKind>()) {
    read_shifts(*kind, values, bindings);
    return true;
  }
  const BindingAction* action = reader.current().action<BindingAction>();
  if (action == nullptr) return false;
  switch (*action) {
    case BindingAction::ResourceSets: read_resource_sets(values, bindings); break;
    case BindingAction::NumberEachKind: bindings.per_resource_kind = true; break;
    case BindingAction::HlslRegisters: bindings.hlsl_registers = true; break;
    case BindingAction::UniformBlock:
      relaxed_rules(command).uniform_block = values.take_word();
      relaxed_rules(command).uniform_set = values.take_number();
      relaxed_rules(command).uniform_binding = values.take_number();
      break;
    case BindingAction::CounterBlock:
      relaxed_rules(command).counter_block = values.take_word();
      relaxed_rules(command).counter_set = values.take_number();
      break;
    case BindingAction::BlockBacking:
      relaxed_rules(command).backings.push_back({values.take_word(), values.take_storage()});
      break;
  }
  return true;
}

}  // namespace glslx::command
