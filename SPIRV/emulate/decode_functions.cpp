#include "SPIRV/emulate/decode_functions.h"

#include "SPIRV/emulate/address_origins.h"
#include "SPIRV/matrix/view.h"
#include "SPIRV/module/inspect.h"
#include "SPIRV/module/walk.h"
#include "SPIRV/passes/copy_function.h"
#include "SPIRV/rewrite/bits.h"
#include "SPIRV/rewrite/pointer_path.h"

namespace glslx::spirv {
namespace {

/// The high word of a stand-in has this mark, which no device's addresses have, above the index of the descriptor.
constexpr Word kStandInMark = 0x7E5;
constexpr Word kDescriptorBits = 20;

/// Each scalar of a load becomes a few instructions.
constexpr uint32_t kMostLoadedScalars = 4096;

class CallTreeCopier {
 public:
  explicit CallTreeCopier(Module& module) : module_(module), copier_(module) {
    for (size_t index = 0; index < module.functions().size(); ++index)
      positions_[module[module.functions()[index].definition].result] = index;
  }

  const Attachments& attachments() { return copier_.attachments(); }

  /// Empty if `root` is no function.
  std::vector<ResultId> copy(ResultId root) {
    std::map<ResultId, ResultId> copies;
    std::vector<ResultId> made;
    const size_t first = module_.functions().size();
    const auto copy_of = [&](ResultId original) {
      const auto position = positions_.find(original);
      if (position == positions_.end() || module_.id_bound() > limits::kIdBound) return original;
      if (!copies.contains(original)) {
        Function function = copier_.copy(module_.functions()[position->second]);
        made.push_back(copies[original] = module_[function.definition].result);
        module_.functions().push_back(std::move(function));
      }
      return copies[original];
    };
    copy_of(root);
    for (size_t index = first; index < module_.functions().size(); ++index) {
      for_each_in_blocks(Function(module_.functions()[index]), [&](InstId inst) {
        if (module_[inst].opcode != Op::FunctionCall) return;
        const ResultId callee = copy_of(module_.operands(inst)[0]);
        module_.edit_operands(inst)[0] = callee;
      });
    }
    return made;
  }

 private:
  Module& module_;
  FunctionCopier copier_;
  std::map<ResultId, size_t> positions_;
};

/// Rewrites one load through what may be a stand-in.
class BlockLoad {
 public:
  BlockLoad(BufferAliases& aliases, const BufferView& buffer, InstId load, bool may_be_real)
      : aliases_(aliases),
        editor_(aliases.editor()),
        module_(editor_.module()),
        buffer_(buffer),
        load_(load),
        path_(follow_pointer(module_, editor_.attachments(), module_.operands(load)[0])),
        memory_(module_.operands(load).subspan(1)),
        may_be_real_(may_be_real) {}

  void run() {
    const ResultId value = load_whole(module_[load_].type);
    if (value == 0) {
      return editor_.refuse(load_, {"a decode function that loads so large a part of its block at once, or one of a "
                                    "specialized size, is not emulated"});
    }
    module_.rewrite(load_, Op::CopyObject, {value});
  }

 private:
  /// Zero if it cannot.
  ResultId load_whole(ResultId type) {
    const Op kind = module_.opcode_of(type);
    if (++count_ > kMostLoadedScalars || path_.indices.size() > limits::kNesting) return 0;
    if (width_of(module_, type) >= 8 || kind == Op::TypePointer) return load_scalar(type);
    const Words operands(module_.operands_of(type));
    uint64_t count = kind == Op::TypeStruct ? operands.size() : 0;
    if (kind == Op::TypeVector || kind == Op::TypeMatrix) count = operands[1];
    if (kind == Op::TypeArray || kind == Op::TypeVectorIdEXT)
      count = integer_constant(module_, operands[1]).value_or(0);
    Words parts;
    for (Word index = 0; index < count; ++index) {
      path_.indices.push_back(editor_.number(index));
      path_.containers.push_back(type);
      parts.push_back(load_whole(operands[kind == Op::TypeStruct ? index : 0]));
      path_.indices.pop_back();
      path_.containers.pop_back();
      if (parts.back() == 0) return 0;
    }
    return parts.empty() ? 0 : editor_.builder().emit(Op::CompositeConstruct, type, parts);
  }

  Words address_of(const PointerPath& path) const {
    Words address = to_words(editor_, path.root);
    address[0] = editor_.add(address[0], byte_offset(editor_, path));
    return address;
  }

  ResultId load_scalar(ResultId type) {
    if (!may_be_real_) return from_buffer(address_of(path_), type);
    Words key = buffer_.key();
    key.push_back(memory_.size());
    key.append(memory_);
    Words arguments{path_.root};
    for (const ResultId index : path_.indices) {
      const bool is_known = editor_.builder().is_constant(index);
      key.push_back(is_known ? index : 0);
      if (!is_known) arguments.push_back(index);
    }
    return editor_.call(type, "block_load", key, arguments,
                        [self = *this, type](const Words& parameters) { return self.from_either(parameters, type); });
  }

