#include "glslang-ext/sema/image_processing.h"

#include <array>
#include <map>
#include <utility>
#include <vector>

namespace glslx {
namespace {

enum class TextureUse : uint8_t {
  Weights,
  BlockMatch,
  Filtered,  ///< By a box or by weights.
  Other,
  Count
};

TextureUse use_of(Rule rule, uint32_t argument) {
  if (rule == Rule::BlockMatch) return TextureUse::BlockMatch;
  if (rule == Rule::WeightedSample && argument != 0) return TextureUse::Weights;
  return rule == Rule::WeightedSample || rule == Rule::BoxFilter ? TextureUse::Filtered : TextureUse::Other;
}

/// The variable that holds the texture of an argument. None for another argument, and for a member of a heap block.
VariableId texture_of(const Program& program, ExprId argument) {
  if (!program.types[program[argument].type].contains.has(Contains::Opaque)) return {};
  // A sampler constructor and a load both have the texture first.
  while (!program[argument].is_place() && program[argument].operands.count != 0)
    argument = program.operand(program[argument], 0);
  const VariableId root = program[argument].is_place() ? program.locate(argument).root : VariableId();
  return root && !program.types[program.types.innermost(program.variables[root].type)].is_struct() ? root
                                                                                                   : VariableId();
}

class TextureUses {
 public:
  explicit TextureUses(const Program& program) {
    for (const Expr& expr : program.exprs) {
      if (expr.kind != ExprKind::Call && expr.kind != ExprKind::BuiltinCall) continue;
      for (uint32_t i = 0; i < expr.operands.count; ++i) {
        const ExprId argument = program.operand(expr, i);
        const VariableId texture = texture_of(program, argument);
        if (texture && expr.kind == ExprKind::Call) {
          arguments_.emplace(program.functions[expr.function()].parameter(i).index, texture);
        } else if (texture) {
          add(texture, use_of(builtin_function(BuiltinId(expr.payload)).rule, i), program[argument].range);
        }
      }
    }
    while (!pending_.empty()) {
      const auto [parameter, use] = pending_.back();
      pending_.pop_back();
      for (auto [entry, end] = arguments_.equal_range(parameter.index); entry != end; ++entry)
        add(entry->second, use, first(parameter, use));
    }
  }

  /// Empty if there is none.
  SourceRange first(VariableId texture, TextureUse use) const { return uses_.get(texture)[static_cast<size_t>(use)]; }

 private:
  void add(VariableId texture, TextureUse use, SourceRange range) {
    if (first(texture, use).begin) return;
    uses_[texture][static_cast<size_t>(use)] = range;
    pending_.emplace_back(texture, use);
  }

  SideTable<VariableId, std::array<SourceRange, static_cast<size_t>(TextureUse::Count)>> uses_;
  std::multimap<uint32_t, VariableId> arguments_;  ///< By parameter.
  std::vector<std::pair<VariableId, TextureUse>> pending_;
};

}  // namespace

void check_processed_images(Sema& sema) {
  const TextureUses uses(sema.program);
  for (const VariableId id : sema.program.globals) {
    const SourceRange weights = uses.first(id, TextureUse::Weights);
    const SourceRange match = uses.first(id, TextureUse::BlockMatch);
    const SourceRange special = weights.begin ? weights : match;
    const SourceRange clash = weights.begin && match.begin ? match : uses.first(id, TextureUse::Other);
    const SourceRange other = clash.begin ? clash : uses.first(id, TextureUse::Filtered);
    const Variable& texture = sema.program.variables[id];
    // A heap holds descriptors of any type.
    if (!special.begin || !other.begin || texture.is_in_heap()) continue;
    // The uses of an array may be of different elements, and spirv-val lets the filters read such a texture.
    sema.report_or_tolerate(sema.types[texture.type].is_array() || !clash.begin, Diag::ProcessedImageReused, other,
                            {texture.name, weights.begin ? "the weights of a filter" : "a texture of block matching"});
    sema.note(Diag::ProcessedHere, special);
  }
}

}  // namespace glslx
