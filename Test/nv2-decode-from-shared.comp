// args: -V --target-env vulkan1.3
// expect: error 20
// says: shared|buffer
// why: A load with a decode function must read buffer memory.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_NV_cooperative_matrix2 : require
#extension GL_EXT_buffer_reference : require

layout(local_size_x = 32) in;
layout(binding = 0) readonly buffer Src { float src[]; };

layout(buffer_reference) buffer Block { float value; };
float decode(const in Block b, const in uint block[2], const in uint within[2]) { return b.value; }
shared float tile[256];

void main() {
    coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseA> m;
    coopMatLoadTensorNV(m, tile, 0, createTensorLayoutNV(2), decode);
}
// upstream: accepts `DecodeFromShared` at `coopMatLoadTensorNV\(m, tile`: a decode function gets a reference, which cannot point at shared memory
