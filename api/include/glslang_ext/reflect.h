#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "glslang_ext/compile.h"

/// What a host must know about a module in order to make a pipeline from it.
namespace glslang_ext {

enum class ScalarType : uint8_t {
  Other,
  Bool,
  Int8,
  Uint8,
  Int16,
  Uint16,
  Int32,
  Uint32,
  Int64,
  Uint64,
  Float16,
  Float32,
  Float64,
  BFloat16,
  FloatE4M3,
  FloatE5M2,
};

struct SpecializationConstant {
  std::string name;  ///< Empty if the module has no name for it.
  uint32_t id = 0;
  ScalarType type = ScalarType::Other;
  uint64_t default_bits = 0;  ///< As `VkSpecializationInfo` takes them, in the low bytes.
};

/// A number that a pipeline may be able to change.
struct Size {
  /// With the specialization constants at their defaults, or as `ReflectOptions` gives them. Zero if only the device
  /// knows it.
  uint32_t value = 0;
  bool is_specialized = false;
  std::optional<uint32_t> constant_id;  ///< Set if it is one constant, and not an expression of constants.
};

enum class MatrixDialect : uint8_t { Khr, Nv };

struct MatrixShape {
  MatrixDialect dialect = MatrixDialect::Khr;
  ScalarType component = ScalarType::Other;
  Size scope;  ///< A `VkScopeKHR`.
  Size rows;
  Size columns;
  std::optional<Size> use;  ///< 0 for A, 1 for B and 2 for the accumulator. An NV matrix has none.
};

/// A place in `Reflection::types`.
using TypeIndex = uint32_t;

enum class TypeKind : uint8_t {
  Other,
  Scalar,
  Vector,
  Matrix,
  Array,
  Struct,     ///< Also a block.
  Reference,  ///< A `buffer_reference`: a 64-bit device address.
  Image,      ///< Also a texture without a sampler, and a subpass input.
  Sampler,
  SampledImage,
  AccelerationStructure,
  Tensor,
};

enum class ImageDimension : uint8_t { Dim1D, Dim2D, Dim3D, Cube, Rect, Buffer, Subpass, Other };

struct ImageTraits {
  ImageDimension dimension = ImageDimension::Dim1D;
  bool is_arrayed = false;
  bool is_multisampled = false;
  bool is_shadow = false;
  bool is_storage = false;  ///< `image2D` and its kin.
  uint32_t format = 0;      ///< A `VkFormat`. Zero if the shader names none.
};

struct ResourceAccess {
  bool reads = false;
  bool writes = false;
};

/// The numbers are zero in a struct that has no layout in memory, such as one that passes between stages.
struct StructMember {
  std::string name;
  TypeIndex type = 0;
  uint32_t offset = 0;         ///< In bytes, from the start of its struct.
  uint64_t size = 0;           ///< In bytes. Zero for an array whose length is set at run time.
  uint32_t matrix_stride = 0;  ///< For a matrix or an array of matrices.
  bool is_row_major = false;
  ResourceAccess declared_access;  ///< Both, unless the member is `readonly` or `writeonly`.
};

/// A field that does not apply to the kind keeps its default.
struct ReflectedType {
  TypeKind kind = TypeKind::Other;
  std::string name;                       ///< Of a struct or block.
  ScalarType scalar = ScalarType::Other;  ///< Of a scalar, vector or matrix; of an image's texels; of a tensor.
  uint32_t rows = 0;                      ///< The components of a vector or of a matrix's column. 1 for a scalar.
  uint32_t columns = 0;                   ///< 1 for a scalar or a vector.
  TypeIndex element = 0;                  ///< What an array holds, or the block that a reference points to.
  Size length;                            ///< Of an array. Zero if it is set at run time.
  bool is_runtime_sized = false;
  uint32_t array_stride = 0;
  /// In bytes. A struct ends with its last member, without padding. A matrix has its size in `StructMember`.
  uint64_t size = 0;
  std::vector<StructMember> members;
  ImageTraits image;
};

/// The values are those of `VkDescriptorType`. A module does not say whether a buffer is dynamic or inline.
enum class DescriptorType : uint32_t {
  Sampler = 0,
  CombinedImageSampler = 1,
  SampledImage = 2,
  StorageImage = 3,
  UniformTexelBuffer = 4,
  StorageTexelBuffer = 5,
  UniformBuffer = 6,
  StorageBuffer = 7,
  InputAttachment = 10,
  AccelerationStructure = 1000150000,
  AccelerationStructureNv = 1000165000,
  SampleWeightImage = 1000440000,
  BlockMatchImage = 1000440001,
  Tensor = 1000460000,
};

/// A variable that is bound through a descriptor set.
struct DescriptorBinding {
  std::string name;  ///< Of the variable. A block's own name is that of its type.
  uint32_t set = 0;
  uint32_t binding = 0;
  DescriptorType descriptor_type = DescriptorType::Sampler;
  Size count;  ///< The product of its array lengths; 1 without any, and 0 if one is set at run time.
  bool is_runtime_sized = false;
  bool is_aliased = false;  ///< Another variable has the same set and binding.
  TypeIndex type = 0;       ///< As declared, with its arrays.
  TypeIndex element = 0;    ///< The type of one descriptor.
  std::optional<uint32_t> input_attachment_index;
  ResourceAccess declared_access;      ///< What its type and its `readonly` or `writeonly` allow.
  ResourceAccess access;               ///< What the entry point's code may do. Asking for a size is neither.
  bool is_used = false;                ///< The entry point, or a function that it calls, refers to it.
  std::vector<uint32_t> used_members;  ///< The places of the block's members that this code refers to, in order.
};

/// A block whose bytes the host gives without a descriptor: push constants, or a shader record.
struct DataBlock {
  std::string name;
  TypeIndex type = 0;
  /// The bytes from the first member to the end of the last, widened to multiples of 4 as `VkPushConstantRange` asks.
  uint32_t offset = 0;
  uint32_t size = 0;
  uint32_t bank = 0;  ///< This and the next are from VK_NV_push_constant_bank.
  uint32_t bank_offset = 0;
  bool is_used = false;
  std::vector<uint32_t> used_members;
};

/// An input or output of the stage. A block, such as `gl_PerVertex`, gives one for each member.
struct StageVariable {
  std::string name;
  TypeIndex type = 0;              ///< Without the array that `is_arrayed` stands for.
  std::optional<TypeIndex> block;  ///< The block that it is a member of.
  std::string built_in;            ///< SPIR-V's name, such as "Position". Empty for the shader's own variables.
  std::optional<uint32_t> location;
  uint32_t location_count = 0;  ///< Zero if it has no location.
  uint32_t component = 0;
  uint32_t index = 0;  ///< 1 for the second source of dual-source blending.
  /// The `VkFormat` of a scalar or vector, or of each column or element. Zero for a built-in, and if none fits.
  uint32_t format = 0;
  bool is_arrayed = false;  ///< There is one for each vertex or primitive, as in a geometry shader's inputs.
  bool is_flat = false;
  bool is_patch = false;
  bool is_per_primitive = false;
  bool is_used = false;
};

/// One way for a device to meet a requirement. All that is set here must hold.
struct DeviceSupport {
  VulkanVersion vulkan = VulkanVersion::V1_0;  ///< The oldest version.
  std::string extension;                       ///< To enable, such as "VK_KHR_shader_float16_int8".
  std::string structure;                       ///< Such as "VkPhysicalDeviceShaderFloat16Int8Features".
  std::string member;                          ///< A feature to enable, or a property that must be true.
  std::string flag;                            ///< The bit that the member must have, if it is a mask.
};

struct DeviceRequirement {
  std::string cause;  ///< The SPIR-V version, capability, extension or construct that brings it.
  /// Any one is enough. There is none for what Vulkan does not accept, or what is newer than this library.
  std::vector<DeviceSupport> alternatives;
};

struct ReflectedEntryPoint {
  std::string name;
  std::optional<Stage> stage;  ///< None for what is no stage of Vulkan's, such as an OpenCL kernel.
  uint32_t stage_flag = 0;     ///< A `VkShaderStageFlagBits`.
};

/// A name is empty if the module has none. What depends on an entry point is about `entry_point`.
struct Reflection {
  std::vector<SpecializationConstant> specialization_constants;  ///< In the order of their ids.
  std::array<Size, 3> workgroup_size{};                          ///< Zeros for a stage that has none.
  std::vector<MatrixShape> matrices;                             ///< Each matrix type, once.

