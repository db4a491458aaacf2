#include "api/opengl_reflection.h"

#include <algorithm>
#include <charconv>
#include <map>
#include <utility>

#include "api/opengl_types.h"

namespace glslang_ext {
namespace {

using ObjectList = std::vector<ListedObject>;

size_t upstream_place(const Reflection& module) {
  return std::ranges::find(kUpstreamStages, module.entry_point.stage.value_or(Stage::Compute)) -
         kUpstreamStages.begin();
}

std::string with_index(const std::string& name, uint32_t index) { return name + "[" + std::to_string(index) + "]"; }

class Lister {
 public:
  explicit Lister(const ListOptions& options) : options_(options) {}

  void add_stage(const Reflection& module, bool is_first, bool is_last) {
    module_ = &module;
    stage_bit_ = 1U << upstream_place(module);
    for (const DescriptorBinding& descriptor : module.descriptors) add_descriptor(descriptor);
    for (const auto* blocks : {&module.push_constants, &module.shader_records}) {
      for (const DataBlock& block : *blocks)
        add_block({block.name, block.type, -1, blocks == &module.shader_records, block.is_used, block.used_members});
    }
    const std::optional<Stage> stage = module.entry_point.stage;
    if (options_.lists_any_stage_io ? is_first : stage == Stage::Vertex) add_interface(module.inputs, lists_.inputs);
    if (options_.lists_any_stage_io ? is_last : stage == Stage::Fragment) add_interface(module.outputs, lists_.outputs);
    if (module.workgroup_size[0].value != 0)
      std::ranges::transform(module.workgroup_size, lists_.local_size.begin(), &Size::value);
  }

  std::optional<ObjectLists> take() { return is_full() ? std::nullopt : std::optional(std::move(lists_)); }

 private:
  struct Block {
    const std::string& instance;
    TypeIndex type;  ///< With its arrays.
    int32_t binding;
    bool is_buffer;
    bool is_used;
    const std::vector<uint32_t>& used_members;
  };

  const ReflectedType& type(TypeIndex index) const { return module_->types[index]; }
  bool is_array(TypeIndex index) const { return type(index).kind == TypeKind::Array; }
  bool is_aggregate(TypeIndex index) const { return is_array(index) || type(index).kind == TypeKind::Struct; }
  bool is_full() const { return visits_ > kMostListedObjects; }
  /// An array whose length is set at run time has its first element listed.
  uint32_t listed_length(TypeIndex array) const { return std::max(type(array).length.value, 1U); }

  TypeIndex innermost(TypeIndex index) const {
    while (is_array(index)) index = type(index).element;
    return index;
  }

  /// The objects of one name in several stages are one. Gives its place.
  int32_t add(ObjectList& list, ListedObject object) {
    const auto [entry, is_new] = places_.try_emplace({&list, object.name}, static_cast<int32_t>(list.size()));
    if (is_new) {
      list.push_back(std::move(object));
    } else {
      list[static_cast<size_t>(entry->second)].stages |= object.stages;
    }
    return entry->second;
  }

  /// Calls `visit` for each part that is no aggregate, or is an array of such parts.
  template <class Visit>
  void for_each_part(TypeIndex index, ListedObject object, const Visit& visit, uint32_t most_elements = UINT32_MAX) {
    ++visits_;
    const ReflectedType& whole = type(index);
    const std::string name = object.name;
    const int32_t start = object.offset;
    if (whole.kind == TypeKind::Struct) {
      for (size_t at = 0; at < whole.members.size() && !is_full(); ++at) {
        object.name = name + "." + whole.members[at].name;
        object.offset = start + static_cast<int32_t>(whole.members[at].offset);
        for_each_part(whole.members[at].type, object, visit);
      }
    } else if (is_array(index) && is_aggregate(whole.element)) {
      for (uint32_t at = 0; at < std::min(listed_length(index), most_elements) && !is_full(); ++at) {
        object.name = with_index(name, at);
        object.offset = static_cast<int32_t>(static_cast<uint32_t>(start) + at * whole.array_stride);
        for_each_part(whole.element, object, visit);
      }
    } else {
      object.type = opengl_type_of(type(innermost(index)));
      if (is_array(index)) {
        if (options_.has_basic_suffixes) object.name += "[0]";
        object.size = static_cast<int32_t>(whole.length.value);
        object.array_stride = static_cast<int32_t>(whole.array_stride);
      }
      visit(std::move(object));
    }
  }

  void add_descriptor(const DescriptorBinding& descriptor) {
    const auto binding = static_cast<int32_t>(descriptor.binding);
    if (type(descriptor.element).kind == TypeKind::Struct) {
      return add_block({descriptor.name, descriptor.type, binding,
                        descriptor.descriptor_type == DescriptorType::StorageBuffer, descriptor.is_used,
                        descriptor.used_members});
    }
    if (!descriptor.is_used) return;
    for_each_part(descriptor.type, {.name = descriptor.name, .binding = binding, .stages = stage_bit_},
                  [&](ListedObject object) { add(lists_.uniforms, std::move(object)); });
  }

  /// A buffer ends after one element of an array whose length is set at run time.
  int32_t size_of_block(const ReflectedType& block) const {
    if (block.members.empty()) return 0;
    const StructMember& last = block.members.back();
    return static_cast<int32_t>(type(last.type).is_runtime_sized ? last.offset + type(last.type).array_stride
                                                                 : block.size);
  }

