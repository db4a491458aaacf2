#include "SPIRV/matrix/device.h"

#include <algorithm>
#include <bit>
#include <functional>
#include <set>

#include "SPIRV/module/grammar.h"
#include "SPIRV/module/grammar_names.h"
#include "SPIRV/module/inspect.h"
#include "SPIRV/module/walk.h"
#include "SPIRV/module/workgroup.h"

namespace glslx::spirv {
namespace {

struct Component {
  Word vulkan;
  Word width;
  Word variety;  ///< Zero for IEEE floats, 1 and 2 for signed and unsigned integers, or 3 more than the encoding.
  char name[9];
};
constexpr Word kSignedVariety = 1;
constexpr Word kUnsignedVariety = 2;
constexpr Word variety_of(FPEncoding encoding) { return 3 + word(encoding); }
constexpr Component kComponents[] = {{0, 16, 0, "f16"},
                                     {1, 32, 0, "f32"},
                                     {2, 64, 0, "f64"},
                                     {3, 8, kSignedVariety, "si8"},
                                     {4, 16, kSignedVariety, "si16"},
                                     {5, 32, kSignedVariety, "si32"},
                                     {6, 64, kSignedVariety, "si64"},
                                     {7, 8, kUnsignedVariety, "ui8"},
                                     {8, 16, kUnsignedVariety, "ui16"},
                                     {9, 32, kUnsignedVariety, "ui32"},
                                     {10, 64, kUnsignedVariety, "ui64"},
                                     {1000141000, 16, variety_of(FPEncoding::BFloat16KHR), "bf16"},
                                     {1000491002, 8, variety_of(FPEncoding::Float8E4M3EXT), "f8E4M3FN"},
                                     {1000491003, 8, variety_of(FPEncoding::Float8E5M2EXT), "f8E5M2"}};
constexpr Component kOtherComponent{UINT32_MAX, 0, 0, "other"};

constexpr size_t kNearestCount = 3;
/// A wrong size counts by its ratio. Anything else that differs counts for more than any size.
constexpr uint32_t kMismatch = 100;

const Component& component_numbered(Word vulkan) {
  const auto* found = std::ranges::find(kComponents, vulkan, &Component::vulkan);
  return found != std::end(kComponents) ? *found : kOtherComponent;
}

const Component& component_of(const Module& module, const MatrixType& type, bool is_signed) {
  const Instruction& scalar = module.definition_of(type.component);
  const std::optional<FPEncoding> encoding = encoding_of(module, scalar);
  const Word variety = encoding                       ? variety_of(*encoding)
                       : scalar.opcode != Op::TypeInt ? 0
                       : is_signed                    ? kSignedVariety
                                                      : kUnsignedVariety;
  const auto* found = std::ranges::find_if(kComponents, [&](const Component& each) {
    return each.variety == variety && each.width == width_of(module, scalar);
  });
  return found != std::end(kComponents) ? *found : kOtherComponent;
}

std::string describe(const DeviceShape& shape) {
  std::string text = shape.is_flexible ? "multiples of " : "";
  for (const Word size : shape.sizes) text += std::to_string(size) + "x";
  text.back() = ' ';
  const auto name = [&](size_t part) { return component_numbered(shape.components[part]).name; };
  text += join({name(0), " * ", name(1), " + ", name(2), " -> ", name(3), shape.saturates ? " saturating" : ""});
  if (shape.scope != word(Scope::Subgroup)) text += " at " + name_of(OperandKind::Scope, shape.scope) + " scope";
  if (shape.workgroup_invocations != 0) text += " with " + std::to_string(shape.workgroup_invocations) + " invocations";
  return text;
}

class DeviceChecker {
 public:
  DeviceChecker(const Inspector& inspector, const DeviceMatrices& device, Findings& findings)
      : facts_(inspector), module_(inspector.module()), device_(device), findings_(findings) {}

  void run() {
    for_each_in_functions(module_, [&](InstId inst) {
      if (classify(module_[inst].opcode).role == MatrixRole::MulAdd) check_mul_add(inst);
    });
    for (const InstId inst : module_.section(Section::Globals)) {
      const std::optional<MatrixType> type = matrix_type(module_, module_[inst].result);
      if (type && !covered_types_.contains(type->id)) check_type(inst, *type);
    }
    for (const Capability feature :
         {Capability::CooperativeMatrixReductionsNV, Capability::CooperativeMatrixConversionsNV,
          Capability::CooperativeMatrixPerElementOperationsNV, Capability::CooperativeMatrixTensorAddressingNV,
          Capability::CooperativeMatrixBlockLoadsNV}) {
      if (facts_.requirements().has(feature) && facts_.requirements().has_extension("SPV_NV_cooperative_matrix2"))
        check_feature(feature);
    }
    for (const std::string& name : facts_.requirements().extensions) {
      // Those that build on the KHR type have the same name in Vulkan.
      if (name.find("_cooperative_matrix_") == std::string::npos) continue;
      const std::string needed = "VK" + name.substr(std::string_view("SPV").size());
      if (!device_.has_extension(needed))
        findings_.report(FindingId::DeviceLacksMatrix, {}, {"the device lacks ", needed});
    }
  }

 private:
  using Distance = std::function<uint32_t(const DeviceShape&)>;

  std::optional<uint64_t> value_of(ResultId id) const {
    return takes_defaults_ ? facts_.values().value(id) : facts_.proved(id);
  }

  uint32_t size_distance(const DeviceShape& shape, size_t axis, ResultId size) const {
    const uint64_t listed = std::max(shape.sizes[axis], 1U);
    const uint64_t wanted = value_of(size).value_or(listed);
    if (wanted == listed || (shape.is_flexible && wanted % listed == 0 && wanted <= device_.largest_flexible_size))
      return 0;
    return std::bit_width(std::max(wanted, listed) / std::max<uint64_t>(std::min(wanted, listed), 1));
  }

