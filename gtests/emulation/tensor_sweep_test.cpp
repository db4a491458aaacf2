// Loads and stores with random layouts, views, shapes and kinds of memory, against the CPU.

#include "gtests/emulation/emulated.h"
#include "gtests/emulation/tensor_reference.h"

namespace glslx::test {
namespace {

constexpr size_t kTensorRoom = 8192;  ///< Bytes for the tensor, and as many for the matrix.
constexpr size_t kTensorStart = 48;

struct SizedType {
  std::string name;
  uint32_t bytes;
};

/// The input has a tensor and then a matrix, and so has the output. A load makes the second from the first, and a store
/// the first from the second.
class TensorCase {
 public:
  TensorCase(uint32_t seed, uint32_t workgroup)
      : random_(seed * 1000 + tested_subgroup_size() + workgroup),
        is_store_(seed % 3 == 1),
        // With subgroups of 16, lavapipe crashes on the halves of an address.
        decodes_(seed % 3 == 2 && lavapipe_subgroup_size() != 16),
        how_{random_.one_in(2), false, workgroup, workgroup != 0 && random_.one_in(2)},
        tensor_(random_, decodes_),
        component_(random_.pick<SizedType>(
            {{"uint8_t", 1}, {"int16_t", 2}, {"uint", 4}, {"floate4m3_t", 1}, {"bfloat16_t", 2}})),
        rows_(random_.between(1, workgroup != 0 ? 40 : 12)),
        columns_(random_.one_in(3) ? 8 : random_.between(1, workgroup != 0 ? 40 : 12)),
        input_(2 * kTensorRoom) {
    if (decodes_) component_ = {"uint", 4};
    for (uint8_t& byte : input_) byte = static_cast<uint8_t>(random_.bits());
    expected_ = input_;
  }

  void check() {
    ASSERT_LE(kTensorStart + tensor_.extent() * (decodes_ ? kBlockBytes : component_.bytes), kTensorRoom);
    for (uint32_t at = 0; at < rows_ * columns_; ++at)
      follow(at, tensor_.locate(at / columns_, at % columns_, columns_, is_store_));
    const std::string text = source();
    const std::map<uint32_t, uint32_t> constants{
        {0, tensor_.clamp_mode()}, {1, rows_}, {2, columns_}, {100, how_.workgroup}};
    EXPECT_TRUE(run_on<uint8_t>(compile_emulated(text, how_), input_, expected_.size(), constants) == expected_)
        << text;
  }

 private:
  static constexpr uint32_t kBlockBytes = 6;

  void follow(uint32_t at, const RandomTensor::Element& element) {
    const size_t in_matrix = kTensorRoom + at * component_.bytes;
    const size_t in_tensor = kTensorStart + element.index * (decodes_ ? kBlockBytes : component_.bytes);
    if (element.is_clipped || (is_store_ && element.is_outside)) return;
    if (is_store_) {
      // Components that go to one element are equal, so that their order does not matter.
      for (uint32_t byte = 0; byte < component_.bytes; ++byte)
        expected_[in_tensor + byte] = expected_[in_matrix + byte] = input_[in_matrix + byte] =
            static_cast<uint8_t>(~input_[in_tensor + byte]);
      return;
    }
    uint32_t value = tensor_.clamp_value();
    if (!element.is_outside) std::memcpy(&value, &input_[in_tensor], decodes_ ? 2 : component_.bytes);
    if (decodes_ && !element.is_outside) {
      value = (value & 0xFFFF) + (input_[in_tensor + 2 + element.in_block.back() % 3] << 16);
      for (size_t axis = 0; axis < tensor_.dimensions(); ++axis)
        value = value * 31 + 7 * element.block[axis] + element.in_block[axis];
    }
    std::memcpy(&expected_[in_matrix], &value, component_.bytes);
  }

