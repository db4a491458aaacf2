#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

/// Where a shader's resources go, for an engine that does not leave that to the shader.
namespace glslang_ext {

enum class Stage : uint8_t;

enum class ResourceKind : uint8_t {
  Sampler,
  Texture,  ///< Also `textureBuffer` and subpass inputs.
  Image,    ///< Also `imageBuffer`.
  UniformBuffer,
  StorageBuffer,
  CombinedSampler,  ///< Also `samplerBuffer`.
  AccelerationStructure,
  Tensor,
  UnorderedAccess,  ///< Only with `hlsl_registers`: an image or a buffer that is not `readonly`.
};

/// Is added to the `binding` of each resource of one kind, and is where automatic numbering of that kind starts. Of the
/// shifts that apply to a resource, one with a `set` wins over those without, and then the last. As upstream has it, a
/// shift of 0 for a set counts as none.
struct BindingShift {
  ResourceKind kind = ResourceKind::Sampler;
  uint32_t shift = 0;
  std::optional<Stage> stage = {};   ///< By default, all stages.
  std::optional<uint32_t> set = {};  ///< As the shader has it, so 0 if it names none. By default, all sets.
};

/// The descriptor set of the resources that name none. The last that applies wins.
struct DefaultSet {
  uint32_t set = 0;
  std::optional<Stage> stage = {};
};

/// The set and binding of an HLSL register, such as "t0", for the fallback. As upstream has it, this moves nothing in
/// GLSL, where a resource of that name gets a warning.
struct NamedBinding {
  std::string name;
  uint32_t set = 0;
  uint32_t binding = 0;
  std::optional<Stage> stage = {};
};

struct BindingOptions {
  std::vector<BindingShift> shifts;
  std::vector<DefaultSet> default_sets;
  std::vector<NamedBinding> named;
  bool per_resource_kind = false;  ///< `auto_bind` numbers each kind by itself, so bindings repeat within a set.
  /// Shift by HLSL's registers: a `readonly` buffer is a `Texture`, and other buffers and writable images are
  /// `UnorderedAccess`. No shift moves a combined sampler, a tensor or a `readonly` image.
  bool hlsl_registers = false;
};

enum class BlockStorage : uint8_t { Uniform, Buffer, PushConstant };

/// Turns the block that has this name, which may be the default uniform block, into another kind of block.
struct BlockBacking {
  std::string block;
  BlockStorage storage = BlockStorage::Uniform;
};

/// Vulkan's relaxed rules, as `-R`: uniforms outside blocks, `atomic_uint`, `gl_VertexID` and `gl_InstanceID`.
struct RelaxedRules {
  std::string uniform_block = "gl_DefaultUniformBlock";  ///< Gathers the uniforms that are outside blocks.
  std::optional<uint32_t> uniform_set = {};
  std::optional<uint32_t> uniform_binding = {};  ///< Without it, that block needs `auto_bind`.
  /// The counters of binding N are in the buffer `counter_block`_N, whose binding is N unless `auto_bind` numbers it.
  std::string counter_block = "gl_AtomicCounterBlock";
  std::optional<uint32_t> counter_set = {};
  std::vector<BlockBacking> backings = {};
};

}  // namespace glslang_ext
