#include "gtests/fuzz/seeds.h"

#include <algorithm>
#include <stdexcept>

#include "gtests/fuzz/input.h"
#include "gtests/fuzz/mutate_input.h"
#include "gtests/fuzz/options.h"
#include "gtests/support/files.h"
#include "gtests/support/paths.h"
#include "gtests/support/pattern.h"
#include "gtests/support/shader_file.h"

namespace glslx::test {
namespace {

namespace fs = std::filesystem;

/// Enough for any target's options.
constexpr size_t kChoiceCount = 40;

std::vector<ShaderFile> seed_shaders() {
  std::vector<ShaderFile> shaders = all_test_shaders();
  for (const std::string& name : emulated_shaders()) shaders.emplace_back(name);
  return shaders;
}

std::string unit_of(const ShaderFile& shader) {
  return shader.path().extension().string().substr(1) + "\n" + read_file(shader.path());
}

std::string joined(const std::string& unit, const std::string& next) {
  return unit + std::string(kUnitSeparator) + next;
}

/// Moves what stands between the #version line and `main` into a file.
std::string with_include(const std::string& unit) {
  const size_t start = unit.find('\n', unit.find("#version"));
  const size_t end = unit.find("\nvoid main");
  if (start >= end || end == std::string::npos) return unit;
  return joined(unit.substr(0, start) + "\n#extension GL_GOOGLE_include_directive : enable\n#include \"a.inc\"" +
                    unit.substr(end),
                "a.inc" + unit.substr(start, end - start) + "\n");
}

/// The first unit has the functions, and the second the same globals and a `main` that calls the old one.
std::string as_two_units(const std::string& unit) {
  const size_t main = unit.find("void main");
  if (main == std::string::npos) return unit;
  std::string globals = unit.substr(0, main);
  const Pattern definition(R"(^\w+ \w+\([^()]*\) \{)");
  for (const std::string& line : split_lines(globals)) {
    if (definition.found_in(line)) globals.resize(std::min(globals.size(), globals.find(line)));
  }
  return joined(std::string(unit).replace(main, 9, "void work"), globals + "void work();\nvoid main() { work(); }\n");
}

/// A scene holds its stages under macros, and preprocessing takes one out.
std::string pipeline_of(const fs::path& scene) {
  constexpr std::pair<const char*, const char*> kMacros[] = {
      {"VERTEX", "vert"},       {"CONTROL", "tesc"},  {"EVALUATION", "tese"},   {"GEOMETRY", "geom"},
      {"TASK", "task"},         {"MESH", "mesh"},     {"FRAGMENT", "frag"},     {"RAY_GENERATION", "rgen"},
      {"INTERSECTION", "rint"}, {"ANY_HIT", "rahit"}, {"CLOSEST_HIT", "rchit"}, {"MISS", "rmiss"},
      {"CALLABLE", "rcall"},    {"COMPUTE", "comp"}};
  const std::string text = read_file(scene);
  const auto has = [&](const std::string& macro) { return text.find("#ifdef " + macro + "\n") != std::string::npos; };
  std::string units;
  if (has("FRAGMENT") && !has("VERTEX") && !has("MESH")) units = unit_of(ShaderFile("drawing/plain.vert"));
  for (const auto& [macro, ending] : kMacros) {
    if (!has(macro)) continue;
    glslang_ext::Options options;
    options.macros = {glslang_ext::Macro::define(macro)};
    options.include_without_extension = true;
    options.include = [&](const glslang_ext::IncludeRequest& request) {
      return glslang_ext::IncludedFile{std::string(request.path), read_file(scene.parent_path() / request.path)};
    };
    const glslang_ext::Result result = glslang_ext::preprocess({{"scene", text}}, options);
    if (result.text.empty()) throw std::runtime_error("cannot preprocess " + scene.string());
    const std::string unit = ending + ("\n" + result.text);
    units = units.empty() ? unit : joined(units, unit);
  }
  return units;
}

Seeds programs() {
  Seeds seeds;
  for (const char* folder : {"drawing", "tracing"}) {
    for (const fs::path& scene : files_in(fs::path(kTestDir) / folder, ".glsl"))
      seeds[folder + ("-" + scene.filename().string())] = pipeline_of(scene);
  }
  // No scene has uniforms outside blocks.
  for (const char* fragment : {"relaxed-counters.frag", "relaxed-samplers-in-structs.frag"})
    seeds[fragment] = joined(unit_of(ShaderFile("relaxed-uniforms.vert")), unit_of(ShaderFile(fragment)));
  std::string previous;
  for (const ShaderFile& shader : all_test_shaders()) {
    if (shader.path().extension() == ".comp" || !shader.must_compile()) continue;
    const std::string name = shader.path().filename();
    const std::string unit = unit_of(shader);
    seeds["split-" + name] = as_two_units(unit);
    // This one is often of another stage.
    if (!previous.empty()) seeds["paired-" + name] = joined(unit, previous);
    previous = unit;
  }
  return seeds;
}

char choice(size_t number) { return static_cast<char>('0' + number); }

/// `first(random)` gives the first choices of each seed.
template <class First>
Seeds add_choices(Seeds seeds, uint32_t one_in, First first) {
  for (auto& [name, bytes] : seeds) {
    Random random = random_for(name);
    const std::string start = first(random);
    bytes = with_choices(start + random_choices(kChoiceCount, one_in, random), bytes);
  }
  return seeds;
}

std::string no_choices(Random&) { return ""; }

constexpr size_t kSubgroupSizes = 6;
std::string emulate_at_size(size_t size) { return {choice(0), choice(0), choice(size)}; }
std::string choose_for_device(size_t device) { return {choice(1), choice(device), choice(0)}; }

std::string any_size(Random& random) { return emulate_at_size(random.below(kSubgroupSizes)); }
std::string any_device(Random& random) { return choose_for_device(random.below(fuzzed_devices().size())); }

/// Two families of matrices. Most devices can split the first, and none has the second.
constexpr std::string_view kTwoFamilies = R"(#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
layout(local_size_x = 128) in;
layout(binding = 0) readonly buffer In { uint words[]; };
layout(binding = 1) buffer Out { float floats[]; };
void main() {
  coopmat<float16_t, gl_ScopeSubgroup, 32, 32, gl_MatrixUseA> a;
  coopmat<float16_t, gl_ScopeSubgroup, 32, 16, gl_MatrixUseB> b;
  coopmat<float, gl_ScopeSubgroup, 32, 16, gl_MatrixUseAccumulator> c;
  coopMatLoad(a, words, 0, 16, gl_CooperativeMatrixLayoutRowMajor);
  coopMatLoad(b, words, 512, 16, gl_CooperativeMatrixLayoutColumnMajor);
  coopMatLoad(c, floats, 0, 16, gl_CooperativeMatrixLayoutRowMajor);
  coopMatStore(coopMatMulAdd(a, b, c), floats, 0, 16, gl_CooperativeMatrixLayoutRowMajor);
  coopmat<float, gl_ScopeSubgroup, 3, 4, gl_MatrixUseAccumulator> odd;
  coopMatLoad(odd, floats, 512, 4, gl_CooperativeMatrixLayoutRowMajor);
  coopMatStore(odd * 2.0, floats, 512, 4, gl_CooperativeMatrixLayoutRowMajor);
}
)";

void add_each_device_and_size(std::string_view body, Seeds& seeds) {
  for (size_t size = 0; size < kSubgroupSizes; ++size)
    seeds["size-" + std::to_string(size)] = with_choices(emulate_at_size(size), body);
  for (size_t device = 0; device < fuzzed_devices().size(); ++device)
    seeds["device-" + std::to_string(device)] = with_choices(choose_for_device(device), body);
}

bool has_something_to_emulate(const ShaderFile& shader) {
  const std::string text = read_file(shader.path());
  return Pattern("(?i)coopmat|bfloat16|float_?e[2-5]m").found_in(text) &&
         text.find("// expect: error") == std::string::npos;
}

/// Each body comes once for `Emulate`, and once for `Auto`.
Seeds emulated_both_ways(const Seeds& bodies) {
  Seeds seeds = add_choices(bodies, 16, any_size);
  for (const auto& [name, bytes] : add_choices(bodies, 16, any_device)) seeds["device-for-" + name] = bytes;
  return seeds;
}

std::string bytes_of_module(const Words& words) {
  return {reinterpret_cast<const char*>(words.data()), words.size() * sizeof(uint32_t)};
}

}  // namespace

