#include <gtest/gtest.h>

#include <algorithm>
#include <cctype>
#include <set>
#include <span>
#include <utility>

#include "glslang-ext/builtins/footprint.h"
#include "glslang-ext/builtins/function.h"
#include "glslang-ext/builtins/image.h"
#include "glslang-ext/tree/print.h"
#include "gtests/builtins/effects.h"
#include "gtests/builtins/written_calls.h"
#include "gtests/support/compile.h"
#include "gtests/support/files.h"
#include "gtests/support/pattern.h"
#include "gtests/support/upstream.h"

namespace glslx::test {
namespace {

/// Three patterns. Each call whose label matches must differ from upstream in the stated parts of the effects, and in
/// no others.
struct Difference {
  const char* calls;
  const char* ours;
  const char* upstream;
  const char* reason;
};

constexpr const char* kRefusal = "(?s).*no matching overloaded function.*";

constexpr Difference kDifferences[] = {
    {R"(^(memoryBarrier|groupMemoryBarrier|subgroupBarrier|subgroupMemoryBarrier)\(\))", "2376", "3400",
     "Upstream adds AtomicCounterMemory, which Vulkan ignores"},
    {R"(^(?!\w*(Size|Levels|Samples|Query|Atomic|Footprint)|fragment)\w+\([iu](sampler|texture|image|subpass))", "",
     "[| ](Sign|Zero)Extend", "The sampled type already says how a texel is extended"},
    {R"(^textureProj\w*\(\w*sampler1D\w*, \w*vec4)", R"(VectorShuffle\(f32x2 b_\w+ b_\w+ 0 3\))",
     R"(CompositeInsert\(f32x4 CompositeExtract\(f32 b_\w+ 3\) b_\w+ 1\))", "Either puts the divisor second"},
    {R"(^textureProj\w*\(f16sampler1DShadow, f16vec3)", R"(VectorShuffle\(f32x2 b_\w+ b_\w+ 0 2\))",
     R"(CompositeInsert\(f32x3 CompositeExtract\(f32 b_\w+ 2\) b_\w+ 1\))", "Either puts the divisor second"},
    {R"(^textureProj\w*\(\w*sampler2D\w*, \w*vec4)", R"(VectorShuffle\(f32x3 b_\w+ b_\w+ 0 1 3\))",
     R"(CompositeInsert\(f32x4 CompositeExtract\(f32 b_\w+ 3\) b_\w+ 2\))", "Either puts the divisor third"},
    {R"(^coop(Mat|Vec)(Load|Store)(NV)?\(\w+, \w+\.at,)", "", " None", "An empty memory operand can be left out"},
    {R"(^frexp\(.+, (vector<)?(int16_t|i16vec))", R"(SConvert\(\w+ |i32|(?<=1\))\))", R"(\bi16)",
     "An exponent of 16 bits in the instruction would need SPV_AMD_gpu_shader_int16"},
    {R"(^debugPrintfEXT\("%f", h\))", R"(FConvert\(f32 h\))", R"(\bh\b)",
     "A format has no conversion for 16-bit floats"},
    {R"(^dot\(bfloat16_t,)", R"(FConvert\(BFloat16KHR FMul\(f32 .*)", R"(FMul\(BFloat16KHR .*)",
     "SPIR-V has no product of bfloat16 scalars"},
    {R"(^(dFd[xy]|fwidth)\w*\((vector<)?f(loat)?16)",
     R"(FConvert\(f16\w* (?=[DF])|f32\w* FConvert\(f32\w* |(?<=\)\))\)|(?<=\))\)(?=\)))", R"(\bf16(x\d)? )",
     "A derivative of 16 bits would need SPV_AMD_gpu_shader_half_float"},
    {R"(^texture\(samplerCubeArrayShadow, vec4, float, float\))", " Bias d_float", "", "Upstream drops this bias"},
    {R"(^(dFd[xy]|fwidth)\w*\((vector<)?d)", R"(FConvert\(f64\w* (?=[DF])|f32\w* FConvert\(f32\w* |(?<=\))\))",
     R"(\bf64(x\d)? )", "Vulkan has no derivative of a double"},
    {R"(^interpolateAt\w+\(d)", R"(a_\w+)", R"(ExtInst\(f64.*)", "An input of doubles is flat"},
    {R"(^(bitfield\w+|bitCount|find[LM]SB)\((vector<)?[iu]\w*(8|16))", R"(\w+\(.*(Bit[FRC]\w+\(|ExtInst\()[iu]32.*)",
     R"((Bit[FRC]\w+|ExtInst)\([iu](8|16).*)", "Vulkan has these only for 32 bits; `Folding` checks the values"},
    {R"(^ballotARB)", R"(VectorShuffle\(u32x2 (SubgroupBallotKHR\(u32x4 a_bool\) ){2}0 1\))",
     R"(CompositeConstruct\(u32x2( CompositeExtract\(u32 SubgroupBallotKHR\(u32x4 a_bool\) [01]\)){2}\))",
     "Either takes the first two words"},
    {R"(^\w+\(_*samplerExternal)", R"(\w+ = Image\w+\(.*\n)", kRefusal,
     "Upstream has the external samplers for Vulkan, but none of their functions"},
    {R"(^(modf|uaddCarry|usubBorrow)\(vector<)", "",
     "tempReturn\ntempReturn = ", "Upstream passes the result through a variable"},
    {R"(^textureFootprint\w+\([iu]sampler)", R"((?s).*ImageSampleFootprintNV.*)", kRefusal,
     "The extension has these for integer samplers too"},
    {R"(^halfBitsToInt16\(f16vec3\))", R"(\w+ = Bitcast\(i16x3 a_f16vec3\)\n)", kRefusal,
     "Upstream lacks this one size"},
    {R"(^\w+\(coopvecNV<(double|u?int64_t))", R"(\w+ = ExtInst\(.* (Step|Fma|[FSU](Min|Max|Clamp)) a_\w+ b_.*\n)",
     kRefusal, "The extension has these functions wherever the component type has them"},
};

/// What the types of the arguments need, and the scopes of atomic functions. A row adds its own extension.
constexpr std::string_view kOverloadPrelude = R"(#version 460
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_shader_subgroup_extended_types_int8 : require
#extension GL_EXT_shader_subgroup_extended_types_int16 : require
#extension GL_EXT_shader_subgroup_extended_types_int64 : require
#extension GL_EXT_shader_subgroup_extended_types_float16 : require
#extension GL_EXT_float_e4m3 : require
#extension GL_EXT_float_e5m2 : require
#extension GL_EXT_shader_image_int64 : require
#extension GL_EXT_samplerless_texture_functions : require
#extension GL_EXT_shader_atomic_int64 : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_long_vector : require
#extension GL_EXT_texture_shadow_lod : require
#extension GL_AMD_gpu_shader_half_float_fetch : require
#extension GL_AMD_texture_gather_bias_lod : require
)";

struct Call {
  std::string label;  ///< Such as `min(vec2, float)`. A written call is its own label.
  std::string statement;
  std::vector<std::string> declarations;
};

std::vector<Call> written_calls(std::string_view name) {
  std::vector<Call> calls;
  for (const auto& [declarations, statements] : kWrittenCalls) {
    for (const std::string& line : split_lines(statements)) {
      if (line.find(" " + std::string(name) + "(") == std::string::npos) continue;
      const std::string statement = line.substr(line.find_first_not_of(' '));
      calls.push_back({statement, statement, {std::string(declarations)}});
    }
  }
  return calls;
}

/// Every image, texture and sampler type that has a keyword.
std::set<std::string> opaque_names() {
  std::set<std::string> names{"samplerExternalOES", "__samplerExternal2DY2YEXT"};
  for (const ScalarInfo& texel : kScalarInfo) {
    for (const char* kind : {"image", "texture", "sampler", "subpassInput", "attachmentEXT"}) {
      for (const char* shape : {"", "MS", "1D", "2D", "3D", "Cube", "2DRect", "Buffer", "2DMS"}) {
        for (const char* suffix : {"", "Array", "Shadow", "ArrayShadow"}) {
          const std::string name = std::string(texel.prefix) + kind + shape + suffix;
          if (parse_opaque_name(name)) names.insert(name);
        }
      }
    }
  }
  return names;
}

/// The values of a function's `const` parameters, last first. They differ, so that a mix-up shows.
std::vector<std::string> constant_arguments(const BuiltinFunction& row, Stage stage) {
  const char* scope = kWorkgroupStages.has(stage) ? "gl_ScopeWorkgroup" : "gl_ScopeDevice";
  const auto ordered = [&](const char* semantics) -> std::vector<std::string> {
    return {scope, "gl_StorageSemanticsBuffer | gl_StorageSemanticsImage", semantics};
  };
  std::vector<std::string> values = ordered("gl_SemanticsAcquireRelease");
  const auto is_image = [&](ImageRule rule) { return row.takes_image() && row.image_rule == rule; };
  if (row.rule == Rule::SubgroupCluster) return {"4u"};
  if (row.rule == Rule::InvocationSwizzle)
    return {row.signature.parameters[1].rows == 4 ? "uvec4(3, 0, 1, 2)" : "uvec3(31, 4, 7)"};
  if (row.rule == Rule::VertexParameter) return {"2u"};
  if (row.rule == Rule::Ray) return {"true"};
  if (row.rule == Rule::Stream || is_image(ImageRule::TextureGather) || is_image(ImageRule::PatternGather))
    return {"2"};
  if (row.rule == Rule::AtomicLoad || is_image(ImageRule::ImageAtomicLoad)) {
    values = ordered("gl_SemanticsAcquire");
  } else if (row.rule == Rule::AtomicStore || is_image(ImageRule::ImageAtomicStore)) {
    values = ordered("gl_SemanticsRelease");
  } else if (row.rule == Rule::BarrierArrive || row.rule == Rule::BarrierWait) {
    values = ordered(row.rule == Rule::BarrierArrive ? "gl_SemanticsRelease" : "gl_SemanticsAcquire");
    values.insert(values.begin(), "gl_ScopeSubgroup");
  } else if (row.rule == Rule::ControlBarrier) {
    values.insert(values.begin(), "gl_ScopeSubgroup");
  } else {
    values.insert(values.end(), {"gl_StorageSemanticsBuffer", "gl_SemanticsAcquire"});
  }
  std::ranges::reverse(values);
  return values;
}

/// Empty for what `#version 460` has.
std::string extension_line(Feature feature) {
  const FeatureGate& gate = gate_of(feature);
  return gate.desktop != 0 ? "" : "#extension " + std::string(name_of(gate.extensions()[0])) + " : require\n";
}

/// The qualifier of the variable whose location a parameter takes, if it takes one.
std::string ray_storage(const BuiltinFunction& row, Passing passing) {
  const std::string suffix = row.feature == Feature::RayTracingNv ? "NV" : "EXT";
  if (passing == Passing::Payload) return "rayPayload" + suffix;
  if (passing == Passing::Callable) return "callableData" + suffix;
  if (passing != Passing::Attributes) return "";
  return std::string_view(row.name).ends_with("NV") ? "hitObjectAttributeNV" : "hitObjectAttributeEXT";
}

/// Makes calls from the tables. Each argument is a global that the shader never writes, so nothing folds.
class CallMaker {
 public:
  CallMaker() {
    declare_footprints(names_, types());
    for (const std::string& name : opaque_names()) first_types_.push_back(types().opaque(*parse_opaque_name(name)));
    for (uint32_t scalar = 0; scalar < kScalarCount; ++scalar) {
      first_types_.push_back(types().coop_vector(static_cast<Scalar>(scalar), Extent::literal(5)));
    }
  }