  /// How far a matrix is from one part of a listed multiply-add. Zero if it fits.
  uint32_t distance(const DeviceShape& shape, size_t part, const MatrixType& type, bool is_signed) const {
    uint32_t total =
        size_distance(shape, kShapeAxes[part][0], type.rows) + size_distance(shape, kShapeAxes[part][1], type.columns);
    if (component_of(module_, type, is_signed).vulkan != shape.components[part]) total += kMismatch;
    if (value_of(type.scope).value_or(shape.scope) != shape.scope) total += kMismatch;
    if (shape.workgroup_invocations != 0 &&
        invocations().value_or(shape.workgroup_invocations) != shape.workgroup_invocations)
      ++total;
    return total;
  }

  std::optional<uint64_t> invocations() const {
    uint64_t product = 1;
    for (const WorkgroupExtent& extent : workgroup_)
      product *= extent.constant != 0 ? value_of(extent.constant).value_or(0) : extent.literal;
    return product != 0 ? std::optional(product) : std::nullopt;
  }

  void check_mul_add(InstId id) {
    const Instruction& inst = module_[id];
    const Word flags = mul_add_flags(module_, inst);
    const bool saturates = (flags & CooperativeMatrixOperands::SaturatingAccumulationKHR) != 0;
    const std::array<MatrixType, 4> parts = mul_add_types(module_, inst);
    std::string names[4];
    for (size_t part = 0; part < 4; ++part) {
      names[part] = component_of(module_, parts[part], (flags >> part & 1) != 0).name;
      covered_types_.insert(parts[part].id);
    }
    const std::string what =
        join({"multiply-add of ", facts_.number(parts[0].rows), "x", facts_.number(parts[1].columns), "x",
              facts_.number(parts[0].columns), " ", names[0], " * ", names[1], " + ", names[2], " -> ", names[3],
              saturates ? " saturating" : "", " at ", facts_.scope_name(parts[0].scope), " scope"});
    report_unless_listed(id, parts[0].dialect, what, [&](const DeviceShape& shape) {
      uint32_t total = shape.saturates != saturates ? kMismatch : 0;
      for (size_t part = 0; part < 4; ++part) total += distance(shape, part, parts[part], (flags >> part & 1) != 0);
      return total;
    });
  }

  void check_type(InstId inst, const MatrixType& type) {
    report_unless_listed(inst, type.dialect, facts_.describe(type.id), [&](const DeviceShape& shape) {
      uint32_t least = UINT32_MAX;
      for (size_t part = 0; part < 4; ++part) {
        const uint64_t use = std::min<size_t>(part, word(Use::Accumulator));
        if (value_of(type.use).value_or(use) != use) continue;
        least = std::min({least, distance(shape, part, type, true), distance(shape, part, type, false)});
      }
      return least;
    });
  }

  void report_unless_listed(InstId inst, MatrixDialect dialect, const std::string& what, const Distance& distance_to) {
    for (const bool takes_defaults : {false, true}) {
      takes_defaults_ = takes_defaults;
      std::vector<std::pair<uint32_t, size_t>> ranking;
      for (size_t index = 0; index < device_.shapes.size(); ++index) {
        if (device_.shapes[index].dialect == dialect) ranking.emplace_back(distance_to(device_.shapes[index]), index);
      }
      std::ranges::sort(ranking);
      if (!ranking.empty() && ranking[0].first == 0) continue;

      std::string nearest = ranking.empty() ? join({"; it has no ", info_of(dialect).name, " matrices at all"})
                                            : "; the nearest that it has: ";
      for (size_t i = 0; i < std::min(ranking.size(), kNearestCount); ++i) {
        nearest += (i == 0 ? "" : "; ") + describe(device_.shapes[ranking[i].second]);
      }
      if (!takes_defaults)
        return findings_.report(FindingId::DeviceLacksMatrix, inst, {"the device has no ", what, nearest});
      findings_.report(FindingId::DeviceLacksDefaults, inst,
                       {"unless a pipeline sets other sizes, the device has no ", what, nearest});
    }
  }

  void check_feature(Capability feature) {
    if (std::ranges::count(device_.features, feature) != 0) return;
    InstId first_user;
    for_each_in_functions(module_, [&](InstId inst) {
      const Needs& needs = needs_at(info_of(module_[inst].opcode).needs);
      if (!first_user && std::ranges::count(needs.capabilities(), feature) != 0) first_user = inst;
    });
    findings_.report(FindingId::DeviceLacksMatrix, first_user,
                     {"the device lacks the feature for ", name_of(OperandKind::Capability, word(feature))});
  }

  const Inspector& facts_;
  const Module& module_;
  const DeviceMatrices& device_;
  Findings& findings_;
  const std::array<WorkgroupExtent, 3> workgroup_ = workgroup_size(module_);
  std::set<ResultId> covered_types_;  ///< By the check of a multiply-add.
  bool takes_defaults_ = false;
};

}  // namespace

bool DeviceMatrices::multiplies(FPEncoding encoding) const {
  return std::ranges::any_of(shapes, [&](const DeviceShape& shape) {
    return std::ranges::any_of(shape.components,
                               [&](Word each) { return component_numbered(each).variety == variety_of(encoding); });
  });
}

Word vulkan_component(const Module& module, const MatrixType& type, bool is_signed) {
  return component_of(module, type, is_signed).vulkan;
}

void check_against_device(const Inspector& inspector, const DeviceMatrices& device, Findings& findings) {
  DeviceChecker(inspector, device, findings).run();
}

}  // namespace glslx::spirv
