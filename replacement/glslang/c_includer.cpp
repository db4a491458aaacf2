#include "replacement/glslang/c_includer.h"

#include <array>
#include <cstdio>
#include <optional>
#include <string>
#include <vector>

#include "replacement/common/messages.h"

namespace glslang_ext::replacement {
namespace {

class CallbackIncluder final : public glslang::TShader::Includer {
 public:
  explicit CallbackIncluder(const glslang_input_t& input)
      : callbacks_(input.callbacks), context_(input.callbacks_ctx) {}

  IncludeResult* includeSystem(const char* path, const char* includer, size_t depth) override {
    return ask(callbacks_.include_system, path, includer, depth);
  }
  IncludeResult* includeLocal(const char* path, const char* includer, size_t depth) override {
    return ask(callbacks_.include_local, path, includer, depth);
  }
  void releaseInclude(IncludeResult* result) override {
    if (callbacks_.free_include_result != nullptr)
      callbacks_.free_include_result(context_, static_cast<glsl_include_result_t*>(result->userData));
    delete result;
  }

 private:
  IncludeResult* ask(glsl_include_local_func callback, const char* path, const char* includer, size_t depth) {
    glsl_include_result_t* found = callback != nullptr ? callback(context_, path, includer, depth) : nullptr;
    if (found == nullptr) return nullptr;
    return new IncludeResult(std::string(text_of(found->header_name)), found->header_data, found->header_length, found);
  }

  glsl_include_callbacks_t callbacks_;
  void* context_;
};

std::optional<std::string> read_whole_file(const std::string& path) {
  std::FILE* file = std::fopen(path.c_str(), "rb");
  if (file == nullptr) return std::nullopt;
  std::string text;
  std::array<char, 4096> buffer{};
  while (const size_t size = std::fread(buffer.data(), 1, buffer.size(), file)) text.append(buffer.data(), size);
  const bool has_failed = std::ferror(file) != 0;
  std::fclose(file);
  return has_failed ? std::nullopt : std::optional(std::move(text));
}

/// Looks beside the including file, then beside each file that led to it, and last in the working directory.
class FileIncluder final : public glslang::TShader::Includer {
 public:
  IncludeResult* includeLocal(const char* path, const char*, size_t depth) override {
    folders_.resize(depth);
    for (size_t index = depth; index-- > 0;) {
      const std::string name = folders_[index] + "/" + path;
      std::optional<std::string> text = read_whole_file(name);
      if (!text) continue;
      folders_.push_back(name.substr(0, name.find_last_of("/\\")));
      auto* kept = new std::string(std::move(*text));
      return new IncludeResult(name, kept->data(), kept->size(), kept);
    }
    return nullptr;
  }

  void releaseInclude(IncludeResult* result) override {
    delete static_cast<std::string*>(result->userData);
    delete result;
  }

 private:
  std::vector<std::string> folders_{"."};
};

}  // namespace

std::unique_ptr<glslang::TShader::Includer> includer_for(const glslang_input_t& input) {
  if (input.callbacks.include_local == nullptr && input.callbacks.include_system == nullptr)
    return std::make_unique<FileIncluder>();
  return std::make_unique<CallbackIncluder>(input);
}

}  // namespace glslang_ext::replacement
