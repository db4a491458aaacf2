// args: -V --target-env vulkan1.3
// expect: valid
// has: OpIAdd
// why: A length that is not a constant evaluates its operand.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
layout(local_size_x = 32) in;
layout(binding = 0) buffer Data { float data[]; };
void main() {
    coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> m[2];
    int i = 0;
    data[0] = m[i++].length();
    data[1] = i;
}
