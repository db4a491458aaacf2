// TProgram, but for its reflection, and the mapper and resolver that it takes.

#include <algorithm>
#include <mutex>
#include <set>

#include "replacement/common/messages.h"
#include "replacement/glslang/linker.h"
#include "replacement/glslang/program_state.h"
#include "replacement/glslang/stages.h"

namespace glslang {
namespace {

using glslang_ext::replacement::ProgramState;
using glslang_ext::replacement::unsupported_text;

/// Tells our mappers and resolvers from a program's own, which may have been compiled without RTTI.
class OwnObjects {
 public:
  static void add(const void* object) {
    const std::lock_guard lock(all().mutex_);
    all().objects_.insert(object);
  }
  static void remove(const void* object) {
    const std::lock_guard lock(all().mutex_);
    all().objects_.erase(object);
  }
  static bool has(const void* object) {
    const std::lock_guard lock(all().mutex_);
    return all().objects_.contains(object);
  }

 private:
  static OwnObjects& all() {
    // Never destroyed, since a program's own static objects may hold a mapper.
    static auto* objects = new OwnObjects;
    return *objects;
  }

  std::mutex mutex_;
  std::set<const void*> objects_;
};

/// It only stands for numbering by name. Its functions take nodes of upstream's tree, which no caller can have.
class GlslResolver final : public TIoMapResolver {
 public:
  GlslResolver() { OwnObjects::add(static_cast<TIoMapResolver*>(this)); }
  ~GlslResolver() override { OwnObjects::remove(static_cast<TIoMapResolver*>(this)); }

  bool validateBinding(EShLanguage, TVarEntryInfo&) override { return true; }
  bool validateInOut(EShLanguage, TVarEntryInfo&) override { return true; }
  int resolveBinding(EShLanguage, TVarEntryInfo&) override { return kKeep; }
  int resolveSet(EShLanguage, TVarEntryInfo&) override { return kKeep; }
  int resolveUniformLocation(EShLanguage, TVarEntryInfo&) override { return kKeep; }
  int resolveInOutLocation(EShLanguage, TVarEntryInfo&) override { return kKeep; }
  int resolveInOutComponent(EShLanguage, TVarEntryInfo&) override { return kKeep; }
  int resolveInOutIndex(EShLanguage, TVarEntryInfo&) override { return kKeep; }
  void notifyBinding(EShLanguage, TVarEntryInfo&) override {}
  void notifyInOut(EShLanguage, TVarEntryInfo&) override {}
  void beginNotifications(EShLanguage) override {}
  void endNotifications(EShLanguage) override {}
  void beginResolve(EShLanguage) override {}
  void endResolve(EShLanguage) override {}
  void beginCollect(EShLanguage) override {}
  void endCollect(EShLanguage) override {}
  void reserverStorageSlot(TVarEntryInfo&, TInfoSink&) override {}
  void reserverResourceSlot(TVarEntryInfo&, TInfoSink&) override {}
  void addStage(EShLanguage, TIntermediate&) override {}

 private:
  static constexpr int kKeep = -1;
};

class GlslMapper final : public TIoMapper {
 public:
  GlslMapper() { OwnObjects::add(static_cast<TIoMapper*>(this)); }
  ~GlslMapper() override { OwnObjects::remove(static_cast<TIoMapper*>(this)); }

  bool setAutoPushConstantBlock(const char*, unsigned, TLayoutPacking) override {
    wants_push_constants = true;
    return false;
  }

