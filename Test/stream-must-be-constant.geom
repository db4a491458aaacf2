// args: -V --target-env vulkan1.3
// expect: error 10
// why: The stream must be a constant integral expression (GLSL 4.60, 8.13).
// upstream: accepts-invalid `^NotConstant` at `EmitStreamVertex\(lane`: SPIR-V needs a constant too
#version 460
layout(lines) in;
layout(points, max_vertices = 2) out;
void main() {
    int lane = gl_PrimitiveIDIn & 1;
    EmitStreamVertex(lane);
}
