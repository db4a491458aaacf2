#include "SPIRV/emulate/products.h"

#include "SPIRV/rewrite/bits.h"

namespace glslx::spirv {
namespace {

/// Unrolling keeps the factors out of memory. Beyond so many products in a lane, it costs a driver too much.
constexpr uint64_t kMostUnrolledProducts = 4096;

void accumulate_into(Tiles& tiles, const Products& products, Pair reg, ResultId a, ResultId b) {
  const ResultId sum = tiles.place(products.sums, products.registers, reg);
  tiles.editor().store(sum, products.accumulate(a, b, tiles.editor().load(sum)));
}

void add_by_shuffles(Tiles& tiles, const Products& products, ResultId k) {
  Editor& editor = tiles.editor();
  const Pair& count = products.sums.registers;
  const ResultId type = products.b.tile.component;
  const Pair k_register{editor.quotient(k, tiles.lanes(kRowAxis)), editor.quotient(k, tiles.lanes(kColumnAxis))};
  const Pair k_lane{editor.modulo(k, tiles.lanes(kRowAxis)), editor.modulo(k, tiles.lanes(kColumnAxis))};
  const ResultId row_of_b = editor.builder().add_local(editor.builder().array_type(type, count[kColumnAxis]));
  editor.for_range(count[kColumnAxis], [&](ResultId column) {
    const ResultId b =
        tiles.exchange_along(kRowAxis, products.b.read({k_register[kRowAxis], column}), k_lane[kRowAxis]);
    editor.store(editor.element(row_of_b, type, column), b);
  });
  editor.for_range(count[kRowAxis], [&](ResultId row) {
    const ResultId a =
        tiles.exchange_along(kColumnAxis, products.a.read({row, k_register[kColumnAxis]}), k_lane[kColumnAxis]);
    editor.for_range(count[kColumnAxis], [&](ResultId column) {
      accumulate_into(tiles, products, {row, column}, a, editor.load(editor.element(row_of_b, type, column)));
    });
  });
}

/// A workgroup works on one block of each lane's sums at a time, so that the memory need not grow with the matrices. In
/// each step it shares the block's rows of A and columns of B, for as many k as the grid has columns.
class Panels {
 public:
  Panels(Tiles& tiles, const Products& products)
      : tiles_(tiles),
        editor_(tiles.editor()),
        group_(tiles.group()),
        products_(products),
        depth_(tiles.lanes(kColumnAxis)) {
    for (const size_t axis : {kRowAxis, kColumnAxis}) {
      const ResultId count = products.sums.registers[axis];
      block_[axis] = editor_.least(count, group_.panel_registers(axis));
      is_whole_[axis] = editor_.equals(editor_.modulo(count, block_[axis]), 0);
    }
    start_of_b_ = editor_.multiply(editor_.multiply(block_[kRowAxis], tiles.lanes(kRowAxis)), depth_);
  }

  void run(Unrolling unrolling) {
    const Pair& count = products_.sums.registers;
    editor_.for_range(editor_.quotient_up(count[kRowAxis], block_[kRowAxis]), [&](ResultId down) {
      editor_.for_range(editor_.quotient_up(count[kColumnAxis], block_[kColumnAxis]), [&](ResultId across) {
        first_ = {editor_.multiply(down, block_[kRowAxis]), editor_.multiply(across, block_[kColumnAxis])};
        editor_.loop(products_.a.tile.registers[kColumnAxis], unrolling, [&](ResultId step) { add_step(step); });
      });
    });
  }

 private:
  /// The body gets a register's place in the block, and the register.
  void for_each_in_block(size_t axis, const std::function<void(ResultId, ResultId)>& body) {
    editor_.for_range(block_[axis], [&](ResultId place) {
      const ResultId reg = editor_.add(first_[axis], place);
      const ResultId exists = editor_.either(is_whole_[axis], editor_.is_less(reg, products_.sums.registers[axis]));
      editor_.when(exists, [&] { body(place, reg); });
    });
  }

