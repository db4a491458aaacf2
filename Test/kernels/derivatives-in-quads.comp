// args: -V --target-env vulkan1.3
// run: input=f32 in_bytes=64 out_bytes=256 groups=1
// sha256: 4d8b56681e3373e8d6a4a99048c2af011b8e35f0aacb9d958730d8b8d58e5a5b
//
// Derivatives in squares of 2 by 2 invocations.
#version 450
#extension GL_KHR_compute_shader_derivatives : require

layout(local_size_x = 4, local_size_y = 4, derivative_group_quadsKHR) in;
layout(binding = 0) readonly buffer In { float data[]; };
layout(binding = 1) writeonly buffer Out { int results[]; };

// The n-th put() of each of the 16 invocations goes to row n of the output.
uint written = 0;
void put(int value) { results[16 * written++ + gl_LocalInvocationIndex] = value; }

void main() {
    float x = data[gl_LocalInvocationIndex];
    put(int(dFdxFine(x)));
    put(int(dFdyFine(x)));
    put(int(fwidthFine(x)));
    // Coarse and fine derivatives agree on a plane.
    float plane = 2 * gl_LocalInvocationID.x + 3 * gl_LocalInvocationID.y;
    put(int(100 * dFdx(plane) + 10 * dFdyCoarse(plane) + fwidth(plane)));
}