  bool wants_push_constants = false;
};

/// Empty if `mapIO` can do what they stand for.
std::string fault_of(const TIoMapResolver* resolver, const TIoMapper* mapper) {
  if ((resolver != nullptr && !OwnObjects::has(resolver)) || (mapper != nullptr && !OwnObjects::has(mapper)))
    return unsupported_text("a program's own resolver or mapper, which walks the syntax tree,");
  if (mapper != nullptr && static_cast<const GlslMapper*>(mapper)->wants_push_constants)
    return unsupported_text("setAutoPushConstantBlock");
  return "";
}

std::vector<TIntermediate*> without_nulls(std::span<TIntermediate* const> stages) {
  std::vector<TIntermediate*> present(stages.begin(), stages.end());
  std::erase(present, nullptr);
  return present;
}

}  // namespace

bool TIoMapper::addStage(EShLanguage, TIntermediate&, TInfoSink& log, TIoMapResolver*) {
  log.add_error(unsupported_text("mapping a stage outside TProgram::mapIO"));
  return false;
}

TIoMapper* GetGlslIoMapper() { return new GlslMapper; }

TProgram::TProgram()
    : pool(nullptr),
      intermediate{},
      newedIntermediate{},
      infoSink(new ProgramState),
      reflection(nullptr),
      linked(false) {}

TProgram::~TProgram() {
  for (size_t stage = 0; stage < EShLangCount; ++stage) {
    if (newedIntermediate[stage]) delete intermediate[stage];
  }
  delete static_cast<ProgramState*>(infoSink);
}

const char* TProgram::getInfoLog() { return infoSink->info.c_str(); }
const char* TProgram::getInfoDebugLog() { return infoSink->debug.c_str(); }

bool TProgram::link(EShMessages messages) {
  if (std::exchange(linked, true)) {
    infoSink->add_error("the program has been linked already");
    return false;
  }
  const auto locks = glslang_ext::replacement::lock_shaders(stages);
  bool has_stages = true;
  for (int stage = 0; stage < EShLangCount; ++stage)
    has_stages = linkStage(static_cast<EShLanguage>(stage), messages) && has_stages;
  return has_stages && crossStageCheck(messages);
}

/// Gathers the units of a stage.
bool TProgram::linkStage(EShLanguage stage, EShMessages) {
  const std::list<TShader*>& shaders = stages[stage];
  if (shaders.empty()) return true;
  TIntermediate* first = shaders.front()->intermediate;
  newedIntermediate[stage] = shaders.size() > 1;
  intermediate[stage] = newedIntermediate[stage] ? new TIntermediate : first;

  for (const TShader* shader : shaders) {
    const TIntermediate& unit = *shader->intermediate;
    if (unit.is_parsed() && unit.stage.options.stage == glslang_ext::kUpstreamStages[stage]) continue;
    infoSink->add_error(std::string("Linking ") + StageName(stage) +
                        " stage: a shader has not been parsed for this stage, or has errors");
    return false;
  }
  if (shaders.size() == 1) return true;
  TIntermediate& joined = *intermediate[stage];
  joined.settings = first->settings;
  joined.stage.options = first->stage.options;
  for (const TShader* shader : shaders) joined.stage.units.push_back(shader->intermediate->stage.units.front());
  return true;
}

bool TProgram::crossStageCheck(EShMessages messages) {
  auto& state = static_cast<ProgramState&>(*infoSink);
  state.messages = messages;
  state.is_linked = glslang_ext::replacement::link_program(without_nulls(intermediate), messages, state);
  return state.is_linked;
}

TIoMapResolver* TProgram::getGlslIoResolver(EShLanguage stage) {
  return glslang_ext::replacement::is_stage(stage) && intermediate[stage] != nullptr ? new GlslResolver : nullptr;
}

bool TProgram::mapIO(TIoMapResolver* resolver, TIoMapper* mapper) {
  auto& state = static_cast<ProgramState&>(*infoSink);
  const std::string fault = state.is_linked ? fault_of(resolver, mapper) : "mapIO needs a program that has been linked";
  if (!fault.empty()) {
    state.add_error(fault);
    return false;
  }
  const auto locks = glslang_ext::replacement::lock_shaders(stages);
  for (size_t stage = 0; stage < EShLangCount; ++stage) {
    if (newedIntermediate[stage])
      intermediate[stage]->settings.mapping = stages[stage].front()->intermediate->settings.mapping;
  }
  const bool by_name = resolver != nullptr || mapper != nullptr;
  return glslang_ext::replacement::map_program(without_nulls(intermediate), state.messages, by_name, state);
}

}  // namespace glslang
