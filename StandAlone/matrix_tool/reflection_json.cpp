#include "StandAlone/matrix_tool/reflection_json.h"

#include <nlohmann/json.hpp>

#include "SPIRV/reflect/vulkan_formats.h"
#include "glslang-ext/base/stage.h"

namespace glslx::command {
namespace reflected {
namespace {

namespace api = glslang_ext;
using Json = nlohmann::ordered_json;

const char* name_of(api::ScalarType type) {
  using enum api::ScalarType;
  switch (type) {
    case Other: break;
    case Bool: return "bool";
    case Int8: return "int8";
    case Uint8: return "uint8";
    case Int16: return "int16";
    case Uint16: return "uint16";
    case Int32: return "int32";
    case Uint32: return "uint32";
    case Int64: return "int64";
    case Uint64: return "uint64";
    case Float16: return "float16";
    case Float32: return "float32";
    case Float64: return "float64";
    case BFloat16: return "bfloat16";
    case FloatE4M3: return "floate4m3";
    case FloatE5M2: return "floate5m2";
  }
  return "other";
}

const char* name_of(api::TypeKind kind) {
  using enum api::TypeKind;
  switch (kind) {
    case Other: break;
    case Scalar: return "scalar";
    case Vector: return "vector";
    case Matrix: return "matrix";
    case Array: return "array";
    case Struct: return "struct";
    case Reference: return "reference";
    case Image: return "image";
    case Sampler: return "sampler";
    case SampledImage: return "sampledImage";
    case AccelerationStructure: return "accelerationStructure";
    case Tensor: return "tensor";
  }
  return "other";
}

const char* name_of(api::ImageDimension dimension) {
  using enum api::ImageDimension;
  switch (dimension) {
    case Dim1D: return "1D";
    case Dim2D: return "2D";
    case Dim3D: return "3D";
    case Cube: return "cube";
    case Rect: return "rect";
    case Buffer: return "buffer";
    case Subpass: return "subpass";
    case Other: break;
  }
  return "other";
}

const char* name_of(api::DescriptorType type) {
  using enum api::DescriptorType;
  switch (type) {
    case Sampler: return "VK_DESCRIPTOR_TYPE_SAMPLER";
    case CombinedImageSampler: return "VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER";
    case SampledImage: return "VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE";
    case StorageImage: return "VK_DESCRIPTOR_TYPE_STORAGE_IMAGE";
    case UniformTexelBuffer: return "VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER";
    case StorageTexelBuffer: return "VK_DESCRIPTOR_TYPE_STORAGE_TEXEL_BUFFER";
    case UniformBuffer: return "VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER";
    case StorageBuffer: return "VK_DESCRIPTOR_TYPE_STORAGE_BUFFER";
    case InputAttachment: return "VK_DESCRIPTOR_TYPE_INPUT_ATTACHMENT";
    case AccelerationStructure: return "VK_DESCRIPTOR_TYPE_ACCELERATION_STRUCTURE_KHR";
    case AccelerationStructureNv: return "VK_DESCRIPTOR_TYPE_ACCELERATION_STRUCTURE_NV";
    case SampleWeightImage: return "VK_DESCRIPTOR_TYPE_SAMPLE_WEIGHT_IMAGE_QCOM";
    case BlockMatchImage: return "VK_DESCRIPTOR_TYPE_BLOCK_MATCH_IMAGE_QCOM";
    case Tensor: return "VK_DESCRIPTOR_TYPE_TENSOR_ARM";
  }
  return "";
}

const char* name_of(api::ResourceAccess access) {
  if (access.reads) return access.writes ? "readWrite" : "read";
  return access.writes ? "write" : "none";
}

/// Leaves out a key whose value is absent, so that the usual case stays short.
template <class Value>
void put_if(bool is_present, Json& object, const char* key, const Value& value) {
  if (is_present) object[key] = value;
}
void put_flag(Json& object, const char* key, bool value) { put_if(value, object, key, true); }
void put_text(Json& object, const char* key, const std::string& text) { put_if(!text.empty(), object, key, text); }
void put_number(Json& object, const char* key, std::optional<uint32_t> value) {
  put_if(value.has_value(), object, key, value.value_or(0));
}

template <class Items>
Json list_of(const Items& items);

Json as_json(const api::Size& size) {
  Json json{{"value", size.value}, {"specialized", size.is_specialized}};
  put_number(json, "constantId", size.constant_id);
  return json;
}

Json as_json(const api::SpecializationConstant& constant) {
  return {{"name", constant.name},
          {"id", constant.id},
          {"scalar", name_of(constant.type)},
          {"defaultBits", constant.default_bits}};
}

Json as_json(const api::MatrixShape& matrix) {
  Json json{{"dialect", matrix.dialect == api::MatrixDialect::Khr ? "KHR" : "NV"},
            {"component", name_of(matrix.component)},
            {"scope", as_json(matrix.scope)},
            {"rows", as_json(matrix.rows)},
            {"columns", as_json(matrix.columns)}};
  if (matrix.use) json["use"] = as_json(*matrix.use);
  return json;
}

Json as_json(const api::ReflectedEntryPoint& entry) {
  return {{"name", entry.name},
          {"stage", entry.stage ? Json(info(static_cast<Stage>(*entry.stage)).file_ending) : Json()},
          {"stageFlag", entry.stage_flag}};
}

Json as_json(const api::StructMember& member) {
  Json json{{"name", member.name}, {"type", member.type}, {"offset", member.offset}, {"size", member.size}};
  put_if(member.matrix_stride != 0, json, "matrixStride", member.matrix_stride);
  put_flag(json, "rowMajor", member.is_row_major);
  json["declaredAccess"] = name_of(member.declared_access);
  return json;
}

void put_image(Json& json, const api::ImageTraits& image) {
  json["dimension"] = name_of(image.dimension);
  put_flag(json, "arrayed", image.is_arrayed);
  put_flag(json, "multisampled", image.is_multisampled);
  put_flag(json, "shadow", image.is_shadow);
  put_flag(json, "storage", image.is_storage);
  put_text(json, "format", spirv::reflection::vulkan_format_name(image.format));
}

Json as_json(const api::ReflectedType& type) {
  using enum api::TypeKind;
  const bool is_image = type.kind == Image || type.kind == SampledImage;
  Json json{{"kind", name_of(type.kind)}};
  put_if(type.kind == Struct, json, "name", type.name);
  put_if(type.columns != 0 || is_image || type.kind == Tensor, json, "scalar", name_of(type.scalar));
  put_if(type.kind == Vector || type.kind == Matrix, json, "rows", type.rows);
  put_if(type.kind == Matrix, json, "columns", type.columns);
  put_if(type.kind == Array || type.kind == Reference, json, "element", type.element);
  if (type.kind == Array) json["length"] = as_json(type.length);
  put_flag(json, "runtimeSized", type.is_runtime_sized);
  put_if(type.array_stride != 0, json, "arrayStride", type.array_stride);
  put_if(type.size != 0, json, "size", type.size);
  if (type.kind == Struct) json["members"] = list_of(type.members);
  if (is_image) put_image(json, type.image);
  return json;
}

Json as_json(const api::DescriptorBinding& descriptor) {
  Json json{{"name", descriptor.name},
            {"set", descriptor.set},
            {"binding", descriptor.binding},
            {"descriptorType", name_of(descriptor.descriptor_type)},
            {"count", as_json(descriptor.count)},
            {"type", descriptor.type},
            {"element", descriptor.element},
            {"declaredAccess", name_of(descriptor.declared_access)},
            {"access", name_of(descriptor.access)},
            {"used", descriptor.is_used},
            {"usedMembers", descriptor.used_members}};
  put_flag(json, "runtimeSized", descriptor.is_runtime_sized);
  put_flag(json, "aliased", descriptor.is_aliased);
  put_number(json, "inputAttachmentIndex", descriptor.input_attachment_index);
  return json;
}

Json as_json(const api::DataBlock& block) {
  Json json{{"name", block.name}, {"type", block.type},    {"offset", block.offset},
            {"size", block.size}, {"used", block.is_used}, {"usedMembers", block.used_members}};
  put_if(block.bank != 0, json, "bank", block.bank);
  put_if(block.bank_offset != 0, json, "bankOffset", block.bank_offset);
  return json;
}

Json as_json(const api::StageVariable& variable) {
  Json json{{"name", variable.name}, {"type", variable.type}};
  put_number(json, "block", variable.block);
  put_text(json, "builtIn", variable.built_in);
  if (variable.location) {
    json["location"] = *variable.location;
    json["locationCount"] = variable.location_count;
    json["component"] = variable.component;
  }
  put_if(variable.index != 0, json, "index", variable.index);
  put_text(json, "format", spirv::reflection::vulkan_format_name(variable.format));
  put_flag(json, "arrayed", variable.is_arrayed);
  put_flag(json, "flat", variable.is_flat);
  put_flag(json, "patch", variable.is_patch);
  put_flag(json, "perPrimitive", variable.is_per_primitive);
  json["used"] = variable.is_used;
  return json;
}

Json as_json(const api::DeviceSupport& support) {
  Json json = Json::object();
  put_if(support.vulkan != api::VulkanVersion::V1_0, json, "vulkan",
         "1." + std::to_string(static_cast<int>(support.vulkan)));
  put_text(json, "extension", support.extension);
  put_text(json, "structure", support.structure);
  put_text(json, "member", support.member);
  put_text(json, "flag", support.flag);
  return json;
}

Json as_json(const api::DeviceRequirement& requirement) {
  return {{"cause", requirement.cause}, {"alternatives", list_of(requirement.alternatives)}};
}

template <class Items>
Json list_of(const Items& items) {
  Json json = Json::array();
  for (const auto& item : items) json.push_back(as_json(item));
  return json;
}

Json as_json(const api::Reflection& reflection) {
  return {{"entryPoint", as_json(reflection.entry_point)},
          {"entryPoints", list_of(reflection.entry_points)},
          {"descriptors", list_of(reflection.descriptors)},
          {"pushConstants", list_of(reflection.push_constants)},
          {"shaderRecords", list_of(reflection.shader_records)},
          {"inputs", list_of(reflection.inputs)},
          {"outputs", list_of(reflection.outputs)},
          {"specializationConstants", list_of(reflection.specialization_constants)},
          {"workgroupSize", list_of(reflection.workgroup_size)},
          {"sharedMemory", as_json(reflection.shared_memory)},
          {"taskPayload", as_json(reflection.task_payload)},
          {"usesResourceHeap", reflection.uses_resource_heap},
          {"usesSamplerHeap", reflection.uses_sampler_heap},
          {"matrices", list_of(reflection.matrices)},
          {"requirements", list_of(reflection.requirements)},
          {"types", list_of(reflection.types)}};
}

}  // namespace
}  // namespace reflected

std::string reflection_json(const glslang_ext::Reflection& reflection) {
  // Names need not be UTF-8, but JSON must be.
  return reflected::as_json(reflection).dump(2, ' ', false, reflected::Json::error_handler_t::replace) + "\n";
}

nlohmann::ordered_json size_json(const glslang_ext::Size& size) { return reflected::as_json(size); }

}  // namespace glslx::command
