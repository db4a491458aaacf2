// Writing modules and the logger's messages.

#include <glslang/SPIRV/GlslangToSpv.h>
#include <glslang/SPIRV/disassemble.h>

#include <algorithm>
#include <cstdio>

#include "api/hex_text.h"
#include "replacement/glslang/spirv.h"

namespace {

bool write_file(const char* path, const void* bytes, size_t size) {
  std::FILE* file = std::fopen(path, "wb");
  const bool is_written = file != nullptr && (size == 0 || std::fwrite(bytes, 1, size, file) == size);
  if (file != nullptr && std::fclose(file) == 0 && is_written) return true;
  std::printf("ERROR: cannot write the file %s\n", path);
  return false;
}

void add_once(const std::string& text, std::vector<std::string>& texts) {
  if (std::ranges::count(texts, text) == 0) texts.push_back(text);
}

}  // namespace

namespace glslang {

bool OutputSpvBin(const std::vector<unsigned>& spirv, const char* path) {
  return write_file(path, spirv.data(), spirv.size() * sizeof(unsigned));
}

bool OutputSpvHex(const std::vector<unsigned>& spirv, const char* path, const char* name) {
  const std::string text = glslang_ext::as_hex_text(spirv, name != nullptr ? name : "");
  return write_file(path, text.data(), text.size());
}

}  // namespace glslang

namespace spv {

void Disassemble(std::ostream& out, const std::vector<unsigned>& words) {
  out << glslang_ext::replacement::assembly_of(words);
}

void SpvBuildLogger::tbdFunctionality(const std::string& what) { add_once(what, tbdFeatures); }
void SpvBuildLogger::missingFunctionality(const std::string& what) { add_once(what, missingFeatures); }

std::string SpvBuildLogger::getAllMessages() const {
  std::string all;
  const auto add = [&](const char* label, const std::vector<std::string>& texts) {
    for (const std::string& text : texts) all.append(label).append(text).append("\n");
  };
  add("TBD functionality: ", tbdFeatures);
  add("Missing functionality: ", missingFeatures);
  add("warning: ", warnings);
  add("error: ", errors);
  return all;
}

}  // namespace spv
