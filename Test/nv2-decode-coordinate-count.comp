// args: -V --target-env vulkan1.3
// expect: error 20
// says: \b2\b|two
// says: \b3\b|three
// why: The coordinate arrays of a decode function have one element per tensor dimension.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_NV_cooperative_matrix2 : require
#extension GL_EXT_buffer_reference : require

layout(local_size_x = 32) in;
layout(binding = 0) readonly buffer Src { float src[]; };

layout(buffer_reference) buffer Block { float value; };
float decode(const in Block b, const in uint block[2], const in uint within[2]) { return b.value; }

void main() {
    coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseA> m;
    coopMatLoadTensorNV(m, src, 0, createTensorLayoutNV(3), decode);
}
// upstream: accepts-invalid `CallbackParameters` at `createTensorLayoutNV\(3\), decode`: the decode function has too few coordinates
