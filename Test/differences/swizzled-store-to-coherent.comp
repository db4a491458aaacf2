// args: -V --target-env vulkan1.3
// upstream: writes-invalid `End of input reached while decoding OpLoad` at `(?:coherent|\bshared)\b[\s\S]*\.[xyzw]{2,4}\b`: it loads the vector with the operands of the store, less their scope
#version 460
#extension GL_KHR_memory_scope_semantics : require
#pragma use_vulkan_memory_model
layout(binding = 0) coherent buffer B { ivec4 v; };
void main() {
  v.wxzy *= 3;
}
