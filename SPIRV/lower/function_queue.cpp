#include "SPIRV/lower/function_queue.h"

namespace glslx::spirv {

ResultId FunctionQueue::request(FunctionId function, List<PointerArgument> pointers) {
  std::vector<Word> key;
  for (const PointerArgument& pointer : pointers) {
    key.insert(key.end(),
               {function.index, word(pointer.storage), word(pointer.format), word(pointer.is_value), pointer.view.type,
                word(pointer.view.has_offset), pointer.view.heap, static_cast<Word>(pointer.parts.size())});
    key.insert(key.end(), pointer.parts.begin(), pointer.parts.end());
  }
  ResultId& known = key.empty() ? without_pointers_[function] : with_pointers_[key];
  if (known == 0) {
    known = module_.new_id();
    instances_.push_back({function, known, {pointers.begin(), pointers.end()}});
  }
  return known;
}

std::optional<FunctionInstance> FunctionQueue::take() {
  if (next_ == instances_.size()) return std::nullopt;
  return std::move(instances_[next_++]);
}

}  // namespace glslx::spirv
