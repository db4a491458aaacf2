// args: -V --target-env vulkan1.3 --invert-y
// expect: silent
// has: (?s)OpFNegate.*OpEmitVertex
#version 460
layout(points) in;
layout(points, max_vertices = 1) out;
void main() { gl_Position.xy = vec2(1, 2); EmitVertex(); }