  std::vector<Call> calls_of(BuiltinId id, Stage stage) {
    const BuiltinFunction& row = builtin_function(id);
    std::vector<BuiltinOverload> overloads;
    if (row.follows_argument()) {
      for (const TypeId first : first_types_) expand_overloads(id, first, types(), overloads);
    } else if (row.signature.is_given) {
      expand_overloads(id, kVoidType, types(), overloads);
      expand_long_overloads(id, Extent::literal(5), types(), overloads);
    }
    std::vector<Call> calls = written_calls(row.name);
    if (!calls.empty()) {
      EXPECT_GE(calls.size(), overloads.size()) << "written_calls.h lacks an overload of " << row.name;
      return calls;
    }
    calls.reserve(overloads.size());
    for (const BuiltinOverload& overload : overloads) {
      const bool reads_attachment =
          row.takes_image() && types().is_opaque(overload.parameters[0], OpaqueKind::Attachment);
      if (reads_attachment && stage != Stage::Fragment) continue;
      if (!overload.has_bias || stage == Stage::Fragment) calls.push_back(call_of(row, overload, stage));
    }
    return calls;
  }

 private:
  Types& types() { return program_.types; }

  Call call_of(const BuiltinFunction& row, const BuiltinOverload& overload, Stage stage) {
    Call call;
    row_ = &row;
    std::vector<std::string> constants = constant_arguments(row, stage);
    for (uint32_t i = 0; i < overload.parameter_count; ++i) {
      const TypeId type = overload.parameters[i];
      std::string argument = row.takes_image() ? texel_offset(row, overload, i) : "";
      if (overload.passing[i] == Passing::Constant) {
        argument = constants.at(constants.size() - 1);
        constants.pop_back();
      } else if (const std::string storage = ray_storage(row, overload.passing[i]); !storage.empty()) {
        // The locations differ, so that a mix-up shows.
        argument = std::to_string(static_cast<int>(overload.passing[i]));
        call.declarations.push_back("layout(location = " + argument + ") " + storage + " vec4 data" + argument + ";");
      } else if (argument.empty()) {
        argument = declare(call, std::string(1, static_cast<char>('a' + i)), type, overload.passing[i]);
      }
      call.label += (i == 0 ? "" : ", ") + print(program_, type);
      call.statement += (i == 0 ? "" : ", ") + argument;
    }
    call.label = row.name + ("(" + call.label + ")");
    call.statement = row.name + ("(" + call.statement + ");");
    if (overload.result != kVoidType) {
      call.statement.insert(0, declare(call, "result", overload.result, Passing::Out) + " = ");
    }
    return call;
  }

