#include "SPIRV/emulate/component_memory.h"

#include "SPIRV/module/inspect.h"

namespace glslx::spirv {
namespace {

/// A tensor may lie in an array of arrays.
ResultId first_element(Editor& editor, ResultId pointer) {
  const Module& module = editor.module();
  Words chain{pointer};
  ResultId type = pointee_of(module, module.type_of(pointer));
  const auto has_one_part = [&] {
    return module.opcode_of(type) == Op::TypeStruct && module.operands_of(type).size() == 1;
  };
  for (; (is_array_type(module.opcode_of(type)) || has_one_part()) && chain.size() <= limits::kNesting;
       type = module.operands_of(type)[0])
    chain.push_back(editor.number(0));
  if (chain.size() == 1) return pointer;
  SpvBuilder& builder = editor.builder();
  return builder.emit(Op::AccessChain, builder.pointer_type(storage_of(module, module.type_of(pointer)), type), chain);
}

}  // namespace

std::optional<ComponentMemory> ComponentMemory::trace(Editor& editor, InstId inst, const MatrixAccess& access) {
  ComponentMemory memory;
  memory.buffer_ = BufferView::trace(editor.module(), editor.attachments(), access.pointer);
  memory.memory_ = access.memory;
  if (memory.buffer_) return memory;
  MatrixAccess of_elements = access;
  of_elements.pointer = first_element(editor, access.pointer);
  const std::optional<ArrayAccess> array = ArrayAccess::trace(editor, inst, of_elements);
  if (!array) return std::nullopt;
  memory.array_ = *array;
  return memory;
}

Words ComponentMemory::key() const {
  Words key{buffer_.has_value(), memory_.size()};
  key.append(memory_);
  key.append(buffer_ ? buffer_->key() : array_.key());
  return key;
}

void ComponentMemory::bind(std::span<const ResultId> parameters) {
  buffer_ ? buffer_->bind(parameters) : array_.bind(parameters);
}

ResultId ComponentMemory::load(Tiles& tiles, ResultId component, ResultId index) const {
  if (buffer_) return buffer_->load(tiles.emulation().aliases, component, index, memory_);
  return array_.load_component(tiles.editor(), component, tiles.editor().number(0), index);
}

void ComponentMemory::store(Tiles& tiles, const Tile& tile, ResultId registers,
                            const std::function<Address(const Cell&)>& address_of) const {
  Editor& editor = tiles.editor();
  const Module& module = editor.module();
  // Lanes must not write parts of one scalar at once, so they take turns by the part.
  const Word parts = buffer_ || array_.merges_atomically(module)
                         ? 1
                         : std::max(width_of(module, array_.scalar_type()) / width_of(module, tile.component), 1U);
  editor.loop(editor.number(parts), Unrolling::Never, [&](ResultId turn) {
    tiles.for_each_component(tile, [&](const Cell& cell) {
      const Address address = address_of(cell);
      const ResultId has_turn = editor.compute(Op::IEqual, editor.remainder(address.index, parts), turn);
      editor.when(editor.both(address.is_stored, has_turn), [&] {
        const ResultId value = tiles.read(tile, registers, cell.reg);
        if (buffer_) return buffer_->store(tiles.emulation().aliases, address.index, value, memory_);
        array_.store_component(editor, editor.number(0), address.index, value);
      });
    });
    if (parts > 1) tiles.group().barrier();
  });
}

}  // namespace glslx::spirv
