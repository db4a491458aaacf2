// TProgram's reflection.

#include "replacement/glslang/reflection.h"

#include <algorithm>
#include <cstdio>

#include "api/float_environment.h"
#include "api/pipeline.h"
#include "replacement/glslang/intermediate.h"
#include "replacement/glslang/program_state.h"

namespace glslang {
namespace {

using Objects = TReflection::Objects;
using ListOf = Objects TReflection::*;

glslang_ext::ListOptions list_options(int flags) {
  const auto has = [&](EShReflectionOptions flag) { return (flags & flag) != 0; };
  return {has(EShReflectionStrictArraySuffix), has(EShReflectionBasicArraySuffix),  has(EShReflectionIntermediateIO),
          has(EShReflectionSeparateBuffers),   has(EShReflectionAllBlockVariables), has(EShReflectionUnwrapIOBlocks),
          has(EShReflectionAllIOVariables),    has(EShReflectionSharedStd140SSBO),  has(EShReflectionSharedStd140UBO)};
}

/// The lists need the names, and all that the source uses.
std::optional<glslang_ext::Reflection> reflect_stage(const glslang_ext::LinkedStage& stage) {
  const glslang_ext::DefaultFloatEnvironment environment;
  glslang_ext::Options plain = stage.options;
  plain.debug_info = glslang_ext::DebugInfo::Names;
  plain.optimisation = glslang_ext::Optimisation::None;
  return stage.analysis ? glslang_ext::reflect(generate(*stage.analysis, plain).words) : std::nullopt;
}

int count_of(const TReflection* reflection, ListOf list) {
  return reflection != nullptr ? static_cast<int>((reflection->*list).size()) : 0;
}

const TObjectReflection& no_object() {
  static const TObjectReflection none = TObjectReflection::badReflection();
  return none;
}

const TObjectReflection& object_of(const TReflection* reflection, ListOf list, int index) {
  return index >= 0 && index < count_of(reflection, list) ? (reflection->*list)[static_cast<size_t>(index)]
                                                          : no_object();
}

int index_of(const TReflection* reflection, std::initializer_list<ListOf> lists, const char* name) {
  for (const ListOf list : lists) {
    for (int index = 0; index < count_of(reflection, list); ++index) {
      if (object_of(reflection, list, index).name == name) return index;
    }
  }
  return -1;
}

}  // namespace

TObjectReflection::TObjectReflection(const std::string& own_name, const TType& own_type, int own_offset, int gl_type,
                                     int own_size, int own_index)
    : name(own_name),
      offset(own_offset),
      glDefineType(gl_type),
      size(own_size),
      index(own_index),
      counterIndex(-1),
      numMembers(own_type.object.member_count),
      arrayStride(own_type.object.array_stride),
      topLevelArraySize(own_type.object.top_level_array_size),
      topLevelArrayStride(own_type.object.top_level_array_stride),
      stages(static_cast<EShLanguageMask>(own_type.object.stages)),
      type(&own_type) {}

int TObjectReflection::getBinding() const { return type != nullptr ? type->object.binding : -1; }

unsigned TObjectReflection::layoutLocation() const {
  // What upstream gives for an object that has none.
  constexpr uint32_t kNoLocation = 0xFFF;
  return type != nullptr ? type->object.location.value_or(kNoLocation) : kNoLocation;
}

void TObjectReflection::dump() const {
  if (type != nullptr) std::fputs(as_text(type->object).c_str(), stdout);
}

TReflection::TReflection(glslang_ext::ObjectLists listed) : lists(std::move(listed)) {
  uniforms = convert(lists.uniforms);
  uniform_blocks = convert(lists.uniform_blocks);
  buffer_variables = convert(lists.buffer_variables);
  buffer_blocks = convert(lists.buffer_blocks);
  inputs = convert(lists.inputs);
  outputs = convert(lists.outputs);
}

Objects TReflection::convert(const std::vector<glslang_ext::ListedObject>& list) {
  Objects objects;
  objects.reserve(list.size());
  for (const glslang_ext::ListedObject& each : list)
    objects.emplace_back(each.name, types_.emplace_back(TType{each}), each.offset, each.type, each.size, each.index);
  return objects;
}

bool TProgram::buildReflection(int flags) {
  auto& state = static_cast<glslang_ext::replacement::ProgramState&>(*infoSink);
  if (!state.is_linked || reflection != nullptr) return false;
  const auto locks = glslang_ext::replacement::lock_shaders(stages);
  std::vector<glslang_ext::Reflection> modules;
  for (const TIntermediate* each : intermediate) {
    if (each == nullptr) continue;
    std::optional<glslang_ext::Reflection> module = reflect_stage(each->stage);
    if (!module) return false;
    modules.push_back(std::move(*module));
  }
  std::optional<glslang_ext::ObjectLists> lists = list_objects(modules, list_options(flags));
  if (!lists) {
    state.add_error("the reflection would list more than " + std::to_string(glslang_ext::kMostListedObjects) +
                    " objects");
    return false;
  }
  state.reflection = std::make_unique<TReflection>(std::move(*lists));
  reflection = state.reflection.get();
  return true;
}

void TProgram::dumpReflection() {
  if (reflection != nullptr) std::fputs(as_text(reflection->lists).c_str(), stdout);
}

unsigned TProgram::getLocalSize(int axis) const {
  return reflection != nullptr && axis >= 0 && axis < 3 ? reflection->lists.local_size[static_cast<size_t>(axis)] : 0;
}

unsigned TProgram::getTileShadingRateQCOM(int axis) const {
  const TIntermediate* compute = intermediate[EShLangCompute];
  const glslx::Program* program = compute != nullptr && compute->stage.analysis ? compute->stage.program() : nullptr;
  if (program == nullptr || !program->entry_point.tile_rate || axis < 0 || axis >= 3) return 0;
  return (*program->entry_point.tile_rate)[static_cast<size_t>(axis)];
}

int TProgram::getReflectionIndex(const char* name) const {
  return index_of(reflection,
                  {&TReflection::uniforms, &TReflection::uniform_blocks, &TReflection::buffer_variables,
                   &TReflection::buffer_blocks},
                  name);
}

int TProgram::getReflectionPipeIOIndex(const char* name, bool is_input) const {
  return index_of(reflection, {is_input ? &TReflection::inputs : &TReflection::outputs}, name);
}

int TProgram::getNumUniformVariables() const { return count_of(reflection, &TReflection::uniforms); }
int TProgram::getNumUniformBlocks() const { return count_of(reflection, &TReflection::uniform_blocks); }
int TProgram::getNumBufferVariables() const { return count_of(reflection, &TReflection::buffer_variables); }
int TProgram::getNumBufferBlocks() const { return count_of(reflection, &TReflection::buffer_blocks); }
int TProgram::getNumPipeInputs() const { return count_of(reflection, &TReflection::inputs); }
int TProgram::getNumPipeOutputs() const { return count_of(reflection, &TReflection::outputs); }

const TObjectReflection& TProgram::getUniform(int index) const {
  return object_of(reflection, &TReflection::uniforms, index);
}
const TObjectReflection& TProgram::getUniformBlock(int index) const {
  return object_of(reflection, &TReflection::uniform_blocks, index);
}
const TObjectReflection& TProgram::getBufferVariable(int index) const {
  return object_of(reflection, &TReflection::buffer_variables, index);
}
const TObjectReflection& TProgram::getBufferBlock(int index) const {
  return object_of(reflection, &TReflection::buffer_blocks, index);
}
const TObjectReflection& TProgram::getPipeInput(int index) const {
  return object_of(reflection, &TReflection::inputs, index);
}
const TObjectReflection& TProgram::getPipeOutput(int index) const {
  return object_of(reflection, &TReflection::outputs, index);
}

// Vulkan has none. Under its relaxed rules they become members of buffers.
int TProgram::getNumAtomicCounters() const { return 0; }
const TObjectReflection& TProgram::getAtomicCounter(int) const { return no_object(); }

}  // namespace glslang
