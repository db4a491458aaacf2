#pragma once

#include <memory>
#include <mutex>
#include <set>
#include <span>
#include <vector>

#include "replacement/glslang/intermediate.h"
#include "replacement/glslang/reflection.h"

namespace glslang_ext::replacement {

/// What a `TProgram` needs beyond the fields that the header gives it. Its `infoSink` points here.
struct ProgramState : TInfoSink {
  bool is_linked = false;
  EShMessages messages = EShMsgDefault;  ///< Those of `link`.
  std::unique_ptr<glslang::TReflection> reflection;
};

/// Keeps other threads from the shaders of a program, which may be in their programs too.
[[nodiscard]] inline std::vector<std::unique_lock<std::mutex>> lock_shaders(
    std::span<const std::list<glslang::TShader*>> stages) {
  // In the order of their addresses, so that two programs cannot wait for each other.
  std::set<std::mutex*> mutexes;
  for (const std::list<glslang::TShader*>& shaders : stages) {
    for (const glslang::TShader* shader : shaders) mutexes.insert(&shader->getIntermediate()->mutex);
  }
  std::vector<std::unique_lock<std::mutex>> locks;
  locks.reserve(mutexes.size());
  for (std::mutex* mutex : mutexes) locks.emplace_back(*mutex);
  return locks;
}

}  // namespace glslang_ext::replacement