  /// Empty unless the parameter is an offset that must be constant.
  std::string texel_offset(const BuiltinFunction& row, const BuiltinOverload& overload, uint32_t index) {
    const ImageRole role = image_roles(row, types().opaque_of(overload.parameters[0]),
                                       types()[overload.parameters[index == 0 ? 0 : 1]].scalar)[index];
    if (role == ImageRole::Offsets) return "ivec2[](ivec2(1, 2), ivec2(3, 4), ivec2(5, 6), ivec2(-7, -8))";
    if (role != ImageRole::Offset || row.image_rule == ImageRule::TextureGather) return "";
    return print(program_, overload.parameters[index]) + "(ivec3(1, -2, 3))";
  }

  /// Returns the expression for a global, which all calls with this role and type share.
  std::string declare(Call& call, const std::string& role, TypeId type, Passing passing) {
    const std::string spelling = print(program_, type);
    std::string name = role + "_" + (types()[type].is_coop_vector() ? info(types()[type].scalar).name : spelling);
    std::erase_if(name, [](char letter) { return letter != '_' && std::isalnum(letter) == 0; });
    if (spelling.starts_with("__")) name.erase(role.size(), 2);
    const std::string binding = "layout(binding = " + std::to_string(type.index) + ") ";
    if (passing == Passing::Atomic) {
      call.declarations.push_back(binding + "buffer Block_" + name + " { " + spelling + " at; } " + name + ";");
      return name + ".at";
    }
    const std::string location = "layout(location = " + std::to_string(2 * type.index) +
                                 (row_->rule == Rule::VertexParameter ? ") __explicitInterpAMD " : ") flat ");
    const std::string storage = passing == Passing::Handle  ? handle_qualifiers(type, binding, call)
                                : passing == Passing::Input ? location + "in "
                                                            : "";
    call.declarations.push_back(storage + spelling + " " + name + ";");
    return name;
  }

