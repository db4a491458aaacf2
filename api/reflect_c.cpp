#include "glslang_ext/reflect_c.h"

#include <memory>

#include "api/c_options.h"
#include "api/c_result.h"

namespace glslang_ext::c {
namespace {

static_assert(GLSLANG_EXT_KIND_TENSOR == static_cast<int>(TypeKind::Tensor));
static_assert(GLSLANG_EXT_DIM_OTHER == static_cast<int>(ImageDimension::Other));

template <class Number>
glslang_ext_optional optional_to_c(std::optional<Number> given) {
  return {given.has_value(), static_cast<uint32_t>(given.value_or(Number{}))};
}

glslang_ext_access access_to_c(ResourceAccess access) { return {access.reads, access.writes}; }

/// Owns all that its base points to.
class OwnedReflection : public glslang_ext_reflection {
 public:
  explicit OwnedReflection(ReflectResult result)
      : glslang_ext_reflection{},
        error_(std::move(result.error)),
        found_(result.reflection ? std::move(*result.reflection) : Reflection()),
        constants_(found_),
        types_(found_.types.size()),
        entry_point_(convert(found_.entry_point)) {
    status = result.reflection ? GLSLANG_EXT_SUCCESS : GLSLANG_EXT_ERROR;
    error = error_.c_str();
    for (size_t index = 0; index < types_.size(); ++index) types_[index] = convert(found_.types[index]);
    entry_point = &entry_point_;
    expose_each(found_.entry_points, entry_points, entry_point_count);
    expose_each(found_.descriptors, descriptors, descriptor_count);
    expose_each(found_.push_constants, push_constants, push_constant_count);
    expose_each(found_.shader_records, shader_records, shader_record_count);
    expose_each(found_.inputs, inputs, input_count);
    expose_each(found_.outputs, outputs, output_count);
    expose_each(found_.requirements, requirements, requirement_count);
    constants_.expose_in(*this);
    shared_memory = to_c(found_.shared_memory);
    task_payload = to_c(found_.task_payload);
    uses_resource_heap = found_.uses_resource_heap;
    uses_sampler_heap = found_.uses_sampler_heap;
  }

 private:
  /// For structures of C, which need no destructor.
  template <class T>
  T* allocate(size_t count) {
    // NOLINTNEXTLINE(bugprone-sizeof-expression): T may be a pointer.
    std::byte* bytes = storage_.emplace_back(std::make_unique<std::byte[]>(count * sizeof(T))).get();
    return reinterpret_cast<T*>(bytes);
  }

  template <class Given, class Item>
  void expose_each(const std::vector<Given>& given, const Item* const*& first, size_t& count) {
    count = given.size();
    if (count == 0) return;
    Item* items = allocate<Item>(count);
    const Item** pointers = allocate<const Item*>(count);
    for (size_t index = 0; index < count; ++index) pointers[index] = new (items + index) Item(convert(given[index]));
    first = pointers;
  }

  const glslang_ext_type* type_at(TypeIndex index) const { return &types_[index]; }

  static glslang_ext_entry_point convert(const ReflectedEntryPoint& given) {
    return {given.name.c_str(), optional_to_c(given.stage), given.stage_flag};
  }

  glslang_ext_member convert(const StructMember& given) const {
    return {.name = given.name.c_str(),
            .type = type_at(given.type),
            .offset = given.offset,
            .size = given.size,
            .matrix_stride = given.matrix_stride,
            .is_row_major = given.is_row_major,
            .declared_access = access_to_c(given.declared_access)};
  }

  glslang_ext_type convert(const ReflectedType& given) {
    const bool has_element = given.kind == TypeKind::Array || given.kind == TypeKind::Reference;
    glslang_ext_type type{.kind = static_cast<uint32_t>(given.kind),
                          .name = given.name.c_str(),
                          .scalar = static_cast<uint32_t>(given.scalar),
                          .rows = given.rows,
                          .columns = given.columns,
                          .element = has_element ? type_at(given.element) : nullptr,
                          .length = to_c(given.length),
                          .is_runtime_sized = given.is_runtime_sized,
                          .array_stride = given.array_stride,
                          .size = given.size,
                          .members = nullptr,
                          .member_count = 0,
                          .dimension = static_cast<uint32_t>(given.image.dimension),
                          .is_arrayed = given.image.is_arrayed,
                          .is_multisampled = given.image.is_multisampled,
                          .is_shadow = given.image.is_shadow,
                          .is_storage = given.image.is_storage,
                          .format = given.image.format};
    expose_each(given.members, type.members, type.member_count);
    return type;
  }