  ReflectedEntryPoint entry_point = {};  ///< It has no name and no stage if the module has no entry point.
  std::vector<ReflectedEntryPoint> entry_points = {};
  /// The first is of the kind `Other`. Only a `Reference` can lead back to a type that holds it.
  std::vector<ReflectedType> types = {};
  std::vector<DescriptorBinding> descriptors = {};  ///< All of the module's, by set and binding.
  std::vector<DataBlock> push_constants = {};
  std::vector<DataBlock> shader_records = {};
  std::vector<StageVariable> inputs = {};  ///< By location and component, then the built-ins.
  std::vector<StageVariable> outputs = {};
  Size shared_memory = {};  ///< In bytes.
  Size task_payload = {};   ///< In bytes.
  bool uses_resource_heap = false;
  bool uses_sampler_heap = false;
  std::vector<DeviceRequirement> requirements = {};  ///< What the module needs beyond Vulkan 1.0 without features.
};

/// Reads a module from either compiler. Gives nothing if the words are no SPIR-V module.
GLSLANG_EXT_API std::optional<Reflection> reflect(const std::vector<uint32_t>& words);

struct ReflectOptions {
  /// These two pick the first entry point that fits them. With neither, it is the last that has workgroups, or else the
  /// first.
  std::string entry_point = {};
  std::optional<Stage> stage = {};
  /// The bits that the pipeline will give to specialization constants, by id.
  std::map<uint32_t, uint64_t> specialization = {};
};

struct ReflectResult {
  std::optional<Reflection> reflection;
  std::string error;  ///< Why there is none.
};

/// `reflect` with options, and with the reason for a failure.
GLSLANG_EXT_API ReflectResult reflect_module(const std::vector<uint32_t>& words, const ReflectOptions& options = {});

}  // namespace glslang_ext