  ResultId from_either(const Words& parameters, ResultId type) const {
    SpvBuilder& builder = editor_.builder();
    PointerPath path = path_;
    path.root = parameters[0];
    size_t next = 1;
    for (ResultId& index : path.indices) index = builder.is_constant(index) ? index : parameters[next++];
    const Words address = address_of(path);
    const ResultId value = builder.add_local(type);
    if (pointee_of(module_, type) != 0) builder.decorate(value, Decoration::AliasedPointer);
    const auto load_really = [&] {
      Words chain{path.root};
      chain.append(path.indices);
      Words operands{
          builder.emit(Op::AccessChain, builder.pointer_type(StorageClass::PhysicalStorageBuffer, type), chain)};
      operands.append(aligned_to(memory_, pointee_of(module_, type) != 0 ? 8 : packed_size(module_, type)));
      editor_.store(value, builder.emit(Op::Load, type, operands));
    };
    editor_.when(
        editor_.equals(editor_.shift_right(address[1], kDescriptorBits), kStandInMark),
        [&] { editor_.store(value, from_buffer(address, type)); }, load_really);
    return editor_.load(value);
  }

  ResultId from_buffer(const Words& address, ResultId type) const {
    BufferView view = buffer_;
    view.bind(Words{address[0], editor_.mask(address[1], (1U << kDescriptorBits) - 1)});
    const Word width = width_of(module_, type);
    if (width != 0 && width <= 32) return view.load(aliases_, type, editor_.number(0), memory_);
    Words halves;
    for (const Word half : {0, 1}) {
      const ResultId index = editor_.number(half);
      halves.push_back(view.load(aliases_, editor_.uint_type(), index, memory_));
    }
    return from_words(editor_, halves, type);
  }

  BufferAliases& aliases_;
  Editor& editor_;
  Module& module_;
  BufferView buffer_;
  InstId load_;
  PointerPath path_;  ///< To the part that is being loaded.
  Words memory_;
  bool may_be_real_;
  uint32_t count_ = 0;
};

/// Whether the instruction does nothing with the memory behind a pointer at this position.
bool only_passes_pointer(const Module& module, const Instruction& inst, uint32_t position) {
  switch (inst.opcode) {
    case Op::Store: return position == 1;
    case Op::Phi:
    case Op::FunctionCall:
    case Op::ReturnValue: return true;
    default:
      return pointee_of(module, inst.type) != 0 || is_computation(inst.opcode) ||
             is_in_core_class(inst.opcode, OpcodeClass::Composite) || is_non_semantic(module, inst);
  }
}

}  // namespace

std::vector<DecodeCopy> copy_decode_functions(Module& module) {
  std::vector<InstId> loads;
  for_each_in_functions(module, [&](InstId inst) {
    if (is_tensor_access(module[inst].opcode) && tensor_access(module, module[inst]).decode != 0) loads.push_back(inst);
  });
  if (loads.empty()) return {};
  CallTreeCopier copier(module);
  std::vector<DecodeCopy> copies;
  std::map<std::vector<Word>, ResultId> made;
  for (const InstId load : loads) {
    const TensorAccess access = tensor_access(module, module[load]);
    const std::optional<BufferView> buffer = BufferView::trace(module, copier.attachments(), access.pointer);
    if (!buffer || buffer->is_physical() || buffer->argument_count() > 2) continue;
    Words key = buffer->key();
    key.push_back(access.decode);
    ResultId& copy = made[{key.begin(), key.end()}];
    if (copy == 0) {
      std::vector<ResultId> functions = copier.copy(access.decode);
      if (functions.empty()) continue;
      copy = functions[0];
      copies.push_back({std::move(functions), *buffer});
    }
    module.edit_operands(load)[access.mask_position + (access.view != 0 ? 2 : 1)] = copy;
  }
  return copies;
}

void redirect_decode_loads(BufferAliases& aliases, const std::vector<DecodeCopy>& copies) {
  if (copies.empty()) return;
  Editor& editor = aliases.editor();
  const Module& module = editor.module();
  IdTable<const BufferView*> buffers(module);
  std::set<ResultId> roots;
  for (const DecodeCopy& copy : copies) {
    roots.insert(copy.functions[0]);
    for (const ResultId function : copy.functions) buffers[function] = &copy.buffer;
  }
  const AddressOrigins origins(module, roots, [&](ResultId function) { return buffers.get(function) != nullptr; });
  const auto may_be_stand_in = [&](ResultId id) {
    return origins.may_be_block(id) && pointee_of(module, module.type_of(id)) != 0 &&
           storage_of(module, module.type_of(id)) == StorageClass::PhysicalStorageBuffer;
  };
  editor.rewrite_blocks([&](InstId id) {
    const BufferView* buffer = buffers.get(module[editor.builder().function().definition].result);
    if (buffer == nullptr) return;
    if (const ResultId pointer = module.operands(id)[0]; module[id].opcode == Op::Load) {
      if (may_be_stand_in(pointer)) BlockLoad(aliases, *buffer, id, origins.may_be_other(pointer)).run();
      return;
    }
    for_each_id_position(module, module[id], [&](uint32_t position) {
      if (may_be_stand_in(module.operands(id)[position]) && !only_passes_pointer(module, module[id], position))
        editor.refuse(id, {"a decode function that does anything but load from its block is not emulated"});
    });
  });
}

ResultId block_reference(Editor& editor, const BufferView& view, const Words& arguments, ResultId bytes,
                         ResultId type) {
  if (!view.is_physical()) {
    const ResultId descriptor = view.argument_count() > 1 ? arguments[1] : editor.number(0);
    return from_words(editor,
                      {editor.add(arguments[0], bytes),
                       editor.with_number(Op::BitwiseOr, descriptor, kStandInMark << kDescriptorBits)},
                      type);
  }
  const Words base = to_words(editor, arguments[0]);
  const ResultId low = editor.add(base[0], bytes);
  const ResultId carries = editor.is_less(low, bytes);
  return from_words(editor, {low, editor.select(carries, editor.add_number(base[1], 1), base[1])}, type);
}

}  // namespace glslx::spirv