  glslang_ext_descriptor convert(const DescriptorBinding& given) const {
    return {.name = given.name.c_str(),
            .set = given.set,
            .binding = given.binding,
            .descriptor_type = static_cast<uint32_t>(given.descriptor_type),
            .count = to_c(given.count),
            .is_runtime_sized = given.is_runtime_sized,
            .is_aliased = given.is_aliased,
            .type = type_at(given.type),
            .element = type_at(given.element),
            .input_attachment_index = optional_to_c(given.input_attachment_index),
            .declared_access = access_to_c(given.declared_access),
            .access = access_to_c(given.access),
            .is_used = given.is_used,
            .used_members = given.used_members.data(),
            .used_member_count = given.used_members.size()};
  }

  glslang_ext_data_block convert(const DataBlock& given) const {
    return {.name = given.name.c_str(),
            .type = type_at(given.type),
            .offset = given.offset,
            .size = given.size,
            .bank = given.bank,
            .bank_offset = given.bank_offset,
            .is_used = given.is_used,
            .used_members = given.used_members.data(),
            .used_member_count = given.used_members.size()};
  }

  glslang_ext_stage_variable convert(const StageVariable& given) const {
    return {.name = given.name.c_str(),
            .type = type_at(given.type),
            .block = given.block ? type_at(*given.block) : nullptr,
            .built_in = given.built_in.c_str(),
            .location = optional_to_c(given.location),
            .location_count = given.location_count,
            .component = given.component,
            .index = given.index,
            .format = given.format,
            .is_arrayed = given.is_arrayed,
            .is_flat = given.is_flat,
            .is_patch = given.is_patch,
            .is_per_primitive = given.is_per_primitive,
            .is_used = given.is_used};
  }

  static glslang_ext_device_support convert(const DeviceSupport& given) {
    return {kFirstVersion + static_cast<uint32_t>(given.vulkan), given.extension.c_str(), given.structure.c_str(),
            given.member.c_str(), given.flag.c_str()};
  }

  glslang_ext_requirement convert(const DeviceRequirement& given) {
    glslang_ext_requirement requirement{given.cause.c_str(), nullptr, 0};
    expose_each(given.alternatives, requirement.alternatives, requirement.alternative_count);
    return requirement;
  }

  std::string error_;
  Reflection found_;
  Constants constants_;
  std::vector<glslang_ext_type> types_;
  glslang_ext_entry_point entry_point_;
  std::vector<std::unique_ptr<std::byte[]>> storage_;
};

ReflectResult reflect_words(const uint32_t* first, size_t count, const glslang_ext_reflect_options* given_fields) {
  const glslang_ext_reflect_options given = with_all_fields(given_fields);
  if (given.size < offsetof(glslang_ext_reflect_options, specialization_count) + sizeof(size_t) ||
      sets_unknown_field(given_fields)) {
    return {std::nullopt, no_valid_value("size")};
  }
  ArgumentReader reader;
  const std::vector<uint32_t> words = reader.words(first, count);
  const ReflectOptions options{std::string(view_of(given.entry_point)), reader.stage(given.stage, "stage"),
                               reader.specialization(given.specializations, given.specialization_count)};
  if (!reader.invalid_field().empty()) return {std::nullopt, no_valid_value(reader.invalid_field())};
  return reflect_module(words, options);
}

}  // namespace
}  // namespace glslang_ext::c

const glslang_ext_reflection* glslang_ext_reflect(const uint32_t* words, size_t word_count,
                                                  const glslang_ext_reflect_options* options) {
  return glslang_ext::c::or_nothing([&]() -> const glslang_ext_reflection* {
    return new glslang_ext::c::OwnedReflection(glslang_ext::c::reflect_words(words, word_count, options));
  });
}

void glslang_ext_release_reflection(const glslang_ext_reflection* reflection) {
  delete static_cast<const glslang_ext::c::OwnedReflection*>(reflection);
}
