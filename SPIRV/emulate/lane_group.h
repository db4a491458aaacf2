#pragma once

#include <array>

#include "SPIRV/matrix/inspector.h"
#include "SPIRV/rewrite/editor.h"

namespace glslx::spirv {

/// Something for the rows, then for the columns.
using Pair = std::array<ResultId, 2>;
inline constexpr size_t kRowAxis = 0;
inline constexpr size_t kColumnAxis = 1;

/// The invocations that share a matrix, as a grid that is numbered row by row. A subgroup exchanges values by shuffles,
/// and a workgroup through shared memory. Sizes are ids of constants, which may be specialized.
class LaneGroup {
 public:
  static LaneGroup subgroup(Editor& editor, Word size);
  /// It refuses `user` if the module's workgroups do not suit.
  static LaneGroup workgroup(Editor& editor, const Inspector& facts, InstId user);

  bool is_workgroup() const { return scope_ == Scope::Workgroup; }
  ResultId lanes(size_t axis) const { return lanes_[axis]; }
  /// The number of lanes, unless a pipeline specializes it otherwise.
  uint64_t expected_size() const { return expected_size_; }
  ResultId load_index();

  /// A value of which each lane can take any lane's, until the next offer.
  struct Offer {
    ResultId word;
    ResultId type;
  };
  /// All lanes must reach it together. `index` is this lane's.
  Offer offer(ResultId value, ResultId index);
  ResultId take(const Offer& offer, ResultId from);

  /// Waits for all lanes, and orders their accesses to shared memory.
  void barrier();

  // The words of a workgroup's shared memory. A multiply-add passes both its factors through them at once: so many of
  // each lane's rows of A, and then of its columns of B, for one column of lanes' worth of the inner dimension.
  ResultId panel_registers(size_t axis);
  ResultId read_word(ResultId index);
  void write_word(ResultId index, ResultId bits);

 private:
  LaneGroup(Editor& editor, Scope scope) : editor_(editor), scope_(scope) {}

  ResultId word_at(ResultId index);
  void declare_memory();
  void make_room_before_blocks();
  Words memory_operands(Word flag);

  Editor& editor_;
  Scope scope_;
  Pair lanes_{};
  uint64_t expected_size_ = 1;
  ResultId memory_ = 0;
  bool is_block_ = false;
};

}  // namespace glslx::spirv
