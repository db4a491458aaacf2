// Loads and stores with a tensor layout.

#include "SPIRV/emulate/block_size.h"
#include "SPIRV/emulate/component_memory.h"
#include "SPIRV/emulate/decode_functions.h"
#include "SPIRV/emulate/operations.h"
#include "SPIRV/emulate/tensor_address.h"
#include "SPIRV/module/inspect.h"
#include "SPIRV/rewrite/bits.h"

namespace glslx::spirv {
namespace {

// Each component takes much code, so these loops stay rolled sooner than others. Only a copy of the matrix is then in
// memory.
constexpr uint64_t kMostUnrolledAddresses = 64;
constexpr uint64_t kMostUnrolledDecodes = 32;

/// Gives the component at an element that is inside the tensor, from the first parameters of the helper.
using ElementLoader = std::function<ResultId(const Words& parameters, const TensorElement& element)>;

/// The helper's parameters end with the matrix, the layout and, if there is one, the view.
class TensorCall {
 public:
  TensorCall(Tiles& tiles, const TensorAccess& access)
      : tiles_(tiles), editor_(tiles.editor()), access_(access), tile_(tiles.of(access.type)) {}

  void rewrite_as_load(InstId id, const Words& key, const Words& arguments, const ElementLoader& load) const {
    rewrite(id, "tensor_load", key, arguments,
            [self = *this, load](const Words& parameters, TensorAddressing& addressing, ResultId registers) {
              self.tiles_.for_each_component(self.tile_, [&](const Cell& cell) {
                self.editor_.when(addressing.is_accessed(cell.at), [&] {
                  const TensorElement element = addressing.locate(cell.at);
                  const ResultId value = self.load_or_clamp(element.is_inside, addressing.clamp_value(),
                                                            [&] { return load(parameters, element); });
                  self.tiles_.write(self.tile_, registers, cell.reg, value);
                });
              });
              return self.editor_.load(registers);
            });
  }

  void rewrite_as_store(InstId id, const ComponentMemory& memory) const {
    rewrite(id, "tensor_store", memory.key(), memory.arguments(editor_),
            [self = *this, memory](const Words& parameters, TensorAddressing& addressing, ResultId registers) {
              ComponentMemory bound = memory;
              bound.bind(parameters);
              bound.store(self.tiles_, self.tile_, registers, [&](const Cell& cell) {
                const TensorElement element = addressing.locate(cell.at);
                return ComponentMemory::Address{element.index,
                                                self.editor_.both(element.is_inside, addressing.is_accessed(cell.at))};
              });
              return 0;
            });
  }

 private:
  using Body = std::function<ResultId(const Words& parameters, TensorAddressing& addressing, ResultId registers)>;

  void rewrite(InstId id, std::string_view name, const Words& key, Words arguments, const Body& body) const {
    const size_t matrix = arguments.size();
    const bool is_store = access_.object != 0;
    arguments.append({is_store ? access_.object : access_.old, access_.layout});
    const uint64_t most_unrolled = access_.decode != 0 ? kMostUnrolledDecodes : kMostUnrolledAddresses;
    if (access_.view != 0) arguments.push_back(access_.view);
    editor_.rewrite_as_call(id, name, key, arguments, [=, &tiles = tiles_, tile = tile_](const Words& parameters) {
      tiles.begin_helper(tile.type);
      if (tiles.expected_length(tile.type) > most_unrolled || tiles.emulation().options.is_for_cpu)
        tiles.editor().set_unrolling(Unrolling::Never);
      const ResultId view = matrix + 2 < parameters.size() ? parameters.back() : 0;
      TensorAddressing addressing(tiles.emulation(), parameters[matrix + 1], view, tile.size[kColumnAxis], is_store);
      return body(parameters, addressing, tiles.editor().spill(parameters[matrix]));
    });
  }

  ResultId load_or_clamp(ResultId is_inside, ResultId clamp_value, const std::function<ResultId()>& load) const {
    if (integer_constant(editor_.module(), is_inside) == 1U) return load();
    const ResultId value = editor_.spill(from_bits(editor_, clamp_value, tile_.component));
    editor_.when(is_inside, [&] { editor_.store(value, load()); });
    return editor_.load(value);
  }

