// What each lane can do with its own components.

#include "SPIRV/emulate/operations.h"
#include "SPIRV/module/inspect.h"
#include "SPIRV/rewrite/bits.h"
#include "SPIRV/rewrite/to_arrays.h"

namespace glslx::spirv {
namespace {

/// The parameters of a helper, as what a register of the result is computed from.
class Inputs {
 public:
  /// With `transposes`, a matrix is read with its rows and columns swapped.
  Inputs(Tiles& tiles, const Words& parameters, bool transposes) : tiles_(tiles) {
    Editor& editor = tiles.editor();
    for (const ResultId parameter : parameters) {
      const std::optional<MatrixType> type = matrix_type_of(editor.module(), parameter);
      Input& input =
          inputs_.emplace_back(Input{type ? tiles.of(type->id) : Tile(), type ? editor.spill(parameter) : parameter});
      if (!type || !transposes) continue;
      input.value = transpose_registers(tiles, input.tile, input.value);
      input.tile = tiles.with_size(type->component, {input.tile.size[kColumnAxis], input.tile.size[kRowAxis]});
    }
  }

  Words at(const Cell& cell) const {
    Words values;
    for (const Input& input : inputs_)
      values.push_back(input.tile.component != 0 ? tiles_.read(input.tile, input.value, cell.reg) : input.value);
    return values;
  }

 private:
  struct Input {
    Tile tile;  ///< Empty for a scalar.
    ResultId value;
  };

