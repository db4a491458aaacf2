#include "gtests/emulation/tensor_reference.h"

#include <algorithm>
#include <numeric>

namespace glslx::test {
namespace {

enum ClampMode : uint32_t { Undefined, Constant, ClampToEdge, Repeat, MirrorRepeat };

int64_t floor_mod(int64_t value, int64_t period) { return (value % period + period) % period; }

Numbers strides_for(const Numbers& lengths, Random* padding) {
  Numbers strides(lengths.size());
  int64_t next = 1;
  for (size_t axis = lengths.size(); axis-- > 0;) {
    strides[axis] = next + (padding != nullptr ? padding->below(2) : 0);
    next = strides[axis] * lengths[axis];
  }
  return strides;
}

}  // namespace

RandomTensor::RandomTensor(Random& random, bool has_blocks)
    : clamp_mode_(random.below(5)),
      clamp_value_(static_cast<uint32_t>(random.bits())),
      has_own_strides_(random.one_in(2)) {
  const uint32_t count = random.one_in(2) ? 2 : random.between(1, 5);
  const uint32_t longest = count <= 2 ? 20 : count == 3 ? 7 : 3;
  Numbers blocks;
  for (uint32_t axis = 0; axis < count; ++axis) {
    const uint32_t length = random.between(1, longest);
    lengths_.push_back(length);
    block_sizes_.push_back(has_blocks ? random.between(1, 5) : 1);
    blocks.push_back((length + block_sizes_.back() - 1) / block_sizes_.back());
    // Most slices overlap the tensor, and some lie several lengths away.
    const int64_t reach = random.one_in(4) ? 3 * length : (length + 1) / 2;
    offsets_.push_back(clamp_mode_ == Undefined ? random.below(length) : random.below(2 * reach) - reach);
    spans_.push_back(random.between(1, clamp_mode_ == Undefined ? length - offsets_.back() : longest));
  }
  strides_ = strides_for(blocks, has_own_strides_ ? &random : nullptr);
  if (!random.one_in(3)) choose_view(random);
}

void RandomTensor::choose_view(Random& random) {
  const bool has_dimensions = random.one_in(2);
  view_order_.resize(has_dimensions ? random.between(1, 5) : dimensions());
  std::iota(view_order_.begin(), view_order_.end(), 0);
  for (size_t at = 1; at < view_order_.size(); ++at) std::swap(view_order_[at], view_order_[random.below(at + 1)]);
  for (size_t at = 0; has_dimensions && at < view_order_.size(); ++at) view_lengths_.push_back(random.between(1, 8));
  has_own_view_strides_ = has_dimensions && random.one_in(2);
  view_strides_ = strides_for(view_lengths_, has_own_view_strides_ ? &random : nullptr);
  if (random.one_in(2)) clip_ = {random.below(3), random.between(1, 20), random.below(3), random.between(1, 20)};
}

int64_t RandomTensor::extent() const {
  int64_t last = 0;
  for (size_t axis = 0; axis < dimensions(); ++axis) last += (lengths_[axis] - 1) / block_sizes_[axis] * strides_[axis];
  return last + 1;
}

std::string RandomTensor::declarations(Random& random) const {
  const auto list = [&](const Numbers& numbers, bool may_vary = true) {
    std::string text;
    for (const int64_t number : numbers)
      text += ", " + std::to_string(number) + (may_vary && random.one_in(3) ? " + zero" : "");
    return text;
  };
  const auto set = [&](const char* what, const Numbers& numbers) {
    const std::string name = std::string_view(what).find("View") != std::string_view::npos ? "view" : "layout_";
    return fill("$0 = $1NV($0$2);\n", {name, what, list(numbers)});
  };
  std::string text =
      fill("tensorLayoutNV<$0, MODE> layout_ = createTensorLayoutNV($0, MODE);\n", {std::to_string(dimensions())});
  text += set("setTensorLayoutBlockSize", block_sizes_);
  text += set("setTensorLayoutDimension", lengths_);
  if (has_own_strides_) text += set("setTensorLayoutStride", strides_);
  text += "layout_ = setTensorLayoutClampValueNV(layout_, " + std::to_string(clamp_value_) + "u);\n";
  // The offsets of two slices add up.
  Numbers first, second;
  for (size_t axis = 0; axis < dimensions(); ++axis) {
    first.insert(first.end(), {1, 99});
    second.insert(second.end(), {offsets_[axis] - 1, spans_[axis]});
  }
  text += set("sliceTensorLayout", first);
  text += set("sliceTensorLayout", second);
  if (view_order_.empty()) return text;
  const std::string type =
      std::to_string(view_order_.size()) + (view_lengths_.empty() ? ", false" : ", true") + list(view_order_, false);
  text += fill("tensorViewNV<$0> view = createTensorViewNV($0);\n", {type});
  if (!view_lengths_.empty()) text += set("setTensorViewDimensions", view_lengths_);
  if (has_own_view_strides_) text += set("setTensorViewStride", view_strides_);
  return text + (clip_.empty() ? "" : set("setTensorViewClip", clip_));
}

int64_t RandomTensor::through_view(int64_t index) const {
  const Numbers& lengths = view_lengths_.empty() ? spans_ : view_lengths_;
  const Numbers strides = view_lengths_.empty() ? strides_for(spans_, nullptr) : view_strides_;
  int64_t in_span = 0;
  for (size_t at = view_order_.size(); at-- > 0;) {
    const int64_t axis = view_order_[at];
    in_span += index % lengths[axis] * strides[axis];
    index /= lengths[axis];
  }
  return in_span;
}

RandomTensor::Element RandomTensor::locate(int64_t row, int64_t column, int64_t columns, bool is_store) const {
  Element element{.block = lengths_, .in_block = lengths_};
  if (!clip_.empty()) {
    row -= clip_[0];
    column -= clip_[2];
    element.is_clipped = row < 0 || row >= clip_[1] || column < 0 || column >= clip_[3];
    if (element.is_clipped) return element;
    columns = std::min(columns, clip_[3]);
  }
  int64_t index = view_order_.empty() ? row * columns + column : through_view(row * columns + column);
  for (size_t axis = dimensions(); axis-- > 0; index /= spans_[axis]) {
    int64_t at = index % spans_[axis] + offsets_[axis];
    const int64_t length = lengths_[axis];
    element.is_outside |= (at < 0 || at >= length) && (is_store || clamp_mode_ == Constant);
    if (clamp_mode_ == ClampToEdge) at = std::clamp<int64_t>(at, 0, length - 1);
    if (clamp_mode_ == Repeat) at = floor_mod(at, length);
    // It bounces between the two ends.
    while (clamp_mode_ == MirrorRepeat && (at < 0 || at >= length))
      at = length == 1 ? 0 : at < 0 ? -at : 2 * (length - 1) - at;
    element.block[axis] = at / block_sizes_[axis];
    element.in_block[axis] = at % block_sizes_[axis];
    element.index += element.block[axis] * strides_[axis];
  }
  return element;
}

}  // namespace glslx::test