  /// Also gives the call the extension that the type needs.
  std::string handle_qualifiers(TypeId handle, const std::string& binding, Call& call) {
    const OpaqueType type = types().opaque_of(handle);
    if (type.kind == OpaqueKind::RayQuery || type.is_hit_object())
      call.declarations.push_back(extension_line(feature_of(type)));
    if (type.is_ray_state()) return "";
    if (type.is_external()) call.declarations.push_back(extension_line(feature_of(type)));
    if (type.dim == ImageDim::TileImage)
      return "layout(location = " + std::to_string(static_cast<int>(class_of(type.texel))) + ") tileImageEXT ";
    if (type.dim == ImageDim::Subpass)
      return binding + "layout(input_attachment_index = " + std::to_string(handle.index) + ") uniform ";
    return binding + format_of(type) + "uniform ";
  }

  /// A format that allows atomic functions too.
  std::string format_of(OpaqueType type) const {
    if (type.kind != OpaqueKind::Image) return "";
    if (const uint32_t halves = atomic_half_count(*row_)) return halves == 2 ? "layout(rg16f) " : "layout(rgba16f) ";
    const char* suffix = is_float(type.texel) ? "f) " : is_signed(type.texel) ? "i) " : "ui) ";
    return "layout(r" + std::to_string(bits_of(type.texel)) + suffix;
  }