Random random_for(std::string_view name) {
  uint32_t number = 0;
  for (const unsigned char letter : name) number = number * 31 + letter;
  return Random(number);
}

Seeds source_seeds() {
  Seeds seeds;
  for (const ShaderFile& shader : seed_shaders()) {
    const std::string name = shader.path().filename();
    seeds[name] = random_for("include " + name).one_in(8) ? with_include(unit_of(shader)) : unit_of(shader);
  }
  seeds = add_choices(seeds, 8, no_choices);
  // Some stages have few valid shaders, and random options may refuse them all.
  for (const ShaderFile& shader : all_test_shaders()) {
    const std::string ending = shader.path().extension();
    if (ending != ".comp" && ending != ".vert" && ending != ".frag" && shader.must_compile())
      seeds["plain-" + shader.path().filename().string()] = with_choices("", unit_of(shader));
  }
  return seeds;
}

Seeds link_seeds() {
  const Seeds bodies = programs();
  Seeds seeds = add_choices(bodies, 4, no_choices);
  // The sixth choice is the relaxed rules, and the seventh link-time optimisation.
  for (const auto& [name, units] : bodies) {
    if (name.starts_with("relaxed-")) seeds[name] = with_choices("000001", units);
    if (name.starts_with("drawing-")) seeds["optimised-" + name] = with_choices("0000001", units);
    if (name.starts_with("tracing-")) seeds["plain-" + name] = with_choices("", units);
  }
  return seeds;
}