  std::string source() {
    std::vector<SizedType> elements{component_, {"uvec4", 16}, {"uint8_t", 1}, {"float", 4}, {"u16vec2", 4}};
    // With subgroups of 16, lavapipe crashes on a store of 64 bits.
    if (lavapipe_subgroup_size() != 16) elements.push_back({"uint64_t", 8});
    const SizedType element = random_.pick(elements);
    const std::string memory =
        decodes_ ? random_.word({"bound", "pushed"}) : random_.word({"bound", "pushed", "local"});
    const auto constant = [&](int id, const char* name, uint32_t value) {
      return random_.one_in(2) ? fill("layout(constant_id = $0) const uint $1 = 1;\n", {std::to_string(id), name})
                               : fill("const uint $0 = $1;\n", {name, std::to_string(value)});
    };
    const std::string constants = fill("$0$1$2", {constant(0, "MODE", tensor_.clamp_mode()), constant(1, "ROWS", rows_),
                                                  constant(2, "COLUMNS", columns_)});
    const std::string call = fill("coopMat$0TensorNV(m, $1.tensor, $2, $3$4);",
                                  {is_store_ ? "Store" : "Load", memory, std::to_string(kTensorStart / element.bytes),
                                   tensor_.arguments(), decodes_ ? ", decode" : ""});
    return constants + fill(R"(
        #define BOTH { $0 tensor[$1]; $2 matrix[]; }
        #define EACH(count) for (uint i = gl_LocalInvocationIndex; i < count; i += gl_WorkGroupSize.x)
        #define SYNC controlBarrier(gl_ScopeWorkgroup, gl_ScopeWorkgroup, gl_StorageSemanticsBuffer | gl_StorageSemanticsShared, gl_SemanticsAcquireRelease)
        layout(binding = 0) readonly buffer In { uint given[]; };
        layout(binding = 1) coherent buffer Copy { uint copied[]; };
        layout(binding = 1) coherent buffer Bound BOTH bound;
        layout(buffer_reference) coherent buffer Pushed BOTH;
        layout(push_constant) uniform Addresses { uvec2 unused; Pushed pushed; };
        shared struct Local { $0 tensor[$1]; } local;
        layout(buffer_reference, buffer_reference_align = 2) buffer Block { uint16_t scale; uint8_t bytes[3]; };
        uint decode(const in Block b, const in uint block[$3], const in uint inside[$3]) {
          uint value = uint(b.scale) + (uint(b.bytes[inside[$3 - 1] % 3]) << 16);
          for (int axis = 0; axis < $3; ++axis) value = value * 31 + 7 * block[axis] + inside[axis];
          return value;
        }
        void main() {
          const int zero = int(gl_NumWorkGroups.x) - 1;
          EACH(given.length()) copied[i] = given[i];
          SYNC;
          if ($4) EACH($1) local.tensor[i] = bound.tensor[i];
          SYNC;
          $5
          coopmat<$2, SCOPE, ROWS, COLUMNS, gl_MatrixUseA> m;
          coopMatLoad(m, bound.matrix, 0, COLUMNS, 0);
          $6
          SYNC;
          coopMatStore(m, bound.matrix, 0, COLUMNS, 0);
          if ($4) EACH($1) bound.tensor[i] = local.tensor[i];
        })",
                            {element.name, std::to_string(kTensorRoom / element.bytes), component_.name,
                             std::to_string(tensor_.dimensions()), memory == "local" ? "true" : "false",
                             tensor_.declarations(random_), call});
  }

  Random random_;
  bool is_store_;
  bool decodes_;
  Emulated how_;
  RandomTensor tensor_;
  SizedType component_;
  uint32_t rows_;
  uint32_t columns_;
  std::vector<uint8_t> input_;
  std::vector<uint8_t> expected_;
};

using SubgroupTensors = testing::TestWithParam<uint32_t>;
using WorkgroupTensors = testing::TestWithParam<uint32_t>;

TEST_P(SubgroupTensors, EqualTheCpu) { TensorCase(GetParam(), 0).check(); }
TEST_P(WorkgroupTensors, EqualTheCpu) { TensorCase(GetParam(), std::array{64, 96, 256, 7}[GetParam() % 4]).check(); }

INSTANTIATE_TEST_SUITE_P(, SubgroupTensors, testing::Range(seeds_to_test(9).first, seeds_to_test(9).end));
INSTANTIATE_TEST_SUITE_P(, WorkgroupTensors, testing::Range(seeds_to_test(24).first, seeds_to_test(24).end));

}  // namespace
}  // namespace glslx::test
