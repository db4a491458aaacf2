// args: -V --target-env vulkan1.3
// expect: error 14
// says: argument|parameter|dimension
// why: A slice takes an offset and a span for every dimension of the layout.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_NV_cooperative_matrix2 : require

layout(local_size_x = 32) in;

void main() {
    tensorLayoutNV<2> t = createTensorLayoutNV(2);
    t = sliceTensorLayoutNV(t, 0, 16);
}
// upstream: accepts-invalid `MatrixArgumentCount` at `sliceTensorLayoutNV\(`: a slice needs an offset and a span for each dimension
