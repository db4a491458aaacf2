// args: -V --target-env vulkan1.1
// expect: silent
// why: A wider type of the same kind is best, and the nearest of those. Any other choice here gives a bool.
#version 450
#extension GL_NV_gpu_shader5 : require
layout(binding = 0) buffer Data { int8_t small; int whole; uint natural; int64_t large; };
int widen(int64_t value) { return 1; }
int widen(uint64_t value) { return 2; }
bool widen(float value) { return false; }
int nearest(int value) { return 3; }
bool nearest(int64_t value) { return false; }
void main() { whole = widen(whole) + widen(natural) + widen(small) + nearest(small); }
