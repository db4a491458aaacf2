// args: -V --target-env vulkan1.3
// expect: valid
// why: A function at global scope overloads a built-in and does not hide it.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
layout(local_size_x = 32) in;
layout(binding = 0) buffer Data { float data[]; };
void coopMatLoad(out coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> m, uint o) { coopMatLoad(m,data,o,16,0); }
void main() {
    coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> c; coopMatLoad(c,0u); coopMatLoad(c,data,0,16,0);
}
// upstream: refuses `'coopMatLoad' : no matching overloaded` at `^void coopMatLoad\(`: it lets the overload hide the built-in function