Seeds emulation_seeds() {
  Seeds bodies;
  for (const ShaderFile& shader : seed_shaders()) {
    if (has_something_to_emulate(shader)) bodies[shader.path().filename()] = unit_of(shader);
  }
  Seeds seeds = emulated_both_ways(bodies);
  add_each_device_and_size(kTwoFamilies, seeds);
  return seeds;
}

Seeds replacement_seeds() {
  Seeds seeds = programs();
  for (const ShaderFile& shader : all_test_shaders()) {
    const std::string name = shader.path().filename();
    if (random_for("include " + name).one_in(8)) seeds[name] = with_include(unit_of(shader));
  }
  // Any interface, with Vulkan 1.3 and its newest SPIR-V. The handles reach little, so they get few seeds.
  return add_choices(seeds, 2, [](Random& random) {
    return std::string{choice(random.one_in(10) ? 3 : random.below(3)), choice(0), choice(0)};
  });
}

Seeds module_seeds() {
  Seeds emulated;
  Seeds others;
  for (const auto& path : files_in(fs::path(kTestDir) / "modules", ".spv")) others[path.filename()] = read_file(path);
  for (const ShaderFile& shader : seed_shaders()) {
    const Words words = shader.library_job().with_matrices_as_written().compile(glslang_ext::compile).words;
    if (words.empty()) continue;
    (has_something_to_emulate(shader) ? emulated : others)[shader.path().filename().string() + ".spv"] =
        bytes_of_module(words);
  }
  Seeds seeds = emulated_both_ways(emulated);
  seeds.merge(add_choices(others, 16, any_size));
  add_each_device_and_size(bytes_of_module(glslang_ext::compile({{"a", kTwoFamilies}}).words), seeds);
  return seeds;
}

Seeds npy_seeds() {
  Seeds seeds;
  for (const auto& path : files_in(fs::path(kTestDir) / "arrays", ".npy")) seeds[path.filename()] = read_file(path);
  return seeds;
}

}  // namespace glslx::test