  void add_block(const Block& block) {
    const bool is_wanted = block.is_buffer ? options_.lists_unused_buffers : options_.lists_unused_uniform_blocks;
    if (!block.is_used && !is_wanted) return;
    const bool is_apart = block.is_buffer && options_.separates_buffers;
    const ReflectedType& fields = type(innermost(block.type));

    ListedObject listed{.name = fields.name,
                        .size = size_of_block(fields),
                        .binding = block.binding,
                        .stages = block.is_used ? stage_bit_ : 0,
                        .member_count = 0};
    for (const StructMember& member : fields.members)
      for_each_part(
          member.type, {}, [&](const ListedObject&) { ++listed.member_count; }, most_elements(block));
    const int32_t index = add_instances(is_apart ? lists_.buffer_blocks : lists_.uniform_blocks, block.type, listed);

    for (uint32_t at = 0; at < fields.members.size(); ++at) {
      const StructMember& member = fields.members[at];
      const bool is_used = std::ranges::binary_search(block.used_members, at);
      if (!is_used && !is_wanted && !options_.lists_unused_members) continue;
      const ListedObject whole{
          .name = block.instance.empty() ? member.name : fields.name + "." + member.name,
          .offset = static_cast<int32_t>(member.offset),
          .index = index,
          .stages = is_used ? stage_bit_ : 0,
          .top_level_array_size = is_array(member.type) ? static_cast<int32_t>(type(member.type).length.value) : 1,
          .top_level_array_stride = static_cast<int32_t>(type(member.type).array_stride)};
      for_each_part(
          member.type, whole,
          [&](ListedObject part) { add(is_apart ? lists_.buffer_variables : lists_.uniforms, std::move(part)); },
          most_elements(block));
    }
  }

  uint32_t most_elements(const Block& block) const {
    return block.is_buffer && options_.has_strict_suffixes ? 1 : UINT32_MAX;
  }

  /// Each element of an array of blocks is a block. Gives the place of the first.
  int32_t add_instances(ObjectList& list, TypeIndex index, ListedObject block) {
    ++visits_;
    if (!is_array(index)) {
      block.index = static_cast<int32_t>(list.size());
      return add(list, std::move(block));
    }
    const std::string name = block.name;
    int32_t first = -1;
    for (uint32_t at = 0; at < listed_length(index) && !is_full(); ++at) {
      block.name = with_index(name, at);
      const int32_t place = add_instances(list, type(index).element, block);
      if (at == 0) first = place;
    }
    return first;
  }

  void add_interface(const std::vector<StageVariable>& variables, ObjectList& list) {
    for (const StageVariable& variable : variables) {
      if (!variable.is_used && !options_.lists_unused_io) continue;
      ListedObject object{
          .name = variable.name, .offset = 0, .index = 0, .location = variable.location, .stages = stage_bit_};
      const bool is_member = variable.block && variable.built_in.empty();
      if (options_.unwraps_io_blocks) {
        if (is_member) object.name = type(*variable.block).name + "." + variable.name;
        for_each_part(variable.type, object, [&](ListedObject part) { add(list, std::move(part)); });
        continue;
      }
      if (is_member) object.name = type(*variable.block).name;
      object.type = is_member ? 0 : opengl_type_of(type(innermost(variable.type)));
      if (!is_member && is_array(variable.type)) object.size = static_cast<int32_t>(type(variable.type).length.value);
      add(list, std::move(object));
    }
  }

  const ListOptions& options_;
  const Reflection* module_ = nullptr;
  uint32_t stage_bit_ = 0;
  size_t visits_ = 0;
  ObjectLists lists_;
  std::map<std::pair<const ObjectList*, std::string>, int32_t> places_;
};

}  // namespace

std::optional<ObjectLists> list_objects(std::span<const Reflection> stages, const ListOptions& options) {
  std::map<size_t, const Reflection*> in_order;
  for (const Reflection& stage : stages) in_order[upstream_place(stage)] = &stage;
  Lister lister(options);
  for (const auto& [place, stage] : in_order)
    lister.add_stage(*stage, place == in_order.begin()->first, place == in_order.rbegin()->first);
  return lister.take();
}

std::string as_text(const ListedObject& object) {
  std::array<char, 8> digits{};
  const char* end =
      std::to_chars(digits.data(), digits.data() + digits.size(), static_cast<uint32_t>(object.type), 16).ptr;
  std::string text = object.name + ": offset " + std::to_string(object.offset) + ", type ";
  text.append(std::as_const(digits).data(), end);
  const auto add = [&](const char* label, int64_t value, bool is_shown = true) {
    if (is_shown) text.append(", ").append(label).append(" ").append(std::to_string(value));
  };
  add("size", object.size);
  add("index", object.index);
  add("binding", object.binding);
  add("stages", object.stages);
  add("numMembers", object.member_count, object.member_count != -1);
  add("arrayStride", object.array_stride, object.array_stride != 0);
  add("topLevelArrayStride", object.top_level_array_stride, object.top_level_array_stride != 0);
  return text + "\n";
}

std::string as_text(const ObjectLists& lists) {
  std::string text;
  const auto add = [&](const char* title, const ObjectList& list) {
    text.append(title).append(" reflection:\n");
    for (const ListedObject& object : list) text += as_text(object);
    text += "\n";
  };
  add("Uniform", lists.uniforms);
  add("Uniform block", lists.uniform_blocks);
  add("Buffer variable", lists.buffer_variables);
  add("Buffer block", lists.buffer_blocks);
  add("Pipeline input", lists.inputs);
  add("Pipeline output", lists.outputs);
  const size_t size_before = text.size();
  for (size_t axis = 0; axis < lists.local_size.size(); ++axis) {
    if (lists.local_size[axis] > 1)
      text.append("Local size ").append(1, "XYZ"[axis]).append(": " + std::to_string(lists.local_size[axis]) + "\n");
  }
  return text.size() != size_before ? text + "\n" : text;
}

}  // namespace glslang_ext