  Names names_;
  Program program_{names_, {}, {}};
  std::vector<TypeId> first_types_;
  const BuiltinFunction* row_ = nullptr;  ///< Whose call is being made.
};

std::string function_name(size_t index) { return "call" + std::to_string(index); }

/// What a shader of the stage must say besides `main`.
struct StageLayout {
  Stage stage;
  const char* layout = "";
  const char* extension = "";
  const char* older_extension = "";  ///< It gives the stage too, and is for the functions that it has.
};

constexpr const char* kExtRays = "GL_EXT_ray_tracing";
constexpr const char* kNvRays = "GL_NV_ray_tracing";

constexpr StageLayout kStages[] = {
    {Stage::Compute, "layout(local_size_x = 32) in;"},
    {Stage::Fragment},
    {Stage::Vertex},
    {Stage::TessellationControl, "layout(vertices = 3) out;"},
    {Stage::TessellationEvaluation, "layout(triangles) in;"},
    {Stage::Geometry, "layout(points) in; layout(points, max_vertices = 1) out;"},
    {Stage::Task, "layout(local_size_x = 32) in;", "GL_EXT_mesh_shader", "GL_NV_mesh_shader"},
    {Stage::Mesh, "layout(local_size_x = 32) in; layout(triangles, max_vertices = 8, max_primitives = 8) out;",
     "GL_EXT_mesh_shader", "GL_NV_mesh_shader"},
    {Stage::RayGeneration, "", kExtRays, kNvRays},
    {Stage::Intersection, "", kExtRays, kNvRays},
    {Stage::AnyHit, "", kExtRays, kNvRays},
    {Stage::ClosestHit, "", kExtRays, kNvRays},
    {Stage::Miss, "", kExtRays, kNvRays},
    {Stage::Callable, "", kExtRays, kNvRays},
};
static_assert(std::size(kStages) == static_cast<size_t>(Stage::Count));

/// The functions of the first feature need the second too, for the types of their arguments or only in upstream.
constexpr std::pair<Feature, Feature> kCompanions[] = {
    {Feature::GatherBiasLod, Feature::Sparse},
    {Feature::RayTracingNv, Feature::RayQuery},
    {Feature::QuadVote, Feature::SubgroupVote},
};

std::string extension_lines(const BuiltinFunction& row, const StageLayout& stage) {
  std::string text = extension_line(row.feature) + extension_line(row.second_feature);
  for (const auto& [feature, companion] : kCompanions) {
    if (row.feature == feature) text += extension_line(companion);
  }
  const auto line = [](std::string_view name) { return "#extension " + std::string(name) + " : require\n"; };
  const bool has_stage =
      std::string_view(stage.extension).empty() || text.find(line(stage.older_extension)) != std::string::npos;
  return has_stage ? text : line(stage.extension) + text;
}

/// Calls that go into one shader.
struct CallGroup {
  const BuiltinFunction& row;
  const StageLayout& stage;
  std::span<const Call> calls;
};

bool is_only_for_main(const BuiltinFunction& row) {
  return row.rule == Rule::ControlBarrier || row.rule == Rule::PatchBarrier || row.rule == Rule::BeginInterlock ||
         row.rule == Rule::EndInterlock;
}

/// A shader with one function for each call.
std::string shader_for(const CallGroup& group) {
  const auto& [row, stage, calls] = group;
  std::string text = std::string(kOverloadPrelude) + extension_lines(row, stage);
  if (row.needs_derivatives() && stage.stage != Stage::Fragment)
    text += extension_line(Feature::DerivativeGroupKhr) + "layout(derivative_group_linearKHR) in;\n";
  std::set<std::string> declared;
  std::string main;
  for (size_t i = 0; i < calls.size(); ++i) {
    for (const std::string& declaration : calls[i].declarations) {
      if (declared.insert(declaration).second) text += declaration + "\n";
    }
    if (!is_only_for_main(row)) text += "void " + function_name(i) + "() { " + calls[i].statement + " }\n";
    main += is_only_for_main(row) ? calls[i].statement : function_name(i) + "();\n";
  }
  if (row.rule == Rule::BeginInterlock) main += "endInvocationInterlockARB();";
  if (row.rule == Rule::EndInterlock) main.insert(0, "beginInvocationInterlockARB();");
  return text + stage.layout + "\nvoid main() {\n" + main + "}\n";
}

/// The effects of a call, or else why it has none.
struct Outcome {
  bool is_compiled = false;
  std::string text;
};

Words compile_ours(const std::string& source, const glslang_ext::Options& options) {
  return compile_valid(source, options);
}

Words compile_upstream(const std::string& source, const glslang_ext::Options& options) {
  const glslang_ext::Result result = upstream_compile({{"test", source}}, options);
  if (result.status != glslang_ext::Status::Success) throw std::runtime_error(result.diagnostics.at(0).message);
  return result.words;
}

/// Compiles the calls together, and apart only to find those that fail.
std::vector<Outcome> outcomes_of(const CallGroup& group, decltype(compile_ours)* compile) {
  glslang_ext::Options options = vulkan13();
  options.stage = static_cast<glslang_ext::Stage>(group.stage.stage);
  // GLSL has no gradients for samplerCubeArrayShadow.
  options.permissive = group.row.is_unspecified || group.row.image_traits.has(ImageTrait::Gradient);
  std::vector<Outcome> outcomes;
  try {
    // Upstream's images of 16-bit floats are invalid in Vulkan. Ours convert, and must agree in all else.
    const Halves halves =
        group.row.takes_image() && atomic_half_count(group.row) == 0 ? Halves::AsFloats : Halves::Distinct;
    std::map<std::string, std::string> effects = effects_of(compile(shader_for(group), options), halves);
    for (size_t i = 0; i < group.calls.size(); ++i)
      outcomes.push_back({true, effects[is_only_for_main(group.row) ? "main" : function_name(i)]});
  } catch (const std::runtime_error& error) {
    if (group.calls.size() == 1) return {{false, error.what()}};
    for (const Call& call : group.calls)
      outcomes.push_back(outcomes_of({group.row, group.stage, {&call, 1}}, compile)[0]);
  }
  return outcomes;
}

/// The first stage that has a function gets all its calls, and so does one that has more overloads of it. The others
/// get one call, unless nothing about the function can depend on the stage.
size_t calls_to_check(const BuiltinFunction& row, Stage stage, bool is_first, size_t count) {
  const bool varies = row.takes_image() && (info(row.image_rule).handle == ImageHandle::Sampled ||
                                            info(row.image_rule).handle == ImageHandle::Multisampled);
  if (is_first || (varies && stage == Stage::Fragment)) return count;
  if (row.rule == Rule::Cooperative) return 0;
  // Upstream's task and mesh shaders cannot clamp a level that they derive.
  if (row.needs_derivatives() && row.image_traits.has(ImageTrait::Clamp) && kMeshStages.has(stage)) return 0;
  return row.rule != Rule::None || row.signature.parameter_count == 0 ? 1 : 0;
}

class Comparison {
 public:
  Comparison() {
    for (const Difference& difference : kDifferences) entries_.push_back({difference, Pattern(difference.calls)});
  }

