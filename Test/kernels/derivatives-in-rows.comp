// args: -V --target-env vulkan1.3
// run: input=f32 in_bytes=64 out_bytes=256 groups=1
// sha256: f85b1ec612f2e424e189a571a4b5464cae69463852c36003ba02837af54b119d
//
// Derivatives in runs of 4 invocations.
#version 450
#extension GL_NV_compute_shader_derivatives : require

layout(local_size_x = 16, derivative_group_linearNV) in;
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
    float plane = gl_LocalInvocationIndex;
    put(int(100 * dFdx(plane) + 10 * dFdyCoarse(plane) + fwidth(plane)));
}
