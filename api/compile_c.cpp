#include "glslang_ext/compile_c.h"

#include "api/c_options.h"
#include "api/c_result.h"

namespace glslang_ext::c {
namespace {

const glslang_ext_result* run_on_sources(Fallback step, const glslang_ext_source* first, size_t count,
                                         const glslang_ext_options* given) {
  return or_nothing([&] {
    ArgumentReader reader;
    const std::vector<Source> sources = reader.sources(first, count);
    const Options options = reader.options(given);
    return hand_over(reader.invalid_field().empty() ? step(sources, options) : reader.failure());
  });
}

std::vector<Result> link_units(const glslang_ext_unit* first, size_t count, const glslang_ext_options* given) {
  ArgumentReader reader;
  std::vector<Unit> units;
  for (const glslang_ext_unit& unit : reader.list(first, count, "units")) {
    units.push_back({reader.stage(unit.stage, "stage"), reader.sources(unit.sources, unit.source_count)});
  }
  const Options options = reader.options(given);
  if (!reader.invalid_field().empty()) return {reader.failure()};
  return link(units, options, static_cast<Matching>(with_all_fields(given).matching));
}

}  // namespace
}  // namespace glslang_ext::c

const glslang_ext_result* glslang_ext_compile(const glslang_ext_source* sources, size_t source_count,
                                              const glslang_ext_options* options) {
  return glslang_ext::c::run_on_sources(glslang_ext::compile, sources, source_count, options);
}

const glslang_ext_result* glslang_ext_preprocess(const glslang_ext_source* sources, size_t source_count,
                                                 const glslang_ext_options* options) {
  return glslang_ext::c::run_on_sources(glslang_ext::preprocess, sources, source_count, options);
}

size_t glslang_ext_link(const glslang_ext_unit* units, size_t unit_count, const glslang_ext_options* options,
                        const glslang_ext_result** results) {
  if (unit_count == 0 || results == nullptr) return 0;
  return glslang_ext::c::or_nothing([&] {
    std::vector<glslang_ext::Result> linked = glslang_ext::c::link_units(units, unit_count, options);
    const size_t count = linked.size();
    glslang_ext::c::hand_over(std::move(linked), results);
    return count;
  });
}

const char* glslang_ext_version() { return GLSLANG_EXT_VERSION; }
