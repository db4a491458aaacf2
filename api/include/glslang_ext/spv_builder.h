#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "glslang_ext/compile.h"

namespace glslang_ext {

/// Builds a SPIR-V module with matrices of any dialect, for code generators. Types and constants are made once, however
/// often they are asked for, and capabilities and extensions follow from the content. Opcodes and enumerants are the
/// numbers of the SPIR-V specification. A call that makes no sense gives the id 0, and `finish` reports it.
class GLSLANG_EXT_API SpvBuilder {
 public:
  using Id = uint32_t;
  using Words = std::vector<uint32_t>;

  enum class Model : uint8_t {
    Shader,  ///< A Vulkan compute shader.
    Kernel,  ///< An OpenCL kernel, with 64-bit pointers.
  };
  enum class Use : uint8_t { A, B, Accumulator };
  /// KHR and NV have the first two. KHR takes `PackedB` as Intel's packed layout.
  enum class Layout : uint8_t { RowMajor, ColumnMajor, PackedA, PackedB };

  /// The ids of a scalar type and of integer constants, which may be specialized. Without a scope it is the subgroup.
  struct Shape {
    Id component = 0;
    Id rows = 0;
    Id columns = 0;
    Id scope = 0;
  };

  struct MemoryOperands {
    uint32_t mask = 0;       ///< Volatile, Nontemporal and NonPrivatePointer. The fields below add their own bits.
    uint32_t alignment = 0;  ///< In bytes, or zero.
    Id scope = 0;            ///< With one, a load makes the memory visible to it, and a store available.
  };

  struct Access {
    Id pointer = 0;
    Layout layout = Layout::RowMajor;
    Id stride = 0;  ///< Only KHR may go without, and then also without memory operands.
    std::optional<MemoryOperands> memory;
    Id layout_operand = 0;  ///< A constant to write in place of `layout`, such as a specialized one.
  };

  /// INTEL matrices in rows or columns need a `numbering`.
  explicit SpvBuilder(Model model, SpirvVersion version = SpirvVersion::V1_5,
                      IntelNumbering numbering = IntelNumbering::Unknown);
  ~SpvBuilder();
  SpvBuilder(const SpvBuilder&) = delete;
  SpvBuilder& operator=(const SpvBuilder&) = delete;

  // Types. A kernel's integers have no sign.
  Id void_type();
  Id bool_type();
  Id int_type(uint32_t width, bool has_sign);
  Id float_type(uint32_t width, std::optional<uint32_t> encoding = std::nullopt);
  Id vector_type(Id component, uint32_t count);
  /// Without a `length`, a run-time array. A `stride` of zero is none.
  Id array_type(Id element, Id length, uint32_t stride = 0);
  /// Always a new type.
  Id struct_type(const Words& members);
  Id pointer_type(uint32_t storage_class, Id pointee);
  Id khr_matrix_type(const Shape& shape, Use use);
  Id nv_matrix_type(const Shape& shape);
  Id intel_matrix_type(const Shape& shape, Layout layout, std::optional<Use> use = std::nullopt);

  // Constants, of a bool, integer or float type, from their bits.
  Id constant(Id type, uint64_t bits);
  Id uint_constant(uint32_t value);
  Id specialization_constant(Id type, uint64_t default_bits, uint32_t constant_id);

  /// In the storage class Function, it belongs to the open function.
  Id variable(uint32_t storage_class, Id type);
  void name(Id target, std::string_view text);
  void decorate(Id target, uint32_t decoration, const Words& operands = {});
  void decorate_member(Id type, uint32_t member, uint32_t decoration, const Words& operands = {});

  // Functions. A function ends with `return_value`, or with the next one or `finish` if it is void.
  Id begin_function(Id result_type, const Words& parameter_types = {});
  Id parameter(uint32_t index);
  void return_value(Id value);
  /// A kernel may leave its workgroup size at zeros.
  void entry_point(Id function, std::string_view text, uint32_t x = 0, uint32_t y = 1, uint32_t z = 1);
  void begin_if(Id condition, bool has_else = false);
  void begin_else();
  void end_if();
  /// A loop runs until the condition of `break_unless`, which must not be inside an `if`, is false.
  void begin_loop();
  void break_unless(Id condition);
  void end_loop();

  /// Any instruction that neither begins nor ends a block: arithmetic, casts and so on, on matrices too. One without a
  /// result takes no `type`.
  Id emit(uint32_t opcode, Id type, const Words& operands);
  /// Into a matrix, the last index picks one of this invocation's components.
  Id access_chain(Id base, const Words& indices);
  Id load(Id pointer);
  void store(Id pointer, Id value);
  /// A composite from its parts, or a matrix from one scalar. It is a constant if they are.
  Id construct(Id type, const Words& parts);

  Id matrix_load(Id type, const Access& access);
  void matrix_store(Id matrix, const Access& access);
  /// `operands` are the bits of KHR's. For INTEL, the signedness of A and B picks the opcode. By default the component
  /// types give the signedness, but INTEL integers are signed. By default the result has the type of `c`.
  Id matrix_mul_add(Id a, Id b, Id c, std::optional<uint32_t> operands = std::nullopt, Id result_type = 0);
  Id matrix_length(Id type);

  /// Gives the module if it passes `verify_matrices`. Call it once.
  Result finish();

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace glslang_ext