  void check(const std::string& label, const Outcome& ours, const Outcome& upstream) {
    SCOPED_TRACE(label + "\nours:     " + ours.text + "\nupstream: " + upstream.text);
    ASSERT_TRUE(ours.is_compiled);
    ASSERT_NE(ours.text, "");
    std::string our_rest = ours.text;
    std::string upstream_rest = upstream.text;
    for (Entry& entry : entries_) {
      if (!entry.calls.found_in(label)) continue;
      entry.is_used = true;
      const Pattern our_part(entry.difference.ours);
      const Pattern upstream_part(entry.difference.upstream);
      EXPECT_TRUE(our_rest != upstream_rest && our_part.found_in(our_rest) && upstream_part.found_in(upstream_rest))
          << "This difference is out of date: " << entry.difference.reason;
      our_rest = our_part.erase_from(our_rest);
      upstream_rest = upstream_part.erase_from(upstream_rest);
    }
    EXPECT_EQ(our_rest, upstream_rest);
  }

  void check_all_entries_are_used() const {
    for (const Entry& entry : entries_) EXPECT_TRUE(entry.is_used) << "No call matches " << entry.difference.calls;
  }

 private:
  struct Entry {
    Difference difference;
    Pattern calls;
    bool is_used = false;
  };
  std::vector<Entry> entries_;
};

TEST(Overloads, EachCompilesToWhatUpstreamChooses) {
  CallMaker maker;
  Comparison comparison;
  size_t count = 0;
  for (uint32_t index = 0; index < builtin_function_count(); ++index) {
    const BuiltinFunction& row = builtin_function(BuiltinId(index));
    bool is_first = true;
    for (const StageLayout& stage : kStages) {
      if (!row.stages.has(stage.stage)) continue;
      SCOPED_TRACE(describe(stage.stage));
      std::vector<Call> calls = maker.calls_of(BuiltinId(index), stage.stage);
      ASSERT_FALSE(calls.empty()) << row.name << " has no overload, and no call in written_calls.h";
      calls.resize(calls_to_check(row, stage.stage, std::exchange(is_first, false), calls.size()));
      if (calls.empty()) break;
      const std::vector<Outcome> ours = outcomes_of({row, stage, calls}, compile_ours);
      const std::vector<Outcome> upstream = outcomes_of({row, stage, calls}, compile_upstream);
      for (size_t i = 0; i < calls.size(); ++i) comparison.check(calls[i].label, ours[i], upstream[i]);
      count += calls.size();
    }
    EXPECT_FALSE(is_first) << row.name << " was called in no stage";
  }
  comparison.check_all_entries_are_used();
  RecordProperty("calls", std::to_string(count));
}

}  // namespace
}  // namespace glslx::test
