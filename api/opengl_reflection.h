#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "glslang_ext/reflect.h"

// Reflection as flat lists of what a program uses, in the manner of OpenGL's queries. Upstream's TProgram and -q give
// it.

namespace glslang_ext {

struct ListedObject {
  std::string name;
  int32_t offset = -1;
  int32_t type = -1;   ///< OpenGL's enumerator, such as GL_FLOAT_VEC4. Zero for a type that has none.
  int32_t size = 1;    ///< The bytes of a block, or the length of an array.
  int32_t index = -1;  ///< Of a block, or of the block that holds it.
  int32_t binding = -1;
  std::optional<uint32_t> location = {};
  uint32_t stages = 0;  ///< Those that use it, as upstream's EShLanguageMask.
  int32_t member_count = -1;
  int32_t array_stride = 0;
  int32_t top_level_array_size = 0;
  int32_t top_level_array_stride = 0;
};

struct ListOptions {
  bool has_strict_suffixes = false;  ///< An array at the top of a buffer lists only its first element.
  bool has_basic_suffixes = false;   ///< The name of an array of scalars, vectors or matrices ends in "[0]".
  bool lists_any_stage_io = false;  ///< Those of the first and the last stage, not only of vertex and fragment shaders.
  bool separates_buffers = false;   ///< Otherwise buffers and their members count as uniforms.
  bool lists_unused_members = false;  ///< Of the blocks that are used.
  bool unwraps_io_blocks = false;
  bool lists_unused_io = false;
  bool lists_unused_buffers = false;
  bool lists_unused_uniform_blocks = false;
};

struct ObjectLists {
  std::vector<ListedObject> uniforms;
  std::vector<ListedObject> uniform_blocks;
  std::vector<ListedObject> buffer_variables;
  std::vector<ListedObject> buffer_blocks;
  std::vector<ListedObject> inputs;
  std::vector<ListedObject> outputs;
  std::array<uint32_t, 3> local_size{};
};

/// The bit of a stage in upstream's masks is 1 shifted by its place here.
inline constexpr std::array<Stage, 14> kUpstreamStages{Stage::Vertex,
                                                       Stage::TessellationControl,
                                                       Stage::TessellationEvaluation,
                                                       Stage::Geometry,
                                                       Stage::Fragment,
                                                       Stage::Compute,
                                                       Stage::RayGeneration,
                                                       Stage::Intersection,
                                                       Stage::AnyHit,
                                                       Stage::ClosestHit,
                                                       Stage::Miss,
                                                       Stage::Callable,
                                                       Stage::Task,
                                                       Stage::Mesh};

inline constexpr size_t kMostListedObjects = 1 << 20;

/// The modules must have names. Gives nothing if a list would be longer than `kMostListedObjects`.
std::optional<ObjectLists> list_objects(std::span<const Reflection> stages, const ListOptions& options);

/// One line of `-q`.
std::string as_text(const ListedObject& object);
/// As `-q` prints them.
std::string as_text(const ObjectLists& lists);

}  // namespace glslang_ext
