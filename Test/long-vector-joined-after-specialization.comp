// args: -V --target-env vulkan1.3
// expect: silent
// has: OpLoopMerge
// lacks: OpCompositeConstructReplicateEXT
// why: The components cannot be listed, since a pipeline may change the lengths. With the defaults, a list of one would fill the vector.
// upstream: refuses `too many arguments` at `vector<float, \(2 \* N`: it counts one component for a length that is a specialization expression
#version 460
#extension GL_EXT_long_vector : require
layout(constant_id = 0) const int N = 1;
layout(constant_id = 1) const int K = 1;
layout(binding = 0) buffer Data { vec4 source; mat2 square; vec4 joined; int whole; };
void main() {
  vector<float, N> part = vector<float, N>(source);
  whole = vector<int, K>(part)[K - 1];
  vector<float, (2 * N + 1)> both = vector<float, (2 * N + 1)>(part, 7, part);
  joined = vec4(both, source);
  square = mat2(part, source);
  source.x = vector<float, N>(square)[0];
}