  Tiles& tiles_;
  Editor& editor_;
  TensorAccess access_;
  Tile tile_;
};

/// The result, the reference, and the two arrays of coordinates. Empty if the function has other types.
Words decode_signature(const Emulation& emulation, const TensorAccess& access) {
  const Module& module = emulation.editor.module();
  const Words signature(module.operands(operand_definition(module, module.definition_of(access.decode), 1)));
  const auto holds_coordinates = [&](ResultId type) {
    const Operands array = module.operands_of(type);
    return module.opcode_of(type) == Op::TypeArray && module.opcode_of(array[0]) == Op::TypeInt &&
           width_of(module, array[0]) == 32 &&
           emulation.facts.values().value(array[1]) == dimension_count(emulation, module.type_of(access.layout));
  };
  const bool fits = module.opcode_of(access.decode) == Op::Function && signature.size() == 4 &&
                    signature[0] == known_matrix(module, access.type).component &&
                    pointee_of(module, signature[1]) != 0 &&
                    storage_of(module, signature[1]) == StorageClass::PhysicalStorageBuffer &&
                    holds_coordinates(signature[2]) && holds_coordinates(signature[3]);
  return fits ? signature : Words();
}

/// No lane holds neighbouring components, so a vector function would decode nothing that could be shared. The extension
/// lets an implementation call only the scalar one.
void emulate_decoding_load(Tiles& tiles, InstId id, const TensorAccess& access) {
  Editor& editor = tiles.editor();
  const Words signature = decode_signature(tiles.emulation(), access);
  if (signature.empty()) return editor.refuse(id, {"its decode function does not have the types that the load needs"});
  const std::optional<BufferView> buffer = BufferView::trace(editor.module(), editor.attachments(), access.pointer);
  if (!buffer || buffer->argument_count() > 2)
    return editor.refuse(
        id, {"a decode function is emulated only for a buffer, one of an array of buffers, or a buffer reference"});
  const ResultId size = decode_block_size(editor, id, pointee_of(editor.module(), signature[1]), access.pointer);
  const auto decode = [=, &editor, view = *buffer, function = access.decode](const Words& parameters,
                                                                             const TensorElement& element) {
    Words call{function, block_reference(editor, view, parameters, editor.multiply(element.index, size), signature[1])};
    for (Words coordinates : {element.block, element.in_block}) {
      const ResultId array = signature[call.size()];
      for (ResultId& each : coordinates) each = from_bits(editor, each, editor.module().operands_of(array)[0]);
      call.push_back(editor.builder().emit(Op::CompositeConstruct, array, coordinates));
    }
    return editor.builder().emit(Op::FunctionCall, signature[0], call);
  };
  TensorCall(tiles, access).rewrite_as_load(id, {UINT32_MAX, access.decode, size}, buffer->arguments(editor), decode);
}

bool has_fitting_tensors(const Emulation& emulation, const TensorAccess& access) {
  const Module& module = emulation.editor.module();
  const ResultId layout = module.type_of(access.layout);
  if (module.opcode_of(layout) != Op::TypeTensorLayoutNV) return false;
  if (access.view == 0) return true;
  const ResultId view = module.type_of(access.view);
  return module.opcode_of(view) == Op::TypeTensorViewNV &&
         (emulation.facts.values().value(module.operands_of(view)[1]) != 0U ||
          dimension_count(emulation, view) == dimension_count(emulation, layout));
}

}  // namespace

void emulate_tensor_access(Tiles& tiles, InstId id) {
  Editor& editor = tiles.editor();
  const Instruction inst = editor.module()[id];
  const TensorAccess access = tensor_access(editor.module(), inst);
  const bool is_store = access.object != 0;
  if (!matrix_type(editor.module(), access.type) || (!is_store && inst.type != access.type) ||
      (is_store && access.decode != 0) || !has_fitting_tensors(tiles.emulation(), access))
    return editor.refuse(
        id, {"it must take a matrix, a tensor layout, and a view that has the layout's dimensions or its own"});
  if (access.decode != 0) return emulate_decoding_load(tiles, id, access);

  const std::optional<ComponentMemory> memory = ComponentMemory::trace(editor, id, access);
  if (!memory) return;
  const TensorCall call(tiles, access);
  if (is_store) return call.rewrite_as_store(id, *memory);
  const ResultId component = known_matrix(editor.module(), access.type).component;
  call.rewrite_as_load(id, memory->key(), memory->arguments(editor),
                       [&tiles, component, traced = *memory](const Words& parameters, const TensorElement& element) {
                         ComponentMemory bound = traced;
                         bound.bind(parameters);
                         return bound.load(tiles, component, element.index);
                       });
}

}  // namespace glslx::spirv