  Tiles& tiles_;
  std::vector<Input> inputs_;
};

using ComponentRule = std::function<ResultId(const Cell& cell, const Words& inputs)>;

/// With `is_guarded`, the rule runs only for registers that hold a component.
Editor::Body map_components(Tiles& tiles, ResultId type, bool transposes, bool is_guarded, const ComponentRule& rule) {
  return [=, &tiles](const Words& parameters) {
    tiles.begin_helper(type);
    const Tile tile = tiles.of(type);
    const Inputs inputs(tiles, parameters, transposes);
    const ResultId result = tiles.new_registers(tile);
    (tiles.*(is_guarded ? &Tiles::for_each_component : &Tiles::for_each_register))(
        tile, [&](const Cell& cell) { tiles.write(tile, result, cell.reg, rule(cell, inputs.at(cell))); });
    return tiles.editor().load(result);
  };
}

/// Such an instruction must not run on a register that holds nothing.
bool is_undefined_for_some_values(Op opcode) {
  return opcode == Op::UDiv || opcode == Op::SDiv || opcode == Op::ConvertFToU || opcode == Op::ConvertFToS;
}

}  // namespace

void emulate_componentwise(Tiles& tiles, InstId id) {
  Editor& editor = tiles.editor();
  Module& module = editor.module();
  const Instruction inst = module[id];
  const ResultId component = tiles.of(inst.type).component;
  const bool transposes = is_transposing(editor.attachments(), inst);
  // They belong on the scalar instruction.
  std::vector<Words> decorations = take_decorations(editor, inst.result);
  std::erase_if(decorations,
                [](const Words& each) { return each[0] == word(Decoration::CooperativeMatrixTransposeEXT); });
  Words key{word(inst.opcode), transposes};
  for (const Words& decoration : decorations) key.append(decoration);

  Op opcode = inst.opcode;
  if (opcode == Op::MatrixTimesScalar) opcode = module.opcode_of(component) == Op::TypeInt ? Op::IMul : Op::FMul;
  bool computes = is_matrix_arithmetic(opcode) || is_matrix_cast(opcode) || opcode == Op::Select;
  // A change of use may change the signedness too.
  const std::optional<MatrixType> from = matrix_type_of(module, module.operands(inst)[0]);
  if (!computes && from && from->component != component) {
    if (module.opcode_of(component) != Op::TypeInt || module.opcode_of(from->component) != Op::TypeInt ||
        width_of(module, component) != width_of(module, from->component))
      return editor.refuse(id, {"a change of use can change the component type only in its signedness"});
    opcode = Op::Bitcast;
    computes = true;
  }
  const auto rule = [=, &editor](const Cell& /*cell*/, const Words& inputs) {
    if (!computes) return inputs[0];
    const ResultId value = editor.builder().emit(opcode, component, inputs);
    give_decorations(editor, value, decorations);
    return value;
  };
  editor.rewrite_as_call(id, "matrix_components", key, Words(module.operands(inst)),
                         map_components(tiles, inst.type, transposes, is_undefined_for_some_values(opcode), rule));
}

void emulate_per_element(Tiles& tiles, InstId id) {
  Editor& editor = tiles.editor();
  const std::optional<PerElementCall> given = per_element_call(editor, id);
  if (!given) return;
  const ResultId function = given->function;
  const Words signature = given->signature;
  if (!editor.expect_integer(signature[1]) || !editor.expect_integer(signature[2])) return;
  const auto rule = [=, &tiles](const Cell& cell, const Words& inputs) {
    Words call{function, from_bits(tiles.editor(), cell.at[kRowAxis], signature[1]),
               from_bits(tiles.editor(), cell.at[kColumnAxis], signature[2])};
    call.append(inputs);
    return tiles.editor().builder().emit(Op::FunctionCall, signature[0], call);
  };
  editor.rewrite_as_call(id, "matrix_per_element", {function}, given->arguments,
                         map_components(tiles, editor.module()[id].type, false, true, rule));
}

void emulate_length(Tiles& tiles, InstId id) {
  Editor& editor = tiles.editor();
  const Tile tile = tiles.of(editor.module().operands(id)[0]);
  const ResultId is_exact = editor.compute(Op::LogicalAnd, tile.is_exact[kRowAxis], tile.is_exact[kColumnAxis]);
  if (editor.module().opcode_of(is_exact) == Op::ConstantTrue)
    return editor.module().rewrite(id, Op::CopyObject, {tile.length});
  editor.rewrite_as_call(id, "matrix_length", {tile.type}, {}, [&tiles, tile](const Words& /*parameters*/) {
    tiles.begin_helper(tile.type);
    const ResultId rows = tiles.visible_count(tile, kRowAxis);
    return tiles.editor().multiply(rows, tiles.visible_count(tile, kColumnAxis));
  });
}

void emulate_indexing(Tiles& tiles, InstId id, const ContainedMatrices::Path& path) {
  Editor& editor = tiles.editor();
  const Module& module = editor.module();
  const Instruction inst = module[id];
  const Tile tile = tiles.of(path.matrix);
  const bool has_literal = inst.opcode == Op::CompositeExtract || inst.opcode == Op::CompositeInsert;
  const bool is_in_array =
      !has_literal || module.operands(inst).back() < integer_constant(module, tile.length).value_or(0);
  if (module.opcode_of(tile.is_exact[kColumnAxis]) == Op::ConstantTrue && is_in_array) return;

  const ResultId visible = component_index(editor, id);
  const ResultId index = editor.call(
      editor.uint_type(), "matrix_register", {tile.type}, {visible}, [&tiles, &editor, tile](const Words& parameters) {
        tiles.begin_helper(tile.type);
        const Pair reg = tiles.visible_register(tile, parameters[0]);
        const ResultId padded =
            editor.add(editor.multiply(reg[kRowAxis], tile.registers[kColumnAxis]), reg[kColumnAxis]);
        return editor.select(tile.is_exact[kColumnAxis], parameters[0], padded);
      });
  reindex_component(editor, id, path, tile.component, {index});
}

void emulate_get_coordinate(Tiles& tiles, InstId id) {
  Editor& editor = tiles.editor();
  const Instruction inst = editor.module()[id];
  const Tile tile = tiles.of(operand_definition(editor.module(), inst, 0).type);
  const ResultId index = editor.as_uint(editor.module().operands(inst)[1]);
  const Instruction result = editor.module().definition_of(inst.type);
  if (result.opcode != Op::TypeVector) return editor.refuse(id, {"its result is no vector"});
  const ResultId scalar = editor.module().operands(result)[0];
  if (!editor.expect_integer(scalar)) return;
  editor.rewrite_as_call(id, "matrix_coordinate", {tile.type}, {index}, [=, &tiles](const Words& parameters) {
    tiles.begin_helper(tile.type);
    const Pair reg = tiles.visible_register(tile, parameters[0]);
    Words coordinates;
    for (const size_t axis : {kRowAxis, kColumnAxis})
      coordinates.push_back(from_bits(tiles.editor(), tiles.coordinate(axis, reg[axis]), scalar));
    return tiles.editor().builder().emit(Op::CompositeConstruct, inst.type, coordinates);
  });
}

}  // namespace glslx::spirv
