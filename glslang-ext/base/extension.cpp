#include "glslang-ext/base/extension.h"

#include <algorithm>
#include <initializer_list>

namespace glslx {
namespace {

/// Holds no pointers, so that the table needs no relocation at start-up.
struct Row {
  consteval Row(std::string_view full_name, uint16_t desktop, uint16_t es, std::initializer_list<Extension> others)
      : name_size(static_cast<uint8_t>(full_name.size())),
        implied_count(static_cast<uint8_t>(others.size())),
        macro_from_desktop(desktop),
        macro_from_es(es) {
    std::copy(full_name.begin(), full_name.end(), name_bytes);
    std::copy(others.begin(), others.end(), implied);
  }
  constexpr std::string_view name() const { return {name_bytes, name_size}; }

  char name_bytes[51] = {};
  uint8_t name_size;
  uint8_t implied_count;
  uint16_t macro_from_desktop;
  uint16_t macro_from_es;
  Extension implied[12] = {};
};

using enum Extension;

constexpr Row kRows[] = {
#define EXTENSION(name, desktop, es, ...) {"GL_" #name, desktop, es, {__VA_ARGS__}},
#include "glslang-ext/base/extensions.def"
#undef EXTENSION
};
static_assert(std::is_sorted(std::begin(kRows), std::end(kRows),
                             [](const Row& a, const Row& b) { return a.name() < b.name(); }));

constexpr OpenGlExtension kOpenGlExtensions[] = {
    {"GL_3DL_array_objects", ""},
    {"GL_ARB_bindless_texture", "index an array of descriptors, with GL_EXT_nonuniform_qualifier"},
};

const Row& row_of(Extension extension) { return kRows[static_cast<size_t>(extension)]; }

}  // namespace

std::string_view name_of(Extension extension) { return row_of(extension).name(); }

std::optional<Extension> find_extension(std::string_view name) {
  const Row* row =
      std::partition_point(std::begin(kRows), std::end(kRows), [&](const Row& other) { return other.name() < name; });
  if (row == std::end(kRows) || row->name() != name) return std::nullopt;
  return static_cast<Extension>(row - std::begin(kRows));
}

std::span<const Extension> implied_by(Extension extension) {
  const Row& row = row_of(extension);
  return {row.implied, row.implied_count};
}

const OpenGlExtension* find_opengl_extension(std::string_view name) {
  const OpenGlExtension* row =
      std::ranges::find_if(kOpenGlExtensions, [&](const OpenGlExtension& each) { return name == each.name; });
  return row == std::end(kOpenGlExtensions) ? nullptr : row;
}

bool has_macro(Extension extension, LanguageVersion version) {
  const Row& row = row_of(extension);
  return version.at_least(row.macro_from_desktop, row.macro_from_es);
}

}  // namespace glslx