  // Neighbouring lanes reach neighbouring words.
  ResultId word_of_a(ResultId place, ResultId k) {
    return editor_.add(editor_.multiply(tiles_.coordinate(kRowAxis, place), depth_), k);
  }
  ResultId word_of_b(ResultId k, ResultId place) {
    const ResultId line = editor_.add(editor_.multiply(k, block_[kColumnAxis]), place);
    return editor_.add(start_of_b_, tiles_.coordinate(kColumnAxis, line));
  }

  void add_step(ResultId step) {
    const ResultId first_k = editor_.multiply(step, depth_);
    group_.barrier();
    for_each_in_block(kRowAxis, [&](ResultId place, ResultId row) {
      const ResultId bits = to_bits(editor_, products_.a.read({row, step}));
      group_.write_word(word_of_a(place, tiles_.lane(kColumnAxis)), bits);
    });
    editor_.for_range(tiles_.registers_spanned(kRowAxis, depth_),
                      [&](ResultId offset) { share_rows_of_b(first_k, offset); });
    group_.barrier();

    const Tile& a = products_.a.tile;
    const ResultId left = editor_.least(depth_, editor_.subtract(a.size[kColumnAxis], first_k));
    editor_.loop(editor_.select(a.is_exact[kColumnAxis], depth_, left), Unrolling::Never,
                 [&](ResultId k) { add_line(k); });
  }

  void share_rows_of_b(ResultId first_k, ResultId offset) {
    const ResultId wanted = editor_.add(editor_.quotient(first_k, tiles_.lanes(kRowAxis)), offset);
    const ResultId row = tiles_.clamp_register(products_.b.tile, kRowAxis, wanted);
    const ResultId k = editor_.subtract(tiles_.coordinate(kRowAxis, row), first_k);
    editor_.when(editor_.is_less(k, depth_), [&] {
      for_each_in_block(kColumnAxis, [&](ResultId place, ResultId column) {
        const ResultId bits = to_bits(editor_, products_.b.read({row, column}));
        group_.write_word(word_of_b(k, place), bits);
      });
    });
  }

  void add_line(ResultId k) {
    const ResultId type = products_.b.tile.component;
    const ResultId row_of_b = editor_.builder().add_local(editor_.builder().array_type(type, block_[kColumnAxis]));
    for_each_in_block(kColumnAxis, [&](ResultId place, ResultId /*column*/) {
      const ResultId b = from_bits(editor_, group_.read_word(word_of_b(k, place)), type);
      editor_.store(editor_.element(row_of_b, type, place), b);
    });
    for_each_in_block(kRowAxis, [&](ResultId row_place, ResultId row) {
      const ResultId a = from_bits(editor_, group_.read_word(word_of_a(row_place, k)), type);
      for_each_in_block(kColumnAxis, [&](ResultId place, ResultId column) {
        accumulate_into(tiles_, products_, {row, column}, a, editor_.load(editor_.element(row_of_b, type, place)));
      });
    });
  }

  Tiles& tiles_;
  Editor& editor_;
  LaneGroup& group_;
  const Products& products_;
  ResultId depth_;
  Pair block_{};
  Pair is_whole_{};  ///< Whether the last block is as large as the others.
  ResultId start_of_b_ = 0;
  Pair first_{};  ///< The registers at which the block starts.
};

}  // namespace

void add_products(Tiles& tiles, const Products& products, uint64_t count) {
  const bool is_small = count <= kMostUnrolledProducts;
  if (tiles.group().is_workgroup())
    return Panels(tiles, products)
        .run(is_small && !tiles.emulation().options.is_for_cpu ? Unrolling::Always : Unrolling::Never);
  tiles.editor().loop(products.a.tile.size[kColumnAxis], is_small ? Unrolling::Always : Unrolling::Free,
                      [&](ResultId k) { add_by_shuffles(tiles, products, k); });
}

}  // namespace glslx::spirv
