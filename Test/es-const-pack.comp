#version 310 es
// args: -V --target-env vulkan1.3
// expect: valid
layout(local_size_x = 1) in;
layout(binding = 1) buffer O { int i; uint u; float f; vec4 v; } o;
const uint m=packSnorm2x16(vec2(1,2));
void main() { o.u=m; }
// upstream: refuses `initializers must be constant` at `packSnorm2x16`: it does not fold packing functions
