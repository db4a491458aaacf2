#include "SPIRV/reflect/vulkan_formats.h"

#include "SPIRV/module/inspect.h"

namespace glslx::spirv::reflection {
namespace {

enum class NumberKind : uint8_t { Other, Unsigned, Signed, Float };

struct FormatRow {
  char name[26];
  uint8_t value;
  uint8_t image_format;
  NumberKind kind;
  uint8_t bits;
  uint8_t components;
};

constexpr FormatRow kFormatRows[] = {
#define FORMAT(name, value, image_format, kind, bits, components) \
  {#name, value, word(ImageFormat::image_format), NumberKind::kind, bits, components},
#include "SPIRV/reflect/vulkan_formats.def"
#undef FORMAT
};

}  // namespace

uint32_t vulkan_format_of(ImageFormat format) {
  for (const FormatRow& row : kFormatRows) {
    if (row.image_format == word(format) && format != ImageFormat::Unknown) return row.value;
  }
  return 0;
}

uint32_t vulkan_format_of(const Module& module, ResultId scalar, uint64_t components) {
  const Instruction& type = module.definition_of(scalar);
  if (width_of(module, type) == 0 || encoding_of(module, type)) return 0;
  const NumberKind integer = module.operands(type)[1] != 0 ? NumberKind::Signed : NumberKind::Unsigned;
  const NumberKind kind = type.opcode == Op::TypeFloat ? NumberKind::Float : integer;
  for (const FormatRow& row : kFormatRows) {
    if (row.kind == kind && row.bits == width_of(module, type) && row.components == components) return row.value;
  }
  return 0;
}

std::string vulkan_format_name(uint32_t format) {
  for (const FormatRow& row : kFormatRows) {
    if (row.value == format) return std::string("VK_FORMAT_") + row.name;
  }
  return "";
}

}  // namespace glslx::spirv::reflection
